import { jsonSize } from "../base/bytes.js";
import { attempt, type Refused, refuseField } from "../base/errors.js";
import { copyJson, deepFreeze } from "../base/json.js";
import { MAX_ACTIONS } from "../base/limits.js";
import { sumOf } from "../base/math.js";
import { flag, isObject, object, optional, validate, whole } from "../base/schema.js";
import type { AnyGame } from "../catalog/games.js";
import { AS_HOST } from "../engine/actions.js";
import { checkGame } from "../engine/define.js";
import { checkOwnId, firstStateOf, type RecordHead, recordedSetup } from "../engine/recording.js";
import { FORMAT } from "../engine/saved.js";
import type {
  ActionOf,
  BaseAction,
  EventOf,
  Game,
  OptionsFor,
  PlayOptions,
  SetupOf,
  StateOf,
  ViewOf,
} from "../engine/types.js";
import { History } from "./history.js";
import { createNotifier } from "./listeners.js";

/**
 * A saved match: the setup and the actions, as plain JSON. {@link Match.toJSON} makes one, and {@link loadMatch} loads
 * it.
 *
 * The record of a seeded game reveals the future dice. Until the game is over, send players a {@link publicRecord}
 * instead.
 *
 * @category Matches and saved games
 */
export interface MatchRecord<G extends Game = AnyGame<string>> {
  /** The format in which the record is saved. It is 2, or 1 for a game that began in release 0.1.0 and keeps its rules. */
  format: 1 | 2;
  /** The id of the game, such as `"dixMille"`, or of the variant. */
  game: G["id"];
  /** The setup as it was given, including the seed. In place of a `preset`, it has the rules that the preset stood for. */
  setup: SetupOf<G>;
  /**
   * The actions that were played, in order. If the record would be larger than 132,000,000 bytes, their `player` and
   * `seq` fields are left out, so that it is still small enough to load.
   */
  actions: ActionOf<G>[];
}

/**
 * The options of {@link Match.undo}.
 *
 * @category Matches and saved games
 */
export type UndoOptions = {
  /**
   * Whether a throw of seeded dice may be undone. Anyone who saw it will know the next dice. The default is `false`.
   */
  readonly pastThrows?: boolean | undefined;
};

/**
 * The result of {@link Match.tryPlay} for an action that was played. It holds no secret, so you can send it to a client.
 *
 * @category Matches and saved games
 */
export interface Played<Event> {
  /** It is always `true`. For a rejected action, you get a {@link Refused} instead. */
  ok: true;
  /** The events that the action caused, in the order in which they happened. */
  events: Event[];
}

/**
 * One game being played, together with its history. You get one from {@link createMatch} or {@link loadMatch}.
 *
 * Its methods do not use `this`, so you can pass them as callbacks.
 *
 * @category Matches and saved games
 */
