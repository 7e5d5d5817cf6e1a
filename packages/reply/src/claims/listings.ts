import { plainWords } from "@claimgate/grounding/internal";
import { rowsIn } from "../results/rows";
import type { Search } from "../session/searches";

const MAX_ITEMS = 100;
const MAX_NAME = 80;

/** The names that a search listed with nothing else, each of which a further call may look into. */
export function namesListedBy(search: Search): string[] {
  const rows = search.writes || search.outcome.class !== "rows" ? [] : rowsIn(search.outcome).all.slice(0, MAX_ITEMS);
  // The first line may open with the title of the list.
  return rows.flatMap(({ isItem, node: { value } }) =>
    isItem && typeof value === "string" && value.length < MAX_NAME ? value.replace(/^[^:]+: /, "") : [],
  );
}

/** Whether a search was given a name, however it was spelt. */
export function asksAbout(search: Search, name: string): boolean {
  const words = plainWords(name);
  return search.args.some(([, value]) => value.length < MAX_NAME && plainWords(value) === words);
}
