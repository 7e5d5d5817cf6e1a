import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkCall, checkReply, guardReply } from "@claimgate/reply";
import { expect, it, onTestFinished } from "vitest";
import { options } from "./rollout-recipe";
import { shadow } from "./shadow-recipe";

const messages = [{ role: "user", content: "The fee for order A-1042 is $25, due on 3 May." }];

it("logs what shadow mode would block, as records that give the same verdicts", async () => {
  const folder = mkdtempSync(join(tmpdir(), "claimgate-shadow-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [log, checks] = [join(folder, "blocks.jsonl"), []];
  const settings = { ...shadow(log), waitUntil: (check) => checks.push(check) };
  await guardReply(() => "The fee is $25.", settings)(messages);
  await guardReply(async (_, __, guardTool) => {
    await guardTool({ name: "pay", args: { order_id: "A-1024" } }, () => "");
    await Promise.all(checks);
    return "The fee is $27.";
  }, settings)(messages);
  await Promise.all(checks);
  const records = readFileSync(log, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const rules = records.map(
    ({ gate, input }) => (gate === "call" ? checkCall : checkReply)(input.messages).findings[0].rule,
  );
  expect(rules).toEqual(["ungrounded_argument", "ungrounded_figure"]);
});

it("enforces one kind, and only watches the rest", async () => {
  const reply = (draft) => guardReply(() => draft, options)(messages);
  expect(await reply("The fee is $27.")).toBe(options.fallback);
  expect(await reply("It is due on 9 May.")).toBe("It is due on 9 May.");
  expect(await guardReply(() => "It is due on 9 May.", { fallback: "No." })(messages)).toBe("No.");
});

it.each(["shadow-recipe.ts", "rollout-recipe.ts"])("prints %s in the docs as it runs here", (file) => {
  const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
  expect(read("../../../docs/rollout.md")).toContain(read(file));
});
