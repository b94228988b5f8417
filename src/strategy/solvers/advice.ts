import { RuleError, refuseField } from "../../base/errors.js";
import { sameJson } from "../../base/json.js";
import { type Schema, tolerant, validate } from "../../base/schema.js";
import type { dixMille } from "../../dix-mille/game.js";
import type { DixMilleRules } from "../../dix-mille/rules.js";
import { dixMilleViewSchema } from "../../dix-mille/schema.js";
import { handOf } from "../../dix-mille/scoring/hand.js";
import { scorerFor } from "../../dix-mille/scoring/scorer.js";
import type { DixMilleAction, DixMillePlayer, DixMilleView, Offer } from "../../dix-mille/types.js";
import { diceAfterKeep } from "../../dix-mille/variations.js";
import { demand } from "../../engine/saved.js";
import type { Bot } from "../bots.js";

/** A legal action, and what it is worth if play goes on at its best. */
export interface Advice {
  /** As in the view's `legalActions`. */
  action: DixMilleAction;
  /** The turn's expected points, or the chance to win the game. */
  value: number;
}

/** What both solvers give. */
export interface Adviser {
  /** The rules that were solved, with the defaults filled in. */
  readonly rules: DixMilleRules;
  /**
   * The legal actions, best first; none once the game is over. A view of a game that was not the one solved throws
   * `UNSUPPORTED_RULES`.
   */
  advise(view: DixMilleView): Advice[];
  /** Always takes the first advice. */
  readonly bot: Bot<typeof dixMille>;
}

/** What a solver makes of the actor's choices in one view. */
export interface Valuer {
  bank(): number;
  /** Throwing so many dice with so many points at risk. */
  roll(from: Offer): number;
  /** Setting aside dice that score so many points, which leaves so many to throw. */
  keep(gain: Offer): number;
}

let schema: Schema<DixMilleView> | undefined;

function worthOf(action: DixMilleAction, { turn, offer }: DixMilleView, rules: DixMilleRules, valuer: Valuer): number {
  if (action.type === "bank") return valuer.bank();
  if (action.type === "keep") {
    const scored = action.dice.length <= turn.toRoll && scorerFor(rules).keep(handOf(action.dice));
    demand(scored, "view.legalActions", "must hold only keeps that score");
    return valuer.keep({ points: scored.points, toRoll: diceAfterKeep(rules, turn.toRoll, action.dice.length) });
  }
  const from = action.type === "inherit" ? offer : turn;
  demand(from && from.toRoll <= rules.dice, "view.turn", "must fit the legal actions");
  return valuer.roll(from);
}

/** `solved` are the rules that a view must share. Equal values keep the order of `legalActions`, but for `bank`, which leads. */
export function createAdviser(
  rules: DixMilleRules,
  solved: readonly (keyof DixMilleRules)[],
  valuerFor: (view: DixMilleView, actor: DixMillePlayer) => Valuer,
): Pick<Adviser, "advise" | "bot"> {
  function advise(given: DixMilleView): Advice[] {
    schema ??= tolerant(dixMilleViewSchema());
    const view = validate(schema, given, "INVALID_STATE", "view");
    const differs = (key: keyof DixMilleRules): boolean =>
      key === "scoring" ? !sameTable(rules, view.rules) : view.rules[key] !== rules[key];
    const other = solved.find((key) => differs(key) && (key !== "bustsCounted" || rules.threeBustPenalty));
    if (other) refuseField("UNSUPPORTED_RULES", `view.rules.${other}`, "differs from the rules that were solved");
    if (view.phase === "over") return [];
    const actor = view.players.find((player) => player.id === view.actor);
    demand(actor && view.turn.toRoll <= rules.dice, "view", "must be a game's view");
    const valuer = valuerFor(view, actor);
    const advice = view.legalActions.map((action) => ({ action, value: worthOf(action, view, rules, valuer) }));
    // Where a win is certain either way, banking takes it, and rolling would only put it off.
    const banks = ({ action }: Advice): number => Number(action.type === "bank");
    return advice.sort((a, b) => (Math.abs(b.value - a.value) > 0 ? b.value - a.value : banks(b) - banks(a)));
  }

  function bot(view: DixMilleView): DixMilleAction {
    const [best] = advise(view);
    if (!best) throw new RuleError("GAME_OVER", "The game is over.");
    return best.action;
  }

  return { advise, bot };
}

/** Whether two tables pay alike, however many zeros their rows end in. */
function sameTable({ scoring: a }: DixMilleRules, { scoring: b }: DixMilleRules): boolean {
  const rows = ({ alike }: typeof a): string[] => alike.map((row) => `,${row}`.replace(/(,0?)+$/, ""));
  return sameJson(a, b) || sameJson({ ...a, alike: rows(a) }, { ...b, alike: rows(b) });
}
