import { isCapitalised, type Phrases, type Token, wordSet } from "@claimgate/text";
import {
  definePatterns,
  type Figure,
  isPlural,
  type Line,
  lowerAt,
  type Outline,
  preceding,
  type Quantity,
  range,
  SCALES,
  textOf,
  type UnitTable,
} from "@claimgate/text/internal";
import type { Store } from "../../evidence/store";
import type { Inquiry } from "../inquiry";
import type { Claim, Conversation } from "./claim";
import { isCount } from "./derive/factors";
import { asksForSum } from "./derive/signs";
import { equationFor } from "./equation";
import { LineCues } from "./line-cues";
import { Slots } from "./slots";

/** The figures of a text that state something, as against those that only look like figures. */
export function figureClaimsIn(inquiry: Inquiry, notFigures: Phrases, conversation: Conversation | undefined): Claim[] {
  const { outline, store } = inquiry;
  const claims: Claim[] = [];
  const numbered = new Set<string>();
  const cues = new LineCues(conversation?.cues);
  for (const line of outline.lines) {
    if (line.figures.length === 0) continue;
    const excused = excusedTokens(line, notFigures);
    for (const [position, found] of line.figures.entries()) {
      if (excused.has(found.from) || isTerm(found) || isNumbering(found, line, numbered)) continue;
      if (found.kind === "quantity" && (isFigureOfSpeech(found, line, outline) || isTopOfScale(found, line, position)))
        continue;
      const earlier = preceding(line.figures, position, 6);
      const slots = new Slots(line, position, inquiry, cues);
      claims.push({
        figure: withImpliedUnit(
          asAmount(found, slots, store),
          outline.header(line),
          earlier,
          store.reader.notation.units,
        ),
        slots,
        index: claims.length,
        equation: undefined,
        isOperand: false,
        isHeld: false,
        isWritten: false,
        fact: undefined,
        derivation: undefined,
        doubt: undefined,
        objection: undefined,
      });
    }
  }
  for (const claim of claims) {
    claim.equation = equationFor(claims, claim.index) as Claim["equation"];
    const isRatio = claim.equation?.some((term) => term === "÷" || term === "−");
    for (const term of isRatio ? (claim.equation ?? []) : []) if (typeof term === "object") term.isOperand = true;
  }
  return claims;
}

/** Numbers that measure nothing in the world. */
const SET_PHRASES = definePatterns({
  phrase: [
    "scale of/from #/one/zero to/- #/five/ten",
    "rate/rating ... from # to #",
    "summary/~summarize/~summarise ... in/within/of *? # words",
    "# - word summary",
    "word count : #",
    "step/part/question # of #",
    "am/not/be # % sure/certain/confident",
    "100 % sure/certain/confident",
    "reply/respond/answer/type/enter/press with? \"/' # \"/'",
    "^ ( # words ) <end>",
  ],
});

/** The 5 of a rating such as "4.6 out of 5", which evidence seldom states. */
function isTopOfScale(figure: Quantity, line: Line, position: number): boolean {
  const rating = line.figures[position - 1];
  if (rating?.kind !== "quantity" || figure.unit || figure.from > rating.to + 3) return false;
  const isMark = rating.step < 1 || figure.from === rating.to + 1;
  const isScale = isMark && rating.value <= figure.value && [5, 10, 100].includes(figure.value);
  return (
    (isScale || (figure.value === 5 && figure.nouns[0] === "stars")) &&
    figure.nouns.every((noun) => noun === "stars" || !isPlural(noun)) &&
    /(?:\/|out of)$/.test(textOf(line.tokens, rating.to, figure.from))
  );
}

/** Ordinary vocabulary that happens to hold a digit. */
const TERMS = wordSet(`co2 h2o o2 no2 pm2.5 mp3 mp4 b2b b2c p2p 2fa 3d 5g ipv4 ipv6 utf-8 utf8 sha-256 sha256 md5
  base64 oauth2 i18n k8s covid-19 m2 m3 ft2 ft3 km2 cm2 cm3 p50 p90 p95 p99 ww1 ww2 sars-cov-2 address1 address2 line1 line2`);

function isTerm(figure: Figure): boolean {
  const code = figure.kind === "identifier" ? figure : figure.alt;
  return code?.kind === "identifier" && TERMS.has(code.text.toLowerCase());
}

/** "Flight 1:" and then "Flight 2:" number the text's own lines. `numbered` collects those seen so far. */
function isNumbering(figure: Figure, { tokens }: Line, numbered: Set<string>): boolean {
  if (figure.kind !== "quantity" || figure.unit || figure.spelt || figure.from < 1 || figure.from > 3) return false;
  if (
    !/^[:)—–-]?$/.test(lowerAt(tokens, figure.to)) ||
    tokens[figure.from - 1]?.kind !== "word" ||
    !isCapitalised(tokens[figure.from - 1] as Token)
  )
    return false;
  const name = lowerAt(tokens, figure.from - 1);
  if (figure.value !== 1 && !numbered.has(`${name} ${figure.value - 1}`)) return false;
  numbered.add(`${name} ${figure.value}`);
  return true;
}

