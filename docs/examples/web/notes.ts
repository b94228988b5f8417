// The messages that say why something was refused. Each is kept as a function, so that it follows a change of language.
import { describeError, describeSituation, isRuleError, type RuleError } from "tavern-dice";
import { reveal, write } from "./dom.js";
import { type DixMilleMatch, type Session, type Voice, YOU } from "./session.js";

type Note = (voice: Voice) => string;

/** By the id of the element that shows each. */
const notes = new Map<string, Note>();

export function drawNotes(voice: Voice): void {
  for (const [id, note] of notes) write(id, note(voice));
}

export function clearNotes(): void {
  for (const id of notes.keys()) write(id, "");
  notes.clear();
}

export function tell(id: string, voice: Voice, note: Note): void {
  notes.set(id, note);
  drawNotes(voice);
  reveal(id);
}

/** Runs `job`. If the library refuses something in it, the element with this id says why, and the error is returned. */
export function explaining(id: string, voice: Voice, job: () => void): RuleError | undefined {
  clearNotes();
  try {
    job();
    return undefined;
  } catch (error) {
    if (!isRuleError(error)) throw error;
    tell(id, voice, ({ language, names }) => describeError(error, language, names));
    return error;
  }
}

/** The job for a button of a game against the computer. While it is not the player's turn, it says whose it is. */
export function onYourTurn({ match, voice }: Session | Session<DixMilleMatch>, job: () => void): () => void {
  return () => {
    const view = match.view();
    if (view.actor === YOU) explaining("note", voice, job);
    else tell("note", voice, ({ language, names }) => describeSituation(view, language, names).headline);
  };
}
