import { everyConversation, hasRealData, type Message } from "./accuracy/data";
import { floor, gates, percentile, race, report, rounded, stopwatch } from "./support/measure";

const { checkCall, checkReply, createSession } = gates.reply;
const REPLIES = 400;
const PROBES = 60;

const isReply = ({ role, content }: Message) => role === "assistant" && !!content?.trim();

/** Real conversations end to end, under the first one's system prompt, as far as some reply. */
function historyOf(replies: number): Message[] {
  const all = everyConversation()
    .filter(({ corpus }) => corpus === "tau2")
    .flatMap(({ messages }, index) => messages.filter(({ role }) => role !== "system" || index === 0));
  let left = replies;
  return all.slice(0, all.findIndex((message) => isReply(message) && --left === 0) + 1);
}

/** What a check costs as its conversation grows. */
export async function benchHistory(): Promise<void> {
  if (!hasRealData()) return console.warn("\nSkipping the history: ../shared/data/real is absent.");
  const messages = historyOf(REPLIES);
  const line = JSON.stringify(messages);
  // A figure with no source sends the gate back to the earlier replies, in case one of them worked it out.
  const invented = JSON.stringify(messages.with(-1, { role: "assistant", content: "Your fee is $7,351.19." }));
  const called = JSON.stringify(
    messages.slice(
      0,
      messages.findLastIndex(({ role }) => role === "tool"),
    ),
  );
  const short = historyOf(3);
  const hundredTimes = (job: () => unknown) => () => Array.from({ length: 100 }, job);
  const [base = 0, fresh = 0, blocked = 0, call = 0, plain = 0, withOptions = 0] = await race(
    [
      () => floor(line),
      () => checkReply(JSON.parse(line)),
      () => checkReply(JSON.parse(invented)),
      () => checkCall(JSON.parse(called)),
      hundredTimes(() => checkReply(short)),
      hundredTimes(() => checkReply(short, { locale: "en-GB", severities: { ungrounded_quote: "warning" } })),
    ],
    7,
  );
  // The same replies follow each history, since one reply costs many times what another does.
  const probes = historyOf(REPLIES + PROBES).slice(messages.length);
  const [early = 0, late = 0] = [10, REPLIES].map((replies) => sessionCost(historyOf(replies), probes));
  report("The cost of a check as its conversation grows.", [
    {
      measure: `checkReply after ${REPLIES} replies, × floor`,
      target: 3,
      ratio: rounded(fresh / base),
      ms: rounded(fresh),
    },
    {
      measure: "the same, of a reply with an invented figure",
      target: 3,
      ratio: rounded(blocked / base),
      ms: rounded(blocked),
    },
    { measure: "the same, of the last tool call", target: 3, ratio: rounded(call / base), ms: rounded(call) },
    {
      measure: `a session after ${REPLIES} replies, × after 10`,
      target: 2,
      ratio: rounded(late / early),
      ms: rounded(late),
    },
    {
      measure: "checkReply with options, × without",
      target: 1,
      ratio: rounded(withOptions / plain),
      ms: rounded(withOptions / 100),
    },
  ]);
}

/** The median time to take in the messages up to a reply and check it. */
function sessionCost(history: readonly Message[], probes: readonly Message[]): number {
  const session = createSession();
  session.add(history);
  session.check("It costs $1.");
  const times: number[] = [];
  let elapsed = stopwatch();
  for (const message of probes) {
    if (isReply(message)) session.check(message.content as string);
    session.add([message]);
    if (!isReply(message)) continue;
    times.push(elapsed());
    elapsed = stopwatch();
  }
  return percentile(times, 0.5);
}
