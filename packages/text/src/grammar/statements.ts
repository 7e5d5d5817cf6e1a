import { DETERMINERS, PRONOUNS } from "../en/closed-classes";
import type { Figure, Line } from "../figures/figure";
import { type Located, spanOf, type Token } from "../reading";
import { isCapitalised } from "../sentences";
import { countWhile, lowerAt, textOf } from "../tokens";
import { type Group, groupsOf } from "./grouping";
import { type Negation, negationAt } from "./negation";
import type { Phrase, Verb } from "./predicate";
import { type Shift, type Stance, stancesOf } from "./stance";

/** One thing that a sentence says. Its range, phrases and shifts index the tokens of its line. */
export class Statement implements Phrase {
  readonly line: Line;
  readonly from: number;
  readonly to: number;
  /** The conjunctions that open it. */
  readonly links: readonly string[];
  readonly subject: Phrase | undefined;
  /** The subject that it leaves out and shares with an earlier statement: "it rents vans, but has no cars". */
  sharedSubject: Phrase | undefined = undefined;
  readonly verb: Verb | undefined;
  readonly object: Phrase | undefined;
  readonly stance: Stance;
  readonly shifts: readonly Shift[];

  constructor(line: Line, group: Group, stance: Stance, shifts: readonly Shift[]) {
    this.line = line;
    this.from = group.from;
    this.to = group.to;
    this.links = group.links;
    this.subject = group.predicate?.subject;
    this.verb = group.predicate?.verb;
    this.object = group.predicate?.object;
    this.stance = stance;
    this.shifts = shifts;
  }

  get tokens(): Token[] {
    return this.line.tokens.slice(this.from, this.to);
  }

  get span(): Located {
    return spanOf(this.tokens);
  }

  get figures(): Figure[] {
    return this.line.figures.filter((figure) => figure.to > this.from && figure.from < this.to);
  }

  /** Its first negation, whose range indexes `tokens`. */
  get negation(): Negation | undefined {
    const { tokens } = this;
    for (let index = 0; index < tokens.length; index++) {
      const negation = negationAt(tokens, index);
      if (negation) return negation;
    }
    return undefined;
  }

  /** The stance at one token of the line. An example is one wherever it stands, and a question or code overrules the rest. */
  stanceAt(index: number): Stance {
    const shifts = this.shifts.filter(({ from, to }) => from <= index && index < to);
    if (shifts.some(({ stance }) => stance === "example")) return "example";
    if (this.stance === "asked" || this.stance === "proposed" || this.stance === "example") return this.stance;
    return shifts[0]?.stance ?? this.stance;
  }
}

/** Divides a sentence into statements. `inherited` is the stance of all that stands where it does, such as in new code. */
export function statementsOf(line: Line, inherited?: Stance): Statement[] {
  const groups = groupsOf(line.tokens);
  const statements = stancesOf(line.tokens, groups, line.sentence.question).map(({ stance, shifts }, index) => {
    const group = groups[index] as Group;
    // In a list of conditions, a remark in brackets says whether one is met.
    const isRemark = inherited === "supposed" && group.pause === "(";
    return new Statement(line, group, (!isRemark && inherited) || stance, shifts);
  });
  let subject: Phrase | undefined;
  for (const statement of statements) {
    const isJoined = /^(?:and|but|with|having)$/.test(statement.links[0] ?? lowerAt(line.tokens, statement.from));
    if (isJoined && (statement.verb?.at ?? statement.from) <= statement.from + 2 && !statement.subject)
      statement.sharedSubject = subject;
    subject = statement.subject ?? statement.sharedSubject;
  }
  return statements;
}

/** The statement that holds a token, or else the nearest one before it. */
export function statementAt(statements: readonly Statement[], index: number): Statement | undefined {
  return statements[Math.max(0, countWhile(statements, ({ from }) => from <= index) - 1)];
}

/** How a subject refers, unless it points back as "it" and "the fee" do: "a troy ounce", "Mount Everest" or "banks". */
export function subjectKindOf({ subject, line }: Statement): "indefinite" | "name" | "bare" | undefined {
  const words = subject ? line.tokens.slice(subject.from, subject.to) : [];
  const first = lowerAt(words, 0);
  if (words[0]?.kind !== "word" || PRONOUNS.has(first)) return undefined;
  if (/^an?$/.test(first)) return "indefinite";
  if (words.slice(1).some((word) => word.kind === "word" && isCapitalised(word))) return "name";
  return DETERMINERS.has(first) ? undefined : "bare";
}

const KIND = /^(?:(?:an?|any|most) [a-z]+|[a-z]+s(?! is)) (that|is|are)\b/i;

/** Whether a statement gives a rule for a whole kind: "orders are shipped daily", "an order that has shipped is final". */
export function isOfKind({ subject, verb, line, from }: Statement): boolean {
  const [, next] = KIND.exec(textOf(line.tokens, from, from + 3)) ?? [];
  return subject?.from === from && (next === "that" || (next !== undefined && verb?.passive === true));
}
