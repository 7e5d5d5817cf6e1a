import { shares, stemOfWord, wordsOfValue } from "@claimgate/text/internal";
import { Indexer } from "./indexer";
import { Indexes } from "./indexes";
import type { Node } from "./node";

/** Everything that has been added, and who gave it. Nothing is indexed until a text is checked. */
export class Store extends Indexes {
  /** Oldest first. */
  readonly roots: Node[] = [];
  /** What the user has said, and the results since the user last spoke, oldest first. */
  readonly spoken: Node[] = [];
  fresh: Node[] = [];
  readonly #indexer = new Indexer(this);
  readonly #given: Node[] = [];
  readonly #givenStems = new Set<string>();

  add(root: Node): void {
    this.#indexer.add(root);
    this.roots.push(root);
    if (root.source.origin === "given") this.#given.push(root);
    if (root.source.origin === "result") this.fresh.push(root);
    if (root.source.origin !== "user") return;
    this.spoken.push(root);
    this.fresh = [];
  }

  /** What the user last said or, with no user, the last of the evidence if that is a question. */
  get question(): string | undefined {
    const { raw } = this.spoken.at(-1) ?? this.fresh.at(-1) ?? {};
    return typeof raw === "string" && raw.length < 2000 && (this.spoken.length > 0 || /\?\s*$/.test(raw))
      ? raw
      : undefined;
  }

  /** Whether the system prompt or a given document has any of these stems. */
  isGivenTopic(stems: ReadonlySet<string>): boolean {
    for (const { value } of this.#given.splice(0)) {
      if (typeof value === "string") for (const word of wordsOfValue(value)) this.#givenStems.add(stemOfWord(word));
    }
    return shares(stems, this.#givenStems);
  }

  want(words: () => Iterable<string>): void {
    this.#indexer.want(words);
  }

  update(): void {
    this.#indexer.update();
  }
}
