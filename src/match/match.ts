import { jsonSize } from "../base/bytes.js";
import { attempt, type Refused, refuseField } from "../base/errors.js";
import { copyJson } from "../base/json.js";
import { MAX_ACTIONS } from "../base/limits.js";
import { sumOf } from "../base/math.js";
import { flag, isObject, object, optional, validate, whole } from "../base/schema.js";
import { checkGame } from "../engine/define.js";
import { FORMAT } from "../engine/saved.js";
import type {
  Accepted,
  ActionOf,
  BaseAction,
  EventOf,
  Game,
  SetupInput,
  SetupOf,
  StateOf,
  Step,
  ViewOf,
} from "../engine/types.js";
import { History } from "./history.js";
import { createNotifier } from "./listeners.js";

/**
 * A whole match as JSON. A seeded record tells the future dice, so it stays with the host until the game is over.
 *
 * @category Matches and saved games
 */
export interface MatchRecord<G extends Game = Game> {
  /** The version of the saved form. */
  format: 1;
  /** The game's id. */
  game: G["id"];
  /** As it was given, the seed included. */
  setup: SetupOf<G>;
  /** As they were played, in order. A record that would pass 128 MiB leaves out their `player` and `seq`. */
  actions: ActionOf<G>[];
}

/**
 * How far {@link Match.undo} may go.
 *
 * @category Matches and saved games
 */
export interface UndoOptions {
  /** Take back a seeded throw too, though whoever saw it then knows the dice to come. */
  readonly pastThrows?: boolean | undefined;
}

/**
 * A game with its history. Its functions need no `this`, so they can be passed around.
 *
 * @category Matches and saved games
 */
export interface Match<G extends Game = Game> {
  /** The game that is played. */
  readonly game: G;
  /** The present state. */
  readonly state: StateOf<G>;
  /** All that has happened, frozen. The list is copied once after each change; {@link eventsSince} copies only what is new. */
  readonly events: readonly EventOf<G>[];
  /** Plays an action and returns its events, or throws a {@link RuleError}. What was undone can no longer be redone. */
  play(action: ActionOf<G>): EventOf<G>[];
  /** Plays an action from anywhere, and returns a refusal instead of throwing it. */
  tryPlay(action: unknown): Accepted<StateOf<G>, EventOf<G>> | Refused;
  /** Takes back the last action, unless it was a seeded throw. Returns whether it did. It may be a button's handler. */
  undo(options?: UndoOptions | Readonly<Record<"type", string>>): boolean;
  /** Plays the last undone action again. Returns whether there was one. */
  redo(): boolean;
  /** The present view. Every caller gets the same object until the match changes, and the library never reads it back. */
  view(): ViewOf<G>;
  /** What the actor may do. */
  legalActions(): ActionOf<G>[];
  /**
   * Calls the listener after each change, until the returned function is called. A listener may play: the listeners hear
   * of that once they have all heard of the change before it.
   */
  subscribe(listener: () => void): () => void;
  /** The record of the match so far, which `loadMatch` opens. */
  toJSON(): MatchRecord<G>;
}

/** Whether this is what a button gives its handler, in the DOM, React or React Native. */
function isUiEvent(value: unknown): boolean {
  return typeof value === "object" && value !== null && ["type", "target", "nativeEvent"].some((key) => key in value);
}

/** Whether this is one of the actions by which the host ends a game. No limit of a record bars them. */
export function isEnding(action: unknown): boolean {
  return isObject(action) && (action.type === "cancel" || action.type === "forfeit");
}

export function refuseLength(): never {
  const problem = `are at the limit of ${MAX_ACTIONS}, or of 128 MiB: the host can only end the game`;
  return refuseField("INVALID_RECORD", "actions", problem, { max: MAX_ACTIONS, reason: "record-full" });
}

/** The room for a record's setup and actions. The rest is kept for a forfeit of every player. */
const ROOM = 132_000_000;

/** An action without the two fields that only guard it, and that a replay does not need. */
export function unstamped<Action extends BaseAction>(action: Action): Action {
  if (action.player === undefined && action.seq === undefined) return action;
  const { player: _player, seq: _seq, ...rest } = action;
  return rest as Action;
}

/** Copies a setup and actions into a record. The actions lose their `player` and `seq` if it would be too large to load. */
export function recordOf<G extends Game>(game: G, setup: SetupOf<G>, actions: ActionOf<G>[]): MatchRecord<G> {
  const fits = jsonSize(setup) + sumOf(actions, (action) => jsonSize(action) + 1) <= ROOM;
  return copyJson({ format: FORMAT, game: game.id, setup, actions: fits ? actions : actions.map(unstamped) });
}

