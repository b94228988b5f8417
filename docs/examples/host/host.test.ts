import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import Database from "better-sqlite3";
import { defaultAction, loadRoom, verifyProof } from "tavern-dice";
import { afterAll, afterEach, beforeEach, expect, test } from "vitest";

const scratch = mkdtempSync(join(tmpdir(), "tavern-host-"));
afterAll(() => rmSync(scratch, { recursive: true }));
const NAMES = ["ana", "rui'; DROP TABLE wallets;--", "__proto__"];
let files = 0;
let host;
let address;
let tokens;
/** All that the host has sent. */
let sent;
/** All that the host has written to its log. */
let logged;

const file = () => join(scratch, `${files}.sqlite`);

async function start(seconds = "600") {
  host = spawn(process.execPath, ["--import", "tsx", "server.ts", file(), "0", seconds], {
    stdio: ["ignore", "pipe", "pipe"],
  });
  host.stderr.on("data", (text) => {
    logged += text;
  });
  const [line] = await once(createInterface({ input: host.stdout }), "line");
  address = JSON.parse(line);
}

async function kill() {
  host.kill("SIGKILL");
  await once(host, "exit");
}

async function ask(name, path, body, method = body ? "POST" : "GET") {
  const response = await fetch(`http://127.0.0.1:${address.port}${path}`, {
    method,
    headers: { authorization: `Bearer ${tokens.get(name)}` },
    body: body && JSON.stringify(body),
  });
  const text = await response.text();
  sent += text;
  return { status: response.status, ...JSON.parse(text) };
}

const act = (name, message, room = 1) => ask(name, `/rooms/${room}/messages`, message);
const look = async (room = 1) => (await ask("nobody", `/rooms/${room}`)).view;
const next = ({ game, version }) => [game.actor, { ...game.legalActions[0], version }];
const wallets = () => Promise.all(NAMES.map(async (name) => (await ask(name, "/wallet")).coins));
const leave = (name, room = 1) => ask(name, `/rooms/${room}/seat`, undefined, "DELETE");

function storedRoom() {
  const db = new Database(file());
  const saved = db.prepare("SELECT saved FROM rooms WHERE id = 1").pluck().get();
  db.close();
  return loadRoom(saved);
}

/** Once all have left, each wallet has moved by just that player's net, and only the bank's take is missing. */
async function expectSettled() {
  await Promise.all(NAMES.flatMap((name) => [leave(name), leave(name)]));
  const { game, commission, seats } = storedRoom().view();
  expect([seats, await wallets()]).toEqual([[], game.result.net.map(({ coins }) => 1000 + coins)]);
  expect((await wallets()).reduce((sum, coins) => sum + coins)).toBe(3000 - commission);
  expect(commission).toBeGreaterThan(0);
}

beforeEach(async () => {
  files++;
  tokens = new Map();
  sent = "";
  logged = "";
  await start();
  for (const name of NAMES) tokens.set(name, (await ask(name, "/players", { name })).token);
  await ask("ana", "/rooms", { game: "cabezon" });
  for (const name of NAMES) await ask(name, "/rooms/1/seat", { coins: 400 });
  await ask("ana", "/rooms/1/start", {});
});

afterEach(async () => {
  await kill();
  expect(logged).toBe("");
});

test("of each move that is sent twice at once, one counts, and no secret leaves", async () => {
  let view = await look();
  while (view.stage === "playing") {
    expect((await ask("ana", "/rooms/1/proof")).proof).toBeNull();
    const answers = await Promise.all([act(...next(view)), act(...next(view))]);
    const [accepted, refused] = answers.sort((a, b) => a.status - b.status);
    expect([accepted.view.version, refused.code]).toEqual([view.version + 1, "STALE_ACTION"]);
    view = accepted.view;
  }
  await expectSettled();
  expect(sent).not.toContain(storedRoom().proof().secret);
  expect(address.address).toBe("127.0.0.1");
});

test("a client cannot cancel, forfeit, act for another, leave out the version or sit down twice", async () => {
  const before = await look();
  const code = async (name, action) => (await act(name, { version: before.version, ...action })).code;
  expect(await code("ana", { type: "cancel" })).toBe("INVALID_ACTION");
  expect(await code("ana", { type: "forfeit", who: NAMES[1] })).toBe("INVALID_ACTION");
  expect(await code(NAMES[1], { type: "roll", player: "ana" })).toBe("NOT_YOUR_TURN");
  expect(await code("ana", { type: "roll", dice: [6, 6] })).toBe("INVALID_DICE");
  expect(await code("ana", { type: "roll", version: undefined })).toBe("INVALID_ACTION");
  expect((await ask("ana", "/rooms/1/seat", { coins: 400 })).status).toBe(409);
  expect([await look(), await wallets()]).toEqual([before, [600, 600, 600]]);
});

