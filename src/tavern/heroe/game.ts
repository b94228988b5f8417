// El héroe put together: its first state, its drafts, and the game that users import.

import type { AllBut } from "../../base/json.js";
import { defineGame } from "../../engine/define.js";
import type { Format } from "../../engine/saved.js";
import { firstState } from "../../engine/table.js";
import type { Game } from "../../engine/types.js";
import { type TavernDraft, withOpeningPot } from "../bank.js";
import { legalActions } from "../legal.js";
import { openAccounts, rulesIn } from "../setup.js";
import type { HeroeAction } from "../types.js";
import { checkInvariants } from "./invariants.js";
import { playAction } from "./play.js";
import { HERO, HEROE_RULES, HEROE_SEATS, legal } from "./rules.js";
import { heroeActionSchema, setupSchema, stateSchema } from "./schema.js";
import type { HeroePlayer, HeroeSetup, HeroeState, HeroeTypes, HeroeView } from "./types.js";
import { viewOf } from "./view.js";

function start(setup: HeroeSetup, format: Format): HeroeState {
  const rules = rulesIn(format, HEROE_RULES, setup.rules);
  const accounts = openAccounts(setup.players, { game: "heroe", rules }, 1);
  return firstState("heroe", setup, format, HERO, {
    phase: "open",
    rules,
    players: accounts.map((account) => Object.assign(account, { cover: 0, share: 0 })),
    result: null,
    stake: 0,
    unmatched: 0,
    refundable: 0,
    checks: 0,
  });
}

function copyPlayer(player: HeroePlayer): AllBut<HeroePlayer> {
  const { id, coins, items, bet, active, brought, paid, pledged, cover, share } = player;
  return { id, coins, items, bet, active, brought, paid, pledged, cover, share };
}

/** Field by field, since objects of one fixed shape are several times faster to make and read than spread ones. */
function draftOf(state: HeroeState): TavernDraft<HeroeState> {
  const draft: AllBut<TavernDraft<HeroeState>, "openingPot"> = {
    format: state.format,
    game: state.game,
    seq: state.seq,
    seat: state.seat,
    stream: state.stream,
    lastThrow: state.lastThrow,
    phase: state.phase,
    rules: state.rules,
    players: state.players.slice(),
    result: state.result,
    stake: state.stake,
    unmatched: state.unmatched,
    refundable: state.refundable,
    checks: state.checks,
  };
  return withOpeningPot(draft, state);
}

function defineHeroe(): Game<HeroeTypes> {
  return defineGame<HeroeTypes, TavernDraft<HeroeState>>({
    id: "heroe",
    seats: HEROE_SEATS,
    setupSchema: setupSchema(),
    actionSchema: heroeActionSchema(),
    stateSchema: stateSchema(),
    start,
    whyIllegal: legal.whyIllegal,
    draft: draftOf,
    play: ({ state, events }, action) => playAction({ state, events, copyPlayer }, action),
    legalActions: (state) => legalActions(legal, state) as HeroeAction[],
    view: viewOf,
    checkInvariants,
  });
}

/**
 * El héroe: a tavern game in which one player, the hero, throws two dice against everyone else.
 *
 * The first player in the setup is the hero and bets a stake. Each other player may pay at least a third of it
 * (`cover`), pay all that is left (`call`), or decline (`check`). Those who pay are the *backers*. If everyone
 * declines, the game is cancelled and the hero gets the stake back.
 *
 * A sum of 7 or 11 wins the pot for the hero, and 2 or 12 wins it for the backers. After any other sum, the hero must
 * `call`, `raise` or `fold`, each backer pays a share of the new stake or folds, and the hero throws again. The hero
 * has the advantage: a hero who can keep paying wins four games in five. By default the house, which is called the
 * *bank*, takes a commission of 10% of the pot's coins.
 *
 * Pass this object to {@link createMatch}, or call its {@link Game} methods yourself. A game starts from a
 * {@link HeroeSetup}. Each move is a {@link HeroeAction}, each thing that happens is a {@link TavernEvent}, and players
 * see a {@link HeroeView}. A bad setup or action is rejected with a {@link RuleError}.
 *
 * @example
 * ```ts
 * import { createMatch, heroe } from "tavern-dice";
 *
 * // There is no seed, so each `roll` must say what the dice show.
 * const players = ["ana", "rui", "eva"].map((id) => ({ id, coins: 500 }));
 * const match = createMatch(heroe, { players });
 * match.play({ type: "bet", amount: 100 });
 * match.play({ type: "cover", amount: 60 });
 * match.play({ type: "cover", amount: 40 });
 * match.play({ type: "roll", dice: [6, 6] });
 * match.view().result?.winners; // => ["rui", "eva"]
 * ```
 * @category The four games
 */
export const heroe: Game<HeroeTypes> = /* @__PURE__ */ defineHeroe();
