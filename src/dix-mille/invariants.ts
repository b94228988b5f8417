// What makes a saved state of Dix Mille sound.

import { sumOf } from "../base/json.js";
import { demand, FITS } from "../engine/saved.js";
import { countIn, firstIn, seatOf } from "../engine/seats.js";
import { anyoneAtTarget, stillToPlay } from "./ending.js";
import { checkPlayable } from "./playable.js";
import { handOf } from "./scoring/hand.js";
import { scorerFor } from "./scoring/scorer.js";
import { POINTS_CEILING } from "./state.js";
import type { DixMilleState } from "./types.js";
import { finalRoundStop, isLoneDie, throwEffect } from "./variations.js";

function checkPlayers({ players, rules }: DixMilleState): void {
  for (const [i, { score, opened, bustStreak }] of players.entries()) {
    demand(opened || score <= 0, `players[${i}].opened`, "must be true with a score");
    demand(rules.threeBustPenalty || !bustStreak, `players[${i}].bustStreak`, FITS);
  }
}

function checkTurn({ phase, rules, turn, offer }: DixMilleState): void {
  const { points, dice, toRoll, kept, firstThrow, loneDice } = turn;
  const scorer = scorerFor(rules);
  const hand = handOf(dice);
  const setAside = sumOf(kept, (keep) => keep.dice.length);
  const hot = phase === "decide" && toRoll === rules.dice;
  const begun = phase !== "roll" && phase !== "over";
  demand(setAside + (hot ? 0 : toRoll) <= rules.dice, "turn.toRoll", "must be at most the dice not set aside");
  demand(begun || (firstThrow && !points && toRoll === rules.dice), "turn", "must not have begun");
  demand(firstThrow ? phase !== "decide" && !setAside && !loneDice : points, "turn.firstThrow", FITS);
  demand(phase !== "retry" || isLoneDie(rules, toRoll), "phase", "can be a retry only for a lone die");
  demand(phase === "decide" || points < POINTS_CEILING, "turn.points", FITS);
  demand(points >= sumOf(kept, (keep) => keep.points), "turn.points", "must include the keeps");
  demand(points >= loneDice * Math.max(rules.lastDieBonus, 1), "turn.loneDice", FITS);
  demand(
    kept.every((keep) => keep.points >= (scorer.keep(handOf(keep.dice))?.points ?? Infinity)),
    "turn.kept",
    "must score",
  );
  const awaitsKeep = dice.length === toRoll && scorer.keeps(hand).length && !throwEffect(rules, hand);
  demand(phase === "keep" ? awaitsKeep : !hand, "turn.dice", FITS);
  demand(!offer || (phase === "roll" && rules.inheritBust && offer.toRoll <= rules.dice), "offer", FITS);
}

function checkEnding(state: DixMilleState): void {
  const { phase, rules, players, seat, finalRound, result } = state;
  demand((phase === "over") === !!result, "result", FITS);
  if (result) {
    const winner = players[seatOf(players, result.winners[0])];
    demand(result.winners.length ? winner?.active : firstIn(players, 0) < 0, "result.winners", "must still be in");
    demand(finalRound === null, "finalRound", FITS);
    return;
  }
  demand(players.length < 2 || countIn(players) > 1, "players", "must have two still in");
  demand(
    (finalRound !== null) === anyoneAtTarget(state),
    "finalRound",
    "must be set just when a score is at the target",
  );
  if (finalRound === null) return;
  const stop = finalRoundStop(rules, finalRound);
  const inRound = stop === finalRound || (stop === 0 && seat > finalRound);
  demand(players[finalRound]?.score >= rules.target && inRound, "finalRound", FITS);
  const waiting = new Set([players[seat].id, ...stillToPlay(state, finalRound)]);
  const reached = players.some(({ id, score }) => waiting.has(id) && score >= rules.target);
  demand(!reached, "players", "must be below the target before their last turn");
}

export function checkInvariants(state: DixMilleState): void {
  checkPlayable(state.rules, "INVALID_STATE");
  checkPlayers(state);
  checkTurn(state);
  checkEnding(state);
}
