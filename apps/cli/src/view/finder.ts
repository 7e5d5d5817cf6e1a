import { Node } from "@claimgate/grounding/internal";
import type { Path, Span } from "@claimgate/verdict";
import { createLocator } from "../input/locate";
import { tryParse, valueAt } from "../json";
import { align, standsAt, type Term, termsOf } from "./align";
import { spansIn } from "./json-text";

export interface Found {
  span: Span;
  /** It is one string or number, and no list or record. */
  isLeaf: boolean;
}

/** Finds things in the text of one exhibit. The text is read when it is first needed. */
export class Finder {
  readonly #text: string;
  #terms: Term[] | undefined;
  #find: ((path: Path) => Found | undefined) | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  /** Where the value at a path of the trace is written, or else the nearest value that holds it. */
  at(path: Path): Found | undefined {
    if (!this.#find) {
      const data = tryParse(this.#text);
      this.#find = typeof data === "object" && data !== null ? this.#inJson(data) : this.#inOtherForm();
    }
    return this.#find(path);
  }

  /** Each place where the words or the number of `phrase` stand. */
  search(phrase: string, { start, end }: Span = { start: 0, end: this.#text.length }): Span[] {
    const terms = this.#read();
    for (const wanted of [termsOf(phrase), termsOf(phrase.replace(/(?<=\d),(?=\d{3})/g, ""))]) {
      const spans: Span[] = [];
      for (const [at, first] of terms.entries()) {
        const last = terms[at + wanted.length - 1];
        if (first.value !== wanted[0]?.value || !last || first.start < start || last.end > end) continue;
        if (standsAt(terms, at, wanted)) spans.push({ start: first.start, end: last.end });
      }
      if (spans.length > 0) return spans;
    }
    return [];
  }

  #read(): Term[] {
    this.#terms ??= termsOf(this.#text);
    return this.#terms;
  }

  #inJson(data: object): (path: Path) => Found {
    const [locate, spanOf] = [createLocator(this.#text), spansIn(this.#text)];
    const inStrings = new Map<string, Finder>();
    return (path) => {
      let [value, depth]: [unknown, number] = [data, 0];
      while (depth < path.length && typeof value === "object") value = valueAt(value, path.slice(depth, ++depth));
      if (typeof value !== "string" || depth === path.length) {
        return { span: spanOf(locate(path)), isLeaf: value !== undefined && typeof value !== "object" };
      }
      const finder = inStrings.get(value) ?? new Finder(value);
      inStrings.set(value, finder);
      const inner = finder.at(path.slice(depth));
      return { span: spanOf(locate(path.slice(0, depth), inner?.span)), isLeaf: inner?.isLeaf ?? false };
    };
  }

  #inOtherForm(): (path: Path) => Found | undefined {
    const root = new Node(this.#text, { path: [], origin: "result" });
    const spans = align(this.#read(), root);
    return (path) => {
      if (path.length === 0) return { span: { start: 0, end: this.#text.length }, isLeaf: root.open().length === 0 };
      let found: Found | undefined;
      let node: Node | undefined = root;
      for (const key of path) {
        node = node?.open().find((child) => child.key === key);
        const span = node && spans.get(node);
        if (span) found = { span, isLeaf: node?.open().length === 0 };
      }
      return found;
    };
  }
}
