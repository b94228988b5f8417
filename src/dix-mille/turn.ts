// How a turn is played, from its first throw to its end. Who plays next is for ending.ts.

import { noCase, RuleError, refuseField } from "../base/errors.js";
import { isFace } from "../dice/faces.js";
import { refuseType } from "../engine/define.js";
import { seatOf } from "../engine/seats.js";
import { throwDice } from "../engine/table.js";
import type { Throw } from "../engine/types.js";
import { endGame, goesOnWithout, passDice } from "./ending.js";
import { bankBar, legalActions } from "./legal.js";
import { contains, handOf } from "./scoring/hand.js";
import { type Scored, scorerFor } from "./scoring/scorer.js";
import { editPlayer, type Play, POINTS_CEILING } from "./state.js";
import type { DixMilleAction, DixMilleState, Offer, TurnOutcome } from "./types.js";
import { bustCounts, diceAfterKeep, isLoneDie, leastBank, loneDieBonus, throwEffect } from "./variations.js";

/** Plays an action whose type is allowed now. */
export function playAction(play: Play, action: DixMilleAction): void {
  switch (action.type) {
    case "roll":
      roll(play, action.dice);
      break;
    case "keep":
      keep(play, action.dice);
      break;
    case "bank":
      bank(play, play.state.turn.points);
      break;
    case "inherit":
      inherit(play, action.dice);
      break;
    case "enterTurn":
      enterTurn(play, action.points);
      break;
    case "forfeit":
      forfeit(play, action.who);
      break;
    default:
      noCase(action);
  }
}

/** Throws the dice that are left, and sees what they bring. */
function roll(play: Play, entered?: readonly number[]): void {
  const { state, events } = play;
  const { rules, turn } = state;
  const rolled = throwDice(state, turn.toRoll, entered);
  events.push(rolled);
  state.offer = null;
  if (turn.toRoll === rules.dice) turn.kept = [];

  const hand = handOf(rolled.dice);
  const special = throwEffect(rules, hand);
  if (special === "sixAlike") winAtOnce(play);
  else if (special === "wipe") wipe(play);
  else if (scorerFor(rules).keeps(hand).length) {
    state.phase = "keep";
    turn.dice = (state.lastThrow as Throw).dice;
  } else if (isLoneDie(rules, turn.toRoll) && state.phase !== "retry") {
    state.phase = "retry";
    events.push({ type: "missed", seq: state.seq, player: rolled.player });
  } else bust(play, turn.firstThrow);
}

/** Rule `inherit-bust`: the lost points become the turn's, and the dice that failed are thrown. */
function inherit(play: Play, entered?: readonly number[]): void {
  const { state, events } = play;
  const { points, toRoll } = state.offer as Offer;
  state.turn.points = points;
  state.turn.toRoll = toRoll;
  events.push({ type: "inherited", seq: state.seq, player: state.players[state.seat].id, points, toRoll });
  roll(play, entered);
}

/** Rule `keep`: at least one die, all from the throw, and all scoring. */
function scoreFromThrow({ rules, turn }: DixMilleState, dice: readonly number[]): Scored {
  const scorer = scorerFor(rules);
  const thrown = handOf(turn.dice);
  const hand = dice.length <= turn.toRoll && dice.every(isFace) ? handOf(dice) : undefined;
  const onTable = hand !== undefined && contains(thrown, hand);
  const scored = onTable && scorer.keep(hand);
  if (scored) return scored;
  const problem = `must ${onTable ? "be one or more that all score" : `come from the throw ${turn.dice}`}`;
  return refuseField("INVALID_KEEP", "dice", `${problem}, such as ${scorer.keeps(thrown)[0].dice}`);
}

function keep({ state, events }: Play, chosen: readonly number[]): void {
  const { rules, turn, seq } = state;
  const { dice, points: scored } = scoreFromThrow(state, chosen);
  const bonus = isLoneDie(rules, turn.toRoll) ? loneDieBonus(rules, turn.loneDice++) : 0;
  const points = scored + bonus;
  state.phase = "decide";
  turn.points += points;
  turn.dice = [];
  turn.toRoll = diceAfterKeep(rules, turn.toRoll, dice.length);
  turn.kept = [...turn.kept, { dice: dice.slice(), points }];
  turn.firstThrow = false;
  const player = state.players[state.seat].id;
  events.push({ type: "kept", seq, player, dice: dice.slice(), points, bonus, turnPoints: turn.points });
  if (turn.toRoll === rules.dice) events.push({ type: "hotDice", seq, player });
}

