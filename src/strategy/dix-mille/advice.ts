// From the values of a turn to advice on a view.

import { attempt, demand, quote, refuseField } from "../../base/errors.js";
import { sameJson } from "../../base/json.js";
import { facesOf } from "../../dice/special.js";
import { bankBar, whyIllegal } from "../../dix-mille/legal.js";
import type { DixMilleRules } from "../../dix-mille/rules.js";
import { handOf } from "../../dix-mille/scoring/hand.js";
import { draftOf } from "../../dix-mille/state.js";
import type { DixMilleAction, DixMillePlayer, DixMilleState, DixMilleView, KeepAction } from "../../dix-mille/types.js";
import { playByAnswers } from "../../dix-mille/variant/play.js";
import { diceSetOf } from "../../dix-mille/variations.js";
import { readDixMilleView, stateBehind } from "../../dix-mille/view.js";
import { refuseGameOver } from "../../engine/define.js";
import type { FixedBot } from "../bots/bot.js";
import type { InHand } from "./turn/graph.js";
import { BOTH_TRIES } from "./turn/recurrence.js";
import { waysToTake } from "./turn/throw-reader.js";

/**
 * A legal action in Dix Mille and its value, as {@link Adviser.advise} returns it.
 *
 * @category Bots and advice
 */
export interface Advice {
  /**
   * One of the view's `legalActions`. In a game with a `diceSet`, a keep also has `which` if it is better to keep other
   * dice than those with the lowest indexes.
   */
  action: DixMilleAction;
  /**
   * The chance to win after this action, from 0 to 1, if the player goes on to play their best. In advice from
   * {@link solveTurn}, it is the expected points of the turn instead.
   */
  value: number;
  /**
   * It is present, and `true`, in a game of a {@link Variant}. The value then allows for what the variant says of this
   * throw, but takes the rest of the game to follow the usual rules.
   */
  ignoresVariant?: true;
}

/**
 * An object that ranks the legal actions in Dix Mille. {@link createAdviser}, {@link solveTurn} and {@link solveGame}
 * each return one.
 *
 * @category Bots and advice
 */
export interface Adviser {
  /** The rules that the adviser was made for, with the defaults filled in. */
  readonly rules: DixMilleRules;
  /**
   * Returns the current player's legal actions with a value for each, best first. The list is empty once the game is
   * over.
   *
   * @throws A {@link RuleError} with the code `UNSUPPORTED_RULES` if the game does not fit the adviser, for example
   *   because it has other rules, or `INVALID_STATE` if the view is malformed.
   * @example
   * ```ts
   * import { createAdviser, createMatch, dixMille } from "tavern-dice";
   *
   * const match = createMatch(dixMille, { players: ["ana", "rui"] });
   * match.play({ type: "roll", dice: [1, 1, 1, 2, 3, 4] });
   * match.play({ type: "keep", dice: [1, 1, 1] });
   * const advice = createAdviser().advise(match.view());
   * advice.map(({ action }) => action.type); // => ["bank", "roll"]
   * ```
   */
  advise(view: DixMilleView): Advice[];
  /** This bot always plays the action that {@link Adviser.advise} ranks first. */
  readonly bot: FixedBot<DixMilleView>;
  /**
   * Returns a player's estimated chance to win, from 0 to 1. Advisers from {@link createAdviser} have this method, and
   * the solvers' solutions do not.
   *
   * @param view - The current view of the game.
   * @param player - The id of the current player, or of the player whose turn has just ended.
   * @throws A {@link RuleError} with the code `UNSUPPORTED_RULES` if the game has other rules, or `INVALID_STATE` if
   *   the view is malformed or has no such player.
   */
  chanceOf?(view: DixMilleView, player: string): number;
}

/** A point in a turn, before a throw or a bank. */
export interface Spot extends InHand {
  readonly points: number;
  readonly loneDice: number;
}

/** A throw that is about to be made. */
export interface NextThrow extends Spot {
  /** Whether nothing has been kept yet, so that a bust is on the turn's first throw. */
  readonly first: boolean;
  /** How many tries are left, if it is a lone die. */
  readonly tries: number;
}

/** What an adviser makes of the rest of the actor's turn. */
export interface Valuer {
  bank(spot: Spot): number;
  roll(next: NextThrow): number;
  /** Whether it can matter which of several dice that show one face is kept. */
  readonly choosesDice: boolean;
}

/** Advice, and whether it leads straight to a bank. */
interface Plan extends Advice {
  readonly banks: boolean;
}

/** Another choice of dice is advised only if it is better by more than this fraction, which could be rounding. */
const ROUNDING = 1e-12;

/** A keep is worth the better of what may follow it. The game itself says what that is. */
function planKeep(action: KeepAction, state: DixMilleState, valuer: Valuer): Plan {
  const step = { state: draftOf(state), events: [] };
  const refused = state.phase !== "keep" || attempt(() => playByAnswers(step, action));
  demand(!refused, "view.legalActions", "must hold only keeps that are allowed");
  const { turn } = step.state;
  const roll = whyIllegal(step.state, "roll") ? -Infinity : valuer.roll({ ...turn, first: false, tries: BOTH_TRIES });
  const bank = bankBar(step.state, turn.points) ? -Infinity : valuer.bank(turn);
  // A variant may leave the player with no move, which loses the turn.
  if (roll === -Infinity && bank === -Infinity) return { action, value: 0, banks: false };
  return { action, value: Math.max(roll, bank), banks: bank >= roll };
}

