/** The items of a list, last first, since the latest evidence is the likeliest source. */
export function* latestFirst<Item>(items: readonly Item[] | undefined): Generator<Item> {
  for (let index = (items?.length ?? 0) - 1; index >= 0; index--) yield items?.[index] as Item;
}

export function pairsOf<Item>(items: readonly Item[]): [Item, Item][] {
  return items.flatMap((a, index) => items.slice(index + 1).map((b): [Item, Item] => [a, b]));
}

/** Each stretch of at least `least` items that stand together. */
export function runsOf<Item>(items: readonly Item[], least: number): Item[][] {
  return items.flatMap((_, from) =>
    items.slice(from + least - 1).map((_, more) => items.slice(from, from + least + more)),
  );
}

/** What a writer is likely to add up: any two items, or more that stand together. */
export function addendsOf<Item>(items: readonly Item[]): Item[][] {
  return [...pairsOf(items), ...runsOf(items, 3)];
}

/** Every choice of some of the items, the empty one first. */
export function subsetsOf<Item>(items: readonly Item[]): Item[][] {
  let subsets: Item[][] = [[]];
  for (const item of items) subsets = [...subsets, ...subsets.map((subset) => [...subset, item])];
  return subsets;
}

export function shortestOf<List extends readonly unknown[]>(lists: readonly List[]): List | undefined {
  return lists.toSorted((a, b) => a.length - b.length)[0];
}
