// Who sits down, who plays, and who takes what home.
import { describe, expect, test } from "vitest";
import { cabezon, createRoom, dixMille, duelo, games, heroe, loadRoom, presets } from "../../src/index.js";
import { bet, call, callWith, purses, roll } from "../scenarios/steps.js";
import { refusal } from "../support/refusal.js";
import { finish, playersOf, roomWith, send, typesOf, useSeededSecrets } from "../support/rooms.js";

useSeededSecrets();

const [check, cancel] = [{ type: "check" }, { type: "cancel" }];

/** The players of each of the next games. None of them moves a coin. */
function lineUps(room, count) {
  return Array.from({ length: count }, () => {
    room.start();
    const players = playersOf(room).join(" ");
    if (room.view().gameId === "dixMille") finish(room);
    else room.playAsHost(cancel);
    return players;
  });
}

describe("createRoom", () => {
  test("shows an empty room, with its rules in full", () => {
    expect(createRoom(duelo, { rules: { limit: 200 } }).view()).toEqual({
      version: 0,
      stage: "waiting",
      gameId: "duelo",
      rules: { limit: 200, minimumBet: 50, commissionPercent: 10, itemTolerancePercent: 10 },
      seats: [],
      game: null,
      terms: null,
      missing: [],
      commission: 0,
    });
    expect(createRoom(dixMille, { rules: presets.greed }).view().rules).toMatchObject({ dice: 5, target: 3000 });
  });

  test.each([
    ["duelo", {}, "game"],
    [duelo, { rules: { limit: 10 } }, "rules.limit"],
    [dixMille, { rules: { threeBustPenalty: 500 } }, "rules.bustsCounted"],
    [duelo, { seed: "friday" }, "options.seed"],
    [duelo, { realDice: "yes" }, "options.realDice"],
    [duelo, { realDice: true, contributions: true }, "options.contributions"],
  ])("refuses %# at once", (game, options, path) => {
    expect(refusal(() => createRoom(game, options))).toMatchObject({ code: "INVALID_SETUP", path });
  });

  test("takes a copy of a game object", () => {
    const room = roomWith({ ...duelo }, purses(100, 100));
    room.start();
    expect(typesOf(finish(room))).toMatch(/ended$/);
  });
});

describe("seat", () => {
  test("says what came in, and shares nothing with its caller", () => {
    const room = createRoom(duelo);
    const entrant = { id: "ana", coins: 0, items: [{ id: "ring", value: 5 }] };
    const [event] = room.seat(entrant);
    expect(event).toEqual({ type: "seated", player: "ana", coins: 0, items: entrant.items, version: 1 });
    entrant.items[0].value = 1e6;
    event.items.pop();
    expect(room.view().seats).toEqual([{ id: "ana", leaving: false, coins: 0, items: [{ id: "ring", value: 5 }] }]);
    expect(() => room.view().seats[0].items.pop()).toThrow(TypeError);
    expect(createRoom(dixMille).seat("ana")).toEqual([{ type: "seated", player: "ana", version: 1 }]);
  });

  const pawned = () => {
    const room = roomWith(heroe, purses(500, [0, { ring: 100 }]));
    room.start();
    send(room, bet(100), callWith("ring"));
    return room;
  };
  const many = (length) => Array.from({ length }, (_, i) => ({ id: `${i}`, value: 1 }));

  test.each([
    [{ id: "ana", coins: 5 }, "has-seat"],
    [{ id: "eva", coins: 5, items: [{ id: "ring", value: 1 }] }, "same-item"],
    [{ id: "eva", coins: Number.MAX_SAFE_INTEGER - 599 }, "too-rich"],
    [{ id: "eva", coins: 5, items: many(16_000) }, "too-many-items"],
    [{ id: "eva", coins: 0.5 }, "bad-purse"],
    [{ id: "", coins: 5 }, "bad-name"],
    ["eva", "bad-purse"],
  ])("refuses %#, counting what is in the pot", (entrant, reason) => {
    expect(refusal(() => pawned().seat(entrant))).toMatchObject({ code: "INVALID_SETUP", reason });
  });

  test("counts the commission so far among what must stay exact", () => {
    const room = pawned();
    finish(room);
    room.close();
    const most = Number.MAX_SAFE_INTEGER - room.view().commission;
    expect(room.view().commission).toBeGreaterThan(0);
    expect(refusal(() => room.seat({ id: "eva", coins: most + 1 })).reason).toBe("too-rich");
    expect(room.seat({ id: "eva", coins: most })).toHaveLength(1);
  });

  test("refuses a player of Dix Mille who could not start, and the 1,001st", () => {
    const room = createRoom(dixMille);
    expect(refusal(() => room.seat({ id: "ana", score: 10_000 })).reason).toBe("head-start");
    expect(refusal(() => room.seat({ id: "ana", diceSet: [{}] })).reason).toBe("bad-dice");
    for (let i = 0; i < 1000; i++) room.seat(`${i}`);
    expect(refusal(() => room.seat("ana")).reason).toBe("table-full");
  });
});

