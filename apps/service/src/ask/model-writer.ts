import { draftSchemas } from "@claimgate/contracts";
import type { z } from "zod";
import type { Model } from "./model";
import { instructionsFor, promptFor } from "./prompt";
import type { Writer, Written } from "./writer";

const SCHEMAS = { ...draftSchemas, procedural: draftSchemas.procedural.pick({ answer: true }) };

export function modelWriter(model: Model): Writer {
  return {
    name: model.name,
    write(evidence, feedback, signal) {
      const { questionClass } = evidence;
      const schema: z.ZodType<Written> = SCHEMAS[questionClass];
      const prompt = [promptFor(evidence), feedback?.text].filter(Boolean).join("\n\n");
      return model.ask(
        { name: `${questionClass}_draft`, schema, system: instructionsFor(questionClass), prompt },
        signal,
      );
    },
  };
}
