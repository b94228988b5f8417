// The tavern games on the web page.
import { describe, expect, test } from "vitest";
import { cabezon, dixMille, duelo, loadMatch } from "../../src/index.js";
import { bet, call, callWith, roll } from "../scenarios/steps.js";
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

const seated = (...coins) => coins.map((purse, seat) => ({ id: seat ? `computer ${seat}` : "you", coins: purse }));
const viewOf = async (page) => loadMatch(await storedRecord(page)).view();

describe.skipIf(!browser)("the tavern on the web page", () => {
  const open = usePage();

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
    await startGame(page, { "#game": id, "#coins": "5,000", "[name=limit]": "200" });
    expect([await page.textContent("h1"), await texts(page, "#opponents option")]).toEqual([title, opponents]);
    await playOut(page);

    const { players, result, rules } = await viewOf(page);
    expect([rules.limit, result.reason === "cancelled"]).toEqual([200, false]);
    expect(await texts(page, ".score")).toEqual(players.map(({ coins }) => coins.toLocaleString("en")));
    expect(await page.textContent("#findings")).toContain(
      `The bank took ${result.commission.toLocaleString("en")} coins.`,
    );
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.click("#again");
    const [first, ...others] = players.map(({ id, coins, items }) => ({ id, coins, items }));
    expect((await storedRecord(page)).setup).toMatchObject({ players: [...others, first], rules });
  });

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

  test("a player who is short calls with an item, which goes into the pot", async () => {
    const [you, other] = seated(60, 500);
    const players = [{ ...you, items: [{ id: "cup of you", value: 150 }] }, other];
    const page = await open(saved(duelo, { players, starter: other.id, seed: 1 }, bet(200)));
    expect([await page.textContent("#players li"), await page.textContent("#pay")]).toEqual([
      expect.stringContaining("cup"),
      "Call 200 with cup and 50 coins",
    ]);
    await page.click("#pay");
    expect(await page.textContent("#banner")).toBe("The pot holds 250 coins and cup (150 coins).");
  });

  test("a computer that is broke leaves, and a player who is broke is told so", async () => {
    const setup = { players: seated(500, 500, 500, 50), starter: "you" };
    const won = await open(savedWhere(cabezon, setup, [bet(50), call, call, call, roll()], ({ result }) => result));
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