/**
 * Lets `eventsSince` and `viewAt` read a part of a match without going through all of it. A match that is wrapped, or that
 * comes from another copy of the package, is not in the map.
 */
const histories = /* @__PURE__ */ new WeakMap<object, Pick<History<Game>, "eventsFrom" | "stateAt">>();

/**
 * Starts a match. A bad setup throws `INVALID_SETUP`.
 *
 * @category Matches and saved games
 */
export function createMatch<G extends Game>(game: G, setup: SetupInput<G>): Match<G> {
  checkGame(game);
  const history = new History(game, game.create(setup));
  const ownSetup = copyJson(setup as SetupOf<G>);
  const setupSize = jsonSize(ownSetup);
  const listeners = new Set<() => void>();
  const notify = createNotifier(listeners);
  const undoSchema = object<UndoOptions>({ pastThrows: optional(flag()) });
  let view: ViewOf<G> | undefined;
  let events: readonly EventOf<G>[] | undefined;

  function changed(): true {
    view = undefined;
    events = undefined;
    notify();
    return true;
  }

  function advance(action: unknown): Step<StateOf<G>, EventOf<G>> {
    const step = game.apply(history.state, action as ActionOf<G>);
    const copy = copyJson(action as ActionOf<G>);
    const size = jsonSize(unstamped(copy)) + 1;
    if ((step.state.seq > MAX_ACTIONS || setupSize + history.size + size > ROOM) && !isEnding(copy)) refuseLength();
    history.add(copy, size, step.state);
    return step;
  }

  const match: Match<G> = {
    game,
    get state() {
      return history.state;
    },
    get events() {
      events ??= Object.freeze(history.eventsFrom(0));
      return events;
    },
    play(action) {
      const step = advance(action);
      changed();
      return step.events;
    },
    tryPlay(action) {
      const outcome = attempt(() => ({ ok: true as const, ...advance(action) }));
      if (outcome.ok) changed();
      return outcome;
    },
    undo(options = {}) {
      const { pastThrows } = validate(undoSchema, isUiEvent(options) ? {} : options, "INVALID_ACTION", "options");
      const { seq, stream } = history.state;
      if (!seq) return false;
      const before = history.stateAt(seq - 1);
      if (before.stream?.position !== stream?.position && !pastThrows) return false;
      history.moveTo(before);
      return changed();
    },
    redo() {
      if (history.state.seq === history.length) return false;
      history.moveTo(history.stateAt(history.state.seq + 1));
      return changed();
    },
    view() {
      view ??= game.view(history.state);
      return view;
    },
    legalActions: () => game.legalActions(history.state),
    subscribe(listener) {
      if (typeof listener !== "function") refuseField("INVALID_SETUP", "listener", "must be a function");
      // Wrapped, so that one function subscribed twice is two subscriptions.
      const entry = (): void => listener();
      listeners.add(entry);
      return () => void listeners.delete(entry);
    },
    toJSON: () => recordOf(game, ownSetup, history.actions()),
  };
  histories.set(match, history);
  return match;
}

/** Refuses anything but a match. */
export function checkMatch(match: Match<Game>): void {
  if (typeof match?.toJSON !== "function" || !match.game || !match.state)
    refuseField("INVALID_STATE", "match", "must be a match");
}

/**
 * The events of the actions numbered `seq` and up. Pass the `seq` of the last view that you showed, to get what is new.
 * An undo lets later actions reuse numbers, so after one, start again from 0.
 *
 * @category Matches and saved games
 */
export function eventsSince<G extends Game>(match: Match<G>, seq: number): EventOf<G>[] {
  checkMatch(match);
  const from = validate(whole(), seq, "INVALID_SETUP", "seq");
  const history = histories.get(match);
  return history ? history.eventsFrom(from) : match.events.filter((event) => event.seq >= from);
}

/** The state after the first `count` actions of a match, from its record. */
function replayTo<G extends Game>(match: Match<G>, count: number): StateOf<G> {
  const { game } = match;
  const { setup, actions } = match.toJSON();
  return actions.slice(0, count).reduce((state, action) => game.apply(state, action).state, game.create(setup));
}

/**
 * The view after the first `seq` actions, from 0 up to the present view's `seq`. The match does not change, and no
 * listener is called. It replays at most 127 actions, however long the match is, unless the match is wrapped in a proxy
 * or comes from another copy of the package.
 *
 * @category Matches and saved games
 */
export function viewAt<G extends Game>(match: Match<G>, seq: number): ViewOf<G> {
  checkMatch(match);
  const count = validate(whole(0, match.state.seq), seq, "INVALID_SETUP", "seq");
  return match.game.view(histories.get(match)?.stateAt(count) ?? replayTo(match, count));
}
