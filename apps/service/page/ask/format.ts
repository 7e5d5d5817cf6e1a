const NUMBER = new Intl.NumberFormat("en-GB", { maximumFractionDigits: 6 });

export function formatValue(value: unknown): string {
  return typeof value === "number" ? NUMBER.format(value) : String(value ?? "–");
}

/** "Alarms.minutesActive" as "Minutes active". */
export function labelOf(member: string): string {
  if (member === "compareDateRange") return "Period";
  const words = member.replace(/^\w+\./, "").replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Times lose their "T", and a period the times that only mark whole days. */
export function formatCell(member: string, value: unknown): unknown {
  if (typeof value !== "string" || !/(\.time|At|DateRange)$/.test(member)) return value;
  return value
    .replace(/T(00:00:00|23:59:59)/g, "")
    .replace(/T(\d\d:\d\d)(:\d\d)?/g, " $1")
    .replace(" - ", " to ");
}
