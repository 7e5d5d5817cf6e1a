// An application's own log: messages under some key, or a request with its response.
import type { Path } from "@claimgate/verdict";
import { showPath } from "../json";
import { type Conversation, conversationOf, isFromAssistant, isPrefill, systemIn, textOf } from "./conversation";
import { UnreadableRecord } from "./lines";
import type { Located } from "./located";
import { choicesIn, isMessageList, messagesIn } from "./messages";

const REQUEST_KEYS = ["request", "req", "request_body", "requestBody", "input", "inputs", "prompt", "kwargs", "body"];
const RESPONSE_KEYS = [
  ...["response", "res", "response_body", "responseBody", "output", "outputs", "completion", "reply"],
  ...["answer", "choices", "candidates", "chunks"],
];

/** The keys that lead to a conversation with no `--messages`. */
export const CONVERSATION_KEYS: ReadonlySet<string> = new Set(["messages", ...REQUEST_KEYS, ...RESPONSE_KEYS]);

const MAY_BE_REPLY = /answer|reply|response|completion|output|generat|assistant|predict|result|stream|bot|said/i;
const IS_NOT_REPLY =
  /expect|reference|gold|ideal|correct|format|schema|instruction|error|(_at|time|date)$|^(id|system|tools|functions)$/i;

/** Recognises `messages`, a request with its response, and a list of messages under any one other key. */
export function findConversation(record: Located): Conversation | undefined {
  const own = requestIn(record);
  const payload = record.at("payload");
  if (!own && record.path.length === 0 && payload.first(...REQUEST_KEYS) && requestIn(payload))
    return findConversation(payload);
  const list = own ?? onlyListIn(record);
  if (!list) return undefined;
  const history = isMessageList(list.opened) || list.text === undefined ? list.items : messagesIn(list, "user");
  const path = list.path.slice(record.path.length);
  const system = systemIn(record.at(...path.slice(0, -1)));
  // The proxy logs every request of a conversation, so each earlier reply has a record of its own.
  const judged = record.at("claimgate").first("attempt") ? "response" : "all";
  return conversationOf(record, { system, history, choices: responseTo(record, path, history) }, judged);
}

/** Joins what is at each path. A string is the reply at the last path, and the user's message at any other. */
export function conversationAt(record: Located, paths: readonly Path[]): Conversation {
  const found = paths.map((path, index) => {
    // The name of a column may have dots in it.
    const place = record.first(showPath(path)) ?? record.at(...path);
    const own = choicesIn(place, index === paths.length - 1 ? "assistant" : "user");
    // A lone path may lead to a request that holds the whole conversation.
    const choices = own.length > 0 || paths.length > 1 ? own : choicesIn(place, "user");
    if (choices.length === 0) throw new UnreadableRecord(`There are no messages at "${showPath(path)}".`);
    return choices;
  });
  const [first = []] = paths;
  const request = record.at(...first).first("messages", "contents", "input") ? first : first.slice(0, -1);
  const exchange = {
    system: systemIn(record.at(...request)),
    history: found.slice(0, -1).flat(2),
    choices: found.at(-1),
  };
  return conversationOf(record, exchange, "all");
}

function requestIn(record: Located): Located | undefined {
  if (record.keys.includes("messages")) {
    const messages = record.at("messages");
    if (Array.isArray(messages.opened)) return messages;
    messagesIn(messages, "user");
    throw new UnreadableRecord('"messages" must be an array of messages.');
  }
  const requests = REQUEST_KEYS.flatMap((key) => record.first(key) ?? []);
  const bodies = requests.flatMap((request) => [request, request.at("body")]);
  const lists = bodies.flatMap((body) => [body, body.at("messages"), body.at("input"), body.at("contents")]);
  // The Responses API takes a lone question as a string.
  const question = bodies.map((body) => body.at("input")).find(({ text }) => text !== undefined);
  const found = lists.find(({ opened }) => isMessageList(opened)) ?? question;
  // This throws if a request was meant to be messages and is damaged.
  if (!found) for (const request of requests) messagesIn(request, "user");
  return found;
}

function onlyListIn(record: Located): Located | undefined {
  const lists = record.keys
    .map((key) => record.at(key))
    .flatMap((member) => (member.keys.length > 0 ? member.keys.map((key) => member.at(key)) : [member]))
    .filter(({ opened }) => isMessageList(opened));
  if (lists.length <= 1) return lists[0];
  const options = lists.map(({ path }) => `--messages ${showPath(path)}`).join(" ");
  throw new UnreadableRecord(`Several keys hold messages. Name the one to read, or each in order: ${options}`);
}

/** Looks for the response beside the messages, and then beside what holds them. */
function responseTo(record: Located, list: Path, history: Located[]): Located[][] {
  const last = history.at(-1);
  const isAnswered = last !== undefined && isFromAssistant(last);
  const beside = (depth: number) => {
    const holder = record.at(...list.slice(0, depth));
    return holder.keys.filter((key) => key !== list[depth] && holder.first(key)).map((key) => ({ key, holder }));
  };
  const isInRequest = REQUEST_KEYS.includes(String(list[0]));
  const others = [...(list.length > 1 && !isInRequest ? beside(list.length - 1) : []), ...beside(0)];
  // Beside a finished conversation, `answer` is a data set's right answer.
  const known = RESPONSE_KEYS.filter((key) => !(isAnswered && key === "answer")).flatMap((name) =>
    others.filter(({ key }) => key === name),
  );
  for (const { key, holder } of known) {
    const isListOfChoices = key === "choices" || key === "candidates";
    const choices = choicesIn(isListOfChoices ? holder.build({ [key]: holder.at(key) }) : holder.at(key), "assistant");
    if (choices.length > 0) return choices;
  }

  const hasNoReply = !history.some((message) => isFromAssistant(message) && textOf(message) !== "");
  const unread = others.find((other) => {
    const place = other.holder.at(other.key);
    if (place.at("error").value || place.at("body", "error").value) return false;
    const isKnown = known.includes(other);
    if (isAnswered)
      return (
        isKnown && isPrefill(textOf(last)) && holdsText(place.value, (text) => isProse(text) && text !== textOf(last))
      );
    if (isKnown && isInRequest && place.keys.length > 0) return true;
    const isLikely = isKnown || ((hasNoReply || MAY_BE_REPLY.test(other.key)) && !IS_NOT_REPLY.test(other.key));
    return isLikely && holdsText(place.value, isProse);
  });
  if (!unread) return [];
  const place = unread.holder.at(unread.key);
  const flags = `--messages ${showPath([...record.path, ...list])} --messages ${showPath(place.path)}`;
  throw new UnreadableRecord(
    `Found no reply that can be read, but "${unread.key}" may hold one. Say where it is: ${flags}${place.text === undefined ? ".<key>" : ""}`,
  );
}

const isProse = (text: string) => /\p{L} \S/u.test(text);

function holdsText(value: unknown, fits: (text: string) => boolean, depth = 0): boolean {
  if (typeof value === "string") return fits(value);
  if (typeof value !== "object" || value === null || depth > 6) return false;
  return Object.values(value).some((member) => holdsText(member, fits, depth + 1));
}
