import { expect, test } from "vitest";
import { dixMille, duelo, standings } from "../../src/index.js";
import { enter, forfeit, purses, roll, seats } from "../scenarios/steps.js";
import { refusal } from "../support/refusal.js";
import { viewAfter } from "../support/tamper.js";

const viewWith = (scores, rules, ...actions) => viewAfter(dixMille, { players: seats(scores), rules }, ...actions);
const places = (...args) => standings(viewWith(...args)).map(({ place, player }) => `${place} ${player}`);

test("equal scores share a place, in seat order, and the next place is skipped", () => {
  const view = viewWith([-50, 300, 500, 300], {});
  expect(standings(view)).toEqual([
    { player: "eva", place: 1, score: 500 },
    { player: "rui", place: 2, score: 300 },
    { player: "leo", place: 2, score: 300 },
    { player: "ana", place: 4, score: -50 },
  ]);
  expect(view.players.map(({ id }) => id)).toEqual(seats(4));
});

test("those who are out come last, whatever their scores", () => {
  expect(places([900, 100, 100, 0, 100], {}, forfeit("ana"), forfeit("rui"))).toEqual([
    "1 eva",
    "1 mia",
    "3 leo",
    "4 ana",
    "5 rui",
  ]);
  expect(places([0], {}, forfeit("ana"))).toEqual(["1 ana"]);
});

test("the winners come first, even with a lower score, and a tie is shared only if the win is", () => {
  expect(places([0, 500], { sixAlikeWins: true }, roll("333333"))).toEqual(["1 ana", "2 rui"]);
  const tie = [enter(0), enter(100), enter(100)];
  expect(places(3, { rounds: 1 }, ...tie)).toEqual(["1 rui", "2 eva", "3 ana"]);
  expect(places(3, { rounds: 1, sharedWins: true }, ...tie)).toEqual(["1 rui", "1 eva", "3 ana"]);
});

test("a view of another game is refused", () => {
  const view = duelo.view(duelo.create({ players: purses(50, 50) }));
  expect(refusal(() => standings(view)).code).toBe("INVALID_STATE");
});
