import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Logger } from "pino";
import { createAssistant } from "../ask/assistant";
import type { Database } from "../db/database";
import { addDemoData, removeDemoData } from "../demo/seed";
import { rootCause, SetupError } from "../errors";
import { createApp } from "../http/app";
import type { Settings } from "../settings";
import { startTelemetry } from "../telemetry";

const PARENT = process.ppid;
const DEMO_REFRESH_MS = 10 * 60_000;

/** Serves until SIGINT or SIGTERM, then finishes the requests in hand. A second signal ends the process at once. */
export async function serve(db: Database, settings: Settings, log: Logger): Promise<void> {
  await (settings.DEMO_DATA ? addDemoData(db, new Date()) : removeDemoData(db));
  const stopTelemetry = await startTelemetry(settings);
  const app = createApp({ db, settings, log, ask: createAssistant(db, settings) });
  const server = createServer(getRequestListener(app.fetch));
  const url = await listen(server, settings);
  const refresh = settings.DEMO_DATA ? setInterval(() => refreshDemoData(db, log), DEMO_REFRESH_MS) : undefined;
  const stopped = nextSignal();
  log.info({ url, model: settings.MODEL_NAME ?? null }, `Listening on ${url}`);

  log.info({ signal: await stopped }, "Shutting down");
  clearInterval(refresh);
  // The slowest request waits for the model three times.
  await drain(server, 3 * settings.MODEL_TIMEOUT_MS + 5000);
  await stopTelemetry().catch((error) => log.warn({ reason: rootCause(error) }, "The last spans were not sent"));
}

async function listen(server: Server, { HOST, PORT }: Settings): Promise<string> {
  try {
    await once(server.listen(PORT, HOST), "listening");
  } catch (error) {
    throw new SetupError(`Cannot listen on ${HOST} port ${PORT}: set PORT or HOST to another. (${rootCause(error)})`);
  }
  return `http://${isIPv6(HOST) ? `[${HOST}]` : HOST}:${(server.address() as AddressInfo).port}`;
}

function refreshDemoData(db: Database, log: Logger): void {
  addDemoData(db, new Date()).catch((error) => log.warn({ reason: rootCause(error) }, "Demo data was not refreshed"));
}

function nextSignal(): Promise<string> {
  return new Promise((resolve) => {
    const stop = (signal: string) => {
      // npm passes Ctrl-C on after the terminal has sent it, so a repeat counts only a moment later.
      setTimeout(() => process.off("SIGINT", stop).off("SIGTERM", stop), 1000).unref();
      resolve(signal);
    };
    process.on("SIGINT", stop).on("SIGTERM", stop);
    // A signal sent to npm ends only the shell in between, which would leave this process holding the database.
    if (process.env.npm_lifecycle_event)
      setInterval(() => process.ppid !== PARENT && resolve("npm ended"), 500).unref();
  });
}

async function drain(server: Server, graceMs: number): Promise<void> {
  // A kept-alive connection becomes idle only once its last response is out.
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), graceMs);
  await once(server.close(), "close");
  clearInterval(sweep);
  clearTimeout(deadline);
}
