// The felt: the players, the dice and the buttons. Every judgement on it is the library's.
import {
  type Advice,
  type DixMilleAction,
  type DixMilleView,
  describeAction,
  describeError,
  describeEvent,
  previewKeep,
} from "tavern-dice";
import { byId, die, element, fill, write } from "./dom.js";
import type { Voice } from "./settings.js";

/** What the player has done since the last action. */
export interface Picking {
  /** Places in the throw. */
  picked: Set<number>;
  hint?: Advice;
}

const isYours = (view: DixMilleView) => view.actor === view.players[0].id;

/** Places in the throw that show these faces, taken from those given. */
function placesOf(faces: readonly number[], view: DixMilleView, places: Iterable<number>): number[] {
  const left = [...places];
  return faces.flatMap((face) => left.splice(left.findIndex((place) => view.turn.dice[place] === face) >>> 0, 1));
}

/** What each button would play. */
export function actionsOf(view: DixMilleView, { picked }: Picking) {
  const { dice, which } = view.turn;
  const keep = {
    type: "keep",
    dice: dice.filter((_, i) => picked.has(i)),
    which: which?.filter((_, i) => picked.has(i)),
  } as const;
  return { roll: { type: "roll" }, keep, bank: { type: "bank" }, inherit: { type: "inherit" } } satisfies Record<
    string,
    DixMilleAction
  >;
}

function promptFor(view: DixMilleView, { words, language, names }: Voice): string {
  if (view.actor === null) return "";
  if (!isYours(view)) return describeEvent({ type: "turnStarted", seq: view.seq, player: view.actor }, language, names);
  if (view.phase === "roll" || view.phase === "keep") return words[view.phase];
  return view.legalActions.some(({ type }) => type === "bank") ? words.decide : words.rollOn;
}

function drawBanner(view: DixMilleView, { words, language, names, number }: Voice): void {
  const best = Math.max(...view.players.map(({ score, active }) => (active ? score : 0)));
  const ended = view.result && describeEvent({ type: "ended", seq: view.seq, ...view.result }, language, names);
  const news = ended ?? (view.finalRound && `${words.finalRound}: ${number(best)}`);
  write("banner", news ?? `${words.atRisk}: ${number(view.turn.points)}`);
  byId("banner").classList.toggle("loud", !!news);
}

/** Draws all that an action changes. A throw that ended a turn stays until the next one. */
export function drawTable(view: DixMilleView, voice: Voice, toggle: (place: number) => void): void {
  const { turn, phase, lastThrow } = view;
  const wild = voice.language.words?.wild ?? "";
  fill(
    "players",
    ...view.players.map(({ id, score, active }) =>
      element(
        "li",
        { ariaCurrent: `${id === view.actor}`, className: active ? "" : "out" },
        element("span", { className: "name" }, voice.names.player?.(id) ?? id),
        element("span", { className: "score" }, voice.number(score)),
      ),
    ),
  );
  drawBanner(view, voice);
  write("prompt", promptFor(view, voice));
  const pickable = phase === "keep" && isYours(view);
  const dice = (lastThrow?.dice ?? []).map((face, place) =>
    die(face, wild, pickable ? () => toggle(place) : undefined),
  );
  for (const node of dice) node.classList.toggle("spent", phase !== "keep");
  byId("throw").style.setProperty("--dice", `${view.rules.dice}`);
  fill("throw", ...dice);
  fill(
    "kept",
    ...turn.kept.flatMap(({ dice, points }) => [
      ...dice.map((face) => die(face, wild)),
      element("span", {}, `+${voice.number(points)}`),
    ]),
  );
  byId("inherit").hidden = !view.rules.inheritBust && !view.rules.inheritBank;
}

/** Draws what a pick changes. The dice and the buttons stay the same elements, so the focus stays too. */
export function drawPicking(view: DixMilleView, picking: Picking, { words, language, names }: Voice): void {
  const { picked, hint } = picking;
  const actions = actionsOf(view, picking);
  const preview = previewKeep(view, actions.keep.dice, actions.keep.which);
  const error = picked.size && !preview.ok ? preview.error : undefined;
  write("note", error ? describeError(error, language, names) : "");

  const all = [...view.turn.dice.keys()];
  // Under "must-keep-all" the dice at fault are those that were left.
  const suspects = all.filter((place) => picked.has(place) !== (error?.details.rule === "must-keep-all"));
  const faults = placesOf(error?.details.dice ?? [], view, suspects);
  const advised = hint?.action.type === "keep" ? hint.action : undefined;
  const named = all.filter((place) => advised?.which?.includes(view.turn.which?.[place] ?? -1) ?? true);
  const hinted = placesOf(advised?.dice ?? [], view, named);
  for (const [place, node] of [...byId("throw").querySelectorAll("button")].entries()) {
    node.ariaPressed = `${picked.has(place)}`;
    node.classList.toggle("fault", faults.includes(place));
    node.classList.toggle("hinted", hinted.includes(place));
  }
  for (const [type, action] of Object.entries(actions)) {
    const legal = type === "keep" ? preview.ok : view.legalActions.some((listed) => listed.type === type);
    write(type, describeAction(action, view, language));
    byId(type).ariaDisabled = `${!legal || !isYours(view)}`;
  }
  byId("ask").ariaDisabled = `${!isYours(view)}`;
  const chance = hint?.value.toLocaleString(language.locale, { style: "percent", maximumFractionDigits: 1 });
  write("hint", hint ? `${describeAction(hint.action, view, language)}. ${words.chance}: ${chance}` : "");
}
