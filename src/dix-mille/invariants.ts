// What makes a saved state of Dix Mille sound.

import { demand } from "../base/errors.js";
import { sameJson } from "../base/json.js";
import { MAX_SCORE, POINTS_CEILING } from "../base/limits.js";
import { sumOf } from "../base/math.js";
import { canShow, WILD } from "../dice/special.js";
import { countIn, firstIn, seatOf } from "../engine/seats.js";
import { anyoneAtTarget, stillToPlay } from "./ending.js";
import { keepsNow } from "./legal.js";
import { checkPlayable, hasWildDie } from "./playable.js";
import { handOf } from "./scoring/hand.js";
import { scorerFor } from "./scoring/scorer.js";
import { hasDiceSet } from "./state.js";
import type { DixMilleState, Offer } from "./types.js";
import { answers, diceSetOf, isLoneDie, roomAbove, throwEffect, triplesToConfirm } from "./variations.js";

function checkPlayers({ players, rules }: DixMilleState): void {
  for (const [i, { score, opened, bustStreak }] of players.entries()) {
    demand(opened || score <= 0, `players[${i}].opened`);
    demand(roomAbove(rules, score) >= 0 && score <= MAX_SCORE, `players[${i}].score`);
    demand(rules.threeBustPenalty || !bustStreak, `players[${i}].bustStreak`);
  }
}

function checkDice({ rules, players, seat, turn, offer, lastThrow }: DixMilleState): void {
  const numbered = hasDiceSet(rules, players);
  const fits = ({ which, toRoll }: Offer): boolean =>
    which
      ? numbered && which.length === toRoll && which.every((number, i) => number < (which[i + 1] ?? rules.dice))
      : !numbered;
  demand(fits(turn), "turn.which");
  demand(!offer || fits(offer), "offer.which");
  const set = diceSetOf(rules, players[seat]);
  demand(
    turn.dice.every((face, i) => canShow(set[turn.which?.[i] ?? 0], face)),
    "turn.dice",
  );
  const wild = hasWildDie(rules, players);
  demand(!wild || rules.wilds, "rules.wilds");
  demand(wild || !lastThrow?.dice.includes(WILD), "lastThrow.dice");
}

/** The triples that await confirming are those of the last keep, as long as that is still on the table. */
function checkTriples({ rules, turn: { toConfirm, kept, firstThrow } }: DixMilleState): void {
  demand(!toConfirm === !rules.confirmTriples && !(firstThrow && toConfirm?.length), "turn.toConfirm");
  const last = toConfirm && kept.length && scorerFor(rules).keep(handOf(kept[kept.length - 1].dice));
  demand(!last || sameJson(toConfirm, triplesToConfirm(rules, last)), "turn.toConfirm");
}

function checkTurn(state: DixMilleState): void {
  const { phase, rules, players, seat, turn, offer } = state;
  const { points, dice, toRoll, kept, firstThrow, loneDice } = turn;
  const scorer = scorerFor(rules);
  const hand = handOf(dice);
  const setAside = sumOf(kept, (keep) => keep.dice.length);
  const hot = phase === "decide" && toRoll === rules.dice;
  const begun = phase !== "roll" && phase !== "over";
  demand(setAside + (hot ? 0 : toRoll) <= rules.dice, "turn.toRoll");
  demand(begun || (firstThrow && !points && toRoll === rules.dice), "turn");
  demand(firstThrow ? phase !== "decide" && !setAside && !loneDice : points, "turn.firstThrow");
  demand(phase !== "retry" || isLoneDie(rules, toRoll), "phase");
  demand(firstThrow || points <= roomAbove(rules, players[seat].score), "turn.points");
  demand(phase === "decide" || points < POINTS_CEILING, "turn.points");
  demand(points >= sumOf(kept, (keep) => keep.points), "turn.points");
  demand(points >= loneDice * Math.max(rules.lastDieBonus, 1), "turn.loneDice");
  demand(
    kept.every((keep) => keep.points >= (scorer.keep(handOf(keep.dice))?.points ?? Infinity)),
    "turn.kept",
  );
  const awaitsKeep =
    dice.length === toRoll && keepsNow(state, hand).length && !throwEffect(rules, hand, turn.toConfirm);
  demand(phase === "keep" ? awaitsKeep : !hand, "turn.dice");
  demand(
    !offer || (phase === "roll" && (rules.inheritBust || rules.inheritBank) && offer.toRoll <= rules.dice),
    "offer",
  );
}

function checkEnding(state: DixMilleState): void {
  const { phase, rules, players, seat, finalRound, result } = state;
  demand((phase === "over") === !!result, "result");
  if (result) {
    const winner = players[seatOf(players, result.winners[0])];
    demand(result.winners.length ? winner?.active : firstIn(players, 0) < 0, "result.winners");
    demand(finalRound === null, "finalRound");
    return;
  }
  demand(players.length < 2 || countIn(players) > 1, "players");
  demand((finalRound !== null) === anyoneAtTarget(state), "finalRound");
  if (finalRound === null) return;
  demand(players[finalRound], "finalRound");
  // Under last licks, whoever started the round may since have lost points, and a former leader plays again.
  if (rules.finalRound === "lastLicks") return;
  demand(players[finalRound].score >= rules.target && answers(rules, seat, finalRound), "finalRound");
  const reached = [seat, ...stillToPlay(state, finalRound)].some((waiting) => players[waiting].score >= rules.target);
  demand(!reached, "players");
}

export function checkInvariants(state: DixMilleState): void {
  checkPlayable(state.rules, "INVALID_STATE", state.players);
  checkPlayers(state);
  checkTurn(state);
  checkDice(state);
  checkTriples(state);
  checkEnding(state);
}
