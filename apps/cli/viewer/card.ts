import type { Exhibit, ShownFinding, ShownRecord, ShownVerdict } from "../src/view/model";
import { byUrgency, type CardClaim, claimsOf, nameOf, STATES, stateOf } from "./claims";
import { button, type Child, h, press, scrollWithin } from "./dom";
import { omissionOf } from "./exhibit";
import { panelOf } from "./panel";
import { pieces } from "./pieces";

const MAX_REQUEST = 5000;

export interface CardOptions {
  footer?: Child;
  /** The card opens on such a finding, if it has one. */
  prefers?(finding: ShownFinding): boolean;
}

/** One verdict: what was asked, the reply with its claims marked, and beside them the evidence for the chosen claim. */
export function cardOf(
  record: ShownRecord,
  verdict: ShownVerdict,
  { footer, prefers = () => false }: CardOptions = {},
): HTMLElement {
  const { title, status, gate, reading } = verdict;
  const claims = claimsOf(verdict);
  const controls = new Map<HTMLElement, CardClaim>();
  const panel = panelOf(record, verdict, claims, choose);

  function choose(claim: CardClaim | undefined): void {
    for (const [control, own] of controls) press(control, own === claim);
    panel.show(claim);
    const mark = reply.querySelector('[aria-pressed="true"]');
    // A reply is one stop for the Tab key, and the arrow keys move within it.
    for (const other of reply.querySelectorAll<HTMLElement>(".claim")) other.tabIndex = other === mark ? 0 : -1;
    scrollWithin(reply, mark);
    scrollWithin(list, list.querySelector('[aria-pressed="true"]'));
  }

  function controlFor<Control extends HTMLElement>(claim: CardClaim, control: Control): Control {
    controls.set(control, claim);
    control.addEventListener("click", () => {
      choose(claim);
      // On a narrow screen the panel is below the reply.
      if (panel.element.getBoundingClientRect().top > innerHeight - 120)
        panel.element.scrollIntoView({ block: "nearest" });
    });
    return control;
  }

  function textOf(index: number): Child {
    const exhibit = record.exhibits[index];
    if (!exhibit) return undefined;
    const length = ({ span }: CardClaim) => (span ? span.end - span.start : 0);
    const own = claims
      .filter((claim) => claim.exhibit === index)
      .sort((a, b) => byUrgency(a, b) || length(a) - length(b));
    const marked = pieces(exhibit.text, own, (words, claim) =>
      controlFor(
        claim,
        h("span", { class: "claim", role: "button", title: stateOf(claim), "data-state": claim.state }, words),
      ),
    );
    const label = exhibit.label === "Assistant" ? "Reply" : exhibit.label;
    return [
      h("h4", {}, label, " ", h("code", {}, exhibit.field)),
      h("p", { class: "text" }, marked),
      omissionOf(exhibit),
    ];
  }

  const reply = h(
    "div",
    { class: "reply", tabindex: claims.some(({ span }) => span) ? undefined : 0 },
    verdict.texts.map(textOf),
  );
  reply.addEventListener("keydown", (event) => {
    const marks = [...reply.querySelectorAll<HTMLElement>(".claim")];
    const at = event.target instanceof HTMLElement ? marks.indexOf(event.target) : -1;
    const by = { ArrowLeft: -1, ArrowRight: 1, Enter: 0, " ": 0 }[event.key];
    const next = at < 0 || by === undefined ? undefined : marks.at((at + by) % marks.length);
    if (!next) return;
    event.preventDefault();
    choose(controls.get(next));
    next.focus();
  });
  const findings = claims.toSorted(byUrgency).flatMap((claim) =>
    claim.findings.map((finding) => {
      const name = [
        h("b", {}, nameOf(finding)),
        " ",
        h("code", {}, finding.place ? `${finding.severity} at ${finding.place}` : finding.severity),
      ];
      const control = button(() => {}, { class: finding.severity }, name, h("span", {}, finding.message));
      return h("li", {}, controlFor(claim, control));
    }),
  );
  const list = h("ul", { class: "findings" }, findings);
  const said = h(
    "div",
    { class: "said" },
    requestOf(record.exhibits.slice(0, verdict.before)),
    reply,
    reading && h("p", { class: "note" }, `Read as ${reading}`),
    findings.length > 0 && list,
  );
  choose(claims.find((claim) => claim.findings.some(prefers)) ?? claims.toSorted(byUrgency)[0]);
  return h(
    "article",
    { class: "verdict", "data-status": status },
    h(
      "header",
      {},
      h("span", { class: "badge" }, status),
      h("h3", {}, h("bdi", {}, title)),
      h("code", {}, `${gate} · ${record.place}`),
    ),
    h("div", { class: "sides" }, said, panel.element),
    footer,
  );
}

/** The latest message may be no more than "yes", so the first is shown too. */
function requestOf(earlier: readonly Exhibit[]): Child {
  const asked = earlier.filter(({ role, label }) => role === "user" || label === "Question");
  const [first, last] = [asked[0], asked.at(-1)];
  const quote = (label: string, { text }: Exhibit) => [
    h("h4", {}, label),
    h("p", { class: "text request", tabindex: 0 }, clipped(text)),
  ];
  if (!first || !last) return undefined;
  if (first === last) return quote("The user asked", last);
  const between = asked.length > 2 ? ` (${asked.length - 2} more between)` : "";
  return [quote("The user first asked", first), quote(`The user last said${between}`, last)];
}

function clipped(text: string): string {
  return text.length > MAX_REQUEST ? `${text.slice(0, MAX_REQUEST)}… (the rest is in the whole conversation)` : text;
}

/** What each way of marking a claim means. */
export function legendOf(): HTMLElement {
  const samples = Object.entries(STATES).map(([state, name]) =>
    h("span", { class: "claim", "data-state": state }, name),
  );
  return h("p", { class: "legend" }, samples);
}