test("the same coins cannot sit in two rooms, and only a seated player starts a game", async () => {
  for (const game of ["duelo", "heroe"]) await ask("ana", "/rooms", { game, realDice: true });
  const answers = await Promise.all([2, 3].map((room) => ask("ana", `/rooms/${room}/seat`, { coins: 600 })));
  expect([answers.map(({ status }) => status).sort(), await wallets()]).toEqual([
    [200, 409],
    [0, 600, 600],
  ]);
  expect((await look(2)).seats.length + (await look(3)).seats.length).toBe(1);
  for (const coins of [-1, 0.5, "5"]) expect((await ask(NAMES[1], "/rooms/2/seat", { coins })).status).toBe(409);
  expect((await ask(NAMES[1], "/rooms/2/start", {})).status).toBe(403);
  await Promise.all([leave("ana", 2), leave("ana", 3)]);
  expect(await wallets()).toEqual([600, 600, 600]);
});

test("killed with moves in flight, the host comes back with every coin, and pays once", async () => {
  await leave("ana");
  let view = await look();
  let kills = 0;
  let last;
  while (view.stage === "playing") {
    last = next(view);
    if (view.game.pot.coins && kills < 3) {
      const inFlight = act(...last).catch(() => "lost");
      await new Promise((resolve) => setTimeout(resolve, 2 * kills++));
      await Promise.all([kill(), inFlight]);
      await start();
    }
    // A client that heard nothing sends its move again. Either it counts now, or it did before.
    await act(...last);
    const after = await look();
    expect(after.version).toBe(view.version + 1);
    view = after;
  }
  await kill();
  await start();
  expect([kills, (await act(...last)).status, view.seats.length]).toEqual([3, 409, 2]);
  await expectSettled();
});

test.each(["dixMille", "duelo", "cabezon", "heroe"])(
  "a spectator follows %s, and a player verifies it",
  async (game) => {
    await ask("ana", "/rooms", { game, rules: game === "dixMille" ? { target: 300 } : {}, contributions: true });
    for (const name of NAMES) await ask(name, "/rooms/2/seat", { coins: 300 });
    const started = await ask("ana", "/rooms/2/start", {});
    const seen = [...started.events];
    for (const name of started.view.missing)
      seen.push(...(await act(name, { type: "contribute", text: name, version: started.view.version }, 2)).events);

    const watched = [];
    for (let version = started.view.version - 1; ; ) {
      const { reset, events, view } = await ask("nobody", `/rooms/2?since=${version}`);
      expect(reset).toBe(false);
      watched.push(...events);
      version = view.version;
      if (view.stage !== "playing") break;
      seen.push(...(await act(view.game.actor, { ...defaultAction(view.game), version }, 2)).events);
    }
    expect(watched).toEqual(seen);
    const { proof } = await ask("nobody", "/rooms/2/proof");
    const contribution = { player: "ana", text: "ana" };
    expect(verifyProof(proof, started.events[0].terms, { contribution, seen }).unseen).toEqual([]);
  },
);

test("after a restart, idle players are played for until the game is over, and none gets out of the first bet", async () => {
  await kill();
  await start("0.01");
  await expect.poll(async () => (await look()).stage, { timeout: 60_000 }).toBe("waiting");
  expect((await look()).game.players.map(({ bet }) => bet)).toEqual([50, 50, 50]);
  await expectSettled();
});

test("while another connection holds the write lock, the timer skips its ticks and loses nothing", async () => {
  await kill();
  const other = new Database(file());
  other.exec("BEGIN IMMEDIATE");
  await start("0.01");
  // A request that must write waits for the lock, and many ticks fall due meanwhile.
  expect((await act(...next(await look()))).status).toBe(503);
  expect([(await look()).game.seq, host.exitCode]).toEqual([0, null]);
  other.close();
  await expect.poll(async () => (await look()).stage, { timeout: 60_000 }).toBe("waiting");
  await expectSettled();
});

test("a client that hangs up in the middle of a request leaves nothing in the log", async () => {
  const socket = connect(address.port, "127.0.0.1");
  socket.write("POST /players HTTP/1.1\r\nhost: x\r\nexpect: 100-continue\r\ncontent-length: 100\r\n\r\n");
  await once(socket, "data");
  await once(socket.end("{").resume(), "close");
  expect([await wallets(), logged]).toEqual([[600, 600, 600], ""]);
});

test("after a body that is too long, the same connection carries the next request", async () => {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  async function post(body) {
    const sending = request({ host: "127.0.0.1", port: address.port, path: "/players", method: "POST", agent });
    const [response] = await once(sending.end(body), "response");
    await once(response.resume(), "end");
    return [response.statusCode, sending.reusedSocket];
  }
  expect(await post(" ".repeat(1_000_000))).toEqual([413, false]);
  expect(await post('{"name":"eva"}')).toEqual([200, true]);
  agent.destroy();
});

test("the scheme of a token may be in any case, and a refusal names it", async () => {
  async function answer(scheme) {
    const headers = { authorization: scheme + tokens.get("ana") };
    const response = await fetch(`http://127.0.0.1:${address.port}/wallet?t=1`, { headers });
    return [response.status, response.headers.get("www-authenticate")];
  }
  expect(await Promise.all(["bearer ", "BEARER  ", "Basic "].map(answer))).toEqual([
    [200, null],
    [200, null],
    [401, "Bearer"],
  ]);
});
