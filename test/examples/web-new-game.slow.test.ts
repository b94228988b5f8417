// The web page's dialog for a new game, with its form for the rules.
import { expect, test } from "vitest";
import { dixMille, presets, resolveRules, scoreKeep } from "../../src/index.js";
import { roll } from "../scenarios/steps.js";
import { accessibilityFaults, choose, describePage, friday, startGame, storedRecord, texts } from "./web-helpers.js";

const rulesOf = async (page) => dixMille.create((await storedRecord(page)).setup).rules;
const alike = (...path) => `[name="scoring.alike.${path.join(".")}"]`;

describePage("a new game on the web page", (open) => {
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
    expect((await storedRecord(page)).actions).toEqual([roll()]);

    const changes = {
      "[name=target]": "1.000",
      "[name=inheritBust]": true,
      '[name="scoring.straight"]': "70",
      "[name=rounds]": "",
    };
    await startGame(page, { "#preset": "wimpout", "#opponents": "3", ...changes });
    expect([await page.locator("#players li").count(), await page.textContent("#roll")]).toEqual([4, "Tirar 5 dados"]);
    expect(await rulesOf(page)).toEqual(
      resolveRules(presets.wimpout, {
        bustsCounted: "any",
        target: 1000,
        inheritBust: true,
        scoring: { straight: 70 },
      }),
    );
  });

  test("the form gives each preset as it is, and names a rule that is refused", async () => {
    const page = await open(friday());
    for (const [name, preset] of Object.entries(presets)) {
      await startGame(page, { "#preset": name });
      expect(await rulesOf(page), name).toEqual(resolveRules({ bustsCounted: "any" }, preset));
    }
    const before = await storedRecord(page);
    await startGame(page, { "[name=target]": "5.000" });
    expect([await page.textContent("#setup-note"), await page.getAttribute(":focus", "name")]).toEqual([
      expect.stringContaining("“Target”: Type one whole number"),
      "target",
    ]);
    await page.click("#setup-cancel");
    await startGame(page, { "[name=target]": "5000", "[name=dice]": "11" });
    expect(await page.getAttribute(":focus", "name")).toBe("dice");
    expect([await page.textContent("#setup-note"), await storedRecord(page)]).toEqual([
      expect.stringContaining("Number of dice"),
      before,
    ]);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test("a penalty for three busts counts all of them, unless the player chooses otherwise", async () => {
    const page = await open(friday());
    await startGame(page, {
      "#game": "paper",
      "#people": "Ana",
      "[name=opening]": "500",
      "[name=threeBustPenalty]": "1,000",
    });
    for (let turn = 0; turn < 3; turn++) await page.click("#bust");
    expect(await texts(page, ".score")).toEqual(["-1,000"]);
    await startGame(page, { "[value=firstThrow]": true });
    expect(await rulesOf(page)).toMatchObject({ opening: 500, threeBustPenalty: 1000, bustsCounted: "firstThrow" });
  });

  test("an emptied box turns its rule off, or is refused by name", async () => {
    const page = await open(friday());
    await startGame(page, { "#preset": "french", "[name=opening]": "", "[name=scoreFloor]": " ", "[name=target]": "" });
    expect([await page.textContent("#setup-note"), await page.getAttribute(":focus", "name")]).toEqual([
      expect.stringContaining("“Target”: Type one whole number"),
      "target",
    ]);
    await choose(page, { "[name=target]": "5000", [alike(3, 1)]: "" });
    await page.click("#start");
    expect(await page.textContent("#setup-note")).toContain("“three 1s”: Type one whole number");
    await page.fill(alike(3, 1), "1000");
    await page.click("#start");
    const { opening, scoreFloor, target } = await rulesOf(page);
    expect([opening, scoreFloor, target]).toEqual([0, undefined, 5000]);
  });

  test("what was typed outlasts another game, another preset and a reload, until it is undone", async () => {
    const page = await open(friday());
    await page.click("#new");
    await choose(page, { "#game": "paper", "#people": "Smith, Jr.\nRui", "[name=target]": "3000", [alike(4)]: "900" });
    await choose(page, { "#preset": "zilch", "#game": "duelo", "#coins": "900" });
    await page.reload();
    await page.click("#new");
    expect(await page.inputValue("#game")).toBe("duelo");
    await choose(page, { "#game": "paper" });
    await page.click("#start");
    expect((await storedRecord(page)).setup.players).toEqual(["Smith, Jr.", "Rui"]);
    const rules = await rulesOf(page);
    expect([rules.target, rules.minimumBank, scoreKeep([2, 2, 2, 2], rules)]).toEqual([3000, 300, 900]);

    await page.click("#new");
    expect([await page.textContent("#changed"), await page.inputValue("#coins")]).toEqual([
      "You have changed: Target; 4 alike.",
      "900",
    ]);
    await page.click("#reset");
    await page.click("#start");
    expect(await rulesOf(page)).toEqual(resolveRules(presets.zilch));
  });

  test("singles, triples and four to six alike can be priced", async () => {
    const page = await open(friday());
    await startGame(page, {
      [alike(1, 5)]: "60",
      [alike(3, 1)]: "300",
      [alike(3, 2)]: "250",
      [alike(4)]: "2",
      '[aria-label="Unit for 4 alike"]': "×",
      [alike(5)]: "2,000",
      [alike(6)]: "",
    });
    const rules = await rulesOf(page);
    const scores = ["1", "5", "111", "2222", "6666", "33333", "444444"].map((dice) =>
      scoreKeep([...dice].map(Number), rules),
    );
    expect(scores).toEqual([100, 60, 300, 500, 1200, 2000, 800]);
  });

  test("one line with a comma is not guessed at", async () => {
    const page = await open(friday());
    await startGame(page, { "#game": "paper", "#people": "Ana, Rui" });
    expect(await page.textContent("#setup-note")).toContain("a line of their own");
    await page.fill("#people", "Smith, Jr.\n");
    await page.click("#start");
    expect((await storedRecord(page)).setup.players).toEqual(["Smith, Jr."]);
  });
});
