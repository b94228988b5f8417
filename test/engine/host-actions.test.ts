import { expect, test } from "vitest";
import { createMatch, describeError, dixMille, english, games, loadMatch, simulate } from "../../src/index.js";
import { adjust, bet, cancel, enter, forfeit, join, purses, roll, seats } from "../scenarios/steps.js";
import { refusal } from "../support/refusal.js";

const SETUPS = {
  dixMille: { players: seats(2), seed: 1 },
  duelo: { players: purses(500, 500), seed: 1 },
  cabezon: { players: purses(500, 500, 500), seed: 1 },
  heroe: { players: purses(500, 500), seed: 1 },
};
const HOSTS = Object.keys(SETUPS).flatMap((id) =>
  [forfeit("rui"), ...(id === "dixMille" ? [join("eva"), adjust("ana", 9000)] : [cancel])].map((action) => [
    id,
    action,
  ]),
);

/** The error of each of the four ways to play an action. */
function refusalsOf(id, action, ...options) {
  const match = createMatch(games[id], SETUPS[id]);
  const { game, state } = match;
  const raise = (outcome) => {
    if (!outcome.ok) throw outcome.error;
  };
  const refusals = [
    () => game.apply(state, action, ...options),
    () => raise(game.tryApply(state, action, ...options)),
    () => match.play(action, ...options),
    () => raise(match.tryPlay(action, ...options)),
  ].map(refusal);
  expect(match.state).toBe(state);
  return refusals;
}

test.each(HOSTS)("%s rejects %j from anyone but the host", (id, action) => {
  for (const options of [undefined, null, 0, true, "asHost", {}, { asHost: false }, { asHost: "true" }, [true]]) {
    for (const error of refusalsOf(id, action, options)) {
      expect(error).toMatchObject({ code: "INVALID_ACTION", rule: "host-actions" });
      expect(error.message).toContain("{ asHost: true }");
    }
  }
  for (const error of refusalsOf(id, { ...action, asHost: true })) expect(error.code).toBe("INVALID_ACTION");
});

test.each(HOSTS)("%s takes %j from the host, and its record loads with no mark", (id, action) => {
  const match = createMatch(games[id], SETUPS[id]);
  match.play(action, { asHost: true });
  expect(match.toJSON().actions).toEqual([action]);
  expect([match.undo(), match.redo()]).toEqual([true, true]);
  expect(loadMatch(JSON.stringify(match)).events).toEqual(match.events);
});

test.each(Object.keys(SETUPS))("%s rejects a player or a seq that is undefined, even from the host", (id) => {
  const action = id === "heroe" ? bet(100) : roll();
  for (const path of ["player", "seq"]) {
    for (const options of [undefined, { asHost: true }]) {
      for (const error of refusalsOf(id, { ...action, [path]: undefined }, options)) {
        expect(error).toMatchObject({ code: "INVALID_ACTION", path });
      }
    }
  }
  expect(createMatch(games[id], SETUPS[id]).tryPlay({ ...action, dice: undefined }).ok).toBe(true);
});

test("play can be passed to forEach, which does not make its caller the host", () => {
  const match = createMatch(dixMille, { players: seats(2) });
  [enter(100), enter(200)].forEach(match.play);
  expect(match.view().players.map(({ score }) => score)).toEqual([100, 200]);
  const [, outcome] = [enter(0), forfeit("rui")].map(match.tryPlay);
  expect(describeError(outcome.error, english)).toBe("Only the host may do that.");
});

test("a bot in a simulation is not the host", () => {
  const cheat = () => forfeit("rui");
  const options = { setup: { players: seats(2) }, bots: [cheat, cheat], games: 1, seed: 1 };
  expect(refusal(() => simulate(dixMille, options)).rule).toBe("host-actions");
});
