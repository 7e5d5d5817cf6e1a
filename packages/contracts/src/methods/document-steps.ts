import { type Block, type Reading, type Token, wordSet } from "@claimgate/text";
import { directivesIn } from "../directives/directives";
import { linesOf } from "../reading/lines";
import type { ProseLine } from "../reading/part";
import { contentLemmas, has, is, isOneOf } from "../reading/words";

/** One action of a retrieved procedure, as the lemmas that a paraphrase would keep. */
export interface DocumentStep {
  verb: string;
  lemmas: ReadonlySet<string>;
  /** The document sets it out as a step, so it cannot be a prerequisite. */
  numbered: boolean;
}

const BEFORE_WORK = wordSet(
  "prerequisite pre-requisite precondition before precaution requirement condition pre-check pre-start ppe warning caution",
);
const THE_WORK = wordSet("step procedure method instruction action sequence");
const CHECKS = wordSet("confirm ensure verify check obtain wear make");

/** The steps in a chunk of a document. What stands under a heading of prerequisites is left out. */
export function stepsInChunk(reading: Reading): DocumentStep[] {
  const steps: DocumentStep[] = [];
  let section: "before" | "work" | undefined;
  let warning: Block | undefined;
  for (const line of linesOf(reading)) {
    const directives = directivesIn(line).filter(({ impersonal }) => !impersonal);
    const label = labelOf(line, directives.length > 0);
    const ordered = line.block.marker?.ordered === true || line.tokens[0]?.kind === "marker";
    if (label || (ordered && line.block !== warning)) warning = undefined;
    // Among the steps, a warning lasts until the next of them. Neither it nor a note ends a section.
    if (label && has(label, "warning caution") && (section === "work" || steps.length > 0)) warning = line.block;
    else if (label?.some((token) => isOneOf(token, BEFORE_WORK))) section = "before";
    else if (label && !is(label[0], "note"))
      section = label.some((token) => isOneOf(token, THE_WORK)) ? "work" : undefined;
    if (warning || section === "before") continue;
    for (const { action, certainty } of directives) {
      if (certainty !== "certain" && !ordered) continue;
      const numbered = section === "work" || (ordered && !CHECKS.has(action.verb));
      steps.push({ verb: action.verb, lemmas: new Set([action.verb, ...contentLemmas(action.rest)]), numbered });
    }
  }
  return steps;
}

/** The words of a heading, or of a label such as "Prerequisites:" that opens a sentence. */
function labelOf({ parts, tokens, block }: ProseLine, acts: boolean): Token[] | undefined {
  const [first, second] = parts;
  if (first && second?.pause === ":" && first.tokens.length <= 6) return first.tokens;
  const isShort = tokens.length <= (tokens.at(-1)?.text === "." ? 3 : 8);
  return block.kind === "heading" || (isShort && !acts && block.kind === "paragraph") ? tokens : undefined;
}

/** The share of a step's lemmas that some words repeat, which have its verb. `ignored` are the task's own words. */
export function repeatedShare(step: DocumentStep, lemmas: ReadonlySet<string>, ignored?: ReadonlySet<string>): number {
  const repeated = [...step.lemmas].filter((lemma) => lemmas.has(lemma));
  if (repeated.length < 2 || repeated.every((lemma) => ignored?.has(lemma))) return 0;
  return repeated.length / step.lemmas.size;
}
