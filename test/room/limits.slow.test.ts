// The largest rooms must still save and load, or their coins would be lost.
import { expect, test } from "vitest";
import { cabezon, createRoom, dixMille, loadRoom } from "../../src/index.js";
import { bet, purses, raise, roll } from "../scenarios/steps.js";
import { refusal } from "../support/refusal.js";
import { roomWith, send, typesOf } from "../support/rooms.js";

const reloaded = (room) => {
  const again = loadRoom(Buffer.from(room.save()));
  expect(again.view()).toEqual(room.view());
  return again;
};

test("a war of raises stops at the limit of a record, and a timeout then gives everyone their coins back", () => {
  const room = roomWith(cabezon, purses(2e6, 2e6, 2e6), { realDice: true });
  room.start();
  send(room, roll("66"), roll("12"), roll("12"), bet(50));
  let outcome = { ok: true };
  for (let to = 51; outcome.ok; to++) {
    const { game, version } = room.view();
    outcome = room.receive(game.actor, { ...raise(to), version });
  }
  expect([outcome.error.details.reason, room.view().game.seq]).toEqual(["record-full", 1e6]);
  const again = reloaded(room);
  expect(typesOf(again.timeOut(again.view().version))).toBe("timedOut transfer transfer transfer ended");
  again.start();
  expect(
    reloaded(again)
      .close()
      .slice(-3)
      .map(({ coins }) => coins),
  ).toEqual([2e6, 2e6, 2e6]);
});

test("a game whose actions are long stops at a size that can be saved", () => {
  const who = "\0".repeat(200);
  const room = roomWith(dixMille, [who, "rui"], { realDice: true });
  const fill = () => {
    room.start();
    return refusal(() => {
      for (;;) room.playAsHost({ type: "adjust", who, points: 0 });
    });
  };
  expect(fill().reason).toBe("record-full");
  expect(typesOf(room.timeOut(room.view().version))).toMatch(/^timedOut forfeited .*ended$/);
  expect(fill().reason).toBe("record-full");
  reloaded(room);
});

test("the players with the most items, and the longest ids for them, can be saved in any stage", () => {
  const room = createRoom(cabezon, { contributions: true });
  const itemsOf = (seat) =>
    Array.from({ length: 1000 }, (_, i) => ({ id: `${seat} ${i}`.padEnd(200, "\0"), value: 1 }));
  const seatAll = () => {
    for (let seat = 0; ; seat++) room.seat({ id: `${seat}`, coins: 100, items: itemsOf(seat) });
  };
  expect(refusal(seatAll).reason).toBe("table-full");
  for (let games = 0; games < 3; games++) {
    room.start();
    reloaded(room);
    for (const id of room.view().missing)
      room.receive(id, { type: "contribute", text: id, version: room.view().version });
    room.playAsHost({ type: "cancel" });
  }
  expect(reloaded(room).view().seats.length).toBeGreaterThan(12);
});

test("a thousand players with their own weighted dice can be saved in any stage", () => {
  const diceSet = Array(7).fill({ weights: [1, 2, 3, 4, 5, 6], wild: 1 });
  const players = Array.from({ length: 1000 }, (_, i) => ({ id: `${i}`, diceSet }));
  const room = roomWith(dixMille, players, { rules: { dice: 7 }, contributions: true });
  room.start();
  reloaded(room);
  for (const { id } of players) room.receive(id, { type: "contribute", text: id, version: room.view().version });
  expect(reloaded(room).view().stage).toBe("playing");
});
