// A variant put together: Dix Mille's own rulebook, with the hooks around it.

import { demand, refuseField } from "../../base/errors.js";
import { copyJson } from "../../base/json.js";
import { callable, object, optional, validate } from "../../base/schema.js";
import { defineGame } from "../../engine/define.js";
import { checkOwnId, isBuiltIn } from "../../engine/recording.js";
import { FORMAT } from "../../engine/saved.js";
import { idSchema } from "../../engine/schema.js";
import type { Game } from "../../engine/types.js";
import { RULEBOOK } from "../game.js";
import { legalActions } from "../legal.js";
import { stateSchema } from "../schema.js";
import type { DixMilleDraft } from "../state.js";
import type { DixMilleTypes } from "../types.js";
import { Hooks, type InVariant, type Memo } from "./hooks.js";
import { atTurnStart, playWithHooks, type VariantPlay } from "./play.js";
import { isPlain, memoSchema, textSchema, variantStateSchema } from "./schema.js";
import type { Variant, VariantDefinition } from "./types.js";

function readDefinition(given: unknown): VariantDefinition<Memo> {
  // The methods of a class would not be seen, and the variant would silently play without them.
  if (!isPlain(given)) refuseField("INVALID_SETUP", "definition", "must be a plain object");
  const hook = optional(callable<never>());
  const schema = object<VariantDefinition<Memo>>({
    id: idSchema(),
    description: optional(textSchema()),
    memo: optional(memoSchema()),
    whyNoBank: hook,
    whyNoRoll: hook,
    score: hook,
    afterTurn: hook,
  });
  const definition = validate(schema, given, "INVALID_SETUP", "definition");
  if (isBuiltIn(definition.id))
    refuseField("INVALID_SETUP", "definition.id", "must not be the id of one of the four games");
  return definition;
}

/** The answers that a saved state holds must fit its phase. The hooks are not asked again, so their texts may be reworded. */
function checkAnswers(state: InVariant): void {
  const { format, phase, variant } = state;
  demand(format === FORMAT, "format", `must be ${FORMAT} in a variant`);
  demand(phase === "keep" || !variant.keeps.length, "variant.keeps", 'must be empty outside the phase "keep"');
  demand(phase === "decide" || !(variant.noBank || variant.noRoll), "variant", "can forbid a move only after a keep");
  demand(phase === "over" || legalActions(state).length, "variant", "must leave the player a move");
  const hasThrown = phase !== "roll" && phase !== "over";
  demand(variant.throws > 0 === hasThrown, "variant.throws", "must be 0 just when the turn has not begun");
}

/**
 * Makes a game of Dix Mille with house rules of your own, written as a few pure functions. They can forbid a bank or
 * another throw, change what dice are worth, and change players' scores after a turn. See {@link VariantDefinition}.
 *
 * Use the result wherever you would use {@link dixMille}, with any `rules`. Its records carry its own id, so pass it to
 * {@link loadMatch}, {@link loadRoom}, {@link verifyRecord} and {@link verifyProof} too. Functions that take a view need
 * nothing more.
 *
 * A hook that throws, or gives a bad answer, makes the action throw a `TypeError`, even in `tryPlay`. The game is then
 * unchanged.
 *
 * @param game - The game to vary, which must be {@link dixMille}.
 * @param definition - The variant's id and its hooks.
 * @throws A {@link RuleError} with the code `INVALID_SETUP` if the game or the definition is not valid, as when the name
 *   of a hook is misspelt.
 * @example
 * ```ts
 * import { createMatch, defineVariant, dixMille } from "tavern-dice";
 *
 * const roundTotals = defineVariant(dixMille, {
 *   id: "round-totals",
 *   whyNoBank: ({ player, turn }) => (player.score + turn.points) % 100 !== 0 && "Your total may not end in 50.",
 * });
 * const match = createMatch(roundTotals, { players: ["ana", "rui"] });
 * match.play({ type: "roll", dice: [1, 5, 2, 3, 3, 6] });
 * match.play({ type: "keep", dice: [1, 5] });
 * match.legalActions(); // => [{ type: "roll" }]
 * ```
 * @category Variants
 */
export function defineVariant<Remembered = null>(
  game: Game<DixMilleTypes>,
  definition: VariantDefinition<Remembered>,
): Variant {
  if (game?.id !== "dixMille")
    refuseField(
      "INVALID_SETUP",
      "game",
      "must be dixMille. To combine two variants, put their hooks in one definition",
    );
  checkOwnId(game);
  const checked = readDefinition(definition);
  const { id, description = null, memo = null } = checked;
  const hooks = new Hooks(checked);
  const answers = variantStateSchema();

  return defineGame<DixMilleTypes, DixMilleDraft, string>(
    {
      ...RULEBOOK,
      stateSchema: stateSchema({ variant: answers }),
      start(setup, format) {
        if (format !== FORMAT) refuseField("INVALID_SETUP", "", `is in format ${format}, which had no variants`);
        return { ...RULEBOOK.start(setup, format), variant: answers.read(atTurnStart(id, memo, 1)) };
      },
      play: (play, action) => playWithHooks(play as VariantPlay, action, hooks),
      view: (state) => ({
        ...RULEBOOK.view(state),
        variant: { ...answers.read(state.variant), description: copyJson(description) },
      }),
      checkInvariants(state) {
        RULEBOOK.checkInvariants(state);
        checkAnswers(state as InVariant);
      },
    },
    id,
  );
}
