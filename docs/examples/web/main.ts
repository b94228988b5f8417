// Dix Mille against the computer: npm run web. This file holds the match, and joins the others up.
import {
  type Adviser,
  bots,
  createAdviser,
  createMatch,
  type DixMilleAction,
  dixMille,
  presets,
  randomSeed,
} from "tavern-dice";
import { byId, fill } from "./dom.js";
import { drawLoss, drawReview, drawRules, drawSheet, extendLog } from "./paper.js";
import { settings, startSettings, voiceFor } from "./settings.js";
import { type Game, newerGame, saveGame } from "./storage.js";
import { actionsOf, drawPicking, drawTable, type Picking } from "./table.js";

const LEVELS = { easy: bots.level("easy"), medium: bots.level("medium"), hard: bots.level("hard") };

let match: Game;
let adviser: Adviser;
let picking: Picking;
let thinking: ReturnType<typeof setTimeout> | undefined;

const voice = () => voiceFor(match.view().players.map(({ id }) => id));

function newMatch(): Game {
  const { opponents, preset } = settings();
  const players = ["you", ...Array.from({ length: opponents }, (_, i) => `computer ${i + 1}`)];
  return createMatch(dixMille, { players, rules: presets[preset], seed: randomSeed() });
}

function toggle(place: number): void {
  if (!picking.picked.delete(place)) picking.picked.add(place);
  drawPicking(match.view(), picking, voice());
}

function draw(): void {
  const view = match.view();
  drawTable(view, voice(), toggle);
  drawPicking(view, picking, voice());
  drawLoss(match, voice());
  drawSheet(match, voice());
  drawReview(match, adviser, voice());
  clearTimeout(thinking);
  if (view.actor === null || view.actor === view.players[0].id) return;
  // A longer pause between turns leaves time to see how the last one ended.
  thinking = setTimeout(() => play(LEVELS[settings().level](view)), view.phase === "roll" ? 1800 : 800);
}

function redraw(): void {
  drawRules(match, voice());
  fill("log");
  extendLog(match, Math.max(match.view().seq - 3, 0), voice());
  draw();
}

function show(game: Game): void {
  const { rules } = game.view();
  if (JSON.stringify(adviser?.rules) !== JSON.stringify(rules)) adviser = createAdviser(rules);
  match = game;
  picking = { picked: new Set() };
  redraw();
}

/** Takes up the game that another tab has played on, if one has. What this tab showed is then out of date. */
function caughtUp(): boolean {
  const newer = newerGame();
  if (newer) show(newer);
  return !!newer;
}

function play(action: DixMilleAction): void {
  if (caughtUp()) return;
  const { seq } = match.view();
  match.play(action);
  byId("unsaved").hidden = saveGame(match);
  picking = { picked: new Set() };
  extendLog(match, seq, voice());
  draw();
  if (match.view().result) byId("again").focus();
}

function startOver(): void {
  caughtUp();
  const { seq, result } = match.view();
  if (seq && !result && !confirm(settings().words.sure)) return;
  show(newMatch());
  byId("unsaved").hidden = saveGame(match);
  byId("roll").focus();
}

/** A button that is off stays in its place and can keep the focus, so it is off by `aria-disabled`. */
function onPress(id: string, job: () => void): void {
  byId(id).onclick = () => byId(id).ariaDisabled === "true" || job();
}

for (const type of ["roll", "keep", "bank", "inherit"] as const) {
  onPress(type, () => {
    play(actionsOf(match.view(), picking)[type]);
    byId("throw").querySelector("button")?.focus();
  });
}
onPress("ask", () => {
  [picking.hint] = adviser.advise(match.view());
  drawPicking(match.view(), picking, voice());
});
onPress("new", startOver);
onPress("again", startOver);
addEventListener("storage", caughtUp);

startSettings(redraw);
show(newerGame() ?? newMatch());
