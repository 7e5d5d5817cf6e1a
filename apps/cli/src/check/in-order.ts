/**
 * Yields the results of `start` in the order of the items, with at most `limit()` of them under way.
 * A result that is ready does not wait for the next item, which in a live log may be long in coming.
 */
export async function* mapInOrder<Item, Output>(
  items: AsyncIterator<Item>,
  start: (item: Item) => Promise<Output>,
  limit: () => number,
): AsyncGenerator<Output> {
  const pending: Promise<Output>[] = [];
  let next = heldBack(items.next());
  for (;;) {
    const oldest = pending.slice(0, 1).map((result) => result.then(() => undefined));
    const step = pending.length < limit() ? await Promise.race([...oldest, next]) : undefined;
    if (step?.done) return yield* pending;
    if (step) {
      pending.push(heldBack(start(step.value)));
      next = heldBack(items.next());
    } else yield* pending.splice(0, 1);
  }
}

/** A failure is thrown in its turn, and must not count as unhandled until then. */
function heldBack<Value>(promise: Promise<Value>): Promise<Value> {
  promise.catch(() => {});
  return promise;
}
