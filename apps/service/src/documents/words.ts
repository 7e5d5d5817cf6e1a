import { sql } from "drizzle-orm";
import { DateTime } from "luxon";
import { type Database, rowsOf } from "../db/database";
import { wordsOf } from "../db/schema";
import { SYNONYMS } from "../plant";
import { termsIn } from "../question/read";

/** A word of a question that a document must account for, with the stems that would do so: its own first. */
export interface Word {
  text: string;
  stems: string[];
}

/** Words that frame a question and say nothing of its subject. PostgreSQL drops "the", "how" and the like itself. */
const FRAMING = `procedure step instruction guide guidance document doc say state tell show give walk talk explain describe please
  pls need want know like would could must may might get got go goes going gone went come came use make mean meant meaning definition
  define stand exactly correct proper right best way help quick quickly hi hello hey thanks ok okay us cover find carry perform
  supposed sop much many often long big large safely according re method follow apply done actually remind look currently
  manual purpose function job happen one kind type sort abbreviation term anyone someone conduct refer complete undertake involve`;

const ENGLISH_SYNONYMS = [
  "maximum max highest upper",
  "minimum min lowest least",
  "capacity volume size hold",
  "measure monitor read record",
  "store keep",
  "unit scale",
  "respond handle deal fix troubleshoot",
];

/** PostgreSQL drops these too, but each changes the task: "switch off the chlorine" is not "switch the chlorine". */
const REVERSING =
  /\b(?:not|never|without|undo|(?<!\b(?:lock|locking|go|goes|going|gone|went|sign|signs|signed) )off|down)\b/g;

/** The stems of each text, as the search index has them. */
export async function stemsOf(db: Database, texts: string[]): Promise<string[][]> {
  const rows = await rowsOf<{ stems: string[] }>(
    db,
    sql`select to_json(tsvector_to_array(${wordsOf(sql`item`)})) as stems
        from json_array_elements_text(${JSON.stringify(texts)}::text::json) with ordinality as items (item, place)
        order by place`,
  );
  return rows.map(({ stems }) => stems);
}

/** The question with tags in one spelling. For a task, equipment also gets its full name, and "now" is dropped. */
export function spellOut(question: string, isTask: boolean): string {
  const words = termsIn(question.toWellFormed(), DateTime.now()).all.map((term) => {
    if (term.kind === "tag") return term.sensor.tag;
    if (!isTask) return term.text;
    if (term.kind === "now" || /^(today|tonight)$/.test(term.text)) return "";
    const isOne = term.kind === "part" && term.part.equipment.length === 1 && /\d|pump/.test(term.text);
    return isOne ? term.part.equipment[0] : term.text;
  });
  return words
    .filter((word, index) => word && word !== words[index - 1])
    .join(" ")
    .toLowerCase();
}

/** The words of a text that are not filler. */
export async function wordsIn(db: Database, text: string): Promise<Word[]> {
  const typed = [...new Set(text.match(/[\p{L}\p{N}]+(?:[.-]\d+)*/gu))];
  const groups = [...SYNONYMS, ...ENGLISH_SYNONYMS];
  // "Tagout" is also written "tag out", of which the index keeps only the verb.
  const verbs = typed.map((word) => /^(\p{L}{3,})out$/u.exec(word)?.[1] ?? "");
  const [framing = [], ...rest] = await stemsOf(db, [FRAMING, ...groups, ...verbs, ...typed]);
  const synonyms = rest.splice(0, groups.length);
  const verbStems = rest.splice(0, verbs.length);
  const words = typed.flatMap((word, index) =>
    (rest[index] ?? [])
      .filter((stem) => !framing.includes(stem))
      .map((stem) => ({
        text: word,
        stems: [stem, ...(verbStems[index] ?? []), ...synonyms.filter((group) => group.includes(stem)).flat()],
      })),
  );
  return [...words, ...(text.match(REVERSING) ?? []).map((word) => ({ text: word, stems: [word] }))];
}

export const isIn = ({ stems }: Word, among: readonly string[]) => stems.some((stem) => among.includes(stem));
