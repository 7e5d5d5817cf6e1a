/** The items without their repeats, in order. */
export function unique<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

/** As many whole numbers as `count`, from `first` up. */
export function range(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

export function addUp(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

/** The items before the first that `ends` the run, or all of them. */
export function upTo<Item>(items: readonly Item[], ends: (item: Item, index: number) => unknown): Item[] {
  const end = items.findIndex(ends);
  return items.slice(0, end < 0 ? items.length : end);
}
