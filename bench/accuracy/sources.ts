import type { SourcedText } from "./data";
import { type Scores, type Trial, tally } from "./tally";
import { type CheckGrounding, errorsOf, overlap } from "./verdicts";

/** Only where annotators marked the place of each error can a finding be on or off the mark. */
const MARKED_CORPORA = new Set(["ragtruth", "quintd"]);

/** The grounding gate on texts written from sources, by text and by marked error. */
export function scoreSources(texts: readonly SourcedText[], checkGrounding: CheckGrounding): Scores {
  return tally(texts.flatMap((text) => [...trials(text, checkGrounding)]));
}

function* trials({ corpus, input, ok, spans }: SourcedText, checkGrounding: CheckGrounding): Generator<Trial> {
  const found = errorsOf(checkGrounding(input.text, input.evidence)).map(({ span }) => span);
  yield [`${corpus}: ${ok ? "clean" : "faulty"} texts blocked`, found.length > 0];
  for (const mark of spans) yield [`${corpus}: marked errors found`, found.some((span) => overlap(span, mark))];
  if (!MARKED_CORPORA.has(corpus)) return;
  for (const span of found) yield [`${corpus}: findings on a marked error`, spans.some((mark) => overlap(span, mark))];
}
