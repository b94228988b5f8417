import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createMatch, dixMille } from "../../src/index.js";
import { optionalProgram } from "../support/programs.js";
import { serveWebPage } from "../support/web-page.js";

const browser = optionalProgram(["chromium", "chromium-browser", "google-chrome"], "The test of the web page");

/** A saved game. The seed "friday" first throws 3, 1, 5, 6, 4, 6. */
const saved = (rules, seed = "friday") =>
  JSON.stringify(createMatch(dixMille, { players: ["you", "other"], seed, rules }));

/** A saved game whose first throw passes a test. */
function savedWhere(fits) {
  for (let seed = 0; ; seed++) {
    const { events } = dixMille.apply(dixMille.create({ players: ["you"], seed }), { type: "roll" });
    if (fits(events)) return saved({}, seed);
  }
}

describe.skipIf(!browser)("the web page", () => {
  let site;
  beforeAll(async () => {
    site = await serveWebPage(browser);
  });
  afterAll(() => site?.close());

  const faces = (page, selector) =>
    page.locator(selector).evaluateAll((dice) => dice.map((die) => die.ariaLabel).join(""));
  async function pick(page, ...faces) {
    for (const face of faces) await page.locator(`#throw [aria-label="${face}"][aria-pressed="false"]`).first().click();
  }
  const rename = (page, name) => page.fill("input", name).then(() => page.press("input", "Enter"));

  test("it shows the rules and the next step, says why a pick is wrong, and keeps a hint in view", async () => {
    const page = await site.open(saved());
    expect(await page.textContent("body")).toMatch(/bank 10,000 points.*throw the dice.*1-1-1: 1,000 points/s);
    await page.click("#roll");
    await page.click("#ask");
    await pick(page, 3, 1);
    expect([await page.textContent("#note"), await faces(page, ".fault"), await faces(page, ".hinted")]).toEqual([
      "Every die that you keep must score. Leave out 3.",
      "3",
      "1",
    ]);
    expect(await page.textContent("#hint")).toMatch(/^Keep 1 for 100. Chance to win: 4\d\.?\d?%$/);
    expect(await page.isDisabled("#keep")).toBe(true);
  });

  test("of four 4s, one is marked", async () => {
    const page = await site.open(savedWhere(([{ dice }]) => dice.toSorted().join("") === "234444"));
    await page.click("#roll");
    await pick(page, 4, 4, 4, 4);
    expect(await faces(page, ".fault")).toBe("4");
  });

  test("a losing throw stays in view and is explained, while the computer plays", async () => {
    const page = await site.open(savedWhere((events) => events.length > 1));
    await page.click("#roll");
    const thrown = await faces(page, "#throw .die");
    await page.clock.runFor(60_000);
    expect([thrown.length, await faces(page, "#lost .die")]).toEqual([6, thrown]);
    expect(await page.textContent("#lost")).toBe("Nothing in this throw could be kept. Player busts.");
  });

  test("a name can be changed, is remembered, is never blank or markup, and costs no game", async () => {
    const page = await site.open(saved());
    await page.click("#roll");
    const name = "<img src=x onerror=alert(1)>";
    await rename(page, name);
    await rename(page, "  ");
    await page.reload();
    expect([
      await page.textContent(".name"),
      await page.locator("img").count(),
      await faces(page, "#throw .die"),
    ]).toEqual([name, 0, "315646"]);
  });

  test("a new game asks first, and takes the chosen rules, opponents and language", async () => {
    const page = await site.open(saved());
    await page.click("#roll");
    for (const [name, value] of Object.entries({ preset: "wimpout", opponents: "3", language: "es", level: "hard" })) {
      await page.selectOption(`[name=${name}]`, value);
    }
    page.once("dialog", (dialog) => dialog.dismiss());
    await page.click("#new");
    expect(await faces(page, "#throw .die")).toBe("315646");
    page.once("dialog", (dialog) => dialog.accept());
    await page.click("#new");
    expect([await page.locator("#players li").count(), await page.textContent("#roll")]).toEqual([4, "Tirar 5 dados"]);
    expect(await page.textContent("#rules")).toContain("comodín");
  });

  test("at 320 px with a long name, no button moves, no score wraps, and a double click only keeps", async () => {
    const page = await site.open(saved(), { width: 320 });
    await rename(page, "Maria da Conceição Albuquerque de Sousa");
    const places = () =>
      page
        .locator("#actions button")
        .evaluateAll((all) => all.map((one) => [one.offsetLeft, one.offsetTop, one.offsetWidth, one.offsetHeight]));
    const first = await places();
    await page.click("#roll");
    await pick(page, 1, 5);
    expect(await places()).toEqual(first);
    await page.dblclick("#keep");
    expect([await page.textContent("#bank"), await places()]).toEqual(["Bank 150", first]);
    await page.click("#bank");
    await page.clock.runFor(60_000);
    expect(await places()).toEqual(first);
    expect(await page.locator(".score").evaluateAll((all) => all.map((one) => one.getClientRects().length))).toEqual([
      1, 1,
    ]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });

  test("an older tab loses nothing of a newer one's game, even if it has not heard of it", async () => {
    const deaf = () => addEventListener("storage", (event) => event.stopImmediatePropagation());
    const older = await site.open(saved(), { before: deaf });
    const newer = await older.context().newPage();
    await newer.goto(older.url());
    await newer.click("#roll");
    await pick(newer, 1, 5);
    await newer.click("#keep");
    await expect.poll(() => older.evaluate(() => localStorage.getItem("dix-mille"))).toContain("keep");
    await older.click("#roll");
    await newer.reload();
    expect([await faces(older, "#kept .die"), await faces(newer, "#kept .die")]).toEqual(["15", "15"]);
  });

  test("by keyboard the focus goes to the dice, and each line of the log is written once", async () => {
    const page = await site.open(saved());
    await page.press("#roll", "Enter");
    expect(await faces(page, ":focus")).toBe("3");
    const line = await page.$("#log p");
    for (const key of ["Tab", "Space"]) await page.keyboard.press(key);
    expect(await faces(page, ':focus[aria-pressed="true"]')).toBe("1");
    await page.press("#keep", "Enter");
    expect(await line.evaluate((node) => node.isConnected), "the first line is still on the page").toBe(true);
    expect(await page.locator("#log p").count()).toBe(2);
  });

  test("the final round and the end are plain to see, with a review and another game", async () => {
    const page = await site.open(saved({ target: 100 }));
    await page.click("#roll");
    await pick(page, 1);
    await page.click("#keep");
    await page.click("#bank");
    expect(await page.textContent("#banner.loud")).toBe("Final round! The score to beat: 100");
    await page.clock.runFor(60_000);
    expect(await page.textContent("#banner.loud")).toBe("Computer wins the game.");
    expect(await page.textContent("#findings")).toMatch(
      /Player: luck [-+].*mistakes -.*Bank 100 .*better: Throw 5 dice/,
    );
    await page.click("#again");
    expect([await page.isVisible("#review"), await page.locator(".score").allTextContents()]).toEqual([
      false,
      ["0", "0"],
    ]);
  });

  test("with a damaged save, or with storage blocked, it plays", async () => {
    const blocked = () => Object.defineProperty(window, "localStorage", { get: () => window.no.storage });
    for (const options of [{}, { before: blocked }]) {
      const page = await site.open('{"format":1,', options);
      await page.click("#roll");
      expect([(await faces(page, "#throw .die")).length, await page.isVisible("#unsaved")]).toEqual([
        6,
        "before" in options,
      ]);
    }
  });
});
