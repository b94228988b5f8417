import { refuseField } from "../base/errors.js";
import { isFace } from "../dice/faces.js";
import type { Throw } from "../engine/game.js";
import { throwDice } from "../engine/throws.js";
import type { DixMilleAction } from "./actions.js";
import type { Play } from "./ending.js";
import { scorerFor } from "./scoring/cache.js";
import { contains, handOf } from "./scoring/hand.js";
import type { Scored } from "./scoring/scorer.js";
import type { DixMilleState, Offer } from "./state.js";
import { bank, bust, forfeit, winAtOnce, wipe } from "./turn-end.js";
import { diceAfterKeep, isLoneDie, loneDieBonus, upset } from "./variations.js";

/** Throws the dice that are left, and sees what they bring. */
function roll(play: Play, entered?: readonly number[]): void {
  const { state, events } = play;
  const { rules, turn } = state;
  const rolled = throwDice(state, turn.toRoll, entered);
  events.push(rolled);
  state.offer = null;
  if (turn.toRoll === rules.dice) turn.kept = [];

  const hand = handOf(rolled.dice);
  const special = upset(rules, hand);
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

/** Plays an action whose type is allowed now. */
export function playAction(play: Play, action: DixMilleAction): void {
  if (action.type === "roll") roll(play, action.dice);
  else if (action.type === "keep") keep(play, action.dice);
  else if (action.type === "bank") bank(play, play.state.turn.points);
  else if (action.type === "inherit") inherit(play, action.dice);
  else if (action.type === "enterTurn") enterTurn(play, action.points);
  else forfeit(play, action.who);
}
