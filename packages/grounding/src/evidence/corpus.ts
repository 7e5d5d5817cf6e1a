import { fold } from "@claimgate/text";
import type { Place } from "./place";
import type { Passage } from "./strings";

/** Lower-case words and numbers with a space around each, so that case, marks and spacing make no difference. */
export function plainWords(text: string): string {
  if (/^[a-z]*$/.test(text) && text !== "cannot") return ` ${text} `;
  const lower = fold(text).text.toLowerCase();
  const spelt = !/['&]|b-|cannot/.test(lower)
    ? lower
    : lower
        .replace(/-[lr][rs]b-/g, " ")
        .replace(/\b(?:can ?not|ca ?n't)/g, "can not")
        .replace(/\bwo ?n't/g, "will not")
        .replace(/n't\b/g, " not")
        .replace(/'(re|ve|ll|m)\b/g, (_, ending: string) => ` ${ENDINGS[ending]}`)
        .replace(/\b(it|that|there|he|she|what) ?'s\b/g, "$1 is")
        .replaceAll("&", " and ");
  return ` ${(spelt.match(/\p{L}+|\d+/gu) ?? []).join(" ")} `;
}

const ENDINGS: Record<string, string> = { re: "are", ve: "have", ll: "will", m: "am" };

/** The strings of the evidence, for the searches that no index serves. They are prepared only when one is made. */
export class Corpus {
  private waiting: Place[] = [];
  private waitingPassages: Passage[] = [];
  private readonly chunks: { words: string; starts: number[]; places: Place[] }[] = [];
  /** The characters that one full search reads. */
  size = 0;

  /** `passage` is the reading of the place's string. */
  add(place: Place, passage: Passage): void {
    this.waitingPassages.push(passage);
    this.waiting.push(place);
    this.size += (place.value as string).length;
  }

  /** Each occurrence of some plain words. Strings are divided by a line break. */
  *occurrences(needle: string): Generator<{ words: string; at: number; place: Place }> {
    this.prepare();
    for (const { words, starts, places } of this.chunks) {
      let index = 0;
      for (let at = words.indexOf(needle); at >= 0; at = words.indexOf(needle, at + 1)) {
        while ((starts[index + 1] ?? words.length) <= at) index++;
        yield { words, at, place: places[index] as Place };
      }
    }
  }

  private prepare(): void {
    if (this.waiting.length === 0) return;
    // Rows repeat their values, and one occurrence of each is enough.
    const [inResults, inArguments] = [new Map<unknown, number>(), new Map<unknown, number>()];
    const places: Place[] = [];
    const strings: string[] = [];
    this.waiting.forEach((place, index) => {
      const positions = place.source.argument ? inArguments : inResults;
      const position = positions.get(place.value);
      if (position !== undefined) places[position] = place;
      else {
        const passage = this.waitingPassages[index] as Passage;
        passage.words ??= plainWords(place.value as string);
        positions.set(place.value, places.push(place) - 1);
        strings.push(passage.words);
      }
    });
    const starts = [0];
    for (const { length } of strings) starts.push((starts.at(-1) as number) + length + 1);
    this.chunks.push({ words: strings.join("\n"), starts, places });
    this.waiting = [];
    this.waitingPassages = [];
  }
}
