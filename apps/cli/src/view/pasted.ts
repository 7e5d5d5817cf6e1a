import { createBatchChecker } from "../check/batch";
import type { Problem, Result } from "../check/results";
import type { Piece } from "../input/piece";
import { isTable, type ParsedRow, tableReader } from "../input/table";
import { loadEveryGate } from "../records/gates";
import { createRuleBook } from "../rules/catalogue";
import type { ShownRecord } from "./model";
import { shownRecord } from "./shown";

export interface Pasted {
  records: ShownRecord[];
  /** Why some or all of the text was not checked. */
  problems: string[];
}

const FILE = "input";
/** Python's `repr` and a citation such as `[1]` are evidence, and no broken JSON. */
const OPENS_AS_JSON = /^[\s[]*(?:\{(?!\s*')|\[\s*")/;

/** Its browser build is an ES module only, which the CommonJS build could not require. */
const loadCsv = () => import("csv-parse/browser/esm/sync");

const checkBatch = createBatchChecker({}, { shape: {}, wants: { view: true } });
const rules = createRuleBook();

/**
 * Checks a text as `claimgate check` would a file. A draft is the next reply of a conversation, or the text of any other
 * record. With a draft, a text that holds no record is plain evidence for it.
 */
export async function checkPasted(text: string, draft = ""): Promise<Pasted> {
  // After the first check, the page needs no network.
  await Promise.all([loadEveryGate(), loadCsv()]);
  const results = await resultsOf(text);
  const pasted = await pastedOf(results);
  if (draft.trim() === "") return pasted;
  if (/^\s*[[{]/.test(draft) && (await resultsOf(draft)).some((result) => !isProblem(result))) {
    return { records: [], problems: ["The draft is a whole record. Move it to the input."] };
  }
  const isPlain = ({ error }: Problem) =>
    /^Unknown record|holds no records/.test(error) || (error.startsWith("Not valid JSON") && !OPENS_AS_JSON.test(text));
  if (results.every((result) => isProblem(result) && isPlain(result))) {
    return checkMade(JSON.stringify({ id: "Draft", gate: "grounding", input: { text: draft, evidence: [text] } }));
  }
  const [record] = pasted.records;
  if (!record) return pasted;
  const drafted = results.length === 1 ? withDraft(record, draft) : undefined;
  if (drafted) return checkMade(drafted);
  const unused =
    "The draft was not checked: the input must be one conversation, one record with a text, or plain evidence.";
  return { ...pasted, problems: [...pasted.problems, unused] };
}

/** Checks a record that was made here, so that a line and column in it would mean nothing to the user. */
async function checkMade(json: string): Promise<Pasted> {
  const pasted = await pastedOf(await resultsOf(json));
  for (const { findings } of pasted.records.flatMap(({ verdicts }) => verdicts)) {
    for (const finding of findings) finding.place = undefined;
  }
  return pasted;
}

function isProblem(result: Result): result is Problem {
  return "error" in result;
}

async function resultsOf(pasted: string): Promise<Result[]> {
  const text = pasted.replace(/^\ufeff/gm, "").replace(/\r\n?/g, "\n");
  if (text.trim() === "") return [];
  if (!isTable(FILE, text)) return checkBatch({ file: FILE, pieces: [jsonPiece(text)] });
  const { options, pieceOf } = tableReader(text);
  const { parse } = await loadCsv();
  let rows: ParsedRow[];
  try {
    // Its types do not know that `info` changes what it gives.
    rows = parse(text, options) as unknown as ParsedRow[];
  } catch (error) {
    return [{ id: FILE, file: FILE, error: `Not valid CSV. ${(error as Error).message}.` }];
  }
  return checkBatch({ file: FILE, pieces: rows.flatMap((row) => pieceOf(row) ?? []) });
}

/** A piece starts with its first line that is not blank. */
function jsonPiece(text: string): Piece {
  const start = text.lastIndexOf("\n", text.search(/\S/)) + 1;
  return { text: text.slice(start), line: text.slice(0, start).split("\n").length };
}

async function pastedOf(results: readonly Result[]): Promise<Pasted> {
  const pasted: Pasted = { records: [], problems: [] };
  for (const result of results) {
    if (isProblem(result)) {
      pasted.problems.push(
        result.at ? `Line ${result.at.line}, column ${result.at.column}: ${result.error}` : result.error,
      );
      continue;
    }
    for (const { line } of result.verdicts) await rules.load(line.gate);
    pasted.records.push(shownRecord(result, rules.find));
  }
  return pasted;
}

/** The JSON of the record with the draft in it. Messages are joined as text, which keeps their numbers as they are. */
function withDraft({ id, input, isConversation, verdicts }: ShownRecord, draft: string): string | undefined {
  if (input === undefined) return undefined;
  const reply = { role: "assistant", content: draft };
  if (isConversation) {
    const messages = input.replace(/\]$/, () => `${input === "[]" ? "" : ","}${JSON.stringify(reply)}]`);
    return `{"id":${JSON.stringify(id)},"messages":${messages}}`;
  }
  const [gate, given] = [verdicts[0]?.gate, JSON.parse(input)];
  if (gate === "reply") return JSON.stringify({ id, messages: [...given.messages, reply] });
  if (gate === "contracts")
    return JSON.stringify({ id, gate, input: { ...given, payload: { ...given.payload, answer: draft } } });
  return typeof given.text === "string" ? JSON.stringify({ id, gate, input: { ...given, text: draft } }) : undefined;
}
