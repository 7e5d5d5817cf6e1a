import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { EXAMPLES } from "../page/playground/examples";
import { expectAccessible } from "./support/accessible";
import { available } from "./support/available";
import { CHROMIUM, launchBrowser } from "./support/browser";
import { embedded, useDatabase } from "./support/databases";
import { startService } from "./support/process";

const MESSAGES = [
  { role: "system", content: "The fee is $40." },
  { role: "user", content: "What is the fee?" },
  { role: "assistant", content: "The fee is $55." },
];

describe.runIf(available(CHROMIUM, "install Chromium, or set CHROMIUM_PATH"))("the playground", () => {
  const env = useDatabase(embedded);
  let service: Awaited<ReturnType<typeof startService>>;
  let browser: Browser;
  let page: Page;

  beforeAll(async () => {
    [service, browser] = await Promise.all([startService(env), launchBrowser()]);
  });
  afterAll(() => Promise.all([browser?.close(), service?.stop()]));

  beforeEach(async () => {
    page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => /Content Security Policy|-src/.test(message.text()) && errors.push(message.text()));
    await page.goto(`${service.url}/#playground`);
    await status();
    return async () => {
      await page.close();
      expect(errors).toEqual([]);
    };
  });

  const box = (name) => page.getByRole("textbox", { name, exact: true });
  const status = () => page.locator("[aria-busy=false] > .outcome").getByRole("status").innerText();
  const flagged = () => page.locator(".reply [aria-pressed=true]").first().textContent();

  it("judges a draft as it is typed, with no network, and is accessible", async () => {
    await page.context().setOffline(true);
    await box("Draft").fill("<i>P-101</i> tripped 9 times.");
    expect(await status()).toBe("Passes, with no findings.");
    await box("Draft").pressSequentially(" P-102 tripped 77 times.");
    expect(await status()).toBe("Blocked, with 1 finding.");
    expect([await flagged(), await page.locator("mark.ground").textContent()]).toEqual([
      expect.stringContaining("77"),
      "3",
    ]);

    await expectAccessible(page);
  });

  it("judges each example", async () => {
    for (const { title } of EXAMPLES) {
      await page.getByRole("button", { name: title }).click();
      expect(await status(), title).toMatch(title.includes("honest") ? /^Passes/ : /^Blocked/);
    }
  });

  it.each([
    ["a conversation", JSON.stringify(MESSAGES, null, 2)],
    [
      "a log line",
      JSON.stringify({
        request: { messages: MESSAGES.slice(0, 2) },
        response: { choices: [{ message: MESSAGES[2] }] },
      }),
    ],
    ["CSV", `id,messages\nc1,"${JSON.stringify(MESSAGES).replaceAll('"', '""')}"`],
  ])("judges the last reply of %s that is pasted over an example", async (_name, text) => {
    await box("Input").fill(text);
    expect([await status(), await flagged()]).toEqual(["Blocked, with 1 finding.", "$55"]);
  });

  it("opens a file as it was saved", async () => {
    const buffer = gzipSync(Buffer.from(`\ufeff${JSON.stringify(MESSAGES)}\r\n`, "utf16le"));
    await page.getByLabel("Open a file").setInputFiles({ name: "log.gz", mimeType: "application/gzip", buffer });
    await page.getByRole("button", { name: "Yours 1" }).waitFor();
    expect([await status(), await flagged()]).toEqual(["Blocked, with 1 finding.", "$55"]);
  });

  it("says where JSON is broken, and gives no verdict", async () => {
    await box("Input").fill(EXAMPLES[0].input.slice(0, -1));
    expect(await status()).toBe("Nothing was checked.");
    expect(await page.getByRole("list", { name: "Not checked" }).innerText()).toMatch(
      /^Line \d+, column \d+: Not valid JSON/,
    );
  });

  it("loses nothing to a click on an example, an edit of that, or a reload", async () => {
    await box("Input").fill(JSON.stringify(MESSAGES));
    await page.getByRole("button", { name: EXAMPLES[1].title }).click();
    await box("Draft").fill("Mine.");
    await status();
    await page.reload();
    expect(await box("Draft").inputValue()).toBe("Mine.");
    await page.getByRole("button", { name: "Yours 1" }).click();
    expect(await box("Input").inputValue()).toBe(JSON.stringify(MESSAGES));
  });
});
