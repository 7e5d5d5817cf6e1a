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
