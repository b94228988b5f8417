// The rule and the reason of a refused move, by which an app chooses what to tell the player.
import { expect, test } from "vitest";
import { cabezon, duelo } from "../../src/index.js";
import { bet, call, check, circleTable, fold, raise, roll } from "../scenarios/steps.js";
import { refusal } from "../support/refusal.js";
import { after } from "../support/tamper.js";

const pass = roll("22");
const duel = (rules, ...actions) => after(duelo, circleTable([500, 500], rules), ...actions);
const laterRound = [bet(100), call, pass, pass];

test.each([
  [duel({}, ...laterRound, raise(150)), raise(200), "one-raise", undefined],
  [duel({}, ...laterRound, raise(150)), check, "later-rounds", "owed"],
  [duel({}, ...laterRound), call, "later-rounds", "nothing-owed"],
  [duel({}, ...laterRound), fold, "may-fold", "no-raise"],
  [duel({}), bet(501), "no-limit", "out-of-range"],
  [duel({ limit: 200 }), bet(201), "limit", "out-of-range"],
  [duel({ limit: 200 }), bet(49), "amounts", "out-of-range"],
])("refused move %#", (state, action, rule, reason) => {
  const error = refusal(() => duelo.apply(state, action));
  expect([error.rule, error.reason]).toEqual([rule, reason]);
  expect(error.message).not.toMatch(/: \./);
});

test.each([
  [{ winningSums: [2] }, "winningSums", "losingSums"],
  [{ losingSums: [10] }, "losingSums", "winningSums"],
])("under %j a sum would both win and lose, and the list that was given is at fault", (rules, rule, other) => {
  const { message, ...error } = refusal(() => cabezon.create(circleTable([500, 500, 500], rules)));
  expect(error).toMatchObject({ rule, reason: "sum-twice" });
  expect(message).toContain(`also among the ${other}`);
});
