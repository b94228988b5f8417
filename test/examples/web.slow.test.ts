// The web page: Dix Mille against the computer, and what all its games share.
import { expect, test } from "vitest";
import { fr } from "../../docs/examples/web/words/french.js";
import { dixMille, presets } from "../../src/index.js";
import { bank, keep, roll } from "../scenarios/steps.js";
import { accessibilityFaults, describePage, friday, savedWhere, storedRecord, texts } from "./web-helpers.js";

const players = ["you", "computer 1"];
const afterThrow = (sorted, rules) =>
  savedWhere(dixMille, { players, rules }, [roll()], ({ lastThrow }) => lastThrow.dice.toSorted().join("") === sorted);

describePage("the web page", (open) => {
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

  test("Keep, Bank and Throw say what an unfinished pick lacks, and keep a finished one", async () => {
    const page = await open(afterThrow("233346", { opening: 500 }));
    const answerTo = async (button) => {
      await page.click(button, { force: true });
      return page.textContent("#note");
    };
    expect(await answerTo("#bank")).toBe("Pick at least one die that scores. You could add 3, 3, and 3.");
    for (const button of ["#keep", "#bank", "#roll"]) {
      await pick(page, 3);
      expect([await page.textContent("#note"), await answerTo(button)]).toEqual([
        "",
        expect.stringContaining("Or add 3 and 3."),
      ]);
      await page.click('#throw [aria-pressed="true"]');
    }
    await pick(page, 3, 3, 3);
    expect([await page.textContent("#bank"), await answerTo("#bank")]).toEqual([
      "Bank 300",
      expect.stringContaining("Your first bank must be at least 500 points."),
    ]);
    expect((await storedRecord(page)).actions).toHaveLength(1);
    await page.click("#roll");
    expect((await storedRecord(page)).actions).toEqual([roll(), keep("333"), roll()]);
  });

  test("with a finished pick, the prompt warns of a losing bank, and the hint goes on to the next choice", async () => {
    const setup = { players: [{ id: "computer 1", score: 950 }, "you"], rules: { target: 1000 } };
    const hasOne = ({ phase, turn }) => phase === "keep" && turn.dice.includes(1);
    const page = await open(savedWhere(dixMille, setup, [roll(), keep("1"), bank, roll()], hasOne));
    await page.click("#ask");
    await pick(page, 1);
    expect([await page.textContent("#prompt"), await page.textContent("#hint")]).toEqual([
      expect.stringContaining("Banking now would not be enough to win."),
      expect.stringMatching(/^With “Keep.* With “Throw 5 dice”/),
    ]);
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
