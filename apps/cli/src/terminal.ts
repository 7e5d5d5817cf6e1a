import { once } from "node:events";
import { styleText } from "node:util";
import type { Io, Output } from "./command";

type Style = Parameters<typeof styleText>[0];
export type Paint = (style: Style, text: string) => string;

export const plain: Paint = (_style, text) => text;

/** Colours text on a terminal, or when FORCE_COLOR asks for it. NO_COLOR always wins. */
export function painterFor(stream: Pick<Output, "isTTY">, env: Io["env"]): Paint {
  const forced = env.FORCE_COLOR ? !["0", "false"].includes(env.FORCE_COLOR) : undefined;
  if (env.NO_COLOR || !(forced ?? (stream.isTTY && env.TERM !== "dumb"))) return plain;
  return (style, text) => styleText(style, text, { validateStream: false });
}

/** Controls, line and paragraph separators, and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/**
 * Makes a user's text safe to print within one line. It can hold no terminal escape, and no command for a CI
 * runner: GitHub's reads `##[` anywhere in a line, and `::` at the start of one, even after spaces.
 */
export function printable(text: string): string {
  return text
    .replace(UNPRINTABLE, (character) => (/\s/.test(character) ? " " : escaped(character)))
    .replace(/(?<=##(?:vso)?)\[/g, escaped)
    .replace(/^(\s*:):/, `$1${escaped(":")}`);
}

/** As `printable`, for text whose line breaks are our own. */
export function printableLines(text: string): string {
  return text.split("\n").map(printable).join("\n");
}

export function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Writes, and waits while the reader is behind, so that output never piles up in memory. */
export async function write(stream: Output, text: string): Promise<void> {
  if (text !== "" && !stream.write(text)) await once(stream, "drain");
}

/** "1 reply", "1,200 replies". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${String(count).replace(/\B(?=(\d{3}){1,7}$)/g, ",")} ${count === 1 ? one : many}`;
}

/** Columns under a dim heading: the first to the left, the others to the right. */
export function table(heading: readonly string[], rows: readonly (string | number)[][], paint: Paint): string {
  const cells = [heading, ...rows].map((row) => row.map((cell) => printable(String(cell))));
  const widths = heading.map((_, column) => cells.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0));
  const [first = "", ...rest] = cells.map((row) =>
    row.map((cell, column) => cell[column === 0 ? "padEnd" : "padStart"](widths[column] ?? 0)).join("  "),
  );
  return `${[paint("dim", first), ...rest].join("\n")}\n`;
}
