import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { expectAccessible } from "./support/accessible";
import { available } from "./support/available";
import { CHROMIUM, launchBrowser } from "./support/browser";
import { embedded, scratchFolder, useDatabase } from "./support/databases";
import { runCommand, startService } from "./support/process";

const TOKEN = "0123456789abcdef";
const MARKUP = '<img src=x onerror="document.title=1">';

describe.runIf(available(CHROMIUM, "install Chromium, or set CHROMIUM_PATH"))("the page", () => {
  const env = useDatabase(embedded);
  let service: Awaited<ReturnType<typeof startService>>;
  let browser: Browser;
  let page: Page;

  beforeAll(async () => {
    const file = join(scratchFolder(), "n-1.md");
    writeFileSync(
      file,
      `---\ndoc_number: N-1\nrevision: A\ntitle: '${MARKUP}'\n---\nThe sludge lagoon is <b>deep</b>.`,
    );
    await runCommand(["ingest", file], env);
    [service, browser] = await Promise.all([startService({ ...env, API_TOKEN: TOKEN }), launchBrowser()]);
  });
  afterAll(() => Promise.all([browser?.close(), service?.stop()]));

  beforeEach(async () => {
    page = await browser.newPage({ extraHTTPHeaders: { authorization: `Bearer ${TOKEN}` } });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => /Content Security Policy|-src/.test(message.text()) && errors.push(message.text()));
    await page.goto(service.url);
    return async () => {
      await page.close();
      expect(errors).toEqual([]);
    };
  });

  async function ask(question, role = "article") {
    await page.getByLabel("Ask about").fill(question);
    await page.keyboard.press("Enter");
    return page.getByRole(role).innerText();
  }

  it.each([
    [
      "How did filter turbidity trend over the last 14 days?",
      ["Historical", "Demo data", "No model", "(Europe/London)", "where the sensor is Filter 1 turbidity"],
    ],
    ["What does AIT-401 measure?", ["Reference", "TAGS", "REF-002 revision 4"]],
    [
      "How do I backwash a filter?",
      ["Procedural", "Scope.", "controlled documents cabinet", "The clearwell level is above 55%."],
    ],
    [
      "Should I raise the coagulant dose?",
      ["Advisory", "Scope.", "Sample size: 7", "Maximum coagulant dose", "duty process supervisor"],
    ],
    ["Is that normal?", ["Unclear", "“normal”", "What alarms were there yesterday?"]],
  ])("shows every field of the answer to %j", async (question, parts) => {
    const shown = await ask(question);
    for (const part of parts) expect(shown).toContain(part);
    await expectAccessible(page);
  });

  it("asks a reading that is clicked, and keeps each answer through a reload and Back", async () => {
    const heading = () => page.getByRole("article").getByRole("heading", { level: 2 }).innerText();
    await ask("How many alarms on P-101 were acknowledged?");
    await page.getByRole("article").getByRole("button", { name: "When was the last alarm" }).click();
    await expect.poll(heading, { timeout: 20_000 }).toContain("When was the last alarm");
    await page.route("**/ask", (route) => route.abort());
    await page.reload();
    expect(await heading()).toContain("When was the last alarm");
    await page.goBack();
    await expect.poll(heading, { timeout: 20_000 }).toContain("acknowledged");
  });

  it("keeps every figure of the table on a phone's screen", async () => {
    await page.setViewportSize({ width: 340, height: 700 });
    await ask("What was the highest filter turbidity yesterday?");
    const edges = await page
      .locator("td")
      .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().right));
    expect(edges.length).toBeGreaterThan(0);
    expect(Math.max(...edges)).toBeLessThan(340);
  });

  it("draws the rows as a chart", async () => {
    await ask("How many alarms were there in the last 90 days?");
    const inked = (canvas) =>
      canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    await expect.poll(() => page.locator("canvas").evaluate(inked), { timeout: 20_000 }).toBe(true);
  });

  it("keeps markup in a question, a document and an answer as text", async () => {
    expect(await ask("What is the sludge lagoon? <i></i>")).toMatch(/lagoon\? <i><\/i>.*<b>deep<\/b>.*<img src=x/s);
    expect(await page.locator("article img, article b, article i").count()).toBe(0);
  });

  it("asks for the token when the service wants one", async () => {
    await page.context().setExtraHTTPHeaders({});
    expect(await ask("What is turbidity?", "alert")).toContain("Enter the API token");
    await page.getByLabel("API token").fill(TOKEN);
    expect(await ask("What is turbidity?")).toContain("cloudiness");
  });

  it("shows a withheld answer by its rule ids", async () => {
    const error = { code: "answer_rejected", message: "Two drafts failed.", rules: ["synthesised_steps"] };
    await page.route("**/ask", (route) => route.fulfill({ status: 422, json: { error } }));
    expect(await ask("How do I stop it?", "alert")).toMatch(/withheld.*synthesised_steps/s);
    await expectAccessible(page);
  });
});
