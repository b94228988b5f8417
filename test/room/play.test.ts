// Messages, timers, the host's actions, undo and catching up.
import { describe, expect, test } from "vitest";
import { describeError, describeEvents, dixMille, duelo, english, heroe, presets } from "../../src/index.js";
import { bet, enter, purses, roll } from "../scenarios/steps.js";
import { languages } from "../support/languages.js";
import { refusal } from "../support/refusal.js";
import { contributeAll, finish, roomWith, secrets, send, typesOf, useSeededSecrets } from "../support/rooms.js";

useSeededSecrets();

function started(game, players, options) {
  const room = roomWith(game, players, options);
  room.start();
  return room;
}

const paper = (rules) => started(dixMille, ["ana", "rui"], { realDice: true, rules });

describe("receive", () => {
  const throwing = new Proxy({}, { ownKeys: () => expect.unreachable() });
  const badList = Object.defineProperty([1], 0, { get: () => expect.unreachable() });

  test.each([
    ["ana", { type: "bet", amount: 100 }, "INVALID_ACTION"],
    ["ana", { type: "bet", amount: 100, version: "3" }, "INVALID_ACTION"],
    ["ana", { type: "bet", amount: 100, version: 2 }, "STALE_ACTION"],
    ["ana", { type: "bet", amount: 100, version: 4 }, "STALE_ACTION"],
    ["ana", { type: "bet", amount: 1, version: 3 }, "INVALID_AMOUNT"],
    ["ana", { type: "cancel", version: 3 }, "INVALID_ACTION"],
    ["ana", { type: "forfeit", who: "rui", version: 3, player: undefined }, "INVALID_ACTION"],
    ["ana", { type: "contribute", text: "x", version: 3 }, "ILLEGAL_ACTION"],
    ["rui", { type: "bet", amount: 100, version: 3, player: "ana" }, "NOT_YOUR_TURN"],
    ["eva", { type: "bet", amount: 100, version: 3 }, "NOT_YOUR_TURN"],
    [undefined, { type: "bet", amount: 100, version: 3 }, "INVALID_ACTION"],
    ["ana", '{ "type": "bet", "amount": 100, "version": 3 }', "INVALID_ACTION"],
    ["ana", JSON.parse('{ "__proto__": { "type": "bet", "amount": 100 }, "version": 3 }'), "INVALID_ACTION"],
    ["ana", { type: "call", items: new Array(2 ** 32 - 1), version: 3 }, "INVALID_ACTION"],
    ["ana", { type: Symbol("bet"), version: 3 }, "INVALID_ACTION"],
  ])("refuses %#, and changes nothing", (player, message, code) => {
    const room = started(heroe, purses(500, 500));
    const saved = room.save();
    expect([room.receive(player, message).error.code, room.save()]).toEqual([code, saved]);
  });

  test("does not throw for a message that does", () => {
    for (const message of [throwing, { type: "roll", dice: badList, version: 3 }])
      expect(paper().receive("ana", message).error.code).toBe("INVALID_ACTION");
  });

  test("takes a move from before someone sat down or said that they would leave, but no second click", () => {
    const room = started(heroe, purses(500, 500));
    const message = { ...bet(100), version: room.view().version };
    room.seat({ id: "eva", coins: 5 });
    room.unseat("rui");
    expect(room.receive("ana", message)).toMatchObject({ ok: true, events: [{ type: "bet", seq: 0, version: 6 }, {}] });
    expect(room.receive("ana", message).error.code).toBe("STALE_ACTION");
  });

  test("takes no move from the last game in the next, where the same seq comes round again", () => {
    const room = started(dixMille, ["ana"], { rules: { target: 50 } });
    const message = { type: "roll", version: room.view().version };
    finish(room);
    expect(room.receive("ana", { ...message, version: room.view().version }).error.code).toBe("ILLEGAL_ACTION");
    room.start();
    expect(room.receive("ana", message).error.code).toBe("STALE_ACTION");
  });
});

describe("timeOut", () => {
  test("does nothing between games", () => {
    const room = roomWith(heroe, purses(500, 500));
    expect([room.timeOut(2), room.view().version]).toEqual([[], 2]);
  });

  test("moves once, however many timers were started", () => {
    const room = started(heroe, purses(500, 500));
    room.seat({ id: "eva", coins: 5 });
    expect([2, 3, 4, 9].map((version) => typesOf(room.timeOut(version)))).toEqual([
      "",
      "timedOut bet transfer",
      "",
      "",
    ]);
    expect(refusal(room.timeOut).path).toBe("version");
  });

  test("throws real dice that the player's own dice can show", () => {
    const ones = Array(6).fill({ weights: [1, 0, 0, 0, 0, 0] });
    const room = started(dixMille, [{ id: "ana", diceSet: ones }], { realDice: true });
    expect(room.timeOut(2)[1]).toMatchObject({ type: "rolled", dice: [1, 1, 1, 1, 1, 1] });
    const wimpout = paper({ ...presets.wimpout, target: 100 });
    expect([typesOf(finish(wimpout)).endsWith("ended"), wimpout.proof()]).toEqual([true, null]);
  });
});

