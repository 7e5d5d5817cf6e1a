import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { openEmbedded } from "../../src/db/embedded";
import { addDemoData } from "../../src/demo/seed";
import { NOW, silent } from "./fixed";

declare module "vitest" {
  interface ProvidedContext {
    /** A folder that is removed after the run. */
    scratch: string;
  }
}

/** An embedded database is slow to create and quick to copy, so one is made here for every test to copy. */
export default async function setup(project: TestProject) {
  const scratch = await mkdtemp(join(tmpdir(), "claimgate-service-"));
  const { db, close } = await openEmbedded(join(scratch, "template"), silent);
  await addDemoData(db, NOW);
  await close();
  project.provide("scratch", scratch);
  return () => rm(scratch, { recursive: true, force: true });
}
