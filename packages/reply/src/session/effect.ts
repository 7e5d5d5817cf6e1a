import { wordSet } from "@claimgate/text";
import { isOftenNoun, VERB_CLASSES, wordsOf } from "@claimgate/text/internal";
import type { Leaves } from "../json";

const READS = wordSet(`get list search find fetch query lookup look check read show describe view retrieve count status
  history report details info summary stats quote scan tracker`);
/** These give back only what the model put in, or what follows from that. */
const MUSES = wordSet("think calculate");

/** Whether a tool changes something, by its name. A write is no ground for saying what exists. */
export function effectOf(tool: string): "read" | "write" {
  const words = wordsOf(tool.slice(0, 100));
  const [verb = ""] = words;
  // Before a plural, as in `issue_blockers`, the first word is a noun.
  const isNoun =
    isOftenNoun(verb) &&
    !/^(?:update|mark)$/.test(verb) &&
    words.length < 4 &&
    words.some((word) => word.endsWith("s"));
  const changes = VERB_CLASSES.change.has(verb) || MUSES.has(verb);
  return changes && !isNoun && !words.some((word) => READS.has(word)) ? "write" : "read";
}

export function isMusing(tool: string): boolean {
  return MUSES.has(wordsOf(tool.slice(0, 100))[0] ?? "");
}

const PROGRAM =
  /(?:^|[\s/;&|])(?:python[\d.]*|pytest|node|ruby|java|cargo|tsc)\b|\w\.(?:py|[cm]?[jt]sx?|java|go|rs|rb|php|c|cpp|h|cs|kt|swift|sh)\b/;

/** Whether a call is a command that runs a program or reads its source, so that its output is no list of things. */
export function showsCode(args: Leaves): boolean {
  return args.some(
    ([key, value]) =>
      (/^(?:commands?|cmd|script)$/.test(key) && PROGRAM.test(value.slice(0, 2000))) ||
      (key === "code" && /[(=]/.test(value)),
  );
}
