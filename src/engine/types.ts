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
 * The methods that all four games have. They are pure functions: you store the state, and each action gives you a new
 * one.
 *
 * Use them directly when the state lives in a store or a database. To have the library hold the state and its history,
 * use {@link createMatch}. A method that takes a state rejects anything but a state of this game with the code
 * `INVALID_STATE`.
 *
 * @example
 * ```ts
 * import { dixMille } from "tavern-dice";
 *
 * const first = dixMille.create({ players: ["ana", "rui"] });
 * const { state, events } = dixMille.apply(first, { type: "roll", dice: [1, 5, 2, 3, 3, 6] });
 * events.map((event) => event.type); // => ["rolled"]
 * dixMille.view(state).phase; // => "keep"
 * dixMille.view(first).phase; // => "roll"
 * ```
 * @category The four games
 */
export interface Game<Types extends GameTypes = GameTypes> extends Typed<Types> {
  /**
   * The id of the game, such as `"dixMille"`. States and records contain it, and it is the game's key in {@link games}.
   */
  readonly id: Types["state"]["game"];
  /**
   * Validates a setup and returns the first state of a new game.
   *
   * @param setup - The players, and optionally a `seed` and `rules`.
   * @throws {@link RuleError} `INVALID_SETUP` if the setup is not valid.
   */
  create(setup: SetupInput<this>): StateOf<this>;
  /**
   * Plays an action and returns the next state, together with the events that the action caused. The state that you
   * pass is not changed.
   *
   * @throws {@link RuleError} if the action is malformed or the rules do not allow it now. {@link ErrorCode} lists the
   *   codes.
   */
  apply(state: StateOf<this>, action: ActionOf<this>): Step<StateOf<this>, EventOf<this>>;
  /**
   * Plays an action like {@link Game.apply}, but returns `{ ok: false, error }` instead of throwing when it rejects the
   * action. It accepts any value as the action, so use it for input from a client.
   *
   * @example
   * ```ts
   * import { dixMille } from "tavern-dice";
   *
   * const state = dixMille.create({ players: ["ana", "rui"], seed: "demo" });
   * dixMille.tryApply(state, { type: "roll" }).ok; // => true
   * const outcome = dixMille.tryApply(state, { type: "roll", player: "rui" });
   * !outcome.ok && outcome.error.code; // => "NOT_YOUR_TURN"
   * ```
   */
  tryApply(state: StateOf<this>, action: unknown): Accepted<StateOf<this>, EventOf<this>> | Refused;
  /**
   * Returns the actions that the current player may take. The list is empty only when the game is over.
   *
   * A bet, raise or cover is listed once, with its lowest amount. In a game with no seed, add `dice` to a listed throw
   * before you play it. The host's actions and `enterTurn` are never listed.
   */
  legalActions(state: StateOf<this>): ActionOf<this>[];
  /**
   * Returns everything that players and spectators may see. Unlike the state, the view does not reveal future dice, so
   * it is safe to send to clients.
   */
  view(state: StateOf<this>): ViewOf<this>;
  /**
   * Validates a saved state and returns it, ready for play. To save a state, pass it to `JSON.stringify`.
   *
   * @param saved - The state's JSON, as text, as bytes or already parsed.
   * @throws {@link RuleError} `INVALID_STATE` if it is not a valid state of this game.
   * @example
   * ```ts
   * import { dixMille } from "tavern-dice";
   *
   * const saved = JSON.stringify(dixMille.create({ players: ["ana", "rui"] }));
   * dixMille.view(dixMille.restore(saved)).actor; // => "ana"
   * ```
   */
  restore(saved: unknown): StateOf<this>;
}
