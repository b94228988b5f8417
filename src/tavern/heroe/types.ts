// The setup, state and view of El héroe.

import type { Layer } from "../../engine/rules.js";
import type { GameTypes } from "../../engine/types.js";
import type { Play } from "../bank.js";
import type { Account, HeroeAction, TavernEvent, TavernRules, TavernSetup, TavernState, TavernView } from "../types.js";

/**
 * The rules of a game of El héroe, with the defaults filled in.
 *
 * @category Types of the tavern games
 */
export type HeroeRules = Omit<TavernRules, "betCap"> & {
  /**
   * How the smallest allowed cover is computed: as a third of the hero's whole stake (`"stake"`, the default), or as a
   * third of the part that is not yet covered (`"remainder"`).
   */
  coverThirdOf: "stake" | "remainder";
};

/** The rules of El héroe, as a setup gives them. A rule that is left out has its default. */
export type PartialHeroeRules = Layer<HeroeRules> & {
  /** Only Duelo and El cabezón have this rule. */
  readonly betCap?: never;
};

/**
 * The data from which a game of El héroe is created. It needs two or more players. The first is the hero, who must have
 * at least the minimum bet in coins.
 *
 * @category Types of the tavern games
 */
export interface HeroeSetup extends TavernSetup {
  /** The rules that differ from the defaults. */
  readonly rules?: PartialHeroeRules | undefined;
  /** The hero always starts. */
  readonly starter?: never;
}

/**
 * A player in the state of a game of El héroe.
 *
 * @category Types of the tavern games
 */
export type HeroePlayer = Account & {
  /** The amount that the player covered in the first round. It is 0 for the hero. */
  cover: number;
  /** The player's part of the current stake. It is 0 for the hero. */
  share: number;
};

/**
 * The state of a game of El héroe, which the host stores. To read or show the game, use {@link HeroeView}.
 *
 * @category Types of the tavern games
 */
export interface HeroeState extends TavernState {
  readonly game: "heroe";
  readonly rules: Readonly<HeroeRules>;
  /** The players in seat order, including those who are out of the game. */
  readonly players: readonly Readonly<HeroePlayer>[];
  /** The hero's stake for the current round. */
  readonly stake: number;
  /** The part of the stake that the other players have not yet matched. */
  readonly unmatched: number;
  /**
   * The most coins that the hero can get back if backers do not match this round's stake. It is what the hero paid for
   * that stake in coins, and is 0 in the first round and between rounds.
   */
  readonly refundable: number;
  /** How many players in a row have checked instead of covering the stake. */
  readonly checks: number;
}

export type HeroePlay = Play<HeroeState>;

/**
 * A player in El héroe who has matched (covered) part of the hero's stake, and so bets against the hero.
 *
 * @category Types of the tavern games
 */
export type Backer = {
  /** The backer's id. */
  player: string;
  /** The amount that the backer covered in the first round. */
  cover: number;
  /** The backer's part of the current stake. It is 0 if they left before that stake was made. */
  share: number;
};

/**
 * Everything that players and spectators may see of a game of El héroe.
 *
 * @category Types of the tavern games
 */
export interface HeroeView extends TavernView<HeroeAction> {
  game: "heroe";
  rules: HeroeRules;
  /** The hero's stake for the current round. It is 0 before the opening bet. */
  stake: number;
  /** The part of the stake that the other players have not yet matched. */
  unmatched: number;
  /** The players who have covered part of the stake, in seat order, including those who have since left. */
  backers: Backer[];
  /**
   * The most coins that the hero can get back if backers do not match this round's stake. It is what the hero paid for
   * that stake in coins, and is 0 unless the backers are answering a later round.
   */
  refundable: number;
  /** How many players in a row have just checked instead of covering the stake. It is 0 outside the phase `"cover"`, unless those checks cancelled the game. */
  checks: number;
}

/**
 * The types of {@link heroe}, collected for use as the type parameter of {@link Game}.
 *
 * @category Types of the tavern games
 */
export interface HeroeTypes extends GameTypes {
  setup: HeroeSetup;
  state: HeroeState;
  action: HeroeAction;
  event: TavernEvent;
  view: HeroeView;
}
