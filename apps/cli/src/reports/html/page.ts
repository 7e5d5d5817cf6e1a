import { createHash } from "node:crypto";
import { type Problem, placeOf } from "../../check/results";
import { headline, type RuleCount, type Summary } from "../../check/summary";
import { counted } from "../../terminal";
import { SCRIPT, STYLE } from "./assets";
import { html, Markup } from "./markup";

export function pageOf(summary: Summary, cards: readonly Markup[], problems: readonly Problem[]): Markup {
  const hash = (source: string) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
  const left = summary.verdicts - cards.length;
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${hash(SCRIPT)}; style-src ${hash(STYLE)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>claimgate report</title><style>${new Markup(STYLE)}</style></head>
<body><main><h1>claimgate report</h1><p>${headline(summary)}</p>
${problems.length > 0 && problemsOf(problems)}
${summary.rules.length > 0 && chartOf(summary.rules)}
<h2>Verdicts</h2>
${left > 0 && html`<p class="note">The page leaves out ${counted(left, "verdict")} to stay small. The counts above include them, and <code>--format jsonl</code> lists them all.</p>`}
${filtersOf(summary)}
${cards}</main><script>${new Markup(SCRIPT)}</script></body></html>\n`;
}

function problemsOf(problems: readonly Problem[]): Markup {
  const items = problems.map(
    ({ file, at, error }) => html`<li class="error"><code>${placeOf(file, at)}</code> ${error}</li>`,
  );
  return html`<h2>Could not be read</h2><ul>${items}</ul>`;
}

function chartOf(rules: readonly RuleCount[]): Markup {
  const most = Math.max(...rules.map(({ errors, warnings }) => errors + warnings));
  const rows = rules.map(({ rule, errors, warnings }) => {
    const counts = [errors > 0 && counted(errors, "error"), warnings > 0 && counted(warnings, "warning")];
    return html`<button type="button" value="${rule}"><b>${rule}</b><svg viewBox="0 0 ${most} 1" preserveAspectRatio="none" aria-hidden="true"><rect class="error" width="${errors}" height="1"/><rect class="warning" x="${errors}" width="${warnings}" height="1"/></svg><span>${counts.filter(Boolean).join(", ")}</span></button>`;
  });
  return html`<h2>Findings by rule</h2><div class="chart">${rows}</div>`;
}

function filtersOf({ rules }: Summary): Markup {
  return html`<form hidden>
<label>Show <select name="status"><option value="blocked warned">With findings</option><option value="blocked">Blocked</option><option value="warned passed">Passed</option><option value="blocked warned passed"${rules.length === 0 && " selected"}>All</option></select></label>
<label>Rule <select name="rule"><option value="">Any</option>${rules.map(({ rule }) => html`<option>${rule}</option>`)}</select></label>
<label>Search <input name="search" type="search" placeholder="Words, id or file"></label><output name="count"></output>
<span class="note"><mark class="error">error</mark> <mark class="warning">warning</mark> <mark class="supported">supported figure</mark></span></form>`;
}
