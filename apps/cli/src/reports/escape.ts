import { escaped, printable } from "../terminal";

/** JSON that is safe to print. JSON.stringify leaves C1 controls, reordering marks and `##[` as they are. */
export function toJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]|#(?=#(?:vso)?\[)/g,
    escaped,
  );
}

/** Text for an element or a quoted attribute, in HTML or XML. Line breaks are kept. */
export function toMarkup(text: string): string {
  return text
    .split(/\r?\n/)
    .map(printable)
    .join("\n")
    .replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** Joins the items of a JSON array that is printed a few at a time. */
export function commaJoiner(): (items: readonly unknown[]) => string {
  let count = 0;
  return (items) => items.map((item) => `${count++ === 0 ? "" : ","}\n${toJson(item)}`).join("");
}
