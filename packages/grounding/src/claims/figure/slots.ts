import { isCapitalised, type Located, spanOf } from "@claimgate/text";
import {
  around,
  contentIn,
  endsInColon,
  type Figure,
  FUNCTION_WORDS,
  LABELS,
  type Line,
  labelBefore,
  lowerAt,
  namingStretches,
  nearby,
  type Scope,
  type Stance,
  type Statement,
  type Stretch,
  segmentsOf,
  stemsIn,
  textIn,
  textOf,
  tokensOf,
  whole,
} from "@claimgate/text/internal";
import type { Link } from "../../link/link";
import type { Mention } from "../../link/mentions";
import type { Wording } from "../../link/prose";
import type { Inquiry } from "../inquiry";
import type { Cue } from "./cues";
import type { LineCues } from "./line-cues";

/** What the words around one figure say of it. Verifiers read these, and never the tokens. Each is found when asked for. */
export class Slots {
  readonly line: Line;
  /** The figure's index among those of its line. */
  readonly position: number;
  readonly own: Stretch;
  readonly #inquiry: Inquiry;
  readonly #cues: LineCues;
  #scope: Scope | undefined;
  #link: Link | undefined;
  #frame: string | undefined;
  #announced: Set<Cue> | undefined;
  #stems: Set<string> | undefined;
  #naming: Set<string> | undefined;

  constructor(line: Line, position: number, inquiry: Inquiry, cues: LineCues) {
    const { from, to } = line.figures[position] as Figure;
    this.line = line;
    this.position = position;
    this.own = { line, from, to };
    this.#inquiry = inquiry;
    this.#cues = cues;
  }

  get span(): Located {
    return spanOf(tokensOf(this.own));
  }

  get text(): string {
    return textIn(this.own);
  }

  /** The word that a label numbers, such as the "option" of "option 2". */
  get numbered(): string {
    return lowerAt(this.line.tokens, this.own.from - 1);
  }

  /** Whether it is part of a proper name, as in "Python 3.9", and does not label a room or an order. */
  get isInName(): boolean {
    const before = this.line.tokens[this.own.from - 1];
    return (
      before?.kind === "word" &&
      before.text !== before.lower &&
      !LABELS.has(before.lower) &&
      !FUNCTION_WORDS.has(before.lower)
    );
  }

  /** Whether it is what a mask leaves of a longer number, as in "****4242". */
  get isMasked(): boolean {
    return /[*•x]{3}-?$/i.test(textOf(this.line.tokens, Math.max(0, this.own.from - 4), this.own.from));
  }

  /** Whether it numbers a title, as in "Activity 5: Escape Room". */
  get opensTitle(): boolean {
    const { tokens } = this.line;
    if (this.own.from !== 1 || lowerAt(tokens, 2) !== ":") return false;
    const title = tokens.slice(3).filter((token) => token.kind !== "punct" && !FUNCTION_WORDS.has(token.lower));
    return title.length > 1 && title.every(isCapitalised);
  }

  /** The last word of the figure, which tells nights from days. */
  get unitWord(): string {
    return lowerAt(this.line.tokens, this.own.to - 1);
  }

  get statement(): Statement | undefined {
    return this.#inquiry.outline.statementAt(this.line, this.own.from);
  }

  get stance(): Stance {
    return this.statement?.stanceAt(this.own.from) ?? "asserted";
  }

  get scope(): Scope {
    this.#scope ??= segmentsOf(this.line, this.position);
    return this.#scope;
  }

  get link(): Link {
    this.#link ??= this.#inquiry.link(this.own, this.scope.tight, this.scope.wide);
    return this.#link;
  }