export interface Match<G extends Game = AnyGame<string>> {
  /** The game whose rules the match follows, such as {@link dixMille}. */
  readonly game: G;
  /**
   * The current state, which is frozen. It reveals the future dice of a seeded game, so send players {@link Match.view}
   * instead.
   */
  readonly state: StateOf<G>;
  /**
   * All the events so far, in a frozen list. The list is copied the first time you read it after a change, so use
   * {@link eventsSince} if you need only the new events.
   */
  readonly events: readonly EventOf<G>[];
  /**
   * Plays an action and returns the events that it caused. Any actions that were undone can no longer be redone.
   *
   * @param options - `{ asHost: true }` allows the host's actions: `forfeit`, `cancel`, `join` and `adjust`.
   * @throws A {@link RuleError} if the action is malformed or the rules do not allow it now. The match is then
   *   unchanged. {@link ErrorCode} lists the codes.
   * @example
   * ```ts
   * import { createMatch, dixMille } from "tavern-dice";
   *
   * const match = createMatch(dixMille, { players: ["ana", "rui"] });
   * const events = match.play({ type: "roll", dice: [2, 2, 3, 3, 4, 6] });
   * events.map((event) => event.type); // => ["rolled", "busted", "turnEnded", "turnStarted"]
   *
   * match.play({ type: "forfeit", who: "rui" }, { asHost: true });
   * match.view().result?.winners; // => ["ana"]
   * ```
   */
  play<Type extends string>(action: ActionOf<G> & BaseAction<Type>, ...options: OptionsFor<Type>): EventOf<G>[];
  /**
   * Plays an action like {@link Match.play}, but returns `{ ok: true, events }` or `{ ok: false, error }` instead of
   * throwing. It accepts any value as the action, so use it for input from a client, with `player` set to the sender.
   * Neither outcome holds a secret.
   *
   * @example
   * ```ts
   * import { createMatch, dixMille } from "tavern-dice";
   *
   * const match = createMatch(dixMille, { players: ["ana", "rui"] });
   * const outcome = match.tryPlay({ type: "bank" });
   * !outcome.ok && outcome.error.code; // => "ILLEGAL_ACTION"
   * ```
   */
  tryPlay(action: unknown, options?: PlayOptions | number): Played<EventOf<G>> | Refused;
  /**
   * Takes back the last action, and returns whether it did so.
   *
   * It returns `false` if no action has been played. It also returns `false` if the last action threw seeded dice,
   * because the players would then know the next throw. Pass `{ pastThrows: true }` to undo the throw anyway.
   *
   * @param options - The options. A UI event is ignored here, so you can use `match.undo` as a click handler.
   * @throws A {@link RuleError} with the code `INVALID_ACTION` if the options are not valid.
   * @example
   * ```ts
   * import { createMatch, dixMille } from "tavern-dice";
   *
   * const match = createMatch(dixMille, { players: ["ana", "rui"], seed: "demo" });
   * match.play({ type: "roll" });
   * match.undo(); // => false
   * match.undo({ pastThrows: true }); // => true
   * match.redo(); // => true
   * ```
   */
  undo(options?: UndoOptions | Readonly<Record<"type", string>>): boolean;
  /** Plays the most recently undone action again. It returns `false` if there is nothing to redo. */
  redo(): boolean;
  /**
   * Returns everything that players and spectators may see now. Every caller gets the same object until the match
   * changes, so it is deeply frozen. Copy a list before you sort it, as in `[...view.players].sort(…)`.
   */
  view(): ViewOf<G>;
  /** Returns the actions that the current player may take, as {@link Game.legalActions} does. */
  legalActions(): ActionOf<G>[];
  /**
   * Registers a callback that is called after each action, undo and redo. It returns a function that unsubscribes.
   *
   * A callback may itself play an action. All callbacks are then told about the first change before any is told about
   * the second.
   *
   * @example
   * ```ts
   * import { createMatch, dixMille } from "tavern-dice";
   *
   * const match = createMatch(dixMille, { players: ["ana", "rui"] });
   * const phases: string[] = [];
   * const unsubscribe = match.subscribe(() => phases.push(match.view().phase));
   * match.play({ type: "roll", dice: [1, 5, 2, 3, 3, 6] });
   * unsubscribe();
   * match.play({ type: "keep", dice: [1] });
   * phases; // => ["keep"]
   * ```
   */
  subscribe(listener: () => void): () => void;
  /**
   * Returns the record of the match: its setup and the actions so far. `JSON.stringify(match)` calls this method, and
   * {@link loadMatch} loads the result. The record includes the seed, so keep it from players until the game is over.
   */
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
export function recordOf<G extends Game>(
  game: G,
  { format, setup }: RecordHead<SetupOf<G>>,
  actions: ActionOf<G>[],
): MatchRecord<G> {
  const fits = jsonSize(setup) + sumOf(actions, (action) => jsonSize(action) + 1) <= ROOM;
  return copyJson({ format, game: game.id, setup, actions: fits ? actions : actions.map(unstamped) });
}

/**
 * Lets `eventsSince` and `viewAt` read a part of a match without going through all of it. A match that is wrapped, or that
 * comes from another copy of the package, is not in the map.
 */
const histories = /* @__PURE__ */ new WeakMap<object, Pick<History<Game>, "eventsFrom" | "stateAt">>();

/**
 * Starts a game and returns a {@link Match}, which holds the game's state and history. This is the usual way to play.
 *
 * If the setup has a `seed`, the library throws the dice, and the same seed always gives the same dice. If it has none,
 * each `roll` action must say what the dice show, as when people play with real dice.
 *
 * @param game - One of {@link dixMille}, {@link duelo}, {@link cabezon} and {@link heroe}, or a {@link Variant}.
 * @param setup - The players, and optionally a `seed` and `rules`.
 * @throws A {@link RuleError} with the code `INVALID_SETUP` if the game or the setup is not valid.
 * @example
 * ```ts
 * import { createMatch, dixMille } from "tavern-dice";
 *
 * const match = createMatch(dixMille, { players: ["ana", "rui"], seed: "demo" });
 * match.legalActions(); // => [{ type: "roll" }]
 * match.play({ type: "roll" });
 * match.view().lastThrow; // => { player: "ana", dice: [4, 6, 6, 3, 6, 3] }
 * match.legalActions()[0]; // => { type: "keep", dice: [6, 6, 6] }
 * ```
 * @category Matches and saved games
 */
export function createMatch<G extends Game>(game: G, setup: SetupOf<G>): Match<G> {
  checkGame(game);
  return startMatch(game, { format: FORMAT, setup });
}

/** A match with no actions yet, in the format of a record. */
export function startMatch<G extends Game>(game: G, { format, setup }: RecordHead<SetupOf<G>>): Match<G> {
  checkOwnId(game);
  const history = new History(game, firstStateOf(game, { format, setup }));
  const head = { format, setup: recordedSetup(game, setup) };
  const setupSize = jsonSize(head.setup);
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

  function advance(action: unknown, options?: PlayOptions | number): EventOf<G>[] {
    const step = game.apply(history.state, action as ActionOf<G>, options);
    const copy = copyJson(action as ActionOf<G>);
    const size = jsonSize(unstamped(copy)) + 1;
    if ((step.state.seq > MAX_ACTIONS || setupSize + history.size + size > ROOM) && !isEnding(copy)) refuseLength();
    history.add(copy, size, step.state);
    return step.events;
  }

  const match: Match<G> = {
    game,
    get state() {
      return deepFreeze(history.state);
    },
    get events() {
      events ??= Object.freeze(history.eventsFrom(0));
      return events;
    },
    play(action: unknown, options?: PlayOptions | number) {
      const caused = advance(action, options);
      changed();
      return caused;
    },
    tryPlay(action, options) {
      const outcome = attempt(() => ({ ok: true as const, events: advance(action, options) }));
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
      view ??= deepFreeze(game.view(history.state));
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
    toJSON: () => recordOf(game, head, history.actions()),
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
 * Returns the events that have happened in a match since an earlier view. Use it to bring a client up to date.
 *
 * After an undo, new actions reuse the numbers of the undone ones, so pass a `seq` of 0 and replace all the client's
 * events.
 *
 * @param match - The match to read.
 * @param seq - The `seq` of the last view that you showed, which is the number of actions played before it.
 * @throws A {@link RuleError} with the code `INVALID_SETUP` if `seq` is not a whole number of 0 or more, or
 *   `INVALID_STATE` if `match` is not a match.
 * @example
 * ```ts
 * import { createMatch, dixMille, eventsSince } from "tavern-dice";
 *
 * const match = createMatch(dixMille, { players: ["ana", "rui"] });
 * match.play({ type: "roll", dice: [1, 5, 2, 3, 3, 6] });
 * const { seq } = match.view();
 * match.play({ type: "keep", dice: [1, 5] });
 * eventsSince(match, seq).map((event) => event.type); // => ["kept"]
 * ```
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
  const record = match.toJSON();
  let state = firstStateOf(game, record);
  for (const action of record.actions.slice(0, count)) state = game.apply(state, action, AS_HOST).state;
  return state;
}

/**
 * Returns the view of a match as it was at an earlier point, for example to show a replay. The match does not change.
 *
 * It replays at most 127 actions, however long the match is. A match that is wrapped in a proxy, or that comes from
 * another copy of the package, is replayed from the start.
 *
 * @param match - The match to read.
 * @param seq - The number of actions played at that point, from 0 to the `seq` of the current view.
 * @throws A {@link RuleError} with the code `INVALID_SETUP` if `seq` is outside that range, or `INVALID_STATE` if
 *   `match` is not a match.
 * @example
 * ```ts
 * import { createMatch, dixMille, viewAt } from "tavern-dice";
 *
 * const match = createMatch(dixMille, { players: ["ana", "rui"] });
 * match.play({ type: "roll", dice: [1, 5, 2, 3, 3, 6] });
 * match.play({ type: "keep", dice: [1, 5] });
 * viewAt(match, 1).turn.points; // => 0
 * viewAt(match, 2).turn.points; // => 150
 * ```
 * @category Matches and saved games
 */
export function viewAt<G extends Game>(match: Match<G>, seq: number): ViewOf<G> {
  checkMatch(match);
  const count = validate(whole(0, match.state.seq), seq, "INVALID_SETUP", "seq");
  return match.game.view(histories.get(match)?.stateAt(count) ?? replayTo(match, count));
}
