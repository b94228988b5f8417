// What the sentence for an event is given.

import type { AnyEvent } from "../catalog/readers.js";
import type { Formats } from "./formats.js";

/** Why an event happened. Only {@link describeEvents} can tell, because it shows in the event before. */
export interface Causes {
  busted: "nothingToKeep";
  putOut: "throw" | "lastLicks" | "secondLoss" | "uncovered";
}

/** An event with display names in place of ids, and with its `cause` if that is known. */
type Spoken<Type extends AnyEvent["type"]> = Extract<AnyEvent, { type: Type }> &
  (Type extends keyof Causes ? { cause?: Causes[Type] } : unknown);

export type Sentences = { readonly [Type in AnyEvent["type"]]: (event: Spoken<Type>, say: Formats) => string };
