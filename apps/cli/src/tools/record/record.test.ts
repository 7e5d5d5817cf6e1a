import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { claimgate, inFolder } from "../../../test/support";

const node = (script, ...args) => ["--", process.execPath, script, ...args];
const reference = (name) =>
  createRequire(import.meta.url).resolve(`@modelcontextprotocol/server-${name}/dist/index.js`);
const FAULTY = node(fileURLToPath(new URL("../../../test/faulty-server.mjs", import.meta.url)));

const record = (calls, args, env) =>
  claimgate(["record", "-", "-o", "catalog.json", ...args], { stdin: JSON.stringify(calls), env });
const named = (...tools) => tools.map((tool) => ({ tool }));
const linesOf = (file) => readFileSync(file, "utf8").trim().split("\n");
const recorded = () => JSON.parse(readFileSync("catalog.json", "utf8")).tools;

async function findings(...flags) {
  const { stdout } = await claimgate(["tools", "catalog.json", "--json", ...flags]);
  return JSON.parse(stdout).findings.map(({ tool, resultIndex, code }) => `${tool} ${resultIndex} ${code}`);
}

describe("the reference servers", () => {
  it("finds what the filesystem server overclaims", async () => {
    const folder = inFolder({ "a.txt": "Started\nError: this line is only data", "sub/b.txt": "b" });
    const at = (name) => join(folder, name);
    const calls = [
      { tool: "read_text_file", arguments: { path: at("a.txt") } },
      { tool: "read_text_file", arguments: { path: at("gone.txt") } },
      { tool: "read_multiple_files", arguments: { paths: [at("a.txt"), at("gone.txt")] } },
      { tool: "search_files", arguments: { path: folder, pattern: "b.txt" } },
      { tool: "search_files", arguments: { path: folder, pattern: "**/b.txt" } },
      { tool: "create_directory", arguments: { path: at("empty") } },
      { tool: "list_directory", arguments: { path: at("empty") } },
      { tool: "list_directory", arguments: { path: folder } },
      { tool: "list_directory", arguments: {} },
    ];
    expect((await record(calls, node(reference("filesystem"), folder))).code).toBe(0);
    const expected = [
      "read_text_file 1 refusal-asserts-absence",
      "read_multiple_files 0 failure_as_success",
      "search_files 0 empty_result_without_scope",
      "list_directory 0 empty_result_without_scope",
    ];
    expect(await findings()).toEqual(expected);
    expect(await findings("--wide")).toEqual(expected);
  });

  it("finds what the memory server overclaims", async () => {
    const env = { MEMORY_FILE_PATH: join(inFolder(), "memory.jsonl") };
    const calls = [
      { tool: "create_entities", arguments: { entities: [{ name: "Ada", entityType: "cat", observations: [] }] } },
      { tool: "search_nodes", arguments: { query: "Ada" } },
      { tool: "search_nodes", arguments: { query: "zzz" } },
      { name: "open_nodes", arguments: { names: ["zzz"] } },
      { tool: "delete_entities", arguments: { entityNames: ["zzz"] }, expect: "error" },
      { tool: "add_observations", arguments: { observations: [{ entityName: "zzz", contents: ["purrs"] }] } },
    ];
    expect((await record({ calls }, node(reference("memory")), env)).code).toBe(0);
    const expected = [
      "search_nodes 1 empty_result_without_scope",
      "open_nodes 0 empty_result_without_scope",
      "delete_entities 0 failure_as_success",
      "add_observations 0 refusal-asserts-absence",
    ];
    expect(await findings()).toEqual(expected);
    expect(await findings("--wide")).toEqual(expected);
  });
});

function isRunning(pid) {
  try {
    // A container with no init process keeps the dead as zombies.
    return (
      process.kill(pid, 0) && !(existsSync(`/proc/${pid}/stat`) && linesOf(`/proc/${pid}/stat`)[0].includes(") Z "))
    );
  } catch {
    return false;
  }
}

