import { symlinkSync } from "node:fs";
import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { claimgate, HONEST, inFolder, jsonLines } from "../../test/support";
import { findInputs } from "./files";
import { createLocator } from "./locate";
import { splitPieces } from "./pieces";
import { readText, textChunks } from "./source";
import { parsePiece } from "./values";

function stdinOf(content, chunkSize = 7) {
  const bytes = Buffer.from(content);
  const count = Math.ceil(bytes.length / chunkSize);
  return {
    stdin: Readable.from(Array.from({ length: count }, (_, n) => bytes.subarray(n * chunkSize, (n + 1) * chunkSize))),
  };
}

/** Each value with its line, or the line of each fault. */
async function valuesOf(content, chunkSize) {
  const found = [];
  for await (const pieces of splitPieces("stdin", textChunks("-", stdinOf(content, chunkSize)))) {
    for (const parsed of pieces.flatMap(parsePiece)) {
      found.push("error" in parsed ? `${parsed.fault.line}: ${parsed.error}` : [parsed.origin.line, parsed.value]);
    }
  }
  return found;
}

describe("encodings", () => {
  const text = '{"a":"€5 😀"}\n\n{"b":2}\n';
  const utf16 = (source) => Buffer.from(source, "utf16le");

  it.each([
    ["UTF-8", text],
    ["a byte-order mark", `\ufeff${text}`],
    ["marks left by joining files", text.replaceAll("{", "\ufeff{")],
    ["CRLF", text.replaceAll("\n", "\r\n")],
    ["CR", text.replaceAll("\n", "\r")],
    ["UTF-16LE", utf16(`\ufeff${text}`)],
    ["UTF-16BE", utf16(`\ufeff${text}`).swap16()],
    ["UTF-16 with no mark", utf16(text)],
    ["gzip", gzipSync(text)],
    ["gzipped UTF-16", gzipSync(utf16(`\ufeff${text}`))],
    ["joined gzip files", Buffer.concat([gzipSync(text.slice(0, 14)), gzipSync(text.slice(14))])],
  ])("reads %s", async (_name, content) => {
    for (const chunkSize of [1, 5, 1000]) {
      expect(await valuesOf(content, chunkSize)).toEqual([
        [1, { a: "€5 😀" }],
        [3, { b: 2 }],
      ]);
    }
  });

  it("refuses only the line that is not UTF-8", async () => {
    const content = Buffer.concat([Buffer.from('{"a":"£5"}\n', "latin1"), Buffer.from('{"b":"\ufffd"}')]);
    expect(await valuesOf(content, 1000)).toEqual([expect.stringMatching(/^1: .*not UTF-8/), [2, { b: "\ufffd" }]]);
    await expect(readText("-", stdinOf(content))).rejects.toThrow("stdin:1: is not UTF-8 text");
  });

  it.each([
    [gzipSync(text).subarray(0, 20), "stdin: the gzip data is cut short."],
    [Buffer.from("PK\x03\x04abc"), "stdin: is not a text file."],
  ])("names what is wrong with bad bytes %#", async (content, message) => {
    await expect(valuesOf(content)).rejects.toThrow(message);
  });
});