describe("playAsHost", () => {
  test("seats a late-comer and adjusts a score only with real dice", () => {
    const [real, seeded] = [paper(), started(dixMille, ["ana", "rui"])];
    const actions = [
      { type: "join", who: "eva" },
      { type: "adjust", who: "ana", points: 50 },
    ];
    expect(refusal(() => real.playAsHost(actions[0])).code).toBe("INVALID_SETUP");
    for (const room of [real, seeded]) room.seat("eva");
    expect(typesOf(actions.flatMap(real.playAsHost))).toBe("joined adjusted");
    expect(typesOf(real.unseat("eva"))).toBe("leaving");
    for (const action of actions) expect(refusal(() => seeded.playAsHost(action)).code).toBe("ILLEGAL_ACTION");
  });

  test("takes no player's action, and none between games", () => {
    expect(refusal(() => paper().playAsHost(enter(500))).code).toBe("INVALID_ACTION");
    expect(refusal(() => roomWith(duelo, []).playAsHost({ type: "cancel" })).code).toBe("ILLEGAL_ACTION");
  });
});

describe("undo", () => {
  test("raises the version, so that a move for the undone position is stale", () => {
    const room = paper();
    expect(room.undo()).toEqual([]);
    send(room, enter(500));
    expect(room.undo()).toEqual([{ type: "undone", version: 5 }]);
    send(room, enter(50));
    expect(room.receive("rui", { ...enter(100), version: 4 }).error.code).toBe("STALE_ACTION");
    const { reset, events } = room.since(4);
    expect([reset, typesOf(events)]).toEqual([true, "started banked turnEnded turnStarted"]);
    expect([events[1].points, room.since(5).reset]).toEqual([50, false]);
  });

  test("does nothing with a seed", () => {
    const room = started(heroe, purses(500, 500));
    send(room, bet(100));
    expect(room.undo()).toEqual([]);
  });
});

describe("since", () => {
  test("gives each change's events in the order that they had, and nothing to a client that is up to date", () => {
    const room = started(heroe, purses(500, 500));
    const { version } = room.view();
    const events = [...room.unseat("rui"), ...room.timeOut(version), ...room.timeOut(version + 2)];
    expect(typesOf(events)).toMatch(/^leaving timedOut bet .* timedOut checked .* ended unseated$/);
    expect(room.since(version)).toMatchObject({ reset: false, events });
    expect(room.since(room.view().version)).toMatchObject({ reset: false, events: [] });
  });

  test("resets a client from the future to the game that there is, if any", () => {
    const room = roomWith(heroe, purses(500, 500), { contributions: true });
    const afterReset = () => typesOf(room.since(1000).events);
    expect(room.since(1000)).toMatchObject({ reset: true, events: [] });
    room.start();
    contributeAll(room);
    send(room, bet(100), { type: "check" });
    expect(afterReset()).toMatch(/^started bet .* ended$/);
    room.start();
    expect(room.since(1000).events).toEqual([{ type: "started", terms: room.view().terms, version: 8 }]);
  });

  test("resets a client that saw part of a game which was dropped, and no client that saw all of it", () => {
    const room = paper();
    send(room, enter(100), enter(200));
    const { version } = room.view();
    room.close();
    expect(room.since(version - 1)).toMatchObject({ reset: true, events: [] });
    expect([room.since(version).reset, typesOf(room.since(version).events)]).toEqual([false, "unseated unseated"]);
  });

  test("gives a client the end of the last game even if the next has begun, and resets one from before that", () => {
    const room = started(duelo, purses(500, 500));
    const missed = [...room.unseat("ana"), ...room.seat({ id: "eva", coins: 500 }), ...finish(room), ...room.start()];
    expect(room.since(3)).toEqual({ reset: false, events: missed, view: room.view() });
    finish(room);
    const events = [...room.start(), ...send(room, roll())];
    for (const version of [3, 0, 1000]) expect(room.since(version)).toMatchObject({ reset: true, events });
    expect(refusal(() => room.since(-1)).path).toBe("version");
  });

  test("resets a client who missed more comings and goings than the room keeps", () => {
    const room = paper();
    for (let i = 0; i < 500; i++) {
      room.seat("eva");
      room.unseat("eva");
    }
    expect([room.since(3).reset, room.since(800).events.length]).toEqual([true, 203]);
    expect(room.save().length).toBeLessThan(36_000);
  });
});

