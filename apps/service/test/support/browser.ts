import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const folders = process.env.PATH?.split(delimiter) ?? [];

export const CHROMIUM =
  process.env.CHROMIUM_PATH ||
  ["chromium", "google-chrome"].flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);

export const launchBrowser = () => chromium.launch({ executablePath: CHROMIUM, args: ["--disable-quic"] });
