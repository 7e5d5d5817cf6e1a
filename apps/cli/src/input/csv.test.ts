import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { chat, claimgate, HONEST, INVENTED, inFolder, jsonLines, parseLines } from "../../test/support";

const cell = (value, indent) => `"${JSON.stringify(value, null, indent).replaceAll('"', '""')}"`;
const table = (header, gap = ",") =>
  [header, ...[HONEST, INVENTED].map(({ id, messages }) => `${id}${gap}${cell(messages)}`), ""].join("\n");
const PLAIN = table("id,messages");

async function check(files, ...flags) {
  inFolder(files);
  const { stdout } = await claimgate(["check", ...Object.keys(files), "-f", "jsonl", ...flags]);
  return parseLines(stdout).map(({ id, ok, error }) => [id, error ?? ok]);
}

const BOTH = [
  ["honest", true],
  ["invented", false],
];

it.each([
  ["commas", PLAIN],
  ["semicolons", table("id;messages", ";")],
  ["tabs", table("id\tmessages", "\t")],
  ["a mark and CRLF", `\ufeff${PLAIN.replaceAll("\n", "\r\n")}`],
  ["a title, and empty rows", `Support chats, March\n\n${PLAIN.replaceAll("\n", "\n,\n")}`],
  ["names in another case", table('"ID", "Messages "', ", ")],
  ["gzip", gzipSync(PLAIN)],
  ["JSON, whatever the name says", jsonLines(HONEST, INVENTED)],
])("reads a table with %s", async (_name, content) => expect(await check({ "log.csv": content })).toEqual(BOTH));

it("knows a table by its header", async () => {
  expect((await claimgate(["check", "-"], { stdin: PLAIN })).stdout).toContain("1 passed, 1 blocked");
});

it("takes the columns that --messages and --id name, and counts lines past a cell of several", async () => {
  const history = cell(chat("").slice(0, 3), 1);
  const content = `Ticket,chat.history,Bot said\n7,${history},The fee is $40.\n,${history},"Well, it is $55."\n`;
  const flags = ["--messages", "chat.history", "--messages", "Bot said", "--id", "Ticket"];
  expect(await check({ "log.csv": content }, ...flags)).toEqual([
    ["7", true],
    [`log.csv:${2 + history.split("\n").length}`, false],
  ]);
});

it.each([
  ["x,a,b\n", "This row has 3 cells, and the header has 2."],
  ['x,"[{""role""\n', "is not valid CSV."],
  [Buffer.from("x,£5\n", "latin1"), "not UTF-8"],
])("reports a broken row, and checks the others %#", async (row, message) => {
  const content = Buffer.concat([Buffer.from(PLAIN), Buffer.from(row)]);
  expect(await check({ "log.csv": content })).toEqual([
    ...BOTH,
    [expect.any(String), expect.stringContaining(message)],
  ]);
});

it("takes from a folder only the tables that hold JSON", async () => {
  inFolder({ "logs/chats.csv": PLAIN, "logs/costs.csv": "id,usd\n1,4\n" });
  const { code, stderr } = await claimgate(["check", "logs"]);
  expect([code, stderr]).toEqual([1, expect.stringContaining("logs/costs.csv")]);
});
