import type { Figure, Line } from "@claimgate/text/internal";
import type { Path } from "@claimgate/verdict";
import { decode } from "./decode";
import type { Decoded } from "./decode/decoded";
import { withNamedCells } from "./decode/grid";
import type { Key } from "./key";
import { isContainer } from "./values";

export const MAX_EVIDENCE_CHARACTERS = 20_000_000;

/** Where a value came from. */
export interface Source {
  path: Path;
  /** An `argument` is what the model put in a tool call, and `derived` is what an earlier reply worked out. */
  origin: "given" | "user" | "result" | "argument" | "derived";
  derivation?: string;
  /** Why a figure that an earlier reply gave could be neither confirmed nor faulted. */
  doubt?: string;
  /** The call whose result or arguments this is. */
  call?: SourceCall;
}

export interface SourceCall {
  readonly name: string;
  /** The values of its arguments, and those of them that are not one of several, which name all that it returned. */
  readonly asked: readonly string[];
  readonly subjects: readonly string[];
  /** It printed source code or ran a program. */
  readonly showsCode: boolean;
  /** It changed something, and succeeded, so its arguments tell what was done. */
  readonly isDone: boolean;
  /** The result of a later call that asked the same. */
  readonly reread: Node | undefined;
  /** Whether a value, which stands in `context`, is only the model's own words come back. */
  echoes(value: string, context: string, isField: boolean): boolean;
}

/** One value in the tree of the evidence. A string is decoded when the node is first opened. */
export class Node {
  readonly source: Source;
  readonly parent: Node | undefined;
  readonly key: string | number;
  /** The value as it was given. */
  readonly raw: unknown;
  value: unknown;
  /** The prose that stood around the data of a string. */
  words = "";
  /** What its string said that is neither data nor prose: comments, and the targets of links. */
  asides: Decoded["asides"] = undefined;
  /** Its string ended in the middle of its data. */
  isCut = false;
  children: Node[] | undefined = undefined;
  /** The figures in it, and the names that pick it out, once the store has indexed it. */
  facts: Fact[] | undefined = undefined;
  names: string[] | undefined = undefined;
  /** Present for a list too long to index whole. */
  summary: Summary | undefined = undefined;
  #isOpen = false;

  constructor(value: unknown, source: Source, parent?: Node, key: string | number = "") {
    this.source = source;
    this.parent = parent;
    this.key = key;
    this.raw = value;
    this.value = value;
  }

  /** Its value, with any data that a string holds decoded. */
  decoded(): unknown {
    if (this.#isOpen) return this.value;
    this.#isOpen = true;
    const { value } = this;
    const text = value instanceof Date ? (value.toJSON() ?? "") : typeof value === "bigint" ? String(value) : value;
    const {
      data = text,
      words = "",
      isCut = false,
      asides,
    } = (typeof text === "string" && text.length <= MAX_EVIDENCE_CHARACTERS && decode(text)) || {};
    this.words = words;
    this.isCut = isCut;
    this.asides = asides;
    this.value = isContainer(data) ? withNamedCells(data) : data;
    return this.value;
  }

  /** Another value in the same place, such as a piece of its text. */
  with(value: unknown): Node {
    return new Node(value, this.source, this.parent, this.key);
  }

  /** The items or fields inside it. */
  open(): readonly Node[] {
    const value = this.decoded();
    if (this.children || !isContainer(value)) return this.children ?? NONE;
    this.children = Array.isArray(value)
      ? Array.from(value, (item, index) => new Node(item, this.source, this, index))
      : Object.entries(value).map(([key, item]) => new Node(item, this.source, this, key));
    return this.children;
  }
}

const NONE: readonly Node[] = [];

/** A number or other figure that the evidence holds. */
export interface Fact {
  node: Node;
  /** With its sign, and NaN for what is not a number. */
  value: number;
  /** Absent for a JSON number. */
  figure: Figure | undefined;
  /** Present for a figure that stands among words. */
  prose: Prose | undefined;
  /** Present once `meaningOf` has worked it out. */
  meaning: Meaning | undefined;
}

export function factOf(node: Node, value: number, figure?: Figure, prose?: Prose): Fact {
  return { node, value, figure, prose, meaning: undefined };
}

/** What a number of the evidence measures. */
export type Meaning = Pick<Key, "units" | "sort" | "trend" | "words" | "stems"> & {
  /** The currency of its record, which holds if the number is an amount of money. */
  currency?: string;
};

export interface Prose {
  line: Line;
  /** The facts of the same string, and this one's index among them. */
  passage: Fact[];
  index: number;
}

export function isResult(node: Node): boolean {
  return node.source.origin === "result";
}

export function isArgument(node: Node): boolean {
  return node.source.origin === "argument";
}

export function pathOf(node: Node): Path {
  const keys: Path = [];
  for (let at = node; at.parent; at = at.parent) keys.push(at.key);
  return node.source.path.concat(keys.reverse());
}

/** The key that says what a value is: its own, or that of the list that it is in. */
export function nameOf(node: Node | undefined): string {
  const key = typeof node?.key === "number" ? node.parent?.key : node?.key;
  return typeof key === "string" ? key : "";
}

/** An object with more entries than this is a collection, and is not searched as one record. */
const MAX_FIELDS = 80;

export function fieldsOf(node: Node | undefined): readonly Node[] {
  return node?.children && node.children.length <= MAX_FIELDS && !Array.isArray(node.value) ? node.children : NONE;
}

export function fieldOf(node: Node | undefined, key: string | number): Node | undefined {
  return fieldsOf(node).find((field) => field.key === key);
}

/** Names a node for a message, by its last few keys. */
export function describeNode(node: Node | undefined): string {
  let name = "";
  let at = node;
  for (let depth = 0; depth < 3 && at?.parent; depth++, at = at.parent) {
    name = (typeof at.key === "number" ? `[${at.key}]` : `.${at.key.slice(0, 40)}`) + name;
  }
  return name.replace(/^\./, "") || (node?.source.call?.name ?? "the evidence");
}

/** What all the rows of a long list come to, since only some of them are indexed. */
export interface Summary {
  /** By key, with the rows that hold the least and the greatest value. */
  columns: Map<string, { sum: number; count: number; ends: [Node, Node] }>;
  /** How many rows have each short value. */
  tallies: Map<string, number>;
}

export function rootOf(node: Node): Node {
  let root = node;
  while (root.parent) root = root.parent;
  return root;
}
