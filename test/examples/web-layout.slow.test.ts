// The web page on screens of several sizes.
import { expect, test } from "vitest";
import { cabezon, dixMille, heroe } from "../../src/index.js";
import { bet, call, enter, roll } from "../scenarios/steps.js";
import { choose, describePage, doubleClick, friday, saved, savedWhere, startGame, texts } from "./web-helpers.js";

const boxes = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
const seated = (count) =>
  Array.from({ length: count }, (_, seat) => (seat ? `computer ${seat}` : "you")).map((id) => ({
    id,
    coins: 500,
    items: ["ring", "cup"].map((item) => ({ id: `${item} of ${id}`, value: 100 })),
  }));

describePage("the layout of the web page", (open) => {
  /** The selectors whose elements are not wholly on the screen. */
  async function offScreen(page, ...selectors) {
    const found = await Promise.all(selectors.map((selector) => boxes(page, selector)));
    return selectors.filter((_, i) => !found[i].some(({ top, bottom, height }) => height && top >= 0 && bottom < 641));
  }

  test.each([6, 7, 10])("%i dice stay on the table at every width, and are large enough to tap", async (dice) => {
    const page = await open(friday({ dice }, roll()));
    for (const width of [320, 390, 679, 680, 720, 768, 844, 1280]) {
      await page.setViewportSize({ width, height: 640 });
      const [[felt], thrown] = [await boxes(page, "#felt"), await boxes(page, "#throw .die")];
      expect(Math.max(...thrown.map(({ right }) => right)), `${width} px`).toBeLessThan(felt.right);
      expect(thrown[0].width, `${width} px`).toBeGreaterThan(32);
    }
  });

  test("at 320 px with a long name, no button moves, no score wraps, and a double click only keeps", async () => {
    const page = await open(friday(), { width: 320 });
    await page.fill("[name=name]", "Maria da Conceição Albuquerque de Sousa");
    const places = () =>
      page
        .locator(".buttons button")
        .evaluateAll((all) => all.map((one) => [one.offsetLeft, one.offsetTop, one.offsetWidth, one.offsetHeight]));
    const first = await places();
    await page.click("#roll");
    for (const face of [1, 5]) await page.click(`#throw [aria-label="${face}"]`);
    expect(await places()).toEqual(first);
    await doubleClick(page, "#keep");
    expect([await page.textContent("#bank"), await places()]).toEqual(["Bank 150", first]);
    await page.click("#bank");
    await page.clock.runFor(60_000);
    expect(await places()).toEqual(first);
    expect(await page.locator(".score").evaluateAll((all) => all.map((one) => one.getClientRects().length))).toEqual([
      1, 1,
    ]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  });

  test("at 320 px five opponents are told apart, and New game and the sheet are within reach", async () => {
    const page = await open(friday(), { width: 320 });
    await page.selectOption("[name=language]", "fr");
    await startGame(page, { "#opponents": "5" });
    const cutOff = await page
      .locator(".name")
      .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length);
    expect([cutOff, (await texts(page, ".name")).at(-1)]).toEqual([0, "Ordinateur 5"]);
    const topOf = (selector) => page.locator(selector).evaluate((node) => node.getBoundingClientRect().top + scrollY);
    expect(await topOf("#new")).toBeLessThan(50);
    expect(await topOf("#sheet")).toBeLessThan(800);
  });

  test("on a phone the tavern's hint, newest event and result are on the screen", async () => {
    const page = await open(saved(heroe, { players: seated(3), seed: 1 }, bet(100), call), { width: 360 });
    await page.click("#tavern-ask");
    expect(await offScreen(page, "#banner", "#hint", "#log p:last-child", "#tavern-roll")).toEqual([]);

    const actions = [bet(50), ...Array(5).fill(call), roll()];
    const ended = savedWhere(cabezon, { players: seated(6), starter: "you" }, actions, ({ result }) => result);
    expect(await offScreen(await open(ended, { width: 320 }), "#banner", "#log p:last-child", "#result")).toEqual([]);
  });

  test("a phone on its side shows ten dice and the buttons", async () => {
    const page = await open(friday({ dice: 10 }, roll()));
    await page.setViewportSize({ width: 844, height: 390 });
    const [bank] = await boxes(page, "#bank");
    expect(bank.bottom).toBeLessThanOrEqual(390);
  });

  test("on a phone no menu cuts off a choice, and every number box asks for the numeric keyboard", async () => {
    const page = await open(friday(), { width: 320 });
    /** The menus that are narrower than they would be with room to spare. */
    const squeezed = (menus) =>
      menus.flatMap((menu) => {
        const { offsetWidth } = menu;
        menu.style.cssText = "max-width: none; flex: none";
        const wanted = menu.offsetWidth;
        menu.style.cssText = "";
        return wanted > offsetWidth ? `${menu.id || menu.ariaLabel}` : [];
      });
    for (const language of ["en", "es", "pt", "fr"]) {
      await page.selectOption("[name=language]", language);
      await page.click("#new");
      for (const game of ["paper", "heroe"]) {
        await choose(page, { "#game": game });
        expect(await page.locator("select:visible").evaluateAll(squeezed), `${language} ${game}`).toEqual([]);
        const modes = await page.locator(".number").evaluateAll((all) => all.map((box) => box.inputMode));
        expect([...new Set(modes)]).toEqual(["numeric"]);
      }
      await page.click("#setup-cancel");
    }
  });

  test("a large screen shows many rows of the sheet", async () => {
    const page = await open(saved(dixMille, { players: ["Ana", "Rui"] }, ...Array(40).fill(enter(50))));
    await page.setViewportSize({ width: 1280, height: 900 });
    const [[scroll], rows] = [await boxes(page, "#scroll"), await boxes(page, "#sheet tr")];
    expect(rows.filter(({ bottom }) => bottom <= scroll.bottom).length).toBeGreaterThan(15);
  });
});
