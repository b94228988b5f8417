import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  bots,
  createMatch,
  createRoom,
  defaultAction,
  dixMille,
  duelo,
  english,
  eventsSince,
  loadMatch,
  loadRoom,
  parseAction,
  simulate,
  viewAt,
} from "../../dist/index.js";
import { bundleSize } from "../support/bundle.js";
import { figure, median, peakMiB, report, seconds } from "./timing.js";

const banker = bots.bankAt(350);

function recordOf(length) {
  const match = createMatch(dixMille, { players: ["ana", "rui"], seed: "long", rules: { target: 1e9 } });
  while (match.state.seq < length) match.play(banker(match.view()));
  return JSON.stringify(match);
}

function secondsToLoad(text) {
  globalThis.gc();
  return seconds(() => loadMatch(text));
}

export function records() {
  const [short, long] = [100_000, 1_000_000]
    .map(recordOf)
    .map((text) => Math.min(...[1, 2, 3, 4, 5].map(() => secondsToLoad(text))));
  report(
    "Time for `loadMatch` to open 1,000,000 actions, compared with 100,000",
    `${figure(long)} and ${figure(short)} s`,
    long / short,
    { atMost: 15 },
  );
  report("Peak memory while loading those actions", "the whole process", peakMiB(), { atMost: 1024 }, " MiB");
}

export function growingMatch() {
  const secondsToPlay = (length) => {
    const match = createMatch(dixMille, { players: ["ana", "rui"], seed: "long", rules: { target: 1e9 } });
    return seconds(() => {
      while (match.state.seq < length) {
        match.play(banker(match.view()));
        assert.ok(eventsSince(match, match.state.seq - 1).length);
      }
    });
  };
  const [, short, long] = [10_000, 10_000, 100_000].map(secondsToPlay);
  report(
    "Time to play 100,000 actions with `eventsSince` after each, compared with 10,000",
    `${figure(long)} and ${figure(short)} s`,
    long / short,
    { atMost: 15 },
  );
}

export function earlierViews() {
  const match = loadMatch(recordOf(100_000));
  const microsecondsFrom = (first) => {
    const scrub = () => {
      for (let seq = first; seq < first + 1024; seq++) viewAt(match, seq);
    };
    return (1e6 * median([1, 2, 3, 4, 5].map(() => seconds(scrub)))) / 1024;
  };
  const [, early, late] = [0, 0, 98_000].map(microsecondsFrom);
  const name = "Time for `viewAt` at the end of a match of 100,000 actions, compared with its start";
  report(name, `${figure(late)} and ${figure(early)} µs`, late / early, { atMost: 2 });
}

export function changingRules() {
  const heapAfter = (from, to) => {
    for (let i = from; i < to; i++) {
      const setup = { players: ["ana", "rui"], rules: { target: 300, scoring: { straight: 1 + i } } };
      simulate(dixMille, { setup, bots: [banker, banker], games: 10, seed: i });
    }
    globalThis.gc();
    return process.memoryUsage().heapUsed / 2 ** 20;
  };
  const [early, late] = [heapAfter(0, 10_000), heapAfter(10_000, 100_000)];
  report(
    "Heap after 1,000,000 games with 100,000 scoring tables, compared with a tenth as many",
    `${figure(late)} and ${figure(early)} MiB`,
    late / early,
    { atMost: 1.25 },
  );
}

export function importing() {
  const msToLoad = (name) => {
    const script = `const start = performance.now(); require("${name}"); process.stdout.write(String(performance.now() - start));`;
    const times = Array.from({ length: 11 }, () => Number(execFileSync(process.execPath, ["-e", script])));
    return median(times);
  };
  const [ours, theirs] = ["tavern-dice", "boardgame.io/internal"].map(msToLoad);
  report(
    "Time to load the whole package, compared with boardgame.io",
    `${figure(ours)} and ${figure(theirs)} ms`,
    ours / theirs,
  );
}

