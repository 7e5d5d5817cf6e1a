import type { ReportData, ShownVerdict } from "../src/view/model";
import { button, h, press } from "./dom";

/** A verdict of the page, with its record. */
export interface Item {
  key: string;
  record: ReportData["records"][number];
  verdict: ShownVerdict;
}

const PREFIX = "claimgate review ";

/** A reader's marks. Each says whether the text should pass, so it holds even when a later run judges otherwise. */
export class Review {
  /** False once the browser has refused to keep marks. */
  isKept = true;
  readonly #shouldPass = new Map<string, boolean>();
  readonly #onChange: () => void;

  constructor(items: readonly Item[], onChange: () => void) {
    this.#onChange = onChange;
    this.#withStorage((storage) => {
      for (const { key } of items) {
        const kept = storage.getItem(PREFIX + key);
        if (kept) this.#shouldPass.set(key, kept === "pass");
      }
    });
  }

  /** Whether the reader agrees with the verdict, or undefined if they have not said. */
  isRight({ key, verdict }: Item): boolean | undefined {
    const shouldPass = this.#shouldPass.get(key);
    return shouldPass === undefined ? undefined : shouldPass === (verdict.status !== "blocked");
  }

  /** Pressing a button again takes the mark back. */
  footerOf(item: Item): HTMLElement {
    const isBlocked = item.verdict.status === "blocked";
    const draw = () => {
      press(right, this.isRight(item) === true);
      press(wrong, this.isRight(item) === false);
    };
    const choice = (label: string, isRight: boolean) => {
      const mark = () => {
        this.#set(item.key, this.isRight(item) === isRight ? undefined : isRight !== isBlocked);
        draw();
      };
      return button(mark, { class: label.toLowerCase() }, label);
    };
    const [right, wrong] = [choice("Right", true), choice("Wrong", false)];
    draw();
    const unsaved =
      item.record.input === undefined &&
      h("span", { class: "note" }, "This record is too large to be saved as a case.");
    return h(
      "footer",
      {},
      isBlocked ? "This block is" : "Letting it pass is",
      h("span", { class: "choices" }, right, wrong),
      unsaved,
    );
  }

  /** The marked verdicts as JSON Lines for `claimgate eval`. The replies of one conversation share a line. */
  casesOf(items: readonly Item[]): string {
    const replies = new Map<Item["record"], object[]>();
    const lines: string[] = [];
    const add = (id: string | number, expect: object, members: string) =>
      lines.push(`{"id":${JSON.stringify(id)},"expect":${JSON.stringify(expect)},${members}}\n`);
    for (const { key, record, verdict } of items) {
      const ok = this.#shouldPass.get(key);
      if (ok === undefined || record.input === undefined) continue;
      const { gate, messageIndex, findings, title } = verdict;
      const errors = findings.filter(({ severity }) => severity === "error");
      const label = { ok, rules: !ok && errors.length > 0 ? [...new Set(errors.map(({ rule }) => rule))] : undefined };
      if (messageIndex === undefined) add(record.id, label, `"gate":"${gate}","input":${record.input}`);
      else if (gate === "reply") replies.set(record, [...(replies.get(record) ?? []), { messageIndex, ...label }]);
      else {
        const messages = JSON.parse(record.input).slice(0, messageIndex + 1);
        add(title, label, `"gate":"${gate}","input":${JSON.stringify({ messages })}`);
      }
    }
    for (const [{ id, input }, labels] of replies) add(id, { replies: labels }, `"messages":${input}`);
    return lines.join("");
  }

  #set(key: string, shouldPass: boolean | undefined): void {
    if (shouldPass === undefined) this.#shouldPass.delete(key);
    else this.#shouldPass.set(key, shouldPass);
    this.#withStorage((storage) => {
      if (shouldPass === undefined) storage.removeItem(PREFIX + key);
      else storage.setItem(PREFIX + key, shouldPass ? "pass" : "block");
    });
    this.#onChange();
  }

  /** A sandboxed page, such as the preview of a CI artefact, has no storage. */
  #withStorage(use: (storage: Storage) => void): void {
    try {
      use(localStorage);
    } catch {
      this.isKept = false;
    }
  }
}
