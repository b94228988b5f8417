import { expect, test } from "vitest";
import { refusal } from "./refusal.js";
import { replaced } from "./spoil.js";

/** The state after these actions. */
export function after(game, setup, ...actions) {
  return actions.reduce((state, action) => game.apply(state, action, { asHost: true }).state, game.create(setup));
}

/** The view after these actions. */
export const viewAfter = (game, setup, ...actions) => game.view(after(game, setup, ...actions));

/** A copy of a state with new values at paths such as "players.0.score". */
export function tampered(state, changes) {
  return Object.entries(changes).reduce((copy, [path, value]) => replaced(copy, path.split("."), () => value), state);
}

/** Each case is a sound state, changes that leave its shape right but not its sense, and how the refusal starts. */
export function testTampering(game, cases) {
  test.each(cases)(`${game.id}: tampered state %# is refused`, (state, changes, start) => {
    expect(game.restore(state)).toEqual(state);
    const { code, message } = refusal(() => game.restore(tampered(state, changes)));
    expect([code, message.slice(0, start.length)]).toEqual(["INVALID_STATE", start]);
    expect(message).toMatch(/^\S+ (must|can)\S* \w/);
  });
}
