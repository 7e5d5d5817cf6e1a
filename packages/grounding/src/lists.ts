/** The items of a list, last first, since the latest evidence is the likeliest source. */
export function* latestFirst<Item>(items: readonly Item[] | undefined): Generator<Item> {
  for (let index = (items?.length ?? 0) - 1; index >= 0; index--) yield items?.[index] as Item;
}

export function pairsOf<Item>(items: readonly Item[]): [Item, Item][] {
  return items.flatMap((a, index) => items.slice(index + 1).map((b): [Item, Item] => [a, b]));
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
