import { describe, expect, test } from "vitest";
import { games } from "../../dist/index.js";
import { read } from "../support/files.js";
import { tablesOf } from "./tables.js";

// Most of the actions that are tried are refused, and capturing their stack traces would take most of the time.
Error.stackTraceLimit = 0;

const tables = tablesOf("quick");
let visited = 0;

test.each(tables)("every state of $game is sound: $name", ({ game, name, exploreWith }) => {
  const { states, stuck } = exploreWith(games[game]);
  expect(stuck > 0).toBe(name.includes("cannot land"));
  visited += states;
});

test("the manual gives the number of those states", () => {
  expect(read("docs/architecture.md")).toContain(`CI visits ${visited.toLocaleString("en")} states`);
});

describe("a planted bug is found, with the game that shows it", () => {
  /** A game whose `tryApply` passes each outcome through `change`. */
  const withOutcomes = (game, change) => ({
    ...game,
    tryApply: (state, action) => change(game.tryApply(state, action, { asHost: true }), state, action),
  });
  const withLastPlayer = (outcome, fields) => ({
    ...outcome,
    state: {
      ...outcome.state,
      players: outcome.state.players.with(-1, { ...outcome.state.players.at(-1), ...fields }),
    },
  });
  const { dixMille, duelo, heroe } = games;

  test.each([
    [
      "a commission that is not reported",
      "duelo",
      {
        ...duelo,
        view: (state) => ({
          ...duelo.view(state),
          result: state.result && { ...duelo.view(state).result, commission: 0 },
        }),
      },
      /coins are not conserved/,
    ],
    [
      "an item that a cancel loses",
      "heroe",
      {
        ...withOutcomes(heroe, (outcome, _, { type }) =>
          outcome.ok && type === "cancel" ? withLastPlayer(outcome, { items: [] }) : outcome,
        ),
        restore: (state) => state,
      },
      /items are not conserved.*Actions: \[\{"type":"cancel"\}\]/s,
    ],
    [
      "a fold that is accepted but not listed",
      "duelo",
      withOutcomes(duelo, (outcome, state, { type }) =>
        type === "fold" && state.phase === "betting"
          ? duelo.tryApply(state, { type: "cancel" }, { asHost: true })
          : outcome,
      ),
      /"fold"\} is accepted/,
    ],
    [
      "a keep that is listed but refused",
      "dixMille",
      withOutcomes(dixMille, (outcome, state, { dice }) =>
        `${dice}` === "1,6,6,6" ? dixMille.tryApply(state, {}) : outcome,
      ),
      /\[1,6,6,6\]\} is refused/,
    ],
    [
      "a state that restore refuses",
      "dixMille",
      withOutcomes(dixMille, (outcome) =>
        outcome.state?.finalRound === 0 ? withLastPlayer(outcome, { bustStreak: 3 }) : outcome,
      ),
      /bustStreak/,
    ],
    [
      "a throw that never decides",
      "duelo",
      withOutcomes(duelo, (outcome, state, { type }) =>
        outcome.ok && type === "roll" ? { ok: true, state, events: [] } : outcome,
      ),
      /cannot end the game/,
    ],
  ])("%s", (_, id, broken, words) => {
    expect(() => tables.find(({ game }) => game === id).exploreWith(broken)).toThrow(words);
  });
});
