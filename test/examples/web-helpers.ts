// What the tests of the web page share.
import axe from "axe-core";
import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import { createMatch, dixMille } from "../../src/index.js";
import { optionalProgram } from "../support/programs.js";
import { serveWebPage } from "../support/web-page.js";

const BROWSERS = {
  Chromium: optionalProgram(["chromium", "chromium-browser", "google-chrome"], "The test of the web page"),
  Firefox: optionalProgram(["firefox-esr", "firefox"], "The test of the web page in Firefox"),
};

/** Declares a suite for each browser. `define` is given a function that opens the page. */
export function describePage(title, define) {
  for (const [name, browser] of Object.entries(BROWSERS))
    describe.skipIf(!browser)(`${title}, in ${name}`, () => define(usePage(browser)));
}

/** Serves the page for the tests of a suite, none of which may leave an uncaught error. It returns `open`. */
function usePage(browser) {
  let site;
  const pages = [];
  beforeAll(async () => {
    site = await serveWebPage(browser);
  });
  afterEach(async () => {
    for (const page of pages.splice(0)) await page.context().close();
    expect(site.errors.splice(0)).toEqual([]);
  });
  afterAll(() => site?.close());
  return async (...args) => {
    pages.push(await site.open(...args));
    return pages.at(-1);
  };
}

/** The text of a saved game, after these actions. */
export function saved(game, setup, ...actions) {
  const match = createMatch(game, setup);
  for (const action of actions) match.play(action);
  return JSON.stringify(match);
}

/** A saved game against one computer. The seed "friday" first throws 3, 1, 5, 6, 4, 6. */
export const friday = (rules, ...actions) =>
  saved(dixMille, { players: ["you", "computer 1"], seed: "friday", rules }, ...actions);

/** The first seed for which `fits` holds of what these actions lead to. They may be refused for other seeds. */
export function savedWhere(game, setup, actions, fits) {
  for (let seed = 0; ; seed++) {
    const match = createMatch(game, { ...setup, seed });
    if (actions.every((action) => match.tryPlay(action, { asHost: true }).ok) && fits(match.view(), match))
      return JSON.stringify(match);
  }
}

export const storedRecord = async (page) => JSON.parse(await page.evaluate(() => localStorage.getItem("dix-mille")));
export const texts = (page, selector) => page.locator(selector).allTextContents();

/** Playwright's own `dblclick` reaches Firefox as two single clicks. */
export async function doubleClick(page, selector) {
  await page.click(selector);
  await page.dispatchEvent(selector, "click", { detail: 2 });
}

/** Fills in the open dialog for a new game. Each key is a selector. */
export async function choose(page, choices) {
  await page.evaluate(() => document.querySelector("#house").setAttribute("open", ""));
  for (const [selector, value] of Object.entries(choices)) {
    const isMenu = await page.locator(selector).evaluate((node) => node.tagName === "SELECT");
    if (typeof value === "boolean") await page.setChecked(selector, value);
    else await (isMenu ? page.selectOption(selector, value) : page.fill(selector, value));
  }
}

export async function startGame(page, choices) {
  await page.click("#new");
  await choose(page, choices);
  await page.click("#start");
}

/** What axe finds wrong with the page. It needs timers, so the page's clock runs from here on. */
export async function accessibilityFaults(page) {
  await page.clock.resume();
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(() => window.axe.run());
  expect(passes.length).toBeGreaterThan(10);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}
