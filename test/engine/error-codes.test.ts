// What the specification says of the input that is not an action: its codes, and where unknown keys are passed over.
import { expect, test } from "vitest";
import * as library from "../../src/index.js";
import { enter, roll, seats } from "../scenarios/steps.js";
import { refusal } from "../support/refusal.js";

const { amend, amendTurns, createMatch, dixMille, english, parseDice } = library;

function matchOf(setup, action) {
  const match = createMatch(dixMille, { players: seats(2), ...setup });
  match.play(action);
  return match;
}

const match = matchOf({}, enter(100));
const seeded = matchOf({ seed: 1 }, roll());

const REFUSED = {
  INVALID_SETUP: [
    () => library.createDice(1.5),
    () => library.resolveRules({ targett: 1 }),
    () => library.eventsSince(match, -1),
    () => library.viewAt(match, 2),
  ],
  INVALID_STATE: [
    () => dixMille.restore({}),
    () => library.rollDice({}, 1),
    () => library.eventsSince({}, 0),
    () => library.describeView({}, english),
    () => library.describeEvent({}, english),
    () => library.describeError({}, english),
    () => library.describeMistake({}, match.view(), english),
  ],
  INVALID_RECORD: [
    () => library.loadMatch("{}"),
    () => {
      throw library.verifyRecord(seeded.toJSON(), 7).error;
    },
  ],
  INVALID_ACTION: [
    () => match.undo({ pastThrow: true }),
    () => amend(match, 1, enter(50)),
    () => amendTurns(match, 2, 0),
    () => amendTurns(match, 0, 2),
    () => amendTurns(match, 0, 1, enter(50)),
    () => library.parseAction("xyzzy", match.view(), english),
    () => library.describeAction({ type: "bet" }, match.view(), english),
  ],
  ILLEGAL_ACTION: [() => amend(seeded, 0, roll()), () => amendTurns(seeded, 0, 0)],
  INVALID_DICE: [
    () => parseDice("7"),
    () => library.scoreKeep([7]),
    () => library.rollDice(library.createDice(1), -1),
    () => library.bustOdds(9),
  ],
  INVALID_KEEP: [() => library.describeKeep([2], {}, english)],
  UNSUPPORTED_RULES: [() => library.solveGame({ inheritBank: true })],
};

test.each(Object.entries(REFUSED))("%s is the code for the input in its row of the table", (code, uses) => {
  for (const use of uses) expect(refusal(use).code, `${use}`).toBe(code);
});

test("undo passes over a button's event, and parseDice over all but `wilds: true`", () => {
  for (const key of ["type", "target", "nativeEvent"]) expect(matchOf({}, enter(50)).undo({ [key]: "x" })).toBe(true);
  expect(["15", "26"].map(parseDice)).toEqual([
    [1, 5],
    [2, 6],
  ]);
  expect(parseDice("1", { wild: true })).toEqual([1]);
});
