import { randomUUID } from "node:crypto";
import { cpSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { afterAll, beforeAll, describe, inject } from "vitest";
import { type Connection, openDatabase } from "../../src/db/database";
import { addDemoData } from "../../src/demo/seed";
import { readSettings } from "../../src/settings";
import { available } from "./available";
import { NOW, silent } from "./fixed";

/** Makes a database for one suite, and gives the settings that lead to it. */
type Backend = () => Promise<{ env: Record<string, string>; drop?: () => Promise<void> }>;

const SERVER_URL = process.env.TEST_DATABASE_URL;

export const scratchFolder = () => mkdtempSync(join(inject("scratch"), "test-"));

export const hasServer = () =>
  available(SERVER_URL, "set TEST_DATABASE_URL to a PostgreSQL server on which they may create databases");

export async function onServer(statement: string): Promise<void> {
  const client = new pg.Client(SERVER_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export const embedded: Backend = async () => {
  const DATA_DIR = scratchFolder();
  cpSync(join(inject("scratch"), "template"), DATA_DIR, { recursive: true });
  return { env: { DATA_DIR } };
};

export const server: Backend = async () => {
  const name = `claimgate_test_${randomUUID().replaceAll("-", "")}`;
  await onServer(`create database ${name}`);
  const url = new URL(name, SERVER_URL);
  url.search = new URL(SERVER_URL ?? "").search;
  return { env: { DATABASE_URL: url.href }, drop: () => onServer(`drop database ${name} with (force)`) };
};

/** Runs a suite once on each kind of database. */
export function onEachDatabase(suite: (backend: Backend) => void): void {
  describe("on the embedded database", () => suite(embedded));
  describe.runIf(hasServer())("on a PostgreSQL server", () => suite(server));
}

/** A database of the suite's own. The settings are filled in before its first test. */
export function useDatabase(backend: Backend): Record<string, string> {
  const env = {};
  beforeAll(async () => {
    const made = await backend();
    Object.assign(env, made.env);
    return made.drop;
  });
  return env;
}

/** The same, opened, with the demo data in it. */
export function useConnection(backend: Backend) {
  const connection = { env: useDatabase(backend) } as Connection & { env: Record<string, string> };
  beforeAll(async () => {
    Object.assign(connection, await openDatabase(readSettings(connection.env), silent));
    await addDemoData(connection.db, NOW);
  });
  afterAll(() => connection.close());
  return connection;
}
