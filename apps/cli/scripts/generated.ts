import { FAIL_CLOSED_RULES, type RuleInfo } from "@claimgate/verdict";
import { jsonSchemaOf } from "../src/config/schema";
import { loadEveryGate } from "../src/records/gates";
import { everyRule, severityKeysOf } from "../src/rules/catalogue";
import { type Example, examplesOf } from "../src/rules/examples";
import { viewerAssets } from "./viewer";

/** The files that are made from the rule definitions and the viewer, by URL. */
export async function generatedFiles(): Promise<Map<URL, string>> {
  const rules = await everyRule();
  const ids = rules.flatMap(severityKeysOf).filter((id) => !FAIL_CLOSED_RULES.some((rule) => rule.id === id));
  const lists = (await loadEveryGate()).flatMap((gate) => gate.phraseLists ?? []);
  const schema = jsonSchemaOf([...new Set(ids)].sort(), [...new Set(lists)].sort());
  return new Map([
    [new URL("../../../docs/rules.md", import.meta.url), await rulesPage(rules)],
    [new URL("../config.schema.json", import.meta.url), `${JSON.stringify(schema, null, 2)}\n`],
    await viewerAssets(),
  ]);
}

async function rulesPage(rules: readonly RuleInfo[]): Promise<string> {
  const blocks = [
    "# Rules",
    "<!-- Made from the rule definitions by `npm run generate`. Edit those, not this page. -->",
    "`claimgate rules <id>` prints the same. To change a severity or add a rule, see [Configuration](configuration.md).",
  ];
  for (const gate of new Set(rules.map((rule) => rule.gate))) {
    const own = rules.filter((rule) => rule.gate === gate);
    const rows = own.map(
      ({ id, severity, summary }) => `| \`${id}\` | ${severity} | ${summary.replaceAll("|", "\\|")} |`,
    );
    blocks.push(
      `## ${gate === "all" ? "Every gate" : gate}`,
      ["| Rule | Severity | Summary |", "| --- | --- | --- |", ...rows].join("\n"),
    );
    for (const rule of own) blocks.push(...(await section(rule)));
  }
  return `${blocks.join("\n\n")}\n`;
}

async function section(rule: RuleInfo): Promise<string[]> {
  const examples = (await examplesOf(rule)).map(exampleText).join("\n\n");
  return [
    `### \`${rule.id}\``,
    `${rule.summary} **Fix:** ${rule.fix}`,
    ...(rule.kinds ? [`Kinds: ${rule.kinds.map((kind) => `\`${kind}\``).join(", ")}.`] : []),
    ...(examples ? [`~~~text\n${examples}\n~~~`] : []),
  ];
}

function exampleText({ isValid, text, evidence, messages }: Example): string {
  const lines = [text, ...evidence, ...messages.map((message) => `→ ${message}`)].join("\n").split("\n");
  return lines
    .map((line, index) => `${(index > 0 ? "" : isValid ? "Passes" : "Flagged").padEnd(9)}${line}`.trimEnd())
    .join("\n");
}
