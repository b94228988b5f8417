// The setup, state and view of El héroe.

import type { Options } from "../../base/json.js";
import type { GameTypes, WithRulesOff } from "../../engine/types.js";
import type { Play } from "../bank.js";
import type { Account, HeroeAction, TavernEvent, TavernRules, TavernSetup, TavernState, TavernView } from "../types.js";

/**
 * The rules of a table of El héroe, with the defaults filled in.
 *
 * @category Types of the tavern games
 */
export interface HeroeRules extends Omit<TavernRules, "betCap"> {
  /** Whether a cover is at least a third of the whole stake (the default), or of what is left. */
  coverThirdOf: "stake" | "remainder";
}

/**
 * What El héroe starts from. The first player is the hero, and needs the minimum bet in coins.
 *
 * @category Types of the tavern games
 */
export interface HeroeSetup extends TavernSetup {
  /** The rules that differ from the defaults. */
  readonly rules?: Options<HeroeRules> | undefined;
}

/**
 * A player of El héroe, as the host keeps them.
 *
 * @category Types of the tavern games
 */
export interface HeroePlayer extends Account {
  /** What they covered in the first round; 0 for the hero. */
  cover: number;
  /** Their part of the latest stake; 0 for the hero. */
  share: number;
}

/**
 * A game of El héroe, as the host keeps it.
 *
 * @category Types of the tavern games
 */
export interface HeroeState extends TavernState {
  readonly game: "heroe";
  readonly rules: Readonly<HeroeRules>;
  readonly players: readonly Readonly<HeroePlayer>[];
  /** The hero's latest stake. */
  readonly stake: number;
  /** The part of it that has yet to be matched. */
  readonly unmatched: number;
  /** The coins that the hero paid for a later stake, until the backers have answered it. */
  readonly refundable: number;
  /** The checks in a row while the stake is being covered. */
  readonly checks: number;
}

export type HeroePlay = Play<HeroeState>;

/**
 * A player who has covered some of the hero's stake.
 *
 * @category Types of the tavern games
 */
export interface Backer {
  /** Their id. */
  player: string;
  /** What they covered in the first round. */
  cover: number;
  /** Their part of the latest stake; 0 if they had left before it. */
  share: number;
}

/**
 * All that can be seen at a table of El héroe.
 *
 * @category Types of the tavern games
 */
export interface HeroeView extends TavernView<HeroeAction> {
  game: "heroe";
  rules: HeroeRules;
  /** The hero's latest stake; 0 before the first. */
  stake: number;
  /** The part of it that has yet to be matched. */
  unmatched: number;
  /** In seat order, those who have left included. */
  backers: Backer[];
}

/**
 * The types of El héroe.
 *
 * @category Types of the tavern games
 */
export interface HeroeTypes extends GameTypes {
  setup: HeroeSetup;
  setupInput?: WithRulesOff<HeroeSetup, HeroeRules>;
  state: HeroeState;
  action: HeroeAction;
  event: TavernEvent;
  view: HeroeView;
}
