/** The words of a name such as `get_order`, `orderId` or `NoSuchKey`, in lower case. */
export function wordsOfName(name: string): string[] {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
}
