import { escapeControls } from "./escape.js";

/**
 * The `code` of a {@link RuleError}, which says why the input was rejected. More codes may be added in future.
 *
 * | Code | Meaning |
 * | --- | --- |
 * | `INVALID_ACTION` | The action is malformed, needs `{ asHost: true }`, or is a typed command that was not understood. |
 * | `GAME_OVER` | The game has already ended. |
 * | `STALE_ACTION` | The action's `seq` is not the `seq` of the current view. |
 * | `NOT_YOUR_TURN` | The action's `player` is not the current player, or its `who` is not in the game. |
 * | `ILLEGAL_ACTION` | The rules do not allow this type of action now. |
 * | `INVALID_DICE` | The faces or the number of dice are wrong, or dice were given in a seeded game. |
 * | `INVALID_KEEP` | The dice were not thrown, do not all score, or may not be kept under a house rule. |
 * | `BANK_TOO_LOW` | The turn has fewer points than `opening` or `minimumBank` requires. |
 * | `INVALID_AMOUNT` | An amount or a score is out of range, or a typed number was not understood. |
 * | `INSUFFICIENT_FUNDS` | The player has too few coins to call or re-buy. |
 * | `INVALID_ITEMS` | The player cannot pay for the call with these items. |
 * | `INVALID_SETUP` | A setup, a rule, a seed or another argument is not valid. |
 * | `UNSUPPORTED_RULES` | The input is valid, but a solver, an adviser or an odds function cannot handle it. |
 * | `INVALID_STATE` | A state, view, match, event or other value that the library made is malformed or misused. |
 * | `INVALID_RECORD` | A record cannot be loaded or verified, or a match has reached the size limit of a record. |
 *
 * @category Errors
 */
export type ErrorCode =
  | "INVALID_ACTION"
  | "GAME_OVER"
  | "STALE_ACTION"
  | "NOT_YOUR_TURN"
  | "ILLEGAL_ACTION"
  | "INVALID_DICE"
  | "INVALID_KEEP"
  | "BANK_TOO_LOW"
  | "INVALID_AMOUNT"
  | "INSUFFICIENT_FUNDS"
  | "INVALID_ITEMS"
  | "INVALID_SETUP"
  | "UNSUPPORTED_RULES"
  | "INVALID_STATE"
  | "INVALID_RECORD";

/**
 * The `details` of a {@link RuleError}, as plain JSON. Each field is present only where it applies.
 *
 * @category Errors
 */
export type ErrorDetails = {
  /** The field at fault, such as `"players[1].coins"`. It is empty if the input as a whole is at fault. */
  readonly path?: string;
  /** The lowest value that is allowed. */
  readonly min?: number;
  /** The highest value that is allowed. */
  readonly max?: number;
  /** The value that was expected. */
  readonly expected?: string | number;
  /** The keys, values, action types or typed commands that are allowed. */
  readonly allowed?: readonly (string | number | boolean | null)[];
  /**
   * For a rejected action, the name that the manual gives to the broken rule, such as `"one-raise"`. For a bad value in a
   * setup's `rules`, the rule's `path` as {@link ruleFields} gives it, such as `"scoring.straight"`.
   */
  readonly rule?: string;
  /** A more exact cause, such as `"not-thrown"` or `"bad-purse"`. {@link describeError} chooses its sentence by this. */
  readonly reason?: string;
  /** For `ILLEGAL_ACTION`, the type of the rejected action. */
  readonly action?: string;
  /** If a variant forbids the action, its own reason for players: one text, or one for each language. */
  readonly why?: string | Readonly<Record<string, string>>;
  /** The id of the item at fault. */
  readonly item?: string;
  /** For `INVALID_SETUP`, the id of the player at fault. For an entry that does not fit a correction, whose turn it was. */
  readonly player?: string;
  /** For an entry that does not fit a correction in Dix Mille, the round of that turn, counted from 1. */
  readonly round?: number;
  /** For an entry that does not fit a correction, whose turn it would be afterwards, if that is not `player`. */
  readonly actor?: string;
  /** For `INSUFFICIENT_FUNDS`, the ids of the cheapest items that would pay for the call, if there are any. */
  readonly items?: readonly string[];
  /** For `INVALID_KEEP`, the faces at fault. For a bank that `confirmTriples` prevents, the faces to confirm. */
  readonly dice?: readonly number[];
  /**
   * For `INVALID_KEEP`, the fewest other dice of the throw that the player could add to make the keep legal, if there
   * are any.
   */
  readonly add?: readonly number[];
  /** For `INVALID_KEEP` with no `add`, any dice that the player must add after leaving out `dice`. */
  readonly thenAdd?: readonly number[];
  /** For a record or a correction, the index among the recorded actions of the first one that was rejected. */
  readonly index?: number;
  /** For `INVALID_RECORD`, the code with which the record's setup or action was rejected. */
  readonly cause?: ErrorCode;
};

