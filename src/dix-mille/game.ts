// Dix Mille put together: its first state, its view, and the game that users import.

import { refuseField } from "../base/errors.js";
import { defineGame } from "../engine/define.js";
import { checkUnique } from "../engine/seats.js";
import { actorOf, commitmentIn, firstState, lastThrowIn } from "../engine/table.js";
import type { Game } from "../engine/types.js";
import { stillToPlay } from "./ending.js";
import { checkInvariants } from "./invariants.js";
import { legalActions, whyIllegal } from "./legal.js";
import { checkedRules } from "./playable.js";
import { copyRules } from "./rules.js";
import { actionSchema, setupSchema, stateSchema } from "./schema.js";
import { copyPlayer, type DixMilleDraft, draftOf, newTurn } from "./state.js";
import { playAction } from "./turn.js";
import type {
  DixMilleEntrant,
  DixMillePlayer,
  DixMilleSetup,
  DixMilleState,
  DixMilleTypes,
  DixMilleView,
} from "./types.js";

/** Rule `seated-score`. */
function seatPlayer(entrant: string | DixMilleEntrant, seat: number, target: number): DixMillePlayer {
  const { id, score = 0 }: DixMilleEntrant = typeof entrant === "string" ? { id: entrant } : entrant;
  if (score >= target) {
    refuseField("INVALID_SETUP", `players[${seat}].score`, `must be below the target, ${target}`, { max: target - 1 });
  }
  return { id, score, opened: score !== 0, bustStreak: 0, active: true };
}

function start(setup: DixMilleSetup): DixMilleState {
  const rules = checkedRules(setup.rules);
  const players = setup.players.map((entrant, seat) => seatPlayer(entrant, seat, rules.target));
  checkUnique(players, "INVALID_SETUP", "players");
  return firstState("dixMille", setup, 0, {
    phase: "roll",
    rules,
    players,
    offer: null,
    result: null,
    turn: newTurn(rules),
    finalRound: null,
  });
}

function view(state: DixMilleState): DixMilleView {
  const { rules, players, turn, offer, finalRound, result } = state;
  return {
    game: state.game,
    seq: state.seq,
    phase: state.phase,
    actor: actorOf(state),
    rules: copyRules(rules),
    commitment: commitmentIn(state),
    players: players.map(copyPlayer),
    turn: {
      points: turn.points,
      dice: turn.dice.slice(),
      toRoll: turn.toRoll,
      kept: turn.kept.map(({ dice, points }) => ({ dice: dice.slice(), points })),
    },
    loneDice: turn.loneDice,
    offer: offer && { ...offer },
    finalRound:
      finalRound === null ? null : { startedBy: players[finalRound].id, toPlay: stillToPlay(state, finalRound) },
    legalActions: legalActions(state),
    lastThrow: lastThrowIn(state),
    result: result && { winners: result.winners.slice(), reason: result.reason },
  };
}

/** Dix Mille, and the rest of the Farkle family through its rules. */
export const dixMille: Game<DixMilleTypes> = /* @__PURE__ */ defineGame<DixMilleTypes, DixMilleDraft>({
  id: "dixMille",
  setupSchema: /* @__PURE__ */ setupSchema(),
  actionSchema: /* @__PURE__ */ actionSchema(),
  stateSchema: /* @__PURE__ */ stateSchema(),
  start,
  whyIllegal,
  draft: draftOf,
  play: playAction,
  legalActions,
  view,
  checkInvariants,
});