describe("values", () => {
  it("reads any values in any layout", async () => {
    const value = fc.oneof(fc.array(fc.jsonValue()), fc.dictionary(fc.string(), fc.jsonValue()));
    const layout = fc.constantFrom(
      (v) => JSON.stringify(v),
      (v) => JSON.stringify(v, null, 2),
      (v) => JSON.stringify(v, null, "\t").replaceAll("\n", "\n\n"),
    );
    const property = fc.asyncProperty(
      fc.array(value),
      layout,
      fc.constantFrom("\n", "", " ", "\r\n\n"),
      async (values, print, gap) => {
        const read = await valuesOf(values.map(print).join(gap), 64);
        expect(read.map((entry) => JSON.stringify(entry[1]))).toEqual(values.map((v) => JSON.stringify(v)));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it.each(['{\n"a": [\n{"b":1},\n{"b":2}\n]\n}', '{"a":[{"b":1}\n,{"b":2}]}'])(
    "reads %j as one value",
    async (text) => {
      expect(await valuesOf(text)).toEqual([[1, { a: [{ b: 1 }, { b: 2 }] }]]);
    },
  );

  it("loses one line, wherever that line is cut", async () => {
    const line = '{"id":"x","messages":[{"role":"user","content":"a, {b}: [c]"},{"n":[1,2]}]}';
    for (let end = 1; end < line.length; end++) {
      const read = await valuesOf(`{"a":1}\n${line.slice(0, end)}\n{"b":2}\n{"c":3}\n`);
      expect(read).toEqual([[1, { a: 1 }], expect.stringMatching(/^2: Not valid JSON/), [3, { b: 2 }], [4, { c: 3 }]]);
    }
  });

  it.each(["INFO started:", "}", "{'a': 1}", "[INFO] started", '{"a":NaN}'])("reads past the line %s", async (junk) => {
    expect(await valuesOf(`{"a":1}\n${junk}\n{"b":2}`)).toEqual([
      [1, { a: 1 }],
      expect.stringMatching(/^2: /),
      [3, { b: 2 }],
    ]);
  });

  it("reports a broken pretty-printed value once, at its fault", async () => {
    const text = '{\n  "a": [\n    {"b": 1}\n    {"b": 2}\n  ]\n}\n{\n  "c": 3\n}';
    expect(await valuesOf(text)).toEqual(["4: Not valid JSON: expected a comma.", [7, { c: 3 }]]);
  });

  it("survives nesting too deep to explain", async () => {
    expect(await valuesOf("[".repeat(200_000), 2 ** 16)).toEqual([expect.stringContaining("ends before")]);
  });
});

describe("createLocator", () => {
  const json = '{"a": [1, {"b\\u0041": 2}],\n "text": "caf\\u00e9\\n\\"42\\" left"}';
  const locate = createLocator(json, { line: 10, column: 5 });
  const columns = ({ start, end }) => [start.line, start.column, end.column];

  it("finds a value", () => expect(columns(locate(["a", 1, "bA"]))).toEqual([10, 27, 28]));
  it("finds a span behind escapes", () =>
    expect(columns(locate(["text"], { start: 6, end: 8 }))).toEqual([11, 24, 26]));
  it("stops at the last value on the way", () => expect(locate(["a", 7, "x"])).toEqual(locate(["a"])));
});

describe("findInputs", () => {
  it("expands folders and globs in order, once each, and tells what it left out", async () => {
    inFolder({
      "logs/b.jsonl": "",
      "logs/a/app.log.1": 'started\n{"messages":[]}',
      "logs/notes.txt": "hello",
      "logs/.hidden.json": "{}",
      "logs/report.json": "{}",
      "logs/claimgate.config.json": "{}",
      "logs/node_modules/x.json": "{}",
      "[odd].json": "{}",
    });
    const inputs = await findInputs(["logs", "logs/*.jsonl", "[odd].json", "*.gz", "gone"], ["logs/report.json"], {});
    expect(inputs).toEqual({
      files: ["logs/a/app.log.1", "logs/b.jsonl", "[odd].json", "gone"],
      unmatched: ["*.gz"],
      skipped: ["logs/notes.txt"],
      bytes: 25,
    });
  });
});

describe("links in a folder", () => {
  const log = jsonLines(HONEST);

  it("counts a file once, however many links lead to it", async () => {
    inFolder({ "logs/march/a.jsonl": log });
    symlinkSync("march", "logs/latest");
    symlinkSync("..", "logs/march/up");
    symlinkSync("logs", "alias");
    expect((await findInputs(["logs", "alias", "logs/*/*.jsonl"], [], {})).files).toEqual(["logs/march/a.jsonl"]);
  });

  it.each(["logs", "logs/*"])("reports a link that leads nowhere in %s", async (pattern) => {
    inFolder({ "logs/a.jsonl": log });
    symlinkSync("gone", "logs/current");
    const { code, stdout, stderr } = await claimgate(["check", pattern]);
    expect(code).toBe(2);
    expect(stderr).toContain("logs/current: is a link to something that does not exist.");
    expect(stdout).toContain("1 passed");
  });
});
