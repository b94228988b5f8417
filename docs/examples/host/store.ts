// The tavern host's books. Each change is one transaction, so a game and the wallets can never disagree.
import Database from "better-sqlite3";
import {
  type AnyGame,
  createMatch,
  defaultAction,
  games,
  isGameId,
  loadMatch,
  type Match,
  randomSeed,
  type TavernEntrant,
} from "tavern-dice";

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
  CREATE TABLE IF NOT EXISTS wallets (name TEXT PRIMARY KEY, token TEXT UNIQUE NOT NULL, coins INTEGER NOT NULL CHECK (coins >= 0));
  CREATE TABLE IF NOT EXISTS tables (id INTEGER PRIMARY KEY, game TEXT NOT NULL, record TEXT, waiting_since INTEGER, commission INTEGER NOT NULL DEFAULT 0);
  CREATE TABLE IF NOT EXISTS seats (at INTEGER NOT NULL, name TEXT NOT NULL, coins INTEGER, PRIMARY KEY (at, name));`;
const LEAST_COINS = 100;
/** How many milliseconds a request waits for the database's lock. */
const PATIENCE = 5000;

export function openTavern(file: string) {
  const db = new Database(file, { timeout: PATIENCE });
  db.exec(SCHEMA);
  const run = (sql: string, ...values: unknown[]) => db.prepare(sql).run(...values);
  const get = <Row>(sql: string, ...values: unknown[]) => db.prepare<unknown[], Row>(sql).get(...values);
  const pay = (name: string, coins: number) =>
    run("UPDATE wallets SET coins = coins + ? WHERE name = ? AND coins + ? >= 0", coins, name, coins);

  function load(table: number) {
    const row = get<{ game: string; record: string | null }>("SELECT game, record FROM tables WHERE id = ?", table);
    if (!row || !isGameId(row.game)) throw new Refusal(404, "There is no such table.");
    const game: AnyGame = games[row.game];
    return { game, match: row.record === null ? null : loadMatch(row.record) };
  }

  /** Only one action can end a game, so the purses go home exactly once. */
  function save(table: number, match: Match<AnyGame>) {
    const view = match.view();
    run(
      "UPDATE tables SET record = ?, waiting_since = ? WHERE id = ?",
      JSON.stringify(match),
      view.result ? null : Date.now(),
      table,
    );
    if (view.game === "dixMille" || !view.result) return;
    for (const player of view.players) pay(player.id, player.coins);
    run("UPDATE tables SET commission = ? WHERE id = ?", view.result.commission, table);
  }

  function view(table: number) {
    return { view: load(table).match?.view() ?? null };
  }

  /** A record holds the seed, so it leaves this module only once the game is over. */
  function record(table: number) {
    const { match } = load(table);
    if (!match?.view().result) throw new Refusal(409, "The record is handed out when the game is over.");
    return match.toJSON();
  }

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

  function offer(id: unknown, invited: unknown) {
    if (!isGameId(id) || id === "dixMille" || !Array.isArray(invited))
      throw new Refusal(400, "Name a tavern game, and who is invited.");
    // A trial setup lets the library refuse the wrong number of players, or a name given twice.
    games[id].create({ players: invited.map((name) => ({ id: name, coins: LEAST_COINS })) });
    const table = run("INSERT INTO tables (game) VALUES (?)", id).lastInsertRowid;
    for (const name of invited) run("INSERT INTO seats VALUES (?, ?, NULL)", table, name);
    return { table };
  }

  /** Coins leave the wallet when their owner sits down, so that they cannot be staked at two tables. */
  function sit(table: number, name: string, coins: unknown) {
    const { game } = load(table);
    if (typeof coins !== "number" || !Number.isInteger(coins) || coins < LEAST_COINS || !pay(name, -coins).changes) {
      throw new Refusal(400, `Bring from ${LEAST_COINS} coins up to all that you have.`);
    }
    if (!run("UPDATE seats SET coins = ? WHERE at = ? AND name = ? AND coins IS NULL", coins, table, name).changes) {
      throw new Refusal(409, "No seat is waiting for you.");
    }
    if (!get("SELECT 1 FROM seats WHERE at = ? AND coins IS NULL", table)) {
      const players = db.prepare("SELECT name AS id, coins FROM seats WHERE at = ? ORDER BY rowid").all(table);
      save(table, createMatch(game, { players: players as TavernEntrant[], seed: randomSeed() }));
    }
    return view(table);
  }

  /** Until the game starts a player may stand up again, so a guest who never comes holds up nobody's coins. */
  function leave(table: number, name: string) {
    if (load(table).match) throw new Refusal(409, "The game has started.");
    const seat = get<{ coins: number | null }>("SELECT coins FROM seats WHERE at = ? AND name = ?", table, name);
    if (!seat?.coins) throw new Refusal(409, "You are not seated there.");
    run("UPDATE seats SET coins = NULL WHERE at = ? AND name = ?", table, name);
    pay(name, seat.coins);
    return view(table);
  }

  function act(table: number, name: string, action: Record<string, unknown>) {
    const { match } = load(table);
    if (!match) throw new Refusal(409, "The table is waiting for players.");
    // `player` ties the action to who sent it. If the client sends no `seq`, it stays undefined and is refused.
    const outcome = match.tryPlay({ seq: undefined, ...action, player: name });
    if (!outcome.ok) throw outcome.error;
    save(table, match);
    return { view: match.view(), events: outcome.events };
  }

  /** Plays for each actor who has kept a table waiting this long. It is never a fold that the rules would bar. */
  function playForIdle(milliseconds: number) {
    const idle = db.prepare<[number], number>("SELECT id FROM tables WHERE waiting_since <= ?").pluck();
    for (const table of idle.all(Date.now() - milliseconds)) {
      const { match } = load(table);
      match?.play(defaultAction(match.view()));
      if (match) save(table, match);
    }
  }

  /** While the database is locked it does nothing, and does not wait, since waiting would hold up every request. */
  function playForIdleIfFree(milliseconds: number) {
    db.pragma("busy_timeout = 0");
    try {
      db.transaction(playForIdle).immediate(milliseconds);
    } catch (error) {
      if (!isBusy(error)) throw error;
    } finally {
      db.pragma(`busy_timeout = ${PATIENCE}`);
    }
  }

  return {
    playForIdle: playForIdleIfFree,
    view,
    record,
    leave: db.transaction(leave).immediate,
    join,
    whoHolds,
    offer: db.transaction(offer).immediate,
    sit: db.transaction(sit).immediate,
    act: db.transaction(act).immediate,
  };
}
