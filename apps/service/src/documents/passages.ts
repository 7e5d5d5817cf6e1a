import type { Hit } from "./revisions";

/** A section that a writer may read and quote. */
export interface Passage {
  document: Hit;
  heading: string;
  text: string;
}

const PREREQUISITES = /\b(pre-?requisites?|preconditions?|before (you )?(start|starting|begin|beginning))\b/i;
const DESCRIPTIVE =
  /\b(scope|purpose|introduction|overview|background|definitions?|limits?|frequency|responsibility|responsibilities)\b/i;
const STEPS = /^(\d[\d.]* )?(steps|procedure|method|instructions)$/i;
export const LIST_MARKER = /^ *(-|\d+\.) /;
const NUMBERED = /^ *\d+\. /;

const levelsOf = (heading: string) => heading.split(" / ");

/** Whether a section is headed as prerequisites, or lies under one that is. */
export function isPrerequisite({ heading }: { heading: string }): boolean {
  const levels = levelsOf(heading);
  const at = levels.findIndex((level) => PREREQUISITES.test(level));
  return at >= 0 && !levels.slice(at + 1).some((level) => STEPS.test(level));
}

/**
 * The sections that hold no steps. A writer is shown nothing else, so it has no steps to repeat.
 * In a procedure, any section that is not known to be descriptive is taken to hold some.
 */
export function stepFreePassages(document: Hit): Passage[] {
  return document.sections.flatMap((section) => {
    if (isPrerequisite(section)) return [{ document, ...section }];
    if (document.kind === "procedure" && !DESCRIPTIVE.test(levelsOf(section.heading).at(-1) ?? "")) return [];
    const lines = section.text.split("\n").filter((line) => document.kind !== "procedure" || !NUMBERED.test(line));
    return lines.length > 0 ? [{ document, ...section, text: lines.join("\n") }] : [];
  });
}

/**
 * All of a procedure's prerequisites, word for word. A lead-in or a sub-heading can reverse what follows it, so it is
 * one entry with the lines that it governs. Only a plain list is cut into its items.
 */
export function prerequisitesOf({ sections }: Hit): string[] {
  return sections.filter(isPrerequisite).flatMap(({ heading, text }) => {
    const levels = levelsOf(heading);
    const own = levels.slice(levels.findIndex((level) => PREREQUISITES.test(level)));
    const isPlain = !/\p{L}/u.test(own[0]?.replace(PREREQUISITES, "") ?? "");
    const title = own.slice(isPlain ? 1 : 0).join(" / ");
    if (title) return [`${title}\n${text}`];
    const items = text.split(/\n(?! )/);
    const isList = items.every((item) => LIST_MARKER.test(item) && !item.endsWith(":"));
    return isList ? items.map((item) => item.replace(LIST_MARKER, "")) : [text];
  });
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
