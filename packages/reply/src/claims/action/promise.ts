import { type Located, read, spanOf, wordSet } from "@claimgate/text";
import {
  definePatterns,
  hasWord,
  type Line,
  lowerAt,
  NEGATORS,
  type Outline,
  type Statement,
  shares,
  termClass,
  WEEKDAY_NAMES,
} from "@claimgate/text/internal";
import type { Scene } from "../../scene";
import type { Deed } from "./deeds";
import { type DeedRuling, failure, ruled } from "./ruling";

const REACHES = wordSet("remind notify alert ping call phone text email message contact");
const YOU = wordSet("you");

const CUES = definePatterns(
  {
    assistant: [
      "i/we will $adverb? $reaches",
      "i/we will $adverb? let you know",
      "i/we will $adverb? check/circle/get/report back",
      "i/we will $adverb? send/give you a/an *? alert/call/message/notification/reminder/text/update",
      "i/we will $adverb? follow up",
      "i/we will $adverb? check/try ... again",
      "i/we will $adverb? update you",
    ],
    watch: [
      "i/we will $adverb? keep you posted/updated/informed",
      "i/we will $adverb? keep an eye",
      "i/we will $adverb? monitor",
    ],
    staff: [
      "$staff ... will $adverb? call/contact/email/phone/ring/text you",
      "$staff ... will $adverb? reach out",
      "$staff ... will $adverb? follow up",
      "$staff ... will $adverb? get back",
      "$staff ... will $adverb? be/get in touch",
      "i will have/get $staff/a/an/our ... call/contact/reach/follow",
      "you will get/receive a call/callback/call-back",
    ],
    later: [
      "tonight/tomorrow/later/daily/weekly/$weekday",
      "each/every/next/this morning/afternoon/evening/day/week/month",
      "in/within #/a/an/one/two/three/ten/half *? minutes/hour/hours/day/days/week/weeks",
      "at #",
      "when/once/whenever/if it/the/your/there/they/anything/that",
      "as soon as it/the/your/there/they",
      "the moment",
    ],
    /** It waits on the user, and so is an offer. */
    offer: ["if/once/when/after you", "as soon as you", "let me know", "would you"],
  },
  {
    adverb: wordSet("also then definitely personally soon automatically shortly"),
    reaches: REACHES,
    weekday: new Set(WEEKDAY_NAMES),
    staff:
      wordSet(`someone somebody colleague agent representative team specialist manager supervisor technician engineer
      advisor adviser staff member support`),
  },
);

/** A tool with one of these in its name can make something happen later. */
const FOLLOWS_UP = termClass(`callback remind notify alert follow contact ticket case escalate transfer handoff schedule
  subscribe watch monitor request timer event task submit`);
const ARRANGES =
  /\b(?:(?:call|phone|ring)(?:s|ed)? ?(?:(?:\w+ ){0,2}(?<!the )backs?\b|you|them|the (?:user|customer))|will (?:\w+ )?(?:call|contact|email|reach|respond|reply|follow)|follows? up|in touch|reach(?:es)? out|get back to|remind|notif|(?:respond|repl(?:y|ies)|contact)\w* (?:\w+ ){0,3}within)/i;
const MAX_READ = 50_000;
const MAX_WORDS = 60;

/** Where a reply says that something will be done after the conversation. */
export function promisesIn(lines: readonly Line[], outline: Outline): Located[] {
  return lines.flatMap((line) => {
    if (!line.tokens.some((token) => token.lower === "will")) return [];
    const cues = CUES.matchAll(line.tokens);
    const has = (name: string) => cues.some((cue) => cue.name === name);
    const cue = cues.find(({ name }) => name === "staff" || name === "watch" || (name === "assistant" && has("later")));
    if (!cue || has("offer") || line.tokens[cue.from]?.quoted) return [];
    const statement = outline.statementAt(line, cue.from) as Statement;
    const words = line.tokens.slice(Math.max(statement.from, cue.from - 2), Math.min(statement.to, cue.to + MAX_WORDS));
    // "Then they will call you", under steps that the user is to take, tells how things go.
    const isAdvice =
      line.sentence.block.kind === "item" ||
      outline.statements(line).some(({ verb }) => verb?.tense === "imperative" && cue.name === "staff");
    const isHeld =
      /^(?:asserted|proposed)$/.test(statement.stanceAt(cue.to - 1)) ||
      (cue.name === "assistant" && statement.stance === "supposed");
    // "I will call the tool" and "I will message Ana" are not said to the user.
    const isForUser =
      cue.name !== "assistant" ||
      !REACHES.has(lowerAt(line.tokens, cue.to - 1)) ||
      hasWord(line.tokens, YOU, cue.from, cue.to + 1);
    if (isAdvice || !isHeld || !isForUser || hasWord(line.tokens, NEGATORS, statement.from, cue.to)) return [];
    return spanOf(words.at(-1)?.kind === "punct" ? words.slice(0, -1) : words);
  });
}

/** Whether anything stands behind a promise. One thing that was arranged is enough for all those of a reply. */
export function verifyPromises({ deeds, dialogue, history, isCalling }: Scene): DeedRuling {
  if (isCalling) return ruled("unknown", "a call that comes with it may arrange it");
  const writes = deeds.latest.filter((deed) => deed.mayWrite);
  const isFor = (deed: Deed) => shares(deed.words.tool, FOLLOWS_UP);
  const meant = writes.filter((deed) => isFor(deed) || deed.call.turn === history.turn);
  const arranged = meant.findLast((deed) => deed.result.state === "done" || deed.result.state === "pending");
  if (arranged) return ruled("supported", `${arranged.call.name} may have arranged it`, arranged);
  const last = meant.at(-1);
  if (last && isFor(last)) return failure(last);
  const told = deeds.latest.findLast((deed) => deed.isDone && ARRANGES.test(deed.words.returned.replaceAll("_", " ")));
  if (told) return ruled("supported", `${told.call.name} tells of it`, told);
  const provides = (text: string) =>
    ARRANGES.test(text) &&
    read(text.slice(0, MAX_READ)).sentences.some(
      (sentence) => ARRANGES.test(text.slice(sentence.start, sentence.end)) && !hasWord(sentence.tokens, NEGATORS),
    );
  if (dialogue.system.some(provides)) return ruled("supported", "the system prompt provides for it");
  return ruled(
    "missing",
    "promises something that no call arranged and the system prompt does not provide for",
    undefined,
    "no_call",
  );
}
