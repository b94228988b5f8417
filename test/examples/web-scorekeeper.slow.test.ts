// Keeping score for real dice on the web page.
import { describe, expect, test } from "vitest";
import { dixMille } from "../../src/index.js";
import { enter } from "../scenarios/steps.js";
import { accessibilityFaults, browser, saved, startGame, storedRecord, texts, usePage } from "./web-helpers.js";

const sheet = (rules, ...turns) => saved(dixMille, { players: ["Ana", "Rui"], rules }, ...turns.map(enter));
const standings = async (page) =>
  (await page.locator("#players li").allInnerTexts()).map((text) => text.replace("\n", " "));

describe.skipIf(!browser)("the scorekeeper on the web page", () => {
  const open = usePage();

  async function type(page, ...turns) {
    for (const points of turns) {
      await page.fill("#points", points);
      await page.press("#points", "Enter");
    }
  }

  async function correct(page, title, points, button) {
    await page.click(`#sheet [aria-label$="${title}"]`);
    await page.fill("#corrected", points);
    await page.click(button);
  }

  test("several people enter their turns, one comes late, and the standings follow", async () => {
    const page = await open(sheet({}), { width: 320 });
    await startGame(page, {
      "#game": "paper",
      "#people": " Ana\n\n<b>Rui\ncomputer 1\n",
      "[name=firstThrowPenalty]": "100",
    });
    await type(page, "500", "1,200");
    await page.click("summary:has-text('Add a player')");
    await page.fill("#join-name", "Eva");
    await page.fill("#join-score", "500");
    await page.press("#join-score", "Enter");
    await page.dblclick("#first-bust");
    await page.clock.runFor(60_000);
    await page.reload();
    expect(await standings(page)).toEqual(["1. <b>Rui 1,200", "2. Ana 500", "2. Eva 500", "4. computer 1 -100"]);
    expect(await page.textContent("#entry-label")).toBe("Points for Eva");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test("an entry that is empty, unclear or too low changes nothing, and is explained", async () => {
    const page = await open(sheet({ opening: 500 }));
    for (const [text, words] of [
      ["", "one whole number"],
      ["1.000", "one whole number"],
      ["-50", "not below 0"],
      ["300", "at least 500"],
    ]) {
      await type(page, text);
      expect([await page.textContent("#note"), await page.inputValue("#points")], text).toEqual([
        expect.stringContaining(words),
        text,
      ]);
    }
    expect((await storedRecord(page)).actions).toEqual([]);
  });

  test("a turn is changed, inserted, deleted and taken back", async () => {
    const page = await open(sheet({}, 100, 200, 300));
    await correct(page, "Rui's turn in round 1", "250", "#replace");
    expect(await standings(page)).toEqual(["1. Ana 400", "2. Rui 250"]);
    await correct(page, "Rui's turn in round 1", "0", "#insert");
    expect(await standings(page)).toEqual(["1. Ana 350", "2. Rui 300"]);
    await correct(page, "Ana's turn in round 1", "", "#delete");
    expect([await page.textContent("#undo"), await standings(page)]).toEqual([
      "Undo the correction",
      ["1. Ana 300", "2. Rui 250"],
    ]);
    await page.click("#undo");
    expect(await standings(page)).toEqual(["1. Ana 350", "2. Rui 300"]);
    await page.click("#undo");
    await page.reload();
    expect(await standings(page)).toEqual(["1. Ana 350", "2. Rui 0"]);
  });

  test("a correction that a later turn would not fit is refused whole", async () => {
    const page = await open(sheet({ opening: 500 }, 500, 0, 100));
    await correct(page, "Ana's turn in round 1", "0", "#replace");
    expect(await page.textContent("#correction-note")).toMatch(/^Nothing was changed.*at least 500/);
    expect((await storedRecord(page)).actions).toEqual([500, 0, 100].map(enter));
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test("a new game starts from the names and the house rules of the one on show", async () => {
    const page = await open(sheet({ opening: 350 }, 500));
    await startGame(page, { "[name=opening]": "" });
    expect(await storedRecord(page)).toMatchObject({
      setup: { players: ["Ana", "Rui"], rules: { opening: 350 } },
      actions: [],
    });
  });

  test("the end can be corrected, and the next game starts with the next player", async () => {
    const page = await open(sheet({ target: 1000 }, 1000, 0));
    expect(await page.textContent("#banner")).toBe("Ana wins the game.");
    await correct(page, "Rui's turn in round 1", "1100", "#replace");
    expect(await page.textContent("#banner")).toBe("Rui wins the game.");
    await page.click("#again");
    expect([await page.textContent("#entry-label"), await texts(page, ".score")]).toEqual([
      "Points for Rui",
      ["0", "0"],
    ]);
  });
});
