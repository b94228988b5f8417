// Dix Mille put together: its first state, its view, and the game that users import.

import { refuseField } from "../base/errors.js";
import type { Die } from "../dice/special.js";
import { defineGame } from "../engine/define.js";
import { checkUnique } from "../engine/seats.js";
import { actorOf, commitmentIn, firstState, lastThrowIn } from "../engine/table.js";
import type { Game } from "../engine/types.js";
import { stillToPlay } from "./ending.js";
import { checkInvariants } from "./invariants.js";
import { legalActions, whyIllegal } from "./legal.js";
import { tableRulesFor } from "./playable.js";
import { copyRules } from "./rules.js";
import { dixMilleActionSchema, setupSchema, stateSchema } from "./schema.js";
import { copyOffer, copyPlayer, type DixMilleDraft, draftOf, hasDiceSet, newPlayer, newTurn } from "./state.js";
import { playAction } from "./turn.js";
import type {
  DixMilleEntrant,
  DixMillePlayer,
  DixMilleSetup,
  DixMilleState,
  DixMilleTypes,
  DixMilleView,
  Turn,
} from "./types.js";

function seatPlayer(entrant: string | DixMilleEntrant): DixMillePlayer {
  if (typeof entrant === "string") return newPlayer(entrant, 0);
  const player = newPlayer(entrant.id, entrant.score ?? 0);
  if (entrant.diceSet) player.diceSet = entrant.diceSet as Die[];
  return player;
}

function start(setup: DixMilleSetup): DixMilleState {
  const players = setup.players.map(seatPlayer);
  const rules = tableRulesFor([setup.rules], players);
  const { target } = rules;
  const ahead = players.findIndex(({ score }) => score >= target);
  if (ahead >= 0)
    refuseField("INVALID_SETUP", `players[${ahead}].score`, `must be below the target, ${target}`, {
      max: target - 1,
      reason: "head-start",
      player: players[ahead].id,
    });
  checkUnique(players, "INVALID_SETUP", "players");
  return firstState("dixMille", setup, 0, {
    phase: "roll",
    rules,
    players,
    offer: null,
    result: null,
    turn: newTurn(rules, hasDiceSet(rules, players)),
    finalRound: null,
    ...(rules.rounds && { round: 1 }),
  });
}

function viewOfTurn({ points, dice, toRoll, kept, which, toConfirm }: Turn): Turn {
  const turn: Turn = {
    points,
    dice: dice.slice(),
    toRoll,
    kept: kept.map((keep) => ({ dice: keep.dice.slice(), points: keep.points })),
  };
  if (which) turn.which = which.slice();
  if (toConfirm) turn.toConfirm = toConfirm.slice();
  return turn;
}

function view(state: DixMilleState): DixMilleView {
  const { rules, players, turn, offer, finalRound, result } = state;
  const shown: DixMilleView = {
    game: state.game,
    seq: state.seq,
    phase: state.phase,
    actor: actorOf(state),
    rules: copyRules(rules),
    commitment: commitmentIn(state),
    players: players.map(copyPlayer),
    turn: viewOfTurn(turn),
    loneDice: turn.loneDice,
    offer: offer && copyOffer(offer),
    finalRound:
      finalRound === null
        ? null
        : { startedBy: players[finalRound].id, toPlay: stillToPlay(state, finalRound).map((seat) => players[seat].id) },
    legalActions: legalActions(state),
    lastThrow: lastThrowIn(state),
    result: result && { winners: result.winners.slice(), reason: result.reason },
  };
  if (state.round) shown.round = state.round;
  return shown;
}

/**
 * Dix Mille, and the rest of the Farkle family through its rules.
 *
 * @category The four games
 */
export const dixMille: Game<DixMilleTypes> = /* @__PURE__ */ defineGame<DixMilleTypes, DixMilleDraft>({
  id: "dixMille",
  setupSchema: /* @__PURE__ */ setupSchema(),
  actionSchema: /* @__PURE__ */ dixMilleActionSchema(),
  stateSchema: /* @__PURE__ */ stateSchema(),
  start,
  whyIllegal,
  draft: draftOf,
  play: playAction,
  legalActions,
  view,
  checkInvariants,
});
