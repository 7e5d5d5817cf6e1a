import { wordSet } from "@claimgate/text";
import { append, FUNCTION_WORDS, remembered, stemOfWord, wordsOf } from "@claimgate/text/internal";
import { fieldOf, fieldsOf, isArgument, type Node, nameOf } from "../../evidence/node";
import type { Store } from "../../evidence/store";

/** The yes-or-no values of one key, across all the records that have it. */
export interface Flag {
  /** All the words of its key, and those of them that a text must use. */
  name: string;
  words: readonly string[];
  /** The last word of the key that groups it with other flags, as `parking` groups `covered` and `street`. */
  group: string | undefined;
  /** Its key says the opposite of its words, as `wifi_disabled` does. */
  isInverted: boolean;
  nodes: Node[];
}

const YES = /^(?:yes|true|enabled|allowed|included|supported)\b/i;
const NO = /^(?:no|false|disabled|not (?:allowed|included|supported))$/i;
/** At either end of a key, these say only that it is a flag. */
const AFFIXES = wordSet(`is has have can are allow allows allowed accepts accepted offers supports supported enabled
  disabled available included permitted flag good`);
const STATUS_KEY = /(?:^|[_ .-]|[a-z](?=S))(?:status|state|stage)$/i;
const NAME_KEY = /^(?:name|key|label|feature|attribute)$/i;
/** These tell of the call, and not of a record. */
const OF_THE_CALL = /^(?:ok|success|(?:is_?)?error|(?:has_?)?(?:more|next\w*)|truncated|default|required|value)$/i;

/** What a value says, as a flag. Null says neither, and is given back. */
export function truthOf({ value, children }: Node): boolean | null | undefined {
  if (typeof value === "string") return NO.test(value) ? false : YES.test(value) || undefined;
  if (typeof value === "boolean" || value === null) return value;
  const truths = children?.map((child) => (child.children ? undefined : truthOf(child))) ?? [];
  if (truths.length < 2 || truths.includes(undefined) || Array.isArray(value)) return undefined;
  return truths.includes(true) || (truths.includes(false) ? false : null);
}

/** The flags, statuses and categories of one store, by the words that a text would use for them. */
export class Catalog {
  /** By each stem of a flag's words, and by those words run together. */
  readonly flags = new Map<string, Flag[]>();
  readonly statuses: Node[] = [];
  /** Short values in words, by those words. */
  readonly categories = new Map<string, Node[]>();
  readonly #byName = new Map<string, Flag>();
  #read = 0;
  #holder: Node | undefined;
  #isAmongFlags = false;

  update({ labels }: Store): this {
    for (; this.#read < labels.length; this.#read++) {
      const node = labels[this.#read] as Node;
      if (!isArgument(node)) this.#add(node);
    }
    return this;
  }

  #add(node: Node): void {
    const { value, key, parent } = node;
    const truth = truthOf(node);
    if (typeof value === "string" && truth === undefined && /^\p{L}[\p{L} _-]{1,29}$/u.test(value)) {
      if (STATUS_KEY.test(nameOf(node))) this.statuses.push(node);
      append(this.categories, wordsOf(value.toLowerCase()).join(" "), node);
    }
    if (typeof key !== "string" || !parent) return;
    if (parent !== this.#holder) {
      this.#holder = parent;
      const truths = fieldsOf(parent).map(truthOf);
      this.#isAmongFlags = truths.filter((each) => each !== undefined).length >= Math.max(2, truths.length * 0.7);
      if (this.#isAmongFlags && parent.parent && typeof parent.key === "string" && truthOf(parent) !== undefined)
        this.#addFlag(parent, parent.key);
    }
    // Elsewhere a null mostly stands for "none", as in `cancelled_at: null`.
    // Beside `{ name: "NFC", value: "No" }`, `{ name: "USB", value: "2.0" }` says yes.
    const isDescribed =
      key === "value" &&
      value !== "" &&
      value !== null &&
      parent.parent?.children?.slice(0, 20).some((row) => truthOf(fieldOf(row, key) ?? row) === false);
    const isFlag =
      isDescribed ||
      typeof truth === "boolean" ||
      (this.#isAmongFlags ? truth === null || value === "free" || value === "paid" : truth === null && hasAffix(key));
    const named = key === "value" ? fieldsOf(parent).find((field) => NAME_KEY.test(`${field.key}`))?.value : key;
    if (isFlag && typeof named === "string") this.#addFlag(node, named);
  }

  #addFlag(node: Node, key: string): void {
    const holder = node.parent as Node;
    const isGrouped = holder.parent && typeof holder.key === "string" && !node.children && isGroup(holder);
    const id = `${isGrouped ? holder.key : ""}.${key}`;
    const known = this.#byName.get(id);
    if (known) return void known.nodes.push(node);
    const all = wordsOf(key.slice(0, 80));
    const words = withoutAffixes(isNamespaced(node, all) ? all.slice(1) : all);
    if (OF_THE_CALL.test(key) || words.every((word) => FUNCTION_WORDS.has(word))) return;
    const group = isGrouped ? wordsOf(holder.key as string).at(-1) : undefined;
    const flag = {
      name: all.join(" "),
      words,
      group,
      isInverted: all.at(-1) === "disabled" && words.at(-1) !== "disabled",
      nodes: [node],
    };
    this.#byName.set(id, flag);
    for (const term of new Set([singular(words.join("")), ...words.map(stemOfWord)])) append(this.flags, term, flag);
  }
}

export const singular = (word: string) => word.replace(/(?<=[^s])s$/, "");

const hasAffix = (key: string) => /^(?:is|has)[_A-Z]|.(?:allowed|enabled|available|included)$/i.test(key);

/** A key that only holds a record's flags, as `attributes` does, is no part of what they say. */
function isGroup(holder: Node): boolean {
  return (
    truthOf(holder) !== undefined &&
    !/attr|feature|amenit|flag|option|setting|propert|facilit|detail|pref|config|data|info|result/i.test(
      `${holder.key}`,
    )
  );
}

function withoutAffixes(words: readonly string[]): readonly string[] {
  const first = words.findIndex((word) => !AFFIXES.has(word));
  return first < 0 ? words.slice(-1) : words.slice(first, words.findLastIndex((word) => !AFFIXES.has(word)) + 1);
}

/** An opening word that other keys nearby share, as in `hotel_pool` beside `hotel_gym`, is one that a text leaves out. */
function isNamespaced(node: Node, words: readonly string[]): boolean {
  if (words.length < 2 || words.at(-1)?.endsWith("ed")) return false;
  const nearby = [...fieldsOf(node.parent), ...fieldsOf(node.parent?.parent)];
  return nearby.some((other) => other !== node && wordsOf(`${other.key}`)[0] === words[0]);
}

const keptFor = remembered((_: Store) => new Catalog());

export function catalogOf(store: Store): Catalog {
  return keptFor(store).update(store);
}