describe("a stdio server", () => {
  it("gets only the listed calls, and its protocol errors are kept as refusals", async () => {
    inFolder();
    expect((await record(named("refuse", "answer"), FAULTY)).code).toBe(0);
    expect(linesOf("requests")).toEqual(["initialize", "notifications/initialized", "refuse", "answer"]);
    expect(await findings()).toEqual(["refuse 0 refusal-asserts-absence"]);
  });

  it.each([
    ["hang", "gave no answer in 5 s"],
    ["crash", "exited with code 3.\nThe server's last output:\n  | out of memory"],
    ["babble", 'printed "\\u001b[31mListening...", which is not an MCP message'],
    ["garble", "sent an answer that does not follow the MCP protocol"],
  ])("that is told to %s keeps the results so far and leaves no process", async (tool, message) => {
    inFolder();
    const { code, stderr } = await record(named("answer", tool, "answer"), ["--timeout=5", ...FAULTY]);
    expect(code).toBe(2);
    expect(stderr).toContain(`Stopped at call 2 (${tool}). The server ${message}`);
    expect(stderr).toContain("Kept 1 of 3 results in catalog.json.");
    expect(recorded()).toMatchObject([{ name: "answer", results: [{ content: [{ text: "42" }] }] }]);
    await vi.waitFor(() => expect(linesOf("pids").map(Number).filter(isRunning)).toEqual([]), 10_000);
  });

  it("that cannot start leaves an earlier catalog alone", async () => {
    inFolder({ "catalog.json": "earlier" });
    expect((await record(named("answer"), ["--", "./absent"])).stderr).toContain('there is no command "./absent"');
    expect(linesOf("catalog.json")).toEqual(["earlier"]);
  });
});

describe("an HTTP server", () => {
  async function listening(handle) {
    const server = createServer(handle).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close().closeAllConnections());
    await once(server, "listening");
    return ["--url", `http://127.0.0.1:${server.address().port}/mcp`];
  }

  async function serveMcp(request, response) {
    if (request.headers.authorization !== "Bearer a:b") return response.writeHead(401).end();
    const server = new McpServer({ name: "orders", version: "1" });
    server.registerTool("search", {}, () => ({ content: [{ type: "text", text: "No results." }] }));
    server.registerTool("drop", {}, () => new Promise(() => request.socket.resetAndDestroy()));
    const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
    await server.connect(transport);
    await transport.handleRequest(request, response);
  }

  it("is recorded, with its headers, until it drops the connection", async () => {
    inFolder();
    const url = await listening(serveMcp);
    expect((await record(named("search"), url)).stderr).toContain("HTTP 401. Pass its credentials with --header.");
    const authorised = [...url, "--header", "Authorization: Bearer a:b"];
    expect((await record(named("search"), authorised)).code).toBe(0);
    expect(await findings()).toEqual(["search 0 empty_result_without_scope"]);
    expect((await record(named("search", "drop"), authorised)).stderr).toMatch(
      /call 2 \(drop\).*failed.*\nKept 1 of 2/,
    );
  });

  it.each([
    ["hangs", () => {}, "no answer in 1 s"],
    ["sends a web page", (_, response) => response.setHeader("content-type", "text/html").end("<p>"), "text/html"],
  ])("that %s gives a clear error", async (_, handle, message) => {
    inFolder();
    const result = await record(named("search"), [...(await listening(handle)), "--timeout=1"]);
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  });
});

it.each([
  [[], FAULTY, "expected an array of calls"],
  [[{ tool: "answer" }, { tool: "answer", argument: {} }], FAULTY, 'Did you mean "arguments"?'],
  [[{ tool: "answer", arguments: "{}" }], FAULTY, 'stdin:1:31: "arguments" must be an object.'],
  [[{}], FAULTY, '"tool" must be the name of a tool.'],
  [named("answer"), [], "Name one server"],
  [named("answer"), ["--url", "orders"], "--url must start with http"],
  [named("answer"), ["--timeout=soon", ...FAULTY], "--timeout must be a number"],
  [named("answer"), ["-o", "absent/catalog.json", ...FAULTY], "no such file or folder"],
])("starts no server for %j", async (calls, args, message) => {
  inFolder();
  expect(await record(calls, args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(existsSync("pids")).toBe(false);
});

it("does not write the catalog over the calls", async () => {
  inFolder({ "calls.json": '[{"tool": "answer"}]' });
  expect((await claimgate(["record", "calls.json", "-o", "./calls.json", ...FAULTY])).stderr).toContain(
    "holds the calls",
  );
});

describe("the newer forms of a result", () => {
  it.each(["list", "wrap"])("finds the empty result of %s in its structured content", async (tool) => {
    inFolder();
    expect((await record(named(tool), FAULTY)).code).toBe(0);
    expect(await findings()).toEqual([`${tool} 0 empty_result_without_scope`]);
  });

  it("calls again with the state that the server gives", async () => {
    inFolder();
    expect((await record(named("defer"), FAULTY)).code).toBe(0);
    expect(recorded()[0].results).toMatchObject([{ content: [{ text: "42" }] }]);
  });

  it("leaves out a call that asks for input, says so, and makes the rest", async () => {
    inFolder();
    const { code, stderr } = await record(named("ask", "answer"), FAULTY);
    expect([code, recorded().map(({ name }) => name)]).toEqual([2, ["answer"]]);
    expect(stderr).toMatch(/call 1 \(ask\) asks for input: account.*Left out call 1 \(ask\).*Kept 1 of 2/s);
  });
});
