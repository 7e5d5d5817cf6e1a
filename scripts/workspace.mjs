// Installs the workspace with the pinned pnpm, then runs a command in it.
import { pnpm } from "./pnpm.mjs";

pnpm("install", "--frozen-lockfile", "--loglevel=error");
pnpm("exec", ...process.argv.slice(2));
