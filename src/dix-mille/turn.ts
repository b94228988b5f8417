// How a turn is played, from its first throw to its end. Who plays next is for ending.ts.

import { noCase, RuleError } from "../base/errors.js";
import { MAX_SCORE, POINTS_CEILING } from "../base/limits.js";
import { refuseType } from "../engine/define.js";
import { seatOf } from "../engine/seats.js";
import { throwDice } from "../engine/table.js";
import type { Throw } from "../engine/types.js";
import { allowedKeeps } from "./allowed-keeps.js";
import { endGame, goesOnWithout, passDice } from "./ending.js";
import { checkKeep, whichAfter } from "./keep.js";
import { type BankBar, bankBar, keepPosition, keepsNow, legalActions, variantBar } from "./legal.js";
import { adjust, join } from "./scorekeeping.js";
import { handOf } from "./scoring/hand.js";
import { copyOffer, editPlayer, type Play } from "./state.js";
import type {
  DixMilleAction,
  DixMilleState,
  EnterTurnAction,
  KeepAction,
  Offer,
  TurnOutcome,
  VariantText,
} from "./types.js";
import {
  bonusFor,
  bustCounts,
  diceAfterKeep,
  diceSetOf,
  type Effect,
  inheritsBank,
  isLoneDie,
  leastBank,
  penaltyOn,
  roomAbove,
  throwEffect,
  triplesToConfirm,
} from "./variations.js";

/** Plays an action whose type is allowed now. */
export function playAction(play: Play, action: DixMilleAction): void {
  switch (action.type) {
    case "roll":
      roll(play, action.dice);
      break;
    case "keep":
      keep(play, action);
      break;
    case "bank":
      bank(play, play.state.turn.points);
      break;
    case "inherit":
      inherit(play, action.dice);
      break;
    case "enterTurn":
      enterTurn(play, action);
      break;
    case "forfeit":
      leave(play, seatOf(play.state.players, action.who), "forfeit");
      break;
    case "join":
      join(play, action);
      break;
    case "adjust":
      adjust(play, action);
      break;
    default:
      noCase(action);
  }
}

/** Throws the dice that are left, and sees what they bring. */
function roll(play: Play, entered?: readonly number[]): void {
  const { state, events } = play;
  const { rules, turn, seq } = state;
  const set = turn.which && diceSetOf(rules, state.players[state.seat]);
  const rolled = throwDice(state, turn.toRoll, entered, set && turn.which?.map((number) => set[number]));
  const { player } = rolled;
  events.push(rolled);
  state.offer = null;
  if (turn.toRoll === rules.dice) turn.kept = [];

  const hand = handOf(rolled.dice);
  const effect = throwEffect(rules, hand, turn.toConfirm);
  if (!effect) play.variant?.priceThrow(hand);
  if (effect) takeEffect(play, effect, player);
  else if (keepsNow(state, hand).length) {
    state.phase = "keep";
    turn.dice = (state.lastThrow as Throw).dice;
  } else {
    const scores = !!rules.exactTarget && allowedKeeps({ ...keepPosition(state), room: Infinity }, hand).length > 0;
    if (scores) events.push({ type: "overshot", seq, player });
    if (isLoneDie(rules, turn.toRoll) && state.phase !== "retry") {
      state.phase = "retry";
      events.push({ type: "missed", seq, player });
    } else bust(play, turn.firstThrow, !scores);
  }
}

