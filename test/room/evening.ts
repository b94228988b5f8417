// A random evening in one room, watched by an app that keeps its own books and believes nothing that it can check.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { baseOf } from "../../src/engine/recording.js";
import { createRoom, describeEvents, english, isGameId, isRuleError, loadRoom, verifyProof } from "../../src/index.js";
import { drawListed, drawMistake, proposeUnlisted } from "../../src/testing/actions.js";
import { drawSetup, isValidSetup } from "../../src/testing/setups.js";
import { chooser } from "../support/plays.js";
import { secrets, seedSecrets } from "../support/rooms.js";

const NAMES = ["ana", "rui", "eva", "__proto__", "Zoë 🎲"];
const HOSTS = ["forfeit", "cancel", "join", "adjust"];
const sha = (data) => createHash("sha256").update(data).digest();
const ofGame = (event) => "seq" in event;

function drawOptions(game, choose) {
  const setup = drawSetup(baseOf(game), choose);
  const { rules } = setup;
  const dice = choose.of([{}, { contributions: true }, { realDice: true }]);
  if (baseOf(game) !== "dixMille")
    return { ...dice, rules: choose.chance(0.5) || !isValidSetup(game, setup) ? { limit: 300 } : rules };
  const short = { ...rules, target: 500 };
  return { ...dice, rules: isValidSetup(game, { players: ["a"], rules: short }) ? short : { target: 500 } };
}

export class Evening {
  /** The kinds of event and of refusal that came up. */
  met = new Set();
  /** Who is in the room, and the coins and items that are, going by `seated` and `unseated` alone. */
  seated = new Set();
  coinsIn = 0n;
  itemsIn = new Map();
  /** Every event that a call returned. */
  history = [];
  /** The version at which the position last changed. */
  changed = 0;
  /** What the players know of the game in progress. */
  current = null;
  /** What would give away a die to come. */
  hidden = [];
  items = 0;

  constructor(game, name) {
    seedSecrets(name);
    this.game = game;
    this.choose = chooser(name);
    this.options = drawOptions(game, this.choose);
    this.room = createRoom(game, this.options);
  }

  run(steps) {
    for (let step = 0; step < steps; step++) {
      this.drawStep().call(this);
      if (this.choose.chance(0.2)) this.reload();
      if (this.choose.chance(0.1)) this.catchUp();
    }
    this.close();
    assert.deepEqual([this.seated.size, this.itemsIn.size], [0, 0], "something stayed in a closed room");
    assert.equal(this.coinsIn, BigInt(this.room.view().commission));
  }

  drawStep() {
    const { choose } = this;
    const { stage, seats } = this.room.view();
    if (choose.chance(0.2)) return choose.of([this.sendHostile, this.sendStale, this.sendForeign]);
    if (choose.chance(0.12))
      return choose.of([
        this.seat,
        this.seat,
        this.unseat,
        this.start,
        this.undo,
        this.undo,
        this.timeOut,
        this.timeOut,
      ]);
    if (choose.chance(0.02)) return choose.of([this.playAsHost, this.playAsHost, this.close]);
    if (stage === "waiting") return seats.length < 4 && choose.chance(0.7) ? this.seat : this.start;
    return this.move;
  }

  /** Makes one call, and checks all that must hold after any. Returns its events, or its error. */
  call(job) {
    const [saved, before] = [this.room.save(), this.room.view()];
    let outcome;
    try {
      outcome = job();
    } catch (error) {
      if (!isRuleError(error)) throw error;
      outcome = { error };
    }
    const events = outcome.error ? [] : (outcome.events ?? outcome);
    const view = this.room.view();
    if (!events.length) assert.equal(this.room.save(), saved, "a call with no events changed the room");
    assert.equal(view.version, before.version + (events.length ? 1 : 0));
    assert.ok(events.every(({ version }) => version === view.version));
    if (events.some((event) => ofGame(event) || event.type === "undone") || view.stage !== before.stage)
      this.changed = view.version;
    this.history.push(...events);
    for (const kind of [...events.map(({ type }) => type), outcome.error?.code]) this.met.add(kind);
    this.book(events, view);
    this.follow(events, view);
    this.checkSecrecy([outcome, view, this.room.proof()]);
    assert.doesNotMatch(describeEvents(events, english).join(" "), /undefined|The game: /);
    return outcome.error ?? events;
  }

