// The web page in two tabs of one browser.
import { expect, test } from "vitest";
import { bank, keep, roll } from "../scenarios/steps.js";
import { describePage, friday, storedRecord, texts } from "./web-helpers.js";

describePage("the web page in two tabs", (open) => {
  async function besides(page) {
    const other = await page.context().newPage();
    await other.goto(page.url());
    return other;
  }

  test("an older tab loses nothing of a newer one's game, even if it has not heard of it", async () => {
    const deaf = () => addEventListener("storage", (event) => event.stopImmediatePropagation());
    const older = await open(friday({}, roll(), keep("15")), { before: deaf });
    const newer = await besides(older);
    await newer.click("#bank");
    await expect.poll(async () => (await storedRecord(older)).actions).toHaveLength(3);
    await older.click("#roll");
    await newer.reload();
    expect([await texts(older, ".score"), await texts(newer, ".score")]).toEqual([
      ["150", "0"],
      ["150", "0"],
    ]);
  });

  test("a setting that is changed in one tab reaches the other, and erases none of its own", async () => {
    const first = await open(friday());
    const second = await besides(first);
    await first.fill("[name=name]", "Ana");
    await second.selectOption("[name=language]", "es");
    await first.selectOption("[name=level]", "hard");
    const settings = (page) => page.evaluate(() => [...new FormData(document.querySelector("#settings")).values()]);
    for (const page of [first, second]) await expect.poll(() => settings(page)).toEqual(["es", "Ana", "hard"]);
    await first.reload();
    expect([await settings(first), await texts(second, ".name")]).toEqual([
      ["es", "Ana", "hard"],
      ["Ana", "Máquina 1"],
    ]);
  });

  test("only one tab plays the computer, and the other takes over when it closes", async () => {
    const countSaves = () => {
      const { setItem } = Storage.prototype;
      window.saves = 0;
      Storage.prototype.setItem = function (...args) {
        window.saves++;
        setItem.apply(this, args);
      };
    };
    const first = await open(friday({}, roll(), keep("15"), bank), { before: countSaves });
    const second = await besides(first);
    const locks = async (page) => Object.values(await page.evaluate(() => navigator.locks.query())).flat();
    await expect.poll(() => locks(first)).toHaveLength(2);
    await first.clock.runFor(2000);
    const saves = await Promise.all([first, second].map((page) => page.evaluate(() => window.saves)));
    expect(saves.toSorted()).toEqual([0, 1]);

    const [leader, other] = saves[0] ? [first, second] : [second, first];
    await leader.close();
    async function scoresLater() {
      await other.clock.runFor(20_000);
      return texts(other, ".score");
    }
    await expect.poll(scoresLater).toEqual(["150", expect.stringMatching(/^[1-9]/)]);
  });
});
