import fc from "fast-check";
import { expect, test } from "vitest";
import {
  amend,
  amendTurns,
  createMatch,
  describeError,
  dixMille,
  duelo,
  english,
  loadMatch,
  scoreSheet,
} from "../../src/index.js";
import { arbitraryRecord, arbitrarySetup } from "../../src/testing/index.js";
import { adjust, bank, bet, enter, forfeit, join, keep, purses, raise, roll, seats } from "../scenarios/steps.js";
import { refusal } from "../support/refusal.js";

function played(players, rules, ...actions) {
  const match = createMatch(dixMille, { players: seats(players), rules });
  for (const action of actions) match.play(action, { asHost: true });
  return match;
}
const sheetOf = ({ match }) => scoreSheet(match).map(({ player, points }) => `${player} ${points}`);
const actionsOf = ({ match }) => match.toJSON().actions;
const hundred = [roll("123466"), keep("1"), bank];

test("a turn that was entered twice is deleted, and the later ones go to their right players", () => {
  const stamped = [
    { ...enter(500), player: "ana", seq: 0 },
    { ...enter(500), player: "rui", seq: 1 },
    { ...enter(300), player: "ana", seq: 2 },
  ];
  const match = played(2, {}, ...stamped);
  const amended = amendTurns(match, 1, 1);
  expect(amended).toMatchObject({ rest: [], error: null });
  expect(sheetOf(amended)).toEqual(["ana 500", "rui 300"]);
  expect(actionsOf(amended)).toEqual([stamped[0], enter(300)]);
  expect(match.toJSON().actions).toEqual(stamped);
});

test("a turn is replaced whether it was entered die by die or as one number", () => {
  const match = played(2, {}, ...hundred, enter(300), ...hundred);
  expect(sheetOf(amendTurns(match, 0, 1, [enter(150)]))).toEqual(["ana 150", "rui 300", "ana 100"]);
  expect(sheetOf(amendTurns(match, 1, 1, hundred))).toEqual(["ana 100", "rui 100", "ana 100"]);
  expect(sheetOf(amendTurns(match, 0, 3))).toEqual([]);
});

test("a turn is inserted after the host's actions before it, and ahead of a turn under way", () => {
  const match = played(2, {}, enter(500), join("eva"), enter(300), roll("123466"));
  expect(sheetOf(amendTurns(match, 1, 0, [enter(0)]))).toEqual(["ana 500", "rui 0", "eva 300"]);
  expect(actionsOf(amendTurns(match, 2, 0, [enter(50)])).slice(-2)).toEqual([enter(50), roll("123466")]);
});

test("the host's actions keep their places among the turns", () => {
  const [first, ...others] = hundred;
  const match = played(
    2,
    {},
    enter(500),
    adjust("ana", -50),
    first,
    join("eva"),
    ...others,
    adjust("rui", 50),
    enter(300),
  );
  expect(actionsOf(amendTurns(match, 0, 3, [enter(550), enter(150), enter(350)]))).toEqual([
    enter(550),
    adjust("ana", -50),
    join("eva"),
    enter(150),
    adjust("rui", 50),
    enter(350),
  ]);
  expect(actionsOf(amendTurns(match, 0, 3))).toEqual([adjust("ana", -50), join("eva"), adjust("rui", 50)]);
});

test("a forfeit that ended a turn comes after what replaces that turn", () => {
  const match = played(3, {}, roll("123466"), { ...forfeit("ana"), seq: 1 }, enter(300));
  expect(actionsOf(amendTurns(match, 0, 1))).toEqual([forfeit("ana"), enter(300)]);
  expect(sheetOf(amendTurns(match, 0, 1, [enter(100)]))).toEqual(["ana 100", "rui 300"]);
});

test("with partial, what no longer fits is handed back, with all that follows it", () => {
  const match = played(
    2,
    { opening: 500, target: 2000 },
    enter(500),
    join("eva"),
    enter(0),
    enter(0),
    enter(100),
    enter(0),
  );
  expect(amendTurns(match, 0, 1, [enter(0)], { partial: true })).toMatchObject({
    rest: [enter(100), enter(0)],
    error: { code: "BANK_TOO_LOW" },
  });
  expect(amendTurns(match, 0, 2, [{ type: "pass" }, enter(0)], { partial: true })).toMatchObject({
    rest: [{ type: "pass" }, enter(0), join("eva"), enter(0), enter(100), enter(0)],
    error: { code: "INVALID_ACTION" },
  });
  expect(amendTurns(match, 1, 2, [enter(0), enter(2000)], { partial: true })).toMatchObject({
    rest: [enter(100), enter(0)],
    error: { code: "GAME_OVER" },
  });
});

test("an entry that no longer fits is thrown, with its turn, and nothing changes", () => {
  const match = played(2, { opening: 500, target: 2000 }, enter(500), enter(0), enter(100), enter(0), enter(50));
  const saved = JSON.stringify(match);
  const tooLow = { code: "BANK_TOO_LOW", min: 500, player: "ana", round: 2, index: 2 };
  expect(refusal(() => amendTurns(match, 0, 1, [enter(0)]))).toMatchObject(tooLow);
  expect(refusal(() => amend(match, 0, enter(0)))).toMatchObject({
    ...tooLow,
    message:
      'An entry in the turn of "ana" in round 2 does not fit the corrected game. A bank must be at least 500 now, not 100.',
  });
  // Without Rui's bust the 100 would be his, but the sheet that the user sees still has them under Ana.
  const moved = refusal(() => amendTurns(match, 1, 1));
  expect(moved).toMatchObject({ ...tooLow, actor: "rui" });
  expect(describeError({ code: moved.code, details: moved }, english)).toBe(
    "Your first bank must be at least 500 points. The entry that does not fit is in ana's turn in round 2. After the correction, it would be rui's turn.",
  );
  expect(refusal(() => amendTurns(match, 0, 1, [enter(2000)]))).toMatchObject({
    code: "GAME_OVER",
    player: "ana",
    round: 2,
    index: 2,
  });
  expect(refusal(() => amendTurns(match, 0, 1, [enter(50)]))).toMatchObject({ player: "ana", round: 1 });
  expect(refusal(() => amendTurns(match, 0, 1, [roll("123456")]))).toMatchObject({
    reason: "turn-unfinished",
    index: 1,
  });
  expect(JSON.stringify(match)).toBe(saved);
});

