import type { Hit } from "./search";

/** A section that a writer may read and quote. */
export interface Passage {
  document: Hit;
  heading: string;
  text: string;
}

const PREREQUISITES = /\b(pre-?requisites?|preconditions?|before (you )?(start|begin)\w*)\b[^/]*$/i;
const DESCRIPTIVE =
  /\b(scope|purpose|introduction|overview|background|definitions?|limits?|frequency|responsib\w+)\b[^/]*$/i;
const LIST_MARKER = /^(-|\d+\.) /;
const NUMBERED = /^\d+\. /;
const PASSAGES_PER_DOCUMENT = 2;

/**
 * The sections that hold no steps. A writer is shown nothing else, so it has no steps to repeat.
 * In a procedure, any section that is not known to be descriptive is taken to hold some.
 */
export function stepFreePassages(document: Hit): (Passage & { score: number })[] {
  return document.sections.flatMap((section) => {
    if (PREREQUISITES.test(section.heading)) return [{ document, ...section }];
    if (document.kind === "procedure" && !DESCRIPTIVE.test(section.heading)) return [];
    const lines = section.text.split("\n").filter((line) => document.kind !== "procedure" || !NUMBERED.test(line));
    return lines.length > 0 ? [{ document, ...section, text: lines.join("\n") }] : [];
  });
}

/** The passages that match the search best. If only the title matched, that is the first one. */
export function bestPassages(document: Hit): Passage[] {
  const passages = stepFreePassages(document).sort((a, b) => b.score - a.score);
  const top = passages[0]?.score ?? 0;
  // The match was in the steps, and the rest of the procedure would answer some other question.
  if (document.sections.some(({ score }) => score > 2 * top)) return [];
  return passages
    .filter(({ score }, rank) => rank === 0 || (score > 0 && score === top))
    .slice(0, PASSAGES_PER_DOCUMENT);
}

/** A procedure's prerequisites, word for word: the items of their list, or else their paragraphs. */
export function prerequisitesIn(passages: Passage[]): string[] {
  const lines = passages.filter(({ heading }) => PREREQUISITES.test(heading)).flatMap(({ text }) => text.split("\n"));
  return lines.filter((line) => !line.endsWith(":")).map((line) => line.replace(LIST_MARKER, ""));
}

const LIMIT_ROW = /^([^|]+) \| (-?\d[\d,]*(?:\.\d+)?) ?([^|\d\s][^|\s]*)?$/;

/** The limits in a passage's two-column tables, such as `Maximum flow | 520 m3/h`. */
export function limitsIn({ document, text }: Passage) {
  return text.split("\n").flatMap((line) => {
    const [, description, value, unit = null] = LIMIT_ROW.exec(line) ?? [];
    if (!description || !value) return [];
    // "1,5" and "1,500" could each be read two ways, so they stay as written.
    return [
      { description, value: value.includes(",") ? value : Number(value), unit, source_file: document.sourceFile },
    ];
  });
}

const MAX_QUOTE_LENGTH = 600;

/** A rough stand-in for stemming: tags whole, and the first five letters of each longer word. */
function stemsOf(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/\b(?:[a-z]+-\d+|[a-z]{4,5})/g));
}

/** The paragraph that shares most words with the question. A passage's prerequisites are quoted together. */
export function quoteFrom({ heading, text }: Passage, question: string): string | undefined {
  const prose = text
    .split("\n")
    .filter((line) => !line.includes(" | "))
    .map((line) => line.replace(LIST_MARKER, ""));
  const asked = stemsOf(question);
  const shared = (line: string) => [...stemsOf(line)].filter((stem) => asked.has(stem)).length;
  const quote = PREREQUISITES.test(heading) ? prose.join(" ") : prose.sort((a, b) => shared(b) - shared(a))[0];
  return quote && quote.length <= MAX_QUOTE_LENGTH ? quote : undefined;
}
