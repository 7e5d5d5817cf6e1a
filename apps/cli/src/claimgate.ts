#!/usr/bin/env node
import { version } from "../package.json";

// Nothing is imported up front, so that asking for the version costs no more than starting Node.
if (process.argv.length === 3 && process.argv[2] === "--version") {
  console.log(version);
} else {
  const { main } = await import("./main");
  await main();
}
