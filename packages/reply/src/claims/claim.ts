import { type Inquiry, type Link, plainWords } from "@claimgate/grounding/internal";
import { spanOf } from "@claimgate/text";
import {
  type CalendarDate,
  type ClockTime,
  contentIn,
  denialOf,
  type Line,
  labelBefore,
  lowerAt,
  namesIn,
  type Outline,
  periodIn,
  type Stance,
  type Statement,
  type Tokens,
  termClass,
  termsIn,
  whole,
  without,
} from "@claimgate/text/internal";
import type { Span } from "@claimgate/verdict";
import type { ClaimKind, Cue } from "./cue";
import { type Form, formOf } from "./form";
import { MARKS, type Mark } from "./marks";
import { NARROWS } from "./negative/row-words";
import { type Reach, reachOf } from "./negative/scope";

const HEADER_WORDS = termClass("detail finding item note number outcome result status summary today total value");
const MAX_HEADING = 12;

/** A negative, or a claim to be complete, as the slots that its verifiers read. */
export class Claim {
  readonly kind: ClaimKind;
  readonly reported: boolean;
  readonly implies: readonly string[] | undefined;
  readonly number: number | undefined;
  readonly negates: boolean;
  readonly stance: Stance;
  readonly span: Span;
  readonly line: Line;
  /** What is denied, as alternatives: "no errors or warnings" has two. */
  readonly denied: (readonly string[])[];
  /** The terms before the cue, with those of the table headers or the lead-in that it stands under. */
  readonly subject: string[];
  /** The terms after what is denied. */
  readonly rest: string[];
  /** All of these. */
  readonly terms: string[];
  /** What is denied or, if it names nothing, all of its terms. */
  readonly topic: string[];
  /** The terms of its names, ids and numbers. */
  readonly names: string[];
  readonly form: Form;
  readonly #marks: ReadonlySet<Mark>;
  readonly #tokens: Tokens;
  readonly #cue: Cue;
  readonly #statement: Statement;
  readonly #inquiry: Inquiry;
  #reach: Reach | undefined;
  #link: Link | undefined;

  /** `tokens` are those of the statement, as far as they share the cue's stance. */
  constructor(cue: Cue, tokens: Tokens, statement: Statement, inquiry: Inquiry) {
    const { line } = statement;
    const isQuantified = cue.kind === "fine" && /^(?:all|every|each|both)$/.test(lowerAt(tokens, cue.from));
    const parts = denialOf(tokens, cue, isQuantified ? cue.to - 1 : cue.from);
    // "Which" stands for the words just before it.
    const { from = 0, to = 0 } = statement.links.includes("which")
      ? { from: Math.max(0, statement.from - 6), to: statement.from }
      : (statement.sharedSubject ?? {});
    const antecedent = without(namesIn(line.tokens.slice(from, to)), NARROWS);
    const own = [...termsIn(parts.subject), ...antecedent];
    this.kind = cue.kind;
    this.reported = !!cue.reported;
    this.implies = cue.implies;
    this.number = cue.number;
    this.negates = !!cue.negates;
    this.stance = statement.stanceAt(statement.from + cue.from);
    this.span = spanOf(tokens);
    this.line = line;
    this.denied = cue.implies ? [cue.implies] : parts.denied.map(termsIn).filter((terms) => terms.length > 0);
    this.rest = termsIn(cue.implies ? [...parts.denied.flat(), ...parts.rest] : parts.rest);
    const isBare = own.length + this.denied.length + this.rest.length === 0;
    this.subject = [
      ...own,
      ...runInHeading(line, inquiry.outline),
      ...without(headingsOver(line, isBare, inquiry.outline), HEADER_WORDS),
    ];
    this.terms = [...this.subject, ...this.denied.flat(), ...this.rest];
    this.topic = this.denied.length > 0 ? this.denied.flat() : this.terms;
    this.names = namesIn(tokens);
    this.form = formOf(tokens, cue, line);
    this.#marks = MARKS.namesIn(tokens);
    this.#tokens = tokens;
    this.#cue = cue;
    this.#statement = statement;
    this.#inquiry = inquiry;
  }

