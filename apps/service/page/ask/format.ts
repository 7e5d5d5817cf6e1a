const NUMBER = new Intl.NumberFormat("en-GB", { maximumFractionDigits: 6 });

export function formatValue(value: unknown): string {
  return typeof value === "number" ? NUMBER.format(value) : String(value ?? "–");
}

/** "Alarms.minutesActive" as "Minutes active". */
export function labelOf(member: string): string {
  const words = member.replace(/^\w+\./, "").replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}
