import type { ProtocolName } from "./protocols";

/** Providers put versions and the names of deployments before a route. */
const route = (pattern: string) => new RegExp(`^${pattern.replace(" ", " (?:/[\\w.-]+)*?")}/?$`);

const CHECKED: [ProtocolName, RegExp][] = [
  ["openai", route("POST /chat/completions")],
  ["anthropic", route("POST (?<!/threads/[^/]+)/messages")],
];

/** These give no text that a model wrote. */
const HARMLESS = [
  "GET /models(?:/[\\w.:-]+){0,2}",
  "POST /embeddings",
  "POST /moderations",
  "POST /messages/count_tokens",
].map(route);

export function routeOf(method: string | undefined, { pathname }: URL): ProtocolName | "harmless" | "unchecked" {
  const line = `${method} ${pathname}`;
  const [protocol] = CHECKED.find(([, pattern]) => pattern.test(line)) ?? [];
  return protocol ?? (HARMLESS.some((pattern) => pattern.test(line)) ? "harmless" : "unchecked");
}

/** The path and query of a request's target, with its dot segments resolved. A host in it is ignored. */
export function targetOf(target = "/"): URL {
  return new URL(`http://proxy/${target.replace(/^(?:\w+:\/\/[^/]*)?\/*/, "")}`);
}

/** A request's path goes after the upstream's own. A `/v1` that both have is written once. */
export function upstreamUrl(upstream: URL, { pathname, search }: URL): URL {
  const url = new URL(upstream);
  const base = upstream.pathname.replace(/\/$/, "");
  url.pathname = base + (base.endsWith("/v1") ? pathname.replace(/^\/v1(?=\/)/, "") : pathname);
  url.search = [upstream.search, search].flatMap((query) => query.slice(1) || []).join("&");
  return url;
}