  /** Each seating is paid out once, and the room holds just what was brought in and not taken home. */
  book(events, { seats, game, stage, commission }) {
    for (const { type, player, coins = 0, items = [] } of events) {
      if (type !== "seated" && type !== "unseated") continue;
      assert.equal(this.seated.has(player), type === "unseated", `${player} was ${type} twice`);
      this.seated[type === "seated" ? "add" : "delete"](player);
      this.coinsIn += BigInt(type === "seated" ? coins : -coins);
      for (const { id, value } of items) {
        assert.equal(this.itemsIn.get(id), type === "seated" ? undefined : value);
        if (type === "seated") this.itemsIn.set(id, value);
        else this.itemsIn.delete(id);
      }
    }
    const lots = [...seats, (stage === "playing" && game.pot) || {}, { coins: commission }];
    assert.deepEqual(new Set(seats.map(({ id }) => id)), this.seated);
    assert.equal(
      lots.reduce((sum, { coins = 0 }) => sum + BigInt(coins), 0n),
      this.coinsIn,
      "coins were made or lost",
    );
    const held = lots.flatMap(({ items = [] }) => items.map(({ id, value }) => [id, value]));
    assert.deepEqual(held.sort(), [...this.itemsIn].sort(), "items were made or lost");
    assert.ok(stage === "playing" || seats.every(({ leaving }) => !leaving), "a player is still leaving");
  }

  /** Keeps what a careful player would, and verifies each game that ends. */
  follow(events, view) {
    for (const event of events) {
      if (event.type === "started") {
        this.current = { terms: event.terms, secret: secrets.at(-1), texts: new Map(), seen: [], byHost: false };
        if (event.terms.commitment) this.hidden.push(this.current.secret, sha(this.current.secret).toString("hex"));
      }
      if (event.type === "undone") {
        assert.ok(this.options.realDice && !this.current.isOver, "an undo showed dice to come, or reopened a game");
        this.current.seen = this.current.seen.filter(({ seq }) => !(seq >= view.game.seq));
      }
      this.current?.seen.push(event);
      if (event.type === "ended") this.verify();
    }
  }

  /** The seed and its key, after each text in turn, worked out apart from the library. */
  seedsOf({ terms, secret, texts }) {
    const seeds = [secret];
    for (const player of terms.contributions ? terms.setup.players : [])
      seeds.push(sha(sha(seeds.at(-1) + texts.get(player.id ?? player))).toString("hex"));
    return seeds.flatMap((seed) => [seed, sha(seed).toString("hex")]);
  }

  verify() {
    const { terms, texts, seen, byHost } = this.current;
    this.current.isOver = true;
    if (!terms.commitment) return assert.equal(this.room.proof(), null);
    const revealed = this.seedsOf(this.current);
    this.hidden = this.hidden.filter((secret) => !revealed.includes(secret));
    const [player, text] = [...texts][0] ?? [];
    const outcome = verifyProof(this.room.proof(), terms, {
      contribution: player && { player, text },
      seen,
      game: this.givenGame(),
    });
    assert.equal(outcome.error?.details.reason, byHost ? "host-stepped-in" : undefined);
    if (outcome.ok) assert.deepEqual([outcome.unseen, outcome.match.toJSON().setup.seed], [[], revealed.at(-2)]);
    this.met.add(outcome.ok ? "verified" : "unverified");
  }

  checkSecrecy(sent) {
    const text = JSON.stringify(sent);
    const inPlay = this.room.view().stage === "playing" && !this.options.realDice ? this.seedsOf(this.current) : [];
    assert.ok(![...this.hidden, ...inPlay].some((secret) => text.includes(secret)), "a secret was given away");
  }

  /** The game as it is passed to open a room or a proof. Only a variant is needed there. */
  givenGame() {
    return isGameId(this.game.id) ? this.choose.of([this.game, undefined]) : this.game;
  }

  reload() {
    const [saved, view, proof] = [this.room.save(), this.room.view(), this.room.proof()];
    this.room = loadRoom(saved, this.givenGame());
    assert.deepEqual([this.room.save(), this.room.view(), this.room.proof()], [saved, view, proof]);
  }

  /** A client either gets just what it missed, or the whole game afresh. */
  catchUp() {
    const { version, game } = this.room.view();
    const from = Math.max(version - this.choose.of([0, 1, 2, 10, 60, 1000]), 0);
    const update = this.room.since(from);
    const missed = this.history.filter((event) => event.version > from);
    this.checkSecrecy(update);
    this.met.add(update.reset ? "reset" : "no reset");
    if (missed.some(({ type }) => type === "undone")) assert.ok(update.reset, "an undo needs a reset");
    else if (version - from <= 1) assert.ok(!update.reset, "one change needs no reset");
    if (!update.reset) return assert.deepEqual(update.events, missed);
    const shown = game && this.shownEvents();
    assert.deepEqual(update.events.filter(ofGame), shown || []);
  }

