const MAX_REMEMBERED = 20_000;
const MAX_LENGTH = 60;

/** Keeps the latest results of a pure function for short strings, since the same keys and words come up in every row. */
export function remembered<Result extends object | string>(work: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    if (text.length > MAX_LENGTH) return work(text);
    let result = results.get(text);
    if (result === undefined) {
      result = work(text);
      if (results.size >= MAX_REMEMBERED) results.clear();
      results.set(text, result);
    }
    return result;
  };
}
