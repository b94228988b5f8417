// The tavern games on the web page.
import { expect, test } from "vitest";
import { cabezon, dixMille, duelo, loadMatch } from "../../src/index.js";
import { bet, call, callWith, roll } from "../scenarios/steps.js";
import { accessibilityFaults, describePage, saved, savedWhere, startGame, storedRecord, texts } from "./web-helpers.js";

const seated = (...coins) => coins.map((purse, seat) => ({ id: seat ? `computer ${seat}` : "you", coins: purse }));
const viewOf = async (page) => loadMatch(await storedRecord(page)).view();

describePage("the tavern on the web page", (open) => {
  /** Presses the first button that is on, and lets the computer play, until the game is over. */
  async function playOut(page) {
    while (!(await page.isVisible("#result"))) {
      const on = page.locator(':is(#tavern-roll, #check, #pay, #fold, #wager)[aria-disabled="false"]');
      if (await on.count()) await on.first().click();
      else await page.clock.runFor(2000);
    }
  }

  test.each([
    ["duelo", "Duelo", ["1"]],
    ["cabezon", "El cabezón", ["2", "3", "4", "5"]],
    ["heroe", "El héroe", ["1", "2", "3", "4", "5"]],
  ])("%s is played to its end, and the purses carry over", async (id, title, opponents) => {
    const sameSeeds = () => Object.assign(crypto, { getRandomValues: (bytes) => bytes.fill(7) });
    const page = await open(saved(dixMille, { players: ["you"], seed: 1 }), { width: 320, before: sameSeeds });
    await startGame(page, { "#game": id, "#coins": "5,000" });
    expect([await page.textContent("h1"), await texts(page, "#opponents option")]).toEqual([title, opponents]);
    await playOut(page);

    const { players, result, rules } = await viewOf(page);
    expect([rules.limit, result.reason === "cancelled"]).toEqual([200, false]);
    expect(await texts(page, ".score")).toEqual(players.map(({ coins }) => coins.toLocaleString("en")));
    expect(await page.textContent("#findings")).toContain(
      `The bank took ${result.commission.toLocaleString("en")} coins.`,
    );
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.click("#again");
    const [first, ...others] = players.map(({ id, coins, items }) => ({ id, coins, items }));
    expect((await storedRecord(page)).setup).toMatchObject({ players: [...others, first], rules });
  });

  test.each(["easy", "medium", "hard"])(
    "El héroe on %s is played with the offered bet, the hint, and as a backer",
    async (level) => {
      const page = await open(saved(dixMille, { players: ["you", "computer 1", "computer 2"], seed: 1 }));
      await page.selectOption("[name=level]", level);
      for (const buttons of [["#wager"], ["#tavern-ask", "#wager"]]) {
        await startGame(page, { "#game": "heroe", "#opponents": "2" });
        for (const button of buttons) await page.click(button);
        await page.clock.runFor(10_000);
        expect(await viewOf(page), `${buttons}`).toMatchObject({ phase: "roll", actor: "you" });
      }
      await startGame(page, { "#opponents": "1", "#role": "backer" });
      await page.clock.runFor(10_000);
      await page.click("#tavern-ask");
      expect(await page.textContent("#hint")).toMatch(
        /^Best move: With “Check”.*If you check, the game is cancelled\. With “Call/,
      );
      await page.click("#check");
      expect(await page.textContent("#again")).toBe("Play on as the hero");
    },
  );

  test("an amount is typed or slid, is never guessed at, and a hint sets it", async () => {
    const page = await open(saved(duelo, { players: seated(2000, 2000), starter: "you", seed: 1 }));
    await page.fill("#slider", "120");
    expect([await page.inputValue("#amount"), await page.textContent("#wager")]).toEqual(["120", "Bet 120"]);
    for (const [text, words] of [
      ["1.500", "one whole number"],
      ["2001", "from 50 to 2,000"],
    ]) {
      await page.fill("#amount", text);
      await page.press("#amount", "Enter");
      expect([await page.textContent("#note"), (await viewOf(page)).seq]).toEqual([expect.stringContaining(words), 0]);
    }
    await page.click("#tavern-ask");
    expect(await page.textContent("#hint")).toContain(
      `With “Bet ${await page.inputValue("#amount")}”, you end the game`,
    );
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.fill("#amount", "1,500");
    await page.press("#amount", "Enter");
    expect((await storedRecord(page)).actions[0]).toEqual(bet(1500));
  });

  test("the allowed amounts are shown, and a refusal follows the language and goes when the amount changes", async () => {
    const page = await open(saved(duelo, { players: seated(2000, 2000), starter: "you", seed: 1 }));
    expect(await page.textContent("#range")).toBe("50 to 2,000");
    await page.fill("#amount", "10");
    await page.click("#wager", { force: true });
    await page.selectOption("[name=language]", "es");
    expect([await page.textContent("#note"), await page.inputValue("#amount")]).toEqual([
      expect.stringMatching(/^La cantidad/),
      "10",
    ]);
    await page.fill("#amount", "100");
    expect(await page.textContent("#note")).toBe("");
  });

  test("a button that is off says why, and plays nothing", async () => {
    const page = await open(saved(duelo, { players: seated(500, 500), starter: "computer 1", seed: 1 }, bet(100)));
    await page.click("#fold", { force: true });
    expect(await page.textContent("#note")).toContain("You may only fold to a raise.");
    await page.click("#pay");
    await page.click("#tavern-roll", { force: true });
    expect([await page.textContent("#note"), (await viewOf(page)).seq]).toEqual(["It is Computer 1's turn.", 2]);
  });

  test("a player who is short chooses the item to call with, which goes into the pot", async () => {
    const [you, other] = seated(60, 500);
    const items = [
      { id: "cup of you", value: 150 },
      { id: "ring of you", value: 190 },
    ];
    const page = await open(
      saved(duelo, { players: [{ ...you, items }, other], starter: other.id, seed: 1 }, bet(200)),
    );
    expect(await page.textContent("#pay")).toBe("Call 200 with cup and 50 coins");
    await page.getByLabel("ring (190)").check();
    expect(await page.isDisabled("#pay")).toBe(true);
    await page.click("#pay", { force: true });
    expect(await page.textContent("#note")).toBe("Your items must be worth from 126 to 220 coins together.");
    await page.getByLabel("cup (150)").uncheck();
    expect([await page.textContent("#pay"), await page.textContent("#note")]).toEqual([
      "Call 200 with ring and 10 coins",
      "",
    ]);
    await page.click("#pay");
    expect(await page.textContent("#banner")).toBe("The pot holds 210 coins and ring (190 coins).");
  });

  test("a computer that is broke leaves, and a player who is broke is told so", async () => {
    const setup = { players: seated(500, 500, 500, 50), starter: "you" };
    const won = await open(savedWhere(cabezon, setup, [bet(50), call, call, call, roll()], ({ result }) => result));
    expect(await won.textContent("#findings")).toContain(
      "Computer 3 cannot afford another game, and leaves the table.",
    );
    await won.click("#again");
    expect(await texts(won, ".name")).toEqual(["Computer 1", "Computer 2", "Player"]);

    const lost = await open(
      savedWhere(
        duelo,
        { players: seated(50, 500), starter: "computer 1" },
        [bet(50), call, roll()],
        ({ result }) => result?.winners[0] === "computer 1",
      ),
    );
    expect(await lost.textContent("#findings")).toContain("You have too few coins for another game.");
    await lost.click("#again");
    await lost.selectOption("#game", "duelo");
    await lost.click("#start");
    expect(await texts(lost, ".score")).toEqual(["500", "500"]);
  });

  test("the result tells who won an item", async () => {
    const [you, other] = seated(500, 60);
    const setup = { players: [you, { ...other, items: [{ id: "cup of computer 1", value: 150 }] }], starter: "you" };
    const actions = [bet(200), callWith("cup of computer 1"), roll()];
    const page = await open(savedWhere(duelo, setup, actions, ({ result }) => result?.winners[0] === "you"));
    expect(await page.textContent("#findings")).toMatch(
      /Player takes 225 coins and cup \(150 coins\).*Too few of your opponents/,
    );
  });
});