  /** Whether it is about the record that its place or its pronoun points to. */
  get leans(): boolean {
    const { subject, line } = this.#statement;
    return (
      this.form.isLabelled ||
      line.sentence.block.kind === "item" ||
      (this.says("thereIsNo") && this.rest.length === 0) ||
      (subject
        ? /^(?:it|this|that)$/.test(lowerAt(line.tokens, subject.from))
        : this.kind === "not" || this.form.negatesVerb)
    );
  }

  says(mark: Mark): boolean {
    return this.#marks.has(mark);
  }

  /** Whether it has just these words in quotation marks. */
  quotes(words: string): boolean {
    const quoted = this.#tokens.flatMap((token) => (token.quoted ? token.text : [])).join(" ");
    return !!quoted && plainWords(quoted) === plainWords(words);
  }

  get reach(): Reach {
    this.#reach ??= reachOf(this.#tokens, this.#cue);
    return this.#reach;
  }

  /** The length in days of the period that it speaks of. */
  get days(): number | undefined {
    return periodIn(this.#tokens);
  }

  /**
   * The times of day that it speaks of. If it gives none, they may be the sentence's ("nothing is on at 12, so you are
   * free") or the user's ("you are free at that time").
   */
  get times(): ClockTime[] {
    const asked = this.#inquiry.store.spoken.at(-1)?.facts?.flatMap((fact) => fact.figure ?? []) ?? [];
    const [own = [], all = [], wanted = []] = [this.#statement.figures, this.line.figures, asked].map((figures) =>
      figures.filter((figure) => figure.kind === "time"),
    );
    if (own.length > 0 || this.says("universal") || (this.kind === "none" && this.dates.length > 0)) return own;
    return all.length > 0 && this.#statement.links.includes("so") ? all.slice(-1) : wanted;
  }

  get dates(): CalendarDate[] {
    return this.#statement.figures.filter((figure) => figure.kind === "date");
  }

  get ids(): string[] {
    return this.#statement.figures.flatMap((figure) => (figure.kind === "identifier" ? figure.text : []));
  }

  /** The numbers that it gives. */
  get numbers(): number[] {
    return this.#statement.figures.flatMap((figure) => (figure.kind === "quantity" ? figure.value : []));
  }

  /** The stems of the label or the column's heading that it is the value of. */
  get label(): Set<string> | undefined {
    const { line, from } = this.#statement;
    const header = this.#inquiry.outline.header(line);
    const label = header ? whole(header) : labelBefore(line, { from: from + this.#cue.from });
    return label && this.#cue.to - this.#cue.from === 1 ? contentIn(label) : undefined;
  }

  get link(): Link {
    const { line, from } = this.#statement;
    const words = { line, from, to: from + this.#tokens.length };
    // What is denied names no record: neither "delivered" in "not delivered", nor the label of "Insurance: No".
    const label = this.form.isLabelled ? labelBefore(line, { from: from + this.#cue.from }) : undefined;
    const own = { ...words, from: label?.from ?? from + this.#cue.from };
    this.#link ??= this.#inquiry.link(own, words);
    return this.#link;
  }
}

/** The terms of a cell's row and column, or of the line that leads into a claim, if that is short or the claim is bare. */
function headingsOver(line: Line, isBare: boolean, outline: Outline): string[] {
  const { cell } = line.sentence.block;
  const parents = outline.parents(line);
  const above = cell
    ? [cell.header ? undefined : parents.at(-1), cell.column > 0 ? outline.header(line) : undefined]
    : [outline.leadIn(line)];
  return above.flatMap((each) =>
    each && (isBare || cell || each.tokens.length <= 4) ? termsIn(each.tokens.slice(0, MAX_HEADING)) : [],
  );
}

/** A paragraph may open with its heading, as in "**Maintenance.** Nothing is outstanding". */
function runInHeading(line: Line, outline: Outline): string[] {
  const [opening, other] = outline.earlier(line);
  const isMarked = opening && !other && opening.tokens.length < 4 && opening.sentence.end + 1 < line.sentence.start;
  return isMarked ? termsIn(opening.tokens) : [];
}
