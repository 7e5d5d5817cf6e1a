import { failClosed, type Path, refuse, type Verdict } from "@claimgate/verdict";
import { readAnyMessage } from "./any-message";
import { attribute } from "./attributions";
import { type Entry, UnknownFormat } from "./entries";

export type MessageReader = (message: unknown, at: Path) => Entry[];

/** A conversation in one form, whatever its format. If it cannot be read, `findings` says why and `entries` is empty. */
export interface Transcript extends Verdict {
  entries: Entry[];
}

const FORMATS = "the messages of OpenAI, Anthropic, Gemini, the AI SDK, LangChain and Mastra";

/** Reads the messages of any supported SDK, which may be mixed, into what was given, called, returned and replied. */
export function readMessages(messages: readonly unknown[]): Transcript {
  return readMessagesFrom(messages, 0, readAnyMessage, attribute);
}

/**
 * Reads messages that go on from an earlier `count`, which their indexes and paths take in. A session judges only
 * drafts, which are plain text, so it has no citation objects to `cite`.
 */
export function readMessagesFrom(
  messages: readonly unknown[],
  count: number,
  read: MessageReader,
  cite?: typeof attribute,
): Transcript {
  return { entries: [], ...failClosed("reply", () => transcribe(messages, count, read, cite)) };
}

function transcribe(
  messages: unknown,
  count: number,
  read: MessageReader,
  cite: typeof attribute | undefined,
): Transcript | Verdict {
  const entries: Entry[] = [];
  try {
    if (!Array.isArray(messages)) throw new UnknownFormat([], "an array of messages");
    let opening = count;
    for (let index = 0; index < messages.length; index++) {
      // Gemini's SDKs keep each chunk of a stream as a content of its own.
      if (messages[index]?.role !== "model" || messages[index - 1]?.role !== "model") opening = count + index;
      for (const entry of read(messages[index], [count + index])) append(entries, entry, opening);
    }
    cite?.(entries, messages);
  } catch (error) {
    if (!(error instanceof UnknownFormat)) throw error;
    const place = error.path.map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`)).join("");
    return refuse(
      "input_invalid",
      `Expected ${error.message} at messages${place}. The gate reads ${FORMATS}.`,
      error.path,
    );
  }
  return { ok: true, findings: [], entries };
}

/** Neighbouring text parts are one reply, because providers cut a sentence into parts at each citation. */
function append(entries: Entry[], entry: Entry, opening: number): void {
  const last = entries.at(-1);
  if (entry.kind === "reply" && last?.kind === "reply" && last.messageIndex >= opening) {
    last.parts.push(...entry.parts);
  } else if (entry.parts.length > 0 || entry.kind === "result") entries.push(entry);
}
