// How the next state is made.

import { type AllBut, copyJson, type Draft } from "../base/json.js";
import type { Format } from "../engine/saved.js";
import type { Step } from "../engine/types.js";
import type { DixMilleRules } from "./rules.js";
import type { Hand } from "./scoring/hand.js";
import type {
  DixMilleEntrant,
  DixMilleEvent,
  DixMillePlayer,
  DixMilleState,
  Offer,
  TurnState,
  TurnSummary,
} from "./types.js";
import { allNumbers } from "./variations.js";

/** The next state while it is being made. Its own fields and its turn's may change; all else is shared, and replaced. */
export interface DixMilleDraft extends Draft<DixMilleState> {
  turn: TurnState;
}

/** An action under way: the draft of the next state, and the events so far. */
export interface Play extends Step<DixMilleDraft, DixMilleEvent> {
  /** The two points within an action at which a variant changes the draft. See `variant/play.ts`. */
  readonly variant?: {
    /** Notes what each part of a throw scores, before the game looks for a keep. */
    priceThrow(thrown: Hand): void;
    /** Changes scores, before the end of a turn is reported. */
    afterTurn(ending: Omit<TurnSummary, "score">): void;
  };
}

/** Rules `dice-count` and `which-dice`: a turn starts with all the dice. They are `numbered` at a table with a dice set. */
export function newTurn(rules: DixMilleRules, numbered: boolean): TurnState {
  const turn: TurnState = { points: 0, dice: [], toRoll: rules.dice, kept: [], firstThrow: true, loneDice: 0 };
  if (numbered) turn.which = allNumbers(rules);
  if (rules.confirmTriples) turn.toConfirm = [];
  return turn;
}

export function hasDiceSet(rules: DixMilleRules, players: DixMilleState["players"]): boolean {
  return !!rules.diceSet || players.some((player) => player.diceSet);
}

/** Rules `seated-score` and `adjust`: whether a player opens when the host gives them these points, to make this score. */
export function opensPlayer(format: Format, points: number, score: number): boolean {
  return format === 1 ? score !== 0 : points > 0 && score > 0;
}

/** The caller has seen that the score is below the target. */
export function newPlayer(format: Format, { id, score = 0, opened }: DixMilleEntrant): DixMillePlayer {
  return { id, score, opened: opened ?? opensPlayer(format, score, score), bustStreak: 0, active: true };
}

export function copyOffer({ points, toRoll, which }: Offer): Offer {
  const offer: AllBut<Offer, "which"> = { points, toRoll };
  if (which) offer.which = which.slice();
  return offer;
}

/** Field by field, since objects of one fixed shape are several times faster to make and read than spread ones. */
export function draftOf(state: DixMilleState): DixMilleDraft {
  const { points, dice, toRoll, kept, firstThrow, loneDice, which, toConfirm } = state.turn;
  const turn: AllBut<TurnState, "which" | "toConfirm"> = { points, dice, toRoll, kept, firstThrow, loneDice };
  if (which) turn.which = which;
  if (toConfirm) turn.toConfirm = toConfirm;
  const draft: AllBut<DixMilleDraft, "round" | "variant"> = {
    format: state.format,
    game: state.game,
    seq: state.seq,
    seat: state.seat,
    stream: state.stream,
    lastThrow: state.lastThrow,
    phase: state.phase,
    rules: state.rules,
    players: state.players,
    offer: state.offer,
    result: state.result,
    turn,
    finalRound: state.finalRound,
  };
  if (state.round) draft.round = state.round;
  if (state.variant) draft.variant = state.variant;
  return draft;
}

export function copyPlayer({ id, score, opened, bustStreak, active, diceSet }: DixMillePlayer): DixMillePlayer {
  const player: AllBut<DixMillePlayer, "diceSet"> = { id, score, opened, bustStreak, active };
  if (diceSet) player.diceSet = copyJson(diceSet);
  return player;
}

/** Gives the draft its own copy of a player, to change. */
export function editPlayer(draft: DixMilleDraft, seat: number): DixMillePlayer {
  const players = draft.players.slice();
  players[seat] = copyPlayer(players[seat]);
  draft.players = players;
  return players[seat];
}
