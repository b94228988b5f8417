// The types that all four games share.

import type { Refused } from "../base/errors.js";
import type { DiceStream, Seed } from "../dice/stream.js";

/**
 * What every action has.
 *
 * @category Types of any game
 */
export interface BaseAction<Type extends string = string> {
  /** What is done. */
  readonly type: Type;
  /** If given, it must be the actor. The host's actions must not carry it. */
  readonly player?: string | undefined;
  /** If given, it must equal the view's `seq`, so that a double click or a late message is refused. */
  readonly seq?: number | undefined;
}

/**
 * An action that only the host may take.
 *
 * @category Types of any game
 */
export interface HostAction<Type extends string> extends BaseAction<Type> {
  /** Never given: a server that stamps `player` on each client's action keeps these to itself. */
  readonly player?: undefined;
}

/**
 * An action that throws dice.
 *
 * @category Types of any game
 */
export interface ThrowAction<Type extends string> extends BaseAction<Type> {
  /** The faces thrown. A table with no seed needs them, and one with a seed refuses them. */
  readonly dice?: readonly number[] | undefined;
}

/**
 * The host takes a player out.
 *
 * @category Types of any game
 */
export interface ForfeitAction extends HostAction<"forfeit"> {
  /** The id of a player who is still in. */
  readonly who: string;
}

/**
 * What every event has. Later releases may add events, so pass over a `type` that you do not know.
 *
 * @category Types of any game
 */
export interface BaseEvent<Type extends string = string> {
  /** What happened. */
  type: Type;
  /** The `seq` that the view had before the action. */
  seq: number;
}

/**
 * An event about one player.
 *
 * @category Types of any game
 */
export interface PlayerEvent<Type extends string> extends BaseEvent<Type> {
  /** Their id. */
  player: string;
}

/**
 * A player threw dice.
 *
 * @category Types of any game
 */
export interface RolledEvent extends PlayerEvent<"rolled"> {
  /** The faces, in the order thrown. */
  dice: number[];
}

/**
 * What every setup has.
 *
 * @category Types of any game
 */
export interface BaseSetup {
  /** With a seed the table throws its own dice. With none, each throw's action carries them. */
  readonly seed?: Seed | undefined;
}

/**
 * A throw, and who made it.
 *
 * @category Types of any game
 */
export interface Throw {
  /** The thrower's id. */
  player: string;
  /** The faces, in the order thrown. */
  dice: number[];
}

/**
 * What every player at a table has.
 *
 * @category Types of any game
 */
export interface Seated {
  /** Unique at the table. */
  id: string;
  /** Whether they are still in. */
  active: boolean;
}

/**
 * What every state has. A state is plain JSON that stays with the host; read a game through its view.
 *
 * @category Types of any game
 */
export interface BaseState {
  /** The version of the saved form. */
  readonly format: 1;
  /** The game's id. */
  readonly game: string;
  /** How many actions have been applied. */
  readonly seq: number;
  /** What the game is waiting for. */
  readonly phase: string;
  /** The actor's index in `players`. */
  readonly seat: number;
  /** In seat order. */
  readonly players: readonly Readonly<Seated>[];
  /** The dice to come, or `null` at a table with no seed. */
  readonly stream: DiceStream | null;
  /** The latest throw. */
  readonly lastThrow: Readonly<Throw> | null;
}

/**
 * What every view has. A view is the caller's own copy, and holds no secret.
 *
 * @category Types of any game
 */
export interface BaseView<Action extends BaseAction = BaseAction> {
  /** The game's id. */
  game: string;
  /** How many actions have been applied. */
  seq: number;
  /** What the game is waiting for; `"over"` at the end. */
  phase: string;
  /** Whose action it is; `null` once over. */
  actor: string | null;
  /** The commitment to the seed; `null` with no seed. */
  commitment: string | null;
  /** In seat order. */
  players: Seated[];
  /** What the actor may do. */
  legalActions: Action[];
  /** The latest throw; `null` before the first. */
  lastThrow: Throw | null;
  /** How the game ended; `null` until then. */
  result: BaseResult | null;
}

/**
 * What every result has.
 *
 * @category Types of any game
 */
