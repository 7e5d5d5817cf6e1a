import type { EvidenceIndex, TracedFigure } from "@claimgate/grounding";
import { excessOf } from "@claimgate/text";
import { type Path, refuse, type Verdict, verdictOf } from "@claimgate/verdict";
import { acceptedIds, withoutEchoes, withoutFeedback } from "./evidence";
import { History } from "./history";
import type { Entry, GivenEntry, Part, ReplyEntry } from "./messages/entries";
import { joinParts } from "./messages/reply-text";
import type { Settings } from "./options";
import { Scene } from "./scene";

/** A figure of a reply. `span` indexes the string at `path`, and `support.path` also leads into the messages. */
export interface ReplyFigure extends TracedFigure {
  path: Path;
}

export interface Judgement extends Verdict {
  figures: ReplyFigure[];
}

/** Goes through a conversation once, and judges any reply against what it has been shown so far. */
export class Replay {
  readonly #settings: Settings;
  readonly #evidence: EvidenceIndex;
  readonly #history: History;
  #userSpokeLast = false;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#evidence = settings.grounding.index();
    this.#history = new History(settings.classifier);
  }

  /** Takes in an entry without judging it. */
  add(entry: Entry): void {
    if (entry.kind === "reply") this.#evidence.remember(joinParts(entry.parts).text);
    else if (entry.kind === "call") {
      this.#history.log.addCall(entry, this.#history.turn);
      for (const { path, value } of entry.parts) this.#evidence.add(value, { path, argument: true });
    } else if (entry.kind === "result") {
      const call = this.#history.log.addResult(entry, this.#history.turn);
      for (const part of entry.parts) this.#evidence.add(withoutEchoes(part, call, entry.failed), { path: part.path });
      for (const id of acceptedIds(call, entry)) this.#evidence.add(id, { path: call.entry.parts[0]?.path });
    } else {
      for (const part of entry.parts) this.#addGiven(entry.kind, part);
      return;
    }
    this.#userSpokeLast = false;
  }

  /** Judges a reply. Unless it is only a `draft`, later replies may then use the figures verified in it. */
  judge(parts: ReplyEntry["parts"], { draft = false, trace = false } = {}): Judgement {
    const { text, place } = joinParts(parts);
    const tooLarge = (fault: string) => ({
      ...refuse("input_too_large", `The reply ${fault}. Check it in parts.`, place(undefined).path),
      figures: [],
    });
    const excess = excessOf(text);
    if (excess) return tooLarge(excess);
    const scene = new Scene(text, this.#history, this.#settings.phrases);
    if (scene.hasTooManyClaims) return tooLarge("makes too many claims to hold against its calls");
    const found = [...this.#settings.run(scene).findings, ...this.#evidence.check(scene.reading).findings];
    const figures = trace ? this.#evidence.trace(scene.reading).map((each) => ({ ...each, ...place(each.span) })) : [];
    if (!draft) {
      this.#evidence.remember(scene.reading);
      this.#userSpokeLast = false;
    }
    const { ok, findings } = verdictOf(found.map((finding) => ({ ...finding, ...place(finding.span) })));
    return { ok, findings, figures };
  }

  #addGiven(kind: GivenEntry["kind"], { path, value }: Part): void {
    const given = withoutFeedback(value);
    if (given === "") return;
    this.#evidence.add(given, { path });
    const fromUser = kind === "user";
    this.#history.addGiven(typeof given === "string" ? given : "", fromUser, fromUser && !this.#userSpokeLast);
    this.#userSpokeLast ||= fromUser;
  }
}
