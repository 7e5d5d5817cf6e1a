import { wordSet } from "@claimgate/text";
import { wordsOf } from "@claimgate/text/internal";
import { type McpResult, parsed } from "../readers/mcp";
import { isArray, keysOf } from "../wire/inspect";
import { type Place, rootOf, walk } from "../wire/walk";
import { isBareNotice } from "./notice";

const READS = wordSet("get list search find read query fetch lookup");
const ACTIONS = wordSet(`create add insert put write edit update set patch delete remove clear drop move rename copy
  send post save upload start stop restart cancel close click press navigate ping`);

/** An action that has nothing to return has searched for nothing. */
export function isAction(tool: string): boolean {
  const words = wordsOf(tool);
  return words.slice(0, 2).some((word) => ACTIONS.has(word)) && !words.some((word) => READS.has(word));
}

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

const ALL_WELL = wordSet("ok success done");
const COUNTS = wordSet("count total size length hits matches results found");
const BOOKKEEPING = wordSet(`page pages limit offset skip start took ms duration elapsed time timestamp status code
  more next success ok error errors warnings truncated incomplete version request trace object type kind`);

function signOf({ value, key, parent }: Place): "empty" | "informs" | undefined {
  const words = typeof key === "string" ? wordsOf(key) : [];
  if (typeof value === "string" && isBareNotice(value)) return "empty";
  const isFilled = keysOf(value).length > 0;
  if (isFilled || words.some((word) => BOOKKEEPING.has(word))) return undefined;
  if (words.some((word) => COUNTS.has(word)) && (value === 0 || value === false)) return "empty";
  if (typeof value === "number" || typeof value === "boolean") return "informs";
  if (typeof value === "string" && value.trim() !== "")
    return ALL_WELL.has(value.toLowerCase()) ? undefined : "informs";
  // A lone field that is blank is the whole result; one among others is only a field with no value.
  return isArray(value) || keysOf(parent?.value).length <= 1 ? "empty" : undefined;
}