test("in a tavern game the error names the player, and no round", () => {
  const match = createMatch(duelo, { players: purses(500, 500), starter: "ana" });
  [bet(100), raise(150)].forEach(match.play);
  const error = refusal(() => amend(match, 0, bet(200)));
  expect(error).toMatchObject({ code: "INVALID_AMOUNT", player: "rui", index: 1 });
  expect(error).not.toHaveProperty("round");
  expect(describeError({ code: error.code, details: error }, english)).toBe(
    "The amount must be from 201 to 500 coins. The entry that does not fit is in rui's turn.",
  );
});

test("two turns never run into one, even where hot dice would let them", () => {
  const hotDice = [roll("123456"), keep("123456")];
  const unfinished = amendTurns(played(2, {}, enter(100), ...hundred), 0, 1, hotDice, { partial: true });
  expect(unfinished).toMatchObject({ rest: hundred, error: { code: "ILLEGAL_ACTION" } });
  expect(describeError(unfinished.error, english)).toBe(
    "After that correction, the turn before this entry is not finished. The entry that does not fit is in rui's turn in round 1. After the correction, it would be ana's turn.",
  );

  // Eva's abandoned turn becomes Rui's, so her forfeit no longer ends it.
  const abandoned = played(3, {}, enter(100), enter(100), ...hotDice, forfeit("eva"), ...hundred);
  expect(amendTurns(abandoned, 1, 1, [], { partial: true })).toMatchObject({
    rest: hundred,
    error: { details: { reason: "turn-unfinished" } },
  });
});

test("nor is one turn split in two", () => {
  // Rui's turn becomes Ana's, so her forfeit now ends it.
  const match = played(3, {}, enter(100), roll("123456"), keep("123456"), forfeit("ana"), ...hundred);
  expect(amendTurns(match, 0, 1, [], { partial: true })).toMatchObject({
    rest: hundred,
    error: { details: { reason: "turn-ended" } },
  });
});

test.each([
  [[-1, 1], "start"],
  [[3, 0], "start"],
  [[0.5, 1], "start"],
  [["0", 1], "start"],
  [[0], "deleteCount"],
  [[1, 2], "deleteCount"],
  [[0, -1], "deleteCount"],
  [[0, 1, enter(50)], "actions"],
  [[0, 1, null], "actions"],
  [[0, 1, { partial: true }], "actions"],
  [[0, 1, [], { partal: true }], "options.partal"],
])("%j is refused", (args, path) => {
  const match = played(2, {}, enter(500), enter(300));
  expect(refusal(() => amendTurns(match, ...args))).toMatchObject({ code: "INVALID_ACTION", path });
});

test("a seeded match, or a match of another game, is refused", () => {
  const seeded = createMatch(dixMille, { players: seats(2), seed: 1 });
  expect(refusal(() => amendTurns(seeded, 0, 0))).toMatchObject({ code: "ILLEGAL_ACTION", reason: "seeded" });
  expect(refusal(() => amendTurns(createMatch(duelo, { players: purses(50, 50) }), 0, 0)).code).toBe("INVALID_STATE");
});

test("under any rules no entry is lost, and turns that are replaced by themselves give the same game", () => {
  const bare = ({ player: _player, seq: _seq, ...action }) => action;
  const inAnyOrder = (actions) => actions.map((action) => JSON.stringify(bare(action))).sort();
  let restored = 0;
  const setup = arbitrarySetup(dixMille).filter(({ seed }) => seed === undefined);
  const property = fc.property(
    arbitraryRecord(dixMille, { setup, maxActions: 60 }),
    fc.nat(),
    fc.nat(),
    (record, a, b) => {
      const match = loadMatch(record);
      const { actions } = record;
      const rows = scoreSheet(match);
      const start = a % (rows.length + 1);
      const removed = rows.slice(start, start + (b % 4));
      const isRemoved = (action, seq) =>
        !("who" in action) && seq > (rows[start - 1]?.seq ?? -1) && seq <= removed.at(-1)?.seq;

      const deleted = amendTurns(match, start, removed.length, [], { partial: true });
      expect([...actionsOf(deleted), ...deleted.rest].map(bare)).toEqual(
        actions.filter((action, seq) => !isRemoved(action, seq)).map(bare),
      );

      if (removed.some(({ outcome }) => outcome === "forfeit")) return;
      const same = amendTurns(match, start, removed.length, actions.filter(isRemoved).map(bare));
      expect(inAnyOrder(actionsOf(same))).toEqual(inAnyOrder(actions));
      expect(same.match.view()).toEqual(match.view());
      restored += removed.length;
    },
  );
  fc.assert(property);
  expect(restored).toBeGreaterThan(20);
});
