import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^claimgate$/, replacement: `${packages}/../apps/cli/src/index.ts` },
      { find: /^@claimgate\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@claimgate\/([\w-]+)\/([\w-]+)$/, replacement: `${packages}/$1/src/$2/index.ts` },
    ],
  },
  // The time-out only stops a hung test; speed is measured in benchmarks.
  test: { testTimeout: 120_000, hookTimeout: 120_000 },
});
