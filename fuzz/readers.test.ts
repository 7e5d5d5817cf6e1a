// Runs each reader on random input for FUZZ_SECONDS (default 60). A failure prints its seed and smallest input.
import { checkGrounding, traceFigures } from "@claimgate/grounding";
import { checkReply } from "@claimgate/reply";
import { clausesOf, foreignPassages, read } from "@claimgate/text";
import { builtInUnits, Outline, readLines } from "@claimgate/text/internal";
import fc from "fast-check";
import { expect, it } from "vitest";
import { decode } from "../apps/cli/src/input/decode";
import { splitPieces } from "../apps/cli/src/input/pieces";
import { parsePiece } from "../apps/cli/src/input/values";
import { checkRecord } from "../apps/cli/src/records/checker";
import { awkwardText } from "../test/support/awkward-text";
import { conversation } from "../test/support/conversation";
import { FORMS } from "../test/support/forms";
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

const printed = fc
  .tuple(
    fc.constantFrom(...Object.values(FORMS)),
    awkwardText,
    fc.nat(),
    fc.nat(20),
    fc.constantFrom(..."\"'{}[]()<>|,\n\\ "),
  )
  .map(([print, note, at, cut, mark]) => {
    const text = print([
      { id: "A-1", note, price: 4.5 },
      { id: "A-2", note: "b", price: 7 },
    ]);
    return text.slice(0, at % text.length) + mark + text.slice((at % text.length) + cut);
  });

fuzz(
  "the decoder and the result classes take any damaged form",
  fc.property(printed, (result) => {
    const { findings } = checkReply(
      conversation("Any orders?", [["list_orders", {}, result]], "A-2 is $7. There are no more."),
    );
    expect(findings.filter(({ rule }) => rule === "rule_failed")).toEqual([]);
  }),
);

fuzz(
  "the grammar gives statements in order, with their parts inside them",
  fc.property(awkwardText, (text) => {
    const reading = read(text);
    const notation = { decimalComma: false, dayFirst: false, units: builtInUnits(), identifiers: [] };
    const outline = new Outline(reading, readLines(reading.sentences, notation));
    for (const line of outline.lines) {
      let end = 0;
      for (const { from, to, verb } of outline.statements(line)) {
        expect(end <= from && from < to && to <= line.tokens.length).toBe(true);
        if (verb) expect(from <= verb.at && verb.at < to).toBe(true);
        end = to;
      }
    }
  }),
);
