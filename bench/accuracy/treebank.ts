import { existsSync, readFileSync } from "node:fs";
import { type Located, read } from "../../packages/text/src";
import { builtInUnits, Outline, readLines, type Statement } from "../../packages/text/src/internal";
import { type Scores, type Trial, tally } from "./tally";

const TREEBANK = new URL("../../../shared/data/ewt/dev.conllu", import.meta.url);
const NOTATION = { decimalComma: false, dayFirst: false, units: builtInUnits(), identifiers: [] };
const NEGATES = /^(?:not|never|no|none|nothing|nobody|neither|nowhere)$/;

interface Word extends Located {
  id: string;
  lemma: string;
  features: string;
  head: string;
  relation: string;
}

export const hasTreebank = () => existsSync(TREEBANK);

/** How well the grammar finds the main clause's verb and subject, a negation and an order, on the English Web Treebank. */
export function scoreGrammar(): Scores {
  const sentences = readFileSync(TREEBANK, "utf8").trim().split("\n\n");
  return tally(sentences.flatMap((annotated) => trialsOf(...parse(annotated))));
}

function parse(annotated: string): [text: string, words: Word[]] {
  const text = /^# text = (.*)$/m.exec(annotated)?.[1] ?? "";
  let end = 0;
  const rows = annotated.split("\n").filter((line) => /^\d+\t/.test(line));
  const words = rows.map((row) => {
    const [id = "", form = "", lemma = "", , , features = "", head = "", relation = ""] = row.split("\t");
    const start = text.indexOf(form, end);
    end = start + form.length;
    return { id, lemma, features, head, relation, start, end };
  });
  return [text, words];
}

function trialsOf(text: string, words: readonly Word[]): Trial[] {
  const reading = read(text);
  const outline = new Outline(reading, readLines(reading.sentences, NOTATION) ?? []);
  const statements = outline.lines.flatMap((line) => outline.statements(line));
  const covers = ({ line }: Statement, from: number, to: number, word: Word) =>
    (line.tokens[from]?.start ?? Number.NaN) < word.end && word.start < (line.tokens[to - 1]?.end ?? Number.NaN);

  const root = words.find(({ head }) => head === "0");
  const under = (relation: RegExp) => words.find((word) => word.head === root?.id && relation.test(word.relation));
  const isClause = [root, under(/^(?:aux|cop)/)].some((word) => word?.features.includes("VerbForm=Fin"));
  // The treebank hangs a copula from its complement, where the grammar takes it for the verb.
  const verb = isClause ? (under(/^cop$/) ?? root) : undefined;
  const subject = verb && under(/^nsubj/);
  const found = (name: string, isThere: boolean, isFound: boolean): Trial[] => [
    ...(isThere ? [[`${name}: found`, isFound] satisfies Trial] : []),
    ...(isFound ? [[`${name}: right when found`, isThere] satisfies Trial] : []),
  ];
  const trials = [
    ...found(
      "negation",
      words.some(({ lemma }) => NEGATES.test(lemma)),
      statements.some(({ negation }) => negation),
    ),
    ...found(
      "imperative",
      words.some(({ features }) => features.includes("Mood=Imp")),
      statements.some((each) => each.verb?.tense === "imperative"),
    ),
  ];
  if (verb)
    trials.push([
      "main verb: found",
      statements.some((each) => each.verb && covers(each, each.verb.at, each.verb.at + 1, verb)),
    ]);
  if (subject)
    trials.push([
      "main subject: found",
      statements.some((each) => each.subject && covers(each, each.subject.from, each.subject.to, subject)),
    ]);
  return trials;
}
