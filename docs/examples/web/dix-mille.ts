// Dix Mille against the computer: the dice, picking some of them, and the buttons. Every judgement is the library's.
import {
  type Advice,
  type AnyEvent,
  type DixMilleAction,
  type DixMilleState,
  type DixMilleView,
  describeAction,
  describeAdvice,
  describeError,
  describeEvents,
  describeSituation,
  dixMille,
  type KeepAction,
  previewKeep,
} from "tavern-dice";
import { adviserFor } from "./adviser.js";
import { byId, die, element, fill, reveal, setButton, write } from "./dom.js";
import { clearNotes, onYourTurn } from "./notes.js";
import { type DixMilleMatch, type Session, type Voice, YOU } from "./session.js";
import { drawSheet } from "./sheet.js";

/** More dice than this would be too small to tap on a phone. */
const MOST_IN_A_ROW = 6;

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

/** The keep that the picked dice would make. With special dice, `which` tells apart those that show the same face. */
function pickedKeep({ turn }: DixMilleView): KeepAction {
  const isPicked = (_: number, place: number) => picking.picked.has(place);
  return { type: "keep", dice: turn.dice.filter(isPicked), which: turn.which?.filter(isPicked) };
}

/** The places of the dice that the hint would keep. It names their numbers only where it matters which are kept. */
function hintedPlaces(view: DixMilleView): number[] {
  const action = picking.hint?.action;
  if (action?.type !== "keep") return [];
  const { dice, which = [] } = view.turn;
  return action.which?.map((number) => which.indexOf(number)) ?? placesOf(action.dice, view, [...dice.keys()]);
}

/** Marks the dice that are picked, hinted, to be added and to be left out. */
function drawMarks(view: DixMilleView, { words, language, names, face }: Voice): void {
  const { picked } = picking;
  const { dice, which } = pickedKeep(view);
  const preview = previewKeep(view, dice, which);
  const error = picked.size && !preview.ok ? preview.error : undefined;
  // A pick that more dice would complete is only unfinished, so it gets no error.
  const isWrong = error && !error.details.add;
  write("note", isWrong ? describeError(error, language, names) : "");
  const toLeave = placesOf(isWrong ? error.details.dice : [], view, [...picked].reverse());
  const toAdd = placesOf(
    error?.details.add,
    view,
    [...view.turn.dice.keys()].filter((place) => !picked.has(place)),
  );
  const hinted = hintedPlaces(view);
  for (const [place, node] of byId("throw").querySelectorAll("button").entries()) {
    const label = face(view.turn.dice[place]);
    node.ariaPressed = `${picked.has(place)}`;
    node.ariaLabel = toAdd.includes(place) ? words.toAdd(label) : label;
    node.classList.toggle("to-leave", toLeave.includes(place));
    node.classList.toggle("to-add", toAdd.includes(place));
    node.classList.toggle("hinted", hinted.includes(place));
  }
}

/** The state that Throw and Bank act on. A pick that is a keep counts as kept, which saves pressing Keep first. */
function afterPick(match: DixMilleMatch): DixMilleState {
  const kept = dixMille.tryApply(match.state, pickedKeep(match.view()));
  return kept.ok ? kept.state : match.state;
}

function press({ match, play }: Session<DixMilleMatch>, action: DixMilleAction): void {
  const keep = pickedKeep(match.view());
  const preview = previewKeep(match.view(), keep.dice, keep.which);
  // While the pick is not yet a keep, that is the reason to refuse every button.
  if (match.view().phase === "keep" && !preview.ok) throw preview.error;
  if (preview.ok && action.type !== "keep") {
    // If the action would be refused, this throws before the dice are kept.
    dixMille.apply(afterPick(match), action);
    play(keep, action);
  } else play(action);
  // The focus goes on to the new dice. Once the turn is over, it waits on the button that starts the next one.
  (match.view().actor === YOU ? byId("throw").querySelector("button") : byId("roll"))?.focus();
}

/** Draws what a pick or a hint changes. The dice and the buttons stay the same elements, so the focus stays too. */
function drawPicking(session: Session<DixMilleMatch>): void {
  const { language, names } = session.voice;
  const view = session.match.view();
  const after = dixMille.view(afterPick(session.match));
  drawMarks(view, session.voice);
  // Once the pick is a keep, the prompt and the hint are about the next choice. The prompt then warns of a losing bank.
  if (view.actor === YOU) write("prompt", describeSituation(after, language, names).prompt);
  const hints = picking.hint ? [describeAdvice(picking.hint, view, language)] : [];
  if (picking.hint && after.seq > view.seq)
    hints.push(describeAdvice(adviserFor(after).advise(after)[0], after, language));
  write("hint", hints.join(" "));
  const keep = pickedKeep(view);
  const actions: DixMilleAction[] = [{ type: "roll" }, keep, { type: "bank" }, { type: "inherit" }];
  for (const action of actions) {
    const isLegal =
      action === keep
        ? previewKeep(view, keep.dice, keep.which).ok
        : after.legalActions.some(({ type }) => type === action.type);
    write(action.type, describeAction(action, action === keep ? view : after, language));
    const job = onYourTurn(session, () => press(session, action));
    setButton(action.type, isLegal && view.actor === YOU, job);
  }
  function ask(): void {
    [picking.hint] = adviserFor(view).advise(view);
    drawPicking(session);
    reveal("hint");
  }
  setButton("ask", view.actor === YOU, onYourTurn(session, ask));
}

/** The events that the rest of the table already shows. Any other that follows from a throw or a bank is news. */
const ROUTINE: AnyEvent["type"][] = [
  "rolled",
  "kept",
  "hotDice",
  "mustConfirm",
  "inherited",
  "banked",
  "turnEnded",
  "turnStarted",
  "finalRoundStarted",
  "offered",
  "ended",
];

/** If the player's last action went badly, its dice and the reason stay in view until they act again. */
function drawNews({ match, voice }: Session<DixMilleMatch>): void {
  const own = match.events.filter(
    (event) => ["rolled", "kept", "banked"].includes(event.type) && "player" in event && event.player === YOU,
  );
  const last = own.at(-1);
  const events = match.events.filter(({ seq }) => seq === last?.seq);
  const told = describeEvents(events, voice.language, voice.names).filter((_, i) => !ROUTINE.includes(events[i].type));
  const dice = last?.type === "rolled" ? last.dice.map((face) => die(face, voice.face(face))) : [];
  fill("news", ...(told.length ? [...dice, element("p", {}, told.join(" "))] : []));
}

export function drawDixMille(session: Session<DixMilleMatch>): void {
  const { match, voice } = session;
  const { turn, phase, actor, lastThrow, rules } = match.view();
  if (picking.state !== match.state) picking = { state: match.state, picked: new Set() };

  const toggle = (place: number) => () => {
    if (!picking.picked.delete(place)) picking.picked.add(place);
    clearNotes();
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
  const rows = Math.ceil(rules.dice / MOST_IN_A_ROW);
  byId("throw").style.cssText = `--rows: ${rows}; --columns: ${Math.ceil(rules.dice / rows)}`;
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