/**
 * The error that the library throws when it rejects an action or any other input. A rejected action changes nothing.
 *
 * Use `code` to decide what to do, and {@link describeError} to explain the error to a player. The `message` is written
 * for programmers, and its wording may change.
 *
 * @example
 * ```ts
 * import { createMatch, dixMille, RuleError } from "tavern-dice";
 *
 * const match = createMatch(dixMille, { players: ["ana", "rui"] });
 * let error: RuleError | undefined;
 * try {
 *   match.play({ type: "bank" });
 * } catch (caught) {
 *   if (caught instanceof RuleError) error = caught;
 * }
 * error?.code; // => "ILLEGAL_ACTION"
 * error?.details.allowed; // => ["roll"]
 * ```
 * @category Errors
 */
export class RuleError extends Error {
  /** The name is always `"RuleError"`. */
  override readonly name = "RuleError";
  /** The kind of problem. Codes are stable, so your program can rely on them. */
  readonly code: ErrorCode;
  /** Facts about the problem, such as the field at fault and the values that are allowed. */
  readonly details: ErrorDetails;

  /** Creates an error. You need this only to report your own errors in the same form as the library's. */
  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }

  /** Returns the error as plain JSON that you can send to a client. `JSON.stringify` calls this method. */
  toJSON(): Pick<RuleError, "name" | "code" | "message" | "details"> {
    return { name: this.name, code: this.code, message: this.message, details: this.details };
  }
}

/**
 * Returns whether a value is a {@link RuleError}. It accepts any value and never throws.
 *
 * Unlike `instanceof`, it also recognizes an error from another copy of the package, as when an app loads both the ES
 * module and the CommonJS build. It returns `false` for an error that was sent as JSON.
 *
 * @example
 * ```ts
 * import { dixMille, isRuleError } from "tavern-dice";
 *
 * let code = "";
 * try {
 *   dixMille.create({ players: [] });
 * } catch (error) {
 *   if (isRuleError(error)) code = error.code;
 * }
 * code; // => "INVALID_SETUP"
 * ```
 * @category Errors
 */
export function isRuleError(value: unknown): value is RuleError {
  const error = value as Partial<RuleError> | null | undefined;
  return error?.name === "RuleError" && typeof error.code === "string" && typeof error.toJSON === "function";
}

/**
 * Refuses a field, in a sentence that starts with its path. Every message that holds a user's text is made here, so this
 * is where control characters are escaped. The details keep the text as it was given.
 */
export function refuseField(code: ErrorCode, path: string, problem: string, details?: ErrorDetails): never {
  throw new RuleError(code, escapeControls(`${path || "The input"} ${problem}.`), { path, ...details });
}

/** Throws `INVALID_STATE` for a field of a state or a view, unless the condition holds. */
export function demand(holds: unknown, path: string, problem: string): asserts holds {
  if (!holds) refuseField("INVALID_STATE", path, problem);
}

/** Quotes a user's text in a message: escaped, and cut short if it is longer than any id. */
export function quote(text: string): string {
  return JSON.stringify(text.slice(0, 400));
}

/**
 * The result of a function that rejects its input without throwing, such as {@link Match.tryPlay}.
 *
 * @category Errors
 */
export interface Refused {
  /** It is always `false`. A successful result has `ok: true`. */
  ok: false;
  /** The error that says why the input was rejected. */
  error: RuleError;
}

/** Runs a job, and returns a `RuleError` instead of throwing it. */
export function attempt<T>(job: () => T): T | Refused {
  try {
    return job();
  } catch (error) {
    if (error instanceof RuleError) return { ok: false, error };
    throw error;
  }
}

/** Ends a `switch` that must have a case for everything: one that is left out does not compile. */
export function noCase(value: never): never {
  throw new TypeError(`No case for ${JSON.stringify(value)}.`);
}
