// Every way in which a room says no, with its code, its message and its details.
import { expect, test } from "vitest";
import { createRoom, dixMille, duelo, heroe, loadRoom, verifyProof } from "../../src/index.js";
import { bet, purses } from "../scenarios/steps.js";
import { refusal } from "../support/refusal.js";
import { contributeAll, finish, roomWith, send, useSeededSecrets } from "../support/rooms.js";
import { replaced } from "../support/spoil.js";

useSeededSecrets();

function started(game, players, options) {
  const room = roomWith(game, players, options);
  room.start();
  return room;
}

const waiting = () => roomWith(heroe, purses(500, 500));
const playing = () => started(heroe, purses(500, 500));
const contributing = () => started(duelo, purses(500, 500, 500), { contributions: true });
const paper = () => started(dixMille, ["ana", "rui"], { realDice: true });

function orThrow({ error }) {
  if (error) throw error;
}

const receive = (room, player, message) => orThrow(room.receive(player, { version: room.view().version, ...message }));
const lineOf = ([name, job]) => {
  const { code, message, ...details } = refusal(job);
  return `${name}\n  ${code} ${message} ${JSON.stringify(details)}\n`;
};
const linesOf = (jobs) => Object.entries(jobs).map(lineOf).join("");

test("calls", async () => {
  const text = { type: "contribute", text: "x" };
  const calls = {
    "real dice with contributions": () => createRoom(duelo, { realDice: true, contributions: true }),
    "an unknown option": () => createRoom(duelo, { seed: 1 }),
    "loading for something that is no game": () => loadRoom(waiting().save(), "heroe"),
    "a second seat": () => waiting().seat({ id: "ana", coins: 5 }),
    "a seat with no coins": () => waiting().seat({ id: "eva" }),
    "an item that is in the room": () => roomWith(duelo, purses([0, { ring: 5 }], [0, { ring: 5 }])),
    "a 1,001st seat": () => loadRoom(withSeats(1000)).seat("one more"),
    "leaving with no seat": () => waiting().unseat("eva"),
    "a start with too few": () => started(duelo, purses(500)),
    "a start with too few coins": () => started(duelo, purses(500, 5)),
    "a start with no hero": () => started(heroe, purses(5, 5)),
    "a start in a game": () => playing().start(),
    "a start during contributions": () => contributing().start(),
    "a version that is no number": () => playing().timeOut("3"),
    "a move between games": () => receive(waiting(), "ana", bet(100)),
    "a sender who is no text": () => receive(playing(), 1, bet(100)),
    "a sender with no seat": () => receive(playing(), "eva", bet(100)),
    "a message that is no object": () => orThrow(playing().receive("ana", "bet")),
    "the host's action from a player": () => receive(playing(), "ana", { type: "cancel" }),
    "a version that is a fraction": () => receive(playing(), "ana", { ...bet(100), version: 2.5 }),
    "an old version": () => receive(playing(), "ana", { ...bet(100), version: 2 }),
    "a text in a game": () => receive(playing(), "ana", text),
    "an empty text": () => receive(contributing(), "ana", { ...text, text: "" }),
    "a text from one who sits out": () => receive(contributing(), "eva", text),
    "a second text": () => {
      const room = contributing();
      for (const _ of [1, 2]) receive(room, "ana", text);
    },
    "a player's action from the host": () => playing().playAsHost(bet(100)),
    "a join between games": () => roomWith(dixMille, ["ana"]).playAsHost({ type: "join", who: "ana" }),
    "a join with a seed": () => started(dixMille, ["ana"]).playAsHost({ type: "join", who: "ana" }),
    "a join with no seat": () => paper().playAsHost({ type: "join", who: "eva" }),
    "an adjust of one who is not in": () => paper().playAsHost({ type: "adjust", who: "eva", points: 1 }),
    "a room as JSON": () => JSON.stringify(waiting()),
  };
  await expect(linesOf(calls)).toMatchFileSnapshot("refused-calls.txt");
});

/** A saved room of Dix Mille with so many seats, which is quicker than seating them one by one. */
function withSeats(count) {
  const seats = Array.from({ length: count }, (_, i) => ({ entrant: `${i}`, leaving: false, waited: 0 }));
  return { ...JSON.parse(createRoom(dixMille).save()), seats };
}

