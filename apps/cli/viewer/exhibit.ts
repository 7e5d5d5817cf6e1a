import type { Exhibit, Spot } from "../src/view/model";
import { button, type Child, fill, h, numeral, scrollWithin } from "./dom";
import { pieces } from "./pieces";

const ROLES: Readonly<Record<Spot["role"], string>> = {
  ground: "decides it",
  near: "nearest value",
  record: "what it is about",
};
const MAX_ARGUMENTS = 300;
/** How much of a long text is drawn at a time. A browser takes many seconds to lay out megabytes. */
const STRETCH = 20_000;

/** A piece of evidence that folds. Its text is drawn when it is first opened, scrolled to the first spot. */
export function exhibitOf(exhibits: readonly Exhibit[], index: number, spots: readonly Spot[], open: boolean): Child {
  const exhibit = exhibits[index];
  if (!exhibit) return undefined;
  const own = spots.filter((spot) => spot.exhibit === index);
  const [first] = own;
  const tag = first && h("span", { class: `tag ${first.role}` }, ROLES[first.role]);
  const summary = h(
    "summary",
    {},
    h("b", {}, h("bdi", {}, exhibit.label)),
    " ",
    h("code", {}, exhibit.field),
    " ",
    tag,
  );
  const details = h("details", { class: `exhibit ${exhibit.role}`, open, toggle: draw }, summary);
  function draw(): void {
    if (!exhibit || !details.open || details.childElementCount > 1) return;
    const call = exhibit.call === undefined ? undefined : exhibits[exhibit.call];
    details.append(h("div", {}, call && argumentsOf(call), textOf(exhibit, own), omissionOf(exhibit, own)));
  }
  draw();
  return details;
}

function argumentsOf({ text }: Exhibit): Child {
  const line = text.replace(/\n\s*/g, " ");
  if (line === "" || line === "{}") return undefined;
  const shown = line.length > MAX_ARGUMENTS ? `${line.slice(0, MAX_ARGUMENTS)}…` : line;
  return h("p", { class: "note" }, "Called with ", h("code", {}, shown));
}

function textOf({ text }: Exhibit, spots: readonly Spot[]): Child {
  if (text === "") return h("p", { class: "note" }, "It is empty.");
  const box = h("pre", { tabindex: 0 });
  const focus = Math.min(text.length, spots[0]?.span?.start ?? 0);
  let from = focus < STRETCH ? 0 : focus - STRETCH / 2;
  let to = from + (from === 0 ? 2 : 1) * STRETCH;
  const more = (count: number, side: string, widen: () => void) =>
    count > 0 && button(widen, { class: "more" }, `Show more of the ${numeral(count)} characters ${side}`);

  function draw(newFrom: number, newTo: number): HTMLElement | undefined {
    [from, to] = [Math.max(0, newFrom), newTo];
    const within = spots.map((spot) => ({
      ...spot,
      span: spot.span && { start: spot.span.start - from, end: spot.span.end - from },
    }));
    let target: HTMLElement | undefined;
    const marked = pieces(text.slice(from, to), within, (words, spot) => {
      const mark = h("mark", { class: spot.role }, words);
      if (spot === within[0]) target ??= mark;
      return mark;
    });
    const earlier = more(from, "before", () => draw(from - STRETCH, to));
    fill(
      box,
      earlier,
      marked,
      more(text.length - to, "after", () => draw(from, to + STRETCH)),
    );
    return target;
  }
  scrollWithin(box, draw(from, to));
  return box;
}

export function omissionOf({ text, omitted }: Exhibit, spots: readonly Spot[] = []): Child {
  if (!omitted) return undefined;
  const hides = spots.some(({ span }) => span && span.end > text.length);
  const rest = `The last ${numeral(omitted)} characters are only in the log`;
  return h("p", { class: "note omitted" }, hides ? `${rest}, and what this claim rests on is among them.` : `${rest}.`);
}