/** A keep of these faces, made with the dice that leave the best ones to throw. */
function planBestDice(action: KeepAction, state: DixMilleState, valuer: Valuer): Plan {
  const { dice, which } = state.turn;
  let best = planKeep(action, state, valuer);
  if (!which || !valuer.choosesDice) return best;
  for (const left of waysToTake(dice, handOf(action.dice)).slice(1)) {
    const plan = planKeep({ ...action, which: which.filter((_, place) => !(left & (1 << place))) }, state, valuer);
    if (plan.value - best.value > ROUNDING * Math.abs(best.value)) best = plan;
  }
  return best;
}

function planOf(action: DixMilleAction, state: DixMilleState, valuer: Valuer): Plan {
  const { turn, offer, phase } = state;
  const throwing = (next: NextThrow): Plan => ({ action, value: valuer.roll(next), banks: false });
  if (action.type === "bank") return { action, value: valuer.bank(turn), banks: true };
  if (action.type === "keep") return planBestDice(action, state, valuer);
  if (action.type !== "inherit")
    return throwing({ ...turn, first: turn.firstThrow, tries: phase === "retry" ? 1 : BOTH_TRIES });
  demand(offer, "view.offer", "must fit the legal actions");
  return throwing({ ...offer, loneDice: 0, first: true, tries: BOTH_TRIES });
}

/** Of two equal plans, the one that banks comes first, unless both are certain losses: then the listed order stays. */
function bestFirst(a: Plan, b: Plan): number {
  if (a.value !== b.value) return b.value - a.value;
  return a.value > 0 ? Number(b.banks) - Number(a.banks) : 0;
}

/** Refuses a view whose rules differ in one of these keys. */
export function checkSameRules(
  rules: DixMilleRules,
  other: DixMilleRules,
  keys: readonly (keyof DixMilleRules)[],
): void {
  const differs = (key: keyof DixMilleRules): boolean => {
    // A player may have dice of their own, so those are for `checkSameDice`.
    if (key === "diceSet") return false;
    if (key === "scoring") return !sameTable(rules, other);
    // A table says "any" as soon as one player brings a wild die.
    if (key === "wilds") return (rules.wilds ?? "any") !== (other.wilds ?? "any");
    return !sameJson(rules[key], other[key]) && (key !== "bustsCounted" || rules.threeBustPenalty > 0);
  };
  const key = keys.find(differs);
  if (key) refuseField("UNSUPPORTED_RULES", `view.rules.${key}`, "differs from the rules that were solved");
}

/** For a solver or a review, whose figures would be wrong in a variant. */
export function checkNoVariant({ variant }: Pick<DixMilleState, "variant">): void {
  if (!variant) return;
  const problem = `is ${quote(variant.id)}, and chances in a variant cannot be worked out: use bots.level or createAdviser's advise`;
  refuseField("UNSUPPORTED_RULES", "view.variant", problem);
}

/** Refuses a player whose own dice are not those that were solved. */
export function checkSameDice(rules: DixMilleRules, { diceSet }: DixMillePlayer, table: DixMilleRules): void {
  if (sameJson(diceSetOf(table, { diceSet }).map(facesOf), diceSetOf(rules).map(facesOf))) return;
  refuseField(
    "UNSUPPORTED_RULES",
    diceSet ? "view.players" : "view.rules.diceSet",
    "must have the dice that were solved",
  );
}

/** The advice for a view that has been read, and that has the rules which the valuers are for. */
export function adviceOn(view: DixMilleView, valuerFor: (state: DixMilleState) => Valuer): Advice[] {
  if (view.phase === "over") return [];
  const state = stateBehind(view);
  const valuer = valuerFor(state);
  const plans = view.legalActions.map((action) => planOf(action, state, valuer));
  return plans
    .sort(bestFirst)
    .map(({ action, value }) => (view.variant ? { action, value, ignoresVariant: true } : { action, value }));
}

/** `solved` are the rules that a view must share. */
export function adviseBy(
  rules: DixMilleRules,
  solved: readonly (keyof DixMilleRules)[],
  valuerFor: (state: DixMilleState) => Valuer,
): Pick<Adviser, "advise" | "bot"> {
  function advise(given: DixMilleView): Advice[] {
    const view = readDixMilleView(given);
    checkSameRules(rules, view.rules, solved);
    return adviceOn(view, valuerFor);
  }

  return { advise, bot: (view) => advise(view)[0]?.action ?? refuseGameOver() };
}

/** Whether two tables pay alike, however many zeros their rows end in. */
function sameTable({ scoring: a }: DixMilleRules, { scoring: b }: DixMilleRules): boolean {
  const rows = ({ alike }: typeof a): string[] => alike.map((row) => `,${row}`.replace(/(,0?)+$/, ""));
  return sameJson(a, b) || sameJson({ ...a, alike: rows(a) }, { ...b, alike: rows(b) });
}
