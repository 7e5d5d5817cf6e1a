// Runs each reader on random input for FUZZ_SECONDS (default 60). A failure prints its seed and smallest input.
import { checkGrounding, traceFigures } from "@claimgate/grounding";
import { clausesOf, foreignPassages, read } from "@claimgate/text";
import fc from "fast-check";
import { expect, it } from "vitest";
import { decode } from "../apps/cli/src/input/decode";
import { splitPieces } from "../apps/cli/src/input/pieces";
import { parsePiece } from "../apps/cli/src/input/values";
import { checkRecord } from "../apps/cli/src/records/checker";
import { awkwardText } from "../test/support/awkward-text";
import { casesOf, GATES } from "../test/support/gates";

const LIMIT = Number(process.env.FUZZ_SECONDS ?? 60) * 1000;
const fuzz = (name, property) =>
  it(name, { timeout: 0 }, () =>
    fc.assert(property, { numRuns: Number.MAX_SAFE_INTEGER, interruptAfterTimeLimit: LIMIT }),
  );
const isInside = (text) => (span) => span.start >= 0 && span.start < span.end && span.end <= text.length;

fuzz(
  "the reader gives ranges inside the text",
  fc.property(awkwardText, (text) => {
    const reading = read(text);
    const tokens = reading.blocks.flatMap((block) => block.tokens);
    const ranges = [
      ...tokens,
      ...reading.sentences,
      ...reading.sentences.flatMap(clausesOf),
      ...reading.quotations,
      ...foreignPassages(reading),
    ];
    expect(ranges.filter((range) => !isInside(text)(range))).toEqual([]);
  }),
);

fuzz(
  "the quantity and date parsers never throw, and give real numbers",
  fc.property(awkwardText, awkwardText, (text, evidence) => {
    expect(checkGrounding(text, [evidence]).findings.filter(({ rule }) => rule === "rule_failed")).toEqual([]);
    for (const figure of traceFigures(text, [evidence])) {
      expect(isInside(text)(figure.span)).toBe(true);
      expect(figure.value).not.toBeNaN();
    }
  }),
);

const inputs = Object.entries(GATES).flatMap(([name, gate]) =>
  gate.withText ? casesOf(name).map(({ input }) => [gate, input]) : [],
);

fuzz(
  "no gate throws on awkward text",
  fc.property(fc.nat(inputs.length - 1), awkwardText, (index, text) => {
    const [{ check, withText }, input] = inputs[index];
    expect(check(withText(input, text)).findings.filter(({ rule }) => rule === "rule_failed")).toEqual([]);
  }),
);

const RECORD = JSON.stringify({ id: "sound", gate: "realizer", input: { text: "It works." } });
const damaged = fc
  .tuple(fc.json(), fc.nat(), fc.nat(3), fc.constantFrom("", '"', "{", "]", ",", "\\", "\0", " "))
  .map(([json, at, cut, mark]) => {
    const line = `{"messages":${json}}`;
    const index = 1 + (at % line.length);
    return line.slice(0, index) + mark + line.slice(index + cut);
  });

fuzz(
  "the record reader loses no sound line beside a broken one, however the bytes arrive",
  fc.asyncProperty(fc.array(damaged, { maxLength: 4 }), fc.integer({ min: 1, max: 80 }), async (lines, size) => {
    const file = Buffer.from(`${RECORD}\n${lines.map((line) => `${line}\n${RECORD}\n`).join("")}`);
    async function* chunks() {
      for (let at = 0; at < file.length; at += size) yield file.subarray(at, at + size);
    }
    const results = [];
    for await (const pieces of splitPieces("fuzz", decode(chunks()))) {
      for (const parsed of pieces.flatMap(parsePiece))
        if ("value" in parsed) results.push(...(await checkRecord(parsed.value)));
    }
    expect(results.filter(({ id, ok }) => id === "sound" && ok)).toHaveLength(lines.length + 1);
  }),
);
