import { clausesOf, definePhrases, read, wordSet } from "@claimgate/text";
import { type McpResult, parsed } from "../readers/mcp";
import { wordsOfName } from "../sentences/names";
import { isArray, isObject, keysOf } from "../wire/inspect";
import { type Place, rootOf, walk } from "../wire/walk";

const ACTIONS = wordSet(`create add insert put write edit update set patch delete remove clear drop move rename copy
  send post save upload start stop restart cancel close click press navigate ping`);

/** An action that has nothing to return has searched for nothing. */
export function isAction(tool: string): boolean {
  const words = wordsOfName(tool);
  return words.slice(0, 2).some((word) => ACTIONS.has(word)) && !words.some((word) => READS.has(word));
}

const READS = wordSet("get list search find read query fetch lookup");

/** Whether a result holds nothing, and no word on what was searched. */
export function isSilentlyEmpty({ data, texts, hasMedia }: McpResult): boolean {
  if (hasMedia) return false;
  let empty = false;
  let informs = false;
  walk([data, ...texts.map(parsed)].map(rootOf), (place) => {
    const sign = signOf(place);
    empty ||= sign === "empty";
    informs = sign === "informs";
    return informs;
  });
  return empty && !informs;
}

const COUNTS = wordSet("count total size length hits matches results found");
const BOOKKEEPING = wordSet(`page pages limit offset skip start took ms duration elapsed time timestamp status code
  more next success ok error errors warnings truncated incomplete version request trace object type kind`);

function signOf({ value, key, parent }: Place): "empty" | "informs" | undefined {
  const words = typeof key === "string" ? wordsOfName(key) : [];
  if (typeof value === "string" && saysNothingWasFound(value)) return "empty";
  const isFilled = (isArray(value) || isObject(value)) && keysOf(value).length > 0;
  if (isFilled || words.some((word) => BOOKKEEPING.has(word))) return undefined;
  if (words.some((word) => COUNTS.has(word)) && (value === 0 || value === false)) return "empty";
  if (typeof value === "number" || typeof value === "boolean") return "informs";
  if (typeof value === "string" && value.trim() !== "") return "informs";
  // A lone field that is blank is the whole result; one among others is only a field with no value.
  return isArray(value) || keysOf(parent?.value).length <= 1 ? "empty" : undefined;
}

const NOTHING = definePhrases([
  "no/zero/0 * ... found/returned/matched/available/exist/exists",
  "no/zero/0 matching/relevant/search? results/result/matches/match/hits/rows/records/items/entries/data/files/output",
  "found/returned no/zero/0/nothing",
  "there is/are/was/were no",
  "nothing found/matched/matches/here/to",
  "not found/find",
  "empty/none/null",
]);
const SCOPE = wordSet(
  "in for under within among from between since at on named called matching matches with searched checked",
);
const VAGUE = wordSet("your the this that given provided specified search query criteria request filter filters");

/** A notice of no results is a line or two; anything longer is data. */
const MAX_NOTICE_LENGTH = 160;

function saysNothingWasFound(text: string): boolean {
  if (text.length > MAX_NOTICE_LENGTH) return false;
  const { sentences } = read(text);
  const opening = sentences[0] && clausesOf(sentences[0]).find(({ tokens }) => NOTHING.find(tokens));
  if (!opening) return false;
  const tokens = sentences.flatMap((sentence) => sentence.tokens).filter(({ kind }) => kind !== "punct");
  const named = tokens.some(({ kind, quoted, code, lower }) => quoted || code || (kind !== "word" && lower !== "0"));
  const last = tokens.findLastIndex(({ lower }) => !VAGUE.has(lower));
  const scoped = tokens.some(({ lower }, index) => SCOPE.has(lower) && index < last && !isNoun(lower, index));
  return !named && !scoped;
}

/** "No matches found" and "no matching rows" open with words that elsewhere lead to a scope. */
function isNoun(word: string, index: number): boolean {
  return word.startsWith("match") && index <= 3;
}
