// One game in a room: its match, where its dice come from, and the room's version after each action.

import { jsonSize } from "../base/bytes.js";
import { demand } from "../base/errors.js";
import { MAX_ACTIONS, MAX_ROOM_GAME_SIZE } from "../base/limits.js";
import type { AnyGame, AnyTypes } from "../catalog/games.js";
import type { Terms } from "../catalog/notices.js";
import { commitmentOf, createDice, randomSeed } from "../dice/stream.js";
import { AS_HOST } from "../engine/actions.js";
import { createMatch, eventsSince, isEnding, type Match, refuseLength, unstamped } from "../match/match.js";
import { replayRecord } from "../match/record.js";
import { type Proof, seedFrom } from "./fair-dice.js";

type Action = AnyTypes["action"];
type GameEvent = AnyTypes["event"];

/** What is fixed before a game's first action. */
export interface Deal {
  /** It is `null` with real dice. */
  readonly secret: string | null;
  readonly texts: readonly string[];
  /** The version at which the game was started. */
  readonly started: number;
}

/**
 * A table as it is saved. The two lists that grow with the game are text, so that a long game does not count toward the
 * limit on values in saved JSON, and so that a table costs nothing to load until it is opened.
 */
export interface SavedTable extends Deal {
  /** The match's record, as JSON. */
  readonly record: string;
  /** By how much the version rose up to each action, with spaces between. */
  readonly steps: string;
}

export function termsOf(
  game: AnyGame<string>,
  setup: AnyTypes["setup"],
  secret: string | null,
  contributions: boolean,
): Terms {
  return { game: game.id, setup, commitment: secret && commitmentOf(secret), contributions };
}

function seedOf({ secret, texts }: Deal): string | undefined {
  return secret === null ? undefined : seedFrom(secret, texts);
}

/** The bytes that a value takes as JSON inside a JSON string. */
function savedSize(value: unknown): number {
  return jsonSize(JSON.stringify(value));
}

export class Table {
  readonly deal: Deal;
  readonly terms: Terms;
  readonly #match: Match;
  /** The room's version after each action. */
  readonly #versions: number[];
  /** At least the bytes that the record takes in a saved room. */
  #size: number;

  private constructor(deal: Deal, match: Match, versions: number[], size: number) {
    const { seed, ...setup } = match.toJSON().setup;
    demand(seed === seedOf(deal), "secret", "must give the seed of the game");
    this.deal = deal;
    this.terms = termsOf(match.game, setup, deal.secret, deal.texts.length > 0);
    this.#match = match;
    this.#versions = versions;
    this.#size = size;
  }

  static begin(game: AnyGame, setup: AnyTypes["setup"], deal: Deal): Table {
    const match = createMatch(game, { ...setup, seed: seedOf(deal) });
    return new Table(deal, match, [], savedSize(match));
  }

  /** Replays a saved table, which checks every action of its game. */
  static open(game: AnyGame, { record, steps, ...deal }: SavedTable): Table {
    const match = replayRecord(record, [game]);
    const rises = steps ? steps.split(" ", MAX_ACTIONS * 2).map(Number) : [];
    const isSound = rises.length === match.state.seq && rises.every((rise) => Number.isSafeInteger(rise) && rise > 0);
    demand(isSound, "steps", "must have a number above 0 for each action");
    let version = deal.started;
    const versions = rises.map((rise) => {
      version += rise;
      return version;
    });
    return new Table(deal, match, versions, jsonSize(record));
  }

  save(): SavedTable {
    const rises = this.#versions.map((version, i) => version - (this.#versions[i - 1] ?? this.deal.started));
    return { ...this.deal, record: JSON.stringify(this.#match), steps: rises.join(" ") };
  }

  get view(): AnyTypes["view"] {
    return this.#match.view();
  }

  /** The version of the last action, or else of the start. */
  get version(): number {
    return this.#versions.at(-1) ?? this.deal.started;
  }

  /** Whether the game is so long that it can only be ended. */
  get isFull(): boolean {
    return this.#versions.length >= MAX_ACTIONS || this.#size > MAX_ROOM_GAME_SIZE;
  }

  /** Plays an action, which may be the host's. A `player` or a `seq` in it is checked, but not recorded. */
  play(action: unknown, version: number): GameEvent[] {
    const { game, state } = this.#match;
    game.apply(state, action as Action, AS_HOST);
    if (this.isFull && !isEnding(action)) refuseLength();
    const plain = unstamped(action as Action);
    const events = this.#match.play(plain, AS_HOST);
    this.#versions.push(version);
    this.#size += savedSize(plain);
    return events;
  }

  /** The action with random faces, if it is a throw of real dice. The game throws them, since it knows which dice they are. */
  withDice(action: Action): Action {
    if (this.deal.secret !== null) return action;
    const { game, state } = this.#match;
    const { events } = game.apply({ ...state, stream: createDice(randomSeed()) }, action, AS_HOST);
    const thrown = events.find((event) => event.type === "rolled");
    return thrown ? ({ ...action, dice: thrown.dice } as Action) : action;
  }

  /** Takes back the last action, if there is one. */
  undo(): boolean {
    this.#versions.pop();
    return this.#match.undo();
  }

  /** The game's events that came after this version of the room. */
  eventsAfter(version: number): (GameEvent & Record<"version", number>)[] {
    const seq = this.#versions.findIndex((later) => later > version);
    const events = seq < 0 ? [] : eventsSince(this.#match, seq);
    return events.map((event) => ({ ...event, version: this.#versions[event.seq] }));
  }

  /** It holds the secret, so there is none until the game is over. */
  proof(): Proof | null {
    const { secret, texts } = this.deal;
    return secret !== null && this.view.result ? { secret, texts: [...texts], record: this.#match.toJSON() } : null;
  }
}
