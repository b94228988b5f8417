// Every way to read a message as a command. No word is ever skipped unless the language lists it for that very place.

import type { PlayerActionType } from "../catalog/games.js";
import { actionSchemaOf } from "../catalog/readers.js";
import { readAllIn, readBet, readCall, readRaise, readRebuy } from "./betting.js";
import { readBank, readBareKeep, readBust, readEnterTurn, readKeep } from "./keeping.js";
import type { Context, Message, Places } from "./message.js";
import { ending, type Outcome } from "./readings.js";
import { readBareThrow, readInherit, readRoll } from "./throwing.js";
import type { ChatWord } from "./vocabulary.js";
import { isPlayerAction } from "./vocabulary.js";

/** Verbs that usually mean something else, but mean this action when it is legal. "Voy 100" may open the betting. */
const WHEN_LEGAL: Partial<Record<PlayerActionType, ChatWord>> = { roll: "alsoRoll", bet: "alsoBet" };

function afterVerb(type: PlayerActionType, message: Message, starts: Places, { view }: Context): number[] {
  const also = view.legalActions.some((action) => action.type === type) ? WHEN_LEGAL[type] : undefined;
  const places = also ? message.after(starts, type, also) : message.after(starts, type);
  return [...places, ...message.afterMark(places, ":")];
}

function readRest(type: PlayerActionType, message: Message, places: Places, context: Context): Outcome[] {
  const { view } = context;
  if (type === "roll") return readRoll(message, places, context);
  if (view.game === "dixMille") {
    if (type === "inherit") return readInherit(message, places, context, view);
    if (type === "keep") return readKeep(message, places, context, view);
    return type === "bank" ? readBank(message, places, context, view) : readEnterTurn(message, places, context);
  }
  if (type === "bet" || type === "cover") return readBet(type, message, places, context, view);
  if (type === "raise") return readRaise(message, places, context, view);
  if (type === "call") return readCall(message, places, context, view);
  if (type === "rebuy") return readRebuy(message, places, context, view);
  return type === "check" || type === "fold" ? ending(message, places, { type }) : [];
}

export function outcomesOf(message: Message, context: Context): Outcome[] {
  const { view } = context;
  const { starts } = message;
  const commands = actionSchemaOf(view.game)
    .types.filter(isPlayerAction)
    .flatMap((type) => {
      const places = afterVerb(type, message, starts, context);
      return places.length ? readRest(type, message, places, context) : [];
    });
  // In chat, "+1" is agreement.
  const bare = starts.filter((start) => !["+", "-"].includes(message.tokens[start - 1]?.text));
  const verbless =
    view.game === "dixMille"
      ? [...readBust(message, starts, context), ...readBareKeep(message, bare, context, view)]
      : readAllIn(message, starts, view);
  return [...commands, ...verbless, ...readBareThrow(message, bare, context)];
}