  get #titles(): Stretch[] {
    return this.#inquiry.outline.titles(this.line).map(whole);
  }

  get #header(): Stretch[] {
    return [this.#inquiry.outline.header(this.line) ?? []].flat().map(whole);
  }

  /** The names in its sentence. */
  get named(): Mention[] {
    return this.#inquiry.mentions.in(around(this.line, this.own));
  }

  /** The capitalised words of its own part of the sentence, after the first. */
  get properNames(): string[] {
    const { from, to } = this.scope.wide;
    return this.line.tokens
      .slice(Math.max(1, from), to)
      .flatMap((token) => (/^[A-Z][a-z]{2}/.test(token.text) ? token.lower : []));
  }

  /** The name that the figure itself is. */
  get selfNamed(): Mention[] {
    return this.#inquiry.mentions.in(this.own);
  }

  /** The names in its sentence and in what titles it. */
  get namedOrTitled(): Mention[] {
    return [...this.named, ...this.#titles.flatMap((title) => this.#inquiry.mentions.in(title))];
  }

  /** The names in its own part of the sentence, before it. */
  get namedBefore(): Mention[] {
    return this.#inquiry.mentions.in({ ...this.scope.wide, to: this.own.from });
  }

  /** The stems of its sentence, less its own. */
  get stems(): ReadonlySet<string> {
    const { line, from, to } = around(this.line, this.own);
    this.#stems ??= contentIn({ line, from, to: this.own.from }, { line, from: this.own.to, to });
    return this.#stems;
  }

  /** The stems of its own part of the sentence, and of its column's heading. */
  get said(): Set<string> {
    return stemsIn(this.scope.wide, ...this.#header);
  }

  /** The stems that can say which field it is. The "first" of "in the first period" is among them as 1. */
  get naming(): ReadonlySet<string> {
    if (this.#naming) return this.#naming;
    const { line, position, scope } = this;
    this.#naming = stemsIn(...namingStretches(line, position, scope.tight), ...this.#header);
    const next = line.figures[position + 1];
    if (next?.kind === "quantity" && next.form === "ordinal" && next.from < scope.tight.to)
      for (const stem of [`${next.value}`, ...stemsIn({ line, from: next.to, to: next.to + 1 })])
        this.#naming.add(stem);
    return this.#naming;
  }

  /** The stems of its label, if it has one. */
  get label(): Set<string> | undefined {
    const label = labelBefore(this.line, this.own);
    return label && contentIn(label);
  }

  /** The words on either side of it, which the same field has in each item of a list. A number there is any number. */
  get frame(): string {
    const { line, from, to } = this.own;
    const before = () => textOf(line.tokens, labelBefore(line, this.own)?.from ?? Math.max(0, from - 2), from);
    this.#frame ??= `${before()}|${lowerAt(line.tokens, to)}`.toLowerCase().replace(/\d[\d.,]*/g, "#");
    return this.#frame;
  }

  /** The stems of what its statement is about: the subject, or else the label or the column's heading. */
  get topic(): Set<string> {
    const subject = this.statement?.subject;
    const isOwn = subject && subject.from <= this.own.from && this.own.from < subject.to;
    if (subject && !isOwn) return contentIn({ line: this.line, ...subject });
    return this.label ?? contentIn(...this.#header);
  }

  get wording(): Wording {
    const { line, own, scope } = this;
    const { kind } = line.figures[this.position] as Figure;
    const hasFellow = this.fellows.some((other) => other.kind === kind);
    return { own, titles: this.#titles, hasFellow, ...scope };
  }

  /** The other figures in its own part of the sentence. */
  get fellows(): Figure[] {
    const { line, position, scope } = this;
    const near = nearby(line.figures, position, 10);
    return near.filter(
      (other) => other !== line.figures[position] && other.from >= scope.wide.from && other.to <= scope.wide.to,
    );
  }

  /** The figures that may say how many it is for: its fellows, one in a bracket after it, and those of its column's heading. */
  get qualifiers(): Figure[] {
    const { line, position, own } = this;
    const bracketed = lowerAt(line.tokens, own.to) === "(" ? line.figures.slice(position + 1, position + 2) : [];
    return [...this.fellows, ...bracketed, ...this.#header.flatMap((header) => header.line.figures.slice(0, 2))];
  }

  /** Whether it goes on from an order: a later clause of one, or an item under one. */
  get isUnderOrder(): boolean {
    const { outline } = this.#inquiry;
    const [parent] = this.line.sentence.block.kind === "item" ? outline.parents(this.line) : [];
    const leads = [outline.statements(this.line)[0], parent && outline.statements(parent).at(-1)];
    return leads.some((lead) => lead?.stance === "ordered");
  }

  /** The number of list items or table rows that follow its line. */
  get itemsAfter(): number {
    return this.#inquiry.outline.itemsAfter(this.line, this.own.to);
  }

  /** Whether a cue introduces the figure or closely follows it, or heads its column or its list. */
  announces(cue: Cue): boolean {
    this.#announced ??= this.#announcements();
    return this.#announced.has(cue);
  }

  #announcements(): Set<Cue> {
    const { line, own } = this;
    const before = this.#cues.in({ ...around(line, own), to: own.to });
    const after = this.#cues.in({ line, from: own.to, to: own.to + 6 });
    const start = before.findLast((match) => match.name === "contrast")?.to ?? 0;
    const end = after.find((match) => match.name === "joins")?.from ?? line.tokens.length;
    // A title with an amount of its own is speaking of that amount.
    const titles = this.#titles.filter((title) => title.line.figures.every((figure) => figure.kind !== "quantity"));
    const cues = [...before, ...after].filter((match) => match.from >= start && match.from < end);
    return new Set([...cues, ...titles.flatMap((title) => this.#cues.in(title))].map((match) => match.name));
  }

  /** Whether a cue ends just before the figure, or with fewer than `reach` tokens between. */
  follows(cue: Cue, reach = 1): boolean {
    const { line, from } = this.own;
    return this.#cues
      .in({ line, from: from - reach - 4, to: from })
      .some((match) => match.name === cue && match.to > from - reach);
  }

  /** Whether it is what the text denies, as in "is not over 4", "$120, not $90" or "✗ 5 seats". */
  get isDenied(): boolean {
    const isCrossed = this.follows("crossed", 3) || this.precedes("crossed", 2);
    return isCrossed || this.follows("negative", Math.min(6, this.own.from - this.scope.tight.from));
  }

  /** Whether it bounds a gap in a diary, and not one of its events. */
  get isOfFreeTime(): boolean {
    return this.inStatement("freeTime") || this.inLeadIns("freeTime");
  }

  /** Whether a cue starts among the `reach` tokens after the figure. */
  precedes(cue: Cue, reach = 1): boolean {
    const { line, to } = this.own;
    return this.#cues.has(cue, { line, from: to, to: to + reach });
  }

  inSentence(cue: Cue): boolean {
    return this.#cues.has(cue, around(this.line, this.own));
  }

  /** Whether the text has opened with a cue, as "I have saved the report" opens a summary of that report. */
  isAfter(cue: Cue): boolean {
    return this.#inquiry.outline.lines.slice(0, 3).some((line) => this.#cues.has(cue, whole(line)));
  }

  inStatement(cue: Cue): boolean {
    const { from, to } = this.statement ?? this.own;
    return this.#cues.has(cue, { line: this.line, from, to });
  }

  subjectOpensWith(cue: Cue): boolean {
    const { from = -1 } = this.statement?.subject ?? {};
    return this.#cues.has(cue, { line: this.line, from, to: from + 1 });
  }

  /** Whether the sentence that opens its list has a cue, however many titles stand between. */
  inLeadIns(cue: Cue): boolean {
    const opener = this.#inquiry.outline.opener(this.line);
    return !!opener && endsInColon(opener.tokens) && this.#cues.has(cue, whole(opener));
  }

  inTitles(cue: Cue): boolean {
    const titles = [...this.#titles, ...this.#inquiry.outline.parents(this.line).slice(0, 3).map(whole)];
    return titles.some((title) => this.#cues.has(cue, title));
  }
}
