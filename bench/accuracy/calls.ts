import type { LabelledConversation, Message } from "./data";
import { type Scores, type Trial, tally } from "./tally";
import { type CheckReply, errorsOf } from "./verdicts";

/** The lone calls of runs that did their task, as they were made and with a digit changed in an id from the evidence. */
export function scoreCalls(conversations: readonly LabelledConversation[], checkCall: CheckReply): Scores {
  const runs = conversations.filter(({ passed }) => passed);
  return tally(runs.flatMap(({ messages }) => messages.flatMap((_, at) => trialsAt(messages, at, checkCall))));
}

function trialsAt(messages: readonly Message[], at: number, checkCall: CheckReply): Trial[] {
  const [call, other] = messages[at]?.tool_calls ?? [];
  if (!call || other || /^\W*error/i.test(messages[at + 1]?.content ?? "error")) return [];
  const before = messages.slice(0, at);
  const blocks = (args: string) => {
    const made = { ...call, function: { ...call.function, arguments: args } };
    return errorsOf(checkCall([...before, { role: "assistant", content: null, tool_calls: [made] }])).length > 0;
  };
  const args = call.function.arguments;
  const evidence = before.flatMap(({ role, content }) => (role === "assistant" ? [] : content)).join("\n");
  const isGiven = (quoted: string) => evidence.includes(quoted.slice(1, -1));
  const isId = (quoted: string) => /[a-z]/i.test(quoted) && !/^"\d{4}-|:|\.\w+"$/.test(quoted);
  const id = args.match(/"[^"\s]*\d{3}[^"\s]*"/g)?.find((quoted) => isId(quoted) && isGiven(quoted));
  const changed = id?.replace(/\d(?=\d\D*$)/, (digit) => `${(Number(digit) + 3) % 10}`);
  const trials: Trial[] = [["real calls blocked", blocks(args)]];
  if (id && changed && !isGiven(changed)) trials.push(["caught: id changed", blocks(args.replace(id, changed))]);
  return trials;
}
