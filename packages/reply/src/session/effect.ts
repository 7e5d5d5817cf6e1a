import { wordSet } from "@claimgate/text";
import { isOftenNoun, isPlural, shares, VERB_CLASSES } from "@claimgate/text/internal";
import { deedVerbOf } from "../claims/action/verbs";
import { isObject, type Leaves } from "../json";

/** A tool that `muses` gives back only what the model put in, or what follows from that. */
export type Effect = "read" | "write" | "muse" | "unknown";

const READING_VERBS = wordSet("get list search find fetch query lookup look check read show describe view retrieve");
const READ_NOUNS = wordSet("count details history info quote report scan stats status summary tracker");
const MUSES = wordSet("think calculate");
/** At the head of a tool's name these are as often the thing that it reads, or the way in which it reads. */
const DOUBTFUL = wordSet(`order purchase message mail contact alert credit bill invoice file open store label tag flag
  route process release build new comment rent deposit download convert generate execute perform connect draft print
  export import swap switch drop text upgrade increase decrease ping trash wire dispatch launch`);
/** After another word these are nouns: `licence_register`. */
const LATE_NOUNS = wordSet("forward freeze lock move register reserve reset restart start");

/** What the words of a tool's name say of its effect. */
export function effectByName(words: readonly string[]): Effect {
  const [first = ""] = words;
  const isVerb = (word: string) =>
    VERB_CLASSES.change.has(word) || (deedVerbOf(word)?.lemma === word && !DOUBTFUL.has(word));
  const isPlainVerb = (word: string, at: number) =>
    /^post (?:message|comment|reply)$/.test(`${word} ${words[at + 1]}`) ||
    (isVerb(word) && !(at > 0 && LATE_NOUNS.has(word)) && (!isOftenNoun(word) || word === "update" || word === "mark"));
  const [reads, writes] = [words.findIndex((word) => READING_VERBS.has(word)), words.findIndex(isPlainVerb)];
  // In `mcp_fetch_send_mail`, the verb of reading may name a server.
  if (reads > 0 && writes > reads) return "unknown";
  // `find_and_replace` and `check_in` do more than read.
  if (reads >= 0 && (/^(?:and|or)$/.test(words[writes - 1] ?? "") || /^check (?:in|out)$/.test(words.join(" "))))
    return "unknown";
  if (writes >= 0 && (reads < 0 || writes === 0)) return "write";
  if (reads >= 0 || shares(words, READ_NOUNS)) return "read";
  if (MUSES.has(first)) return "muse";
  // Before a plural, as in `issue_blockers`, the first word is a noun.
  return (isVerb(first) || first === "new") && !(words.length < 4 && words.some(isPlural)) ? "write" : "unknown";
}

export const QUERY_KEY = /^(?:q|query|keywords?|search\w*|terms?)$/;

const WRITING_QUERY =
  /^\s*(?:delete from \S+(?:\s+where|;?$)|update\s.{1,60}\sset\s|(?:insert into|create table|mutation)\b.{0,80}[({])/is;

/** Whether an argument is SQL or GraphQL that writes, whatever its tool is called. */
export const writesByQuery = ([key, value]: Leaves[number]): boolean =>
  /^(?:query|sql)$/.test(key) && WRITING_QUERY.test(value);

const OPERATION_KEYS = ["tool_name", "toolName", "tool", "operation", "action", "method"];
const TOOL_NAME = /^[A-Za-z]{2,30}(?:[_.-]|(?<=[a-z])[A-Z])[A-Za-z][\w.-]{1,60}$/;

/** The tool that a gateway is told to run, as in `execute({ tool_name: "list_orders", params })`. */
export function operationIn(args: unknown): string | undefined {
  const names = isObject(args) ? OPERATION_KEYS.map((key) => args[key]) : [];
  return names.find((name): name is string => typeof name === "string" && TOOL_NAME.test(name));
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
