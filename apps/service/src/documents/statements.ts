import type { Database } from "../db/database";
import { isPrerequisite, LIST_MARKER, type Passage, stepFreePassages } from "./passages";
import { type Hit, keyOf } from "./revisions";
import { isIn, stemsOf, type Word } from "./words";

/** A paragraph, a list item or a table's row, as it is quoted. */
export interface Quote {
  passage: Passage;
  text: string;
}

interface Statement extends Quote {
  sentence: string;
  /** The sentence before, where this one opens with a pronoun. */
  antecedent: string;
}

const MAX_QUOTES = 5;
const FIGURE = /(?<![\w-])(?<!filter )\d/i;
const USED = /^(?:what|which) (?:\w+ of )?\w+ (?:do we|is|are) used?\b/;
const ASKS_FOR_MEANING =
  /^what (?:(?:is|are) (?!the |our )(?:an? )?[a-z]+(?: [a-z]+)?(?<!ed)|does [a-z ]+ (?:mean|stand for))$/;
const NEVER = /(?!)/;
const SIDED = /^(high|low|max|min|upper|target|set ?point)/;
/** What is given of any document that is cited. */
const OF_A_DOCUMENT = /^(authori|approv|own|sign|rev|version|current|latest|effective|date|title)/;
const NUMBER = "\\d+|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve";

/** What a sentence must hold to answer a question of each form. Sharing its words is not enough. */
const FORMS: [asks: RegExp, holds: (asked: RegExpExecArray) => RegExp][] = [
  [
    /\bhow (?:often|frequently)\b|^when\b/,
    () => /\b(every|once|twice|daily|weekly|monthly|annually|yearly|due|when(ever)?|after)\b/i,
  ],
  [/\bhow long\b/, () => /\b(second|minute|hour|day|week|month|year)s?\b/i],
  [
    /\bhow many (?:(?!are|do|is)(\w+) ){0,6}?(\w+s)\b/,
    ([, kind, noun]) =>
      new RegExp(`(?<![\\w-])(${NUMBER})( \\w+){0,3} ${noun}\\b${kind ? `|${noun} \\w+-\\d+ and` : ""}`, "i"),
  ],
  [/\bhow (?:big|large|much|high|low|deep|fast)\b|\blimits?\b/, () => FIGURE],
  [
    /^what (?:is|are) (?:the|our) (?!(?:tag|sensor|instrument|unit|meaning|definition)).*\b(?:flow|dose|level|pressure|temperature|rate|speed|capacity|size|volume|time|limits?|max\w*|min\w*|range|turbidity|ph)\b(?! (?:meter|sensor|tag|measured|analyser|probe))/,
    () => FIGURE,
  ],
  // A document cannot say which pump is on duty, or how the plant is doing.
  [/^which (?:\w+ )?(?:pump|filter)s?\b/, () => /\d/],
  [
    /^(?:is|are) (?!there)|^how (?:is|are)\b(?!.*ed\b(?! water))|^what is (?:coming|going)\b|\b(?:doing|gets)\b/,
    () => NEVER,
  ],
  [/^how much\b.*\b(?:have we|we have|left|there)\b/, () => NEVER],
  // The index drops these words, and the question turns on them.
  [/\b(?:no|procedures|sops)\b|\b(?:comes|happens) (?:after|before|if|when)\b|^where\b.*\bgo\b/, () => NEVER],
  [
    /\bwho\b(?! (?:authori|approv|own|sign))/,
    () => /\b(supervisor|manager|technician|operator|scientist|engineer|person|staff)s?\b/i,
  ],
  [/\bcomes? from\b/, () => /\b(from|source)\b/i],
  [USED, () => /\b(doses?|uses?|used)\b/i],
  [/\bwhy\b/, () => /\b(because|so that|in order to|caused by|makes|removes?|lifts|compares)\b/i],
  [/\bwhere\b(?!.*\bcomes? from\b)/, () => /\b(at|in|on|ahead of|before|after|between|to|leaving) (the|each)\b/i],
];

const sentences = new Intl.Segmenter("en", { granularity: "sentence" });

/** Each row is given with its column names, unless it is only a name and a value. */
function statementsIn(passage: Passage): Statement[] {
  let columns: string[] | undefined;
  return passage.text.split("\n").flatMap((line): Statement[] => {
    const cells = line.split(" | ");
    if (cells.length > 1) {
      const header = columns?.length === cells.length ? columns : undefined;
      columns = header ?? cells;
      if (!header) return [];
      const text = cells.length === 2 ? cells.join(": ") : cells.map((cell, at) => `${header[at]}: ${cell}`).join(", ");
      return [{ passage, text, sentence: text, antecedent: header.join(" ") }];
    }
    columns = undefined;
    const text = line.replace(LIST_MARKER, "");
    return [...sentences.segment(text)].map(({ segment: sentence }, index, all) => {
      const antecedent = /^(It|Its|They|Their|This|These)\b/.test(sentence) ? (all[index - 1]?.segment ?? "") : "";
      return { passage, text, sentence, antecedent };
    });
  });
}

