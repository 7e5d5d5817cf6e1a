/** Adds to the list that a map holds for a key. */
export function append<Key, Item>(map: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = map.get(key);
  if (list) list.push(item);
  else map.set(key, [item]);
}

/** What a map holds for a key, which is made and put there the first time. */
export function heldIn<Key, Value>(map: Map<Key, Value>, key: Key, make: (key: Key) => Value): Value {
  if (!map.has(key)) map.set(key, make(key));
  return map.get(key) as Value;
}

/** Adds to the number that a map holds for a key. */
export function tally<Key>(map: Map<Key, number>, key: Key, amount = 1): void {
  map.set(key, (map.get(key) ?? 0) + amount);
}
