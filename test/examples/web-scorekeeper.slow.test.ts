// Keeping score for real dice on the web page.
import { expect, test } from "vitest";
import { dixMille } from "../../src/index.js";
import { enter } from "../scenarios/steps.js";
import {
  accessibilityFaults,
  describePage,
  doubleClick,
  saved,
  startGame,
  storedRecord,
  texts,
} from "./web-helpers.js";

const sheet = (rules, ...turns) => saved(dixMille, { players: ["Ana", "Rui"], rules }, ...turns.map(enter));
const standings = async (page) =>
  (await page.locator("#players li").allInnerTexts()).map((text) => text.replace("\n", " "));

describePage("the scorekeeper on the web page", (open) => {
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
    await page.click("summary:has-text('remove a player')");
    await page.fill("#join-name", "Eva");
    await page.fill("#join-score", "500");
    await page.press("#join-score", "Enter");
    await doubleClick(page, "#firstBust");
    await page.clock.runFor(60_000);
    await page.reload();
    expect(await standings(page)).toEqual(["1. <b>Rui 1,200", "2. Ana 500", "2. Eva 500", "4. computer 1 -100"]);
    expect(await page.textContent("#entry-label")).toBe("Points for Eva");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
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

  test("the correction of a turn that passed an exact target starts from the points that were entered", async () => {
    const page = await open(sheet({ target: 1000, exactTarget: true }, 1050));
    await page.click("#sheet button");
    expect([await page.inputValue("#corrected-kind"), await page.inputValue("#corrected")]).toEqual(["points", "1050"]);
  });

  test("a correction that a later turn would not fit is refused whole", async () => {
    const page = await open(sheet({ opening: 500 }, 500, 0, 100));
    await correct(page, "Ana's turn in round 1", "0", "#replace");
    expect(await page.textContent("#correction-note")).toMatch(
      /^Nothing was changed.*at least 500.*Ana's turn in round 2/,
    );
    expect((await storedRecord(page)).actions).toEqual([500, 0, 100].map(enter));
    expect(await accessibilityFaults(page)).toEqual([]);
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

  test("a sheet that Play again replaced can be brought back, and so can the new one", async () => {
    const page = await open(sheet({ target: 1000 }, 1000, 0));
    await page.click("#again");
    await type(page, "300");
    await page.reload();
    await doubleClick(page, "#back");
    expect(await standings(page)).toEqual(["1. Ana 1,000", "2. Rui 0"]);
    await page.click("#back");
    expect(await standings(page)).toEqual(["1. Rui 300", "2. Ana 0"]);
  });

  test("a name and a starting score are corrected, and a player who leaves is not in the next game", async () => {
    const page = await open(sheet({ target: 1000 }, 100));
    const edit = (name) => page.click(`#roster button:has-text("${name}")`);
    await page.click("summary:has-text('remove a player')");
    await page.fill("#join-name", "Evq");
    await page.press("#join-name", "Enter");
    await type(page, "200", "300");
    await edit("Evq");
    await page.fill("#player-name", "Ana");
    await page.click("#player-save");
    expect(await page.textContent("#player-note")).toBe("That player already has a seat.");
    await page.fill("#player-name", "Eva");
    await page.fill("#player-score", "700");
    await page.click("#player-save");
    expect(await page.textContent("#player-note")).toBe("");
    expect([await standings(page), await texts(page, "#sheet [colspan]")]).toEqual([
      ["1. Eva 1,000", "2. Rui 200", "3. Ana 100"],
      ["Eva joins the game with 700 points."],
    ]);
    await edit("Eva");
    await page.fill("#player-score", "500");
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.click("#player-save");
    await edit("Ana");
    await page.click("#leave");
    await type(page, "900", "0");
    await page.click("#again");
    expect(await standings(page)).toEqual(["Eva 0", "Rui 0"]);
    await page.click("#new");
    expect(await page.inputValue("#people")).toBe("Rui\nEva");
  });

  test("a wipe and an instant win are recorded and corrected, where the rules have them", async () => {
    const buttons = (page) => texts(page, "#entry button:visible");
    expect(await buttons(await open(sheet({})))).toHaveLength(4);
    expect((await buttons(await open(sheet({ preset: "wimpout" })))).slice(4)).toEqual(["Instant win", "Put out"]);

    const page = await open(sheet({ fourTwosWipe: true, sixAlikeWins: true }, 1200, 300));
    await page.click("#wipe");
    expect(await texts(page, "#sheet tr:nth-child(2) td")).toEqual(["2", "Ana (Score wiped)", "-1,200 ✎", "0"]);
    await page.click("#win");
    expect(await page.textContent("#banner")).toBe("Rui wins the game with six alike.");
    await page.click(`#sheet [aria-label$="Rui's turn in round 2"]`);
    expect(await page.inputValue("#corrected-kind")).toBe("win");
    await page.selectOption("#corrected-kind", "wipe");
    await page.click("#replace");
    expect([await standings(page), await page.textContent("#log")]).toEqual([
      ["1. Ana 0", "1. Rui 0"],
      expect.not.stringContaining("2, 2"),
    ]);
  });
});
