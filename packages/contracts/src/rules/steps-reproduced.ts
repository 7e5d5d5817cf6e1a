import { excerpt, spanOf } from "@claimgate/text";
import { type DocumentStep, repeatedShare, stepsInChunk } from "../methods/document-steps";
import { contentLemmas, lemmasIn } from "../reading/words";
import { type Examples, procedural } from "./examples";
import { contractRule, quoting } from "./rule";

const MOST_OF_A_STEP = 0.6;
const NEARLY_ALL_OF_A_STEP = 0.8;

export const stepsReproduced = contractRule({
  id: "steps_reproduced",
  summary: "The prose or a prerequisite closely follows the steps in a retrieved chunk.",
  fix: "Name the procedure, and quote only what it lists as prerequisites.",
  *check(examination) {
    const { evidence, answer, prose } = examination;
    const byVerb = new Map<string, DocumentStep[]>();
    for (const step of evidence?.chunks?.flatMap(({ text }) => stepsInChunk(examination.read(text))) ?? []) {
      const steps = byVerb.get(step.verb) ?? [];
      if (steps.length < MAX_STEPS_PER_VERB) byVerb.set(step.verb, [...steps, step]);
    }
    if (byVerb.size === 0) return;
    const candidates = (lemmas: ReadonlySet<string>) => [...lemmas].flatMap((lemma) => byVerb.get(lemma) ?? []);

    for (const field of prose) {
      const following = examination.grammarOf(field).lines.flatMap(({ tokens }) => {
        const lemmas = new Set(contentLemmas(tokens));
        const shares = candidates(lemmas).map((step) => ({
          step,
          share: repeatedShare(step, lemmas, examination.topic),
        }));
        const steps = shares.filter(({ share }) => share >= MOST_OF_A_STEP);
        return steps.length > 0 ? [{ span: spanOf(tokens), steps }] : [];
      });
      const followed = following.flatMap(({ steps }) => steps);
      const copied = followed.some(({ step, share }) => step.lemmas.size >= 4 && share >= NEARLY_ALL_OF_A_STEP);
      if (!copied && new Set(followed.map(({ step }) => step)).size < 2) continue;
      for (const { span } of following)
        yield quoting(field, span, "follows the document's steps. Name the document instead.");
    }

    for (const [index, text] of (answer.prerequisites_verbatim ?? []).entries()) {
      const lemmas = lemmasIn(examination.read(text));
      const isStep = (step: DocumentStep) =>
        step.numbered && repeatedShare(step, lemmas) >= NEARLY_ALL_OF_A_STEP && !statesCondition(text);
      if (!candidates(lemmas).some(isStep)) continue;
      const span = { start: 0, end: text.length };
      const message = `"${excerpt(text, span)}" is one of the document's steps. List only its prerequisites.`;
      yield { path: ["prerequisites_verbatim", index], span, message };
    }
  },
});

const MAX_STEPS_PER_VERB = 200;

/** A prerequisite states a condition, so it may share a step's words: "The valve must be closed". */
const statesCondition = (text: string) => /\b(?:must|shall)\b/i.test(text);

export const stepsReproducedExamples: Examples = {
  valid: [procedural("KL-12 applies.", { prerequisites_verbatim: ["The extractor must be running."] })],
  invalid: [
    {
      input: procedural("It comes to a closed main gas cock and a chamber purge of 5 minutes."),
      flags: ["It comes to a closed main gas cock and a chamber purge of 5 minutes."],
    },
    {
      input: procedural("KL-12 applies.", { prerequisites_verbatim: ["Close the main gas cock."] }),
      flags: ["Close the main gas cock."],
    },
  ],
};
