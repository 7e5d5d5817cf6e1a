import { unique } from "@claimgate/text/internal";
import { readMessages } from "../messages/read-messages";
import type { ProposedCall } from "../session/session";
import { type Check, type Guard, reportOn } from "./guard";
import type { Draft, Settlement } from "./settlement";
import type { Thread } from "./thread";

type Ending = Pick<Settlement<Draft>, "text" | "report" | "rejection">;

/** Ends the loop of an application that does not add its calls to the messages. */
const MAX_REFUSALS = 8;

/** Checks the calls of one reply, for an application that runs its own tool loop. */
export class ToolWatch {
  readonly #guard: Guard;
  readonly #thread: Thread;
  readonly #messages: readonly unknown[];
  readonly #refused: Check[] = [];
  /** How many messages there were at the first refusal. */
  #toldAt = -1;
  #stop: Error | undefined;

  constructor(guard: Guard, thread: Thread, messages: readonly unknown[]) {
    this.#guard = guard;
    this.#thread = thread;
    this.#messages = messages;
  }

  readonly guardTool = async <Result>(call: ProposedCall, run: () => Result): Promise<Awaited<Result> | string> => {
    const draft = { text: "", calls: [call] };
    if (this.#guard.isShadow) {
      this.#guard.observe(this.#guard.thread(this.#messages), draft);
      return await run();
    }
    this.throwIfStopped();
    this.#thread.follow(this.#messages);
    const wasTold = this.#wasTold();
    const check = this.#guard.check(this.#thread, wasTold ? 2 : 1, draft, (ok) =>
      ok ? "passed" : wasTold ? this.#guard.lastResort() : "retry",
    );
    if (check.outcome !== "passed") this.#refuse(check);
    await this.#guard.audit(check);
    this.throwIfStopped();
    if (check.outcome === "passed") return await run();
    const errors = check.attempt.verdict.findings.filter(({ severity }) => severity === "error");
    return [`Error: ${call.name} was not run.`, ...errors.map(({ message }) => message)].join("\n");
  };

  /** The application may have caught the error, and gone on. */
  throwIfStopped(): void {
    if (this.#stop) throw this.#stop;
  }

  /** Ends the reply as `settle` does, unless a call fails after the model was told why. */
  async around(settle: () => Promise<Ending>): Promise<Ending> {
    try {
      const ending = await settle();
      const rules = unique([...reportOn(this.#refused).rules, ...ending.report.rules]);
      return { ...ending, report: { ...ending.report, rules } };
    } catch (error) {
      if (!this.#stop) throw error;
      this.#thread.follow(this.#messages);
      return {
        report: { ...reportOn(this.#refused), attempts: 2 },
        ...(await this.#guard.giveUp(this.#thread, this.#refused)),
      };
    }
  }

  #refuse(check: Check): void {
    this.#refused.push(check);
    if (check.outcome !== "retry") this.#stop = new Error("A tool call was refused twice, so the reply ends here.");
    else if (this.#toldAt < 0) this.#toldAt = this.#messages.length;
  }

  /** Calls that were sent together are told together. The model has been told once it has called again. */
  #wasTold(): boolean {
    if (this.#toldAt < 0) return false;
    const since = readMessages(this.#messages.slice(this.#toldAt)).entries;
    return since.some(({ kind }) => kind === "call") || this.#refused.length >= MAX_REFUSALS;
  }
}
