import { draftSchemas } from "@claimgate/contracts";
import type { z } from "zod";
import { PLANT_NAME } from "../plant";
import type { Answerable } from "./evidence";
import type { Model } from "./model";
import { instructionsFor, promptFor } from "./prompt";
import { MalformedOutput, type Writer, type Written } from "./writer";

const SCHEMAS = { ...draftSchemas, procedural: draftSchemas.procedural.pick({ answer: true }) };

export function modelWriter(model: Model): Writer {
  return {
    name: model.name,
    async write(evidence, feedback, signal) {
      const { questionClass, question } = evidence;
      const schema: z.ZodType<Written> = SCHEMAS[questionClass];
      const system = instructionsFor(questionClass);
      const prompt = [promptFor(evidence), feedback?.text].filter(Boolean).join("\n\n");
      const draft = await model.ask({ name: `${questionClass}_draft`, schema, system, prompt }, signal);
      if (isEcho(draft.answer, question, `${system}\n${feedback?.text.split("\n")[0] ?? ""}`)) {
        throw new MalformedOutput(JSON.stringify(draft), "only repeated what it was sent");
      }
      if (!drawsOnEvidence(draft.answer, evidence)) {
        throw new MalformedOutput(JSON.stringify(draft), "said nothing of what was found");
      }
      return draft;
    },
  };
}

const PLAIN_ANSWER = /\b(yes|no|once|twice|one|two|three|four|five|six|seven|eight|nine|ten|below)\b/i;

/** Nor does a gate stop a bare date or the plant's name. An answer shares a figure or a word with the rows or passages. */
function drawsOnEvidence(answer: string, { questionClass, history, passages }: Answerable): boolean {
  if (questionClass === "procedural" || PLAIN_ANSWER.test(answer)) return true;
  const marksOf = (text: string) =>
    text
      .replace(PLANT_NAME, "")
      .toLowerCase()
      .match(/(?<![\d.:-])\d+(?![\d:-])|\b\p{L}{4}/gu) ?? [];
  const cells = (history?.rows ?? []).flatMap((row) => Object.entries(row).map(([name, value]) => `${name} ${value}`));
  const known = new Set(marksOf([...cells, ...passages.map(({ text }) => text)].join(" ")));
  return marksOf(answer).some((mark) => known.has(mark));
}

const MIN_ECHO_LENGTH = 30;

/** A weak model may hand back the question or its orders. That claims nothing, so no gate would stop it. */
function isEcho(answer: string, question: string, orders: string): boolean {
  const plain = (text: string) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim();
  const sentences = orders
    .split(/[.:]\s|\n/)
    .map(plain)
    .filter(({ length }) => length >= MIN_ECHO_LENGTH);
  const asksAgain = plain(answer.split("?")[0] ?? "") === plain(question);
  return asksAgain || sentences.some((sentence) => plain(answer).includes(sentence));
}
