import { on } from "node:events";
import { constants, setPriority } from "node:os";
import type { MessagePort } from "node:worker_threads";
import type { Config } from "../config/options";
import { readConfig } from "../config/read";
import { createJudge, type JudgeOptions } from "./judge";

export interface WorkerData {
  /** Custom rules are functions and cannot be sent, so each worker loads the file itself. */
  configFile: string | undefined;
  proxy: Pick<JudgeOptions, "mode" | "checkCalls" | "logs"> & { fallback?: string };
}

const FIRST_CHECK = {
  id: "warm-up",
  protocol: "openai",
  request: Buffer.from('{"messages":[{"role":"user","content":"Is the fee $40?"}]}'),
  responses: [
    { isStream: false, bytes: Buffer.from('{"choices":[{"message":{"content":"No, I found no $55 fee."}}]}') },
  ],
} as const;

export async function serve(port: MessagePort, { configFile, proxy }: WorkerData): Promise<void> {
  const config = configFile === undefined ? {} : ((await readConfig(configFile)) as Config);
  const judge = createJudge({ ...config, ...proxy });
  // The first check builds the gate's indexes, which no client should wait for.
  await judge({ ...FIRST_CHECK, responses: [...FIRST_CHECK.responses] });
  // No client waits for these checks, so they give way to serving. Only on Linux is a priority the thread's own.
  if (proxy.mode === "shadow" && process.platform === "linux") setPriority(constants.priority.PRIORITY_LOW);
  port.postMessage("ready");
  for await (const [job] of on(port, "message")) port.postMessage(await judge(job));
}
