// Keeping the score for real dice: each turn as one number, a late-comer, and corrections.
import { amendTurns, type DixMilleAction, describeError, parseNumber, type SheetRow } from "tavern-dice";
import { byId, input, onSubmit, setButton, write } from "./dom.js";
import { type DixMilleMatch, explaining, type Session } from "./session.js";
import { drawSheet } from "./sheet.js";

/** The latest correction, which can be undone while the match is still in the state that it led to. */
let corrected: { before: DixMilleMatch; state: object } | undefined;

/** The dialog that changes, deletes or inserts a turn. The sheet changes only if all the later turns still fit. */
function openCorrection({ match, voice, replace }: Session<DixMilleMatch>, row: SheetRow, index: number): void {
  const { words, language } = voice;
  const dialog = byId<HTMLDialogElement>("correction");
  const recorded = match.toJSON().actions[row.seq];
  write("correction-title", words.correct(row.player, row.round));
  write("correction-note", "");
  input("corrected").value = `${recorded.type === "enterTurn" ? recorded.points : row.points}`;
  input("corrected-first").checked = recorded.type === "enterTurn" && !!recorded.firstThrow;

  const typed = (): DixMilleAction[] => [
    {
      type: "enterTurn",
      points: parseNumber(input("corrected").value, language),
      firstThrow: input("corrected-first").checked,
    },
  ];
  const amend = (deleteCount: number, actions: () => DixMilleAction[]) => () =>
    explaining("correction-note", voice, () => {
      const { match: amended, error } = amendTurns(match, index, deleteCount, actions(), { partial: true });
      if (error?.code === "GAME_OVER") return write("correction-note", words.endsEarly);
      if (error) return write("correction-note", words.doesNotFit(describeError(error, language)));
      corrected = { before: match, state: amended.state };
      replace(amended);
      byId("scroll").focus();
    });
  onSubmit("correction-form", amend(1, typed));
  byId("insert").onclick = amend(0, typed);
  byId("delete").onclick = amend(1, () => []);
  byId("correction-cancel").onclick = () => dialog.close();
  dialog.showModal();
  input("corrected").select();
}

export function drawScorekeeper(session: Session<DixMilleMatch>): void {
  const { match, voice, play, replace } = session;
  const { words, language } = voice;
  const { actor, seq } = match.view();
  /** The turn that each button enters. */
  const turnFor: Record<string, () => DixMilleAction> = {
    enter: () => ({ type: "enterTurn", points: parseNumber(input("points").value, language) }),
    bust: () => ({ type: "enterTurn", points: 0 }),
    "first-bust": () => ({ type: "enterTurn", points: 0, firstThrow: true }),
  };
  function enter(id: string): void {
    play(turnFor[id]());
    input("points").value = "";
    input("points").focus();
  }

  write("entry-label", actor === null ? words.points : words.pointsOf(actor));
  input("points").readOnly = actor === null;
  for (const id of Object.keys(turnFor))
    setButton(id, actor !== null, () => explaining("note", voice, () => enter(id)));
  const beforeCorrection = corrected?.state === match.state ? corrected.before : undefined;
  write("undo", beforeCorrection ? words.undoCorrection : words.undo);
  setButton("undo", seq > 0 || !!beforeCorrection, () => {
    if (!beforeCorrection) match.undo();
    replace(beforeCorrection ?? match);
  });
  onSubmit("join", () =>
    explaining("join-note", voice, () => {
      play({
        type: "join",
        who: input("join-name").value.trim(),
        score: parseNumber(input("join-score").value, language),
      });
      byId<HTMLFormElement>("join").reset();
    }),
  );
  drawSheet(session, (row, index) => openCorrection(session, row, index));
}
