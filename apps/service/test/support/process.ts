import { spawn } from "node:child_process";
import { once } from "node:events";
import { servicePath } from "../../src/paths";

type Env = Record<string, string>;

/** Blank counts as unset and wins over .env, so a test never reaches the model or database that is set there. */
const UNSET = Object.fromEntries(
  `HOST API_TOKEN MAX_BODY_BYTES DATABASE_URL DEMO_DATA SITE_TIME_ZONE LOG_LEVEL MODEL_BASE_URL MODEL_NAME MODEL_API_KEY
   MODEL_TIMEOUT_MS MODEL_MAX_TOKENS OTEL_EXPORTER_OTLP_ENDPOINT OTEL_EXPORTER_OTLP_TRACES_ENDPOINT`
    .split(/\s+/)
    .map((name) => [name, ""]),
);

function launch(script: string, args: string[], env: Env) {
  const child = spawn(process.execPath, [servicePath(script), ...args], { env: { ...UNSET, PORT: "0", ...env } });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (chunk) => {
      output += chunk;
    });
  }
  const exited = once(child, "close").then(([code]) => ({ code: code as number | null, output }));
  return { child, exited, output: () => output };
}

/** Runs one of the built service's commands to its end. */
export const runCommand = (args: string[], env: Env) => launch("dist/main.js", args, env).exited;

export const runClaimgate = (...args: string[]) => launchClaimgate(...args).exited;

export const launchClaimgate = (...args: string[]) => launch("node_modules/claimgate/dist/claimgate.js", args, {});

/** Starts the built service on a free port. */
export async function startService(env: Env) {
  const { child, exited, output } = launch("dist/main.js", [], env);
  const printed = (pattern: RegExp) =>
    new Promise<string>((resolve, reject) => {
      const look = () => {
        const [found] = pattern.exec(output()) ?? [];
        if (found === undefined) child.stdout.once("data", look);
        else resolve(found);
      };
      look();
      void exited.then(() => reject(new Error(`The service ended:\n${output()}`)));
    });
  const url = await printed(/(?<="url":")[^"]+(?=")/);
  return {
    url,
    printed,
    exited,
    ask: (question: string) => fetch(`${url}/ask`, post({ question })),
    stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
  };
}

export function post(body: unknown, headers = {}): RequestInit {
  const sent = typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body);
  return { method: "POST", headers: { "content-type": "application/json", ...headers }, body: sent };
}
