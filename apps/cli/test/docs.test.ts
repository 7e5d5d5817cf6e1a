import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { chat, claimgate, HONEST, INVENTED, inFolder, jsonLines } from "./support";

const page = (name) => readFileSync(new URL(`../../../docs/${name}`, import.meta.url), "utf8");
const block = (name, language) => page(name).split(`\`\`\`${language}\n`)[1].split("```")[0];

it("walks the first ten minutes", async () => {
  const alarm = { id: "alarm", messages: chat("Our Flex 30 plan would suit you.") };
  inFolder({
    "logs/a.jsonl": jsonLines(HONEST, INVENTED, alarm),
    "cases.jsonl": jsonLines({ ...alarm, expect: { ok: true } }),
  });
  const commands = [...page("first-ten-minutes.md").matchAll(/npx claimgate (.*)/g)].map((match) =>
    match[1].split(" "),
  );
  const exitCodes = async () => {
    const codes = [];
    for (const args of commands) codes.push((await claimgate(args)).code);
    return codes;
  };
  expect(await exitCodes()).toEqual([1, 1, 0, 1, 0, 0]);
  writeFileSync("claimgate.config.json", block("first-ten-minutes.md", "json"));
  expect(await exitCodes()).toEqual([1, 1, 0, 0, 0, 0]);
});

it("runs the configurations that the docs show", async () => {
  // Outside the package, "claimgate" is not a name for it.
  const module = block("configuration.md", "ts").replace(
    '"claimgate"',
    JSON.stringify(fileURLToPath(new URL("../dist/index.js", import.meta.url))),
  );
  inFolder({ "a.json": block("configuration.md", "json"), "b.ts": module });
  symlinkSync(fileURLToPath(new URL("../node_modules", import.meta.url)), "node_modules", "junction");
  const stdin = jsonLines({ messages: chat("We guarantee it.") });
  expect(await claimgate(["check", "-c", "a.json"], { stdin })).toMatchObject({ code: 0 });
  expect(await claimgate(["check", "-c", "b.ts"], { stdin })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('"guarantee" is a promise.'),
  });
});
