import { dateName, weekdayIn } from "../evidence/calendar";
import type { Evidence } from "../evidence/evidence";
import { fieldsOf, type Place } from "../evidence/place";
import type { Line } from "../figures/figure";
import { lowerAt } from "../figures/tokens";
import { FUNCTION_WORDS, stem, wordsOf } from "../words";
import type { Stretch } from "./layout";

/** Words of a text that pick out records of the evidence. */
export interface Mention {
  name: string;
  records: readonly Place[];
}

const MAX_NAME_TOKENS = 5;

/** What each token of a line adds to a name, and to a set of terms. Worked out once, and only if needed. */
const wordings = new WeakMap<Line, { words: string[]; terms: string[][] }>();

function wordingOf(line: Line) {
  let wording = wordings.get(line);
  if (wording) return wording;
  const parts = line.tokens.map(({ kind, lower, text }) =>
    kind === "punct" ? [] : /^[a-z]+$/.test(lower) ? [lower] : wordsOf(text),
  );
  wording = { words: parts.map((words) => words.join(" ")), terms: parts.map((words) => words.map(stem)) };
  for (const figure of line.figures) {
    if (figure.kind !== "date") continue;
    wording.words[figure.from] = dateName(figure);
    wording.terms[figure.from]?.push(dateName(figure));
  }
  wordings.set(line, wording);
  return wording;
}

/** The roots of the words in some stretches, and the names of their dates. */
export function termsIn(stretches: readonly Stretch[]): Set<string> {
  const found = new Set<string>();
  for (const { line, from, to } of stretches) {
    const { terms } = wordingOf(line);
    for (let at = from; at < to; at++) for (const term of terms[at] ?? []) found.add(term);
  }
  return found;
}

export function mentionsIn({ line, from, to }: Stretch, { names }: Evidence): Mention[] {
  const { words } = wordingOf(line);
  const mentions: Mention[] = [];
  for (let start = from; start < to; start++) {
    let name = "";
    let longest: Mention | undefined;
    for (let at = start, first = start; at < to && at < first + MAX_NAME_TOKENS; at++) {
      if (!words[at]) {
        if (name && /^[-–/&'.]$/.test(lowerAt(line.tokens, at))) continue;
        break;
      }
      name = name ? `${name} ${words[at]}` : (words[at] as string);
      const known = names.has(name) || !name.endsWith("s") ? name : name.slice(0, -1);
      const records = FUNCTION_WORDS.has(name) ? undefined : names.get(known);
      if (!records) continue;
      longest = { name: known, records };
      start = at;
    }
    if (longest) mentions.push(longest);
  }
  return mentions;
}

const ownTerms = new WeakMap<Place, string[]>();

/** The terms by which a text could refer to a value: its keys, and the short values of the records that hold it. */
export function labelsOf(place: Place, evidence: Evidence): Set<string> {
  const labels = new Set<string>();
  let at: Place | undefined = place;
  for (let level = 0; at && level < 5; level++, at = at.parent) {
    let terms = ownTerms.get(at);
    if (!terms) {
      const fields = fieldsOf(at).flatMap((field) =>
        Array.isArray(field.value) ? (field.children ?? []).slice(0, 8) : field,
      );
      terms = termsOfValue(at.key === 0 ? "" : typeof at.key === "string" ? at.key : "", evidence).concat(
        fields.flatMap(({ key, value }) =>
          /(?:^|_)(?:id|year|number|no)$/i.test(String(key)) ||
          (typeof value === "string" && !/^\W{0,2}\d[\d.,]*(?: ?[a-z%]{1,3})?$/.test(value))
            ? termsOfValue(String(value), evidence)
            : [],
        ),
      );
      ownTerms.set(at, terms);
    }
    for (const term of terms) labels.add(term);
  }
  return labels;
}

function termsOfValue(text: string, { reader }: Evidence): string[] {
  if (text.length > 200) return [];
  const [first] = reader.passage(text).values;
  if (first?.kind === "time") return [];
  if (first?.kind !== "date") return wordsOf(text).map(stem);
  const { year, month } = first;
  const parts = [
    first,
    { ...first, day: undefined },
    { ...first, year: undefined, month: undefined, weekday: weekdayIn(first) },
  ];
  return parts.map(dateName).concat(year && month ? String(year) : []);
}
