// From a state of El héroe to its view, and back.

import type { AllBut } from "../../base/json.js";
import type { TavernView } from "../types.js";
import { tavernBehind, tavernView } from "../view.js";
import { allChecked, HERO, legal, raisingClosed } from "./rules.js";
import type { HeroePlayer, HeroeState, HeroeView } from "./types.js";

export function viewOf(state: HeroeState): HeroeView {
  const { players, stake, result } = state;
  const own: AllBut<Omit<HeroeView, keyof TavernView>> = {
    stake,
    unmatched: result ? 0 : state.unmatched,
    backers: players.filter(({ cover }) => cover).map(({ id, cover, share }) => ({ player: id, cover, share })),
    refundable: result ? 0 : state.refundable,
    checks: !result || allChecked(state) ? state.checks : 0,
  };
  return Object.assign(tavernView(legal, state, HERO, raisingClosed(state)), own) as HeroeView;
}

/** The state of a view that has been read, without its stream. The game validates it before use. */
export function stateBehind(view: HeroeView): AllBut<HeroeState, "openingPot"> {
  const { stake, unmatched, refundable, checks } = view;
  const shared = tavernBehind(view);
  const backers = new Map(view.backers.map((backer) => [backer.player, backer]));
  const players = shared.players.map((account): AllBut<HeroePlayer> => {
    const { cover = 0, share = 0 } = backers.get(account.id) ?? {};
    return { ...account, cover, share };
  });
  return { ...shared, players, stake, unmatched, refundable, checks };
}