/** Rules `void-throw`, `instant`, `six-alike` and `four-twos`: a throw that is not scored. */
function takeEffect(play: Play, effect: Effect, player: string): void {
  const { state, events } = play;
  const { seq, seat } = state;
  switch (effect) {
    case "void": {
      const faces = [...new Set(state.turn.toConfirm)].filter((face) => state.lastThrow?.dice.includes(face));
      events.push({ type: "voided", seq, player, ...(state.format !== 1 && { faces }) });
      break;
    }
    case "out":
      leave(play, seat, effect);
      break;
    case "loseTurn":
      events.push({ type: "lostTurn", seq, player, points: state.turn.points });
      endTurn(play, { outcome: effect, bustStreak: 0 });
      break;
    case "wipe":
      take(play, "wiped", Math.max(state.players[seat].score, 0));
      endTurn(play, { outcome: effect, bustStreak: 0 });
      break;
    case "win":
    case "sixAlike":
      endTurn(play, { outcome: effect });
      break;
    default:
      noCase(effect);
  }
}

/** Rules `inherit-bust` and `inherit-bank`: the offered points become the turn's, and the offered dice are thrown. */
function inherit(play: Play, entered?: readonly number[]): void {
  const { state, events } = play;
  const offer = state.offer as Offer;
  Object.assign(state.turn, offer);
  events.push({ type: "inherited", seq: state.seq, player: state.players[state.seat].id, ...copyOffer(offer) });
  roll(play, entered);
}

function keep({ state, events }: Play, action: KeepAction): void {
  const { rules, turn, seq } = state;
  const scored = checkKeep(state, action.dice);
  const which = whichAfter(state, scored, action.which);
  const bonus = bonusFor(rules, turn.toRoll, turn.loneDice);
  const points = scored.points + bonus;
  state.phase = "decide";
  if (bonus) turn.loneDice++;
  turn.points += points;
  turn.dice = [];
  turn.toRoll = diceAfterKeep(rules, turn.toRoll, scored.dice.length);
  turn.kept = [...turn.kept, { dice: scored.dice.slice(), points }];
  turn.firstThrow = false;
  if (which) turn.which = which;
  if (turn.toConfirm) turn.toConfirm = triplesToConfirm(rules, scored);
  const player = state.players[state.seat].id;
  events.push({ type: "kept", seq, player, dice: scored.dice.slice(), points, bonus, turnPoints: turn.points });
  if (turn.toRoll === rules.dice) events.push({ type: "hotDice", seq, player });
  if (turn.toConfirm?.length && roomAbove(rules, state.players[state.seat].score + turn.points)) {
    events.push({ type: "mustConfirm", seq, player, faces: turn.toConfirm.slice() });
  }
}

/** Rule `enter-turn`: 0 is a bust, and more is a bank, unless it would pass an exact target. */
function enterTurn(play: Play, { points, firstThrow = false }: EnterTurnAction): void {
  const { rules, players, seat, seq } = play.state;
  if (points > roomAbove(rules, players[seat].score)) {
    play.events.push({ type: "overshot", seq, player: players[seat].id });
    bust(play, false, false);
  } else if (points) bank(play, points);
  else bust(play, firstThrow, true);
}

function refuseBank(state: DixMilleState, rule: BankBar, points: number): never {
  switch (rule) {
    case "must-roll-hot-dice":
      return refuseType("bank", [rule, "hot dice must be thrown"], legalActions(state));
    case "confirm-triples":
      return refuseType(
        "bank",
        [rule, "a triple must be confirmed by another keep", undefined, { dice: state.turn.toConfirm?.slice() }],
        legalActions(state),
      );
    case "variant":
      return refuseType(
        state.phase === "roll" ? "enterTurn" : "bank",
        variantBar(state.variant?.noBank as VariantText),
        legalActions(state),
      );
    case "opening":
    case "minimum-bank": {
      const min = leastBank(state.rules, state.players[state.seat].opened);
      throw new RuleError("BANK_TOO_LOW", `A bank must be at least ${min} now, not ${points}.`, { min, rule });
    }
    default:
      return noCase(rule);
  }
}

