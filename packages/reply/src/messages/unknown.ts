import { isObject, snakeCase } from "../json";

const TEXT_KEY = /(?:^|_)(?:text|content|words|message|transcript|markdown|answer|reply|refusal|value|body|output)$/;
const LABEL_KEY = /(?:^|_)(?:type|name|title|label|reason|description|status|state|id|at|time|date)$/;
const MAX_NESTING = 6;

/**
 * Whether a block of a kind that we do not know may hold words for the reader. If so it cannot be passed over, as
 * those words would go unchecked.
 */
export function mayHoldReply(value: unknown, key = "", depth = 0): boolean {
  if (typeof value === "string") {
    const name = snakeCase(key);
    if (name.startsWith("encrypted_") || value.trim() === "") return false;
    return TEXT_KEY.test(name) || (!LABEL_KEY.test(name) && /\S\s+\S/.test(value));
  }
  if (depth > MAX_NESTING) return typeof value === "object";
  if (Array.isArray(value)) return value.some((item) => mayHoldReply(item, key, depth + 1));
  return isObject(value) && Object.entries(value).some(([name, item]) => mayHoldReply(item, name, depth + 1));
}
