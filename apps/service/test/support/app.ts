import { pino } from "pino";
import { createAssistant } from "../../src/ask/assistant";
import type { Database } from "../../src/db/database";
import { createApp } from "../../src/http/app";
import { readSettings } from "../../src/settings";
import { NOW } from "./fixed";
import { post } from "./process";

/** The service in this process, on the tests' clock, with its log kept. */
export function testApp(db: Database, env: Record<string, string> = {}) {
  const settings = readSettings(env);
  const logged: string[] = [];
  const log = pino({ level: "debug" }, { write: (line) => logged.push(line) });
  const app = createApp({ db, settings, log, ask: createAssistant(db, settings, () => NOW) });
  async function request(path: string, init?: RequestInit) {
    const response = await app.request(path, init);
    return { status: response.status, headers: response.headers, body: await response.json() };
  }
  return { logged, request, ask: (question: string) => request("/ask", post({ question })) };
}
