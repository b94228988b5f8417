// Duelo and El cabezón put together: the first state, the drafts, and the games that users import.

import { refuseField } from "../../base/errors.js";
import type { AllBut } from "../../base/json.js";
import type { Schema } from "../../base/schema.js";
import { defineGame } from "../../engine/define.js";
import type { Format } from "../../engine/saved.js";
import { NOBODY, seatOf } from "../../engine/seats.js";
import { firstState } from "../../engine/table.js";
import type { Game } from "../../engine/types.js";
import { type TavernDraft, withOpeningPot } from "../bank.js";
import { legalActions } from "../legal.js";
import { openAccounts, rulesIn } from "../setup.js";
import { checkInvariants } from "./invariants.js";
import { playAction } from "./play.js";
import { CIRCLE_RULES, legal, TABLES } from "./rules.js";
import { circleActionSchema, setupSchema, stateSchema } from "./schema.js";
import type {
  CircleAction,
  CircleId,
  CirclePlayer,
  CircleSetup,
  CircleState,
  CircleTypes,
  CircleView,
} from "./types.js";
import { viewOf } from "./view.js";

function start<Id extends CircleId>(id: Id, setup: CircleSetup, format: Format): CircleState<Id> {
  const rules = rulesIn(format, CIRCLE_RULES[id], setup.rules);
  const accounts = openAccounts(setup.players, { game: id, rules }, setup.players.length);
  const starter = setup.starter === undefined ? null : seatOf(accounts, setup.starter);
  if (starter === NOBODY)
    refuseField("INVALID_SETUP", "starter", "must be the id of one of the players", { reason: "bad-starter" });
  const contending = starter === null;
  return firstState(id, setup, format, starter ?? 0, {
    phase: contending ? "order" : "open",
    rules,
    players: accounts.map((account) => Object.assign(account, { contending, orderThrow: null, rebought: false })),
    result: null,
    starter,
    lead: starter ?? 0,
    stake: 0,
    raised: false,
    raisingClosed: false,
    rebuyPrice: 0,
  });
}

function copyPlayer(player: CirclePlayer): AllBut<CirclePlayer> {
  const { id, coins, items, bet, active, brought, paid, pledged, contending, orderThrow, rebought } = player;
  return { id, coins, items, bet, active, brought, paid, pledged, contending, orderThrow, rebought };
}

/** Field by field, since objects of one fixed shape are several times faster to make and read than spread ones. */
function draftOf<Id extends CircleId>(state: CircleState<Id>): TavernDraft<CircleState<Id>> {
  const draft: AllBut<TavernDraft<CircleState<Id>>, "openingPot"> = {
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
    starter: state.starter,
    lead: state.lead,
    stake: state.stake,
    raised: state.raised,
    raisingClosed: state.raisingClosed,
    rebuyPrice: state.rebuyPrice,
  };
  return withOpeningPot(draft, state);
}

function defineCircle<Id extends CircleId>(id: Id): Game<CircleTypes<Id>> {
  // The shapes and the terms read the table for `id`, which narrows them further than the compiler can follow.
  return defineGame<CircleTypes<Id>, TavernDraft<CircleState<Id>>>({
    id,
    seats: TABLES[id].seats,
    setupSchema: setupSchema(id),
    actionSchema: circleActionSchema(id) as Schema<CircleAction<Id>>,
    stateSchema: stateSchema(id) as Schema<CircleState<Id>>,
    start: (setup, format) => start(id, setup, format),
    whyIllegal: legal.whyIllegal,
    draft: draftOf,
    play: ({ state, events }, action) => playAction({ state, events, copyPlayer }, action),
    legalActions: (state) => legalActions(legal, state) as CircleAction<Id>[],
    view: viewOf,
    checkInvariants,
  });
}

/**
 * Duelo: a tavern game in which two players bet coins and then take turns to throw two dice.
 *
 * A sum of 7 or 11 wins the pot, and 2, 3 or 12 gives it to the opponent. If neither player's throw decides the game,
 * each may `check` or `raise`, and then they throw again. Each betting round allows one raise. By default the house,
 * which is called the *bank*, takes a commission of 10% of the pot's coins. Unless the setup names a `starter`, the
 * players first `roll` to decide who starts.
 *
 * Pass this object to {@link createMatch}, or call its {@link Game} methods yourself. A game starts from a
 * {@link CircleSetup}. Each move is a {@link DueloAction}, each thing that happens is a {@link TavernEvent}, and
 * players see a {@link CircleView}. A bad setup or action is rejected with a {@link RuleError}.
 *
 * @example
 * ```ts
 * import { createMatch, duelo } from "tavern-dice";
 *
 * // There is no seed, so each `roll` must say what the dice show.
 * const players = ["ana", "rui"].map((id) => ({ id, coins: 500 }));
 * const match = createMatch(duelo, { players, starter: "ana" });
 * match.play({ type: "bet", amount: 100 });
 * match.play({ type: "call" });
 * match.play({ type: "roll", dice: [3, 4] });
 * match.view().result?.winners; // => ["ana"]
 * match.view().players.map((player) => player.coins); // => [580, 400]
 * ```
 * @category The four games
 */
export const duelo: Game<CircleTypes<"duelo">> = /* @__PURE__ */ defineCircle("duelo");

/**
 * El cabezón: a tavern game in which three or more players bet coins and then take turns to throw two dice.
 *
 * A sum of 10 wins the pot. A player who throws 2 or 12 must leave the game (`fold`) or pay to throw again (`rebuy`),
 * and is out if it happens a second time. The last player left also wins. If everyone has thrown and nobody has won,
 * each may `check`, `raise` or `fold`, and then they throw again. By default the house, which is called the *bank*,
 * takes a commission of 10% of the pot's coins. Unless the setup names a `starter`, the players first `roll` to decide
 * who starts.
 *
 * Pass this object to {@link createMatch}, or call its {@link Game} methods yourself. A game starts from a
 * {@link CircleSetup}. Each move is a {@link CabezonAction}, each thing that happens is a {@link TavernEvent}, and
 * players see a {@link CircleView}. A bad setup or action is rejected with a {@link RuleError}.
 *
 * @example
 * ```ts
 * import { cabezon, createMatch } from "tavern-dice";
 *
 * // There is no seed, so each `roll` must say what the dice show.
 * const players = ["ana", "rui", "eva"].map((id) => ({ id, coins: 500 }));
 * const match = createMatch(cabezon, { players, starter: "ana" });
 * match.play({ type: "bet", amount: 50 });
 * match.play({ type: "call" });
 * match.play({ type: "call" });
 * match.play({ type: "roll", dice: [1, 1] });
 * match.legalActions(); // => [{ type: "rebuy" }, { type: "fold" }]
 * match.play({ type: "rebuy" });
 * match.play({ type: "roll", dice: [4, 6] });
 * match.view().result?.winners; // => ["ana"]
 * ```
 * @category The four games
 */
export const cabezon: Game<CircleTypes<"cabezon">> = /* @__PURE__ */ defineCircle("cabezon");