function excusedTokens({ tokens }: Line, notFigures: Phrases): Set<number> {
  const matches: { from: number; to: number }[] = SET_PHRASES.matchAll(tokens);
  for (let match = notFigures.find(tokens); match; match = notFigures.find(tokens, match.to)) matches.push(match);
  return new Set(matches.flatMap(({ from, to }) => range(from, to - from)));
}

const FIRST_LIKELY_YEAR = 1900;

/** A bare 1950 reads as a year, unless it is called a total or what was paid. In a conversation, 1050 is seldom one. */
function asAmount(figure: Figure, slots: Slots, store: Store): Figure {
  if (figure.kind !== "quantity" || figure.form !== "year" || figure.nouns.length > 0 || slots.follows("dating"))
    return figure;
  const isAmount =
    (figure.value < FIRST_LIKELY_YEAR && store.spoken.length > 0) ||
    slots.announces("total") ||
    slots.announces("outlay") ||
    slots.qualifiers.some(isCount) ||
    (!slots.follows("labels") && asksForSum(store));
  return isAmount ? { ...figure, form: "digits", hedge: figure.hedge ?? "exactly", alt: figure } : figure;
}

/** A bare number takes the unit of a heading such as "Weight (kg)", and may share that of a figure before it. */
function withImpliedUnit(figure: Figure, header: Line | undefined, earlier: Figure[], units: UnitTable): Figure {
  if (figure.kind !== "quantity" || figure.unit || figure.nouns.length > 0 || figure.form !== "digits") return figure;
  const heading = header ? textOf(header.tokens, 0, 12).toLowerCase() : "";
  const [unit, other] = units.get(/\((?:in )?([^()]{1,12})\)$/.exec(heading)?.[1] ?? "") ?? [];
  // "(min)" may head the least of each row.
  if (unit && !other && !heading.endsWith("(min)")) return { ...figure, unit };
  const last = earlier.findLast((one): one is Quantity => one.kind === "quantity" && one.unit !== undefined);
  const likely =
    unit ??
    heading
      .split(" ")
      .map((word) => (word.length > 2 || word === "%" ? units.get(word)?.[0] : undefined))
      .find(Boolean) ??
    last?.unit;
  return likely && !figure.alt ? { ...figure, alt: { ...figure, unit: likely } } : figure;
}

const SINGLES_OUT = wordSet("only just exactly have has had is was found");
const RANKS = wordSet("am are came currently finished finishing is now placed ranked ranks sits stands was were");
const NUMBERS_ITS_PARTS = wordSet("step option part tip point phase passage article summary source task");

function isFigureOfSpeech(figure: Quantity, line: Line, outline: Outline): boolean {
  const { from, to, value, form, spelt, unit, nouns } = figure;
  const { tokens } = line;
  const before = lowerAt(tokens, from - 1);
  const after = lowerAt(tokens, to);
  // "A day" is mostly a rate or a manner of speaking.
  if (/^an?$/.test(lowerAt(tokens, from)) && value === 1) return !figure.hedge || (unit?.factor ?? 0) > 3600;
  if (spelt && form === "words" && value === 1) {
    const isIdiom = from < 3 && /^(?:just |give me )?one (?:second|sec|day|minute)$/i.test(textOf(tokens, 0, to));
    return unit ? isIdiom : nouns.length === 0 || !SINGLES_OUT.has(before);
  }
  if (spelt && form === "ordinal") {
    if (value === 1) return !(RANKS.has(before) || nouns[0] === "place");
    return (
      value <= 10 &&
      (after === "," || after === ":" || before === "per" || (before === "a" && value === 2 && nouns.length === 0))
    );
  }
  if (spelt && to === from + 1 && SCALES.has(lowerAt(tokens, from))) return nouns.length === 0 || before === "per";
  if (spelt && value === 0) return !unit && !isPlural(nouns[0] ?? "");
  if (unit || form === "year") return false;
  // An index or a citation.
  if (before === "[" && after === "]") return true;
  if (/^24\/7/.test(textOf(tokens, value === 7 ? from - 2 : from, to + 2))) return true;
  if (from === 1 && NUMBERS_ITS_PARTS.has(before) && value <= 20 && !spelt) return /^[:.)—–-]?$/.test(after);
  const { cell } = line.sentence.block;
  const heading = cell?.column === 0 ? lowerAt(outline.header(line)?.tokens ?? [], 0) : undefined;
  return heading !== undefined && /^(?:|#|no|rank|step|option)$/.test(heading) && value === cell?.row;
}
