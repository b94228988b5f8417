// The host's books. A room, its players' wallets and its timer change in one transaction, so they can never disagree.
import Database from "better-sqlite3";
import { loadRoom, type Room, type RoomEvent, randomSeed } from "tavern-dice";

export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Whether another connection, such as a backup, held the database's lock. The transaction then changed nothing. */
export const isBusy = (error: unknown) => error instanceof Database.SqliteError && error.code.startsWith("SQLITE_BUSY");

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS wallets (name TEXT PRIMARY KEY, token TEXT UNIQUE NOT NULL, coins INTEGER NOT NULL);
  CREATE TABLE IF NOT EXISTS rooms (id INTEGER PRIMARY KEY, version INTEGER NOT NULL, saved TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS timers (room INTEGER NOT NULL, version INTEGER NOT NULL, since INTEGER NOT NULL);`;
/** How many milliseconds a request waits for the database's lock. */
const PATIENCE = 5000;

export function openStore(file: string) {
  const db = new Database(file, { timeout: PATIENCE });
  db.exec(SCHEMA);
  const run = (sql: string, ...values: unknown[]) => db.prepare(sql).run(...values);
  const get = <Row>(sql: string, ...values: unknown[]) => db.prepare<unknown[], Row>(sql).get(...values);

  function join(name: unknown) {
    if (typeof name !== "string" || !/^[^\p{Cs}\0]{1,40}$/u.test(name))
      throw new Refusal(400, "A name has 1 to 40 characters.");
    const token = randomSeed();
    if (!run("INSERT OR IGNORE INTO wallets VALUES (?, ?, 1000)", name, token).changes)
      throw new Refusal(409, "That name is taken.");
    return { token };
  }

  function whoHolds(token = "") {
    const player = get<{ name: string; coins: number }>("SELECT name, coins FROM wallets WHERE token = ?", token);
    if (!player) throw new Refusal(401, "Send your token as a bearer token.");
    return player;
  }

  function pay(name: string, coins: number) {
    if (!run("UPDATE wallets SET coins = coins + ? WHERE name = ? AND coins + ? >= 0", coins, name, coins).changes)
      throw new Refusal(409, "Your wallet does not hold that many coins.");
  }

  const add = (room: Room) => ({ room: run("INSERT INTO rooms VALUES (NULL, 0, ?)", room.save()).lastInsertRowid });

  function load(id: number): Room {
    const row = get<{ saved: string }>("SELECT saved FROM rooms WHERE id = ?", id);
    if (!row) throw new Refusal(404, "There is no such room.");
    return loadRoom(row.saved);
  }

  /** The one way to change a room. If anything here throws, nothing is stored, and nobody has seen the events. */
  const change = db.transaction((id: number, call: (room: Room) => RoomEvent[]) => {
    const room = load(id);
    const loaded = room.view().version;
    const events = call(room);
    const view = room.view();
    if (!events.length) return { events, view };
    // SQLite's lock already keeps other writers out. In most other databases, it is this check of the version that does.
    const sql = "UPDATE rooms SET saved = ?, version = ? WHERE id = ? AND version = ?";
    if (!run(sql, room.save(), view.version, id, loaded).changes) throw new Refusal(503, "Try again.");
    for (const event of events) {
      if (event.type === "seated") pay(event.player, -(event.coins ?? 0));
      if (event.type === "unseated") pay(event.player, event.coins ?? 0);
    }
    run("INSERT INTO timers VALUES (?, ?, ?)", id, view.version, Date.now());
    return { events, view };
  }).immediate;

  /** Fires each timer that has run this long. While the database is locked it gives up, so as not to hold up requests. */
  function fireTimers(milliseconds: number) {
    const due = db.prepare<[number], { room: number; version: number }>("SELECT * FROM timers WHERE since <= ?");
    db.pragma("busy_timeout = 0");
    try {
      for (const { room: id, version } of due.all(Date.now() - milliseconds)) {
        try {
          change(id, (room) => room.timeOut(version));
        } catch (error) {
          if (isBusy(error)) throw error;
          console.error(error); // One damaged room must not stop the timers of the others.
        }
        run("DELETE FROM timers WHERE room = ? AND version = ?", id, version);
      }
    } catch (error) {
      if (!isBusy(error)) throw error;
    } finally {
      db.pragma(`busy_timeout = ${PATIENCE}`);
    }
  }

  return { join, whoHolds, add, load, change, fireTimers };
}
