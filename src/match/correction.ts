// A corrected match while it is being played again, and what becomes of an entry that no longer fits.

import { type ErrorDetails, quote, RuleError, refuseField } from "../base/errors.js";
import { escapeControls } from "../base/escape.js";
import { flag, object, optional, validate } from "../base/schema.js";
import type { AnyGame } from "../catalog/games.js";
import type { Variant } from "../dix-mille/variant/types.js";
import { AS_HOST } from "../engine/actions.js";
import type { ActionOf, EventOf, Game } from "../engine/types.js";
import { checkMatch, type Match, startMatch, viewAt } from "./match.js";
import { roundOfTurn } from "./sheet.js";

/**
 * The result of correcting a match with {@link amend} or {@link amendTurns}.
 *
 * @category Matches and saved games
 */
export interface Amended<G extends Game = AnyGame<string>> {
  /** The corrected match. With `{ partial: true }`, it stops just before any action that was rejected. */
  match: Match<G>;
  /** With `{ partial: true }`, the rejected action and all the actions after it. It is empty if none was rejected. */
  rest: ActionOf<G>[];
  /** With `{ partial: true }`, why the first action in `rest` was rejected. It is `null` if every action was played. */
  error: RuleError | null;
}

/**
 * The options of {@link amend} and {@link amendTurns}.
 *
 * @category Matches and saved games
 */
export type AmendOptions = {
  /**
   * Whether to return the match as far as it could be played, instead of throwing, if an action no longer fits. The
   * default is `false`.
   */
  readonly partial?: boolean | undefined;
};

/** Whose turn it was after so many actions, and in Dix Mille in which round. It is empty if the game was over. */
function placeAt<G extends Game>(match: Match<G>, seq: number): Pick<ErrorDetails, "player" | "round"> {
  const player = viewAt(match, seq).actor;
  if (player === null) return {};
  if (match.state.game !== "dixMille") return { player };
  return { player, round: roundOfTurn(match as Match<Game> as Match<Variant>, seq, player) };
}

export class Correction<G extends Game> {
  /** The actions of the match that is being corrected. */
  readonly actions: readonly ActionOf<G>[];
  readonly match: Match<G>;
  readonly #original: Match<G>;
  readonly #rest: ActionOf<G>[] = [];
  readonly #partial: boolean;
  #error: RuleError | null = null;

  /** A seeded match may not be corrected, since its players would pick their dice. */
  constructor(original: Match<G>, options: unknown = {}) {
    checkMatch(original);
    if (original.state.stream) {
      refuseField("ILLEGAL_ACTION", "match", "must be of a table with no seed", {
        rule: "thrown-dice",
        reason: "seeded",
      });
    }
    const schema = object<AmendOptions>({ partial: optional(flag()) });
    this.#partial = validate(schema, options, "INVALID_ACTION", "options").partial ?? false;
    const { actions, ...head } = original.toJSON();
    this.#original = original;
    this.actions = actions;
    this.match = startMatch(original.game, head);
  }

  /**
   * Plays an action and returns its events. `index` is its place among `actions`, unless it is new. Once one has been
   * refused, it and all later ones are only set aside.
   */
  play(action: ActionOf<G>, index?: number): EventOf<G>[] {
    if (!this.#error) {
      const outcome = this.match.tryPlay(action, AS_HOST);
      if (outcome.ok) return outcome.events;
      this.refuse(outcome.error, index);
    }
    this.#rest.push(action);
    return [];
  }

  /** Refuses the next action, unless an earlier one has been refused. */
  refuse({ code, message, details }: RuleError, index?: number): void {
    if (this.#error) return;
    // An old entry is named by the turn that it has in the original, which is the match that the user still sees.
    const place = index === undefined ? placeAt(this.match, this.match.state.seq) : placeAt(this.#original, index);
    const turn = place.player === undefined ? "" : ` in the turn of ${quote(place.player)}`;
    const round = place.round === undefined ? "" : ` in round ${place.round}`;
    const text = escapeControls(`An entry${turn}${round} does not fit the corrected game. ${message}`);
    const { actor } = this.match.view();
    const moved = actor !== null && actor !== place.player && { actor };
    this.#error = new RuleError(code, text, { ...details, ...place, ...moved, ...(index !== undefined && { index }) });
    if (!this.#partial) throw this.#error;
  }

  result(): Amended<G> {
    return { match: this.match, rest: this.#rest, error: this.#error };
  }
}
