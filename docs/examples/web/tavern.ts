// Duelo, El cabezón and El héroe against the computer: the two dice, the buttons, the amount and the items to pay with.
import {
  type AnyTypes,
  adviseTavern,
  type DixMilleView,
  describeAction,
  describeAdvice,
  isRuleError,
  type PlayerActionType,
  parseNumber,
  type TavernAction,
  type TavernAdvice,
} from "tavern-dice";
import { byId, die, element, fill, input, reveal, setButton, write } from "./dom.js";
import { onYourTurn } from "./notes.js";
import { type Session, type Voice, YOU } from "./session.js";

type View = Exclude<AnyTypes["view"], DixMilleView>;

/** The buttons keep their places, so a double click cannot hit another. One that is off stands for the action here. */
const BUTTONS = {
  "tavern-roll": { type: "roll" },
  check: { type: "check" },
  pay: { type: "call" },
  fold: { type: "fold" },
  wager: { type: "raise", to: 1 },
} as const satisfies Record<string, TavernAction>;

/** The types of action that share a button with another. */
const SHARES: Record<string, string> = { rebuy: "call", bet: "raise", cover: "raise" };

/** The state for which the amount was set, the items that the player would pay with in it, and the hint that they asked for. */
let shown: { state?: object; items: Set<string>; advice?: TavernAdvice[] } = { items: new Set() };

/** Sets the amount, or the items, to those of an action. */
function propose(action: TavernAction): void {
  const amount = "to" in action ? action.to : "amount" in action && action.amount;
  if (amount) for (const id of ["amount", "slider"]) input(id).value = `${amount}`;
  if ("items" in action) shown.items = new Set(action.items);
}

/** A listed action, with the amount or the items that the player chose. It throws if the box does not hold a number. */
function asChosen(action: TavernAction, { voice }: Session): TavernAction {
  if ("items" in action) return { ...action, items: [...shown.items] };
  const key = ["amount", "to"].find((name) => name in action);
  return key ? { ...action, [key]: parseNumber(input("amount").value, voice.language) } : action;
}

/** The same, unless the amount cannot be read. */
function ifReadable(listed: TavernAction, session: Session): TavernAction | undefined {
  try {
    return asChosen(listed, session);
  } catch (error) {
    if (isRuleError(error)) return undefined;
    throw error;
  }
}

const yourActions = (view: View): TavernAction[] => (view.actor === YOU ? view.legalActions : []);

function drawButtons(session: Session, view: View): void {
  const {
    match,
    voice: { language, names },
    play,
  } = session;
  for (const [id, off] of Object.entries(BUTTONS)) {
    const listed = yourActions(view).find(({ type }) => (SHARES[type] ?? type) === off.type);
    const type = (listed ?? off).type as PlayerActionType;
    const chosen = listed && ifReadable(listed, session);
    write(id, chosen ? describeAction(chosen, view, language, names) : (language.verbs?.[type] ?? type));
    const job = onYourTurn(session, () => play(listed ? asChosen(listed, session) : off));
    setButton(id, !!chosen && match.game.tryApply(match.state, chosen, { asHost: true }).ok, job);
  }
}

/** A box to tick for each of the player's items, while a call needs some of them. */
function drawItems(session: Session, view: View): void {
  const { words, names, number } = session.voice;
  const needsItems = yourActions(view).some((action) => "items" in action);
  const held = view.players.find(({ id }) => id === YOU)?.items ?? [];
  const boxes = held.map(({ id, value }) => {
    function oninput(): void {
      if (!shown.items.delete(id)) shown.items.add(id);
      drawButtons(session, view);
    }
    const box = element("input", { type: "checkbox", checked: shown.items.has(id), oninput });
    return element("label", {}, box, ` ${names.item(id)}\u00A0(${number(value)})`);
  });
  fill("items", ...(needsItems ? [words.payWith, ...boxes] : []));
}

/** The best advice. In El héroe that is often to have no game, so the hint also says what a game would take. */
function hintOf([best, ...others]: TavernAdvice[], view: View, { words, language, names }: Voice): string {
  if (!best) return "";
  const joining =
    view.phase === "cover" && best.action.type === "check" ? others.filter(({ action }) => action.type === "call") : [];
  const lines = [best, ...joining].map((advice) => describeAdvice(advice, view, language, names));
  if (view.game === "heroe" && view.phase === "open") lines.push(words.alwaysCover);
  return [words.best, ...lines].join(" ");
}

export function drawTavern(session: Session, view: View): void {
  const { words, number, face } = session.voice;
  fill("throw", ...(view.lastThrow?.dice ?? []).map((shows) => die(shows, face(shows))));
  byId("throw").classList.remove("spent");

  const range = view.actor === YOU ? view.range : null;
  const [slider, box] = [input("slider"), input("amount")];
  if (shown.state !== session.match.state) {
    shown = { state: session.match.state, items: new Set() };
    Object.assign(slider, { min: range?.min ?? 0, max: range?.max ?? 0, disabled: !range });
    // A box that is read-only keeps the focus, where a disabled one would drop it.
    Object.assign(box, { readOnly: !range, value: "" });
    yourActions(view).forEach(propose);
  }
  write("range", range ? words.range(number(range.min), number(range.max)) : "");
  slider.oninput = () => {
    box.value = slider.value;
    drawButtons(session, view);
  };
  box.oninput = () => {
    if (/^\d+$/.test(box.value)) slider.value = box.value;
    drawButtons(session, view);
  };

  write("hint", hintOf(shown.advice ?? [], view, session.voice));
  function ask(): void {
    shown.advice = adviseTavern(view);
    propose(shown.advice[0].action);
    drawTavern(session, view);
    reveal("hint");
  }
  setButton("tavern-ask", view.actor === YOU, onYourTurn(session, ask));
  drawItems(session, view);
  drawButtons(session, view);
}