/** Rule `enter-turn`: 0 is a bust that is not on the first throw, and more is a bank. */
function enterTurn(play: Play, points: number): void {
  if (points) bank(play, points);
  else bust(play, false);
}

/** How a turn ends. */
interface TurnEnd {
  readonly outcome: TurnOutcome;
  /** What was banked. */
  readonly points?: number;
  readonly penalty?: number;
  /** The actor's counted busts in a row. Any other turn restarts the count. */
  readonly bustStreak?: number;
  /** What whoever plays next may inherit. */
  readonly offer?: Offer | undefined;
}

/** Every turn ends here: it is reported, and then the game ends or the next turn starts. */
function endTurn(play: Play, { outcome, points = 0, penalty = 0, bustStreak = 0, offer }: TurnEnd): void {
  const { state, events } = play;
  const { seq, seat } = state;
  const { id, score, active } = state.players[seat];
  if (active && outcome !== "sixAlike" && state.players[seat].bustStreak !== bustStreak)
    editPlayer(state, seat).bustStreak = bustStreak;
  const lost = outcome === "bank" ? 0 : state.turn.points;
  events.push({ type: "turnEnded", seq, player: id, outcome, points, lost, penalty, score });
  if (outcome === "sixAlike") endGame(play, seat, outcome);
  else if (active || goesOnWithout(play)) passDice(play);
  if (!offer || state.result) return;
  state.offer = offer;
  events.push({ type: "offered", seq, player: state.players[state.seat].id, ...offer });
}

/** Rule `bank`. */
function bank(play: Play, points: number): void {
  const { state, events } = play;
  const bar = bankBar(state, points);
  const min = leastBank(state.rules, state.players[state.seat].opened);
  if (bar === "must-roll-hot-dice") refuseType("bank", "hot dice must be thrown", legalActions(state));
  if (bar) throw new RuleError("BANK_TOO_LOW", `A bank must be at least ${min} now, not ${points}.`, { min });
  const player = editPlayer(state, state.seat);
  player.score += points;
  player.opened = true;
  events.push({ type: "banked", seq: state.seq, player: player.id, points });
  endTurn(play, { outcome: "bank", points });
}

/** Rule `three-busts`: returns what the penalty cost. */
function penalize({ state, events }: Play): number {
  const player = editPlayer(state, state.seat);
  const points = Math.min(state.rules.threeBustPenalty, player.score + POINTS_CEILING);
  player.score -= points;
  events.push({ type: "penalized", seq: state.seq, player: player.id, points });
  return points;
}

/** Rules `bust`, `inherit-bust` and `inherit-once`: a first throw passes nothing on, even if it was for inherited points. */
function bust(play: Play, firstThrow: boolean): void {
  const { rules, players, seat, seq, turn } = play.state;
  const { points, toRoll } = turn;
  play.events.push({ type: "busted", seq, player: players[seat].id, points });
  const streak = bustCounts(rules, firstThrow) ? players[seat].bustStreak + 1 : 0;
  const offer = rules.inheritBust && points && !firstThrow ? { points, toRoll } : undefined;
  endTurn(play, { outcome: "bust", penalty: streak < 3 ? 0 : penalize(play), bustStreak: streak % 3, offer });
}

/** Rule `four-twos`. */
function wipe(play: Play): void {
  const player = editPlayer(play.state, play.state.seat);
  const points = Math.max(player.score, 0);
  player.score -= points;
  play.events.push({ type: "wiped", seq: play.state.seq, player: player.id, points });
  endTurn(play, { outcome: "wipe" });
}

/** Rule `six-alike`. */
function winAtOnce(play: Play): void {
  endTurn(play, { outcome: "sixAlike" });
}

/** Rule `forfeit`. */
function forfeit(play: Play, who: string): void {
  const { state, events } = play;
  const seat = seatOf(state.players, who);
  editPlayer(state, seat).active = false;
  events.push({ type: "forfeited", seq: state.seq, player: who });
  if (seat === state.seat) endTurn(play, { outcome: "forfeit" });
  else goesOnWithout(play);
}
