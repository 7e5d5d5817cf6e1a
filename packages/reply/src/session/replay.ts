import type { TracedClaim, TracedFigure } from "@claimgate/grounding";
import { examine, Node, Store } from "@claimgate/grounding/internal";
import { failClosed, type Path, refuse, type Verdict, verdictOf } from "@claimgate/verdict";
import { Deeds } from "../claims/action/deeds";
import { Docket } from "../claims/docket";
import type { traceOf } from "../claims/trace";
import type { Entry, GivenEntry, Part, ReplyEntry, ResultEntry } from "../messages/entries";
import { joinParts } from "../messages/reply-text";
import type { Settings } from "../options";
import type { Past } from "../scene";
import { Dialogue } from "./dialogue";
import { History } from "./history";

/** A figure of a reply. `span` indexes the string at `path`, and `support.path` also leads into the messages. */
export interface ReplyFigure extends TracedFigure {
  path: Path;
}

/** A claim of a reply. `span` indexes the string at `path`, and the paths of its link and support lead into the messages. */
export interface ReplyClaim extends TracedClaim {
  path: Path;
}

export interface Judgement extends Verdict {
  figures: ReplyFigure[];
  claims: ReplyClaim[];
}

/** It is given to a replay, and not imported, so that a bundle that traces nothing leaves it out. */
export type Tracer = typeof traceOf;

interface Terms {
  draft?: boolean;
  tracer?: Tracer | undefined;
  isCalling?: boolean | undefined;
}

/** How `regenerateOnce` opens its feedback, which quotes the very figures that it rejected. */
const FEEDBACK_OPENING = "Your draft was not sent. Write it again";
const IDENTIFIER = /^[a-z][a-z_-]{0,30}\d[\w-]{0,30}$/i;
const ADDRESS = /^(?:https?:\/\/|www\.)\S{3,500}$/i;

/** Goes through a conversation once, and judges any reply against what it has been shown so far. */
export class Replay implements Past {
  readonly #settings: Settings;
  readonly #store: Store;
  readonly history: History;
  readonly dialogue = new Dialogue();
  readonly deeds: Deeds;
  readonly #skims: boolean;
  #userSpokeLast = false;

  /** One that `skims` does not examine the replies that it is only given, and so lacks the figures that they worked out. */
  constructor(settings: Settings, { skims = false } = {}) {
    this.#skims = skims;
    this.#settings = settings;
    this.#store = new Store(settings.grounding);
    this.history = new History(settings);
    this.deeds = new Deeds(this.history.log);
  }

  /** Takes in an entry without judging it. */
  add(entry: Entry): void {
    if (entry.kind === "reply") {
      const { text } = joinParts(entry.parts);
      this.dialogue.replies.push(text);
      // The store is filled at the same points either way, since how much it shelves depends on what arrives at once.
      const examined = this.#skims ? failClosed("reply", () => this.#store.update()) : this.examine(text);
      if (examined && !("ok" in examined)) examined.remember();
    } else if (entry.kind === "call") {
      const call = this.history.log.addCall(entry, this.history.turn);
      for (const { path, value } of entry.parts) this.#store.add(new Node(value, { path, origin: "argument", call }));
    } else if (entry.kind === "result") this.#addResult(entry);
    else {
      for (const part of entry.parts) this.#addGiven(entry.kind, part);
      return;
    }
    this.#userSpokeLast = false;
  }

  /** Judges a reply. Unless it is only a `draft`, later replies may then use the figures verified in it. */
  judge(parts: ReplyEntry["parts"], { draft = false, tracer, isCalling = false }: Terms): Judgement {
    const { text, cited, place } = joinParts(parts);
    const placed = <Item extends { span?: TracedClaim["span"] }>(items: readonly Item[]) =>
      items.map((item) => ({ ...item, ...place(item.span) }));
    const refused = ({ findings }: Verdict) => ({ figures: [], claims: [], ...verdictOf(placed(findings)) });
    const examined = this.examine(text);
    if ("ok" in examined) return refused(examined);
    examined.attributions = cited;
    const docket = new Docket(examined, this, this.#settings.phrases, isCalling);
    if (docket.hasTooManyClaims)
      return refused(
        refuse("input_too_large", "The reply makes too many claims to hold against its calls. Check it in parts."),
      );

    const findings = [...this.#settings.run(docket).findings, ...this.#settings.runGrounding(examined).findings];
    const { figures = [], claims = [] } = tracer?.(examined, docket) ?? {};
    const judgement = { figures: placed(figures), claims: placed(claims), ...verdictOf(placed(findings)) };
    if (!draft) {
      examined.remember();
      this.dialogue.replies.push(text);
      this.#userSpokeLast = false;
    }
    return judgement;
  }

  /** Holds a text against the evidence so far. */
  examine(text: string) {
    return failClosed("reply", () => examine(text, this.#store, this.#settings.grounding));
  }

  #addResult(entry: ResultEntry): void {
    const call = this.history.log.addResult(entry, this.history.turn);
    for (const root of call.roots) this.#store.add(root);
    // An id or an address for which a tool returned rows is real, though the rows do not repeat it.
    const isRepeated = (id: string) =>
      entry.parts.some((part) => typeof part.value === "string" && part.value.includes(id));
    const ids = call.asked.filter((value) => ADDRESS.test(value) || (IDENTIFIER.test(value) && !isRepeated(value)));
    const path = call.entry.parts[0]?.path ?? [];
    for (const id of ids.length > 0 && call.hasRows ? ids : [])
      this.#store.add(new Node(id, { path, origin: "given" }));
  }

  #addGiven(kind: GivenEntry["kind"], { path, value }: Part): void {
    const feedback = typeof value === "string" ? value.indexOf(FEEDBACK_OPENING) : -1;
    const given = feedback < 0 ? value : (value as string).slice(0, feedback).trim();
    if (given === "") return;
    const fromUser = kind === "user";
    this.#store.add(new Node(given, { path, origin: fromUser ? "user" : "given" }));
    if (typeof given === "string") this.dialogue[fromUser ? "user" : "system"].push(given);
    this.history.addGiven(typeof given === "string" ? given : "", fromUser, fromUser && !this.#userSpokeLast);
    this.#userSpokeLast ||= fromUser;
  }
}
