import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createMatch, dixMille } from "../../src/index.js";
import { optionalProgram } from "../support/programs.js";
import { serveWebPage } from "../support/web-page.js";

const browser = optionalProgram(["chromium", "chromium-browser", "google-chrome"], "The test of the web page");

describe.skipIf(!browser)("the web page", () => {
  let site;
  beforeAll(async () => {
    site = await serveWebPage(browser);
  });
  afterAll(() => site?.close());

  const seeded = (rules) =>
    JSON.stringify(createMatch(dixMille, { players: ["Ana", "Computer"], seed: "friday", rules }));
  const button = (page, name) => page.locator("#actions button", { hasText: name });
  const faces = (page, id) =>
    page.locator(`#${id} .die`).evaluateAll((dice) => dice.map((die) => die.ariaLabel).join(""));
  const pick = (page, face) => page.locator(`#throw [aria-label="${face}"]`).click();

  test("dice are kept by clicking, a reload goes on, and the computer answers", async () => {
    const page = await site.open(seeded());
    await button(page, "Roll 6").click();
    expect(await faces(page, "throw")).toBe("315646");
    await pick(page, 3);
    expect(await button(page, "Keep").isDisabled()).toBe(true);
    for (const face of [3, 1, 5]) await pick(page, face);
    await button(page, "Hint").click();
    expect(await page.textContent("#hint")).toMatch(/^Best: keep 1, for \d+ points/);
    await button(page, "Keep for 150").click();

    await page.reload();
    expect(await faces(page, "kept")).toBe("15");
    await button(page, "Bank 150").click();
    expect(await page.locator("#sheet td").allTextContents()).toEqual(["1", "Ana", "150", "150"]);
    expect(await page.locator("#actions button").count()).toBe(0);
    await page.clock.runFor(60_000);
    expect(await page.locator("#sheet td:nth-child(2)").allTextContents()).toEqual(["Computer", "Ana"]);
  });

  test("a game is played to its end", async () => {
    const page = await site.open(seeded({ target: 100 }));
    await button(page, "Roll").click();
    await pick(page, 1);
    await button(page, "Keep").click();
    await button(page, "Bank").click();
    await page.clock.runFor(60_000);
    expect(await page.textContent("#status")).toBe("Computer wins!");
  });

  test("a damaged save starts a new game, and a name is never markup", async () => {
    const page = await site.open('{"format":1,');
    const name = "<img src=x onerror=alert(1)>";
    await page.fill("input", name);
    await page.getByText("New game").click();
    await button(page, "Roll").click();
    expect(await page.locator("#players li").allTextContents()).toEqual([`${name}: 0`, "Computer: 0"]);
    expect(await page.textContent("#log")).toContain(`${name} throws`);
    expect(await page.locator("img").count()).toBe(0);
  });
});
