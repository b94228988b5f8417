// Correcting a turn on the score sheet, and taking a correction back.
import { amendTurns, type DixMilleAction, describeError, parseNumber, type SheetRow } from "tavern-dice";
import { byId, input, onSubmit, setOptions, write } from "./dom.js";
import { clearNotes, explaining, tell } from "./notes.js";
import type { DixMilleMatch, Session } from "./session.js";
import { effectOf, type TurnKind, turnsUnder } from "./turns.js";

/** The latest correction, which can be undone while the match is still in the state that it led to. */
let latest: { before: DixMilleMatch; state: object } | undefined;

export const beforeCorrection = (match: DixMilleMatch) => (latest?.state === match.state ? latest.before : undefined);

/** Shows the match that `amended` returns. If any turn would no longer fit, the element `note` says which instead. */
export function correct(
  { match, voice, replace }: Session<DixMilleMatch>,
  note: string,
  amended: () => DixMilleMatch,
): void {
  const error = explaining(note, voice, () => {
    const next = amended();
    latest = { before: match, state: next.state };
    replace(next);
  });
  // Only an entry that was already on the sheet has an index.
  if (error?.details.index !== undefined)
    tell(note, voice, ({ words, language }) => words.doesNotFit(describeError(error, language)));
}

/** The dialog that changes, deletes or inserts a turn. */
export function openCorrection(session: Session<DixMilleMatch>, row: SheetRow, index: number): void {
  const { match, voice } = session;
  const [dialog, menu, box] = [
    byId<HTMLDialogElement>("correction"),
    byId<HTMLSelectElement>("corrected-kind"),
    input("corrected"),
  ];
  const turns = turnsUnder(match.view().rules);
  const recorded = match.toJSON().actions[row.seq];
  // The row has 0 for a turn that passed an exact target, so the points come from what was entered.
  const { points, firstThrow } = recorded.type === "enterTurn" ? recorded : { points: row.points, firstThrow: false };
  const kind = effectOf(row.outcome) ?? (firstThrow ? "firstBust" : points ? "points" : "bust");
  write("correction-title", voice.words.correct(row.player, row.round));
  setOptions(
    menu,
    ["points" as const, ...turns.keys()].map((key) => [key, voice.words[key]]),
    kind,
  );
  box.value = kind === "points" ? `${points}` : "";
  box.oninput = () => Object.assign(menu, { value: "points" });
  menu.oninput = () => Object.assign(box, { value: "" });

  const typed = (): DixMilleAction[] => [
    turns.get(menu.value as TurnKind) ?? { type: "enterTurn", points: parseNumber(box.value, voice.language) },
  ];
  const amend = (deleteCount: number, actions: () => DixMilleAction[]) => () => {
    correct(session, "correction-note", () => amendTurns(match, index, deleteCount, actions()).match);
    if (!dialog.open) byId("scroll").focus();
  };
  onSubmit("correction-form", amend(1, typed));
  byId("insert").onclick = amend(0, typed);
  byId("delete").onclick = amend(1, () => []);
  byId("correction-cancel").onclick = () => dialog.close();
  clearNotes();
  dialog.showModal();
  box.select();
}