describe("start", () => {
  test("begins each game one seat further on, whoever comes and goes", () => {
    const room = roomWith(dixMille, ["ana", "rui", "eva"], { rules: { target: 50 } });
    expect(lineUps(room, 3)).toEqual(["ana rui eva", "rui eva ana", "eva ana rui"]);
    room.seat("leo");
    expect(lineUps(room, 2)).toEqual(["leo ana rui eva", "ana rui eva leo"]);
    room.unseat("ana");
    expect(lineUps(room, 1)).toEqual(["rui eva leo"]);
  });

  test("leaves the throw for order to Duelo and El cabezón, and sits out those who cannot pay", () => {
    const room = roomWith(cabezon, purses(50, 49, 50, 50));
    expect(lineUps(room, 3)).toEqual(["ana eva leo", "eva leo ana", "leo ana eva"]);
    room.start();
    expect(room.view().game.phase).toBe("order");
  });

  test("makes the next player who can afford it the hero, and asks no coins of the others", () => {
    expect(lineUps(roomWith(heroe, purses(100, 0, 100)), 3)).toEqual(["ana rui eva", "eva ana rui", "ana rui eva"]);
  });

  test("plays those who have waited longest, and lets nobody jump the queue by sitting down again", () => {
    expect(lineUps(roomWith(duelo, purses(50, 50, 50)), 4)).toEqual(["ana rui", "rui eva", "eva ana", "ana rui"]);
    const room = roomWith(duelo, purses(50, 50, 50, 50));
    expect(lineUps(room, 1)).toEqual(["ana rui"]);
    for (const id of ["ana", "rui"]) {
      room.unseat(id);
      room.seat({ id, coins: 50 });
    }
    expect(lineUps(room, 2)).toEqual(["eva leo", "ana rui"]);
  });

  /** The players of each of the next games, where this one leaves in each that they play and then sits down again. */
  function withRestless(room, id, count) {
    return Array.from({ length: count }, () => {
      room.start();
      const players = playersOf(room);
      if (players.includes(id)) room.unseat(id);
      room.playAsHost(cancel);
      if (players.includes(id)) room.seat({ id, coins: 100 });
      return players;
    });
  }

  test.each(["ana", "rui", "eva"])("gives %s no more games or turns as the hero for leaving and coming back", (id) => {
    const heroes = withRestless(roomWith(heroe, purses(100, 100, 100)), id, 30).map(([hero]) => hero);
    const duels = withRestless(roomWith(duelo, purses(100, 100, 100)), id, 30).flat();
    expect(heroes.filter((hero) => hero === id).length).toBeLessThanOrEqual(11);
    expect(duels.filter((player) => player === id).length).toBeLessThanOrEqual(21);
  });

  test("lets a newcomer to a full game play before one who has just played", () => {
    for (const games of [1, 2]) {
      const room = roomWith(duelo, purses(50, 50));
      lineUps(room, games);
      room.seat({ id: "eva", coins: 50 });
      expect(lineUps(room, 1)[0]).toContain("eva");
    }
  });

  test("puts the most valuable items first for a player who has more than 16", () => {
    const items = Object.fromEntries(Array.from({ length: 17 }, (_, i) => [`item ${i}`, 1 + i]));
    const [{ terms }] = roomWith(duelo, purses([50, items], [50, { pin: 1, ring: 2 }])).start();
    expect(terms.setup.players.map((player) => player.items[0].id)).toEqual(["item 16", "pin"]);
    delete items["item 16"];
    expect(roomWith(duelo, purses([50, items], 50)).start()[0].terms.setup.players[0].items[0].id).toBe("item 0");
  });

  test("goes on to the next seat when whoever began the last game leaves", () => {
    const room = roomWith(dixMille, ["ana", "rui", "eva", "leo"], { rules: { target: 50 } });
    lineUps(room, 2);
    room.unseat("rui");
    expect(lineUps(room, 1)).toEqual(["eva leo ana"]);
  });

  test.each([
    [duelo, purses(100), "player-count"],
    [dixMille, [], "player-count"],
    [duelo, purses(100, 49), "too-poor"],
    [heroe, purses(99, 99), "too-poor"],
  ])("refuses too few: %#", (game, players, reason) => {
    expect(refusal(roomWith(game, players).start)).toMatchObject({ code: "INVALID_SETUP", reason });
  });

  test.each(Object.values(games))("fixes the terms of $id, and refuses a second start", (game) => {
    const room = roomWith(game, game === dixMille ? ["ana"] : purses(100, 100, 100));
    const [{ terms }] = room.start();
    const { rules, game: view } = room.view();
    expect(terms).toEqual({
      game: game.id,
      setup: { players: expect.any(Array), rules },
      commitment: view.commitment,
      contributions: false,
    });
    expect([room.view().terms, refusal(room.start).code]).toEqual([terms, "ILLEGAL_ACTION"]);
  });
});

