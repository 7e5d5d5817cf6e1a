import type { Path, Span } from "@claimgate/verdict";
import { MAX_PATH_LENGTH, type Place, pathOf } from "../wire/walk";
import type { Claim } from "./claim";

/** An overclaim, and where it is in its sample. */
export interface Issue {
  message: string;
  path: Path;
  span?: Span;
}

export function issueAt(place: Place, claim: Claim, advice: string): Issue {
  const message = `${quoted(claim.words)} ${advice}`;
  return { message, path: pathOf(place), span: place.depth > MAX_PATH_LENGTH ? undefined : claim.span };
}

const MAX_QUOTED = 200;

/** A tool's words, cut short enough for a message. */
export function quoted(words: string): string {
  return words.length > MAX_QUOTED ? `"${words.slice(0, MAX_QUOTED).replace(/[\ud800-\udbff]$/, "")}…"` : `"${words}"`;
}
