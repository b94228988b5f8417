// The types that all four games share.

import type { Refused } from "../base/errors.js";
import type { DiceStream, Seed } from "../dice/stream.js";

/**
 * The fields that every action has. An action is something that a player or the host does.
 *
 * @category Types of any game
 */
export interface BaseAction<Type extends string = string> {
  /** The kind of action. */
  readonly type: Type;
  /**
   * The id of the player who sends the action. If you give it, the action is rejected unless that is the current
   * player. A server sets it on every action from a client. It cannot be `undefined`, so a missing user id is rejected.
   */
  readonly player?: string;
  /**
   * The `seq` of the view that the sender saw. If you give it, the action is rejected unless that view is still the
   * current one. This guards against double clicks and late messages. It cannot be `undefined`.
   */
  readonly seq?: number;
}

/**
 * An action that only the host may take, such as `forfeit`. The host is the app that runs the game. To play such an
 * action, pass `{ asHost: true }` after it.
 *
 * @category Types of any game
 */
export type HostAction<Type extends string> = BaseAction<Type> & {
  /** This must be absent, because no player sends the action. */
  readonly player?: never;
};

/**
 * The `type` of each action that only the host may take.
 *
 * @category Types of any game
 */
export type HostActionType = "forfeit" | "cancel" | "join" | "adjust";

/**
 * The options for playing an action.
 *
 * @category Types of any game
 */
export interface PlayOptions {
  /**
   * Whether the host's actions are allowed too: `forfeit`, `cancel`, `join` and `adjust`. The default is `false`. Pass
   * `true` for an action that your own code made, as opposed to one that a client sent.
   */
  readonly asHost?: boolean | undefined;
}

/**
 * The arguments that follow an action of this `Type`. One of the host's actions needs `{ asHost: true }`. A number is
 * ignored, so that `actions.forEach(match.play)` works.
 *
 * @category Types of any game
 */
export type OptionsFor<Type> = [Type] extends [HostActionType]
  ? [options: Readonly<Record<"asHost", true>>]
  : [options?: PlayOptions | number];

/**
 * An action that throws dice, such as `roll`.
 *
 * @category Types of any game
 */
export type ThrowAction<Type extends string> = BaseAction<Type> & {
  /**
   * The faces that the dice show. They are required in a game with no seed, and rejected in a game with one. With a
   * `diceSet`, give them in the order of the view's `turn.which`, and a wild as 0.
   */
  readonly dice?: readonly number[] | undefined;
};

/**
 * The host removes a player from the game, for example because they have disconnected.
 *
 * @category Types of any game
 */
export type ForfeitAction = HostAction<"forfeit"> & {
  /** The id of the player to remove, who must still be in the game. */
  readonly who: string;
};

/**
 * The fields that every event has. An event is one thing that happened because of an action. More types of event may be
 * added in future, so ignore any `type` that you do not know.
 *
 * @category Types of any game
 */
export type BaseEvent<Type extends string = string> = {
  /** The kind of event. */
  type: Type;
  /** The index of the action that caused the event, which is the `seq` that the view had before that action. */
  seq: number;
};

/**
 * An event about one player.
 *
 * @category Types of any game
 */
export type PlayerEvent<Type extends string> = BaseEvent<Type> & {
  /** The id of the player that the event is about. */
  player: string;
};

/**
 * A player threw dice.
 *
 * @category Types of any game
 */
export type RolledEvent = PlayerEvent<"rolled"> & {
  /** The faces, in the order thrown. */
  dice: number[];
};

/**
 * The fields that every game's setup has. A setup is the data from which a game is created.
 *
 * @category Types of any game
 */
export type BaseSetup = {
  /**
   * The seed from which the library throws the dice. If there is none, each action that throws dice must say what they
   * show.
   */
  readonly seed?: Seed | undefined;
};

/**
 * A throw of the dice, and the player who made it.
 *
 * @category Types of any game
 */
