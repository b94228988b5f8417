import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bots, cabezon, duelo, heroe } from "../../src/index.js";
import { booksOf, post } from "../support/books.js";
import { cuts } from "../support/naive-scorer.js";
import { plays, stepsOf } from "../support/plays.js";

const transfers = (events, reason) => events.filter((event) => event.type === "transfer" && event.reason === reason);
const worth = (items) => items.reduce((sum, item) => sum + item.value, 0);
const coinsIn = (list) => list.reduce((sum, { coins }) => sum + BigInt(coins), 0n);

describe.each([duelo, cabezon, heroe])("$id, with random purses, items, limits and mistakes", (game) => {
  const forGames = (check) =>
    fc.assert(fc.property(plays(game, { mistakes: 0.2 }), (play) => check([...stepsOf(game, play)], play.setup)));

  test("the transfers alone rebuild every purse and the pot, so nothing is lost and nobody goes below zero", () => {
    forGames((steps, setup) => {
      const books = booksOf(game.view(game.create(setup)));
      for (const { state, outcome } of steps) {
        post(books, outcome.events ?? []);
        expect(booksOf(game.view(outcome.state ?? state))).toEqual(books);
      }
    });
  });

  test("the game ends with an empty pot, the commission rounded down, and nets that balance it", () => {
    forGames((steps, setup) => {
      const ending = steps.find(({ outcome }) => outcome.state?.result);
      fc.pre(ending !== undefined);
      const { state, events } = ending.outcome;
      const { result, rules, players, pot, owed, range } = game.view(state);
      const finalPot = coinsIn(transfers(events, "payout")) + BigInt(result.commission);
      const opening = steps.find(({ outcome }) => outcome.events?.some(({ type }) => type === "throwingStarted"));
      const exempt = !rules.commissionOn ? 0n : opening ? BigInt(game.view(opening.outcome.state).pot.coins) : finalPot;
      expect(BigInt(result.commission)).toBe(
        ((finalPot > exempt ? finalPot - exempt : 0n) * BigInt(rules.commissionPercent)) / 100n,
      );
      expect(coinsIn(result.net)).toBe(-BigInt(result.commission));
      expect(result.net).toEqual(
        players.map(({ id, coins, items }, seat) => ({
          player: id,
          coins: coins - setup.players[seat].coins,
          itemValue: worth(items) - worth(setup.players[seat].items ?? []),
        })),
      );
      expect([pot, owed, range]).toEqual([{ coins: 0, items: [] }, 0, null]);
      expect(events.at(-1)).toMatchObject({ type: "ended", ...result });
    });
  });

  test("nobody goes past a limit", () => {
    forGames((steps, { players, rules: { limit } = {} }) => {
      for (const { view } of limit ? steps : []) {
        const spent = view.players.map(({ coins }, seat) => players[seat].coins - coins);
        expect(game === heroe ? view.stake : Math.max(...spent)).toBeLessThanOrEqual(limit);
      }
    });
  });

  test("an amount applies just when it is in the view's range, and a refusal gives that range", () => {
    forGames((steps) => {
      for (const { state, view } of steps.filter(({ view }) => view.range)) {
        const action = view.legalActions.find((listed) => listed.amount || listed.to);
        const at = (amount) => game.tryApply(state, { ...action, [action.to ? "to" : "amount"]: amount }).error;
        expect([at(view.range.min), at(view.range.max)]).toEqual([undefined, undefined]);
        for (const error of [at(view.range.min - 1), at(view.range.max + 1)]) {
          expect(error).toMatchObject({ code: "INVALID_AMOUNT", details: view.range });
        }
      }
    });
  });

  test("items pay just when they come within the tolerance, and the cheapest such set is listed", () => {
    forGames((steps) => {
      for (const { state, view } of steps.filter(({ view }) => view.owed && view.phase !== "rebuy")) {
        const { coins, items } = view.players.find((player) => player.id === view.actor);
        // The sets of a hoard are too many to try each one.
        if (coins >= view.owed || items.length > 8) continue;
        const fits = (set) => {
          const owing = BigInt(view.owed - Math.min(coins, Math.max(view.owed - worth(set), 0)));
          const off = BigInt(worth(set)) - owing;
          if (off > 0n && view.rules.itemsMayExceed) return true;
          return 100n * (off < 0n ? -off : off) <= owing * BigInt(view.rules.itemTolerancePercent);
        };
        const sets = cuts(items)
          .map(([set]) => set)
          .slice(1);
        const applied = sets.filter(
          (set) => game.tryApply(state, { type: "call", items: set.map((item) => item.id) }).ok,
        );
        expect(applied).toEqual(sets.filter(fits));
        const cheapest = applied.sort((a, b) => worth(a) - worth(b))[0];
        expect(view.legalActions.find((action) => action.type === "call")?.items).toEqual(
          cheapest?.map((item) => item.id),
        );
      }
    });
  });
});

test.each([
  ["the starter wins Duelo about 8 times in 15", duelo, { starter: "ana" }, 8 / 15],
  ["the hero wins about 4 times in 5", heroe, {}, 4 / 5],
])("played out, %s", (_, game, extra, chance) => {
  const players = ["ana", "rui"].map((id) => ({ id, coins: 1e6 }));
  const games = 10_000;
  let wins = 0;
  for (let seed = 0; seed < games; seed++) {
    let state = game.create({ players, seed, ...extra });
    while (!state.result) state = game.apply(state, bots.steady(game.view(state))).state;
    wins += state.result.winners[0] === "ana";
  }
  expect(Math.abs(wins / games - chance)).toBeLessThan(3 * Math.sqrt((chance * (1 - chance)) / games));
});
