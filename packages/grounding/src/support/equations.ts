import { type Quantity, signed } from "../figures/figure";
import { lowerAt } from "../figures/tokens";
import { inWindow } from "./amounts";
import { type Claim, type Inquiry, isSupported } from "./claim";

const OPERATORS = new Map(
  Object.entries({
    "+": "+",
    plus: "+",
    "-": "−",
    "–": "−",
    minus: "−",
    "×": "×",
    x: "×",
    "*": "×",
    times: "×",
    "/": "÷",
    "÷": "÷",
  }),
);
/** Factors that anyone may use: percentages, and the lengths of periods. */
const CONSTANTS = new Set([2, 7, 12, 24, 52, 60, 100, 365, 1000, 1024]);
const MAX_TOKENS = 80;

type Term = string | Claim<Quantity>;

export interface Equation {
  text: string;
  operands: Claim<Quantity>[];
  /** Those operands that need no evidence. */
  constants: Claim<Quantity>[];
  /** Undefined when the operands' units or percentages leave room for doubt. */
  holds: boolean | undefined;
}

/** The sum that a text writes out before "= figure", if it does. */
export function equationFor(claim: Claim<Quantity>, inquiry: Inquiry): Equation | undefined {
  const { claims } = inquiry;
  const { line, figure } = claim;
  const sign = lowerAt(line.tokens, figure.from - 1);
  if ((sign !== "=" && sign !== "≈") || OPERATORS.has(lowerAt(line.tokens, figure.to))) return undefined;
  inquiry.budget -= 100;
  const terms: Term[] = [];
  let previous = claim.index - 1;
  for (let at = figure.from - 2; at >= 0 && at > figure.from - MAX_TOKENS; at--) {
    const operand = claims[previous];
    const word = lowerAt(line.tokens, at);
    if (operand?.line === line && at < operand.figure.to) {
      if (operand.figure.kind === "quantity") {
        if (typeof terms[0] === "object") break;
        if (operand.figure.form === "multiple") terms.unshift("×");
        terms.unshift(operand as Claim<Quantity>);
      }
      at = operand.figure.from;
      previous--;
    } else if (/^[=:,;]$/.test(word)) break;
    else if (word === "(" && terms[0] === ")") terms.shift();
    else if (word === "(" || word === ")") terms.unshift(word);
    else if (OPERATORS.has(word) && (typeof terms[0] === "object" || terms[0] === "("))
      terms.unshift(OPERATORS.get(word) as string);
  }
  const operands = terms.filter((term) => typeof term === "object");
  const value = operands.length > 1 ? evaluate(terms) : Number.NaN;
  if (Number.isNaN(value)) return undefined;

  const isFactor = (operand: Term) =>
    [-1, 1].some((side) => /^[×÷]$/.test(String(terms[terms.indexOf(operand) + side])));
  const constants = operands.filter(
    (operand) =>
      !isSupported(operand) && !operand.figure.unit && isFactor(operand) && CONSTANTS.has(operand.figure.value),
  );
  const units = new Set(
    [claim, ...operands].flatMap(({ figure: { unit } }) => (unit ? `${unit.dimension} ${unit.factor}` : [])),
  );
  const fits = [1, ...(units.has("percent 1") ? [100, 0.01] : [])].some((scale) =>
    inWindow(figure, Math.abs(value * scale)),
  );
  const dimensions = new Set([...units].map((unit) => unit.split(" ")[0]));
  const converts =
    dimensions.size < units.size ||
    [claim, ...operands].some((term) => term.figure.unit?.per) ||
    (figure.unit && !operands.some((term) => term.figure.unit?.dimension === figure.unit?.dimension));
  const inDoubt = converts || (units.has("percent 1") && terms.includes("+"));
  const text = terms.map((term) => (typeof term === "string" ? term : signed(term.figure))).join(" ");
  return { text, operands, constants, holds: fits || (inDoubt ? undefined : false) };
}

/** The value of a well-formed expression, or NaN. Brackets nest no deeper than `MAX_TOKENS`. */
function evaluate(terms: readonly Term[]): number {
  const unopened = terms.filter((term) => term === "(").length - terms.filter((term) => term === ")").length;
  let at = unopened > 0 && terms[0] === "(" ? 1 : 0;
  const factor = (): number => {
    const term = terms[at++];
    if (typeof term === "object") return signed(term.figure);
    const inner = term === "(" ? sum() : Number.NaN;
    return terms[at++] === ")" ? inner : Number.NaN;
  };
  const product = () => {
    let value = factor();
    while (terms[at] === "×" || terms[at] === "÷") value = terms[at++] === "×" ? value * factor() : value / factor();
    return value;
  };
  const sum = () => {
    let value = product();
    while (terms[at] === "+" || terms[at] === "−") value = terms[at++] === "+" ? value + product() : value - product();
    return value;
  };
  const value = sum();
  return at === terms.length ? value : Number.NaN;
}
