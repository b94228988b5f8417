import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { deepFreeze } from "../../src/base/json.js";
import { games, isGameId, RuleError } from "../../src/index.js";
import { withDice } from "../../src/testing/actions.js";
import { arbitrarySetup } from "../../src/testing/index.js";
import { purses, seats } from "../scenarios/steps.js";
import { chooser, plays, stepsOf } from "../support/plays.js";
import { refusal } from "../support/refusal.js";
import { scribble } from "../support/spoil.js";
import { unruly } from "../support/unruly.js";

describe.each([...Object.values(games), unruly])("$id, under random rules", (game) => {
  const forGames = (check, mistakes = 0) =>
    fc.assert(fc.property(plays(game, { mistakes, maxActions: 60 }), (play) => check(stepsOf(game, play), play.setup)));

  test("each listed action applies, and some action is listed until the game is over", () => {
    const choose = chooser("dice");
    forGames((steps) => {
      for (const { state, view, outcome } of steps) {
        expect(view.legalActions).toEqual(game.legalActions(state));
        expect(view.legalActions.filter((action) => !game.tryApply(state, withDice(action, view, choose)).ok)).toEqual(
          [],
        );
        expect(game.legalActions(outcome.state).length === 0).toBe(outcome.state.phase === "over");
      }
    });
  });

  test("the same setup and actions give the same game, through JSON and restore at every step", () => {
    forGames((steps, setup) => {
      let copy = game.create(structuredClone(setup));
      for (const { state, action, outcome } of steps) {
        const saved = JSON.stringify(copy);
        expect(JSON.stringify(game.restore(saved))).toBe(JSON.stringify(state));
        const again = game.apply(JSON.parse(saved), action, { asHost: true });
        expect(again).toEqual({ state: outcome.state, events: outcome.events });
        expect(again.events.filter((event) => event.seq !== state.seq)).toEqual([]);
        copy = game.restore(again.state);
      }
    });
  });

  test("restore wants each optional field of a state exactly where the rules call for it", () => {
    const plain = game.create({
      players: game.seats.min === 1 ? seats(2) : purses(100, 100, 100).slice(game.id === "duelo" ? 1 : 0),
    });
    const withField = (state, part, key, value) =>
      part ? { ...state, [part]: { ...state[part], [key]: value } } : { ...state, [key]: value };
    const tried = new Set();
    forGames((steps) => {
      for (const { state } of steps) {
        for (const part of state.turn ? ["", "turn"] : [""]) {
          const [own, usual] = [state, plain].map((whole) => (part ? whole[part] : whole));
          for (const key of Object.keys(own).filter((key) => !(key in usual))) {
            for (const bad of [withField(state, part, key, undefined), withField(plain, part, key, own[key])]) {
              expect(() => game.restore(bad), `invariants must check ${key}`).toThrow(RuleError);
            }
            tried.add(key);
          }
        }
      }
    });
    expect(tried.size).toBeGreaterThan(0);
  });

  test("no argument is changed, whether the action is applied or refused", () => {
    forGames((steps, setup) => {
      let frozen = game.create(deepFreeze(structuredClone(setup)));
      for (const { action, outcome } of steps) {
        const again = game.tryApply(deepFreeze(frozen), deepFreeze(action), { asHost: true });
        expect([again.ok, again.error?.code]).toEqual([outcome.ok, outcome.error?.code]);
        frozen = again.state ?? frozen;
      }
    }, 0.3);
  });

  test("nothing that a caller passed in or got back reaches a state", () => {
    forGames((steps, setup) => {
      const given = structuredClone(setup);
      const first = game.create(given);
      scribble(given);
      expect(first).toEqual(game.create(setup));
      for (const { action, outcome } of steps) {
        const shown = () => JSON.stringify([outcome.state, game.view(outcome.state)]);
        const before = shown();
        scribble([action, outcome.events, game.view(outcome.state), game.legalActions(outcome.state)]);
        expect(shown()).toBe(before);
      }
    });
  });

  test("no view, event or error holds the seed or the key", () => {
    forGames((steps, { seed }) => {
      const secret = new RegExp(`secret-|${createHash("sha256").update(`${seed}`).digest("hex")}|"position"`);
      for (const { view, outcome } of steps)
        expect(JSON.stringify([view, outcome.events, outcome.error])).not.toMatch(secret);
    }, 0.3);
  });

  test("a view, a step or another game's state is refused as a state", () => {
    const [setup] = fc.sample(arbitrarySetup(game), 1);
    const state = game.create(setup);
    for (const wrong of [
      undefined,
      null,
      game.view(state),
      { state },
      { ...state, game: "chess", variant: undefined },
      { format: 1, game: game.id },
    ]) {
      for (const use of [game.view, game.legalActions, game.apply]) {
        expect(refusal(() => use(wrong, { type: "roll" }))).toMatchObject({ code: "INVALID_STATE", path: "state" });
      }
    }
  });
});

test("games maps each id to its game, and finds nothing else", () => {
  expect(Object.entries(games).map(([id, game]) => [id, game.id, isGameId(id)])).toEqual(
    ["dixMille", "duelo", "cabezon", "heroe"].map((id) => [id, id, true]),
  );
  expect(["constructor", "__proto__", ["duelo"], undefined].filter(isGameId)).toEqual([]);
});
