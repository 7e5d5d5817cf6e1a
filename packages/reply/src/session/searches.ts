import { datedTermsOf, termsOf, unique } from "@claimgate/text/internal";
import type { Outcome } from "../results/outcome";
import { LIMIT_KEY } from "../results/paging";
import type { Call } from "./calls";
import { Pages } from "./pages";

const PAGE_POSITION =
  /^(?:page|page_(?:number|no|index|token)|offset|skip|start_(?:at|index)|starting_after|marker|\w*cursor|(?:next|continuation)\w*|after|start|from)$/;
const PAGE_SHAPE = /^(?:size|count|top|top_k|first|k|n|sort\w*|order_by|fields|timeout\w*|retry|verbose)$/;

const PAGE_IN_URL = /[?&](?:page|offset|cursor|after)=[^&]*/g;
const ENCODING = /^(?:json|xml|csv|text|markdown|html|table|full|raw|minimal)$/i;

/** A call with its retries and further pages, which a reply treats as one look. */
export class Search {
  readonly name: string;
  /** The arguments that say what was sought, without those that only page or sort it. */
  readonly args: [key: string, value: string][];
  /** The names of those arguments. */
  readonly shape: string;
  readonly nameTerms: ReadonlySet<string>;
  readonly keyTerms: ReadonlySet<string>;
  readonly valueTerms: ReadonlySet<string>;
  /** Those of `valueTerms` that tell apart the several values of one argument. */
  readonly choiceTerms: ReadonlySet<string>;
  /** It changes something, so it is no ground for saying what exists. */
  readonly writes: boolean;
  #pages = new Pages();

  constructor(call: Call, args: [string, string][]) {
    this.name = call.name;
    this.args = args;
    this.shape = unique(args.map(([key]) => key))
      .sort()
      .join();
    this.nameTerms = new Set(termsOf(call.name));
    this.keyTerms = new Set(termsOf(this.shape));
    this.valueTerms = new Set(args.flatMap(([key, value]) => (value === "true" ? termsOf(key) : datedTermsOf(value))));
    this.choiceTerms = choicesIn(args);
    this.writes = !call.reads;
  }

  /** The latest call. */
  get call(): Call {
    return this.#pages.latest as Call;
  }

  get outcome(): Outcome {
    return this.#pages.outcome;
  }

  add(call: Call, position: string): void {
    // A fresh look in a later turn outdates all before it.
    if (position === "" && this.#pages.latest && this.#pages.latest.turn !== call.turn) this.#pages = new Pages();
    this.#pages.add(call, position);
  }
}

function choicesIn(args: readonly [string, string][]): Set<string> {
  const choices = new Set<string>();
  for (const [index, [key, value]] of args.slice(1).entries()) {
    const [previousKey, previous = ""] = args[index] ?? [];
    if (key !== previousKey) continue;
    const [one, other] = [termsOf(previous), termsOf(value)];
    for (const term of [...one, ...other]) if (!one.includes(term) || !other.includes(term)) choices.add(term);
  }
  return choices;
}

/** Groups calls into searches as the conversation grows. */
export class SearchLog {
  /** Oldest first. */
  readonly #searches = new Map<string, Search>();
  readonly #lastKeyOf = new Map<string, string>();
  #grouped = 0;

  /** Takes in the calls that are new since the last time, and returns the latest searches, oldest first. */
  update(calls: readonly Call[]): Search[] {
    for (; this.#grouped < calls.length; this.#grouped++) this.#add(calls[this.#grouped] as Call);
    return [...this.#searches.values()];
  }

  #add(call: Call): void {
    const { name } = call.entry;
    const leaves = call.leaves.filter(
      ([key, value]) =>
        !LIMIT_KEY.test(key) && !PAGE_SHAPE.test(key) && value !== "" && !(key === "format" && ENCODING.test(value)),
    );
    const args = leaves.filter((leaf) => !isPosition(leaf));
    const position = leaves.filter((leaf) => isPosition(leaf) && !isFirstPage(leaf)).join();
    // A cursor often stands in for all the other arguments.
    const continued = position !== "" && args.length === 0 ? this.#lastKeyOf.get(name) : undefined;
    const key = continued ?? JSON.stringify([name, args.map((leaf) => leaf.join().replace(PAGE_IN_URL, "")).sort()]);
    const search = this.#searches.get(key) ?? new Search(call, args);
    search.add(call, position || (args.join("&").match(PAGE_IN_URL)?.[0] ?? ""));
    this.#searches.delete(key);
    this.#searches.set(key, search);
    this.#lastKeyOf.set(name, key);
    if (this.#searches.size > MAX_SEARCHES) this.#searches.delete(this.#searches.keys().next().value as string);
  }
}

/** Claims are bound to this many of the latest searches, which keeps a long conversation linear. */
export const MAX_SEARCHES = 200;

function isPosition([key, value]: [string, string]): boolean {
  if (key === "start" || key === "from") return /^\d{1,3}$/.test(value);
  return (
    PAGE_POSITION.test(key) && !/^\d{4}-\d\d|^\d\d?:\d\d/.test(value) && !/^next_(?:days|hours|weeks|months)/.test(key)
  );
}

function isFirstPage([key, value]: [string, string]): boolean {
  return value === "0" || (value === "1" && key.startsWith("page"));
}