export interface BaseResult {
  /** Ids, in seat order. */
  winners: string[];
  /** Why the game ended. */
  reason: string;
}

/**
 * The types that belong to one game.
 *
 * @category Types of any game
 */
export interface GameTypes {
  /** What `create` takes. */
  setup: BaseSetup;
  /** What else it takes: the same, with optional rules set to `false`. */
  setupInput?: BaseSetup;
  /** What the host keeps. */
  state: BaseState;
  /** What players and the host do. */
  action: BaseAction;
  /** What happens as a result. */
  event: BaseEvent;
  /** What players see. */
  view: BaseView;
}

/**
 * Anything that carries a game's types.
 *
 * @category Types of any game
 */
export interface Typed<Types extends GameTypes = GameTypes> {
  /** For the compiler alone: it is never set. */
  readonly "~types"?: Types;
}

/**
 * A game's setup type.
 *
 * @category Types of any game
 */
export type SetupOf<G extends Typed> = NonNullable<G["~types"]>["setup"];
/**
 * A game's state type.
 *
 * @category Types of any game
 */
export type StateOf<G extends Typed> = NonNullable<G["~types"]>["state"];
/**
 * A game's action type.
 *
 * @category Types of any game
 */
export type ActionOf<G extends Typed> = NonNullable<G["~types"]>["action"];
/**
 * A game's event type.
 *
 * @category Types of any game
 */
export type EventOf<G extends Typed> = NonNullable<G["~types"]>["event"];
/**
 * A game's view type.
 *
 * @category Types of any game
 */
export type ViewOf<G extends Typed> = NonNullable<G["~types"]>["view"];

/**
 * `Input`, where each optional rule in its `rules` may also be `false`, which turns that rule off. Only arguments have
 * this wider type, so code that reads a rule from a setup or a preset does not have to handle `false`.
 *
 * @category Types of any game
 */
export type WithRulesOff<Input, Rules> =
  | Input
  | (Input extends Partial<Record<"rules", infer Given>>
      ? Omit<Input, "rules"> & {
          /** As in `Input`, or `false` for an optional rule. */
          readonly rules: {
            readonly [Key in keyof NonNullable<Given>]:
              | NonNullable<Given>[Key]
              | (undefined extends Rules[Key & keyof Rules] ? false : never);
          };
        }
      : never);

/**
 * A game's setup as an argument, in which `false` turns an optional rule off.
 *
 * @category Types of any game
 */
export type SetupInput<G extends Typed> = SetupOf<G> | NonNullable<NonNullable<G["~types"]>["setupInput"]>;

/**
 * The result of an action.
 *
 * @category Types of any game
 */
export interface Step<State, Event> {
  /** The next state. */
  state: State;
  /** What happened, in order. */
  events: Event[];
}

/**
 * An action that was applied.
 *
 * @category Types of any game
 */
export interface Accepted<State, Event> extends Step<State, Event> {
  /** Tells it from a {@link Refused}. */
  ok: true;
}

/**
 * The rules of one game, as pure functions. None of them changes its arguments.
 *
 * @category The four games
 */
export interface Game<Types extends GameTypes = GameTypes> extends Typed<Types> {
  /** The game's name in states, records and `games`. */
  readonly id: Types["state"]["game"];
  /** The first state. A bad setup throws `INVALID_SETUP`. */
  create(setup: SetupInput<this>): StateOf<this>;
  /** Plays an action, or throws a {@link RuleError}. */
  apply(state: StateOf<this>, action: ActionOf<this>): Step<StateOf<this>, EventOf<this>>;
  /** Plays an action from anywhere, and returns a refusal instead of throwing it. */
  tryApply(state: StateOf<this>, action: unknown): Accepted<StateOf<this>, EventOf<this>> | Refused;
  /** What the actor may do; empty only once the game is over. */
  legalActions(state: StateOf<this>): ActionOf<this>[];
  /** All that a player or a spectator may see. */
  view(state: StateOf<this>): ViewOf<this>;
  /** A state from its JSON, given as text, bytes or the parsed value. Anything unsound throws `INVALID_STATE`. */
  restore(saved: unknown): StateOf<this>;
}
