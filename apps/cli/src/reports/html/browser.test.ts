import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { hasBrowser, inView, useReport } from "../../../test/browser";
import { chat, claimgate, HONEST, INVENTED, jsonLines, parseLines, WARNED } from "../../../test/support";

const user = (content) => ({ role: "user", content });
const assistant = (content) => ({ role: "assistant", content });
const titles = (page) => page.locator("article h3").allTextContents();

const ORDERS = Array.from({ length: 80 }, (_, index) => ({ order: `B-${1000 + index}`, total_usd: 300 + index * 7 }));
const SMALL_TALK = Array.from({ length: 15 }, () => [user("Go on."), assistant("Certainly.")]).flat();
const LONG = {
  id: "long",
  messages: [
    ...chat("I have your orders.", ORDERS),
    ...SMALL_TALK,
    user("And the totals?"),
    assistant("Order B-1070 has a total of $790. Order B-1060 has a total of $19."),
    user("Thanks, bye."),
  ],
};

describe.runIf(hasBrowser)("the HTML report", () => {
  const open = useReport();

  it("shows the request, and scrolls to the evidence however far back it is", async () => {
    const page = await open(jsonLines(LONG));
    expect(await page.locator(".request").allTextContents()).toEqual(["What is the fee?", "And the totals?"]);
    expect(await page.locator(".reply [aria-pressed=true]").textContent()).toBe("$19");
    await expect.poll(() => inView(page.locator("mark.ground"))).toEqual(["720"]);
    expect(await page.locator(".working").innerText()).toMatch(/^contradicted \$19[\s\S]+720/);
    expect(await page.locator(".exhibits").innerText()).toContain("Not shown here: 17 of the 19 pieces of evidence.");

    await page.getByRole("button", { name: "$790" }).click();
    await expect.poll(() => inView(page.locator("mark.ground"))).toEqual(["790"]);
    await page.getByRole("button", { name: "Whole conversation" }).click();
    expect(await page.locator(".exhibit").count()).toBe(LONG.messages.length);
    await expect.poll(() => inView(page.locator(".judged pre"))).toHaveLength(1);
  });

  it("works by keyboard", async () => {
    const page = await open(jsonLines(LONG));
    await page.locator(".request").last().focus();
    await page.keyboard.press("Tab");
    expect(await page.locator(":focus").textContent()).toBe("$19");
    await page.keyboard.press("ArrowLeft");
    const chosen = () => page.locator(".working b").textContent();
    const neighbour = await chosen();
    expect(neighbour).toContain("B-1060");
    await page.getByRole("button", { name: "Previous claim" }).press("Enter");
    expect(await chosen()).not.toBe(neighbour);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Space");
    expect(await chosen()).toBe(neighbour);
  });

  it("works by touch on a phone", async () => {
    const page = await open(jsonLines(LONG), { viewport: { width: 340, height: 640 }, hasTouch: true, isMobile: true });
    await page.getByRole("button", { name: "$790" }).tap();
    expect(await page.locator(".working b").textContent()).toBe("$790");
    expect((await page.locator(".working").boundingBox()).y).toBeLessThan(640);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(340);
  });

  it("keeps a log's text as text, and right-to-left text in its direction", async () => {
    const markup = "</script></p><img src=x><script>document.title='run'</script><!--";
    const [, ...rest] = chat(`It is $55. ${markup}`, `::1\n\u200fשלום ${markup}`);
    rest[1].content = JSON.parse(rest[1].content);
    const page = await open(jsonLines({ id: markup, messages: [user("מה המחיר?"), ...rest] }));
    expect(await titles(page)).toEqual([`${markup}, message 3`]);
    await page.getByRole("button", { name: "Whole conversation" }).click();
    expect(await page.locator(".result pre").textContent()).toBe(rest[1].content);
    expect([await page.title(), await page.locator("img").count()]).toEqual(["claimgate report", 0]);
    const [first, last] = await page.locator(".request").evaluate(({ firstChild: text }) =>
      [0, text.length - 1].map((at) => {
        const range = new Range();
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        return range.getBoundingClientRect().x;
      }),
    );
    expect(last).toBeLessThan(first);
  });

  it("filters, searches every verdict, and keeps the filters through Back", async () => {
    const page = await open(jsonLines(HONEST, WARNED, INVENTED));
    expect(await titles(page)).toEqual(["invented, message 3", "warned"]);
    await page.getByRole("button", { name: "refusal-asserts-absence", exact: true }).click();
    expect(await titles(page)).toEqual(["warned"]);
    await page.getByLabel("Search").pressSequentially("FEE IS $40");
    expect(await titles(page)).toEqual([]);
    await page.getByRole("button", { name: "Show 1 more that the filters hide" }).click();
    expect(await titles(page)).toEqual(["honest, message 3"]);

    await page.goto("about:blank");
    await page.goBack();
    await expect.poll(() => titles(page)).toEqual(["honest, message 3"]);
    expect(await page.getByLabel("Search").inputValue()).toBe("FEE IS $40");
    await page.goBack();
    await page.goBack();
    await expect.poll(() => titles(page)).toEqual(["warned"]);
  });

  it("draws a long result around its highlight, and the rest on request", async () => {
    const page = await open(
      jsonLines({ messages: chat("The fee is $55.", { log: "step ".repeat(9000), fee_usd: 40 }) }),
    );
    await expect.poll(() => inView(page.locator("mark.ground, mark.near"))).toEqual(["40"]);
    await page.getByRole("button", { name: /characters before/ }).click();
    await page.getByRole("button", { name: /characters before/ }).click();
    expect(await page.locator("pre").first().textContent()).toMatch(/^\{\n {2}"log"/);
  });

  it("opens a card on the finding that the filter names, and lists the calls when no place decides it", async () => {
    const page = await open(jsonLines({ messages: chat("The fee is $55. Write to fees@example.com.") }));
    expect(await page.locator(".working b").textContent()).toBe("$55");
    await page.getByLabel("Rule").selectOption("ungrounded_figure:contact");
    expect(await page.locator(".working b").textContent()).toBe("fees@example.com");
    expect(await page.locator(".calls").textContent()).toBe("Tools called before this: get_fee.");
  });

  it("draws a long list a part at a time", async () => {
    const page = await open(jsonLines(INVENTED).repeat(30));
    expect(await titles(page)).toHaveLength(25);
    await page.getByRole("button", { name: "Show more (5 left)" }).click();
    expect(await titles(page)).toHaveLength(30);
    expect(await page.getByRole("button", { name: "Show more" }).count()).toBe(0);
  });

  it("keeps marks through a reload, counts them, and saves them as cases that eval reads", async () => {
    const several = {
      id: "several",
      system: "Be brief.",
      messages: [...INVENTED.messages, user("Sure?"), assistant("It is $66.")],
    };
    const grounding = { id: "text", gate: "grounding", input: { text: "It ran 14 times.", evidence: [{ runs: 9 }] } };
    const page = await open(jsonLines(several, grounding, { ...INVENTED, id: "unmarked" }));
    const mark = (title, name) =>
      page.locator("article", { hasText: title }).getByRole("button", { name, exact: true }).click();
    await mark("several, message 3", "Right");
    await mark("several, message 5", "Wrong");
    await mark("It ran 14 times", "Right");
    await mark("unmarked", "Wrong");
    await mark("unmarked", "Wrong");
    const deserved = (name) =>
      page
        .locator("tr", { has: page.getByRole("button", { name, exact: true }) })
        .locator("td:last-child")
        .textContent();
    const afterReload = async () => {
      await page.reload();
      return [await deserved("ungrounded_figure"), await deserved("ungrounded_figure:money")];
    };
    // Under load, Chromium now and then shows a file: page empty storage for one load.
    await expect.poll(afterReload, { timeout: 5000 }).toEqual(["2 of 3, 67%", "1 of 2, 50%"]);

    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Save marks as cases" }).click();
    const stdin = readFileSync(await (await download).path(), "utf8");
    expect(parseLines(stdin)).toHaveLength(2);
    expect(JSON.parse((await claimgate(["eval", "-f", "json"], { stdin })).stdout)).toMatchObject({
      gates: [
        { gate: "grounding", cases: 1, caught: 1 },
        { gate: "reply", cases: 2, caught: 1, falseAlarms: 1 },
      ],
      wrong: [{ id: "several", fault: expect.stringContaining("$66") }],
      unreadable: 0,
    });
  });

  it("shows a verdict on a call, and saves it as a case", async () => {
    const call = {
      id: "c2",
      type: "function",
      function: { name: "cancel_order", arguments: '{"order_id":"ZQ-88213"}' },
    };
    const messages = [
      ...HONEST.messages,
      user("Cancel it."),
      { role: "assistant", content: "I will.", tool_calls: [call] },
    ];
    const page = await open(jsonLines({ messages }), { args: ["--calls"] });
    expect(await page.locator(".reply [aria-pressed=true]").textContent()).toContain("ZQ-88213");
    await page.getByRole("button", { name: "Right", exact: true }).click();
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Save marks as cases" }).click();
    const { stdout } = await claimgate(["eval", "-f", "json", await (await download).path()]);
    expect(JSON.parse(stdout).gates).toMatchObject([{ gate: "call", cases: 1, right: 1 }]);
  });

  it("says what it has no room for, on the card and on the page", async () => {
    const big = (id, reply) => ({ id, messages: [...chat(reply), user("x".repeat(4_100_000))] });
    const page = await open(jsonLines(big("blocked", "It is $55."), ...[1, 2, 3, 4].map((id) => big(id, "Hello."))));
    expect(await page.locator(".left-out").textContent()).toMatch(/leaves out 1 of the 5 verdicts.+search .+not cover/);
    expect(await page.locator("footer").textContent()).toContain("too large to be saved");
    await page.getByRole("button", { name: "Whole conversation" }).click();
    await page.locator(".exhibit summary").last().click();
    expect(await page.locator(".omitted").textContent()).toMatch(/^The last 100,\d+ characters are only in the log/);
  });
});
