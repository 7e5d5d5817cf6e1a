import type { Path, Span } from "@claimgate/verdict";
import { tryParse } from "../json";
import { membersAt, nextValue, offsetInString, valueEnd } from "./scan";

/** Both count from 1, the column in UTF-16 code units. */
export interface Position {
  line: number;
  column: number;
}

/** `end` is just past the last character. */
export interface Region {
  start: Position;
  end: Position;
}

export type Locator = (path: Path, span?: Span) => Region;

const TOP: Position = { line: 1, column: 1 };

/** Turns offsets of a text that starts at `origin` in its file into positions in that file. */
export function positionsIn(text: string, origin = TOP): (offset: number) => Position {
  const starts = [0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  return (offset) => {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: origin.line + low, column: offset - (starts[low] ?? 0) + (low === 0 ? origin.column : 1) };
  };
}

/**
 * Finds in valid JSON the value at a path, or a span of the string there. A path runs on through a string that holds
 * JSON. Where it leads to nothing, this gives the last value on the way.
 */
export function createLocator(json: string, origin = TOP): Locator {
  let positionAt: ReturnType<typeof positionsIn> | undefined;
  const find = createFinder(json);
  return (path, span) => {
    const { start, end } = find(path, span);
    positionAt ??= positionsIn(json, origin);
    return { start: positionAt(start), end: positionAt(end) };
  };
}

function createFinder(json: string): (path: Path, span?: Span) => Span {
  const scanned = new Map<number, Map<string, number>>();
  const member = (parent: number, key: string | number) => {
    if (!scanned.has(parent)) scanned.set(parent, membersAt(json, parent));
    return scanned.get(parent)?.get(String(key));
  };
  const whole = (start: number) => ({ start, end: valueEnd(json, start) });
  const inString = (at: number, { start, end }: Span) => ({
    start: offsetInString(json, at, start),
    end: offsetInString(json, at, end),
  });
  return (path, span) => {
    let at = nextValue(json, 0);
    for (const [index, key] of path.entries()) {
      if (json[at] === '"') {
        const inner: string = JSON.parse(json.slice(at, valueEnd(json, at)));
        return tryParse(inner) === undefined ? whole(at) : inString(at, createFinder(inner)(path.slice(index), span));
      }
      const next = member(at, key);
      if (next === undefined) return whole(at);
      at = next;
    }
    return span && json[at] === '"' ? inString(at, span) : whole(at);
  };
}
