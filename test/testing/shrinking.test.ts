// Bugs are planted in a game or in an app's books, and the failure that finds each must shrink to a few actions.
import fc from "fast-check";
import { expect, test } from "vitest";
import { cabezon, dixMille, duelo, heroe, loadMatch } from "../../src/index.js";
import { arbitraryRecord } from "../../src/testing/index.js";

function shrunk(game, holds) {
  const { failed, counterexample } = fc.check(fc.property(arbitraryRecord(game), holds), { numRuns: 2000 });
  expect(failed).toBe(true);
  return counterexample[0];
}

/** Whether the players' coins are right in an app that books every transfer but those with this reason. */
const walletsWithout = (reason) => (record) => {
  const match = loadMatch(record);
  const booked = match.events.filter((event) => event.type === "transfer" && event.reason !== reason);
  const sum = (end, id) => booked.reduce((total, move) => total + (move[end].id === id ? move.coins : 0), 0);
  const { players } = match.view();
  return record.setup.players.every(
    ({ id, coins }, seat) => coins + sum("to", id) - sum("from", id) === players[seat].coins,
  );
};

/** The same for the scores, in an app that does not know one type of event. */
const scoresWithout = (type) => (record) => {
  const match = loadMatch(record);
  const signs = { banked: 1, penalized: -1, wiped: -1, fined: -1, adjusted: 1, [type]: 0 };
  const gain = (id) =>
    match.events.reduce(
      (sum, event) => sum + (event.player === id && signs[event.type] ? signs[event.type] * event.points : 0),
      0,
    );
  const { players } = match.view();
  return record.setup.players.every(
    (player, seat) => (player.score ?? 0) + gain(players[seat].id) === players[seat].score,
  );
};

test.each([
  ["a wallet that ignores refunds", duelo, walletsWithout("refund"), 2],
  ["a wallet that ignores unmatched bets", duelo, walletsWithout("unmatched"), 3],
  ["a wallet that ignores re-buys", cabezon, walletsWithout("rebuy"), 6],
  ["a wallet that ignores raises", heroe, walletsWithout("raise"), 6],
  ["a score sheet that ignores fines", dixMille, scoresWithout("fined"), 2],
  ["a score sheet that ignores wiped scores", dixMille, scoresWithout("wiped"), 3],
])("%s is shown in a few actions", (_, game, holds, most) => {
  const { setup, actions } = shrunk(game, holds);
  expect(actions.length).toBeLessThanOrEqual(most);
  expect(setup.players.length).toBeLessThanOrEqual(3);
  expect(Object.keys(setup.rules ?? {}).length).toBeLessThanOrEqual(3);
});

test("a game that throws on some action is shown with that action last", () => {
  function tryApply(state, action) {
    const outcome = duelo.tryApply(state, action, { asHost: true });
    if (outcome.ok && action.type === "check") throw new TypeError("planted");
    return outcome;
  }
  const broken = { ...duelo, tryApply };
  const { actions } = shrunk(broken, ({ setup, actions }) => {
    actions.reduce((state, action) => tryApply(state, action).state, duelo.create(setup));
  });
  expect(actions.map(({ type }) => type)).toEqual(["bet", "call", "roll", "roll", "check"]);
});
