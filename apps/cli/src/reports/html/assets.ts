/** Filters the cards, and fills in repeated evidence. The page can be read without it. */
export const SCRIPT = `
const form = document.querySelector("form");
const { status: shownStatus, rule, search, count } = form.elements;
const cards = [...document.querySelectorAll("article")];
const bars = [...document.querySelectorAll(".chart button")];

function filter() {
  const words = search.value.toLowerCase();
  const holdsWords = (card) =>
    [...card.querySelectorAll("header, .said")].some((part) => part.textContent.toLowerCase().includes(words));
  for (const card of cards) {
    card.hidden = !(
      shownStatus.value.includes(card.dataset.status) &&
      (!rule.value || card.dataset.rules.split(" ").includes(rule.value)) &&
      (!words || holdsWords(card))
    );
  }
  for (const bar of bars) bar.setAttribute("aria-pressed", bar.value === rule.value);
  count.value = cards.filter((card) => !card.hidden).length + " of " + cards.length;
}

function fill(details) {
  const link = details.querySelector("a");
  link?.replaceWith(document.getElementById(link.hash.slice(1)).textContent);
}

for (const bar of bars) {
  bar.addEventListener("click", () => {
    rule.value = rule.value === bar.value ? "" : bar.value;
    filter();
  });
}
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("toggle", (event) => fill(event.target), true);
document.querySelectorAll("details[open]").forEach(fill);
form.hidden = false;
filter();
`;

export const STYLE = `
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --ink: #1b2028; --soft: #5a6472; --line: #dadfe6;
  --error: #b8252b; --warning: #8f5c00; --good: #19703c; }
@media (prefers-color-scheme: dark) {
  :root { --page: #12151a; --card: #1b2028; --ink: #e7eaef; --soft: #9da7b5; --line: #333b47;
    --error: #ff8d88; --warning: #eebb55; --good: #6fd398; }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
main { max-width: 1240px; margin: auto; padding: 24px 16px 64px; }
h1 { margin: 0; font-size: 26px; }
h2 { margin: 28px 0 8px; font-size: 18px; }
h3 { margin: 0; font-size: 15px; }
h4 { margin: 0 0 4px; font-size: 13px; font-weight: 500; color: var(--soft); }
p { margin: 2px 0; }
code, pre { font: 12.5px/1.45 ui-monospace, monospace; }
code, .note, output { color: var(--soft); }
.error, .blocked { --tone: var(--error); }
.warning, .warned { --tone: var(--warning); }
.supported, .passed { --tone: var(--good); }
.chart, article { background: var(--card); border: 1px solid var(--line); border-radius: 8px; }
.chart { padding: 8px; }
.chart button { display: grid; grid-template-columns: 17em 1fr 13em; gap: 2px 12px; align-items: center; width: 100%;
  padding: 4px 8px; border: 0; border-radius: 4px; background: none; color: inherit; font: inherit; text-align: left; cursor: pointer; }
.chart button:hover, .chart [aria-pressed="true"] { background: var(--line); }
.chart svg { width: 100%; height: 14px; }
rect { fill: var(--tone); }
b { font-weight: 600; }
form { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: 8px 16px; align-items: center; padding: 8px 0; background: var(--page); }
form .note { margin-left: auto; }
select, input { padding: 4px 8px; border: 1px solid var(--line); border-radius: 6px; background: var(--card); color: inherit; font: inherit; }
article { margin: 12px 0; content-visibility: auto; contain-intrinsic-size: auto 320px; }
header { display: flex; flex-wrap: wrap; gap: 4px 12px; align-items: baseline; padding: 10px 16px; border-bottom: 1px solid var(--line); }
.badge { padding: 0 10px; border: 1px solid; border-radius: 99px; color: var(--tone); font-size: 13px; font-weight: 600; }
.sides { display: flex; }
.sides > div { flex: 1; min-width: 0; padding: 12px 16px; }
.evidence { max-height: 620px; overflow: auto; border-left: 1px solid var(--line); }
.text { margin-bottom: 12px; white-space: pre-wrap; }
mark { border-bottom: 2px solid var(--tone); background: color-mix(in srgb, var(--tone) 18%, transparent); color: inherit; }
mark.supported { border-bottom-style: dotted; background: none; }
ul { margin: 0; padding: 0; list-style: none; }
li { margin-top: 10px; padding-left: 10px; border-left: 3px solid var(--tone); }
summary { cursor: pointer; }
pre { max-height: 260px; margin: 4px 0 8px; padding: 8px; overflow: auto; border-radius: 6px; background: var(--page); white-space: pre-wrap; }
@media (max-width: 760px) {
  .sides { display: block; }
  .evidence { border-top: 1px solid var(--line); border-left: 0; }
  .chart button { grid-template-columns: 1fr; }
  form { position: static; }
}
`;