/** The statements that hold every word of the question, with the help of their heading and their document's subject. */
export async function bestStatements(
  db: Database,
  candidates: Hit[],
  asked: Word[],
  question: string,
): Promise<Quote[]> {
  const demands = FORMS.flatMap(([asks, holds]) => {
    const match = asks.exec(question);
    return match ? [holds(match)] : [];
  });
  // "How big is it?" has no word for what it asks.
  const sized = /\bhow (?:big|large)\b/.test(question) ? [{ text: "capacity", stems: ["capac", "volum", "size"] }] : [];
  const words = [
    ...asked.filter(
      ({ text }) => !/^(frequently|frequency|interval)$/.test(text) && !(text === "chemical" && USED.test(question)),
    ),
    ...sized,
  ];
  const numbered = candidates.find(({ docNumber }) => words.some(({ text }) => keyOf(text) === keyOf(docNumber)));
  if (numbered && words.filter(({ text }) => !OF_A_DOCUMENT.test(text)).length === 1) {
    const [opening] = stepFreePassages(numbered).flatMap(statementsIn);
    return opening ? [{ passage: opening.passage, text: numbered.title }] : [];
  }
  const asksWhatIsNeeded = /\b(before|need\w*|requir\w+|must|have to)\b/.test(question);
  const statements = candidates
    .flatMap(stepFreePassages)
    .filter((passage) => asksWhatIsNeeded || !isPrerequisite(passage))
    .flatMap(statementsIn)
    // Which procedure is meant is decided by its task and its equipment, and not by a word of its scope.
    .filter(({ sentence }) => !sentence.startsWith("This procedure"))
    .filter(({ sentence }) => demands.every((demand) => demand.test(sentence)));
  const stems = await stemsOf(
    db,
    statements.flatMap(({ sentence, antecedent, passage }) => [
      sentence,
      antecedent,
      passage.heading,
      openingOf(sentence),
      sentence.replace(/ at the .*/, ""),
    ]),
  );

  const scored = statements.flatMap((statement, index) => {
    const [own = [], antecedent = [], heading = [], opening = [], unplaced = []] = stems.slice(5 * index);
    const { document } = statement.passage;
    // A keyword cannot turn a row on the low alarm into one on the high alarm.
    const isHeld = (word: Word) =>
      isIn(word, [...own, ...antecedent, ...heading, ...(SIDED.test(word.text) ? [] : document.subject)]);
    if (!words.every(isHeld)) return [];
    const count = (among: string[]) => words.filter((word) => isIn(word, among)).length;

    // One word in passing says nothing of its subject.
    const isInPassing =
      count([...own, ...antecedent, ...heading]) <
      (isPrerequisite(statement.passage) ? 1 : Math.min(2, words.length / 2));
    // Nor does a place at which something else is done.
    if (isInPassing || (count(unplaced) === 0 && demands.length === 0)) return [];
    if (ASKS_FOR_MEANING.test(question) && count(opening) < words.length) return [];
    // A reason is given for the sentence's subject, and not for all that it mentions.
    if (question.startsWith("why ") && count(opening) === 0) return [];
    const share = (among: string[]) => count(among) / Math.max(count(among), among.length, 1);
    const score =
      count([...own, ...antecedent, ...heading]) + count(own) / 2 + share(heading) + share(opening) + share(own) / 4;
    return [{ statement, score: score - (isPrerequisite(statement.passage) ? 1 : 0), like: count(own) }];
  });
  scored.sort((a, b) => b.score - a.score);

  const [best] = scored;
  // The other items of a list that match as well are as much the answer.
  const equals = scored.filter(
    (other) =>
      other.statement.passage === best?.statement.passage &&
      (other === best || (best.like && other.like === best.like)),
  );
  const inOrder = statements.filter((statement) => equals.some((other) => other.statement === statement));
  const quotes = [...new Map(inOrder.map(({ passage, text }) => [text, { passage, text }])).values()];
  return quotes.length <= MAX_QUOTES || !best
    ? quotes
    : [{ passage: best.statement.passage, text: best.statement.text }];
}

/** The words before the verb, where the sentence is a definition. */
function openingOf(sentence: string): string {
  return (
    /^(.{1,40}?) (?:(?:is|are)(?! held| measured)|stands|means|measures|makes|compares|removes?)\b/.exec(
      sentence,
    )?.[1] ?? ""
  );
}
