import { type Figure, type Line, lowerAt, type Quantity, signed } from "@claimgate/text/internal";

const OPERATORS = new Map(
  Object.entries({
    "+": "+",
    plus: "+",
    "-": "−",
    "–": "−",
    "−": "−",
    minus: "−",
    "×": "×",
    x: "×",
    "*": "×",
    times: "×",
    "/": "÷",
    "÷": "÷",
  }),
);
const MAX_TOKENS = 80;

/** Operands, and the operators and brackets between them. */
export type Equation<Operand> = (string | Operand)[];

interface Written {
  figure: Figure;
  slots: { line: Line };
}

/** The sum that a text writes out for the figure `claims[index]`: before its "=", or in brackets after it. */
export function equationFor<Operand extends Written>(
  claims: readonly Operand[],
  index: number,
): Equation<Operand> | undefined {
  const { figure, slots } = claims[index] as Operand;
  const { tokens } = slots.line;
  const sign = lowerAt(tokens, figure.from - 1);
  if (figure.kind !== "quantity" || OPERATORS.has(lowerAt(tokens, figure.to))) return undefined;
  if (sign === "=" || sign === "≈") return termsBefore(figure.from - 1, claims, index - 1, slots.line);
  if (lowerAt(tokens, figure.to) !== "(") return undefined;
  const close = tokens.slice(figure.to, figure.to + MAX_TOKENS).findIndex((token) => token.text === ")") + figure.to;
  let last = index;
  while (claims[last + 1]?.slots.line === slots.line && (claims[last + 1] as Operand).figure.from < close) last++;
  const terms =
    close > figure.to && last > index + 1 ? termsBefore(close, claims, last, slots.line, figure.to) : undefined;
  // A dash or a slash between bracketed figures is as often a range or a rating.
  const isSum =
    terms?.filter((term) => typeof term === "object").length === last - index &&
    tokens[figure.to + 1]?.text !== "(" &&
    terms.some((term) => term === "+" || term === "×");
  return isSum ? terms : undefined;
}

/** Reads an expression backwards from token `end`. `last` is the index of the last claim before that. */
function termsBefore<Operand extends Written>(
  end: number,
  claims: readonly Operand[],
  last: number,
  line: Line,
  limit = end - MAX_TOKENS,
): Equation<Operand> | undefined {
  const terms: Equation<Operand> = [];
  let previous = last;
  for (let at = end - 1; at >= 0 && at > limit; at--) {
    const operand = claims[previous];
    const word = lowerAt(line.tokens, at).replace("[", "(").replace("]", ")");
    if (operand?.slots.line === line && at < operand.figure.to) {
      if (operand.figure.kind === "quantity") {
        if (operand.figure.form === "multiple") terms.unshift("×");
        if (typeof terms[0] === "object") break;
        terms.unshift(operand);
      }
      at = operand.figure.from;
      previous--;
    } else if (/^[=:,;]$/.test(word)) break;
    else if (word === "(" && terms[0] === ")") terms.shift();
    else if (word === "(" || word === ")") terms.unshift(word);
    else if (OPERATORS.has(word) && (typeof terms[0] === "object" || terms[0] === "("))
      terms.unshift(OPERATORS.get(word) as string);
  }
  // The whole sum may stand in brackets: "(110 + 90 = 200)".
  if (terms[0] === "(" && terms.filter((term) => term === "(" || term === ")").length % 2 === 1) terms.shift();
  // Results are compared without their sign.
  if (terms[0] === "−" && terms[1] === "(") terms.shift();
  return terms.filter((term) => typeof term === "object").length > 1 ? terms : undefined;
}

/**
 * The value of a well-formed expression, or NaN. Brackets nest no deeper than `MAX_TOKENS`. An operand that `isRate` is
 * in hundredths, and is a share of the amount that it is added to or taken from: "80 − 15%" is 68.
 */
export function evaluate<Operand extends { figure: Quantity }>(
  terms: Equation<Operand>,
  isRate: (term: Equation<Operand>[number] | undefined) => boolean,
): number {
  let at = 0;
  const factor = (): number => {
    const term = terms[at++];
    if (typeof term === "object") return signed(term.figure) / (isRate(term) ? 100 : 1);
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
    while (terms[at] === "+" || terms[at] === "−") {
      const from = at++;
      const term = terms[from] === "+" ? product() : -product();
      // The rates of "(1 + 8% + 5%)" are added to a factor, and not to an amount.
      value += at === from + 2 && isRate(terms[from + 1]) && value > 2 ? value * term : term;
    }
    return value;
  };
  const value = sum();
  return at === terms.length ? value : Number.NaN;
}
