import { h } from "./dom";
import type { Item, Review } from "./review";
import { isOf } from "./rule-table";

export interface Filter {
  show: string;
  rule: string;
  search: string;
}

const SHOWN: Readonly<Record<string, [label: string, takes: (item: Item, review: Review) => boolean]>> = {
  findings: ["With findings", ({ verdict }) => verdict.status !== "passed"],
  blocked: ["Blocked", ({ verdict }) => verdict.status === "blocked"],
  unmarked: [
    "Blocked, not marked",
    (item, review) => item.verdict.status === "blocked" && review.isRight(item) === undefined,
  ],
  wrong: ["Marked wrong", (item, review) => review.isRight(item) === false],
  passed: ["Passed", ({ verdict }) => verdict.status !== "blocked"],
  all: ["All", () => true],
};

export function passes(item: Item, { show, rule }: Filter, review: Review): boolean {
  const hasRule = rule === "" || item.verdict.findings.some((finding) => isOf(rule, finding));
  return hasRule && (SHOWN[show]?.[1](item, review) ?? true);
}

/** Looks at what a card shows on its left: the id, the file, the user's words, the reply and the findings. */
export function holds({ record: { place, exhibits }, verdict }: Item, search: string): boolean {
  const words = search.trim().toLowerCase();
  if (words === "") return true;
  const said = exhibits.filter(
    ({ role }, index) => verdict.texts.includes(index) || (role === "user" && index < verdict.before),
  );
  const findings = verdict.findings.flatMap(({ rule, message }) => [rule, message]);
  return [verdict.title, place, ...findings, ...said.map(({ text }) => text)].some((text) =>
    text.toLowerCase().includes(words),
  );
}

/** The controls of a filter. It is kept in the page's address, so that Back, a reload and a link all restore it. */
export function filtersOf(rules: readonly string[], onChange: () => void) {
  const option = (value: string, label: string) => h("option", { value }, label);
  const shown = Object.entries(SHOWN).map(([value, [label]]) => option(value, label));
  const controls = {
    show: h("select", { change: () => set({}) }, shown),
    rule: h(
      "select",
      { change: () => set({}) },
      option("", "Any"),
      rules.map((name) => option(name, name)),
    ),
    search: h("input", {
      type: "search",
      dir: "auto",
      placeholder: "Request, reply, id…",
      input: () => set({}),
    }),
  };
  const current = (): Filter => ({
    show: controls.show.value,
    rule: controls.rule.value,
    search: controls.search.value,
  });
  const inAddress = () => new URLSearchParams(location.hash.slice(1));

  function restore(): void {
    const kept = inAddress();
    const [show, rule] = [kept.get("show") ?? "", kept.get("rule") ?? ""];
    controls.show.value = Object.hasOwn(SHOWN, show) ? show : rules.length > 0 ? "findings" : "all";
    controls.rule.value = rules.includes(rule) ? rule : "";
    controls.search.value = kept.get("search") ?? "";
  }

  function set(change: Partial<Filter>): void {
    const filter = { ...current(), ...change };
    const [before, after] = [inAddress(), new URLSearchParams(filter)];
    // A search is one step of the history, however many keys it takes.
    const isTyping = Boolean(before.get("search")) && before.get("search") !== filter.search;
    history[isTyping ? "replaceState" : "pushState"](null, "", `#${after}`);
    restore();
    onChange();
  }

  addEventListener("popstate", () => {
    restore();
    onChange();
  });
  restore();
  const labels = [
    h("label", {}, "Show ", controls.show),
    h("label", {}, "Rule ", controls.rule),
    h("label", {}, "Search ", controls.search),
  ];
  // The browser would otherwise put back older values of its own after Back.
  for (const control of Object.values(controls)) control.autocomplete = "off";
  return { labels, current, set };
}
