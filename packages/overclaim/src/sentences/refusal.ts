import { fieldOf, keysOf } from "../wire/inspect";
import { childOf, type Place, pathOf, rootOf, walk } from "../wire/walk";
import type { ClaimFinder } from "./claim";
import { type Issue, issueAt } from "./issue";
import { Lookup } from "./lookup";

const ADVICE = {
  "non-existence":
    "says that what was asked for is missing, but a refusal has read nothing. " +
    "Say why the call was refused or, if a search did run, return an absence that names what it checked.",
  wrongness:
    "calls the input mistaken, but a refusal has read nothing that could show it. " +
    "Name the format or range that the input breaks, or say why the call was refused.",
};

const HOLDS_ABSENCE =
  "The refusal holds an absence (af_absent), which says that a search ran. Return the absence or the refusal, not both.";

const ABSENCE_AS_JSON = /"af_absent\\*"\s*:/;
const DESCRIBED_KEYS = ["text", "argument", "value"];

/** The first overclaim of a refusal, which may be a described sample: `{ text, argument?, value? }`. */
export function refusalIssue(refusal: unknown, tool: string, find: ClaimFinder): Issue | undefined {
  const root = rootOf(refusal);
  const text = fieldOf(refusal, "text");
  if (typeof text !== "string" || !keysOf(refusal).every((key) => DESCRIBED_KEYS.includes(key))) {
    return firstOverclaim([root], new Lookup([], [], tool), find);
  }
  const lookup = new Lookup([fieldOf(refusal, "argument")], [fieldOf(refusal, "value")], tool);
  return overclaimAt(childOf(root, "text", text), lookup, find);
}

/** The first overclaim at any depth under some parts of a refusal. */
export function firstOverclaim(parts: Place[], lookup: Lookup, find: ClaimFinder): Issue | undefined {
  let issue: Issue | undefined;
  walk(parts, (place) => {
    issue = overclaimAt(place, lookup, find);
    return issue !== undefined;
  });
  return issue;
}

function overclaimAt(place: Place, lookup: Lookup, find: ClaimFinder): Issue | undefined {
  const { value } = place;
  if (holdsAbsence(value)) return { message: HOLDS_ABSENCE, path: pathOf(place) };
  const claim = typeof value === "string" ? find(value, lookup, false) : undefined;
  return claim && issueAt(place, claim, ADVICE[claim.kind]);
}

function holdsAbsence(value: unknown): boolean {
  if (typeof value !== "string") return fieldOf(value, "af_absent") !== undefined;
  return value.includes("af_absent") && ABSENCE_AS_JSON.test(value);
}
