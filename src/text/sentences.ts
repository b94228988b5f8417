// What the sentence for an event is given.

import type { AnyEvent } from "../catalog/readers.js";
import type { Formats } from "./formats.js";

/** Why an event happened. Only {@link describeEvents} can tell, because it shows in the other events of its action. */
export type Causes = {
  /** A throw had nothing to keep, as opposed to a turn that was entered as 0 or that passed the target. */
  busted: "nothingToKeep";
  /** The rule that put the player out: `instant`, `last-licks`, `second-loss` or `cover`. */
  putOut: "throw" | "lastLicks" | "secondLoss" | "uncovered";
  /** The hero put up a new stake, where there was no bet to match. */
  called: "newStake";
  /** It pays exactly the coins that the event before it has announced. */
  transfer: "announced";
  /** Everyone checked in El héroe, so the stake was not covered. */
  ended: "uncovered";
};

/** An event with display names in place of ids, and with its `cause` if that is known. */
export type Spoken<Type extends AnyEvent["type"]> = Extract<AnyEvent, Record<"type", Type>> &
  (Type extends keyof Causes ? Partial<Record<"cause", Causes[Type]>> : unknown);

/**
 * A function for each type of event, which writes its sentence. It is given the event with display names in place of
 * ids. For `busted`, `putOut`, `called`, `transfer` and `ended`, {@link describeEvents} may add a `cause`.
 *
 * @category Types of languages
 */
export type Sentences = { readonly [Type in AnyEvent["type"]]: (event: Spoken<Type>, say: Formats) => string };
