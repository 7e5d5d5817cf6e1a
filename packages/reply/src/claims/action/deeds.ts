import { wordSet } from "@claimgate/text";
import { isPlural, shares, termsOf, wordsOf } from "@claimgate/text/internal";
import { leavesOf } from "../../json";
import type { Call, CallLog } from "../../session/calls";
import { writesByQuery } from "../../session/effect";
import { type Result, resultOf } from "./state";
import { type DeedVerb, deedNamedBy, deedVerbOf, isLight } from "./verbs";

/** A shell, a browser or a raw request can do anything at all. */
const OPEN_ENDED = wordSet(`bash shell terminal exec execute python sql http browser click computer playwright agent
  subagent delegate workflow`);
const COMMAND_KEY = /^(?:commands?|cmd|script|sql|statement|code)$/;
const VERB_KEY = /^(?:action|operation|op|method|tool|tool_name|function)$/;
const LOOKS =
  /^\s*(?:cd|ls|cat|grep|rg|find|head|tail|wc|pwd|nl|sed -n|git (?:status|diff|log|show)|select)\b(?!.*(?:>|-delete|-exec))/i;
const FLAG = /^(?:is_)?([a-z]+(?:ed|sent|paid)|refund|payment|cancellation)(?:_(?:at|on|id|date|amount))?$/;
const MAX_TEXT = 4000;
/** A claim is held against this many of the latest calls. */
const MAX_DEEDS = 500;

/** A call, as something that may have been done. Each part is worked out when a claim first needs it. */
export class Deed {
  readonly call: Call;
  readonly position: number;
  #result: Result | undefined;
  #words: Words | undefined;

  constructor(call: Call, position: number) {
    this.call = call;
    this.position = position;
  }

  /** The command or the program that it ran. */
  get command(): string | undefined {
    const found = this.call.leaves.filter(
      ([key, value]) =>
        (COMMAND_KEY.test(key) && (key !== "code" || /[(=]/.test(value))) || writesByQuery([key, value]),
    );
    return found.length > 0 ? found.map(([, value]) => value).join(" ") : undefined;
  }

  get mayWrite(): boolean {
    const { effect } = this.call.tool;
    if (effect !== "unknown" && !(effect === "read" && this.command && this.call.tool.words.includes("query")))
      return effect === "write";
    return !this.command
      ?.slice(0, MAX_TEXT)
      .split(/&&|[;|\n]/)
      .every((part) => LOOKS.test(part));
  }

  get isOpenEnded(): boolean {
    return this.command !== undefined || shares(this.call.tool.words, OPEN_ENDED);
  }

  get result(): Result {
    if (!this.call.isAnswered) return { state: "failed", reason: "it has no result" };
    this.#result ??= resultOf(this.call);
    return this.#result;
  }

  get isDone(): boolean {
    return this.result.state === "done";
  }

  get words(): Words {
    if (!this.call.isAnswered) return wordsIn(this.call);
    this.#words ??= wordsIn(this.call);
    return this.#words;
  }
}

interface Words {
  /** What its tool's name says that it does. */
  verbs: readonly DeedVerb[];
  /** The verbs of the deeds that its arguments and its result speak of. */
  mentioned: ReadonlySet<string>;
  /** Those that a key of its result records: `refunded`, `cancelled_at`, `refund_id`. */
  flags: ReadonlySet<string>;
  /** The terms of its tool's name, of its arguments, and of its result, whose text is also kept in lower case. */
  tool: ReadonlySet<string>;
  args: ReadonlySet<string>;
  result: ReadonlySet<string>;
  returned: string;
}

function wordsIn({ tool, leaves, outcome }: Call): Words {
  const name = [
    ...tool.words,
    ...leaves.flatMap(([key, value]) => (VERB_KEY.test(key) ? wordsOf(value.slice(0, 60)) : [])),
  ];
  const heads = name.filter((word) => deedVerbOf(word)?.lemma === word);
  const head = deedVerbOf(heads[0] ?? "");
  // `create_booking` books, but `cancel_booking` does not.
  const takesNoun = !head || isLight(head) || head.classes.includes("create") || head.lemma === "send";
  const named = name.flatMap((word) => (!head && isPlural(word) ? [] : (deedNamedBy(word) ?? [])));
  const own = head || tool.effect === "read" || !name[0] ? [] : [{ lemma: name[0], classes: [] }];
  const verbs = takesNoun ? [...named, ...own] : [head];
  const args = leaves.map(([key, value]) => `${key} ${value.slice(0, MAX_TEXT)}`);
  const fields = leavesOf(outcome.node?.decoded() ?? outcome.data).filter(([, value]) => !/^(?:false|0)$/.test(value));
  const returned = fields.map(([key, value]) => `${key} ${value.slice(0, MAX_TEXT)}`);
  const brief = [...args, ...returned].filter((text) => text.length < 300).flatMap(wordsOf);
  return {
    verbs: [...verbs, ...(tool.does ?? []).flatMap((word) => deedNamedBy(word) ?? [])],
    mentioned: new Set(brief.flatMap((word) => deedNamedBy(word)?.lemma ?? [])),
    flags: new Set(fields.flatMap(([key]) => deedNamedBy(FLAG.exec(key)?.[1] ?? "")?.lemma ?? [])),
    tool: new Set(termsOf([...name, ...(tool.does ?? [])].join(" "))),
    args: new Set(args.flatMap(termsOf)),
    result: new Set(returned.flatMap(termsOf)),
    returned: returned.join("\n").toLowerCase(),
  };
}

/** The calls of a conversation, as deeds. */
export class Deeds {
  readonly #log: CallLog;
  readonly #all: Deed[] = [];
  readonly #verbs = new Set<string>();

  constructor(log: CallLog) {
    this.#log = log;
  }

  /** Oldest first. */
  get latest(): readonly Deed[] {
    return this.#updated().slice(-MAX_DEEDS);
  }

  /** The words that open the names of tools that may write. Each is a verb of doing here, though no class has it. */
  get verbs(): ReadonlySet<string> {
    this.#updated();
    return this.#verbs;
  }

  inTurn(turn: number): Deed[] {
    const all = this.#updated();
    return all.slice(all.findLastIndex((deed) => deed.call.turn !== turn) + 1);
  }

  #updated(): Deed[] {
    for (const call of this.#log.calls.slice(this.#all.length)) {
      const { effect, words, does } = call.tool;
      if (effect === "write" || effect === "unknown")
        for (const each of [words, does]) this.#verbs.add(each?.[0] ?? "");
      this.#all.push(new Deed(call, this.#all.length));
    }
    return this.#all;
  }
}
