import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";

const packages = fileURLToPath(new URL("../packages/", import.meta.url));

/** The most that each library may depend on. Node's built-ins are not among them, so it runs in a browser. */
const ALLOWED = {
  verdict: [],
  text: [],
  intent: ["verdict", "text"],
  realizer: ["verdict", "text"],
  grounding: ["verdict", "text"],
  contracts: ["verdict", "text", "intent", "grounding", "zod"],
  overclaim: ["verdict", "text"],
  reply: ["verdict", "text", "grounding", "overclaim"],
  "ai-sdk": ["verdict", "reply"],
  langchain: ["verdict", "reply", "langchain", "@langchain"],
};

const shortName = (specifier) => specifier.replace("@claimgate/", "").split("/")[0];

it.each(readdirSync(packages))("%s imports just what it declares, and declares only what it may", (name) => {
  const manifest = JSON.parse(readFileSync(`${packages}${name}/package.json`, "utf8"));
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }).map(shortName);
  const imported = readdirSync(`${packages}${name}/src`, { recursive: true })
    .filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts"))
    .flatMap((file) => [
      ...readFileSync(`${packages}${name}/src/${file}`, "utf8").matchAll(/^(?:import|export|\}).* from "([^.].*)";$/gm),
    ])
    .map((match) => shortName(match[1]));
  expect(new Set(imported)).toEqual(new Set(declared));
  expect(ALLOWED[name]).toEqual(expect.arrayContaining(declared));
});
