import { vi } from "vitest";

vi.stubEnv("MASTRA_TELEMETRY_DISABLED", "1");
vi.stubEnv("PROMPTFOO_DISABLE_TELEMETRY", "1");
vi.stubEnv("PROMPTFOO_DISABLE_UPDATE", "1");
vi.stubEnv("PROMPTFOO_DISABLE_REMOTE_GENERATION", "1");

// promptfoo reports even that its telemetry is off, so a request goes out only if it is for a test's own server.
const send = fetch;
vi.stubGlobal("fetch", (target, options) =>
  new URL(target.url ?? target).hostname === "127.0.0.1"
    ? send(target, options)
    : Promise.reject(new Error("The tests make no request beyond loopback.")),
);
