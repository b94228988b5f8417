import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import Database from "better-sqlite3";
import { verifyRecord } from "tavern-dice";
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

const file = () => join(scratch, `${files}.sqlite`);

async function start(seconds = "600") {
  host = spawn(process.execPath, ["--import", "tsx", "server.ts", file(), "0", seconds], {
    stdio: ["ignore", "pipe", "inherit"],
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

const act = (name, action) => ask(name, "/tables/1/actions", action);
const look = async () => (await ask("ana", "/tables/1")).view;
const next = (view) => ({ ...view.legalActions[0], seq: view.seq });
const wallets = () => Promise.all(NAMES.map(async (name) => (await ask(name, "/wallet")).coins));

function stored(sql) {
  const db = new Database(file());
  const value = db.prepare(sql).pluck().get();
  db.close();
  return value;
}

/** Each wallet has moved by just that player's net, and with the bank's take they hold all the coins there were. */
async function expectSettled({ result }) {
  expect(await wallets()).toEqual(result.net.map(({ coins }) => 1000 + coins));
  expect(stored("SELECT (SELECT sum(coins) FROM wallets) + sum(commission) FROM tables")).toBe(3000);
  expect(result.commission).toBeGreaterThan(0);
}

beforeEach(async () => {
  files++;
  tokens = new Map();
  sent = "";
  await start();
  for (const name of NAMES) tokens.set(name, (await ask(name, "/players", { name })).token);
  await ask("ana", "/tables", { game: "cabezon", invited: NAMES });
  for (const name of NAMES) await ask(name, "/tables/1/seats", { coins: 400 });
});

afterEach(kill);

test("of each action that is sent twice at once, one counts, and no secret leaves", async () => {
  let view = await look();
  while (!view.result) {
    const answers = await Promise.all([act(view.actor, next(view)), act(view.actor, next(view))]);
    const [accepted, refused] = answers.sort((a, b) => a.status - b.status);
    expect([accepted.view.seq, refused.code]).toEqual([
      view.seq + 1,
      accepted.view.result ? "GAME_OVER" : "STALE_ACTION",
    ]);
    view = accepted.view;
  }
  await expectSettled(view);
  expect(sent).not.toContain(JSON.parse(stored("SELECT record FROM tables")).setup.seed);
  expect(address.address).toBe("127.0.0.1");
});

test("a client cannot cancel, forfeit, act for another, leave out seq or sit down twice", async () => {
  const before = await look();
  const code = async (name, action) => (await act(name, { seq: 0, ...action })).code;
  expect(await code("ana", { type: "cancel" })).toBe("INVALID_ACTION");
  expect(await code("ana", { type: "forfeit", who: NAMES[1] })).toBe("INVALID_ACTION");
  expect(await code(NAMES[1], { type: "roll", player: "ana" })).toBe("NOT_YOUR_TURN");
  expect(await code("ana", { type: "roll", dice: [6, 6] })).toBe("INVALID_DICE");
  expect(await code("ana", { type: "roll", seq: undefined })).toBe("INVALID_ACTION");
  expect((await act("nobody", next(before))).status).toBe(401);
  expect((await ask("ana", "/tables/1/seats", { coins: 400 })).status).toBe(409);
  expect([await look(), await wallets()]).toEqual([before, [600, 600, 600]]);
});

test("killed with actions in flight, the host comes back with every coin, and pays once", async () => {
  let view = await look();
  let kills = 0;
  let last;
  while (!view.result) {
    last = [view.actor, next(view)];
    if (view.pot.coins && kills < 3) {
      const inFlight = act(...last).catch(() => "lost");
      await new Promise((resolve) => setTimeout(resolve, 2 * kills++));
      await Promise.all([kill(), inFlight]);
      await start();
    }
    // A client that heard nothing sends its action again. Either it counts now, or it did before.
    await act(...last);
    const after = await look();
    expect(after.seq).toBe(view.seq + 1);
    view = after;
  }
  await kill();
  await start();
  expect([kills, (await act(...last)).code]).toEqual([3, "GAME_OVER"]);
  await expectSettled(view);
});

test("whoever waits for a guest who never comes can stand up, once, and has their coins back", async () => {
  const leave = async (table) => (await ask("ana", `/tables/${table}/seats`, undefined, "DELETE")).status;
  await ask("ana", "/tables", { game: "duelo", invited: ["ana", "nobody"] });
  await ask("ana", "/tables/2/seats", { coins: 600 });
  expect(await wallets()).toEqual([0, 600, 600]);
  expect([await leave(2), await leave(2), await leave(1)]).toEqual([200, 409, 409]);
  expect(await wallets()).toEqual([600, 600, 600]);
});

test("the record is handed out at the end and no sooner, and proves the game that was shown", async () => {
  const first = await look();
  const seen = [];
  for (let view = first; !view.result; view = await look()) {
    expect((await ask("ana", "/tables/1/record")).status).toBe(409);
    seen.push(...(await act(view.actor, next(view))).events);
  }
  const { status, ...record } = await ask("ana", "/tables/1/record");
  expect([status, verifyRecord(record, first.commitment, seen, [first]).unseen]).toEqual([200, []]);
});

test("idle players are played for until the game is over, and none gets out of the first bet", async () => {
  await kill();
  await start("0.01");
  await expect.poll(async () => (await look()).phase, { timeout: 60_000 }).toBe("over");
  const view = await look();
  expect(view.players.map(({ bet }) => bet)).toEqual([50, 50, 50]);
  await expectSettled(view);
});

test("while another connection holds the write lock, the timer skips its ticks and loses nothing", async () => {
  await kill();
  const other = new Database(file());
  other.exec("BEGIN IMMEDIATE");
  await start("0.01");
  // A request that must write waits for the lock, and many ticks fall due meanwhile.
  expect((await act("ana", next(await look()))).status).toBe(503);
  expect([(await look()).seq, host.exitCode]).toEqual([0, null]);
  other.close();
  await expect.poll(async () => (await look()).phase, { timeout: 60_000 }).toBe("over");
  await expectSettled(await look());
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

test("a query string is passed over, and the scheme of a token may be in any case", async () => {
  expect((await ask("ana", "/tables/1?since=5")).view).toEqual(await look());
  const status = async (authorization) =>
    (await fetch(`http://127.0.0.1:${address.port}/wallet?t=1`, { headers: { authorization } })).status;
  const schemes = ["bearer ", "BEARER  ", "Basic "];
  expect(await Promise.all(schemes.map((scheme) => status(scheme + tokens.get("ana"))))).toEqual([200, 200, 401]);
});
