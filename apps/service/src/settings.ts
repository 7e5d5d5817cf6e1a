import { isIPv4 } from "node:net";
import { IANAZone } from "luxon";
import { z } from "zod";
import { SetupError } from "./errors";
import { servicePath } from "./paths";

export function isLoopback(host: string): boolean {
  return ["localhost", "::1", "[::1]"].includes(host) || (isIPv4(host) && host.startsWith("127."));
}

function wholeNumber(min: number, max: number) {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

const httpUrl = z.url({ protocol: /^https?$/, error: "must be an http:// or https:// URL" });
const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;

const schema = z
  .object({
    HOST: z.string().default("127.0.0.1"),
    PORT: wholeNumber(0, 65_535).default(3000),
    API_TOKEN: z
      .string()
      .regex(/^[!-~]{16,}$/, "must be at least 16 ASCII characters with no spaces: try `openssl rand -hex 24`")
      .optional(),
    MAX_BODY_BYTES: wholeNumber(1024, 64 * 2 ** 20).default(2 ** 20),
    DATA_DIR: z.string().default(servicePath("data")),
    DATABASE_URL: z
      .string()
      .regex(/^postgres(ql)?:\/\//, "must look like postgres://user:password@host:5432/database")
      .optional(),
    DEMO_DATA: z.stringbool({ error: "must be true or false" }).default(true),
    SITE_TIME_ZONE: z
      .string()
      // PostgreSQL reads the sign of a bare offset the other way round, so only names are safe.
      .refine((zone) => /^[a-z]/i.test(zone) && IANAZone.isValidZone(zone), "must be a name such as Europe/London")
      .default("Europe/London"),
    CONTROLLED_COPY_LOCATION: z.string().default("Control room, controlled documents cabinet"),
    MODEL_BASE_URL: httpUrl.optional(),
    MODEL_NAME: z.string().optional(),
    MODEL_API_KEY: z.string().optional(),
    MODEL_TIMEOUT_MS: wholeNumber(1, 600_000).default(30_000),
    MODEL_MAX_TOKENS: wholeNumber(1, 1_000_000).optional(),
    LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`).default("info"),
    OTEL_EXPORTER_OTLP_ENDPOINT: httpUrl.optional(),
    OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: httpUrl.optional(),
    OTEL_SERVICE_NAME: z.string().default("claimgate-service"),
  })
  .superRefine((env, context) => {
    const need = (name: keyof typeof env, when: string) => {
      if (env[name] === undefined) context.addIssue({ code: "custom", path: [name], message: `is needed ${when}` });
    };
    if (!isLoopback(env.HOST)) need("API_TOKEN", `when HOST (${env.HOST}) is not a loopback address`);
    if (env.MODEL_BASE_URL) need("MODEL_NAME", "when MODEL_BASE_URL is set");
    if (env.MODEL_NAME || env.MODEL_API_KEY) need("MODEL_BASE_URL", "when MODEL_NAME or MODEL_API_KEY is set");
  });

export type Settings = z.infer<typeof schema>;

/** Reads the settings, and lists every fault at once. A blank variable counts as unset. */
export function readSettings(env: Record<string, string | undefined>): Settings {
  const given = Object.entries(env).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const result = schema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const faults = result.error.issues.map((issue) => `  ${issue.path.join(".")} ${issue.message}`);
  throw new SetupError(["The settings cannot be used:", ...new Set(faults)].join("\n"));
}
