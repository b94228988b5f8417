// What makes a saved state of Dix Mille sound.

import { demand } from "../base/errors.js";
import { sameJson } from "../base/json.js";
import { MAX_SCORE, POINTS_CEILING } from "../base/limits.js";
import { sumOf } from "../base/math.js";
import { canShow, WILD } from "../dice/special.js";
import { countIn, seatOf } from "../engine/seats.js";
import { scorerAt } from "./allowed-keeps.js";
import { anyoneAtTarget, FIRST_SEAT, stillToPlay, winnersOnScore } from "./ending.js";
import { keepsNow } from "./legal.js";
import { checkPlayable, hasWildDie } from "./playable.js";
import { handOf } from "./scoring/hand.js";
import type { Scored } from "./scoring/scorer.js";
import { hasDiceSet } from "./state.js";
import type { DixMilleResult, DixMilleState, Offer } from "./types.js";
import { answers, diceSetOf, isLoneDie, openAfter, roomAbove, throwEffect, triplesToConfirm } from "./variations.js";

function checkPlayers({ players, rules }: DixMilleState): void {
  for (const [i, { score, bustStreak }] of players.entries()) {
    const path = `players[${i}]`;
    demand(roomAbove(rules, score) >= 0, `${path}.score`, "must not be past an exact target");
    demand(score <= MAX_SCORE, `${path}.score`, `must be at most ${MAX_SCORE}`);
    demand(rules.threeBustPenalty || !bustStreak, `${path}.bustStreak`, "must be 0 without threeBustPenalty");
  }
}

/** Checks the numbers of the dice to throw, in a turn or an offer. */
function checkWhich({ rules, players }: DixMilleState, { which, toRoll }: Offer, path: string): void {
  if (!hasDiceSet(rules, players)) {
    demand(!which, path, "must be left out at a table with no dice set");
    return;
  }
  demand(which?.length === toRoll, path, `must name the ${toRoll} dice to throw`);
  const ascending = which.every((number, i) => i === 0 || number > which[i - 1]);
  demand(ascending && which[toRoll - 1] < rules.dice, path, `must be ascending numbers below ${rules.dice}`);
}

function checkDice(state: DixMilleState): void {
  const { rules, players, seat, turn, offer, lastThrow } = state;
  checkWhich(state, turn, "turn.which");
  if (offer) checkWhich(state, offer, "offer.which");
  const set = diceSetOf(rules, players[seat]);
  const possible = turn.dice.every((face, i) => canShow(set[turn.which?.[i] ?? 0], face));
  demand(possible, "turn.dice", "must be faces that the player's dice can show");
  if (hasWildDie(rules, players)) demand(rules.wilds, "rules.wilds", "must be set when a die has a wild side");
  else demand(!lastThrow?.dice.includes(WILD), "lastThrow.dice", "cannot hold a wild when no die has a wild side");
}

/** What each of the turn's keeps scored when it was made, or `null` if it did not. */
function scoresOfKept({ rules, turn }: DixMilleState): (Scored | null)[] {
  let open = 0;
  return turn.kept.map(({ dice }) => {
    const scored = scorerAt({ rules, room: Infinity, open }).keep(handOf(dice));
    open = openAfter(rules, open, handOf(dice));
    return scored;
  });
}

function checkTriples(state: DixMilleState): void {
  const { rules, turn } = state;
  const { toConfirm, firstThrow } = turn;
  const path = "turn.toConfirm";
  if (!rules.confirmTriples) {
    demand(!toConfirm, path, "must be left out without confirmTriples");
    return;
  }
  demand(toConfirm, path, "must be a list under confirmTriples");
  demand(!firstThrow || !toConfirm.length, path, "must be empty before the turn's first keep");
  // A throw of all the dice clears `kept`, and then there is nothing to compare with.
  const lastKeep = scoresOfKept(state).pop();
  if (lastKeep) demand(sameJson(toConfirm, triplesToConfirm(rules, lastKeep)), path, "must be the last keep's triples");
}

/** Checks that the turn has come as far as the phase says. */
function checkProgress({ phase, rules, turn }: DixMilleState): void {
  const { points, toRoll, kept, firstThrow, loneDice } = turn;
  const setAside = sumOf(kept, (keep) => keep.dice.length);
  const hotDice = phase === "decide" && toRoll === rules.dice;
  const inPlay = hotDice ? setAside : setAside + toRoll;
  demand(inPlay <= rules.dice, "turn.toRoll", `must not make more than ${rules.dice} dice with those that are kept`);
  if (phase === "roll" || phase === "over") {
    const fresh = firstThrow && !points && toRoll === rules.dice;
    demand(fresh, "turn", `must have no points, no keep and all the dice in the phase "${phase}"`);
  }
  if (firstThrow) demand(phase !== "decide" && !setAside && !loneDice, "turn.firstThrow", "must be false after a keep");
  else demand(points > 0, "turn.firstThrow", "must be true while the turn has no points");
  demand(phase !== "retry" || isLoneDie(rules, toRoll), "phase", 'can be "retry" only for one die under lastDieBonus');
}

