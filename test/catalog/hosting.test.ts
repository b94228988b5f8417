import fc from "fast-check";
import { expect, test } from "vitest";
import { amend, carryOver, createMatch, defaultAction, dixMille, duelo, games, scoreSheet } from "../../src/index.js";
import { withDice } from "../../src/testing/actions.js";
import { bank, bet, callWith, enter, join, keep, purses, raise, roll, seats } from "../scenarios/steps.js";
import { chooser, plays, stepsOf } from "../support/plays.js";
import { refusal } from "../support/refusal.js";
import { after } from "../support/tamper.js";

function paper(...actions) {
  const match = createMatch(dixMille, { players: seats(2), rules: { target: 1000, opening: 300 } });
  for (const action of actions) match.play(action, { asHost: true });
  return match;
}

test("amend corrects an entry from several turns back, and leaves the match as it was", () => {
  const match = paper(enter(300), enter(400), enter(50), enter(50));
  const { match: amended, rest, error } = amend(match, scoreSheet(match)[1].seq, enter(500));
  expect([scoreSheet(amended).map((row) => row.score), rest, error]).toEqual([[300, 500, 350, 550], [], null]);
  expect(scoreSheet(match).map((row) => row.score)).toEqual([300, 400, 350, 450]);
});

test("with partial, amend stops at an entry that no longer fits, and loses none", () => {
  const { match, rest, error } = amend(paper(enter(300), enter(400), enter(50), enter(100)), 0, enter(0), {
    partial: true,
  });
  expect([match.state.seq, rest, error.code]).toEqual([2, [enter(50), enter(100)], "BANK_TOO_LOW"]);
});

test("amend refuses a seeded table, and a number that no action has", () => {
  const seeded = createMatch(dixMille, { players: ["ana"], seed: 1 });
  seeded.play(roll());
  expect(refusal(() => amend(seeded, 0, roll())).code).toBe("ILLEGAL_ACTION");
  for (const seq of [-1, 1, 0.5, "0"]) expect(refusal(() => amend(paper(enter(0)), seq, enter(0))).path).toBe("seq");
});

test("amend says when there is nothing to correct", () => {
  expect(refusal(() => amend(paper(), 0, enter(0)))).toEqual({
    code: "INVALID_ACTION",
    path: "seq",
    message: "seq must be the number of an action, and the match has none.",
  });
});

test("a late-comer is on the sheet in the round under way", () => {
  const sheet = scoreSheet(paper(enter(0), enter(0), enter(0), join("eva"), enter(0), enter(0), enter(0)));
  expect(sheet.map(({ round, player }) => `${round} ${player}`)).toEqual([
    "1 ana",
    "1 rui",
    "2 ana",
    "2 rui",
    "2 eva",
    "3 ana",
  ]);
});

test("every item is carried over, the most valuable first for a player who has more than 16", () => {
  const trinkets = Object.fromEntries(Array.from({ length: 16 }, (_, i) => [`trinket ${i}`, 1 + (i % 2)]));
  const setup = { players: purses([500, trinkets], [100, { pin: 1, ring: 200, cup: 2 }]), starter: "ana" };
  const next = carryOver(duelo.view(after(duelo, setup, bet(200), callWith("ring"), roll("34"))));
  const ofValue = (value) => Object.keys(trinkets).filter((id) => trinkets[id] === value);
  expect(duelo.view(duelo.create(next)).players.map(({ coins, items }) => [coins, items.map(({ id }) => id)])).toEqual([
    [480, ["ring", ...ofValue(2), ...ofValue(1)]],
    [100, ["pin", "cup"]],
  ]);
  expect(refusal(() => carryOver(duelo.view(duelo.create(setup)))).code).toBe("INVALID_STATE");
});

test("the default action risks least, and is no fold where the rules bar one", () => {
  const duel = (...actions) =>
    defaultAction(duelo.view(after(duelo, { players: purses(500, 500), starter: "ana" }, ...actions)));
  const lapped = [bet(50), { type: "call" }, roll("22"), roll("22")];
  expect([duel(), duel(bet(50)), duel(bet(50), raise(500)), duel(...lapped)]).toEqual([
    bet(50),
    { type: "call" },
    { type: "fold" },
    { type: "check" },
  ]);
  const turn = (...actions) => defaultAction(paper(...actions).view());
  expect([turn(roll("111523")), turn(roll("111523"), keep("5")), turn(roll("111523"), keep("111"))]).toEqual([
    keep("1115"),
    roll(),
    bank,
  ]);
  expect(refusal(() => duel({ type: "cancel" })).code).toBe("GAME_OVER");
});

test.each(Object.values(games))("the default action in $id is always legal", (game) => {
  const choose = chooser("idle");
  fc.assert(
    fc.property(plays(game, { maxActions: 30 }), (play) => {
      for (const { state, view } of stepsOf(game, play)) {
        expect(game.tryApply(state, withDice(defaultAction(view), view, choose)).error).toBeUndefined();
      }
    }),
    { numRuns: 30 },
  );
});

test("the default action ends a turn even if hot dice must be thrown and never bust", () => {
  const rules = { mustRollHotDice: true, diceSet: Array(6).fill({ weights: [1, 0, 0, 0, 1, 0] }) };
  const match = createMatch(dixMille, { players: seats(2), rules, seed: "idle" });
  for (let actions = 0; actions < 5; actions++) match.play(defaultAction(match.view()));
  expect(match.view().actor).toBe("rui");
  expect(match.view().players[0].score).toBeGreaterThan(0);
});

test.each(Object.values(games))("the seats of $id are the numbers of players that it accepts", (game) => {
  const { min, max } = game.seats;
  const entrant = (_, i) => (game === dixMille ? `${i}` : { id: `${i}`, coins: 100 });
  const create = (length) => game.create({ players: Array.from({ length }, entrant) });
  expect([min, max].map((count) => create(count).players.length)).toEqual([min, max]);
  for (const count of [min - 1, max + 1]) expect(refusal(() => create(count)).reason).toBe("player-count");
});
