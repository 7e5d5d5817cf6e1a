/** Adds to the list that a map holds for a key. */
export function append<Key, Item>(map: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = map.get(key);
  if (list) list.push(item);
  else map.set(key, [item]);
}

/** The items of a list, last first, since the latest evidence is the likeliest source. */
export function* latestFirst<Item>(items: readonly Item[] | undefined): Generator<Item> {
  for (let index = (items?.length ?? 0) - 1; index >= 0; index--) yield items?.[index] as Item;
}

export function pairsOf<Item>(items: readonly Item[]): [Item, Item][] {
  return items.flatMap((a, index) => items.slice(index + 1).map((b): [Item, Item] => [a, b]));
}
