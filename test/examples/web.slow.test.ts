// The web page: Dix Mille against the computer, and what all its games share.
import { describe, expect, test } from "vitest";
import { fr } from "../../docs/examples/web/words/french.js";
import { dixMille, presets, resolveRules } from "../../src/index.js";
import { bank, keep, roll } from "../scenarios/steps.js";
import {
  accessibilityFaults,
  browser,
  saved,
  savedWhere,
  startGame,
  storedRecord,
  texts,
  usePage,
} from "./web-helpers.js";

const players = ["you", "computer 1"];
/** The seed "friday" first throws 3, 1, 5, 6, 4, 6. */
const friday = (rules, ...actions) => saved(dixMille, { players, seed: "friday", rules }, ...actions);
const afterThrow = (sorted, rules) =>
  savedWhere(dixMille, { players, rules }, [roll()], ({ lastThrow }) => lastThrow.dice.toSorted().join("") === sorted);

describe.skipIf(!browser)("the web page", () => {
  const open = usePage();
  const faces = (page, selector) =>
    page.locator(selector).evaluateAll((dice) => dice.map((die) => die.ariaLabel[0]).join(""));
  async function pick(page, ...faces) {
    for (const face of faces)
      await page.locator(`#throw [aria-label^="${face}"][aria-pressed="false"]`).first().click();
  }
  const rename = (page, name) => page.fill("[name=name]", name);

  test("it shows the rules and the next step, says why a pick is wrong, and keeps a hint in view", async () => {
    const page = await open(friday());
    expect(await page.textContent("body")).toMatch(/Throw the dice.*your score to 10,000 points.*1-1-1: 1,000 points/s);
    await page.click("#roll");
    await page.click("#ask");
    await pick(page, 3, 1);
    expect([await page.textContent("#note"), await faces(page, ".to-leave"), await faces(page, ".hinted")]).toEqual([
      "Every die that you keep must score. Leave out 3.",
      "3",
      "1",
    ]);
    expect(await page.textContent("#hint")).toMatch(/^With “Keep 1 for 100”, the chance to win is 4\d\.?\d?%\.$/);
    expect(await page.isDisabled("#keep")).toBe(true);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test("a pick that can still be completed is no error, and the dice to add are marked", async () => {
    const page = await open(afterThrow("233346"));
    await pick(page, 3);
    const marks = async () => [
      await page.textContent("#note"),
      await faces(page, ".to-add"),
      await faces(page, ".to-leave"),
    ];
    expect(await marks()).toEqual(["", "33", ""]);
    await pick(page, 3, 3, 2);
    expect(await marks()).toEqual([expect.stringContaining("Leave out 2"), "", "2"]);
  });

  test("of four 4s one is to be left out, and a die that must be kept is to be added", async () => {
    const page = await open(afterThrow("234444"));
    await pick(page, 4, 4, 4, 4);
    expect(await faces(page, ".to-leave")).toBe("4");
    const strict = await open(friday({ mustKeepAll: true }, roll()));
    await pick(strict, 1);
    expect([await faces(strict, ".to-add"), await faces(strict, ".to-leave")]).toEqual(["5", ""]);
  });

  test("a losing throw stays in view and is explained, while the computer plays", async () => {
    const page = await open(afterThrow("223346"));
    const thrown = await faces(page, "#throw .die");
    await page.clock.runFor(60_000);
    expect([thrown.length, await faces(page, "#news .die")]).toEqual([6, thrown]);
    expect(await page.textContent("#news")).toBe("Nothing in that throw can be kept. Player busts.");
  });

  test("it names the rule that bars a bank, voids a throw or puts the player out", async () => {
    const french = await open(friday(presets.french, roll(), keep("15")));
    expect(await french.textContent("#prompt")).toBe("Your first bank must be at least 500 points. Throw again.");

    const setup = { players, rules: { confirmTriples: "rethrow" } };
    const voided = await open(
      savedWhere(dixMille, setup, [roll(), keep("444"), roll()], ({ phase }) => phase === "decide"),
    );
    expect(await voided.textContent("#news")).toContain("of an unconfirmed triple");

    const licks = {
      players: [{ id: "computer 1", score: 950 }, "you", "computer 2"],
      rules: { target: 1000, finalRound: "lastLicks" },
    };
    const turn = [roll(), keep("1"), bank];
    const out = await open(savedWhere(dixMille, licks, [...turn, ...turn], () => true));
    expect(await out.textContent("#news")).toBe("Player did not take the lead in last licks, and is out.");
  });

  test("a name is remembered, is never markup, can be cleared, and costs neither the game nor a click", async () => {
    const page = await open(friday({}, roll()));
    const name = "<img src=x onerror=alert(1)>";
    await rename(page, name);
    await pick(page, 1);
    expect(await faces(page, '[aria-pressed="true"]')).toBe("1");
    await page.reload();
    expect([
      await page.textContent(".name"),
      await page.locator("img").count(),
      await faces(page, "#throw .die"),
    ]).toEqual([name, 0, "315646"]);
    await rename(page, "");
    await page.reload();
    expect(await page.textContent(".name")).toBe("Player");
  });

  test("a new game can be called off, and takes the chosen preset, rules and opponents", async () => {
    const page = await open(friday({}, roll()));
    await page.selectOption("[name=language]", "es");
    await page.click("#new");
    expect(await texts(page, "#preset option")).toEqual(expect.arrayContaining(["Partida corta", "Cinco dados"]));
    expect([await page.textContent("#summary"), await page.isVisible("#replaces")]).toEqual([
      expect.stringMatching(/\w+ \w+/),
      true,
    ]);
    await page.click("#setup-cancel");
    expect(await faces(page, "#throw .die")).toBe("315646");

    const changes = {
      "[name=target]": "1.000",
      "[name=inheritBust]": true,
      '[name="scoring.straight"]': "70",
      "[name=rounds]": "",
    };
    await startGame(page, { "#preset": "wimpout", "#opponents": "3", ...changes });
    expect([await page.locator("#players li").count(), await page.textContent("#roll")]).toEqual([4, "Tirar 5 dados"]);
    expect(dixMille.create((await storedRecord(page)).setup).rules).toEqual(
      resolveRules(presets.wimpout, { target: 1000, inheritBust: true, scoring: { straight: 70 } }),
    );
  });

  test("the form gives each preset as it is, and names a rule that is refused", async () => {
    const page = await open(friday());
    for (const [name, preset] of Object.entries(presets)) {
      await startGame(page, { "#preset": name });
      expect(dixMille.create((await storedRecord(page)).setup).rules, name).toEqual(resolveRules(preset));
    }
    const before = await storedRecord(page);
    await startGame(page, { "[name=target]": "5.000" });
    expect([await page.textContent("#setup-note"), await page.getAttribute(":focus", "name")]).toEqual([
      expect.stringContaining("one whole number"),
      "target",
    ]);
    await page.click("#setup-cancel");
    await startGame(page, { "[name=dice]": "11" });
    expect(await page.getAttribute(":focus", "name")).toBe("dice");
    expect([await page.textContent("#setup-note"), await storedRecord(page)]).toEqual([
      expect.stringContaining("Number of dice"),
      before,
    ]);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test("at 320 px with a long name, no button moves, no score wraps, and a double click only keeps", async () => {
    const page = await open(friday(), { width: 320 });
    await rename(page, "Maria da Conceição Albuquerque de Sousa");
    const places = () =>
      page
        .locator(".buttons button")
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

  test("an older tab loses nothing of a newer one's game, even if it has not heard of it", async () => {
    const deaf = () => addEventListener("storage", (event) => event.stopImmediatePropagation());
    const older = await open(friday(), { before: deaf });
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
    const page = await open(friday());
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
    const page = await open(friday({ target: 100 }, roll(), keep("1")));
    await page.click("#bank");
    expect(await page.textContent("#banner.loud")).toBe("Final round! The best score is 100.");
    await page.clock.runFor(60_000);
    expect(await page.textContent("#banner.loud")).toBe("Computer 1 wins the game.");
    expect(await page.textContent("#findings")).toMatch(
      /Round 1: Player had 0 points to Computer 1's 0, with 100 in the turn and 5 dice to throw, and chose “Bank 100” when “Throw 5 dice” was better, which cost [\d.]+% in chance to win\./,
    );
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.click("#again");
    expect([await page.isVisible("#result"), await texts(page, ".score")]).toEqual([false, ["0", "0"]]);
  });

  test("Enter, pressed twice on the bank that ends the game, leaves its result", async () => {
    const page = await open(friday({ target: 100, finalRound: "none" }, roll(), keep("1")));
    await page.focus("#bank");
    for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
    await page.reload();
    expect(await page.textContent("#banner")).toBe("Player wins the game.");
  });

  test("it says that a save is damaged, and leaves it until the player plays", async () => {
    const page = await open('{"format":1,');
    expect(await page.textContent("#storage")).toContain("could not be opened");
    expect(await page.evaluate(() => localStorage.getItem("dix-mille"))).toBe('{"format":1,');
    await page.click("#roll");
    expect([await page.textContent("#storage"), (await storedRecord(page)).actions.length]).toEqual(["", 1]);
  });

  test("with storage blocked it plays, and says that it is not saving", async () => {
    const blocked = () => Object.defineProperty(window, "localStorage", { get: () => window.no.storage });
    const page = await open(friday(), { before: blocked });
    await page.click("#roll");
    expect([(await faces(page, "#throw .die")).length, await page.textContent("#storage")]).toEqual([
      6,
      "This browser is not saving the game.",
    ]);
  });
});

test("the page's French has a no-break space before each colon", () => {
  const all = Object.values(fr).map((word) => (typeof word === "function" ? word("a", "b") : word));
  expect(all.filter((text) => /(?<!\u00A0)[:;!?]/.test(text))).toEqual([]);
});
