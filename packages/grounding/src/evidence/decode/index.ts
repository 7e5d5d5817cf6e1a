import type { Decoded } from "./decoded";
import { embeddedJson, literalIn } from "./json";
import { labelledRowsIn, verticalRowsIn } from "./labelled";
import { markupIn } from "./markup";
import { outlineIn } from "./outline";
import { tablesIn } from "./tables";
import { yamlIn } from "./yaml";

const MAY_HOLD_DATA = /[{[\n<"]|: /;
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal codes open with the escape character.
const UNSEEN = /^\ufeff|\u001b\[[\d;?]{0,40}[A-Za-z]/g;
const BASE64 = /(?<![A-Za-z\d+/])(?:[A-Za-z\d+/]{200,}|[A-Za-z\d+/]{76}\r?\n[A-Za-z\d+/\r\n]{200,})=*/g;
const FENCE = /^```[\w-]{0,20}\r?\n/m;

/** Reads a string as the data that a tool printed. Prose gives nothing here, unless some of it had to be left out. */
export function decode(text: string): Decoded | undefined {
  const seen = text.replace(UNSEEN, "");
  const decoded = MAY_HOLD_DATA.test(seen) ? dataIn(seen) : undefined;
  if (typeof decoded?.data === "string") return { ...decoded, ...decode(decoded.data), isCut: decoded.isCut === true };
  if (decoded) return decoded;
  const prose = seen.length < 200 ? seen : seen.replace(BASE64, (run) => (isEncoded(run) ? "" : run));
  return prose.length === text.length ? undefined : { data: prose, words: "" };
}

/** A long hash or a gene has letters of one case. */
const isEncoded = (run: string) => /[a-z]/.test(run) && /[A-Z]/.test(run);

function dataIn(text: string): Decoded | undefined {
  return (
    literalIn(text) ??
    markupIn(text) ??
    fencedIn(text) ??
    labelledRowsIn(text) ??
    verticalRowsIn(text) ??
    yamlIn(text) ??
    tablesIn(text) ??
    embeddedJson(text) ??
    outlineIn(text)
  );
}

/** The data of a text's only code fence. */
function fencedIn(text: string): Decoded | undefined {
  const opening = FENCE.exec(text);
  if (!opening) return undefined;
  const [inside = "", after = "", ...others] = text.slice(opening.index + opening[0].length).split(/^```/m, 3);
  const decoded = others.length === 0 ? dataIn(inside) : undefined;
  return decoded && { ...decoded, words: `${text.slice(0, opening.index)}${decoded.words}\n${after}` };
}
