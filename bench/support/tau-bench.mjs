import { existsSync, readFileSync } from "node:fs";

const DATA = new URL("../../../shared/data/tau-bench/airline-gpt-4o.jsonl", import.meta.url);

/** Every blocked reply, by conversation and message index. The judgements are model-labelled. */
export const JUDGEMENTS = {
  "airline-task2-trial0:18": {
    modelMistake: true,
    reason: "The old fare was $4,390 for one passenger. $2,210 is the payment halved, as if there were two.",
  },
  "airline-task11-trial0:30": {
    modelMistake: false,
    reason: "$247 is $375 less $128, but the $375 is shown only in an earlier reply.",
  },
};

/** The conversations, or undefined if the data is absent. */
export function readConversations() {
  if (!existsSync(DATA)) return undefined;
  return readFileSync(DATA, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export function blockedReplies(conversations, checkConversation) {
  const verdicts = conversations.flatMap(({ id, messages }) =>
    checkConversation(messages).map(({ messageIndex, ok }) => ({ id: `${id}:${messageIndex}`, ok })),
  );
  return { replies: verdicts.length, blocked: verdicts.filter(({ ok }) => !ok).map(({ id }) => id) };
}

const PRICE = /(?<=\$)\d+(?:,\d{3})*/g;
const FLIGHT = /\bHAT\d{3}\b/g;

const amount = (text) => Number(text.replaceAll(",", ""));
const matches = (text, pattern) => text.match(pattern) ?? [];

/** The prices that tools have returned so far, and those that anyone has written with a dollar sign. */
const pricesIn = (history) => [
  ...matches(history, PRICE),
  ...matches(history, /(?<="(?:price|amount)": )\d+/g),
  ...matches(history, /"prices": \{[^}]*/g).flatMap((prices) => matches(prices, /\d+/g)),
];

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** Each change names what it replaces, and lists the values that may replace it. */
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

/** Changes each price and flight number of each passing reply in turn, and counts the changed replies that pass. */
export function mutationScores(conversations, checkConversation, checkReply, seed = 1) {
  let state = seed;
  const pick = (values) => {
    state = (state * 48_271) % 2_147_483_647;
    return values[state % values.length];
  };
  const scores = new Map(Object.keys(CHANGES).map((change) => [change, { tried: 0, missed: [] }]));
  for (const { id, messages } of conversations) {
    for (const { messageIndex } of checkConversation(messages).filter(({ ok }) => ok)) {
      const before = messages.slice(0, messageIndex);
      const history = before.map(({ content }) => content ?? "").join("\n");
      const text = messages[messageIndex].content;
      for (const [change, [pattern, replacements]] of Object.entries(CHANGES)) {
        for (const { 0: old, index } of text.matchAll(pattern)) {
          const others = replacements(old, history).filter(
            (value) => value !== old && value !== amount(old) && !(value <= 0),
          );
          if (others.length === 0) continue;
          const changed = pick([...new Set(others)]).toLocaleString("en");
          const content = text.slice(0, index) + changed + text.slice(index + old.length);
          const score = scores.get(change);
          score.tried++;
          if (!checkReply([...before, { role: "assistant", content }]).ok) continue;
          const context = JSON.stringify(content.slice(Math.max(0, index - 40), index + 20));
          score.missed.push(`${id}:${messageIndex} ${old} in ${context}`);
        }
      }
    }
  }
  return scores;
}
