import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { messageOf } from "../command";
import { enforce } from "./enforce";
import { Exchange } from "./exchange";
import type { Judge } from "./judge";
import { PROTOCOLS } from "./protocols";
import { type Decide, relay, shadow } from "./relay";
import { routeOf, targetOf, upstreamUrl } from "./routes";

export interface ProxySettings {
  upstream: URL;
  host: string;
  port: number;
  isShadow: boolean;
  judge: Judge;
  /** Takes lines of the log. */
  log(records: string): void;
  /** Takes a line for the operator. It holds no header, no query and no words of a draft. */
  note(line: string): void;
}

export interface RunningProxy {
  url: string;
  /** Stops listening, and waits for the requests and checks under way. */
  close(): Promise<void>;
}

/** The check itself failed, as opposed to the call of the upstream. */
class CheckFault extends Error {}

export async function startProxy(settings: ProxySettings): Promise<RunningProxy> {
  const pending = new Set<Promise<unknown>>();
  const server = createServer((request, response) => {
    const answered = new Promise((resolve) => response.on("close", resolve));
    const work = Promise.allSettled([answered, handle(request, response, settings).catch(() => response.destroy())]);
    pending.add(work);
    work.then(() => pending.delete(work));
  });
  // Longer than clients keep an idle connection, so that they do not send on one that is being closed.
  server.keepAliveTimeout = 75_000;
  await once(server.listen(settings.port, settings.host), "listening");
  const { address, family, port } = server.address() as AddressInfo;
  return {
    url: `http://${family === "IPv6" ? `[${address}]` : address}:${port}`,
    async close() {
      server.close();
      while (pending.size > 0) await Promise.all(pending);
      server.closeAllConnections();
    },
  };
}

async function handle(request: IncomingMessage, response: ServerResponse, settings: ProxySettings): Promise<void> {
  const { isShadow, judge, log, note } = settings;
  const target = targetOf(request.url);
  const route = routeOf(request.method, target);
  const isChecked = route === "openai" || route === "anthropic";
  const protocol = isChecked ? route : request.headers["anthropic-version"] ? "anthropic" : "openai";
  const exchange = new Exchange(request, response, upstreamUrl(settings.upstream, target), PROTOCOLS[protocol]);
  const { id } = exchange;

  const decide: Decide = async (body, responses) => {
    const decision = await judge({ id, protocol, request: body, responses }).catch((error) => {
      throw new CheckFault(messageOf(error));
    });
    const { action, records, report } = decision;
    if (records) log(records);
    if (report && report.outcome !== "passed") note(`${id} ${report.outcome}: ${report.rules.join(", ")}`);
    else if (action.kind === "fail" && !isShadow) note(`${id} failed: HTTP ${action.status}`);
    return decision;
  };

  try {
    if (isChecked && !isShadow) return await enforce(exchange, decide);
    if (isChecked) {
      const reason = await shadow(exchange, decide);
      if (reason && !exchange.isAborted) note(`${id} unchecked: ${reason}`);
    } else if (route === "harmless" || isShadow) {
      if (route === "unchecked") note(`${id} unchecked: ${request.method} ${target.pathname}`);
      await relay(exchange);
    } else {
      const message = `claimgate cannot check ${request.method} ${target.pathname}, so it refuses it. Use Chat Completions or Messages, or call the provider directly.`;
      note(`${id} refused: ${request.method} ${target.pathname}`);
      exchange.fail(403, { type: "claimgate_unsupported", message });
    }
  } catch (error) {
    if (exchange.isAborted) return;
    const isOurs = error instanceof CheckFault;
    // The error of a connection is known by its code. Its message may quote a header.
    const code = (error as NodeJS.ErrnoException).code ?? "no reason given";
    note(
      `${id} ${isOurs ? `unchecked: The check failed: ${error.message}.` : `failed: The upstream cannot be reached (${code}).`}`,
    );
    if (isOurs && isShadow) return;
    if (isOurs) exchange.fail(503, { type: "claimgate_check_failed", message: "The reply could not be checked." });
    else exchange.fail(502, { type: "claimgate_upstream_error", message: `The upstream cannot be reached (${code}).` });
  }
}
