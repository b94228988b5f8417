import fc from "fast-check";
import { expect, test } from "vitest";
import { bots, heroe, simulate } from "../../../dist/index.js";
import { bet, call, callWith, check, cover, purses } from "../../scenarios/steps.js";
import { refusal } from "../../support/refusal.js";
import { after } from "../../support/tamper.js";

const covering = {
  easy: bots.level("easy"),
  medium: bots.level("medium"),
  hard: bots.level("hard", { alwaysCovers: true }),
};

/** What the backers do about a stake, until it is covered or the game is cancelled. */
function answers(bot, setup, stake) {
  const actions = [];
  for (let state = after(heroe, setup, bet(stake)); state.phase === "cover"; ) {
    actions.push(bot(heroe.view(state)));
    state = heroe.apply(state, actions.at(-1)).state;
  }
  return actions;
}

test("a rich hero gets a game from easy and medium, and from hard only with alwaysCovers", () => {
  const cancelledBy = (bot) =>
    simulate(heroe, { setup: { players: purses(1000, 1000, 1000) }, bots: [bots.steady, bot, bot], games: 20, seed: 1 })
      .cancelled;
  expect(Object.values(covering).map(cancelledBy)).toEqual([0, 0, 0]);
  expect([bots.level("hard"), bots.level("medium", { alwaysCovers: false })].map(cancelledBy)).toEqual([20, 20]);
});

test("easy covers a third and medium a half, so that others can join, and a lone backer covers all", () => {
  const table = { players: purses(1000, 1000, 1000, 1000) };
  expect(answers(covering.easy, table, 300)).toEqual([cover(100), cover(100), call]);
  expect(answers(covering.medium, table, 300)).toEqual([cover(150), call]);
  for (const bot of Object.values(covering)) expect(answers(bot, { players: purses(1000, 1000) }, 300)).toEqual([call]);
});

test.each(Object.keys(covering))(
  "%s covers with all its coins or an item when it must, and checks when it cannot",
  (name) => {
    const bot = covering[name];
    expect(answers(bot, { players: purses(1000, 150, 150) }, 300)).toEqual([cover(150), call]);
    expect(answers(bot, { players: purses(1000, [20, { ring: 300 }]) }, 300)).toEqual([callWith("ring")]);
    expect(answers(bot, { players: purses(1000, 99) }, 300)).toEqual([check]);
  },
);

test.each(Object.keys(covering))(
  "%s gets the game played if it can pay the stake, when all the others check",
  (name) => {
    const coins = fc.integer({ min: 100, max: 1000 });
    const property = fc.property(
      coins,
      fc.array(coins, { minLength: 1, maxLength: 3 }),
      fc.nat(),
      (stake, others, n) => {
        const seat = 1 + (n % others.length);
        const setup = { players: purses(2000, ...others.with(seat - 1, stake + (n % 3))) };
        const seated = (view) => (view.actor === view.players[seat].id ? covering[name](view) : check);
        expect(after(heroe, setup, bet(stake), ...answers(seated, setup, stake)).phase).toBe("roll");
      },
    );
    fc.assert(property, { numRuns: 30 });
  },
);

test.each([[{ alwaysCover: true }], [{ alwaysCovers: "yes" }], [true]])("the options %j are refused", (options) => {
  expect(refusal(() => bots.level("hard", options)).code).toBe("INVALID_SETUP");
});
