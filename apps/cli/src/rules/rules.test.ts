import { expect, it } from "vitest";
import { claimgate, inFolder } from "../../test/support";
import { everyRule } from "./catalogue";
import { examplesOf } from "./examples";

it("lists every rule, with the severity in force", async () => {
  inFolder({ "claimgate.config.json": '{"severities": {"ungrounded_quote": "off"}}' });
  const { stdout } = await claimgate(["rules"]);
  for (const { id } of await everyRule()) expect(stdout).toContain(`  ${id} `);
  expect(stdout).toMatch(/ungrounded_quote +off/);
});

it("explains a rule with its examples and their real messages", async () => {
  const { stdout } = await claimgate(["rules", "ungrounded_figure", "--gate", "grounding"]);
  expect(stdout).toMatch(/^ungrounded_figure \(gate: grounding, severity: error\)\n.+\nFix: .+\n\n {2}Flagged /);
  expect(stdout).toMatch(/Flagged +The tax is \$12\.\n.+\n +→ "\$12" .+tax_usd is 7[\s\S]+Passes/);
});

it("suggests the nearest id", async () => {
  expect((await claimgate(["rules", "synthesized_steps"])).stderr).toContain('Did you mean "synthesised_steps"?');
});

it("shows a message for every invalid example, and for no valid one", async () => {
  for (const rule of await everyRule()) {
    for (const { isValid, messages } of await examplesOf(rule)) expect(messages.length === 0, rule.id).toBe(isValid);
  }
});
