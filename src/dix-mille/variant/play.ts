// How an action is played in a variant. The hooks run only here. Their answers go into the state, and the game reads them
// from there, just as previews, texts and bots read them from the view.

import { copyJson } from "../../base/json.js";
import { MAX_SCORE, POINTS_CEILING } from "../../base/limits.js";
import { clamp } from "../../base/math.js";
import { seatOf } from "../../engine/seats.js";
import { scorerAt } from "../allowed-keeps.js";
import { keepPosition, keepsNow, legalActions } from "../legal.js";
import { diceOf, type Hand, handOf, partsOf } from "../scoring/hand.js";
import { type DixMilleDraft, draftOf, editPlayer, type Play } from "../state.js";
import { endTurn, playAction } from "../turn.js";
import type { DixMilleAction, TurnSummary, VariantKeep, VariantState } from "../types.js";
import { roomAbove, startsRound } from "../variations.js";
import { type Hooks, type InVariant, type Memo, positionOf, withTurnOf } from "./hooks.js";
import type { ScoreChange } from "./types.js";

export interface VariantPlay extends Play {
  state: InVariant<DixMilleDraft>;
}

const NO_BARS = { noBank: null, noRoll: null };

/** A variant's part of the state at the start of a turn. */
export function atTurnStart(id: string, memo: Memo, round: number): VariantState {
  return { id, memo, round, throws: 0, hotDice: 0, keeps: [], ...NO_BARS };
}

/** The draft shares its `variant` with the state before it, so that is replaced and never changed. */
function note(state: InVariant<DixMilleDraft>, changes: Partial<VariantState>): void {
  state.variant = { ...state.variant, ...changes };
}

/** Plays an action by the answers that the state already holds, if it is of a variant. That is enough for a keep. */
export function playByAnswers(play: Play, action: DixMilleAction): void {
  const { state } = play;
  playAction(play, action);
  if (!state.variant || action.type !== "keep") return;
  const { keeps, hotDice } = state.variant;
  const { noBank, noRoll } = keeps.find(({ dice }) => handOf(dice) === handOf(action.dice)) as VariantKeep;
  const isHot = state.turn.toRoll === state.rules.dice;
  state.variant = { ...state.variant, hotDice: hotDice + Number(isHot), keeps: [], noBank, noRoll };
}

/** Asks what each part of a throw is worth. */
function priceThrow({ state }: VariantPlay, hooks: Hooks, thrown: Hand): void {
  const position = positionOf(state);
  const usual = scorerAt({ ...keepPosition(state), prices: undefined });
  const keeps: VariantKeep[] = [];
  for (const hand of partsOf(thrown)) {
    const points = hooks.score(diceOf(hand), usual.keep(hand)?.points ?? null, position);
    if (points) keeps.push({ dice: diceOf(hand), points, noBank: null, noRoll: null });
  }
  note(state, { keeps, ...NO_BARS });
}

/** Asks what would be forbidden after each keep that is allowed. */
function barKeeps({ state }: VariantPlay, hooks: Hooks): void {
  if (!hooks.has("whyNoBank") && !hooks.has("whyNoRoll")) return;
  const position = positionOf(state);
  const allowed = new Set(keepsNow(state, handOf(state.turn.dice)).map(({ hand }) => hand));
  const keeps = state.variant.keeps.map((keep) => {
    if (!allowed.has(handOf(keep.dice))) return keep;
    const trial = { state: draftOf(state) as VariantPlay["state"], events: [] };
    playByAnswers(trial, { type: "keep", dice: keep.dice });
    const after = withTurnOf(position, trial.state);
    return { ...keep, noBank: hooks.why("whyNoBank", after), noRoll: hooks.why("whyNoRoll", after) };
  });
  note(state, { keeps });
}

/** The position of a turn whose points may have been entered, and so be in no state. */
function positionWith(state: InVariant, points: number): ReturnType<typeof positionOf> {
  return positionOf({ ...state, turn: { ...state.turn, points } });
}

function limited(score: number): number {
  return clamp(score, -POINTS_CEILING, MAX_SCORE);
}

/** Whether these changes would leave someone past an exact target. */
function overshoots({ rules, players }: InVariant, changes: readonly ScoreChange[]): boolean {
  const scores = new Map(players.map(({ id, score }) => [id, score]));
  for (const { player, points = 0 } of changes) scores.set(player, limited((scores.get(player) as number) + points));
  return [...scores.values()].some((score) => roomAbove(rules, score) < 0);
}

function changeScore({ state, events }: VariantPlay, { player: id, points = 0, opened, why }: ScoreChange): void {
  const player = editPlayer(state, seatOf(state.players, id));
  const score = limited(player.score + points);
  if (score === player.score && (opened ?? player.opened) === player.opened) return;
  events.push({ type: "adjusted", seq: state.seq, player: id, points: score - player.score, score, why });
  player.score = score;
  player.opened = opened ?? player.opened;
}

function afterTurn(play: VariantPlay, hooks: Hooks, { outcome, ...ending }: Omit<TurnSummary, "score">): void {
  // After these the player is no longer in the game, or it is over. The host can thus always remove a player.
  if (outcome === "forfeit" || outcome === "out" || outcome === "win" || outcome === "sixAlike") return;
  if (!hooks.has("afterTurn")) return;
  const { state } = play;
  const position = positionWith(state, ending.points + ending.lost);
  const ids = state.players.map(({ id }) => id);
  const { changes = [], memo } = hooks.afterTurn(position, { outcome, ...ending }, ids);
  // They are made together or not at all, so that a payment from one player to another cannot lose its second half.
  for (const change of overshoots(state, changes) ? [] : changes) changeScore(play, change);
  if (memo !== undefined) note(state, { memo });
}

/** A player who may neither bank nor throw loses the turn, as by the `"loseTurn"` of `instant`. */
function endIfStuck(play: VariantPlay): void {
  const { state, events } = play;
  if (legalActions(state).length) return;
  const { noBank, noRoll } = state.variant;
  const why = copyJson([noBank, noRoll].filter((text) => text !== null));
  events.push({
    type: "lostTurn",
    seq: state.seq,
    player: state.players[state.seat].id,
    points: state.turn.points,
    why,
  });
  endTurn(play, { outcome: "loseTurn", bustStreak: 0 });
}

export function playWithHooks({ state, events }: VariantPlay, action: DixMilleAction, hooks: Hooks): void {
  const play: VariantPlay = {
    state,
    events,
    variant: {
      priceThrow: (thrown) => priceThrow(play, hooks, thrown),
      afterTurn: (ending) => afterTurn(play, hooks, ending),
    },
  };
  const { seat } = state;
  const throws = action.type === "roll" || action.type === "inherit";
  if (throws) note(state, { throws: state.variant.throws + 1 });
  if (action.type === "enterTurn" && action.points)
    note(state, { noBank: hooks.why("whyNoBank", positionWith(state, action.points)) });

  playByAnswers(play, action);

  if (action.type === "keep") endIfStuck(play);
  const { id, memo, round } = state.variant;
  if (state.result || events.some(({ type }) => type === "turnEnded"))
    state.variant = atTurnStart(id, memo, round + Number(!state.result && startsRound(state.seat, seat)));
  else if (throws && state.phase === "keep") barKeeps(play, hooks);
  else if (state.phase === "retry") note(state, { keeps: [] });
}
