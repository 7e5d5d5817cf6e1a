import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { embedded, hasServer, onEachDatabase, onServer, scratchFolder, server, useDatabase } from "./support/databases";
import { completion, useMockServer } from "./support/mock-server";
import { runClaimgate, runCommand, startService } from "./support/process";

const draft = (answer) => completion({ answer });
const jsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

async function start(env) {
  const service = await startService(env);
  onTestFinished(() => service.stop("SIGKILL"));
  return service;
}

onEachDatabase((backend) => {
  const env = useDatabase(backend);
  const model = useMockServer();
  const collector = useMockServer();
  const withModel = () => ({ ...env, MODEL_BASE_URL: model.url, MODEL_NAME: "mock" });

  it("keeps every attempt through kill -9, and exports them for `claimgate check`", async () => {
    const service = await start(withModel());
    model.replies = [draft("Close the inlet valve."), draft("SOP-301 covers this task.")];
    const id = (await service.ask("How do I backwash a filter?")).headers.get("x-request-id");
    model.replies = [draft("The rows are below. The chlorine pump has never tripped."), completion("Not JSON.")];
    const failed = (await service.ask("How many trips were there in the last 100 days?")).headers.get("x-request-id");
    await service.stop("SIGKILL");

    const file = join(scratchFolder(), "audit.jsonl");
    expect(await runCommand(["export-audit", file], env)).toMatchObject({ code: 0 });
    const checked = await runClaimgate("check", "--format", "jsonl", file);
    expect(jsonLines(checked.output)).toMatchObject([
      { id: `${id}/1`, gate: "contracts", ok: false },
      { id: `${id}/2`, gate: "contracts", ok: true },
      { id: `${failed}/1`, gate: "reply", ok: false },
      { id: `${failed}/2`, gate: "contracts", ok: false },
    ]);

    const exported = readFileSync(file, "utf8");
    expect(await runCommand(["export-audit", file], env)).toMatchObject({
      code: 1,
      output: expect.stringContaining("already exists"),
    });
    expect(readFileSync(file, "utf8")).toBe(exported);
    expect((await runCommand(["export-audit", `${file}.new`, "--since", "2999-01-01"], env)).output).toContain(
      "Wrote 0 accepted",
    );
  });

  it("on SIGTERM finishes the request in hand, and sends its spans with the rejected draft", async () => {
    const service = await start({
      ...withModel(),
      OTEL_EXPORTER_OTLP_ENDPOINT: collector.url,
      OTEL_EXPORTER_OTLP_HEADERS: "Authorization=Basic a2V5==,x-langfuse-ingestion-version=4",
    });
    const stopThenReply = async (response) => {
      service.stop();
      await service.printed(/Shutting down/);
      draft("Close the zebra valve.")(response);
    };
    model.replies = [stopThenReply, draft("SOP-301 covers this task.")];
    expect((await service.ask("How do I backwash a filter?")).status).toBe(200);
    const { code, output } = await service.exited;
    expect(code).toBe(0);
    expect(jsonLines(output).map(({ msg }) => msg)).toContain("Request");
    expect(output).not.toContain("zebra");

    expect(collector.requests[0]).toMatchObject({
      path: "/v1/traces",
      headers: { authorization: "Basic a2V5==", "x-langfuse-ingestion-version": "4" },
    });
    const spans = collector.requests.flatMap(({ body }) =>
      JSON.parse(body).resourceSpans[0].scopeSpans.flatMap((scope) => scope.spans),
    );
    expect(spans.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["POST /ask", "execute_tool search_documents", "ai.generateText", "verdict"]),
    );
    expect(new Set(spans.map(({ traceId }) => traceId)).size).toBe(1);
    expect(JSON.stringify(spans.find(({ name }) => name === "verdict"))).toContain("zebra");
  });

  it("ingests a folder, all of it or none, and then answers from it alone", async () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, "mains"));
    writeFileSync(
      join(folder, "mains/wi-7.md"),
      "---\ndoc_number: WI-7\nrevision: B\n---\n# Flushing a Hydrant\n## Steps\n1. Open it.",
    );
    writeFileSync(join(folder, "wi-8.md"), "# No front matter");
    expect(await runCommand(["ingest", folder], env)).toMatchObject({
      code: 1,
      output: expect.stringMatching(/^Nothing was ingested.*\n.*wi-8.md: it must start/),
    });
    expect((await runCommand(["ingest", join(folder, "mains")], env)).output).toContain(
      "WI-7 revision B: Flushing a Hydrant (procedure, sections: 1, in force)",
    );

    const service = await start({ ...env, DEMO_DATA: "false" });
    const ask = async (question) => (await service.ask(question)).json();
    expect(await ask("How do I flush a hydrant?")).toMatchObject({
      procedure: { doc_number: "WI-7" },
      used_fixture_data: false,
    });
    expect(await ask("How do I backwash a filter?")).toMatchObject({ procedure: null });
    expect(await ask("What was the flow yesterday?")).toMatchObject({ rows: [], used_fixture_data: false });
  });
});

describe("the embedded database", () => {
  const env = useDatabase(embedded);

  it("is refused to a second process", async () => {
    const first = await start({ ...env, DEMO_DATA: "false" });
    expect(await runCommand([], env)).toMatchObject({
      code: 1,
      output: expect.stringMatching(/^Another process has the database/),
    });
    expect((await fetch(`${first.url}/healthz`)).status).toBe(200);
  });
});

describe.runIf(hasServer())("a PostgreSQL server", () => {
  const env = useDatabase(server);

  it("is shared by instances that start together on an empty database", async () => {
    const services = await Promise.all([start(env), start(env), start(env)]);
    const answers = await Promise.all(
      services.map(async ({ ask }) => (await ask("How many trips were there last month?")).json()),
    );
    expect(answers[0].row_count).toBeGreaterThan(0);
    expect(answers).toEqual([answers[0], answers[0], answers[0]]);
  });

  it('gives 503, never "no records", while it is down, and is used again once it is back', async () => {
    const service = await start(env);
    const name = new URL(env.DATABASE_URL).pathname.slice(1);
    await onServer(`alter database ${name} allow_connections false`);
    await onServer(`select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`);
    for (const question of ["What was the flow yesterday?", "How do I backwash a filter?", "Hm?"]) {
      const response = await service.ask(question);
      expect([response.status, (await response.json()).error.code]).toEqual([503, "database_unavailable"]);
    }
    expect((await fetch(`${service.url}/healthz`)).status).toBe(503);
    expect(await runCommand([], env)).toMatchObject({
      code: 1,
      output: expect.stringMatching(/^The database at DATABASE_URL cannot be opened/),
    });

    await onServer(`alter database ${name} allow_connections true`);
    expect((await service.ask("What was the flow yesterday?")).status).toBe(200);
  });
});

it("does not start on another address without a token", async () => {
  expect(await runCommand([], { HOST: "0.0.0.0", DATA_DIR: scratchFolder() })).toMatchObject({
    code: 1,
    output: expect.stringContaining("API_TOKEN is needed"),
  });
});
