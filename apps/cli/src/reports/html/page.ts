import { createHash } from "node:crypto";
import { type Problem, placeOf } from "../../check/results";
import { headline, type Summary } from "../../check/summary";
import { counted, escaped } from "../../terminal";
import { CARD_STYLE, PAGE_SCRIPT, PAGE_STYLE } from "../../view/assets.generated";
import { html, Markup } from "./markup";

/** `data` is the JSON of a `ReportData`, from which the page's script draws the cards. */
export function pageOf(summary: Summary, data: string, problems: readonly Problem[]): Markup {
  const hash = (source: string) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
  const style = CARD_STYLE + PAGE_STYLE;
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${hash(PAGE_SCRIPT)}; style-src ${hash(style)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>claimgate report</title><style>${new Markup(style)}</style></head>
<body><main><h1>claimgate report</h1><p>${headline(summary)}</p>
${problems.length > 0 && problemsOf(problems, summary.unreadable)}
<noscript><p>The verdicts need JavaScript. <code>--format text</code> lists them without it.</p></noscript></main>
<script type="application/json" id="data">${new Markup(data.replaceAll("<", escaped("<")))}</script>
<script>${new Markup(PAGE_SCRIPT)}</script></body></html>\n`;
}

function problemsOf(problems: readonly Problem[], count: number): Markup {
  const items = problems.map(({ file, at, error }) => html`<li><code>${placeOf(file, at)}</code> ${error}</li>`);
  const left = count - problems.length;
  const rest = left > 0 && html`<li>And ${counted(left, "more", "more")}, which standard error lists.</li>`;
  return html`<h2>Could not be read</h2><ul class="problems">${items}${rest}</ul>`;
}
