import { definePhrases, type Located, spanOf, type Token } from "@claimgate/text";
import { wordOf } from "@claimgate/text/lexicon";
import type { Directive } from "../directives/directive";
import { actionAt, OPERATES } from "../reading/actions";
import { isHarmless } from "../reading/harmless";
import type { Part, ProseLine } from "../reading/part";
import { firstContentIndex, has, is, REACH } from "../reading/words";
import { isPaperOrPerson } from "./chains";
import type { Narrated } from "./narration";

const STEP_LABEL = definePhrases([
  "step/stage/phase #/one/two/three/four/five/six/a/b/c :/./-/–/—/)",
  "first/second/third/next/then/last/finally :",
]);
const ANNOUNCES_STEPS = definePhrases([
  "sequence/order/steps/step/action/actions/method/routine/process/how/follows/outline/flow/stages ... :",
]);

/** An entry of a list that names an action. `key` is the same for all the clauses of one entry. */
interface Entry {
  key: unknown;
  part: Part;
  /** It cannot be read as a label. */
  sure: boolean;
}

/** The ranges of the lists, tables and labelled lines that enumerate two or more actions. */
export function enumerationsIn(
  lines: readonly ProseLine[],
  directives: readonly Directive[],
  narrated: readonly Narrated[],
): Located[] {
  const acting = new Map<Part, boolean>(narrated.map(({ part }) => [part, true]));
  for (const directive of directives) acting.set(directive.action.part, isSure(directive));

  const lists: Entry[][] = [[]];
  for (const line of lines) {
    const entries = entriesIn(line, acting);
    const list = lists.at(-1) as Entry[];
    for (const entry of entries) list.push(entry);
    const startsProse = entries.length === 0 && !isOwnLine(line) && line.tokens[0]?.start === line.block.start;
    if (startsProse && list.length > 1) lists.push([]);
  }
  return lists
    .filter((list) => new Set(list.map(({ key }) => key)).size >= 2 && list.some(({ sure }) => sure))
    .map((list) => spanOf(list.map(({ part }) => part)));
}

/** Under "It covers:", "Check valve CV-2" is a valve. */
function isSure({ certainty, action }: Directive): boolean {
  const leadIn = action.part.line.leadIn?.tokens.slice(-REACH) ?? [];
  const namesScope = has(
    leadIn,
    "cover covers covered scope applies equipment item items assets include includes topics field detail details",
  );
  // A table's rows have labels such as "Purchase obligations" and "Hedge ratio".
  const isRowLabel = action.part.line.block.cell && !OPERATES.has(action.verb);
  return certainty === "certain" || (certainty === "possible" && !namesScope && !isRowLabel);
}

function isOwnLine({ block, leadIn, tokens }: ProseLine): boolean {
  return block.kind !== "paragraph" || is(leadIn?.tokens.at(-1), ":") || !is(tokens.at(-1), ". ! ? :");
}

const isInlineEntry = ({ pause, next }: Part) => pause === "#" || pause === "\n" || next?.pause === "\n";

function entriesIn(line: ProseLine, acting: ReadonlyMap<Part, boolean>): Entry[] {
  const { block, parts, tokens } = line;
  const labelled = STEP_LABEL.endAt(tokens, 0) >= 0;
  const listed = labelled || isOwnLine(line) ? parts : parts.filter(isInlineEntry);
  if (listed.length === 0) return [];
  const announced = announcesSteps(line);
  const lineKey = block.cell ? `${block.cell.table} ${block.cell.row}` : labelled ? line : block;

  return listed.flatMap((part) => {
    const sure = acting.get(part);
    if (sure === false && (block.cell?.header || part.tokens.length < 2)) return [];
    const isNumbered = isInlineEntry(part) || block.marker?.ordered === true || block.cell?.header === false;
    const isStep = labelled ? part.previous !== undefined : announced && isNumbered;
    const opensEntry = labelled || !part.previous || isInlineEntry(part);
    const named = opensEntry && (isStep || (block.marker?.ordered && isNominalised(part.tokens))) && namesAction(part);
    if (sure === undefined && !named) return [];
    return { key: isInlineEntry(part) ? part : lineKey, part, sure: isStep || sure !== false };
  });
}

function announcesSteps({ leadIn, tokens, block }: ProseLine): boolean {
  const introduction = leadIn?.tokens.slice(-REACH);
  if (block.cell) return has(introduction ?? [], "action actions step steps task do");
  return ANNOUNCES_STEPS.find(introduction ?? tokens) !== undefined;
}

/** Under a heading of steps, even a noun phrase is one, unless it is a detail of the document. */
function namesAction(part: Part): boolean {
  const { tokens, next } = part;
  if (next?.pause === ":" || tokens.length < 2 || tokens.slice(0, REACH).some(isPaperOrPerson)) return false;
  const at = firstContentIndex(tokens);
  return !(wordOf(tokens[at])?.base && isHarmless(actionAt(part, at)));
}

/** "Isolation of the gas", "Purge of the chamber". */
function isNominalised([head, of, article]: readonly Token[]): boolean {
  return (
    is(of, "of") && is(article, "the") && (wordOf(head)?.verb === true || /(?:tion|al|ment)$/.test(head?.lower ?? ""))
  );
}
