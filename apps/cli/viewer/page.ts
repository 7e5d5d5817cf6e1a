import type { ReportData, ShownFinding } from "../src/view/model";
import { cardOf, legendOf } from "./card";
import { nameOf } from "./claims";
import { button, fill, h, numeral } from "./dom";
import { filtersOf, holds, passes } from "./filters";
import { type Item, Review } from "./review";
import { isOf, rowsOf, ruleTableOf, shareOf } from "./rule-table";

const CARDS_AT_ONCE = 25;
const CASES_FILE = "claimgate-cases.jsonl";

const data: ReportData = JSON.parse(document.getElementById("data")?.textContent ?? "");
const items = data.records.flatMap((record) =>
  record.verdicts.map(
    (verdict): Item => ({ key: `${record.key} ${verdict.gate} ${verdict.messageIndex ?? ""}`, record, verdict }),
  ),
);
const blocks = items.filter(({ verdict }) => verdict.status === "blocked");
const rows = rowsOf(data.groups);
const review = new Review(items, drawReview);
const filters = filtersOf(rows.map(nameOf), drawCards);
const table = ruleTableOf(rows, items, (rule) => filters.set({ rule: rule === filters.current().rule ? "" : rule }));

const count = h("output");
const progress = h("span", { class: "note" });
const save = button(saveCases, {}, "Save marks as cases");
const cards = h("div");
const more = button(() => drawMore()[0]?.querySelector<HTMLElement>("[tabindex='0'], button")?.focus(), {
  class: "more",
});
let waiting: Item[] = [];

function drawCards(): void {
  const filter = filters.current();
  const found = items.filter((item) => holds(item, filter.search));
  // Blocks are what a team has to judge, so they come first.
  const rank = ({ verdict }: Item) => Number(verdict.status !== "blocked");
  waiting = found.filter((item) => passes(item, filter, review)).sort((a, b) => rank(a) - rank(b));
  const elsewhere = filter.search.trim() === "" ? 0 : found.length - waiting.length;
  const widen = button(
    () => filters.set({ show: "all", rule: "" }),
    {},
    `Show ${numeral(elsewhere)} more that the filters hide`,
  );
  fill(count, `${numeral(waiting.length)} of ${numeral(items.length)} `, elsewhere > 0 && widen);
  fill(cards, waiting.length === 0 && h("p", { class: "note" }, "No verdict matches."));
  drawMore();
  drawReview();
}

function drawMore(): HTMLElement[] {
  const prefers = (finding: ShownFinding) => isOf(filters.current().rule, finding);
  const drawn = waiting
    .splice(0, CARDS_AT_ONCE)
    .map((item) => cardOf(item.record, item.verdict, { footer: review.footerOf(item), prefers }));
  cards.append(...drawn);
  more.hidden = waiting.length === 0;
  more.textContent = `Show more (${numeral(waiting.length)} left)`;
  return drawn;
}

function drawReview(): void {
  table.update(filters.current().rule, review);
  const share = shareOf(blocks, review);
  const warning = !review.isKept && " This browser does not keep marks, so save them before you leave.";
  fill(progress, share ? `Deserved blocks: ${share}.` : "Mark each block right or wrong.", warning);
  save.disabled = items.every((item) => review.isRight(item) === undefined);
}

function saveCases(): void {
  const href = URL.createObjectURL(new Blob([review.casesOf(items)], { type: "application/jsonl" }));
  h("a", { href, download: CASES_FILE }).click();
}

const left = data.verdicts - items.length;
const leftOut = `To stay small, the page leaves out ${numeral(left)} of the ${numeral(data.verdicts)} verdicts. The table counts them, but search and the filters do not cover them. --format jsonl lists them all.`;
document
  .querySelector("main")
  ?.append(
    h(
      "div",
      {},
      rows.length > 0 &&
        h("details", { class: "rules", open: true }, h("summary", {}, "Findings by rule and kind"), table.element),
      h("h2", {}, "Verdicts"),
      left > 0 && h("p", { class: "left-out" }, leftOut),
      h("div", { class: "filters" }, filters.labels, count, h("span", { class: "saving" }, progress, save)),
      legendOf(),
      cards,
      more,
    ),
  );
drawCards();
