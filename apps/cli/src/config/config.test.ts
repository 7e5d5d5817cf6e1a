import { checkReply } from "@claimgate/reply";
import Ajv from "ajv";
import { expect, it } from "vitest";
import schema from "../../config.schema.json";
import { claimgate, HONEST, INVENTED, inFolder, jsonLines, parseLines, WARNED } from "../../test/support";

const check = (record, ...args) => claimgate(["check", "-f", "jsonl", ...args], { stdin: jsonLines(record) });

const EVERY_KEY = {
  severities: { ungrounded_figure: "warning" },
  locale: "en-GB",
  units: { pallet: "48 crate" },
  identifiers: ["[A-Z]{3} [A-Z]{3}"],
  phrases: { notFigures: ["Fortune 500"] },
  vocabulary: { verbs: ["deploy"] },
  toolResults: { "*": { unread: ["try later", { "meta.state": "stale" }] } },
  strict: true,
  wideReading: true,
  maxWarnings: 5,
};

it("finds the file above the working folder, and agrees with the library on it", async () => {
  inFolder({ "claimgate.config.json": `\ufeff// Ours\n${JSON.stringify(EVERY_KEY)}`, "deep/er/x": "" });
  process.chdir("deep/er");
  const { code, stdout } = await check(INVENTED);
  expect(code).toBe(0);
  expect(parseLines(stdout)[0].findings).toEqual(checkReply(INVENTED.messages, EVERY_KEY).findings);
});

it("has a JSON Schema that takes every key and refuses slips", () => {
  const fits = new Ajv().compile(schema);
  expect(fits(EVERY_KEY)).toBe(true);
  for (const slip of [{ local: "de" }, { severities: { ungrounded: "off" } }, { maxWarnings: -1 }])
    expect(fits(slip)).toBe(false);
});

it("lets flags override the file", async () => {
  inFolder({ "ci/c.json": '{"maxWarnings": 0, "baseline": "known.json"}' });
  expect((await check(WARNED, "-c", "ci/c.json")).stderr).toContain("ci/known.json: no such baseline");
  expect((await check(WARNED, "-c", "ci/c.json", "--no-baseline")).code).toBe(1);
  expect((await check(WARNED, "-c", "ci/c.json", "--no-baseline", "--max-warnings", "1")).code).toBe(0);
});

it.each([
  ["mjs", "const id = 'no_fees';"],
  ["ts", "const id: string = 'no_fees';"],
])("runs and explains a custom rule from a .%s module", async (extension, start) => {
  const rule =
    '{ id, gate: "reply", severity: "error", summary: "No fees.", *check() { yield { message: "A fee." }; } }';
  inFolder({ [`claimgate.config.${extension}`]: `${start} export default { rules: [${rule}] };` });
  expect(parseLines((await check(HONEST)).stdout)).toMatchObject([{ ok: false, findings: [{ rule: "no_fees" }] }]);
  expect((await claimgate(["rules", "no_fees"])).stdout).toContain("No fees.");
});

it.each([
  ['{"severity": {}}', 'Unknown key "severity". Did you mean "severities"?'],
  ['{"colour": true}', 'Unknown key "colour". Use one of: severities, locale'],
  ['{"severities": {"ungrounded_figures": "off"}}', 'Did you mean "ungrounded_figure"?'],
  ['{"severities": {"zzz": "off"}}', 'Unknown rule id "zzz".'],
  ['{"severities": {"ungrounded_quote": "warn"}}', "severities.ungrounded_quote: Invalid option"],
  ['{"severities": {"synthesised_steps": "off"}}', "no off switch"],
  ['{"rules": {"ungrounded_quote": "off"}}', 'use "severities"'],
  ['{"phrases": {"notFigure": []}}', 'Did you mean "notFigures"?'],
  ['{"vocabulary": {"verb": []}}', 'Did you mean "verbs"?'],
  ['{"identifiers": ["("]}', "identifiers"],
  ['{\n"locale": "de"\n"units": {}}', ":3:1: Not valid JSON: expected a comma."],
  ["[]", "must be an object"],
])("refuses %s", async (text, message) => {
  inFolder({ "claimgate.config.json": text });
  const { code, stdout, stderr } = await check(HONEST);
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^claimgate: claimgate.config.json.*\n$/);
  expect(stderr).toContain(message);
});

it("names what is wrong with a module, and with having two files", async () => {
  inFolder({
    "a.mjs": "throw new Error('boom')",
    "b.mjs": "export const x = 1",
    "claimgate.config.js": "",
    "claimgate.config.json": "",
  });
  expect((await check(HONEST, "-c", "a.mjs")).stderr).toBe("claimgate: a.mjs could not be loaded: boom\n");
  expect((await check(HONEST, "-c", "b.mjs")).stderr).toContain("no default export");
  expect((await check(HONEST)).stderr).toContain("Found both");
});
