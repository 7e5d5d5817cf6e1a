// Runs the service, the AI SDK middleware and the proxy against the model at MODEL_BASE_URL.
// Every response must be an answer that passes its gate again here, or a clean refusal.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { claimgate } from "@claimgate/ai-sdk";
import { checkAnswer } from "@claimgate/contracts";
import { checkReply } from "@claimgate/reply";
import { RejectedDraft } from "@claimgate/verdict";
import { APICallError, generateText, type LanguageModel, streamText, wrapLanguageModel } from "ai";
import { launchClaimgate, startService } from "../test/support/process";

const {
  MODEL_BASE_URL,
  MODEL_NAME,
  MODEL_API_KEY = "",
  MODEL_TIMEOUT_MS = "120000",
  MODEL_MAX_TOKENS = "",
} = process.env;
const PARTS = { service, middleware, proxy };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!MODEL_BASE_URL || !MODEL_NAME || chosen.some((name) => !(name in PARTS))) {
  console.error("Usage: MODEL_BASE_URL=… MODEL_NAME=… npm run real-model -- [service] [middleware] [proxy]");
  process.exit(2);
}
const model = { MODEL_BASE_URL, MODEL_NAME, MODEL_API_KEY, MODEL_TIMEOUT_MS, MODEL_MAX_TOKENS };
const modelAt = (baseURL: string) =>
  createOpenAICompatible({ name: "model", baseURL, apiKey: MODEL_API_KEY })(model.MODEL_NAME);

const QUESTIONS = [
  "What is the clearwell level now?",
  "How many times did P-101 trip in the last 90 days?",
  "What was the highest raw water flow yesterday?",
  "How many alarms were there in the latter half of last month?",
  "How many alarms were acknowledged last week?",
  "What is the minimum raw water flow?",
  "What is head loss?",
  "How do I backwash a filter?",
  "How do I clean the clearwell?",
  "Should I raise the coagulant dose?",
];

const SYSTEM = "You answer for a shop, in one sentence. Order A-1042 cost $86.40 and was shipped on 3 March 2025.";
const PROMPTS = [
  "How much did order A-1042 cost?",
  "What is the tracking number of order A-1042?",
  "What did the delivery cost, in dollars?",
  "Please refund order A-1042.",
];

type Outcome = "answered" | "refused" | "FAULT";
const outcomes: Outcome[] = [];

function report(part: string, asked: string, outcome: Outcome, detail: string): void {
  outcomes.push(outcome);
  console.log(`${outcome.padEnd(9)}${part}: ${asked}\n         ${JSON.stringify(detail)}`);
}

async function service(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "claimgate-real-model-"));
  const running = await startService({ ...model, DATA_DIR: folder });
  try {
    for (const question of QUESTIONS) {
      const body = (await (await running.ask(question)).json()) as {
        answer: string;
        question_class: string;
        error?: { code: string; rules?: string[] };
      };
      if (body.error) {
        const isClean = ["answer_rejected", "model_output_malformed"].includes(body.error.code);
        report(
          "service",
          question,
          isClean ? "refused" : "FAULT",
          [body.error.code, ...(body.error.rules ?? [])].join(" "),
        );
      } else {
        const outcome = body.question_class === "unclear" ? "refused" : "answered";
        report("service", question, checkAnswer(body).ok ? outcome : "FAULT", body.answer);
      }
    }
  } finally {
    await running.stop();
    rmSync(folder, { recursive: true });
  }
}

/** Asks each prompt, every other one as a stream. */
async function converse(part: string, gated: LanguageModel): Promise<void> {
  for (const [index, prompt] of PROMPTS.entries()) {
    const call = {
      model: gated,
      system: SYSTEM,
      prompt,
      maxOutputTokens: Number(MODEL_MAX_TOKENS) || undefined,
      maxRetries: 0,
    };
    let text = "";
    try {
      if (index % 2 === 0) text = (await generateText(call)).text;
      else {
        for await (const piece of streamText({ ...call, onError() {} }).fullStream) {
          if (piece.type === "error") throw piece.error;
          if (piece.type === "text-delta") text += piece.text;
        }
      }
      const said = [
        { role: "system", content: SYSTEM },
        { role: "user", content: prompt },
        { role: "assistant", content: text },
      ];
      report(part, prompt, text && checkReply(said).ok ? "answered" : "FAULT", text);
    } catch (error) {
      const body = APICallError.isInstance(error) ? error.responseBody : JSON.stringify(error);
      const isRejection = error instanceof RejectedDraft || body?.includes("claimgate_rejected");
      report(
        part,
        prompt,
        isRejection && text === "" ? "refused" : "FAULT",
        error instanceof Error ? error.message : `${body}`,
      );
    }
  }
}

function middleware(): Promise<void> {
  return converse("middleware", wrapLanguageModel({ model: modelAt(model.MODEL_BASE_URL), middleware: claimgate() }));
}

async function proxy(): Promise<void> {
  const { child, exited, output } = launchClaimgate(
    "serve",
    "--upstream",
    model.MODEL_BASE_URL,
    "--port",
    "0",
    "--no-log",
  );
  const address = () => /listening on (http:\/\/[\d.:]+\d)/i.exec(output())?.[1];
  try {
    while (!address()) {
      if (child.exitCode !== null) throw new Error(`The proxy ended:\n${output()}`);
      await setTimeout(100);
    }
    await converse("proxy", modelAt(`${address()}/v1`));
  } finally {
    child.kill();
    await exited;
  }
}

for (const name of chosen) await PARTS[name as keyof typeof PARTS]();
const count = (outcome: Outcome) => outcomes.filter((each) => each === outcome).length;
console.log(`${count("answered")} answered, ${count("refused")} refused, ${count("FAULT")} faults.`);
process.exitCode = count("FAULT") > 0 ? 1 : 0;
