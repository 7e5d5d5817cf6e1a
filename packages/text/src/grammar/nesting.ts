import { range } from "../lists";
import type { Block } from "../reading";
import type { Holder } from "../wrapping";

const MAX_DEPTH = 8;
const MAX_BLOCKS = 60;

/** Where each block of a JSON reply stands among its objects and arrays. Blocks are given by their indexes. */
export class Nesting {
  readonly #holders: (Holder | undefined)[] = [];
  readonly #keys = new Map<number, number>();

  constructor(blocks: readonly Block[], holders: readonly Holder[]) {
    let next = 0;
    let holder: Holder | undefined;
    for (const [index, { start, marker }] of holders.length > 0 ? blocks.entries() : []) {
      while ((holders[next]?.start ?? Number.POSITIVE_INFINITY) < start) holder = holders[next++];
      while (holder && holder.end <= start) holder = holder.parent;
      this.#holders.push(holder);
      if (marker) this.#keys.set(marker.start, index);
    }
  }

  /** Whether a block is a key and its value, and not a line of a string. */
  isField(index: number): boolean {
    const holder = this.#holders[index];
    return holder !== undefined && holder.kind !== "text";
  }

  /** Whether two blocks are lines of one string, or of a text that is no JSON. */
  areTogether(one: number, other: number): boolean {
    return this.#holders[one] === this.#holders[other];
  }

  /** The keys that a block stands under, nearest first. */
  keysOver(index: number): number[] {
    const keys: number[] = [];
    for (let at = this.#holders[index], depth = 0; at && depth < MAX_DEPTH; at = at.parent, depth++)
      keys.push(this.#keys.get(at.keyAt ?? -1) ?? -1);
    return keys.filter((key) => key >= 0);
  }

  /** The other fields of a field's object, of the objects right inside that, and of the one that it is a part of. */
  fellows(index: number): number[] {
    const own = this.#holders[index];
    const isPart = (part: Holder | undefined, whole: Holder | undefined) =>
      part?.kind === "object" && whole?.kind === "object" && part.parent === whole;
    const isFellow = (other: Holder | undefined) => other === own || isPart(other, own) || isPart(own, other);
    const side = (direction: number) =>
      range(1, MAX_BLOCKS)
        .map((step) => index + step * direction)
        .filter((other) => isFellow(this.#holders[other]));
    return own?.kind === "object" ? [...side(-1), ...side(1)] : [];
  }
}
