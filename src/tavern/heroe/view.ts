import type { HeroeAction } from "../actions.js";
import { type TavernView, tavernView } from "../view.js";
import { HERO, type HeroeRules } from "./rules.js";
import type { HeroeState } from "./state.js";
import { raisingClosed, terms } from "./terms.js";

/** A player who has covered some of the hero's stake. */
export interface Backer {
  /** Their id. */
  player: string;
  /** What they covered in the first round. */
  cover: number;
  /** Their part of the latest stake; 0 if they had left before it. */
  share: number;
}

/** All that can be seen at a table of El héroe. */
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

export function view(state: HeroeState): HeroeView {
  const backers = state.players.filter((player) => player.cover);
  return Object.assign(tavernView(terms, state, HERO, raisingClosed(state)), {
    stake: state.stake,
    unmatched: state.result ? 0 : state.unmatched,
    backers: backers.map(({ id, cover, share }) => ({ player: id, cover, share })),
  }) as HeroeView;
}
