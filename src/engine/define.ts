import { attempt, type ErrorDetails, quote, RuleError, refuseField } from "../base/errors.js";
import type { Draft } from "../base/json.js";
import { isObject, type Schema, validate } from "../base/schema.js";
import { readAction } from "./actions.js";
import { RECORDING, type Recording } from "./recording.js";
import { checkSeating, FORMAT, type Format, openSaved } from "./saved.js";
import { seatOf } from "./seats.js";
import { isTrusted, trusted } from "./trusted.js";
import type { BaseAction, BaseState, ForfeitAction, Game, GameTypes, Step } from "./types.js";

/** Why an action is not allowed: the rule's name, the cause in words, and which way it was broken if it has several. */
export type Bar = readonly [rule: string, cause: string, reason?: string | undefined, more?: ErrorDetails];

/** For an action that has no place in the phase. */
export const WRONG_PHASE: Bar = ["legal-type", "the game is waiting for something else"];

/** `bar`, unless the action is allowed. */
export function unless(allowed: unknown, bar: Bar): Bar | undefined {
  return allowed ? undefined : bar;
}

/** What a game brings. The engine adds the checks that all games share, so these functions see only well-formed input. */
export interface Rulebook<T extends GameTypes, Next extends T["state"]>
  extends Pick<Recording<T["setup"]>, "spellOut"> {
  readonly id: T["state"]["game"] & Recording["base"];
  readonly seats: Game["seats"];
  readonly setupSchema: Schema<T["setup"]>;
  readonly actionSchema: Schema<T["action"]>;
  readonly stateSchema: Schema<T["state"]>;
  start(setup: T["setup"], format: Format): T["state"];
  /** Why the rules allow no action of this type now, if they do not. `legalActions` draws on it too. */
  whyIllegal(state: T["state"], type: T["action"]["type"]): Bar | undefined;
  /** A copy of the state that `play` may change. A refusal throws it away, so nothing is ever half done. */
  draft(state: T["state"]): Next;
  play(step: Step<Next, T["event"]>, action: T["action"]): void;
  legalActions(state: T["state"]): T["action"][];
  view(state: T["state"]): T["view"];
  /** Refuses a saved state of the right shape that play could not go on from. */
  checkInvariants(state: T["state"]): void;
}

export function refuseGameOver(): never {
  throw new RuleError("GAME_OVER", "The game is over.", { rule: "game-over" });
}

/** Rules `game-over`, `stale-action` and `not-your-turn`, in the order in which they are reported. */
function checkTurn({ phase, seq, seat, players }: BaseState, action: BaseAction): void {
  if (phase === "over") refuseGameOver();
  if (action.seq !== undefined && action.seq !== seq) {
    refuseField("STALE_ACTION", "seq", `must be ${seq}, as in the latest view`, {
      expected: seq,
      rule: "stale-action",
    });
  }
  const actor = players[seat].id;
  const rule = "not-your-turn";
  if (action.player !== undefined && action.player !== actor) {
    refuseField("NOT_YOUR_TURN", "player", `must be ${quote(actor)}, whose turn it is`, { expected: actor, rule });
  }
  if (
    (action.type === "forfeit" || action.type === "adjust") &&
    !players[seatOf(players, (action as ForfeitAction).who)]?.active
  ) {
    refuseField("NOT_YOUR_TURN", "who", "must be a player who is still in", { rule, reason: "not-in" });
  }
}

/** Rule `legal-type`. */
export function refuseType(action: string, [rule, cause, reason, more]: Bar, legal: readonly BaseAction[]): never {
  const allowed = [...new Set(legal.map(({ type }) => type))];
  const problem = `cannot be "${action}" now: ${cause}. Legal now: ${allowed.join(", ")}`;
  return refuseField("ILLEGAL_ACTION", "type", problem, { allowed, action, rule, ...(reason && { reason }), ...more });
}

/** For functions that take a game, which is easily mixed up with its id. */
export function checkGame(game: Game): void {
  if (typeof game?.tryApply !== "function") refuseField("INVALID_SETUP", "game", "must be a game, such as dixMille");
}

/** The one path of an action from a sound state: its shape, whose turn, the rule, any dice, the next state. */
export function stepBy<T extends GameTypes, Next extends T["state"]>(
  book: Rulebook<T, Next>,
  state: T["state"],
  given: unknown,
  options?: unknown,
): Step<T["state"], T["event"]> {
  const action = readAction(book.actionSchema, given, options);
  checkTurn(state, action);
  const bar = book.whyIllegal(state, action.type);
  if (bar) refuseType(action.type, bar, book.legalActions(state));
  const step = { state: trusted(book.draft(state)), events: [] };
  book.play(step, action);
  (step.state as Draft<BaseState>).seq++;
  return step;
}

/** The id of the game or the variant that a state says it is from. */
function ownerOf(state: { readonly game?: unknown; readonly variant?: { readonly id?: unknown } }): unknown {
  return state.variant?.id ?? state.game;
}

/** A variant gives its own `id`. */
export function defineGame<T extends GameTypes, Next extends T["state"], Id extends string = T["state"]["game"]>(
  book: Rulebook<T, Next>,
  id: Id = book.id as string as Id,
): Game<T, Id> {
  function createIn(format: Format, setup: unknown): T["state"] {
    // As a draft, the first state has the same fixed shape as all later ones.
    return trusted(book.draft(book.start(validate(book.setupSchema, setup, "INVALID_SETUP"), format)));
  }

  function restore(saved: unknown): T["state"] {
    const value = openSaved(saved, "INVALID_STATE");
    // Another game's state would otherwise be refused for some key that means nothing to the caller.
    if (isObject(value) && ownerOf(value) !== id)
      refuseField("INVALID_STATE", "game", `must be ${quote(id)}, not another game or variant`, { expected: id });
    const state = validate(book.stateSchema, value, "INVALID_STATE");
    checkSeating(state);
    book.checkInvariants(state);
    return trusted(state);
  }

  /** The state itself if this library made it, and otherwise a validated copy. */
  function sound(state: T["state"]): T["state"] {
    if (isTrusted(state) && ownerOf(state) === id) return state;
    // This catches the slip of passing a view, a step or another game's state.
    if (!state || ownerOf(state) !== id || state.stream === undefined || !state.players) {
      refuseField("INVALID_STATE", "state", `must be a state of ${id}, from create, apply or restore`);
    }
    return restore(state);
  }

  function apply(state: T["state"], action: unknown, options?: unknown): Step<T["state"], T["event"]> {
    return stepBy(book, sound(state), action, options);
  }

  const create = (setup: unknown): T["state"] => createIn(FORMAT, setup);

  return Object.freeze<Game<T, Id> & { [RECORDING]: Recording<T["setup"]> }>({
    id,
    seats: Object.freeze(book.seats),
    [RECORDING]: { made: { id, create, apply }, base: book.id, createIn, spellOut: book.spellOut },
    create,
    apply,
    tryApply: (state, action, options) =>
      attempt(() => {
        const step = apply(state, action, options);
        return { ok: true as const, state: step.state, events: step.events };
      }),
    legalActions: (state) => book.legalActions(sound(state)),
    view: (state) => book.view(sound(state)),
    restore,
  });
}
