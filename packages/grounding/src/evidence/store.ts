import { shares, stemOfWord, wordsOfValue } from "@claimgate/text/internal";
import { Indexer } from "./indexer";
import { Indexes } from "./indexes";
import { type Fact, isResult, type Node } from "./node";
import { factsUnder } from "./records";

const MAX_CITED = 24;

/** Everything that has been added, and who gave it. Nothing is indexed until a text is checked. */
export class Store extends Indexes {
  /** Oldest first. */
  readonly roots: Node[] = [];
  /** What the user has said, and the results since the user last spoke, oldest first. */
  readonly spoken: Node[] = [];
  fresh: Node[] = [];
  /** The system prompt and the documents that came with it. */
  readonly given: Node[] = [];
  /** The amounts that the last few replies gave, oldest first. A later sum is most likely of these. */
  readonly cited: Fact[] = [];
  readonly #indexer = new Indexer(this);
  #givenRead = 0;
  #asked: { question: string; stems: Set<string> } | undefined;
  readonly #givenStems = new Set<string>();

  add(root: Node): void {
    this.#indexer.add(root);
    this.roots.push(root);
    if (root.source.origin === "given") this.given.push(root);
    if (isResult(root)) this.fresh.push(root);
    if (root.source.origin !== "user") return;
    this.spoken.push(root);
    this.fresh = [];
  }

  cite(fact: Fact): void {
    if (this.cited.push(fact) > MAX_CITED) this.cited.shift();
  }

  /** The figures of the user's last few messages, the latest first. */
  get spokenFacts(): Fact[] {
    return this.spoken.slice(-4).reverse().flatMap(factsUnder);
  }

  /** The figures of the last few results since the user spoke, oldest first. */
  get freshFacts(): Fact[] {
    return this.fresh.slice(-4).flatMap(factsUnder);
  }

  /** What the user last said or, with no user, the last of the evidence if that is a question. */
  get question(): string | undefined {
    const { raw } = this.spoken.at(-1) ?? this.fresh.at(-1) ?? {};
    return typeof raw === "string" && raw.length < 2000 && (this.spoken.length > 0 || /\?\s*$/.test(raw))
      ? raw
      : undefined;
  }

  /** Whether the question has any of these stems. */
  asksFor(stems: Pick<ReadonlySet<string>, "has">): boolean {
    const { question = "" } = this;
    if (this.#asked?.question !== question)
      this.#asked = { question, stems: new Set(wordsOfValue(question).map(stemOfWord)) };
    return shares(this.#asked.stems, stems);
  }

  /** Whether the system prompt or a given document has any of these stems. */
  isGivenTopic(stems: ReadonlySet<string>): boolean {
    for (const { value } of this.given.slice(this.#givenRead)) {
      if (typeof value === "string") for (const word of wordsOfValue(value)) this.#givenStems.add(stemOfWord(word));
    }
    this.#givenRead = this.given.length;
    return shares(stems, this.#givenStems);
  }

  want(words: () => Iterable<string>): void {
    this.#indexer.want(words);
  }

  update(): void {
    this.#indexer.update();
  }
}
