export interface Random {
  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number;
  pick<Item>(items: readonly Item[]): Item;
}

/** A linear congruential generator, read from its high bits. */
export function seeded(seed: number): Random {
  let state = seed >>> 0;
  const between = (low: number, high: number) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return low + Math.floor((state / 2 ** 32) * (high - low + 1));
  };
  return { between, pick: <Item>(items: readonly Item[]) => items[between(0, items.length - 1)] as Item };
}
