// The tavern host's books. Each change is one transaction, so a state and the wallets can never disagree.
import Database from "better-sqlite3";
import { type AnyGame, games, isGameId, randomSeed } from "tavern-dice";

export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS wallets (name TEXT PRIMARY KEY, token TEXT UNIQUE NOT NULL, coins INTEGER NOT NULL CHECK (coins >= 0));
  CREATE TABLE IF NOT EXISTS tables (id INTEGER PRIMARY KEY, game TEXT NOT NULL, state TEXT, commission INTEGER NOT NULL DEFAULT 0);
  CREATE TABLE IF NOT EXISTS seats (at INTEGER NOT NULL, name TEXT NOT NULL, coins INTEGER, PRIMARY KEY (at, name));`;
const LEAST_COINS = 100;

export function openTavern(file: string) {
  const db = new Database(file);
  db.exec(SCHEMA);
  const run = (sql: string, ...values: unknown[]) => db.prepare(sql).run(...values);
  const get = <Row>(sql: string, ...values: unknown[]) => db.prepare<unknown[], Row>(sql).get(...values);
  const pay = (name: string, coins: number) =>
    run("UPDATE wallets SET coins = coins + ? WHERE name = ? AND coins + ? >= 0", coins, name, coins);

  function load(table: number) {
    const row = get<{ game: string; state: string | null }>("SELECT game, state FROM tables WHERE id = ?", table);
    if (!row || !isGameId(row.game)) throw new Refusal(404, "There is no such table.");
    const game: AnyGame = games[row.game];
    return { game, state: row.state === null ? null : game.restore(row.state) };
  }

  /** A state holds the seed's key, so only views leave this module. */
  function view(table: number) {
    const { game, state } = load(table);
    return { view: state && game.view(state) };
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
      run(
        "UPDATE tables SET state = ? WHERE id = ?",
        JSON.stringify(game.create({ players, seed: randomSeed() })),
        table,
      );
    }
    return view(table);
  }

  function act(table: number, name: string, action: Record<string, unknown>) {
    const { game, state } = load(table);
    if (!state) throw new Refusal(409, "The table is waiting for players.");
    // The stamp ties the action to its player, and bars `cancel` and `forfeit`. A missing `seq` becomes a refused one.
    const outcome = game.tryApply(state, { seq: null, ...action, player: name });
    if (!outcome.ok) throw outcome.error;
    run("UPDATE tables SET state = ? WHERE id = ?", JSON.stringify(outcome.state), table);
    const after = game.view(outcome.state);
    // Only one action can end a game, so the purses go home exactly once.
    if (after.game !== "dixMille" && after.result) {
      for (const player of after.players) pay(player.id, player.coins);
      run("UPDATE tables SET commission = ? WHERE id = ?", after.result.commission, table);
    }
    return { view: after, events: outcome.events };
  }

  return {
    view,
    join,
    whoHolds,
    offer: db.transaction(offer).immediate,
    sit: db.transaction(sit).immediate,
    act: db.transaction(act).immediate,
  };
}
