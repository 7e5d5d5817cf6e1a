// Each recorder holds the conversation with one tracing library switched on, and gives the lines of its log.
// A library patches globals, so each runs in a process of its own: node recorders.mjs <name>
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { BatchSpanProcessor, NodeTracerProvider } from "@opentelemetry/sdk-trace-node";
import OpenAI from "openai";
import { withAiSdk, withLangChain, withOpenAI } from "./apps.mjs";
import { loopback } from "./loopback.mjs";

const { url, received, close } = await loopback();
const baseURL = `${url}/v1`;
const openai = () => new OpenAI({ apiKey: "none", baseURL });

async function traced(app, processor = new BatchSpanProcessor(new OTLPTraceExporter({ url: `${url}/v1/traces` }))) {
  const provider = new NodeTracerProvider({ spanProcessors: [processor] });
  provider.register();
  await provider.getTracer("shop").startActiveSpan("POST /chat", async (span) => {
    await app();
    span.end();
  });
  await provider.shutdown();
  return received;
}

async function langfuse(app) {
  const { LangfuseSpanProcessor } = await import("@langfuse/otel");
  return traced(app, new LangfuseSpanProcessor({ baseUrl: url, publicKey: "none", secretKey: "none" }));
}

async function langsmith(app) {
  const { Client } = await import("langsmith");
  const client = new Client({ apiUrl: url, apiKey: "none", omitTracedRuntimeInfo: true });
  await app(client);
  await client.awaitPendingTraceBatches();
  // The service joins the start of each run with its end, and gives whole runs back.
  const runs = new Map();
  for (const run of received.flatMap(({ post = [], patch = [] }) => [...post, ...patch])) {
    runs.set(run.id, { ...runs.get(run.id), ...run });
  }
  return [...runs.values()];
}

const RECORDERS = {
  "ai-sdk-6": () =>
    traced(async () => {
      const settings = { experimental_telemetry: { isEnabled: true } };
      await withAiSdk(await import("ai6"), await import("openai-compatible6"), baseURL, settings);
    }),
  "ai-sdk-7": () =>
    traced(async () => {
      const [ai, { OpenTelemetry }] = [await import("ai"), await import("@ai-sdk/otel")];
      ai.registerTelemetry(new OpenTelemetry());
      await withAiSdk(ai, await import("@ai-sdk/openai-compatible"), baseURL, {});
    }),
  openinference: () =>
    traced(async () => {
      const { OpenAIInstrumentation } = await import("@arizeai/openinference-instrumentation-openai");
      new OpenAIInstrumentation().manuallyInstrument(OpenAI);
      await withOpenAI(openai());
    }),
  "langfuse-openai": () =>
    langfuse(async () => {
      const [{ observeOpenAI }, { observe }] = [await import("@langfuse/openai"), await import("@langfuse/tracing")];
      const tool = (run, name) => observe(run, { name, asType: "tool" });
      await observe(() => withOpenAI(observeOpenAI(openai()), tool), { name: "chat" })();
    }),
  "langfuse-langchain": () =>
    langfuse(async () => {
      const { CallbackHandler } = await import("@langfuse/langchain");
      await withLangChain(baseURL, { callbacks: [new CallbackHandler()] });
    }),
  "langsmith-openai": () =>
    langsmith(async (client) => {
      const [{ wrapOpenAI }, { traceable }] = [await import("langsmith/wrappers"), await import("langsmith/traceable")];
      const settings = { client, tracingEnabled: true };
      const tool = (run, name) => traceable(run, { name, run_type: "tool", ...settings });
      await traceable(() => withOpenAI(wrapOpenAI(openai(), settings), tool), { name: "chat", ...settings })();
    }),
  "langsmith-langchain": () =>
    langsmith(async (client) => {
      const { LangChainTracer } = await import("@langchain/core/tracers/tracer_langchain");
      await withLangChain(baseURL, { callbacks: [new LangChainTracer({ client })] });
    }),
};

for (const line of await RECORDERS[process.argv[2]]()) console.log(JSON.stringify(line));
close();
