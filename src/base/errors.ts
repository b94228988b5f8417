import { escapeControls } from "./escape.js";

/**
 * Why something was refused. Later releases may add codes.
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
 * What an error's message says, as JSON.
 *
 * @category Errors
 */
export interface ErrorDetails {
  /** The field at fault, such as `"players[1].coins"`; empty for the input as a whole. */
  readonly path?: string;
  /** The least that would have been right. */
  readonly min?: number;
  /** The most that would have been right. */
  readonly max?: number;
  /** The one value that would have been right. */
  readonly expected?: string | number;
  /** The keys, values or action types that would have been right. */
  readonly allowed?: readonly (string | number | boolean | null)[];
  /** For a refused action: the manual's name of the rule that it broke, such as `"one-raise"`. */
  readonly rule?: string;
  /** Which way it was broken, where a rule has several, such as `"not-thrown"`. */
  readonly reason?: string;
  /** For `ILLEGAL_ACTION`: the type that was refused. */
  readonly action?: string;
  /** The id of the item at fault. */
  readonly item?: string;
  /** For `INVALID_SETUP`: the id of the player at fault. */
  readonly player?: string;
  /** For `INSUFFICIENT_FUNDS`: the ids of the cheapest items that would pay for the call, if any would. */
  readonly items?: readonly string[];
  /** The faces at fault: for `INVALID_KEEP`, and for a bank that awaits `confirm-triples`. */
  readonly dice?: readonly number[];
  /** For `INVALID_KEEP`: the fewest further dice of the throw that would make the pick an allowed keep, if any would. */
  readonly add?: readonly number[];
  /** In a record, the index of the first bad action. */
  readonly index?: number;
  /** In a record, the code that refused the setup or the action. */
  readonly cause?: ErrorCode;
}

/**
 * The one error that the library throws. Whatever it refused has changed nothing.
 *
 * @category Errors
 */
export class RuleError extends Error {
  /** Always `"RuleError"`. */
  override readonly name = "RuleError";
  /** Stable across releases, unlike the message. */
  readonly code: ErrorCode;
  /** The field at fault and what would be right. */
  readonly details: ErrorDetails;

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }

  /** The error as it can be sent to a client. */
  toJSON(): Pick<RuleError, "name" | "code" | "message" | "details"> {
    return { name: this.name, code: this.code, message: this.message, details: this.details };
  }
}

/**
 * Whether this is a {@link RuleError}, from this copy of the package or from another.
 *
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
 * Something that was refused.
 *
 * @category Errors
 */
export interface Refused {
  /** Tells it from a success. */
  ok: false;
  /** Why. */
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