describe("unseat", () => {
  test("pays a player of the current game when it ends, and only then", () => {
    const room = roomWith(heroe, purses(500, [50, { ring: 50 }]), { realDice: true });
    room.start();
    send(room, bet(100), callWith("ring"));
    room.seat({ id: "eva", coins: 7 });
    expect(room.view().seats.map(({ coins, items }) => [coins, items.length])).toEqual([
      [400, 0],
      [0, 0],
      [7, 0],
    ]);
    expect([room.unseat("ana"), room.unseat("ana")]).toEqual([[{ type: "leaving", player: "ana", version: 7 }], []]);
    expect(room.unseat("eva")).toEqual([{ type: "unseated", player: "eva", coins: 7, items: [], version: 8 }]);
    expect(send(room, roll("34")).slice(-2)).toMatchObject([
      { type: "ended" },
      { type: "unseated", player: "ana", coins: 535, items: [{ id: "ring", value: 50 }], version: 9 },
    ]);
    expect([room.view().commission, room.undo()]).toEqual([15, []]);
    expect(refusal(() => room.unseat("ana"))).toMatchObject({ code: "INVALID_SETUP", reason: "not-seated" });
  });

  test("keeps one who is out until the end, since a cancellation gives them their coins back", () => {
    const room = roomWith(cabezon, purses(100, 100, 100), { realDice: true });
    room.start();
    send(room, roll("66"), roll("12"), roll("12"), bet(50), call, call, roll("11"), { type: "fold" });
    expect(typesOf(room.unseat("ana"))).toBe("leaving");
    expect(room.playAsHost(cancel).at(-1)).toMatchObject({ type: "unseated", player: "ana", coins: 100 });
  });
});

describe("close", () => {
  test.each([duelo, dixMille])("sends the players of $id home between games, and keeps the last proof", (game) => {
    const room = roomWith(game, game === duelo ? purses(500, 500) : ["ana", "rui"]);
    room.start();
    finish(room);
    const proof = room.proof();
    expect([typesOf(room.close()), room.proof()]).toEqual(["unseated unseated", proof]);
  });

  test("cancels a tavern game, and sends everyone home once, in one change", () => {
    const room = roomWith(heroe, purses(500, 300, 200));
    room.start();
    send(room, bet(100), check);
    room.unseat("rui");
    const events = room.close();
    expect(typesOf(events)).toBe("transfer ended unseated unseated unseated");
    expect(events.slice(2).map(({ player, coins }) => `${player} ${coins}`)).toEqual(["rui 300", "ana 500", "eva 200"]);
    expect([room.close(), room.view().version]).toEqual([[], events[0].version]);
  });

  test("calls off a start that awaits contributions", () => {
    const room = roomWith(duelo, purses(500, 500), { contributions: true });
    room.start();
    room.close();
    expect(loadRoom(room.save()).view()).toMatchObject({ stage: "waiting", seats: [] });
  });

  test("drops a game of Dix Mille without showing its secret, and the room goes on", () => {
    const room = roomWith(dixMille, ["ana"]);
    room.start();
    expect(typesOf(room.close())).toBe("unseated");
    expect([room.view().stage, room.view().game, room.proof()]).toEqual(["waiting", null, null]);
    room.seat("ana");
    expect(typesOf(room.start())).toBe("started");
  });
});
