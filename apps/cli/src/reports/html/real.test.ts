import { existsSync, readFileSync } from "node:fs";
import { traceConversation } from "@claimgate/reply";
import { describe, expect, it } from "vitest";
import { hasBrowser, inView, useReport } from "../../../test/browser";
import { jsonLines, parseLines } from "../../../test/support";

const DATA = new URL("../../../../../../shared/data/real/dev/replies.jsonl", import.meta.url);
if (!existsSync(DATA)) console.warn("Skipping the report on real blocks: real/dev is not in ../shared/data.");

/** What a finding rests on, by the gate's account and not the report's: a tool's result, its rows, or a value in it. */
function groundOf({ data = {}, span }, { claims }, messages) {
  if (data.evidence)
    return { at: data.evidence[0], value: data.reason === "misattributed" ? data.expected : undefined };
  if (data.call) {
    const at = messages.findIndex(
      (message, index) => index > data.call.messageIndex && message.tool_call_id === data.call.id,
    );
    return at < 0 ? undefined : { at };
  }
  const { records = [] } =
    claims.find((claim) => claim.span.start === span?.start && claim.span.end === span?.end)?.link ?? {};
  const rows = records.filter((path) => path.length > 2);
  if (rows.length > 0) return { rows: rows.map(([at]) => `messages[${at}].`) };
  return data.reason === "not_in_evidence" && data.nearest?.length > 0 ? { nearest: data.nearest } : undefined;
}

/** The first ten conversations with a block that names its ground, and at most four of each sort of ground. */
function tenBlocks() {
  const blocks = [];
  for (const { id, messages, labels } of parseLines(readFileSync(DATA, "utf8"))) {
    if (!labels.wrong?.length) continue;
    const verdict = traceConversation(messages).find(({ ok }) => !ok);
    const finding = verdict?.findings.findLast(({ severity }) => severity === "error");
    const ground = finding && groundOf(finding, verdict, messages);
    const sort = ground && Object.keys(ground).join();
    if (!ground || blocks.filter((block) => block.sort === sort).length === 4) continue;
    if (blocks.push({ id, messages, messageIndex: verdict.messageIndex, finding, ground, sort }) === 10) break;
  }
  return blocks;
}

const digitsOf = (value) =>
  String(value)
    .replace(/\.0+$/, "")
    .replace(/[^\p{L}\d]/gu, "");

describe.runIf(hasBrowser && existsSync(DATA))("the HTML report on real conversations", () => {
  const open = useReport();

  it("shows the request and the deciding evidence of ten blocks, with at most one click", async () => {
    const blocks = tenBlocks();
    expect(blocks).toHaveLength(10);
    const page = await open(jsonLines(...blocks.map(({ id, messages }) => ({ id, messages }))));
    for (const { id, messages, messageIndex, finding, ground } of blocks) {
      const card = page.locator("article", { has: page.getByText(`${id}, message ${messageIndex}`, { exact: true }) });
      const request = messages.slice(0, messageIndex).findLast(({ role }) => role === "user");
      expect(await card.locator(".request").last().textContent(), id).toBe(request.content);
      await card.locator(".findings button", { hasText: finding.message }).last().click();

      const sources = () => inView(card.locator(".exhibit[open] > summary code"));
      if (ground.at !== undefined)
        await expect.poll(sources, { message: id }).toContain(`messages[${ground.at}].content`);
      if (ground.rows) {
        const showsRow = async () =>
          (await sources()).some((field) => ground.rows.some((row) => field.startsWith(row)));
        await expect.poll(showsRow, { message: id }).toBe(true);
        await expect.poll(() => inView(card.locator("mark")), { message: id }).not.toEqual([]);
      }
      const words = messages[messageIndex].content.slice(finding.span.start, finding.span.end);
      const values = ground.nearest
        ? [...ground.nearest, words]
        : [ground.value].filter((value) => value !== undefined);
      const showsValue = async () =>
        (await inView(card.locator("mark:is(.ground, .near)"))).some((text) =>
          values.some((value) => digitsOf(text).includes(digitsOf(value))),
        );
      if (values.length > 0) await expect.poll(showsValue, { message: id }).toBe(true);
    }
  });
});
