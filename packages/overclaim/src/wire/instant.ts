const INSTANT =
  /^(\d{4})-(\d\d)-(\d\d)T([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d|60)(?:\.(\d{1,9}))?)?(?:Z|([+-])([01]\d|2[0-3]):([0-5]\d))$/i;

/** Nanoseconds since 1970 for an ISO 8601 date and time with a zone. `Date.parse` is too lax, and too coarse. */
export function instantOf(value: unknown): bigint | undefined {
  const match = typeof value === "string" ? INSTANT.exec(value) : null;
  if (!match) return undefined;
  const part = (index: number) => Number(match[index] ?? 0);
  const date = new Date(0);
  date.setUTCFullYear(part(1), part(2) - 1, part(3));
  if (date.getUTCMonth() !== part(2) - 1) return undefined;
  const offset = (part(9) * 60 + part(10)) * (match[8] === "-" ? -1 : 1);
  const milliseconds = date.setUTCHours(part(4), part(5) - offset, part(6));
  return BigInt(milliseconds) * 1_000_000n + BigInt((match[7] ?? "").padEnd(9, "0"));
}
