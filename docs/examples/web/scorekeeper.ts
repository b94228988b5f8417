// Keeping the score for real dice: each turn is one number, or one button.
import { type DixMilleAction, parseNumber } from "tavern-dice";
import { beforeCorrection, openCorrection } from "./corrections.js";
import { byId, input, setButton, write } from "./dom.js";
import { explaining } from "./notes.js";
import { drawRoster } from "./roster.js";
import type { DixMilleMatch, Session } from "./session.js";
import { drawSheet } from "./sheet.js";
import { TURN_KINDS, turnsUnder } from "./turns.js";

export function drawScorekeeper(session: Session<DixMilleMatch>): void {
  const { match, voice, play, replace } = session;
  const { words, language } = voice;
  const { actor, seq, rules } = match.view();
  const box = input("points");
  function setEntry(id: string, turn: () => DixMilleAction): void {
    setButton(id, actor !== null, () =>
      explaining("note", voice, () => {
        play(turn());
        box.value = "";
        box.focus();
      }),
    );
  }

  write("entry-label", actor === null ? words.points : words.pointsOf(actor));
  box.readOnly = actor === null;
  setEntry("enter", () => ({ type: "enterTurn", points: parseNumber(box.value, language) }));
  const turns = turnsUnder(rules);
  for (const kind of TURN_KINDS) byId(kind).hidden = !turns.has(kind);
  for (const [kind, action] of turns) setEntry(kind, () => action);

  const before = beforeCorrection(match);
  write("undo", before ? words.undoCorrection : words.undo);
  setButton("undo", seq > 0 || !!before, () => {
    if (!before && seq > 0) match.undo();
    replace(before ?? match);
  });
  drawRoster(session);
  drawSheet(session, (row, index) => openCorrection(session, row, index));
}
