import { expect, it } from "vitest";
import { version } from "../package.json";
import { claimgate } from "../test/support";
import { COMMANDS } from "./commands";

it("prints its version", async () => {
  expect(await claimgate(["--version"])).toEqual({ code: 0, stdout: `${version}\n`, stderr: "" });
});

it("lists every command in its help, with examples", async () => {
  const { code, stdout } = await claimgate(["--help"]);
  expect(code).toBe(0);
  for (const { name } of COMMANDS) expect(stdout).toContain(`\n  ${name} `);
  expect(stdout).toContain("Examples:");
});

it.each([
  [[], "Usage: claimgate"],
  [["rulse"], "Did you mean rules?"],
  [["rules", "--nope"], "unknown option '--nope'"],
  [["rules", "nope"], 'claimgate: Unknown rule "nope".'],
])("exits 2 for %j", async (args, message) => {
  expect(await claimgate(args)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});
