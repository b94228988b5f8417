// Dix Mille against the computer: the dice, picking some of them, and the buttons. Every judgement is the library's.
import {
  type Advice,
  type AnyEvent,
  type DixMilleAction,
  type DixMilleView,
  describeAction,
  describeAdvice,
  describeError,
  describeEvents,
  previewKeep,
} from "tavern-dice";
import { adviserFor } from "./adviser.js";
import { byId, die, element, fill, setButton, write } from "./dom.js";
import { type DixMilleMatch, type Session, YOU } from "./session.js";
import { drawSheet } from "./sheet.js";

/** What the player has done since the last action: the places in the throw that they picked, and the hint that they asked for. */
let picking: { state?: object; picked: Set<number>; hint?: Advice } = { picked: new Set() };

/** For each of these faces, one of the given places in the throw that shows it. */
function placesOf(faces: readonly number[] = [], { turn }: DixMilleView, places: number[]): number[] {
  const found: number[] = [];
  for (const face of faces) {
    const place = places.find((one) => turn.dice[one] === face && !found.includes(one));
    if (place !== undefined) found.push(place);
  }
  return found;
}

/** Draws what a pick changes. The dice and the buttons stay the same elements, so the focus stays too. */
function drawPicking(session: Session<DixMilleMatch>): void {
  const { words, language, names, face } = session.voice;
  const view = session.match.view();
  const { picked, hint } = picking;
  const { dice, which } = view.turn;
  const all = [...dice.keys()];
  const keep = {
    type: "keep",
    dice: dice.filter((_, i) => picked.has(i)),
    which: which?.filter((_, i) => picked.has(i)),
  } as const;
  const preview = previewKeep(view, keep.dice, keep.which);

  // A pick that more dice would complete is only unfinished, so it gets no error.
  const error = picked.size && !preview.ok ? preview.error : undefined;
  const isWrong = error && !error.details.add;
  write("note", isWrong ? describeError(error, language, names) : "");
  const toLeave = placesOf(isWrong ? error.details.dice : [], view, [...picked].reverse());
  const toAdd = placesOf(
    error?.details.add,
    view,
    all.filter((place) => !picked.has(place)),
  );
  const advised = hint?.action.type === "keep" ? hint.action : undefined;
  const hinted = placesOf(
    advised?.dice,
    view,
    all.filter((place) => advised?.which?.includes(which?.[place] ?? -1) ?? true),
  );
  for (const [place, node] of byId("throw").querySelectorAll("button").entries()) {
    node.ariaPressed = `${picked.has(place)}`;
    node.ariaLabel = toAdd.includes(place) ? words.toAdd(face(dice[place])) : face(dice[place]);
    node.classList.toggle("to-leave", toLeave.includes(place));
    node.classList.toggle("to-add", toAdd.includes(place));
    node.classList.toggle("hinted", hinted.includes(place));
  }
  write("hint", hint ? describeAdvice(hint, view, language) : "");

  const actions: DixMilleAction[] = [{ type: "roll" }, keep, { type: "bank" }, { type: "inherit" }];
  for (const action of actions) {
    const isLegal = action === keep ? preview.ok : view.legalActions.some(({ type }) => type === action.type);
    write(action.type, describeAction(action, view, language));
    setButton(action.type, isLegal && view.actor === YOU, () => {
      session.play(action);
      byId("throw").querySelector("button")?.focus();
    });
  }
  setButton("ask", view.actor === YOU, () => {
    [picking.hint] = adviserFor(view).advise(view);
    drawPicking(session);
  });
}

const SETBACKS: AnyEvent["type"][] = [
  "voided",
  "overshot",
  "missed",
  "busted",
  "lostTurn",
  "wiped",
  "fined",
  "penalized",
  "putOut",
];

/** If the player's last action went badly, its dice and the reason stay in view until they act again. */
function drawNews({ match, voice }: Session<DixMilleMatch>): void {
  const own = match.events.filter(
    (event) => ["rolled", "kept", "banked"].includes(event.type) && "player" in event && event.player === YOU,
  );
  const last = own.at(-1);
  const events = match.events.filter(({ seq }) => seq === last?.seq);
  const told = describeEvents(events, voice.language, voice.names).filter((_, i) => SETBACKS.includes(events[i].type));
  const dice = last?.type === "rolled" ? last.dice.map((face) => die(face, voice.face(face))) : [];
  fill("news", ...(told.length ? [...dice, element("p", {}, told.join(" "))] : []));
}

export function drawDixMille(session: Session<DixMilleMatch>): void {
  const { match, voice } = session;
  const { turn, phase, actor, lastThrow, rules } = match.view();
  if (picking.state !== match.state) picking = { state: match.state, picked: new Set() };

  const toggle = (place: number) => () => {
    if (!picking.picked.delete(place)) picking.picked.add(place);
    drawPicking(session);
  };
  const isPickable = phase === "keep" && actor === YOU;
  // A throw that has been dealt with stays, dimmed, until the next one.
  fill(
    "throw",
    ...(lastThrow?.dice ?? []).map((face, place) =>
      die(face, voice.face(face), isPickable ? toggle(place) : undefined),
    ),
  );
  byId("throw").classList.toggle("spent", phase !== "keep");
  byId("throw").style.setProperty("--dice", `${rules.dice}`);
  const kept = turn.kept.flatMap(({ dice, points }) => [
    ...dice.map((face) => die(face, voice.face(face))),
    element("span", {}, `+${voice.number(points)}`),
  ]);
  fill("kept", ...kept);
  byId("inherit").hidden = !rules.inheritBust && !rules.inheritBank;
  drawPicking(session);
  drawNews(session);
  drawSheet(session);
}