describe("contributions", () => {
  const starting = () => started(duelo, purses(500, 500, 500), { contributions: true });
  const contribute = (room, player, text, version = 4) => room.receive(player, { type: "contribute", text, version });

  test("play begins when all are in, and each player gives one, after the terms", () => {
    const room = starting();
    expect(room.view()).toMatchObject({ stage: "contributing", game: null, missing: ["ana", "rui"] });
    expect(contribute(room, "rui", "x").events).toEqual([{ type: "contributed", player: "rui", version: 5 }]);
    const outcomes = [
      contribute(room, "ana", "x", 3),
      contribute(room, "rui", "y"),
      contribute(room, "eva", "x"),
      room.receive("ana", { type: "roll", version: 5 }),
      ...["", "\uD800", "x".repeat(201), 5].map((text) => contribute(room, "ana", text)),
    ];
    expect(outcomes.map(({ error }) => error.code).join(" ")).toBe(
      `STALE_ACTION ILLEGAL_ACTION NOT_YOUR_TURN ILLEGAL_ACTION${" INVALID_ACTION".repeat(4)}`,
    );
    expect(contribute(room, "ana", "🎲".repeat(200)).ok).toBe(true);
    expect([room.view().stage, room.view().missing, room.timeOut(5)]).toEqual(["playing", [], []]);
  });

  test("a timeout unseats those who are missing, and the same seat begins the next game with a new secret", () => {
    const room = starting();
    contribute(room, "ana", "x");
    room.seat({ id: "leo", coins: 5 });
    expect(room.timeOut(4)).toMatchObject([
      { type: "startCancelled", missing: ["rui"] },
      { type: "unseated", player: "rui", coins: 500 },
    ]);
    expect([room.view().stage, room.view().terms]).toEqual(["waiting", null]);
    expect(room.start()[0].terms.setup.players.map(({ id }) => id)).toEqual(["ana", "eva"]);
    contributeAll(room);
    finish(room);
    expect([secrets.length, room.proof().secret]).toEqual([2, secrets[1]]);
  });

  test("a player of the game who leaves calls the start off, and another does not", () => {
    const room = starting();
    expect(["eva", "ana"].map((id) => typesOf(room.unseat(id)))).toEqual(["unseated", "startCancelled unseated"]);
    expect(room.view().seats.map(({ id }) => id)).toEqual(["rui"]);
  });
});

test("a room's events and errors are put into words", () => {
  const room = roomWith(heroe, [], { contributions: true });
  const events = [
    ...purses([100, { ring: 5 }], 0, 0).flatMap(room.seat),
    ...room.start(),
    ...room.timeOut(4).slice(0, 2),
    ...paper().unseat("ana"),
    ...paper().timeOut(3).slice(0, 1),
    ...roomWith(dixMille, ["ana"]).unseat("ana"),
    { type: "undone", version: 1 },
    { type: "kibitzed", player: "ana", version: 1 },
  ];
  const names = { player: (id) => id.toUpperCase(), item: (id) => `a ${id}` };
  expect(describeEvents(events, english, names)).toEqual([
    "ANA sits down with 100 coins and a ring (5 coins).",
    "RUI sits down with 0 coins.",
    "EVA sits down with 0 coins.",
    "A new game will begin once each player has sent a random text for the dice.",
    "The game is called off, with no text yet from ANA, RUI, and EVA.",
    "ANA leaves with 100 coins and a ring (5 coins).",
    "ANA will leave when this game ends.",
    "ANA has run out of time.",
    "ANA leaves.",
    "The last move is taken back.",
    "ANA: kibitzed.",
  ]);
  for (const language of languages) {
    const told = describeEvents(events, language, names);
    expect(told.map((line) => line.match(/ANA|ring|\d+/g))).toEqual(
      describeEvents(events, english, names).map((line) => line.match(/ANA|ring|\d+/g)),
    );
  }
  expect(describeError(room.receive("ana", { type: "roll", version: 5 }).error, english)).toBe(
    "That player has no seat in this room.",
  );
});

test("a room cannot be stringified, and holds no secret in its fields", () => {
  const room = started(duelo, purses(500, 500));
  expect(() => JSON.stringify({ room })).toThrow(/room\.save\(\).*room\.view\(\)/);
  expect(Object.values(room).filter((member) => typeof member !== "function")).toEqual([]);
});