  /** The events of the last game that began, without those that were undone. */
  shownEvents() {
    const events = this.history.filter(ofGame);
    let shown = [];
    for (const event of events)
      shown = [...shown.filter((old) => old.seq < event.seq || old.version === event.version), event];
    return shown.filter(({ seq }) => seq < this.room.view().game.seq);
  }

  // The host's calls

  seat() {
    const { choose } = this;
    const id = choose.of(NAMES);
    const item = () => ({ id: `item ${choose.chance(0.1) ? 0 : ++this.items}`, value: 1 + choose.below(200) });
    const items = Array.from({ length: choose.of([0, 0, 2, 18]) }, item);
    const entrant =
      baseOf(this.game) === "dixMille"
        ? choose.of([id, { id, score: 100 }, { id, score: 500 }])
        : { id, coins: choose.of([0, 60, 150, 1000, 1000, -1]), items };
    this.call(() => this.room.seat(entrant));
  }

  unseat() {
    this.call(() => this.room.unseat(this.choose.of(NAMES)));
  }

  start() {
    const { stage } = this.room.view();
    const outcome = this.call(() => this.room.start());
    // Whatever `seat` accepted, only too few players can stop a game.
    if (outcome.code && stage === "waiting") assert.match(outcome.details.reason, /player-count|too-poor/);
    if (outcome.details?.reason === "too-poor") this.unseat();
  }

  undo() {
    this.call(() => this.room.undo());
  }

  close() {
    if (this.current) this.current.byHost = true;
    this.call(() => this.room.close());
  }

  timeOut() {
    const { version, stage } = this.room.view();
    const seen = Math.max(version - this.choose.of([0, 0, 1, 3, -1]), 0);
    const isDue = stage !== "waiting" && seen >= this.changed && seen <= version;
    assert.equal(this.call(() => this.room.timeOut(seen)).length > 0, isDue, "a timer was misjudged");
  }

  playAsHost() {
    const { game, stage } = this.room.view();
    if (stage !== "playing") return;
    const action = proposeUnlisted(game, this.choose);
    const { current } = this;
    const before = current.byHost;
    current.byHost = true;
    const joining = action.type === "join" ? { who: this.choose.of(NAMES) } : {};
    if (this.call(() => this.room.playAsHost({ ...action, ...joining })).code) current.byHost = before;
  }

  // The clients' messages

  /** Any version from the last change of the position on is current. */
  freshVersion() {
    return this.changed + this.choose.below(this.room.view().version - this.changed + 1);
  }

  /** A message that must be accepted if it is sent now, and who may send it. */
  goodMessage() {
    const { game, stage, missing } = this.room.view();
    if (stage === "contributing")
      return [this.choose.of(missing), { type: "contribute", text: `${this.choose.below(1e9)}` }];
    return stage === "playing" ? [game.actor, drawListed(game, this.choose, false)] : [NAMES[0], { type: "roll" }];
  }

  move() {
    const [player, message] = this.goodMessage();
    if (message.text) this.current.texts.set(player, message.text);
    const outcome = this.call(() => this.room.receive(player, { ...message, version: this.freshVersion() }));
    assert.equal(outcome.message, undefined);
  }

  refuse(player, message, what) {
    assert.ok(this.call(() => this.room.receive(player, message)).code, `${what} was accepted`);
  }

  sendStale() {
    const [player, message] = this.goodMessage();
    const version = this.choose.of([this.changed - 1, this.changed - 2, this.room.view().version + 1, undefined, "1"]);
    this.refuse(player, { ...message, version }, "a stale message");
  }

  sendForeign() {
    const [player, message] = this.goodMessage();
    const allowed = [player, ...this.room.view().missing];
    const other = this.choose.of([...NAMES.filter((name) => !allowed.includes(name)), "nobody", undefined, null]);
    this.refuse(other, { ...message, player, version: this.freshVersion() }, "another player's message");
  }

  sendHostile() {
    const { choose } = this;
    const { game, stage } = this.room.view();
    const [player] = this.goodMessage();
    const version = this.freshVersion();
    const action = { type: choose.of(HOSTS), version, ...choose.of([{}, { who: choose.of(NAMES) }, { asHost: true }]) };
    this.refuse(
      player,
      choose.of([action, null, "roll", [version], { type: "contribute", text: "", version }]),
      "junk",
    );
    if (stage !== "playing") return;
    if (game.commitment)
      this.refuse(player, { type: "roll", dice: game.lastThrow?.dice ?? [], version }, "a chosen throw");
    const mistake = drawMistake(game, choose);
    this.call(() => this.room.receive(player, { ...mistake, version }));
  }
}
