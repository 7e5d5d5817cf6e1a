import type { Finding, Verdict } from "@claimgate/verdict";
import type { Entry } from "../messages/entries";
import type { Settings } from "../options";
import { CLAIM_RULES } from "../rules";
import { Replay } from "./replay";

const READS_NO_FIGURES = /^(?:ungrounded_(?:name|quote|field)|language_unsupported)$/;

const mayRestOnFigures = ({ rule }: Finding) =>
  !READS_NO_FIGURES.test(rule) && !CLAIM_RULES.some(({ id }) => id === rule);

/**
 * A replay that puts off its costliest work. An earlier reply can only lend support, through a figure that it worked
 * out, so earlier replies are examined only once a verdict has a finding that such a figure could answer.
 */
export class Skim {
  readonly #settings: Settings;
  #replay: Replay;
  /** Absent once the replay is whole. */
  #entries: Entry[] | undefined = [];

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#replay = new Replay(settings, { skims: true });
  }

  /** The replay as it stands, for what does not rest on earlier replies. */
  get replay(): Replay {
    return this.#replay;
  }

  add(entry: Entry): void {
    this.#entries?.push(entry);
    this.#replay.add(entry);
  }

  judge<Result extends Verdict>(judge: (replay: Replay) => Result): Result {
    const result = judge(this.#replay);
    const mayChange = result.findings.some(mayRestOnFigures) && this.#entries?.some((entry) => entry.kind === "reply");
    return mayChange ? judge(this.whole()) : result;
  }

  whole(): Replay {
    if (this.#entries) {
      this.#replay = new Replay(this.#settings);
      for (const entry of this.#entries) this.#replay.add(entry);
      this.#entries = undefined;
    }
    return this.#replay;
  }
}