export interface Throw {
  /** The id of the player who threw. */
  player: string;
  /** The faces, in the order thrown. */
  dice: number[];
}

/**
 * The fields that a player has in every game.
 *
 * @category Types of any game
 */
export type Seated = {
  /** The player's id, which is unique within the game. */
  id: string;
  /** Whether the player is still in the game. */
  active: boolean;
};

/**
 * The fields that every game's state has. A state is plain JSON that holds everything needed to continue a game.
 *
 * Only the host should have it, because it reveals the future dice. To read or show a game, use its view.
 *
 * @category Types of any game
 */
export type BaseState = {
  /** The format in which the state is saved. It is 2, or 1 for a game that began in release 0.1.0 and keeps its rules. */
  readonly format: 1 | 2;
  /** The id of the game, such as `"dixMille"`. */
  readonly game: string;
  /** The number of actions played so far. */
  readonly seq: number;
  /** The stage that the game is in, which decides what kind of action comes next. */
  readonly phase: string;
  /** The index of the current player in `players`. */
  readonly seat: number;
  /** The players in seat order, including those who are out of the game. */
  readonly players: readonly Readonly<Seated>[];
  /** The source of the future dice, or `null` in a game with no seed. */
  readonly stream: DiceStream | null;
  /** The latest throw, or `null` before the first. */
  readonly lastThrow: Readonly<Throw> | null;
};

/**
 * The fields that every game's view has. A view holds the whole position, and leaves out only the dice to come.
 * Everyone may see it, and changing it does not affect the game.
 *
 * @category Types of any game
 */
export interface BaseView<Action extends BaseAction = BaseAction> {
  /** The format of the game. It is 2, or 1 for a game that began in release 0.1.0 and keeps its rules. */
  format: 1 | 2;
  /** The id of the game, which is its key in {@link games}. */
  game: string;
  /** The number of actions played so far. */
  seq: number;
  /** The stage that the game is in, which decides what kind of action comes next. It is `"over"` at the end. */
  phase: string;
  /** The id of the current player, or `null` once the game is over. */
  actor: string | null;
  /** A hash of the seed, with which players can verify the dice after the game. It is `null` if there is no seed. */
  commitment: string | null;
  /** The players in seat order, including those who are out of the game. */
  players: Seated[];
  /** The actions that the current player may take. The list is empty only when the game is over. */
  legalActions: Action[];
  /** The latest throw, or `null` before the first. */
  lastThrow: Throw | null;
  /** How the game ended, or `null` while it is in progress. */
  result: BaseResult | null;
}

/**
 * The fields that every game's result has.
 *
 * @category Types of any game
 */
export type BaseResult = {
  /** The ids of the winners, in seat order. */
  winners: string[];
  /** Why the game ended. */
  reason: string;
};

/**
 * The types that belong to one game, collected so that {@link Game} needs only one type parameter. To get one of them,
 * use a helper such as {@link ViewOf}.
 *
 * @category Types of any game
 */
export type GameTypes = {
  /** The data from which a game is created. */
  setup: BaseSetup;
  /** The data that the host stores. */
  state: BaseState;
  /** The actions that players and the host take. */
  action: BaseAction;
  /** The events that the actions cause. */
  event: BaseEvent;
  /** The data that players see. */
  view: BaseView;
};

/**
 * The part of a {@link Game} from which helpers such as {@link ViewOf} read its types.
 *
 * @category Types of any game
 */
export type Typed<Types extends GameTypes = GameTypes> = {
  /** This property exists only for the compiler. It is never set at run time. */
  readonly "~types"?: Types;
};

/**
 * The type of a game's setup. For example, `SetupOf<typeof dixMille>` is {@link DixMilleSetup}.
 *
 * @category Types of any game
 */
export type SetupOf<G extends Typed> = NonNullable<G["~types"]>["setup"];
/**
 * The type of a game's state. For example, `StateOf<typeof dixMille>` is {@link DixMilleState}.
 *
 * @category Types of any game
 */
