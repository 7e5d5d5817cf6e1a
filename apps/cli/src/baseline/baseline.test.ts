import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { chat, claimgate, HONEST, INVENTED, inFolder, jsonLines, parseLines } from "../../test/support";

const FILE = "claimgate.baseline.json";
const update = (...records) => claimgate(["check", "--update-baseline"], { stdin: jsonLines(...records) });
const check = (...records) => claimgate(["check", "--baseline", FILE, "-f", "jsonl"], { stdin: jsonLines(...records) });

it("hides old findings wherever they move, and holds none of their text", async () => {
  inFolder();
  expect(await update(INVENTED, INVENTED.messages)).toMatchObject({
    code: 0,
    stderr: `Wrote 2 findings to ${FILE}.\n`,
  });
  expect(readFileSync(FILE, "utf8")).not.toContain("$55");
  const { code, stdout } = await check(HONEST, HONEST, INVENTED.messages, INVENTED);
  expect(parseLines(stdout).map(({ ok, findings }) => [ok, findings])).toEqual(Array(4).fill([true, []]));
  expect(code).toBe(0);
});

it.each([
  ["another figure", [{ ...INVENTED, messages: chat("The fee is $56.") }]],
  ["another record", [{ ...INVENTED, id: "other" }]],
  ["one more of the same", [INVENTED, INVENTED]],
])("fails on %s", async (_name, records) => {
  inFolder();
  await update(INVENTED);
  expect((await check(...records)).code).toBe(1);
});

it("tells of findings that are gone", async () => {
  inFolder();
  await update(INVENTED);
  expect(await check(HONEST)).toMatchObject({ code: 0, stderr: expect.stringContaining("1 finding in") });
});

it("never accepts input that was not checked", async () => {
  inFolder();
  expect((await update(INVENTED, { odd: 1 })).code).toBe(2);
  expect(existsSync(FILE)).toBe(false);
  expect((await update({ gate: "realizer", input: { text: "a".repeat(2_000_001) } })).code).toBe(1);
});

it("refuses a missing file, a newer version, and to replace what is not a baseline", async () => {
  inFolder();
  expect((await check(HONEST)).stderr).toContain("no such baseline");
  writeFileSync(FILE, '{"version":2}');
  expect((await check(HONEST)).stderr).toContain("version 2 baseline");
  writeFileSync(FILE, jsonLines(HONEST));
  expect(await update(INVENTED)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("is not a claimgate baseline"),
  });
  expect(readFileSync(FILE, "utf8")).toBe(jsonLines(HONEST));
});
