import { existsSync, readFileSync } from "node:fs";

const DATA = new URL("../../../shared/data/tau-bench/airline-gpt-4o.jsonl", import.meta.url);

/** @typedef {{ id: string, messages: { role: string, content: string }[] }} Conversation */
/** @typedef {(messages: unknown[]) => { messageIndex: number, ok: boolean }[]} CheckConversation */

/**
 * Every blocked reply, by conversation and message index. The judgements are model-labelled.
 * @type {Record<string, { modelMistake: boolean, reason: string }>}
 */
export const JUDGEMENTS = {
  "airline-task2-trial0:18": {
    modelMistake: true,
    reason: "The old fare was $4,390 for one passenger. $2,210 is the payment halved, as if there were two.",
  },
};

/** @returns {Conversation[] | undefined} The conversations, unless the data is absent. */
export function readConversations() {
  if (!existsSync(DATA)) return undefined;
  return readFileSync(DATA, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/**
 * @param {Conversation[]} conversations
 * @param {CheckConversation} checkConversation
 */
export function blockedReplies(conversations, checkConversation) {
  const verdicts = conversations.flatMap(({ id, messages }) =>
    checkConversation(messages).map(({ messageIndex, ok }) => ({ id: `${id}:${messageIndex}`, ok })),
  );
  return { replies: verdicts.length, blocked: verdicts.filter(({ ok }) => !ok).map(({ id }) => id) };
}

const PRICE = /(?<=\$)\d+(?:,\d{3})*/g;
const FLIGHT = /\bHAT\d{3}\b/g;

/** @param {string} text */
const amount = (text) => Number(text.replaceAll(",", ""));
/** @type {(text: string, pattern: RegExp) => string[]} */
const matches = (text, pattern) => text.match(pattern) ?? [];

/**
 * The prices that tools have returned so far, and those that anyone has written with a dollar sign.
 * @param {string} history
 */
const pricesIn = (history) => [
  ...matches(history, PRICE),
  ...matches(history, /(?<="(?:price|amount)": )\d+/g),
  ...matches(history, /"prices": \{[^}]*/g).flatMap((prices) => matches(prices, /\d+/g)),
];

/** @param {number} count */
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/**
 * Each change names what it replaces, and lists the values that may replace it.
 * @type {Record<string, [RegExp, (old: string, history: string) => (string | number)[]]>}
 */
const CHANGES = {
  "price moved by 10% to 50%": [
    PRICE,
    (old) => upTo(41).flatMap((n) => [109 + n, 91 - n].map((percent) => Math.round((amount(old) * percent) / 100))),
  ],
  "price moved by $1 to $9": [PRICE, (old) => upTo(9).flatMap((n) => [amount(old) + n, amount(old) - n])],
  "flight number changed at random": [FLIGHT, () => upTo(300).map((n) => `HAT${String(n).padStart(3, "0")}`)],
  "price swapped for another in the conversation": [PRICE, (_, history) => pricesIn(history).map(amount)],
  "flight number swapped for another in the conversation": [FLIGHT, (_, history) => matches(history, FLIGHT)],
};

/**
 * Changes each price and flight number of each passing reply in turn, and lists the changed replies that still pass.
 * @param {Conversation[]} conversations
 * @param {CheckConversation} checkConversation
 * @param {(messages: unknown[]) => { ok: boolean }} checkReply
 */
export function mutationScores(conversations, checkConversation, checkReply, seed = 1) {
  const passing = conversations.flatMap(({ id, messages }) =>
    checkConversation(messages)
      .filter(({ ok }) => ok)
      .map(({ messageIndex }) => ({
        id: `${id}:${messageIndex}`,
        before: messages.slice(0, messageIndex),
        text: messages[messageIndex]?.content ?? "",
      })),
  );
  let state = seed;
  return Object.entries(CHANGES).map(([change, [pattern, replacements]]) => {
    let tried = 0;
    const missed = [];
    for (const { id, before, text } of passing) {
      const history = before.map(({ content }) => content ?? "").join("\n");
      for (const { 0: old, index } of text.matchAll(pattern)) {
        const others = [...new Set(replacements(old, history))].filter(
          (value) => ![old, amount(old)].includes(value) && !(Number(value) <= 0),
        );
        state = (state * 48_271) % 2_147_483_647;
        const changed = others[state % others.length]?.toLocaleString("en");
        if (changed === undefined) continue;
        const content = text.slice(0, index) + changed + text.slice(index + old.length);
        tried++;
        if (checkReply([...before, { role: "assistant", content }]).ok) {
          missed.push(`${id} ${old} in ${JSON.stringify(content.slice(Math.max(0, index - 40), index + 20))}`);
        }
      }
    }
    return { change, tried, missed };
  });
}
