import type { Reading } from "@claimgate/text";
import type { Path, Report } from "@claimgate/verdict";
import { Node } from "./evidence/node";
import { Store } from "./evidence/store";
import { examineAs, FigureExamination } from "./figure-examination";
import type { Settings } from "./options";
import { figureReports } from "./rules/figure-reports";
import type { TracedFigure } from "./trace";

export { settingsOf } from "./options";

export interface CheckedFigures {
  /** What `ungrounded_figure` would report. */
  unsupported: Report[];
  traced: readonly TracedFigure[];
}

/** The fields of an answer hold plain text, so no reader of JSON or of tags is bundled for them. */
const asItIs = (text: string) => ({ text, holders: [] });

/** Evidence for a gate that judges figures alone, with rules of its own. */
export class FigureIndex {
  readonly #settings: Settings;
  readonly #store: Store;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#store = new Store(settings);
  }

  add(value: unknown, path: Path): void {
    this.#store.add(new Node(value, { path, origin: "result" }));
  }

  /** Throws a `RangeError` if the text or the evidence is past a limit. */
  check(text: string | Reading): CheckedFigures {
    const found = examineAs(FigureExamination, text, this.#store, this.#settings, asItIs);
    if ("ok" in found) throw new RangeError(found.findings[0]?.message);
    return { unsupported: [...figureReports(found, () => true)], traced: found.figures };
  }
}
