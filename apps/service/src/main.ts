import { existsSync } from "node:fs";
import { Command, InvalidArgumentError } from "commander";
import { DateTime } from "luxon";
import { type Logger, pino } from "pino";
import { exportAudit } from "./commands/export-audit";
import { describe, ingest } from "./commands/ingest";
import { type Database, openDatabase } from "./db/database";
import { readDocuments } from "./documents/files";
import { SetupError } from "./errors";
import { servicePath, userPath } from "./paths";
import { readSettings, type Settings } from "./settings";

async function withDatabase(work: (db: Database, settings: Settings, log: Logger) => Promise<void>): Promise<void> {
  const settings = readSettings(process.env);
  const log = pino({ level: settings.LOG_LEVEL, timestamp: pino.stdTimeFunctions.isoTime });
  const { db, close } = await openDatabase(settings, log);
  try {
    await work(db, settings, log);
  } finally {
    await close();
  }
}

function isoTime(text: string): string {
  if (/^\d{4}-/.test(text) && DateTime.fromISO(text).isValid) return text;
  throw new InvalidArgumentError("Write it as YYYY-MM-DD or YYYY-MM-DDTHH:mm.");
}

const program = new Command("claimgate-service").description(
  "An operator assistant behind the claimgate gates. Settings come from the environment and from .env.",
);

program
  .command("serve", { isDefault: true })
  .description("serve the page and the API (the default)")
  .action(async () => withDatabase((await import("./commands/serve")).serve));

program
  .command("ingest")
  .description("add controlled documents to the library")
  .argument("<paths...>", "Markdown files, or folders of them")
  .option("--dry-run", "only show how each file is read")
  .action(async (paths: string[], { dryRun }: { dryRun?: true }) => {
    const documents = await readDocuments(paths.map(userPath));
    if (dryRun) for (const document of documents) console.log(describe(document));
    else await withDatabase(async (db, settings) => console.log((await ingest(db, settings, documents)).join("\n")));
  });

program
  .command("export-audit")
  .description("write every attempt in the audit table as records for `claimgate check`")
  .argument("<file>", "a new JSON Lines file")
  .option("--since <time>", "only from this date or time, on the site's clock", isoTime)
  .action((file: string, { since }: { since?: string }) =>
    withDatabase(async (db, { SITE_TIME_ZONE: zone }) => {
      const from = since === undefined ? undefined : DateTime.fromISO(since, { zone }).toJSDate();
      console.log(await exportAudit(db, userPath(file), from));
    }),
  );

try {
  if (existsSync(servicePath(".env"))) process.loadEnvFile(servicePath(".env"));
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
