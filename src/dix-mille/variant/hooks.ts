// Asks a variant's hooks. They get a frozen position with no dice stream, and each answer is checked before it is used.

import { attempt, quote } from "../../base/errors.js";
import { escapeControls } from "../../base/escape.js";
import { copyJson, deepFreeze } from "../../base/json.js";
import { MAX_EXACT, MAX_PLAYERS } from "../../base/limits.js";
import {
  either,
  flag,
  isObject,
  list,
  nullable,
  object,
  oneOf,
  optional,
  type Schema,
  validate,
  whole,
} from "../../base/schema.js";
import { clockwiseFrom } from "../../engine/seats.js";
import { copyRules, type DixMilleRules } from "../rules.js";
import { copyPlayer } from "../state.js";
import type { DixMilleState, VariantState, VariantText } from "../types.js";
import { MOST_KEEP_POINTS, memoSchema, textSchema } from "./schema.js";
import type { ScoreChange, TurnChanges, TurnEnding, VariantDefinition, VariantPosition } from "./types.js";

export type Memo = VariantState["memo"];
export type Position = VariantPosition<Memo>;
type Definition = VariantDefinition<Memo>;
type HookName = "whyNoBank" | "whyNoRoll" | "score" | "afterTurn";

/** A state of a variant. */
export type InVariant<State extends DixMilleState = DixMilleState> = State & { variant: VariantState };

/** A copy whose objects have no prototype, so that `memo[player.id]` finds nothing for an id such as "constructor". */
function withoutPrototypes(memo: Memo): Memo {
  return JSON.parse(JSON.stringify(memo), (_, value) =>
    isObject(value) ? Object.assign(Object.create(null), value) : value,
  );
}

function turnOf({ rules, turn, lastThrow, variant: { throws, hotDice } }: InVariant): Position["turn"] {
  const isHot = turn.toRoll === rules.dice && turn.kept.length > 0;
  const diceLeft = isHot ? 0 : turn.toRoll;
  return copyJson({
    points: turn.points,
    dice: throws && lastThrow ? lastThrow.dice : [],
    kept: turn.kept,
    diceLeft: throws ? diceLeft : null,
    throws,
    hotDice,
  });
}

/** The state's own rules are not frozen, since V8 is several times slower to copy frozen lists into each view. */
const frozenRules = /* @__PURE__ */ new WeakMap<DixMilleRules, DixMilleRules>();

export function positionOf(state: InVariant): Position {
  const [player, ...others] = clockwiseFrom(state.players, state.seat).map(copyPlayer);
  const rules = frozenRules.get(state.rules) ?? copyRules(state.rules);
  frozenRules.set(state.rules, rules);
  return deepFreeze({
    player,
    rivals: others.filter(({ active }) => active),
    turn: turnOf(state),
    rules,
    round: state.variant.round,
    isFinalRound: state.finalRound !== null,
    memo: withoutPrototypes(state.variant.memo),
  });
}

/** The same position, with the turn of a later state. The rest is shared, since a throw can have hundreds of keeps. */
export function withTurnOf(position: Position, later: InVariant): Position {
  return deepFreeze({ ...position, turn: turnOf(later) });
}

/** `null` or `false`, either of which means that the hook has no effect, or else this. */
function orNone<T>(schema: Schema<T>): Schema<T | null | false> {
  return either((value) => value === null || value === false, oneOf(null, false), schema);
}

function changesSchema(ids: readonly string[]): Schema<TurnChanges<Memo>> {
  const change = object<ScoreChange>({
    player: oneOf(...ids),
    points: optional(whole(-MAX_EXACT, MAX_EXACT)),
    opened: optional(flag()),
    why: textSchema(),
  });
  return object<TurnChanges<Memo>>({
    changes: optional(list(change, 0, 10 * MAX_PLAYERS)),
    memo: optional(memoSchema()),
  });
}

export class Hooks {
  readonly #definition: Definition;
  readonly #reason = orNone(textSchema());
  readonly #points = nullable(whole(0, MOST_KEEP_POINTS));

  constructor(definition: Definition) {
    this.#definition = definition;
  }

  has(name: HookName): boolean {
    return !!this.#definition[name];
  }

  why(name: "whyNoBank" | "whyNoRoll", position: Position): VariantText | null {
    const hook = this.#definition[name];
    return (hook && this.#ask(name, this.#reason, () => hook(position))) || null;
  }

  /** What the dice are worth, or 0 if they do not score. */
  score(dice: readonly number[], usual: number | null, position: Position): number {
    const { score } = this.#definition;
    return (score ? this.#ask("score", this.#points, () => score(Object.freeze(dice), usual, position)) : usual) ?? 0;
  }

  afterTurn(position: Position, ending: TurnEnding, ids: readonly string[]): TurnChanges<Memo> {
    const { afterTurn } = this.#definition;
    if (!afterTurn) return {};
    return this.#ask("afterTurn", orNone(changesSchema(ids)), () => afterTurn(position, Object.freeze(ending))) || {};
  }

  /** A hook that throws or answers badly is a bug in the app. It must not pass for a refusal, so it is never a `RuleError`. */
  #ask<Answer>(name: HookName, schema: Schema<Answer>, hook: () => unknown): Answer {
    const fault = (problem: string, options?: ErrorOptions): TypeError =>
      new TypeError(
        escapeControls(`The hook ${name} of the variant ${quote(this.#definition.id)} ${problem}`),
        options,
      );
    let answer: unknown;
    try {
      answer = hook();
    } catch (cause) {
      throw fault(`threw an error: ${cause instanceof Error ? cause.message : "see its cause."}`, { cause });
    }
    if (answer === undefined)
      throw fault(`returned undefined. To have no effect, return ${name === "score" ? "the usual points" : "null"}.`);
    if (answer instanceof Promise) throw fault("returned a promise. A hook cannot be async.");
    const checked = attempt(() => ({ answer: validate(schema, answer, "INVALID_SETUP", "answer") }));
    if ("error" in checked) throw fault(`gave a bad answer: ${checked.error.message}`);
    return checked.answer;
  }
}
