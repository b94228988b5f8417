// The four games in a browser: npm run web. This file holds the match, saves it, and has the computer play.
import { type AnyTypes, bots, dixMille } from "tavern-dice";
import { drawBoard } from "./board.js";
import { drawDixMille } from "./dix-mille.js";
import { byId, reveal, setButton, write } from "./dom.js";
import { openNewGame } from "./new-game.js";
import { clearNotes, drawNotes } from "./notes.js";
import { drawResult } from "./result.js";
import { drawScorekeeper } from "./scorekeeper.js";
import { type AnyMatch, type DixMilleMatch, isDixMille, modeOf, type Session, YOU } from "./session.js";
import { chosenLevel, loadSettings, startSettings, voiceFor } from "./settings.js";
import { againstComputers } from "./setups.js";
import { newerGame, opened, recall, remember, saveGame } from "./storage.js";
import { playsComputer, takeTheLead } from "./tabs.js";
import { drawTavern } from "./tavern.js";

const LEVELS = {
  easy: bots.level("easy"),
  medium: bots.level("medium"),
  hard: bots.level("hard", { alwaysCovers: true }),
};

let match = againstComputers(dixMille);
let storageFault: "damaged" | "unsaved" | undefined;
let thinking: ReturnType<typeof setTimeout> | undefined;

const session = (): Session => ({ match, voice: voiceFor(modeOf(match.view())), play, replace, start });

function draw(): void {
  const now = session();
  const view = match.view();
  write("storage", storageFault ? now.voice.words[storageFault] : "");
  write("note", "");
  byId("back").hidden = !recall("previous");
  drawBoard(now);
  if (view.game !== "dixMille") drawTavern(now, view);
  if (isDixMille(match)) (modeOf(view) === "paper" ? drawScorekeeper : drawDixMille)({ ...now, match });
  drawResult(now);
  drawNotes(now.voice);
}

/** Lets the computer move after a pause, if it is its turn and no other tab is playing it. */
function think(): void {
  clearTimeout(thinking);
  const view = match.view();
  if (view.result || view.actor === YOU || modeOf(view) === "paper") return;
  // A longer pause before a throw leaves time to see what came before it.
  const pause = view.phase === "roll" ? 1800 : 1000;
  thinking = setTimeout(() => playsComputer() && play(LEVELS[chosenLevel()](view)), pause);
}

function show(next: AnyMatch): void {
  match = next;
  // The computer may move behind the dialog for a new game. The other dialogs are about the match as it was.
  if (!byId<HTMLDialogElement>("setup").open) clearNotes();
  for (const id of ["correction", "player"]) byId<HTMLDialogElement>(id).close();
  draw();
  if (match.view().result) reveal("result");
  think();
}

/** Takes up the game that another tab has played on, if one has. What this tab showed is then out of date. */
function caughtUp(): boolean {
  const newer = newerGame();
  if (newer === "damaged") storageFault = newer;
  if (newer === "damaged" || !newer) return false;
  show(newer);
  return true;
}

function replace(next: AnyMatch | DixMilleMatch): void {
  if (caughtUp()) return;
  storageFault = saveGame(next as AnyMatch) ? undefined : "unsaved";
  show(next as AnyMatch);
}

function start(next: AnyMatch): void {
  if (caughtUp()) return;
  if (match.view().seq > 0) remember("previous", JSON.stringify(match));
  replace(next);
}

/** The two games change places, so going back loses nothing either. */
function goBack(): void {
  if (caughtUp()) return;
  const previous = opened(recall("previous") ?? "");
  remember("previous", null);
  if (previous === "damaged") draw();
  else start(previous);
}

function play(...actions: AnyTypes["action"][]): void {
  if (caughtUp()) return;
  // The page makes every action itself, and the scorekeeper's include the host's `join` and `forfeit`.
  for (const action of actions) match.play(action, { asHost: true });
  replace(match);
}

byId("new").onclick = () => {
  caughtUp();
  openNewGame(session());
};
setButton("back", true, goBack);
addEventListener("storage", () => {
  loadSettings();
  if (!caughtUp()) draw();
});
// A refusal is about what was typed, so it goes when that changes.
for (const form of document.querySelectorAll("form:not(#settings)")) form.addEventListener("input", clearNotes);

startSettings(draw);
if (!caughtUp()) show(match);
takeTheLead(think);
