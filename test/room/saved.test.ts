// Saved rooms: what opens, what is refused, and how large they get.
import { describe, expect, test } from "vitest";
import { createRoom, dixMille, duelo, games, heroe, isRuleError, loadRoom, verifyProof } from "../../src/index.js";
import { bet, purses } from "../scenarios/steps.js";
import { read } from "../support/files.js";
import { chooser } from "../support/plays.js";
import { refusal } from "../support/refusal.js";
import { contributeAll, finish, roomWith, send, useSeededSecrets } from "../support/rooms.js";
import { replaced, spoiled } from "../support/spoil.js";

useSeededSecrets();

/** A room in its second game, with a player leaving and another waiting. */
function busy(game, options) {
  const players = game === dixMille ? ["ana", { id: "rui", score: 50 }] : purses(900, [900, { ring: 50 }], 900);
  const room = roomWith(game, players, { ...options, rules: game === dixMille ? { target: 300 } : {} });
  room.start();
  contributeAll(room);
  finish(room);
  room.start();
  contributeAll(room);
  room.timeOut(room.view().version);
  room.unseat("rui");
  return room;
}

const coinsIn = (events) => events.reduce((sum, { type, coins = 0 }) => sum + (type === "unseated" ? coins : 0), 0);

describe("the rooms that format 2 saved", () => {
  const fixtures = JSON.parse(read("test/fixtures/rooms-2/rooms.json"));

  test.each(fixtures)("$name opens, and goes on as it did", ({ saved, view, proof, since, rest, home }) => {
    const room = loadRoom(saved);
    expect([room.view(), room.proof()]).toEqual([view, proof]);
    expect(room.since(since.version).events).toEqual(since.events);
    for (const [player, message, events] of rest) expect(room.receive(player, message).events).toEqual(events);
    if (view.terms?.commitment && rest.length) {
      const contribution = view.terms.contributions ? { player: "ana", text: "ana" } : undefined;
      expect(verifyProof(room.proof(), view.terms, { contribution }).ok).toBe(true);
    }
    expect(room.close()).toEqual(home);
  });
});

test("a saved room opens as text, as bytes and parsed, and shares nothing with what it was given", () => {
  const room = busy(duelo, {});
  const parsed = JSON.parse(room.save());
  const loaded = [room.save(), Buffer.from(room.save()), JSON.stringify(parsed, null, 2), parsed].map((saved) =>
    loadRoom(saved),
  );
  parsed.seats[0].entrant.coins = 1;
  parsed.notices.findLast(({ terms }) => terms).terms.setup.rules.limit = 1;
  expect(loaded.map((other) => other.save())).toEqual(Array(4).fill(room.save()));
});

test.each([
  ["", /is empty/],
  ['{"format":2,"room":"duelo"', /is not JSON/],
  ['{"format":3}', /newer than this release reads/],
  [duelo.create({ players: purses(50, 50) }), /is not a saved room/],
  [createRoom(duelo).view(), /is not a saved room/],
  [createRoom(duelo), /is not a saved room/],
  [createRoom(heroe).save(), /room must be "duelo"/],
  ["[".repeat(33), /nested over 32/],
  [`[${"0,".repeat(250_000)}0]`, /over 250000 values/],
])("%# is refused, with its cause", (saved, message) => {
  expect(refusal(() => loadRoom(saved, duelo))).toMatchObject({
    code: "INVALID_STATE",
    message: expect.stringMatching(message),
  });
});

test.each([
  [["seats", 0, "entrant", "coins"], (coins) => coins + 1, "wealth"],
  [["commission"], () => 0, "wealth"],
  [
    ["seats"],
    (seats) => seats.map((seat, i) => replaced(seat, ["entrant", "coins"], (coins) => coins + [1, -1, 0][i])),
    "seats",
  ],
  [["table", "secret"], () => "0".repeat(64), "table"],
  [["table", "record"], (record) => record.slice(0, -2), "table"],
  [["table", "steps"], () => "", "table"],
  [["version"], () => 5, "version"],
])("damage at %j is found, and the error shows no secret", (path, change, found) => {
  const saved = JSON.parse(busy(duelo, {}).save());
  const error = refusal(() => loadRoom(replaced(saved, path, change)));
  expect(error).toMatchObject({ code: "INVALID_STATE", path: found });
  expect(JSON.stringify(error)).not.toContain(saved.table.secret);
});

test("a secret that no longer fits the terms that players were sent is found", () => {
  const room = roomWith(duelo, purses(50, 50), { contributions: true });
  room.start();
  const saved = replaced(JSON.parse(room.save()), ["start", "secret"], () => "0".repeat(64));
  expect(refusal(() => loadRoom(saved)).path).toBe("notices");
});

test.each(Object.values(games))("a room of $id with any field spoiled is refused, or still loses nothing", (game) => {
  const seen = new Set();
  for (const options of [{ realDice: true }, { contributions: true }]) {
    const room = busy(game, options);
    const saves = [room.save()];
    if (options.contributions) {
      finish(room);
      room.seat(game === dixMille ? "rui" : { id: "rui", coins: 900 });
      room.start();
      saves.push(room.save());
    }
    for (const saved of saves) {
      const whole = loadRoom(saved);
      const total = coinsIn(whole.close()) + whole.view().commission;
      for (const { bad, path, isJunk } of spoiled(JSON.parse(saved), chooser(game.id), 1)) {
        let loaded;
        try {
          loaded = loadRoom(bad);
        } catch (error) {
          expect(isRuleError(error) && error.code, path).toBe("INVALID_STATE");
          seen.add("refused");
          continue;
        }
        expect(isJunk, path).toBe(false);
        const events = [...contributeAll(loaded), ...finish(loaded), ...loadRoom(loaded.save()).close()];
        expect(coinsIn(events) + loaded.view().commission, path).toBe(total);
        seen.add("opened");
      }
    }
  }
  expect(seen).toEqual(new Set(["refused", "opened"]));
});

test("damage to the game before the current one is reported when that game is needed, and holds up no coin", () => {
  const room = loadRoom(replaced(JSON.parse(busy(duelo, {}).save()), ["previous", "record"], () => "{"));
  expect(refusal(room.proof)).toMatchObject({ code: "INVALID_STATE", path: "previous" });
  const { started } = JSON.parse(room.save()).table;
  expect(room.since(started).events).toContainEqual(expect.objectContaining({ type: "rolled" }));
  expect(refusal(() => room.since(started - 1)).path).toBe("previous");
  expect(coinsIn(room.close()) + room.view().commission).toBe(2700);
});

test("a room is no larger after 300 games than after 3", () => {
  const room = roomWith(heroe, purses(500, 500));
  const sizes = Array.from({ length: 300 }, () => {
    room.start();
    send(room, bet(100), { type: "check" });
    return room.save().length;
  });
  // Only the versions have more digits.
  expect(sizes[299] - sizes[2]).toBeLessThan(20);
});
