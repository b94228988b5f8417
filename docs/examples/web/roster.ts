// The players on paper: adding a late-comer, correcting a name or a starting score, and letting someone leave.
import { amend, createMatch, describeAction, dixMille, parseNumber, viewAt } from "tavern-dice";
import { correct } from "./corrections.js";
import { byId, element, fill, input, onSubmit, write } from "./dom.js";
import { clearNotes, explaining } from "./notes.js";
import type { DixMilleMatch, Session } from "./session.js";
import { stillSeated } from "./setups.js";
import { remember } from "./storage.js";

/** The dialog for a new game starts from these names. */
function keepNames(match: DixMilleMatch): DixMilleMatch {
  remember("people", stillSeated(match).join("\n"));
  return match;
}

/** On paper a name is the player's id, so the match is played again under the new one. */
function renamed(match: DixMilleMatch, from: string, to: string): DixMilleMatch {
  const rename = (id: string) => (id === from ? to : id);
  const { players, rules } = viewAt(match, 0);
  const copy = createMatch(dixMille, { players: players.map(({ id }) => rename(id)), rules });
  for (const action of match.toJSON().actions)
    copy.play("who" in action ? { ...action, who: rename(action.who) } : action, { asHost: true });
  return copy;
}

function openPlayer(session: Session<DixMilleMatch>, who: string): void {
  const { match, voice, play } = session;
  const dialog = byId<HTMLDialogElement>("player");
  const joined = match.events.filter((event) => event.type === "joined").find(({ player }) => player === who);
  write("player-title", who);
  input("player-name").value = who;
  input("player-score").value = `${joined?.score}`;
  byId("player-late").hidden = !joined;

  function amended(): DixMilleMatch {
    const score = joined && parseNumber(input("player-score").value, voice.language);
    const scored = joined ? amend(match, joined.seq, { type: "join", who, score }).match : match;
    return keepNames(renamed(scored, who, input("player-name").value.trim()));
  }
  onSubmit("player-form", () => correct(session, "player-note", amended));
  write("leave", describeAction({ type: "forfeit", who }, match.view(), voice.language));
  byId("leave").onclick = () =>
    explaining("player-note", voice, () => {
      play({ type: "forfeit", who });
      keepNames(match);
    });
  byId("player-cancel").onclick = () => dialog.close();
  clearNotes();
  dialog.showModal();
}

export function drawRoster(session: Session<DixMilleMatch>): void {
  const { match, voice, play } = session;
  const buttons = match
    .view()
    .players.map(({ id }) =>
      element("button", { className: "quiet", onclick: () => openPlayer(session, id) }, `${id} ✎`),
    );
  fill("roster", ...buttons);
  onSubmit("join", () =>
    explaining("join-note", voice, () => {
      const score = parseNumber(input("join-score").value, voice.language);
      play({ type: "join", who: input("join-name").value.trim(), score });
      keepNames(match);
      byId<HTMLFormElement>("join").reset();
    }),
  );
}
