import type { Exhibit, ShownRecord, ShownVerdict } from "../src/view/model";
import { type CardClaim, stateOf } from "./claims";
import { button, type Child, fill, h, numeral, press, scrollWithin } from "./dom";
import { exhibitOf } from "./exhibit";

const OPEN_EXHIBITS = 3;
/** In the whole conversation, a longer piece is folded unless the claim rests on it. */
const MAX_OPEN_LENGTH = 600;

export interface Panel {
  element: HTMLElement;
  show(claim: CardClaim | undefined): void;
}

/** The side of a card that shows one claim with its evidence, or the whole conversation. */
export function panelOf(
  { exhibits }: ShownRecord,
  verdict: ShownVerdict,
  claims: readonly CardClaim[],
  choose: (claim: CardClaim) => void,
): Panel {
  const isConversation = exhibits.some(({ role }) => role === "user" || role === "call" || role === "system");
  const everything = [...exhibits.keys()].filter((index) => exhibits[index]?.role !== "field");
  const evidence = everything.filter((index) => index < verdict.before && exhibits[index]?.role !== "reply");
  let chosen: CardClaim | undefined;
  let showsAll = false;

  const step = (by: number) => () => {
    const next = chosen && claims.at((claims.indexOf(chosen) + by) % claims.length);
    if (next) choose(next);
  };
  const tab = (label: string, all: boolean) =>
    button(
      () => {
        showsAll = all;
        draw();
      },
      {},
      label,
    );
  const tabs = [tab("Evidence", false), tab(isConversation ? "Whole conversation" : "Whole record", true)] as const;
  const position = h("span", { class: "note" });
  const stepper = h(
    "span",
    { class: "stepper" },
    button(step(-1), { "aria-label": "Previous claim" }, "‹"),
    position,
    button(step(1), { "aria-label": "Next claim" }, "›"),
  );
  const working = h("div", { class: "working", "aria-live": "polite" });
  const list = h("div", { class: "exhibits" });
  const bar = h("div", { class: "bar" }, h("span", { class: "choices" }, tabs), claims.length > 1 && stepper);
  const element = h("div", { class: "panel" }, bar, working, list);

  function draw(): void {
    element.dataset.state = chosen?.state ?? "";
    press(tabs[0], !showsAll);
    press(tabs[1], showsAll);
    position.textContent = chosen ? `Claim ${claims.indexOf(chosen) + 1} of ${claims.length}` : "";
    fill(
      working,
      chosen ? workingOf(chosen, exhibits) : h("p", { class: "note" }, "No claim was traced in this text."),
    );
    fill(list, showsAll ? conversation() : heldAgainst());
    list.scrollTop = 0;
    if (showsAll) scrollWithin(list, list.querySelector(".judged"));
  }

  function heldAgainst(): Child {
    const spots = chosen?.spots ?? [];
    const cited = [...new Set(spots.map(({ exhibit }) => exhibit))];
    if (cited.length === 0 && evidence.length === 0) return h("p", { class: "note" }, "There is no evidence.");
    const shown = cited.length > 0 ? cited : evidence.toReversed();
    const left = evidence.filter(
      (index) => !cited.some((one) => one === index || exhibits[one]?.call === index),
    ).length;
    const rest = `Not shown here: ${numeral(left)} of the ${numeral(evidence.length)} pieces of evidence.`;
    const note =
      cited.length === 0 ? "No one place is singled out, so here is all the evidence, latest first." : left > 0 && rest;
    let opened = 0;
    // A call's arguments are shown with its result.
    const isOpen = (index: number) =>
      (cited.length > 0 || exhibits[index]?.role !== "call") && opened++ < OPEN_EXHIBITS;
    return [
      note && h("p", { class: "note" }, note),
      cited.length === 0 && isConversation && callsIn(exhibits.slice(0, verdict.before)),
      shown.map((index) => exhibitOf(exhibits, index, spots, isOpen(index))),
    ];
  }

  function conversation(): Child {
    const spots = chosen?.spots ?? [];
    return everything.map((index) => {
      const isJudged = verdict.texts.includes(index);
      const isShort = (exhibits[index]?.text.length ?? 0) <= MAX_OPEN_LENGTH;
      const item = exhibitOf(
        exhibits,
        index,
        spots,
        isJudged || isShort || spots.some((spot) => spot.exhibit === index),
      );
      return isJudged ? h("div", { class: "judged" }, h("p", { class: "note" }, "Judged on this card"), item) : item;
    });
  }

  return {
    element,
    show(claim) {
      chosen = claim;
      showsAll = false;
      draw();
    },
  };
}

/** What was never looked up or done shows best in a list of what was. */
function callsIn(earlier: readonly Exhibit[]): Child {
  const counts = new Map<string, number>();
  for (const { tool } of earlier) if (tool !== undefined) counts.set(tool, (counts.get(tool) ?? 0) + 1);
  const names = [...counts].map(([tool, count]) => (count > 1 ? `${tool} ×${count}` : tool));
  return h(
    "p",
    { class: "note calls" },
    names.length > 0 ? `Tools called before this: ${names.join(", ")}.` : "No tool was called before this.",
  );
}

function workingOf(claim: CardClaim, exhibits: readonly Exhibit[]): Child {
  const { span, type, state, why, tie, findings } = claim;
  const words = span && exhibits[claim.exhibit]?.text.slice(span.start, span.end);
  const isExcused = findings.length === 0 && (state === "missing" || state === "contradicted");
  const row = (term: string, detail: string | false | undefined) => detail && [h("dt", {}, term), h("dd", {}, detail)];
  return [
    h(
      "p",
      {},
      h("span", { class: "badge" }, stateOf(claim)),
      " ",
      words && h("b", {}, h("bdi", {}, words)),
      " ",
      type && h("span", { class: "note" }, type),
    ),
    h(
      "dl",
      {},
      row("Why", why),
      row("Link", tie),
      row("Fix", findings[0]?.fix),
      row("Note", isExcused && "No finding is reported: it is in the baseline, or the configuration lets it pass."),
    ),
  ];
}