test("damaged saves", async () => {
  const afterBet = () => {
    const room = playing();
    send(room, bet(100));
    return room;
  };
  const damaged = (makeRoom, path, value) => () => {
    const change = typeof value === "function" ? value : () => value;
    loadRoom(replaced(JSON.parse(makeRoom().save()), path, change));
  };
  const { start } = JSON.parse(contributing().save());
  const inGame = () => {
    const room = contributing();
    contributeAll(room);
    return room;
  };
  const saves = {
    "a view": () => loadRoom(waiting().view()),
    "a bad rule": damaged(waiting, ["rules", "limit"], -1),
    "a missing rule": damaged(waiting, ["rules", "limit"], undefined),
    "a bad purse": damaged(waiting, ["seats", 1, "entrant", "coins"], -1),
    "one player twice": damaged(waiting, ["seats", 1, "entrant", "id"], "ana"),
    "a coin too many": damaged(waiting, ["commission"], 1),
    "real dice with contributions": damaged(contributing, ["realDice"], true),
    "a next seat that is not there": damaged(waiting, ["next"], 3),
    "leaving between games": damaged(waiting, ["seats", 1, "leaving"], true),
    "an old version": damaged(waiting, ["version"], 1),
    "a game that changed later": damaged(afterBet, ["changed"], 3),
    "a secret with real dice": damaged(playing, ["realDice"], true),
    "a game with no texts": damaged(playing, ["contributions"], true),
    "other rules than the game's": damaged(playing, ["rules", "limit"], 300),
    "a player with no seat": damaged(playing, ["seats", 1, "entrant", "id"], "eva"),
    "other purses than the game's": damaged(playing, ["seats"], (seats) =>
      seats.map((seat, i) => replaced(seat, ["entrant", "coins"], () => [499, 501][i])),
    ),
    "another secret": damaged(playing, ["table", "secret"], "0".repeat(64)),
    "a step of 0": damaged(afterBet, ["table", "steps"], "0"),
    "a step that is a fraction": damaged(afterBet, ["table", "steps"], "0.5"),
    "a start in a game": damaged(inGame, ["start"], start),
    "a start with no contributions": damaged(contributing, ["contributions"], false),
    "a start at another version": damaged(contributing, ["start", "started"], 1),
    "a start for one with no seat": damaged(contributing, ["start", "players"], ["ana", "rui", "leo"]),
    "a start with a text too many": damaged(contributing, ["start", "texts"], [null, null, null]),
    "a start that is no game": damaged(contributing, ["start", "players"], ["ana", "ana"]),
    "a start that has all its texts": damaged(contributing, ["start", "texts"], ["a", "b"]),
    "terms that are no game": damaged(playing, ["notices", 2, "terms", "setup", "players"], (all) => all.slice(1)),
    "terms of another game": damaged(playing, ["notices", 2, "terms", "commitment"], "0".repeat(64)),
  };
  await expect(linesOf(saves)).toMatchFileSnapshot("refused-saves.txt");
});

test("proofs", async () => {
  const room = contributing();
  const { terms } = room.view();
  contributeAll(room);
  finish(room);
  const contribution = { player: "ana", text: "ana" };
  const changed = (path, value) => () =>
    orThrow(
      verifyProof(
        replaced(room.proof(), path, () => value),
        terms,
        { contribution },
      ),
    );
  const checked = (options, kept) => () => orThrow(verifyProof(room.proof(), { ...terms, ...kept }, options));
  const proofs = {
    "no secret": changed(["secret"], undefined),
    "another secret": changed(["secret"], "0".repeat(64)),
    "another text": changed(["texts", 1], "x"),
    "no record": changed(["record"], null),
    "no setup": changed(["record", "setup"], null),
    "another seed": changed(["record", "setup", "seed"], "x"),
    "terms with no game": checked({ contribution }, { game: undefined }),
    "terms with no seed": checked({ contribution }, { commitment: null }),
    "terms with no contributions": checked({}, { contributions: false }),
    "an unknown option": checked({ contribution, views: [] }),
    "no text of one's own": checked({}),
    "another text of one's own": checked({ contribution: { player: "ana", text: "x" } }),
    "a game that the host ended": () => {
      const ended = playing();
      ended.playAsHost({ type: "cancel" });
      orThrow(verifyProof(ended.proof(), ended.view().terms));
    },
  };
  await expect(linesOf(proofs)).toMatchFileSnapshot("refused-proofs.txt");
});
