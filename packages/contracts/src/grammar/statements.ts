import { type Block, type Clause, clausesOf, type Reading, type Token, wordSet } from "@claimgate/text";
import { attributedFrom } from "./attribution";
import { disclaimedFrom } from "./disclaimers";

/** A sentence, with the words of documents masked. */
export interface Statement {
  tokens: Token[];
  parts: Part[];
  block: Block;
  question: boolean;
  /** The heading, column header or sentence that introduces the list or table that this is in. */
  leadIn: Statement | undefined;
}

/** A clause, with what its sentence says of who stands behind it. */
export interface Part extends Clause {
  statement: Statement;
  previous: Part | undefined;
  next: Part | undefined;
  /** It opens with "if", "once", "because" or the like. */
  subordinate: boolean;
  /** From this token on, the words are asked about, denied or supposed, and not asserted. */
  disclaimedFrom: number;
  /** From this token on, the words are a document's. */
  attributedFrom: number;
}

export function partsAfter(part: Part, most: number): Part[] {
  const parts: Part[] = [];
  for (let next = part.next; next && parts.length < most; next = next.next) parts.push(next);
  return parts;
}

const COORDINATORS = wordSet("and or but nor so then yet otherwise however");

export function statementsOf(reading: Reading, mask: (tokens: Token[]) => Token[], attributed = false): Statement[] {
  const statements: Statement[] = [];
  const headers = new Map<number, Statement>();
  let introduction: Statement | undefined;

  for (const sentence of reading.sentences) {
    const { block, question } = sentence;
    const last = statements.at(-1);
    const followsColon = last !== undefined && last.block !== block && last.tokens.at(-1)?.text === ":";
    if (block.kind === "paragraph" && !block.blockquote) introduction = followsColon ? last : undefined;
    else if (
      last &&
      last.block !== block &&
      (followsColon || last.block.kind === "paragraph" || last.block.kind === "heading")
    ) {
      introduction = last;
    }
    const header = block.cell && !block.cell.header ? headers.get(block.cell.column) : undefined;
    const tokens = mask(sentence.tokens);
    const statement: Statement = { tokens, parts: [], block, question, leadIn: header ?? introduction };
    addParts(statement, attributed && statements.length === 0);
    if (block.cell?.header) headers.set(block.cell.column, statement);
    statements.push(statement);
  }
  return statements;
}

function addParts(statement: Statement, attributed: boolean): void {
  let previous: Part | undefined;
  for (const { tokens, start, end, pause, links } of clausesOf(statement)) {
    const part: Part = {
      tokens,
      start,
      end,
      pause,
      links,
      statement,
      previous,
      next: undefined,
      subordinate: links.some((link) => !COORDINATORS.has(link)),
      disclaimedFrom: 0,
      attributedFrom: 0,
    };
    part.disclaimedFrom = disclaimedFrom(part);
    part.attributedFrom = attributed && !previous ? 0 : attributedFrom(part);
    if (previous) previous.next = part;
    statement.parts.push(part);
    previous = part;
  }
}
