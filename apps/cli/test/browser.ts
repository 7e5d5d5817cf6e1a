import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { claimgate, inFolder } from "./support";

const folders = process.env.PATH?.split(delimiter) ?? [];
const executablePath =
  process.env.CHROMIUM_PATH ||
  ["chromium", "google-chrome"].flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);

export const hasBrowser = executablePath !== undefined;
if (!hasBrowser && process.env.TEST_REQUIRE_ALL) throw new Error("TEST_REQUIRE_ALL is set, so install Chromium.");
if (!hasBrowser) console.warn("Skipping the HTML report's browser tests: install Chromium, or set CHROMIUM_PATH.");

/** Gives a function that opens the HTML report of a log. A test fails if its page logs anything. */
export function useReport() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  });
  afterAll(() => browser?.close());
  return async (stdin, { args = [], ...device } = {}) => {
    inFolder();
    await claimgate(["check", "-f", "html", "-o", "report.html", ...args], { stdin });
    const page = await browser.newPage(device);
    const noise = [];
    page.on("console", (message) => noise.push(message.text()));
    page.on("pageerror", (error) => noise.push(error.message));
    onTestFinished(async () => {
      await page.close();
      expect(noise).toEqual([]);
    });
    await page.goto(pathToFileURL("report.html").href);
    return page;
  };
}

/** The texts of the elements that start within every box around them, so that no box has to be scrolled. */
export function inView(locator) {
  return locator.evaluateAll((elements) =>
    elements
      .filter((element) => {
        const [line] = element.getClientRects();
        for (let box = element.parentElement; line && !box.matches("article"); box = box.parentElement) {
          const { top, bottom } = box.getBoundingClientRect();
          if (line.top < top - 1 || line.top + 10 > bottom) return false;
        }
        return line !== undefined;
      })
      .map((element) => element.textContent),
  );
}