/** Rule `bank`. */
function bank(play: Play, turnPoints: number): void {
  const { state, events } = play;
  const bar = bankBar(state, turnPoints);
  if (bar) refuseBank(state, bar, turnPoints);
  const player = editPlayer(state, state.seat);
  const points = Math.min(turnPoints, MAX_SCORE - player.score);
  player.score += points;
  player.opened = true;
  events.push({ type: "banked", seq: state.seq, player: player.id, points });
  const offered = state.rules.inheritBank && state.phase === "decide" && turnPoints < POINTS_CEILING;
  endTurn(play, { outcome: "bank", points, bustStreak: 0, offered });
}

/** Takes points from the actor's score, and returns them. */
function take({ state, events }: Play, type: "wiped" | "fined" | "penalized", points: number): number {
  const player = editPlayer(state, state.seat);
  player.score -= points;
  events.push({ type, seq: state.seq, player: player.id, points });
  return points;
}

/**
 * Rules `bust`, `first-throw-penalty`, `three-busts` and `inherit-once`. A first throw passes nothing on, even if it was
 * for inherited points. `barren` is whether the throw held nothing that scores.
 */
function bust(play: Play, firstThrow: boolean, barren: boolean): void {
  const { state, events } = play;
  const { rules, seat, turn } = state;
  const pay = (type: "fined" | "penalized", penalty: number): number =>
    take(play, type, penaltyOn(rules, state.players[seat].score, penalty));
  const streak = bustCounts(rules, firstThrow) ? state.players[seat].bustStreak + 1 : 0;
  events.push({ type: "busted", seq: state.seq, player: state.players[seat].id, points: turn.points });
  let penalty = 0;
  if (rules.firstThrowPenalty && firstThrow && barren && !turn.points) penalty += pay("fined", rules.firstThrowPenalty);
  if (streak === 3) penalty += pay("penalized", rules.threeBustPenalty);
  const offered = rules.inheritBust && turn.points > 0 && !firstThrow;
  endTurn(play, { outcome: "bust", penalty, bustStreak: streak % 3, offered });
}

/** Rule `forfeit`, and the `"out"` of `instant`. */
function leave(play: Play, seat: number, outcome: "forfeit" | "out"): void {
  const { state, events } = play;
  const player = editPlayer(state, seat);
  player.active = false;
  events.push({ type: outcome === "out" ? "putOut" : "forfeited", seq: state.seq, player: player.id });
  if (seat === state.seat) endTurn(play, { outcome });
  else goesOnWithout(play, "forfeit");
}

/** How a turn ends. */
interface TurnEnd {
  readonly outcome: TurnOutcome;
  /** What was banked. */
  readonly points?: number;
  readonly penalty?: number;
  /** The actor's counted busts in a row from now on, if they may play again. */
  readonly bustStreak?: number;
  /** Whether the turn's points and dice are there for the next player to inherit. */
  readonly offered?: boolean | undefined;
}

/** Every turn ends here: it is reported, and then the game ends or the next turn starts. */
export function endTurn(play: Play, { outcome, points = 0, penalty = 0, bustStreak, offered }: TurnEnd): void {
  const { state, events } = play;
  const { rules, seq, seat, turn } = state;
  if (bustStreak !== undefined && bustStreak !== state.players[seat].bustStreak)
    editPlayer(state, seat).bustStreak = bustStreak;
  const lost = outcome === "bank" ? 0 : turn.points;
  play.variant?.afterTurn({ outcome, points, lost, penalty });
  const { id, score, active } = state.players[seat];
  events.push({ type: "turnEnded", seq, player: id, outcome, points, lost, penalty, score });
  if (outcome === "win") endGame(play, [seat], "instant");
  else if (outcome === "sixAlike") endGame(play, [seat], "sixAlike");
  else if (active || goesOnWithout(play, outcome === "out" ? "lastStanding" : "forfeit")) passDice(play);

  if (!offered || state.result) return;
  const heir = state.players[state.seat];
  if (outcome === "bank" && (heir.id === id || !inheritsBank(rules, heir.opened))) return;
  state.offer = copyOffer(turn);
  events.push({ type: "offered", seq, player: heir.id, ...copyOffer(turn) });
}
