import { append } from "@claimgate/text/internal";
import { fieldsOf, isArgument, isResult, type Node } from "../../evidence/node";
import { nodesUnder } from "../../evidence/records";
import type { Store } from "../../evidence/store";
import { SOURCE_WORD } from "./markers";

/** Something that a text can cite: a record, or one numbered part of a string. */
export interface Citable {
  node: Node;
  readonly text: string;
}

export interface Sources {
  /** By the number or id that the evidence gives them. */
  labelled: Map<string, Citable[]>;
  /** Those with no number of their own, in order. */
  listed: Citable[];
  /** Whether there is only one way to number `listed`. */
  isOneList: boolean;
}

const HEADING = new RegExp(
  String.raw`(?:^|\n)[ \t#*>-]{0,8}(?:\[\^?([\w.-]{0,40}\d\w{0,10})\]|[\[(]?${SOURCE_WORD} ?[#\[]?(\d{1,3})\b|<${SOURCE_WORD} [^>\n]{0,80}?\b(?:id|index)="?([\w.-]{1,40}))|\s(?:\[(\d{1,3})\] (?=[A-Z])|${SOURCE_WORD} (\d{1,3}):)|【(\d{1,4}(?::\d{1,4})?)[†】]`,
  "gi",
);
const NUMBERED = /(?:^|\n)(\d{1,3})[.)] /g;
const ID_KEY = /^(?:n|no|num|number|index|rank|position|ref|source|citation|key|(?:\w{0,12}_?)id)$/i;
const MAX_ROWS = 500;

const hasWords = (node: Node) => typeof node.value === "string" && /\S \S+ \S|^https?:/.test(node.value);

export function sourcesIn(store: Store): Sources {
  const labelled = new Map<string, Citable[]>();
  const lists: Citable[][] = [];
  const loose: Citable[] = [];
  for (const root of store.roots) {
    if (isArgument(root)) continue;
    const whole = typeof root.raw === "string" && !/^\s*(?:\{|\[\s*[{"[])/.test(root.raw);
    const strings = whole
      ? [root]
      : nodesUnder(root).filter(({ raw }) => typeof raw === "string" && raw.length > 80 && raw !== root.raw);
    for (const node of strings) {
      const text = node.raw as string;
      const marked = [...text.matchAll(HEADING)];
      const headings =
        marked.length > 0 || !/sources:|results:|references:/i.test(text) ? marked : [...text.matchAll(NUMBERED)];
      for (const [index, heading] of headings.entries()) {
        const label = heading.slice(1).find(Boolean) as string;
        append(labelled, label.toLowerCase(), {
          node,
          text: text.slice(heading.index + heading[0].length, headings[index + 1]?.index),
        });
      }
    }
    if (isResult(root) && !Array.isArray(root.value)) loose.push(citable(root));
  }
  for (const list of store.collections) {
    const rows = isArgument(list) ? [] : (list.children?.slice(0, MAX_ROWS) ?? []);
    if (!rows.slice(0, 5).some((row) => nodesUnder(row).some(hasWords))) continue;
    if (Array.isArray(list.value)) lists.push(rows.map(citable));
    for (const row of rows) {
      const fields = fieldsOf(row).flatMap((field) => (field.key === "metadata" ? fieldsOf(field) : field));
      const ids = fields.filter((node) => ID_KEY.test(`${node.key}`)).map((node) => node.value);
      for (const id of typeof row.key === "string" ? [row.key] : ids)
        append(labelled, `${id}`.toLowerCase(), citable(row));
    }
  }
  const isOneList =
    lists.length === 1 ? loose.length <= 1 : lists.length === 0 && loose.length > 1 && !loose[0]?.node.source.call;
  return { labelled, listed: isOneList && lists[0] ? lists[0] : [...lists.flat(), ...loose], isOneList };
}

function citable(node: Node): Citable {
  return {
    node,
    get text() {
      return nodesUnder(node)
        .map(({ value, children, words }) => (children ? words : value))
        .join("\n");
    },
  };
}
