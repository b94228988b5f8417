// What the host may do to the score sheet between throws.

import { attempt, quote, refuseField } from "../base/errors.js";
import { POINTS_CEILING } from "../base/limits.js";
import { refuseType } from "../engine/define.js";
import { NOBODY, seatOf } from "../engine/seats.js";
import { legalActions } from "./legal.js";
import { checkPlayable } from "./playable.js";
import { editPlayer, newPlayer, opensPlayer, type Play } from "./state.js";
import type { AdjustAction, DixMilleState, JoinAction } from "./types.js";

function checkScore({ rules }: DixMilleState, score: number, path: string, rule: string): void {
  const [min, max] = [-POINTS_CEILING, rules.target - 1];
  if (score >= min && score <= max) return;
  refuseField("INVALID_AMOUNT", path, `must give a score from ${min} to ${max}, not ${score}`, {
    min,
    max,
    rule,
    reason: "score-range",
  });
}

function hasPlayableDice({ rules, format }: DixMilleState): boolean {
  const refusal = attempt(() => checkPlayable(rules, "INVALID_SETUP", format));
  return refusal === undefined;
}

/** Rule `join`. */
export function join({ state, events }: Play, { who, score = 0, opened }: JoinAction): void {
  if (seatOf(state.players, who) !== NOBODY) {
    refuseType("join", ["join", `${quote(who)} already has a seat`, "has-seat"], legalActions(state));
  }
  // Where all the others brought their own, nobody has yet had to play with the table's dice.
  if (state.turn.which && !hasPlayableDice(state)) {
    refuseType("join", ["join", "the table's dice cannot be used", "no-dice-to-lend"], legalActions(state));
  }
  checkScore(state, score, "score", "join");
  state.players = [...state.players, newPlayer(state.format, { id: who, score, opened })];
  events.push({ type: "joined", seq: state.seq, player: who, score });
}

/** Rule `adjust`. */
export function adjust({ state, events }: Play, { who, points, opened }: AdjustAction): void {
  const player = editPlayer(state, seatOf(state.players, who));
  player.score += points;
  checkScore(state, player.score, "points", "adjust");
  player.opened = opened ?? (player.opened || opensPlayer(state.format, points, player.score));
  events.push({ type: "adjusted", seq: state.seq, player: who, points, score: player.score });
}
