import { expect, test } from "vitest";
import { dixMille } from "../../src/index.js";

const play = (state, ...actions) => actions.reduce((now, action) => dixMille.apply(now, action).state, state);

test("a turn that grows toward 2⁵³ must be banked while it is still exact, even on forced hot dice", () => {
  let state = dixMille.create({ players: ["ana"], rules: { lastDieBonus: 1e9, mustRollHotDice: true } });
  let exact = 0n;
  for (let lone = 1n; exact < 10n ** 15n; lone++) {
    state = play(state, { type: "roll", dice: [1, 1, 1, 1, 1, 2] }, { type: "keep", dice: [1, 1, 1, 1, 1] });
    state = play(state, { type: "roll", dice: [5] }, { type: "keep", dice: [5] });
    exact += 1250n + lone * 10n ** 9n;
  }
  expect(dixMille.legalActions(dixMille.restore(state))).toEqual([{ type: "bank" }]);
  expect(dixMille.tryApply(state, { type: "roll" }).error.message).toContain("limit of 10^15 points");
  expect(BigInt(dixMille.restore(play(state, { type: "bank" })).players[0].score)).toBe(exact);
});

test("a turn of exactly the ceiling must be banked", () => {
  const state = play(
    dixMille.create({ players: ["ana"] }),
    { type: "roll", dice: [1, 2, 3, 4, 6, 6] },
    { type: "keep", dice: [1] },
  );
  const legalAt = (points) =>
    dixMille.legalActions(dixMille.restore({ ...state, turn: { ...state.turn, points } })).length;
  expect([legalAt(1e15 - 1), legalAt(1e15)]).toEqual([2, 1]);
});

test("penalties stop at 10¹⁵ below zero", () => {
  const first = dixMille.create({ players: ["ana"], rules: { threeBustPenalty: 1000, bustsCounted: "firstThrow" } });
  const state = dixMille.restore({ ...first, players: [{ ...first.players[0], score: 300 - 1e15, bustStreak: 2 }] });
  const { events } = dixMille.apply(state, { type: "roll", dice: [2, 3, 3, 4, 6, 6] });
  expect(events.find((event) => event.type === "turnEnded")).toMatchObject({ penalty: 300, score: -1e15 });
});

test("under last licks a score stops at 4 × 10¹⁵, and a turn at the ceiling is not offered on", () => {
  const rules = { finalRound: "lastLicks", inheritBank: true };
  const turn = [
    { type: "roll", dice: [1, 2, 3, 4, 6, 6] },
    { type: "keep", dice: [1] },
  ];
  const state = play(
    dixMille.create({ players: ["ana", "rui"], rules }),
    { type: "enterTurn", points: 10_000 },
    ...turn,
  );
  const players = state.players.map((player, seat) => ({ ...player, opened: true, score: 4e15 - 50 * (1 + seat) }));
  const banked = play(dixMille.restore({ ...state, players, turn: { ...state.turn, points: 1e15 } }), { type: "bank" });
  expect(dixMille.restore(banked)).toMatchObject({ players: [{ score: 4e15 - 50 }, { score: 4e15 }], offer: null });
});
