// The four games in a browser: npm run web. This file holds the match, saves it, and has the computer play.
import { type AnyTypes, bots } from "tavern-dice";
import { drawBoard } from "./board.js";
import { drawDixMille } from "./dix-mille.js";
import { byId, write } from "./dom.js";
import { openNewGame } from "./new-game.js";
import { drawResult } from "./result.js";
import { drawScorekeeper } from "./scorekeeper.js";
import { type AnyMatch, type DixMilleMatch, isDixMille, modeOf, type Session, YOU } from "./session.js";
import { chosenLevel, startSettings, voiceFor } from "./settings.js";
import { firstMatch } from "./setups.js";
import { newerGame, saveGame } from "./storage.js";
import { drawTavern } from "./tavern.js";

const LEVELS = { easy: bots.level("easy"), medium: bots.level("medium"), hard: bots.level("hard") };

let match = firstMatch();
let storageFault: "damaged" | "unsaved" | undefined;
let thinking: ReturnType<typeof setTimeout> | undefined;

const session = (): Session => ({ match, voice: voiceFor(modeOf(match.view())), play, replace });

function draw(): void {
  const now = session();
  const view = match.view();
  write("storage", storageFault ? now.voice.words[storageFault] : "");
  drawBoard(now);
  if (view.game !== "dixMille") drawTavern(now, view);
  if (isDixMille(match)) (modeOf(view) === "paper" ? drawScorekeeper : drawDixMille)({ ...now, match });
  drawResult(now);
}

function computersAction(view: AnyTypes["view"]): AnyTypes["action"] {
  // Good players hardly ever bet against a hero, which would leave no game. So only the hard level plays El héroe well.
  if (view.game === "heroe" && chosenLevel() !== "hard") return bots.steady(view, Math.random);
  return LEVELS[chosenLevel()](view);
}

function show(next: AnyMatch): void {
  match = next;
  for (const id of ["note", "hint"]) write(id, "");
  byId<HTMLDialogElement>("correction").close();
  draw();
  clearTimeout(thinking);
  const view = match.view();
  if (view.result || view.actor === YOU || modeOf(view) === "paper") return;
  // A longer pause before a throw leaves time to see what came before it.
  thinking = setTimeout(() => play(computersAction(view)), view.phase === "roll" ? 1800 : 1000);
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

function play(action: AnyTypes["action"]): void {
  if (caughtUp()) return;
  // The page makes every action itself, and the scorekeeper's include the host's `join`.
  match.play(action, { asHost: true });
  replace(match);
}

byId("new").onclick = () => {
  caughtUp();
  openNewGame(session());
};
addEventListener("storage", caughtUp);

startSettings(draw);
if (!caughtUp()) show(match);
