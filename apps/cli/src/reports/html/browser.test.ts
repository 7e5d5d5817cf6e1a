import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { chat, claimgate, HONEST, inFolder, jsonLines, WARNED } from "../../../test/support";

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);
if (!executablePath) console.warn("Skipping the HTML report's browser test: chromium is not on the PATH.");

it.skipIf(!executablePath)("filters verdicts, and shows each beside its evidence", async () => {
  inFolder();
  const markup = "</p><img src=x><script>document.title='run'</script>";
  const messages = [
    ...chat("The fee is $40.", { fee_usd: 40, note: markup }),
    { role: "assistant", content: `It is $55. ${markup}` },
  ];
  await claimgate(["check", "-f", "html", "-o", "report.html"], {
    stdin: jsonLines(HONEST, { id: markup, messages }, WARNED),
  });

  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const noise = [];
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(error.message));
  await page.goto(pathToFileURL("report.html").href);
  const shown = () => page.locator("article:not([hidden]) h3").allTextContents();

  expect(await shown()).toEqual([`${markup}, message 4`, "warned"]);
  const blocked = page.locator("[data-status=blocked]");
  expect(await blocked.locator("mark.error").first().textContent()).toBe("$55");
  expect(await blocked.locator("details[open] pre").first().textContent()).toContain('"fee_usd": 40');

  await page.getByRole("button", { name: /refusal-asserts-absence/ }).click();
  expect(await shown()).toEqual(["warned"]);
  await page.getByLabel("Rule").selectOption("");
  await page.getByLabel("Show").selectOption({ label: "All" });
  await page.getByLabel("Search").fill("HONEST");
  expect(await shown()).toEqual(["honest, message 3"]);
  expect([await page.title(), await page.locator("img").count(), noise]).toEqual(["claimgate report", 0, []]);
});