export async function sizes() {
  report(
    "Size of an app that imports only `dixMille`",
    "minified, gzipped",
    await bundleSize("dixMille"),
    { atMost: 25_000 },
    " B",
  );
  report(
    "Size of an app that imports only `bestScore`",
    "minified, gzipped",
    await bundleSize("bestScore"),
    { atMost: 8000 },
    " B",
  );
}

/** What a server does for each request, in the first game of a room and in the thousandth. */
export function rooms() {
  for (const game of [dixMille, duelo]) {
    const players = ["ana", "rui"].map((id) => (game === dixMille ? id : { id, coins: 1e6 }));
    const seated = () => {
      const room = createRoom(game);
      for (const player of players) room.seat(player);
      return room;
    };
    /** Plays a game, and returns each request with the saved room that it came to. */
    function requestsOfGame(room, save = room.save) {
      const requests = [];
      for (room.start(); room.view().stage === "playing"; ) {
        const { game: view, version } = room.view();
        requests.push([save(), view.actor, { ...defaultAction(view), version }]);
        assert.ok(room.receive(...requests.at(-1).slice(1)).ok);
      }
      return requests;
    }
    const old = seated();
    const saves = Array.from({ length: 999 }, () => requestsOfGame(old, () => "") && old.save());
    // Games differ in length, so each side is a sample of 300 requests from 100 games.
    function sample(open) {
      const requests = Array.from({ length: 100 }, () => requestsOfGame(open())).flat();
      return Array.from({ length: 300 }, (_, i) => requests[Math.floor((i * requests.length) / 300)]);
    }
    const sides = [seated, () => loadRoom(saves[0]), () => loadRoom(saves[998])].map(sample);
    const serve = (requests) => () => {
      for (const [saved, player, message] of requests) {
        const room = loadRoom(saved);
        room.receive(player, message);
        room.save();
      }
    };
    const rounds = Array.from({ length: 21 }, () =>
      sides.map((requests) => seconds(serve(requests)) / requests.length),
    );
    const [first, second, last] = [0, 1, 2].map((side) => figure(1e6 * median(rounds.map((round) => round[side]))));
    report(
      `Time for \`loadRoom\`, \`receive\` and \`save\` in the 1,000th game of \`${game.id}\`, compared with the first`,
      `${first}, ${second} and ${last} µs in games 1, 2 and 1,000`,
      median(rounds.map((round) => round[2] / round[0])),
      { atMost: 1 },
    );
  }
}

export function typedMessages() {
  const items = ["silver ring", "dagger"].map((id) => ({ id, value: 200 }));
  const start = duelo.create({
    players: [
      { id: "ana", coins: 500 },
      { id: "rui", coins: 50, items },
    ],
    starter: "ana",
  });
  const view = duelo.view(duelo.apply(start, { type: "bet", amount: 250 }).state);
  function secondsToRead(text) {
    const read = () => {
      try {
        parseAction(text, view, english);
      } catch (error) {
        assert.equal(error.code, "INVALID_ACTION");
      }
    };
    return median(Array.from({ length: 21 }, () => seconds(read)));
  }
  const fillers = ["\u0301\u0323", "a", "1", "1 ", "1,", "!", "🎲", "ring ", "@a ", " ", "ﷺ", "각"];
  const times = fillers.map((filler) =>
    [4900, 49_000].map((length) => secondsToRead(`call a${filler.repeat(length / filler.length)}`)),
  );
  const slowest = 1000 * Math.max(...times.map(([, long]) => long));
  const usual = 1000 * secondsToRead("@Bot I call with my ring!");
  const measured = `the slowest takes ${figure(slowest)} ms, and a usual message ${figure(usual)} ms`;
  const growth = Math.max(...times.map(([short, long]) => long / short));
  report("Worst slowdown of `parseAction` from 4,900 characters to 49,000", measured, growth, { atMost: 20 });
}
