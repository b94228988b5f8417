// Duelo, El cabezón and El héroe against the computer: the two dice, the buttons and the amount.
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
import { byId, die, fill, input, setButton, write } from "./dom.js";
import { explaining, type Session, YOU } from "./session.js";

type View = Exclude<AnyTypes["view"], DixMilleView>;

/** The types of action that each button can stand for. The buttons keep their places, so a double click cannot hit another. */
const BUTTONS: Record<string, PlayerActionType[]> = {
  "tavern-roll": ["roll"],
  check: ["check"],
  pay: ["call", "rebuy"],
  fold: ["fold"],
  wager: ["bet", "raise", "cover"],
};

/** The state for which the amount was set, and the hint that the player asked for in it. */
let shown: { state?: object; hint?: TavernAdvice } = {};

function setAmount(amount: number | string): void {
  input("amount").value = `${amount}`;
  input("slider").value = `${amount}`;
}

/** A listed action, with the amount from the box if it takes one. It throws if the box does not hold a number. */
function withAmount(action: TavernAction, { voice }: Session): TavernAction {
  const key = ["amount", "to"].find((name) => name in action);
  return key ? { ...action, [key]: parseNumber(input("amount").value, voice.language) } : action;
}

/** A button's label has its amount, unless the button is off or the amount cannot be read. Then it is the bare verb. */
function labelOf(listed: TavernAction | undefined, type: PlayerActionType, session: Session): string {
  const { language, names } = session.voice;
  try {
    if (listed) return describeAction(withAmount(listed, session), session.match.view(), language, names);
  } catch (error) {
    if (!isRuleError(error)) throw error;
  }
  return language.verbs?.[type] ?? type;
}

function drawButtons(session: Session, view: View): void {
  const { voice } = session;
  const legal: TavernAction[] = view.actor === YOU ? view.legalActions : [];
  for (const [id, types] of Object.entries(BUTTONS)) {
    const listed = legal.find((action) => types.some((type) => type === action.type));
    write(id, labelOf(listed, types[0], session));
    setButton(id, !!listed, () => explaining("note", voice, () => listed && session.play(withAmount(listed, session))));
  }
  write("hint", shown.hint ? describeAdvice(shown.hint, view, voice.language, voice.names) : "");
  setButton("tavern-ask", view.actor === YOU, () => {
    [shown.hint] = adviseTavern(view);
    const { action } = shown.hint;
    if ("amount" in action || "to" in action) setAmount("to" in action ? action.to : action.amount);
    drawButtons(session, view);
  });
}

export function drawTavern(session: Session, view: View): void {
  fill("throw", ...(view.lastThrow?.dice ?? []).map((face) => die(face, session.voice.face(face))));
  byId("throw").classList.remove("spent");
  byId("throw").style.removeProperty("--dice");

  const range = view.actor === YOU ? view.range : null;
  const [slider, box] = [input("slider"), input("amount")];
  if (shown.state !== session.match.state) {
    shown = { state: session.match.state };
    Object.assign(slider, { min: range?.min ?? 0, max: range?.max ?? 0, disabled: !range });
    // A box that is read-only keeps the focus, where a disabled one would drop it.
    box.readOnly = !range;
    setAmount(range?.min ?? "");
  }
  slider.oninput = () => {
    box.value = slider.value;
    drawButtons(session, view);
  };
  box.oninput = () => {
    if (/^\d+$/.test(box.value)) slider.value = box.value;
    drawButtons(session, view);
  };
  drawButtons(session, view);
}
