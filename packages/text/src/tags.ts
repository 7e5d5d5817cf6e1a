import { matchEnd } from "./characters";
import { HTML_TAG } from "./scanner";

/** Tags and keys that hold a model's own deliberation or its rating of itself. */
export const PRIVATE =
  /^(?:think(?:ing)?|thoughts?|reasoning|scratch_?pad|reflection|analysis_steps|inner_monologue|confidence|certainty|priority|\w{1,30}_(?:reflection|confidence)|\w{1,30}_quality_score)$/i;
const TAG = /<(\/?)([a-z][\w-]{0,40})>/gi;
const CODE_OR_TAG = /`[^`]*`|<(\w+) ([\w-]+=[^<>]*>)/g;
const ADDRESS_OR_OTHER = /((?:https?|mailto):[^\s"'>\\]+).|./gs;
/** The reader drops this character, so it pads an escape without parting a word. */
export const NOTHING = "\u200b";

const isHtml = (tag: string) => matchEnd(HTML_TAG, tag, 0) >= 0;

/** Outside code, a width or a style claims nothing, but an address does. */
export function withoutAttributes(source: string): string {
  return source.replace(CODE_OR_TAG, (found, name = "", attributes: string) =>
    isHtml(`<${name}>`)
      ? `<${name}>${attributes.replace(ADDRESS_OR_OTHER, (_, address) => (address ? `${address} ` : NOTHING))}`
      : found,
  );
}

/** Only a tag that is closed is a wrapper: "<your id>" and "List<string>" are not. */
export function withoutTags(source: string): string {
  const open = new Map<string, number>();
  const ranges: [start: number, end: number][] = [];
  for (const { 0: tag, 1: slash, 2: name = "", index } of source.matchAll(TAG)) {
    // Some models leave out the tag that opens their reasoning.
    const start = open.get(name) ?? (name === "think" && ranges.length === 0 ? 0 : undefined);
    if (!slash) open.set(name, index);
    // The reader knows HTML, and tells a paragraph or a cell by it.
    if (!slash || start === undefined || isHtml(tag)) continue;
    open.delete(name);
    const end = index + tag.length;
    if (PRIVATE.test(name)) ranges.push([start, end]);
    else ranges.push([start, start + tag.length - 1], [index, end]);
  }
  let text = "";
  for (const [start, end] of ranges.sort((a, b) => a[0] - b[0])) {
    if (end <= text.length) continue;
    text += source.slice(text.length, Math.max(start, text.length));
    text += "\n".repeat(end - text.length);
  }
  return text + source.slice(text.length);
}
