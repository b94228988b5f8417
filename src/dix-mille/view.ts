import type { BaseView } from "../engine/game.js";
import { actorOf, commitmentIn, lastThrowIn } from "../engine/view.js";
import type { DixMilleAction } from "./actions.js";
import { stillToPlay } from "./ending.js";
import { legalActions } from "./legal.js";
import { copyRules, type DixMilleRules } from "./rules.js";
import {
  copyPlayer,
  type DixMillePhase,
  type DixMillePlayer,
  type DixMilleResult,
  type DixMilleState,
  type Offer,
  type Turn,
} from "./state.js";

/** A final round under way. */
export interface FinalRound {
  /** Who reached the target first. */
  startedBy: string;
  /** Those whose last turn is yet to begin, in playing order. */
  toPlay: string[];
}

/** All that can be seen at a Dix Mille table. */
export interface DixMilleView extends BaseView<DixMilleAction> {
  game: "dixMille";
  phase: DixMillePhase;
  /** With the defaults filled in. */
  rules: DixMilleRules;
  players: DixMillePlayer[];
  /** The turn under way; once the game is over, a turn not begun. */
  turn: Turn;
  /** How many lone dice have earned `lastDieBonus` in this turn. */
  loneDice: number;
  /** What the actor may `inherit`, or `null`. */
  offer: Offer | null;
  /** The final round under way, or `null`. */
  finalRound: FinalRound | null;
  result: DixMilleResult | null;
}

export function view(state: DixMilleState): DixMilleView {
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
