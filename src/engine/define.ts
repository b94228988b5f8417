import { attempt, quote, RuleError, refuseField } from "../base/errors.js";
import type { Draft } from "../base/json.js";
import { check, isObject, type Shape } from "../base/shape.js";
import type { BaseAction, ForfeitAction } from "./actions.js";
import type { BaseState, Game, GameTypes, Step } from "./game.js";
import { FORMAT, openSaved } from "./saved.js";
import { seatOf } from "./seats.js";
import { checkSeating } from "./sense.js";

/** What a game brings. The engine adds the checks that all games share, so these functions see only well-formed input. */
export interface Rulebook<T extends GameTypes, Next extends T["state"]> {
  readonly id: T["state"]["game"];
  readonly setupShape: Shape<T["setup"]>;
  readonly actionShape: Shape<T["action"]>;
  readonly stateShape: Shape<T["state"]>;
  start(setup: T["setup"]): T["state"];
  /** Why the rules allow no action of this type now, if they do not. `legalActions` draws on it too. */
  barred(state: T["state"], type: T["action"]["type"]): string | undefined;
  /** A copy of the state that `play` may change. A refusal throws it away, so nothing is ever half done. */
  draft(state: T["state"]): Next;
  play(step: Step<Next, T["event"]>, action: T["action"]): void;
  legalActions(state: T["state"]): T["action"][];
  view(state: T["state"]): T["view"];
  /** Refuses a saved state of the right shape that play could not go on from. */
  checkSense(state: T["state"]): void;
}

/** Rules `game-over`, `stale-action` and `not-your-turn`, in the order in which they are reported. */
function checkTurn({ phase, seq, seat, players }: BaseState, action: BaseAction): void {
  if (phase === "over") throw new RuleError("GAME_OVER", "The game is over.");
  if (action.seq !== undefined && action.seq !== seq) {
    refuseField("STALE_ACTION", "seq", `must be ${seq}, as in the latest view`, { expected: seq });
  }
  const actor = players[seat].id;
  if (action.player !== undefined && action.player !== actor) {
    refuseField("NOT_YOUR_TURN", "player", `must be ${quote(actor)}, whose turn it is`, { expected: actor });
  }
  if (action.type === "forfeit" && !players[seatOf(players, (action as ForfeitAction).who)]?.active) {
    refuseField("NOT_YOUR_TURN", "who", "must be a player who is still in");
  }
}

/** For functions that take a game, which is easily mixed up with its id. */
export function checkGame(game: Game): void {
  if (typeof game?.tryApply !== "function") refuseField("INVALID_SETUP", "game", "must be a game, such as dixMille");
}

export function defineGame<T extends GameTypes, Next extends T["state"]>(book: Rulebook<T, Next>): Game<T> {
  const { id } = book;

  /** Catches the slip of passing a view, a step or another game's state. Only `restore` checks a state in full. */
  function own(state: T["state"]): T["state"] {
    if (state?.format !== FORMAT || state.game !== id || !state.players) {
      refuseField("INVALID_STATE", "state", `must be a state of ${id}, from create, apply or restore`);
    }
    return state;
  }

  /** Rule `legal-type`. */
  function checkAllowed(state: T["state"], type: T["action"]["type"]): void {
    const reason = book.barred(state, type);
    if (!reason) return;
    const allowed = [...new Set(book.legalActions(state).map((action) => action.type))];
    const problem = `cannot be "${type}" now: ${reason}. Legal now: ${allowed.join(", ")}`;
    refuseField("ILLEGAL_ACTION", "type", problem, { allowed });
  }

  /** The one path of an action: its shape, whose turn, the rule, any dice, the next state. */
  function apply(state: T["state"], given: unknown): Step<T["state"], T["event"]> {
    own(state);
    // Rules `action-shape` and `host-actions`.
    const action = check(book.actionShape, given, "INVALID_ACTION");
    checkTurn(state, action);
    checkAllowed(state, action.type);
    const step = { state: book.draft(state), events: [] };
    book.play(step, action);
    (step.state as Draft<BaseState>).seq++;
    return step;
  }

  return Object.freeze<Game<T>>({
    id,
    // As a draft, the first state has the same fixed shape as all later ones.
    create: (setup) => book.draft(book.start(check(book.setupShape, setup, "INVALID_SETUP"))),
    apply,
    tryApply: (state, action) =>
      attempt(() => {
        const step = apply(state, action);
        return { ok: true as const, state: step.state, events: step.events };
      }),
    legalActions: (state) => book.legalActions(own(state)),
    view: (state) => book.view(own(state)),
    restore(saved) {
      const value = openSaved(saved, "INVALID_STATE");
      // Another game's state would otherwise be refused for some key that means nothing to the caller.
      if (isObject(value) && value.game !== id)
        refuseField("INVALID_STATE", "game", `must be "${id}"`, { expected: id });
      const state = check(book.stateShape, value, "INVALID_STATE");
      checkSeating(state);
      book.checkSense(state);
      return state;
    },
  });
}
