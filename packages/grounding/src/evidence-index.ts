import type { Reading } from "@claimgate/text";
import { failClosed, type Path, type Verdict } from "@claimgate/verdict";
import type { TracedClaim } from "./claims/support";
import { Node } from "./evidence/node";
import { Store } from "./evidence/store";
import { type Examination, examine } from "./examination";
import type { Settings } from "./options";
import type { TracedFigure } from "./trace";

/** Evidence that grows, as in a conversation. Each value is indexed once, however many texts are checked. */
export interface EvidenceIndex {
  /**
   * Adds any JSON value or string. It is read at the next check, so do not change it before then.
   * `path` is where traces say it is; by default, its position among the values added.
   * `argument` marks what a model put in a tool call: that may be restated as what was searched or done, and no more.
   */
  add(value: unknown, options?: { path?: Path; argument?: boolean }): void;
  check(text: string | Reading): Verdict;
  /** Every figure of the text. Input that `check` refuses has none. */
  trace(text: string | Reading): TracedFigure[];
  /** Lets later texts use the figures that this one rightly worked out. */
  remember(text: string | Reading): void;
}

export function createIndex(settings: Settings, run: (context: Examination) => Verdict) {
  const store = new Store(settings);
  let added = 0;
  // A text is often checked, traced and remembered in turn.
  let last: { text: unknown; outcome: Examination | Verdict } | undefined;

  const examined = <Result>(
    text: string | Reading,
    use: (found: Examination) => Result,
    refused: (verdict: Verdict) => Result,
  ) => {
    if (!last || last.text !== text)
      last = { text, outcome: failClosed("grounding", () => examine(text, store, settings)) };
    return "ok" in last.outcome ? refused(last.outcome) : use(last.outcome);
  };
  const index: EvidenceIndex = {
    add(value, { path = [added], argument = false } = {}) {
      store.add(new Node(value, { path, origin: argument ? "argument" : "result" }));
      added++;
      last = undefined;
    },
    check: (text) => examined(text, run, (verdict) => verdict),
    trace: (text) =>
      examined(
        text,
        ({ figures }) => [...figures],
        () => [],
      ),
    remember(text) {
      examined(
        text,
        (found) => found.remember(),
        () => undefined,
      );
      last = undefined;
    },
  };
  return {
    index,
    claims: (text: string): TracedClaim[] =>
      examined(
        text,
        ({ trace }) => trace,
        () => [],
      ),
  };
}
