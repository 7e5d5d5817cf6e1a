import type { Hit } from "./search";

/** A section that a writer may read and quote. */
export interface Passage {
  document: Hit;
  heading: string;
  text: string;
}

const PREREQUISITES = /\b(pre-?requisites?|preconditions?|before (you )?(start|starting|begin|beginning))\b/i;
const DESCRIPTIVE =
  /\b(scope|purpose|introduction|overview|background|definitions?|limits?|frequency|responsibility|responsibilities)\b/i;
const LIST_MARKER = /^(-|\d+\.) /;
const NUMBERED = /^\d+\. /;
const PASSAGES_PER_DOCUMENT = 2;

/** Tests a section's own heading, without those of its parents. */
const headed = (words: RegExp, heading: string) => words.test(heading.slice(heading.lastIndexOf("/") + 1));

/**
 * The sections that hold no steps. A writer is shown nothing else, so it has no steps to repeat.
 * In a procedure, any section that is not known to be descriptive is taken to hold some.
 */
export function stepFreePassages(document: Hit): (Passage & { score: number })[] {
  return document.sections.flatMap((section) => {
    if (headed(PREREQUISITES, section.heading)) return [{ document, ...section }];
    if (document.kind === "procedure" && !headed(DESCRIPTIVE, section.heading)) return [];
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
  const lines = passages
    .filter(({ heading }) => headed(PREREQUISITES, heading))
    .flatMap(({ text }) => text.split("\n"));
  return lines.filter((line) => !line.endsWith(":")).map((line) => line.replace(LIST_MARKER, ""));
}

const AMOUNT = /^(-?\d[\d,]{0,15}(?:\.\d{1,9})?) ?([^\d\s.,-]\S{0,15})?$/;

/** The limits in a passage's two-column tables, such as `Maximum flow | 520 m3/h`. */
export function limitsIn({ document, text }: Passage) {
  return text.split("\n").flatMap((line) => {
    const [description, amount = "", ...further] = line.split(" | ");
    const [, value, unit = null] = AMOUNT.exec(amount) ?? [];
    if (!description || !value || further.length > 0) return [];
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
  const quote = headed(PREREQUISITES, heading) ? prose.join(" ") : prose.sort((a, b) => shared(b) - shared(a))[0];
  return quote && quote.length <= MAX_QUOTE_LENGTH ? quote : undefined;
}
