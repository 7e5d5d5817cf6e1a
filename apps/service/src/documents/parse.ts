import { stripVTControlCharacters } from "node:util";
import { nearestName } from "@claimgate/verdict";
import { DateTime } from "luxon";
import { parseDocument as parseYaml } from "yaml";
import { z } from "zod";
import { readMarkdown, type Section } from "./markdown";

export interface ControlledDocument {
  docNumber: string;
  revision: string;
  title: string;
  kind: "procedure" | "reference";
  effectiveDate: string | null;
  authorisingRole: string | null;
  superseded: boolean;
  keywords: string[];
  sourceFile: string;
  sections: Section[];
}

/** A file that cannot be read as a controlled document. The message gives the fix. */
class DocumentError extends Error {
  override readonly name = "DocumentError";
}

const FRONT_MATTER = /^\s*---[ \t]*\n(.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/s;
const OTHER_SPELLINGS = new Map([
  ["document_number", "doc_number"],
  ["rev", "revision"],
  ["authorizing_role", "authorising_role"],
]);
// Only forms that cannot be misread: 03/04/2026 is two different days.
const DATE_FORMATS = ["y-M-d", "y/M/d", "d MMMM y", "d MMM y", "d-MMM-y", "MMMM d, y", "MMM d, y"];

const line = z
  .string({ error: ({ input }) => (input === undefined ? "is missing" : "must be one line of text") })
  .trim()
  .min(1, "is blank")
  .max(300, "is over 300 characters");

const oneOf = <const Word extends string>(...words: Word[]) =>
  line.toLowerCase().pipe(z.enum(words, `must be one of ${words.join(", ")}`));

const date = line.transform((text, context) => {
  const day = text.replace(/[T ]\d\d:\d\d.*/, "").replace(/(?<=\d)(st|nd|rd|th)\b/, "");
  const read = DATE_FORMATS.map((format) => DateTime.fromFormat(day, format, { locale: "en-US" }));
  const found = read.find(({ isValid, year }) => isValid && year >= 1900 && year <= 9999);
  if (!found) context.addIssue({ code: "custom", message: `is "${text}": write it as YYYY-MM-DD` });
  return found?.toISODate() ?? z.NEVER;
});

const frontMatter = z.object({
  doc_number: line,
  revision: line,
  title: line.optional(),
  type: line.optional(),
  effective_date: date.optional(),
  authorising_role: line.optional(),
  status: oneOf("current", "approved", "superseded", "withdrawn", "obsolete").default("current"),
  superseded: z.stringbool({ error: "must be true or false" }).default(false),
  keywords: z.union([line, z.array(line)], "must be a list of words").default([]),
});

/** Reads one Markdown file, whose YAML front matter says which document and revision it is. */
export function parseDocument(bytes: Uint8Array, sourceFile: string): ControlledDocument {
  const text = tidy(decode(bytes));
  const [head, yaml] = FRONT_MATTER.exec(text) ?? [];
  if (head === undefined || yaml === undefined) {
    throw new DocumentError("it must start with front matter: `doc_number:` and `revision:` between two `---` lines");
  }
  const fields = readFields(yaml);
  const { title: heading, sections } = readMarkdown(text.slice(head.length));
  const title = fields.title ?? heading;
  if (!title) throw new DocumentError("it has no title: add `title:` to the front matter, or a `#` heading");
  if (sections.length === 0) throw new DocumentError("it has no text below its front matter");
  const signs = fields.type ?? [fields.doc_number, title, ...sections.map(({ heading }) => heading)].join(" ");
  return {
    docNumber: fields.doc_number,
    revision: fields.revision,
    title,
    kind: /\b(procedure|sop|steps|instructions?|runbook|method|prerequisites|how to)\b/i.test(signs)
      ? "procedure"
      : "reference",
    effectiveDate: fields.effective_date ?? null,
    authorisingRole: fields.authorising_role ?? null,
    superseded: fields.superseded || !["current", "approved"].includes(fields.status),
    keywords: [fields.keywords].flat(),
    sourceFile,
    sections,
  };
}

function readFields(text: string) {
  // The failsafe schema keeps every value a string, so that revision 1.10 does not become 1.1.
  const yaml = parseYaml(text, { schema: "failsafe" });
  const [error] = yaml.errors;
  if (error) {
    const where = `line ${(error.linePos?.[0].line ?? 0) + 1}`;
    throw new DocumentError(`its front matter is not valid YAML at ${where}: ${error.message.split(" at line")[0]}`);
  }
  const entries = Object.entries(yaml.toJS() ?? {}).filter(([, value]) => value !== "" && value !== null);
  const fields = Object.fromEntries(entries.map(([key, value]) => [fieldName(key), value]));
  rejectSlips(Object.keys(fields));
  const result = frontMatter.safeParse(fields);
  if (result.success) return result.data;
  throw new DocumentError(
    result.error.issues.map(({ path, message }) => `\`${String(path[0])}\` ${message}`).join("; "),
  );
}

/** Other fields are ignored, but a misspelt `superseded` must not leave a document in force. */
function rejectSlips(given: string[]): void {
  const unused = Object.keys(frontMatter.shape).filter((name) => !given.includes(name));
  for (const name of given) {
    const meant = name in frontMatter.shape ? undefined : nearestName(name, unused);
    if (meant) throw new DocumentError(`\`${name}\` is not a field: did you mean \`${meant}\`?`);
  }
}

/** "Effective Date", "effective-date" and "effectiveDate" are all `effective_date`. */
function fieldName(key: string): string {
  const name = key.replace(/(?<=[a-z])(?=[A-Z])|[\s-]+/g, "_").toLowerCase();
  return OTHER_SPELLINGS.get(name) ?? name;
}

function decode(bytes: Uint8Array): string {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // A guess at the encoding could change a unit: "µg" and "°C" are at stake.
    throw new DocumentError("it is not UTF-8 text: save it as UTF-8");
  }
}

/** Takes out what word processors and terminals leave in pasted text, and would hide a heading or a list. */
function tidy(text: string): string {
  if (text.includes("\0")) throw new DocumentError("it holds a NUL character: remove that, and save it as UTF-8");
  return stripVTControlCharacters(text)
    .normalize("NFC")
    .replace(/\r\n?/g, "\n")
    .replace(/\p{Zs}/gu, " ");
}
