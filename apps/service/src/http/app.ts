import { serveStatic } from "@hono/node-server/serve-static";
import { OpenAPIHono } from "@hono/zod-openapi";
import { sql } from "drizzle-orm";
import { secureHeaders } from "hono/secure-headers";
import type { Logger } from "pino";
import manifest from "../../package.json" with { type: "json" };
import type { Ask } from "../ask/assistant";
import type { Database } from "../db/database";
import { databaseUnavailable, RequestError, rootCause } from "../errors";
import { servicePath } from "../paths";
import type { Settings } from "../settings";
import { checkOffThread } from "./check-pool";
import { jsonBodyOnly, limitBody, loopbackHostOnly, postOnly, requireToken } from "./guards";
import { type Env, errorResponse, observe } from "./observe";
import { askRoute, checkRoute, healthRoute } from "./routes";

const CONTENT_POLICY = {
  defaultSrc: ["'self'"],
  baseUri: ["'none'"],
  formAction: ["'none'"],
  frameAncestors: ["'none'"],
};

export function createApp({ db, settings, log, ask }: { db: Database; settings: Settings; log: Logger; ask: Ask }) {
  const app = new OpenAPIHono<Env>({
    defaultHook(result) {
      if (result.success) return;
      const faults = result.error.issues.map(({ path, message }) => `${path.join(".") || "The body"}: ${message}.`);
      throw new RequestError("invalid_request", faults.join(" "));
    },
  });

  app.use(observe(log), secureHeaders({ contentSecurityPolicy: CONTENT_POLICY, strictTransportSecurity: false }));
  if (!settings.API_TOKEN) app.use(loopbackHostOnly);
  for (const { path } of [askRoute, checkRoute]) {
    if (settings.API_TOKEN) app.use(path, requireToken(settings.API_TOKEN));
    app.use(path, postOnly, limitBody(settings.MAX_BODY_BYTES), jsonBodyOnly);
  }

  app.openapi(askRoute, async (context) => {
    const { question } = context.req.valid("json");
    return context.json(await ask(question, { id: context.get("requestId"), signal: context.req.raw.signal }), 200);
  });

  app.openapi(checkRoute, async (context) => {
    // The body as it was sent, not the validator's copy of it.
    const verdicts = await checkOffThread(await context.req.text());
    if (verdicts.every((line) => "error" in line)) {
      throw new RequestError("invalid_request", verdicts[0]?.error ?? "The body holds nothing to check.");
    }
    return context.json({ ok: verdicts.every((line) => "ok" in line && line.ok), verdicts }, 200);
  });

  app.openapi(healthRoute, async (context) => {
    await db.execute(sql`select 1`).catch((error) => {
      throw databaseUnavailable(rootCause(error));
    });
    return context.json({ status: "ok" as const }, 200);
  });

  app.openAPIRegistry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer" });
  app.doc31("/openapi.json", { openapi: "3.1.0", info: { title: "Operator assistant", version: manifest.version } });
  app.get("*", serveStatic({ root: servicePath("dist/public") }));

  app.notFound((context) =>
    errorResponse(new RequestError("not_found", "There is no such route. See /openapi.json."), context),
  );
  app.onError(errorResponse);
  return app;
}
