import type { Group, ShownFinding } from "../src/view/model";
import { nameOf } from "./claims";
import { button, fill, h, numeral, press } from "./dom";
import type { Item, Review } from "./review";

const sizeOf = ({ errors, warnings }: Group) => errors + warnings;

/** Each rule's total, followed by its kinds if it has several. The most frequent come first. */
export function rowsOf(groups: readonly Group[]): Group[] {
  const totals = new Map<string, Group>();
  for (const { rule, errors, warnings } of groups) {
    const total = totals.get(rule) ?? { rule, errors: 0, warnings: 0 };
    totals.set(rule, { rule, errors: total.errors + errors, warnings: total.warnings + warnings });
  }
  const bySize = (a: Group, b: Group) => sizeOf(b) - sizeOf(a);
  return [...totals.values()].sort(bySize).flatMap((total) => {
    const own = groups.filter(({ rule }) => rule === total.rule);
    return [total, ...own.filter(({ kind }) => kind && own.length > 1).sort(bySize)];
  });
}

export function isOf(name: string, finding: ShownFinding): boolean {
  return finding.rule === name || nameOf(finding) === name;
}

/** "3 of 4, 75%": how many of the marked blocks are right. */
export function shareOf(blocks: readonly Item[], review: Review): string | undefined {
  const marks = blocks.flatMap((item) => review.isRight(item) ?? []);
  const right = marks.filter(Boolean).length;
  return marks.length > 0 ? `${right} of ${marks.length}, ${Math.round((100 * right) / marks.length)}%` : undefined;
}

/** The findings by rule and kind, with the share of each one's blocks that the reader found deserved. */
export function ruleTableOf(rows: readonly Group[], items: readonly Item[], choose: (name: string) => void) {
  const most = Math.max(...rows.map(sizeOf));
  const lines = rows.map((row) => {
    const name = nameOf(row);
    const blocks = items.filter(({ verdict }) =>
      verdict.findings.some((one) => one.severity === "error" && isOf(name, one)),
    );
    const label = (row.kind ?? row.rule).split(/(?<=_)/).map((part) => [part, h("wbr")]);
    const control = button(() => choose(name), { "aria-label": name }, label);
    const bars = (["errors", "warnings"] as const).map((severity) => {
      const bar = h("span", { class: severity });
      bar.style.width = `${(100 * row[severity]) / most}%`;
      return bar;
    });
    const deserved = h("td");
    const element = h(
      "tr",
      { class: row.kind && "kind" },
      h("th", { scope: "row" }, control),
      h("td", { class: "bars" }, bars),
      [row.errors, row.warnings].map((count) => h("td", {}, numeral(count))),
      deserved,
    );
    return { name, blocks, control, deserved, element };
  });
  const heading = (text: string) => h("th", { scope: "col" }, text);
  const head = h(
    "tr",
    {},
    heading("Rule and kind"),
    h("td", { class: "bars" }),
    ["Errors", "Warnings", "Deserved"].map(heading),
  );
  return {
    element: h(
      "table",
      {},
      h("thead", {}, head),
      h(
        "tbody",
        {},
        lines.map(({ element }) => element),
      ),
    ),
    update(chosen: string, review: Review): void {
      for (const { name, blocks, control, deserved } of lines) {
        press(control, name === chosen);
        fill(deserved, shareOf(blocks, review) ?? "–");
      }
    },
  };
}
