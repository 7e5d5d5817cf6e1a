import type { TracedClaim } from "@claimgate/grounding";
import { failClosed, refuse, type Verdict, verdictOf } from "@claimgate/verdict";
import type { traceOf } from "../claims/trace";
import { type MessageReader, readMessagesFrom } from "../messages/read-messages";
import type { Settings } from "../options";
import { type ToolCall, toolCallOf } from "../scene";
import type { CallJudge } from "./call-judge";
import type { Judgement, Replay } from "./replay";
import { Skim } from "./skim";

/** A call that the model wants to make. `args` is an object, or the JSON text of one. */
export interface ProposedCall {
  name: string;
  args: unknown;
  id?: string | undefined;
}

/** A conversation as it happens. Each message is read once, so a check costs the same however long the history is. */
export interface ReplySession {
  /**
   * Takes the next messages, replies that were sent included. They are read when a check first needs them, so do not
   * change them afterwards. If one cannot be read, this and every later check give the verdict that says why.
   */
  add(messages: readonly unknown[]): Verdict;
  /**
   * Checks a draft of the next reply, and does not keep it. Spans index the draft. `withCalls` says that tool calls
   * come with it, which may yet arrange what it promises.
   */
  check(draft: string, options?: { withCalls?: boolean }): Verdict;
  /** Every claim of a draft, with its link and its support. A draft that `check` refuses has none. */
  trace(draft: string): TracedClaim[];
  /** Checks the arguments of a call that is about to run, and does not keep it. `data.argument` names the one at fault. */
  checkCall(call: ProposedCall): Verdict;
  /** The writes that have succeeded since the user last spoke, oldest first. */
  done(): ToolCall[];
}

/** Without a `tracer`, a session traces nothing, and a bundle leaves the code for it out. */
export function openSession(
  settings: Settings,
  judgeCall: CallJudge,
  read: MessageReader,
  tracer?: typeof traceOf,
): ReplySession {
  const skim = new Skim(settings);
  let length = 0;
  let state = verdictOf([]);

  const take = (messages: readonly unknown[]) => {
    const { ok, findings, entries } = readMessagesFrom(messages, length, read);
    // A session that lives on examines each reply as it comes, so that no one check pays for them all.
    if (length > 0 && entries.some((entry) => entry.kind === "reply")) skim.whole();
    for (const entry of entries) skim.add(entry);
    length += ok ? messages.length : 0;
    return { ok, findings };
  };
  const judge = (draft: unknown, trace: boolean, isCalling = false): Verdict & Partial<Judgement> => {
    if (!state.ok) return state;
    if (typeof draft !== "string") return refuse("input_invalid", "The draft must be a string: the text of the reply.");
    const judgeIn = (replay: Replay) =>
      replay.judge([{ path: [], value: draft }], { draft: true, tracer: trace ? tracer : undefined, isCalling });
    const judged = failClosed("reply", () => (trace ? judgeIn(skim.whole()) : skim.judge(judgeIn)));
    return { ...judged, findings: judged.findings.map(({ path: _, ...finding }) => finding) };
  };
  return {
    add(messages) {
      if (state.ok) state = failClosed("reply", () => take(messages));
      return state;
    },
    checkCall(call) {
      if (!state.ok) return state;
      if (typeof call?.name !== "string")
        return refuse("input_invalid", "The call must be an object with the tool's `name` and its `args`.");
      const { name, args: value, id = name } = call;
      const { findings } = failClosed("call", () =>
        skim.judge((replay) =>
          judgeCall({ kind: "call", id, name, messageIndex: length, parts: [{ path: [], value }] }, replay),
        ),
      );
      return verdictOf(findings.map(({ path: _, span: __, ...finding }) => finding));
    },
    done() {
      const { deeds, history } = skim.replay;
      return deeds
        .inTurn(history.turn)
        .flatMap((deed) => (deed.call.tool.effect === "write" && deed.isDone ? toolCallOf(deed.call) : []));
    },
    check: (draft, options) => verdictOf(judge(draft, false, options?.withCalls).findings),
    trace: (draft) => judge(draft, true).claims?.map(({ path: _, ...claim }) => claim) ?? [],
  };
}
