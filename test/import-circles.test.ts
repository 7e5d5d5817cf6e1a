import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";

const root = fileURLToPath(new URL("../", import.meta.url));
const folders = ["packages", "apps"].flatMap((kind) => readdirSync(root + kind).map((name) => `${kind}/${name}`));

/** Each source file of a folder, with the files beside it that it imports or re-exports, if only for a type. */
function importsIn(source) {
  const files = readdirSync(source, { recursive: true }).filter((file) => /(?<!\.test)\.ts$/.test(file));
  const resolve = (from, specifier) => {
    const path = relative(source, join(source, dirname(from), specifier));
    return [`${path}.ts`, join(path, "index.ts")].filter((file) => files.includes(file));
  };
  const specifiers = (file) =>
    readFileSync(join(source, file), "utf8").matchAll(/^(?:import|export|\}).*"(\.[^"]*)";$/gm);
  return new Map(
    files.map((file) => [file, [...specifiers(file)].flatMap(([, specifier]) => resolve(file, specifier))]),
  );
}

/** One circle for each import that leads back to a file on the way to it. */
function circlesIn(imports) {
  const circles = [];
  const finished = new Set();
  const visit = (file, way) => {
    if (way.includes(file)) circles.push([...way.slice(way.indexOf(file)), file].join(" → "));
    else if (!finished.has(file)) {
      for (const imported of imports.get(file)) visit(imported, [...way, file]);
      finished.add(file);
    }
  };
  for (const file of imports.keys()) visit(file, []);
  return circles;
}

it("finds a circle, and takes two ways to one file for none", () => {
  const graph = (edges) => new Map(Object.entries(edges));
  expect(circlesIn(graph({ a: ["b"], b: ["c"], c: ["b"] }))).toEqual(["b → c → b"]);
  expect(circlesIn(graph({ a: ["b", "c"], b: ["c"], c: [] }))).toEqual([]);
});

it.each(folders)("%s has no circle of imports", (folder) => {
  const imports = importsIn(join(root, folder, "src"));
  expect([...imports.values()].flat()).not.toEqual([]);
  expect(circlesIn(imports)).toEqual([]);
});
