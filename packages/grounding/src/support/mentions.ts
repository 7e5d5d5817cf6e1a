import { dateName, weekdayIn } from "../evidence/calendar";
import type { Evidence } from "../evidence/evidence";
import { fieldsOf, type Place } from "../evidence/place";
import type { Line } from "../figures/figure";
import { lowerAt } from "../figures/tokens";
import { FUNCTION_WORDS, type Wording, wordingOf } from "../words";
import type { Inquiry } from "./claim";
import type { Stretch } from "./layout";

/** Words of a text that pick out records of the evidence. */
export interface Mention extends Wording {
  from: number;
  to: number;
  records: readonly Place[];
}

const MAX_NAME_TOKENS = 5;
const NO_WORDS: Wording = { name: "", terms: [] };

function wordingsOf(line: Line): Wording[] {
  if (line.wordings) return line.wordings;
  const wordings = line.tokens.map(({ kind, lower }) => (kind === "punct" ? NO_WORDS : wordingOf(lower)));
  for (const figure of line.figures) {
    if (figure.kind !== "date") continue;
    const name = dateName(figure);
    wordings[figure.from] = { name, terms: [name, ...(wordings[figure.from]?.terms ?? [])] };
  }
  line.wordings = wordings;
  return wordings;
}

/** The roots of the words in some stretches, and the names of their dates. */
export function termsIn(stretches: readonly Stretch[]): Set<string> {
  const found = new Set<string>();
  for (const { line, from, to } of stretches) {
    const wordings = wordingsOf(line);
    for (let at = from; at < to; at++) for (const term of (wordings[at] ?? NO_WORDS).terms) found.add(term);
  }
  return found;
}

export function mentionsIn({ line, from, to }: Stretch, { evidence, mentions }: Inquiry): Mention[] {
  let starts = mentions.get(line);
  if (!starts) {
    starts = [];
    mentions.set(line, starts);
  }
  const found: Mention[] = [];
  for (let at = from; at < to; at++) {
    if (starts[at] === undefined) starts[at] = mentionAt(line, at, evidence);
    const mention = starts[at];
    if (!mention) continue;
    found.push(mention);
    at = mention.to - 1;
  }
  return found;
}

/** The longest name that starts at a token. A plural mentions its singular. */
function mentionAt(line: Line, from: number, { names, nameOpeners }: Evidence): Mention | null {
  const wordings = wordingsOf(line);
  let longest: Mention | null = null;
  let name = "";
  for (let at = from; at < from + MAX_NAME_TOKENS; at++) {
    const word = wordings[at]?.name;
    if (!word) {
      if (name && /^[-–/&'.]$/.test(lowerAt(line.tokens, at))) continue;
      break;
    }
    name = name ? `${name} ${word}` : word;
    const known = name.endsWith("s") && !names.has(name) ? name.slice(0, -1) : name;
    const records = names.get(known);
    if (records && !FUNCTION_WORDS.has(name)) {
      longest = {
        name: known,
        terms: known.startsWith("@") ? [known] : wordingOf(known).terms,
        from,
        to: at + 1,
        records,
      };
    }
    if (at === from && !nameOpeners.has(word) && !word.includes(" ")) break;
  }
  return longest;
}

const NAMING_KEY = /(?:^|_)(?:id|year|number|no)$/i;
const AMOUNT = /^\W{0,2}\d[\d.,]*(?: ?[a-z%]{1,3})?$/;

/** The terms by which a text could refer to a value: its keys, and the short values of the records that hold it. */
export function labelsOf(place: Place, evidence: Evidence, levels = 5): Set<string> {
  const labels = new Set<string>();
  let at: Place | undefined = place;
  for (let level = 0; at && level < levels; level++, at = at.parent) {
    at.terms ??= ownTerms(at, evidence);
    for (const term of at.terms) labels.add(term);
  }
  return labels;
}

function ownTerms(place: Place, evidence: Evidence): string[] {
  const terms = typeof place.key === "string" ? [...termsOfValue(place.key, evidence)] : [];
  for (const field of fieldsOf(place)) {
    for (const { key, value } of Array.isArray(field.value) ? (field.children ?? []).slice(0, 8) : [field]) {
      if (typeof value === "object") continue;
      const names = (typeof value === "string" && !AMOUNT.test(value)) || NAMING_KEY.test(String(key));
      if (names) terms.push(...termsOfValue(String(value), evidence));
    }
  }
  return terms;
}

function termsOfValue(text: string, { reader }: Evidence): readonly string[] {
  if (text.length > 200) return [];
  const [first] = reader.passage(text).values;
  if (first?.kind === "time") return [];
  if (first?.kind !== "date") return wordingOf(text).terms;
  const { year, month } = first;
  const weekday = dateName({ kind: "date", from: 0, to: 0, weekday: weekdayIn(first) });
  return [dateName(first), dateName({ ...first, day: undefined }), weekday].concat(year && month ? String(year) : []);
}
