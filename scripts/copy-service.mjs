// Copies apps/service out as a project of its own, with the claimgate packages packed into its vendor/ folder.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const service = join(root, "apps/service");
const LEFT_BEHIND = ["node_modules", "dist", "data", ".env", ".turbo", "turbo.json", "CHANGELOG.md"];

/** @param {string} folder */
const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(2);
}

const folder = process.argv[2] ?? fail("Name the folder to create: npm run service:copy -- ../my-assistant");
const target = resolve(folder);
if (existsSync(target) && readdirSync(target).length > 0) fail(`${target} is not empty. Name a new folder.`);

cpSync(service, target, { recursive: true, filter: (path) => !LEFT_BEHIND.includes(relative(service, path)) });
cpSync(join(root, "LICENSE"), join(target, "LICENSE"));
mkdirSync(join(target, "vendor"));

const libraries = readdirSync(join(root, "packages")).map((name) => join(root, "packages", name));
const folders = new Map([...libraries, join(root, "apps/cli")].map((path) => [manifestIn(path).name, path]));
const manifest = manifestIn(service);

// Packages that the service needs only through others are listed too, so that npm looks for none in a registry.
const needed = new Set(Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }));
for (const name of needed) {
  const cwd = folders.get(name);
  if (cwd === undefined) continue;
  for (const dependency of Object.keys(manifestIn(cwd).dependencies ?? {})) needed.add(dependency);
  const packed = execFileSync("pnpm", ["pack", "--json", "--pack-destination", join(target, "vendor")], {
    cwd,
    encoding: "utf8",
    shell: process.platform === "win32",
  });
  delete manifest.devDependencies[name];
  manifest.dependencies[name] = `file:vendor/${basename(JSON.parse(packed).filename)}`;
}

writeFileSync(join(target, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
console.log(`Copied the service to ${target}. There, run: npm install && npm run build && npm start`);
