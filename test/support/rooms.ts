import { afterEach, beforeEach, vi } from "vitest";
import { createRoom, defaultAction } from "../../src/index.js";
import { chooser } from "./plays.js";

/** Every secret that `randomSeed` has given since `seedSecrets` was last called. */
export const secrets = [];

/** Makes `randomSeed` repeatable, so that a room is. */
export function seedSecrets(name) {
  const choose = chooser(`secrets ${name}`);
  secrets.length = 0;
  vi.spyOn(crypto, "getRandomValues").mockImplementation((bytes) => {
    for (let i = 0; i < bytes.length; i++) bytes[i] = choose.below(256);
    secrets.push(Buffer.from(bytes).toString("hex"));
    return bytes;
  });
}

export function useSeededSecrets() {
  beforeEach(() => seedSecrets(0));
  afterEach(() => vi.restoreAllMocks());
}

export function roomWith(game, entrants, options) {
  const room = createRoom(game, options);
  for (const entrant of entrants) room.seat(entrant);
  return room;
}

/** Sends actions for whoever's turn it is, and returns the events of the last. */
export function send(room, ...actions) {
  return actions
    .map((action) => {
      const { game, version } = room.view();
      const outcome = room.receive(game.actor, { ...action, version });
      if (!outcome.ok) throw outcome.error;
      return outcome.events;
    })
    .at(-1);
}

/** Each missing player contributes their own id, unless `textOf` says otherwise. */
export function contributeAll(room, textOf = (id) => id) {
  const { missing, version } = room.view();
  return missing.flatMap((id) => room.receive(id, { type: "contribute", text: textOf(id), version }).events);
}

/** Plays the game in progress to its end, and returns the events. With real dice, the room throws them. */
export function finish(room) {
  const events = [];
  while (room.view().stage === "playing") {
    const { game, version } = room.view();
    events.push(...(game.commitment ? send(room, defaultAction(game)) : room.timeOut(version)));
  }
  return events;
}

export const typesOf = (events) => events.map(({ type }) => type).join(" ");
export const playersOf = (room) => room.view().terms.setup.players.map((player) => player.id ?? player);
