import { attempt, type Refused, refuseField } from "../base/errors.js";
import { copyJson } from "../base/json.js";
import { MAX_ACTIONS } from "../base/limits.js";
import { check, flag, object, optional } from "../base/shape.js";
import { checkGame } from "./define.js";
import type { Accepted, ActionOf, EventOf, Game, SetupOf, StateOf, Step, ViewOf } from "./game.js";
import { History } from "./history.js";
import { FORMAT } from "./saved.js";

/** A whole match as JSON. A seeded record tells the future dice, so it stays with the host until the game is over. */
export interface MatchRecord<G extends Game = Game> {
  /** The version of the saved form. */
  format: 1;
  /** The game's id. */
  game: G["id"];
  /** As it was given, the seed included. */
  setup: SetupOf<G>;
  /** As they were played, in order; at most 1,000,000. */
  actions: ActionOf<G>[];
}

/** How far {@link Match.undo} may go. */
export interface UndoOptions {
  /** Take back a seeded throw too, though whoever saw it then knows the dice to come. */
  readonly pastThrows?: boolean | undefined;
}

/** A game with its history. Its functions need no `this`, so they can be passed around. */
export interface Match<G extends Game = Game> {
  /** The game that is played. */
  readonly game: G;
  /** The present state. */
  readonly state: StateOf<G>;
  /** All that has happened, frozen; the same list until something changes. */
  readonly events: readonly EventOf<G>[];
  /** Plays an action and returns its events, or throws a {@link RuleError}. What was undone can no longer be redone. */
  play(action: ActionOf<G>): EventOf<G>[];
  /** Plays an action from anywhere, and returns a refusal instead of throwing it. */
  tryPlay(action: unknown): Accepted<StateOf<G>, EventOf<G>> | Refused;
  /** Takes back the last action, unless it was a seeded throw. Returns whether it did. */
  undo(options?: UndoOptions): boolean;
  /** Plays the last undone action again. Returns whether there was one. */
  redo(): boolean;
  /** The present view; the same object until something changes. */
  view(): ViewOf<G>;
  /** What the actor may do. */
  legalActions(): ActionOf<G>[];
  /** Calls the listener after each change, until the returned function is called. */
  subscribe(listener: () => void): () => void;
  /** The record of the match so far, which `loadMatch` opens. */
  toJSON(): MatchRecord<G>;
}

/** Calls every listener even if one throws, and then throws the first such error. */
function notify(listeners: ReadonlySet<() => void>): void {
  const errors: unknown[] = [];
  for (const listener of [...listeners]) {
    try {
      if (listeners.has(listener)) listener();
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length) throw errors[0];
}

/** Starts a match. A bad setup throws `INVALID_SETUP`. */
export function createMatch<G extends Game>(game: G, setup: SetupOf<G>): Match<G> {
  checkGame(game);
  const history = new History(game, game.create(setup));
  const ownSetup = copyJson(setup);
  const listeners = new Set<() => void>();
  const undoShape = object<UndoOptions>({ pastThrows: optional(flag()) });
  let view: ViewOf<G> | undefined;
  let events: readonly EventOf<G>[] | undefined;

  function changed(): true {
    view = undefined;
    events = undefined;
    if (listeners.size) notify(listeners);
    return true;
  }

  function advance(action: unknown): Step<StateOf<G>, EventOf<G>> {
    const step = game.apply(history.state, action as ActionOf<G>);
    if (step.state.seq > MAX_ACTIONS) {
      refuseField("INVALID_RECORD", "actions", `are at the limit of ${MAX_ACTIONS}`, { max: MAX_ACTIONS });
    }
    history.add(copyJson(action as ActionOf<G>), step.state);
    return step;
  }

  return {
    game,
    get state() {
      return history.state;
    },
    get events() {
      events ??= history.events();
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
      const { pastThrows } = check(undoShape, options, "INVALID_ACTION", "options");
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
    toJSON: () => copyJson({ format: FORMAT, game: game.id, setup: ownSetup, actions: history.actions() }),
  };
}