export type StateOf<G extends Typed> = NonNullable<G["~types"]>["state"];
/**
 * The type of a game's actions. For example, `ActionOf<typeof dixMille>` is {@link DixMilleAction}.
 *
 * @category Types of any game
 */
export type ActionOf<G extends Typed> = NonNullable<G["~types"]>["action"];
/**
 * The type of a game's events. For example, `EventOf<typeof dixMille>` is {@link DixMilleEvent}.
 *
 * @category Types of any game
 */
export type EventOf<G extends Typed> = NonNullable<G["~types"]>["event"];
/**
 * The type of a game's view. For example, `ViewOf<typeof dixMille>` is {@link DixMilleView}.
 *
 * @category Types of any game
 */
export type ViewOf<G extends Typed> = NonNullable<G["~types"]>["view"];

/**
 * Another name for {@link SetupOf}.
 *
 * @category Types of any game
 */
export type SetupInput<G extends Typed> = SetupOf<G>;

/**
 * The result of {@link Game.apply}: the next state, and the events that the action caused.
 *
 * @category Types of any game
 */
export interface Step<State, Event> {
  /** The next state. */
  state: State;
  /** The events, in the order in which they happened. */
  events: Event[];
}

/**
 * The result of {@link Game.tryApply} for an action that was played. Its `state` is for the host alone.
 *
 * @category Types of any game
 */
export interface Accepted<State, Event> extends Step<State, Event> {
  /** It is always `true`. For a rejected action, you get a {@link Refused} instead. */
  ok: true;
}

/**
 * The methods that all four games have. They are pure functions: you store the state, and each action gives you a new
 * one.
 *
 * Use them directly when the state lives in a store or a database. To have the library hold the state and its history,
 * use {@link createMatch}. A method that takes a state validates one that the library did not make, such as the result
 * of `JSON.parse`, as {@link Game.restore} does. It rejects an invalid one with the code `INVALID_STATE`.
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
export interface Game<Types extends GameTypes = GameTypes, Id extends string = Types["state"]["game"]>
  extends Typed<Types> {
  /**
   * The id of the game, such as `"dixMille"`. Records contain it. It is the game's key in {@link games}, unless the game is
   * a {@link Variant}.
   */
  readonly id: Id;
  /** The fewest and the most players that a game can have. For example, both are 2 in Duelo. */
  readonly seats: Readonly<Record<"min" | "max", number>>;
  /**
   * Validates a setup and returns the first state of a new game.
   *
   * @param setup - The players, and optionally a `seed` and `rules`.
   * @throws A {@link RuleError} with the code `INVALID_SETUP` if the setup is not valid.
   */
  create(setup: SetupOf<this>): StateOf<this>;
  /**
   * Plays an action and returns the next state, together with the events that the action caused. The state that you
   * pass is not changed.
   *
   * @param options - `{ asHost: true }` allows the host's actions: `forfeit`, `cancel`, `join` and `adjust`.
   * @throws A {@link RuleError} if the action is malformed or the rules do not allow it now. {@link ErrorCode} lists
   *   the codes.
   */
  apply<Type extends string>(
    state: StateOf<this>,
    action: ActionOf<this> & BaseAction<Type>,
    ...options: OptionsFor<Type>
  ): Step<StateOf<this>, EventOf<this>>;
  /**
   * Plays an action like {@link Game.apply}, but returns `{ ok: false, error }` instead of throwing when it rejects the
   * action. It accepts any value as the action, so use it for input from a client. Reply with the `events` and the new
   * view. The `state` reveals the future dice, so it is for the host alone.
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
  tryApply(
    state: StateOf<this>,
    action: unknown,
    options?: PlayOptions,
  ): Accepted<StateOf<this>, EventOf<this>> | Refused;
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
   * @throws A {@link RuleError} with the code `INVALID_STATE` if it is not a valid state of this game.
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
