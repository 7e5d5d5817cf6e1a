import { elementsOf, fieldOf, isText, keysOf } from "../wire/inspect";
import { childOf, type Place, rootOf, walk } from "../wire/walk";
import type { ClaimFinder } from "./claim";
import { type Issue, issueAt, quoted } from "./issue";
import { Lookup } from "./lookup";

const LISTS = ["checked", "not_checked", "cannot_cover"];

/** As for any rule, more findings than this would only cost time and memory. */
const MAX_ISSUES = 500;

const ADVICE =
  "calls the input mistaken, but the search shows only that it is not in what was checked. " +
  "Say where else it could be.";

/** The first `checked` item that declares a lookup in a list of names. */
export function namesFacetOf(absence: unknown): { facet: unknown; index: number } | undefined {
  const checked = elementsOf(fieldOf(absence, "checked"));
  const index = checked.findIndex((item) => fieldOf(item, "facet") === "names");
  return index < 0 ? undefined : { facet: checked[index], index };
}

/** One issue for each string of an absence that calls the input wrong. */
export function wrongnessIssues(absence: unknown, facet: unknown, tool: string, find: ClaimFinder): Issue[] {
  const lookup = new Lookup([fieldOf(facet, "argument")], [fieldOf(absence, "looked_for")], tool);
  const issues: Issue[] = [];
  walk(partsRead(absence), (place) => {
    const claim = typeof place.value === "string" ? find(place.value, lookup, true) : undefined;
    if (claim) issues.push(issueAt(place, claim, ADVICE));
    return issues.length >= MAX_ISSUES;
  });
  return issues;
}

function partsRead(absence: unknown): Place[] {
  const root = rootOf(absence);
  const parts: Place[] = [];
  for (const key of keysOf(absence)) {
    if (key === "note" || key === "looked_for") continue;
    const place = childOf(root, key);
    if (LISTS.includes(key)) addItemTexts(place, parts);
    else parts.push(place);
  }
  return parts;
}

function addItemTexts(list: Place, parts: Place[]): void {
  elementsOf(list.value).forEach((item, index) => {
    for (const key of ["what", "why"]) {
      const text = fieldOf(item, key);
      if (typeof text === "string") parts.push(childOf(childOf(list, index, item), key, text));
    }
  });
}

/** Asks for a review of a names facet that declares its list to be the only one. */
export function authorityIssues(absence: unknown): Issue[] {
  const found = namesFacetOf(absence);
  const authority = fieldOf(found?.facet, "authoritative") ?? undefined;
  if (!found || authority === undefined) return [];
  const why = fieldOf(authority, "why");
  const reason = isText(why) ? `because ${quoted(why)}` : "and gives no reason";
  const message = `The absence says that no name can exist outside this list, ${reason}. Confirm that this holds.`;
  return [{ message, path: ["checked", found.index, "authoritative"] }];
}