function checkPoints(state: DixMilleState): void {
  const { phase, rules, players, seat, turn } = state;
  const { points, kept, firstThrow, loneDice } = turn;
  const path = "turn.points";
  demand(firstThrow || points <= roomAbove(rules, players[seat].score), path, "must not pass an exact target");
  demand(phase === "decide" || points < POINTS_CEILING, path, `must be banked once they reach ${POINTS_CEILING}`);
  demand(points >= sumOf(kept, (keep) => keep.points), path, "must be at least what the keeps are worth");
  const leastBonuses = loneDice * Math.max(rules.lastDieBonus, 1);
  demand(points >= leastBonuses, "turn.loneDice", "must not count more bonuses than the turn has points for");
  if (state.variant) return;
  for (const [i, scored] of scoresOfKept(state).entries()) {
    demand(scored, "turn.kept", "must hold only dice that score");
    demand(kept[i].points >= scored.points, "turn.kept", "must give each keep at least what its dice score");
  }
}

function checkThrow(state: DixMilleState): void {
  const { phase, rules, turn } = state;
  if (phase !== "keep") {
    demand(!turn.dice.length, "turn.dice", 'must be empty outside the phase "keep"');
    return;
  }
  const hand = handOf(turn.dice);
  demand(turn.dice.length === turn.toRoll, "turn.dice", `must be the ${turn.toRoll} dice that were thrown`);
  demand(keepsNow(state, hand).length, "turn.dice", "must hold something that may be kept");
  demand(!throwEffect(rules, hand, turn.toConfirm), "turn.dice", "cannot be a throw that takes effect at once");
}

function checkOffer({ phase, rules, offer }: DixMilleState): void {
  if (!offer) return;
  demand(phase === "roll", "offer", "must be null once the turn has begun");
  demand(rules.inheritBust || rules.inheritBank, "offer", "must be null without inheritBust or inheritBank");
  demand(offer.toRoll <= rules.dice, "offer", `must be of at most ${rules.dice} dice`);
}

function checkResult(state: DixMilleState, { winners, reason }: DixMilleResult): void {
  const { rules, players, finalRound, round } = state;
  const path = "result.winners";
  if (winners.length) demand(players[seatOf(players, winners[0])]?.active, path, "must still be in");
  else demand(!countIn(players), path, "must name a winner while someone is still in");
  if (reason === "rounds") {
    demand(round && round >= (rules.rounds as number), "result.reason", 'can be "rounds" only after the last round');
    demand(!anyoneAtTarget(state), "players", 'must be below the target if the game ended by "rounds"');
  }
  // An unshared tie at the target depends on who began the final round. A finished state no longer says, so it is not checked.
  if (reason === "rounds" || (reason === "target" && rules.sharedWins)) {
    const best = countIn(players) ? winnersOnScore(state, FIRST_SEAT).map((seat) => players[seat].id) : [];
    demand(sameJson(winners, best), path, "must be those who won on score, in seat order");
  } else demand(winners.length < 2, path, "must be one player, unless a win on score is shared");
  demand(finalRound === null, "finalRound", "must be null once the game is over");
}

function checkRound({ rules, players, seq, round, finalRound, result }: DixMilleState): void {
  if (!rules.rounds) {
    demand(!round, "round", "must be left out without the rule rounds");
    return;
  }
  demand(round, "round", "must be a number under the rule rounds");
  demand(round <= seq + 1, "round", "must not count more rounds than there have been actions for");
  // `round` can pass the limit only in a final round that gives earlier seats a turn. That final round may since have ended
  // the game, or have been called off because a player left.
  const wentOn = finalRound !== null || result || countIn(players) < players.length;
  const mayPass = wentOn && answers(rules, FIRST_SEAT, FIRST_SEAT + 1);
  demand(
    round <= rules.rounds || mayPass,
    "round",
    `must be at most ${rules.rounds}, unless a final round has passed it`,
  );
}

function checkFinalRound(state: DixMilleState): void {
  const { rules, players, seat, finalRound } = state;
  const path = "finalRound";
  if (finalRound === null) {
    demand(!anyoneAtTarget(state), path, "must have begun once a player has reached the target");
    return;
  }
  demand(anyoneAtTarget(state), path, "must be null until a player has reached the target");
  demand(players[finalRound], path, "must be a seat");
  // Under last licks, whoever started the round may since have lost points, and a former leader plays again.
  if (rules.finalRound === "lastLicks") return;
  demand(answers(rules, seat, finalRound), path, "must be a round in which the actor has a turn");
  // A variant can change anyone's score after any turn.
  if (state.variant) return;
  demand(players[finalRound].score >= rules.target, path, "must be the seat of a player who has reached the target");
  const waiting = [seat, ...stillToPlay(state, finalRound)];
  const below = waiting.every((other) => players[other].score < rules.target);
  demand(below, "players", "must be below the target until they have had their last turn");
}

function checkEnding(state: DixMilleState): void {
  const { phase, players, result } = state;
  demand((phase === "over") === !!result, "result", 'must be set in the phase "over", and null in any other');
  if (result) checkResult(state, result);
  else {
    demand(players.length === 1 || countIn(players) > 1, "players", "must have two still in while the game goes on");
    checkFinalRound(state);
  }
}

export function checkInvariants(state: DixMilleState): void {
  checkPlayable(state.rules, "INVALID_STATE", state.format, state.players);
  checkPlayers(state);
  checkProgress(state);
  checkPoints(state);
  checkThrow(state);
  checkOffer(state);
  checkDice(state);
  checkTriples(state);
  checkRound(state);
  checkEnding(state);
}
