import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { expect, inject, it, onTestFinished } from "vitest";
import { readAttempts } from "../src/audit";
import { openDatabase } from "../src/db/database";
import { servicePath } from "../src/paths";
import { readSettings } from "../src/settings";
import { testApp } from "./support/app";
import { onEachDatabase, useDatabase } from "./support/databases";
import { silent } from "./support/fixed";

const FIRST_RELEASE = readFileSync(servicePath("test/fixtures/first-release.sql"), "utf8");

onEachDatabase((backend) => {
  const env = useDatabase(backend);

  it("opens a database of the first release, and uses all that it holds", async () => {
    const old = await openDatabase(readSettings(env), silent);
    const statements = [
      "drop schema public, drizzle cascade",
      "create schema public",
      ...FIRST_RELEASE.trim().split(";\n"),
    ];
    for (const statement of statements) await old.db.execute(statement);
    await old.close();

    const { db, close } = await openDatabase(readSettings(env), silent);
    onTestFinished(close);
    const { ask } = testApp(db);
    expect((await ask("What was the flow yesterday?")).body.rows).toMatchObject([{ "Readings.average": 432 }]);
    expect((await ask("How many trips were there yesterday?")).body.rows).toMatchObject([{ "Alarms.count": 1 }]);
    expect((await ask("How do I flush a hydrant?")).body.prerequisites_verbatim).toEqual(["The key is at hand."]);
    expect((await readAttempts(db).next()).value.payload.clarifying_question).toBe("Which pump?");
  });
});

it("leaves the first migration as it was, and dates each later one after the last", () => {
  const migrations = readMigrationFiles({ migrationsFolder: servicePath("migrations") });
  expect(FIRST_RELEASE).toContain(migrations[0].hash);
  // drizzle silently skips a migration that is dated before one that it has applied.
  const dates = migrations.map(({ folderMillis }) => folderMillis);
  expect(dates).toEqual([...new Set(dates)].sort((a, b) => a - b));
});

it("embeds the version of PostgreSQL that made the first release's data folders", () => {
  expect(readFileSync(join(inject("scratch"), "template/postgres-19/PG_VERSION"), "utf8").trim()).toBe("19");
});
