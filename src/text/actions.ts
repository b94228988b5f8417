// An action as a label.

import { tolerant, validate } from "../base/schema.js";
import type { AnyTypes, GameId } from "../catalog/games.js";
import { actionSchemaOf, readView } from "../catalog/readers.js";
import { previewKeep } from "../dix-mille/preview.js";
import { handOf } from "../dix-mille/scoring/hand.js";
import { MOST_DICE } from "../dix-mille/scoring/table.js";
import type { DixMilleView, KeepAction } from "../dix-mille/types.js";
import { numbersLeft } from "../dix-mille/variations.js";
import type { TavernView } from "../tavern/types.js";
import { coinsWith } from "../tavern/view.js";
import type { Language } from "./language.js";
import { LABELS } from "./languages/english/actions.js";
import { type Names, nameOf, type Speaker, speaker } from "./speaker.js";

/** An action of this game, checked. */
function readAction(action: unknown, game: GameId): AnyTypes["action"] {
  return validate(tolerant(actionSchemaOf(game)), action, "INVALID_ACTION");
}

/** Where a keep's dice lie in the throw, counted from 1, if it names other dice than its faces alone would take. */
function unusualPlaces({ dice, which: named }: KeepAction, view: DixMilleView): number[] {
  const { which, dice: thrown } = view.turn;
  if (!named || !which || !previewKeep(view, dice, named).ok) return [];
  if (!numbersLeft(which, thrown, handOf(dice)).some((number) => named.includes(number))) return [];
  return which.flatMap((number, place) => (named.includes(number) ? place + 1 : []));
}

/** Whether a call would put up the hero's next stake, where there is no bet to match. */
export function isHeroStaking({ game, phase, actor, starter }: TavernView): boolean {
  return game === "heroe" && phase === "betting" && actor === starter;
}

function labelOfCall(ids: readonly string[], view: TavernView, say: Speaker<typeof LABELS>, names?: Names): string {
  const kind = isHeroStaking(view) ? "stakeAgain" : "call";
  if (!ids.length) return say(kind, { owed: view.owed });
  const items = ids.map((id) => nameOf(names, "item", id));
  return say(`${kind}WithItems`, { owed: view.owed, items, coins: coinsWith(ids, view) });
}

/** The label of an action that is known to be well formed. */
export function labelOf(action: AnyTypes["action"], view: AnyTypes["view"], language: Language, names?: Names): string {
  const say = speaker(language, "labels", LABELS);
  // An action has been checked against its own game's schema, so only those of Dix Mille read `table`.
  const table = view as DixMilleView;
  switch (action.type) {
    case "roll":
      return say("roll", { toRoll: view.game === "dixMille" ? view.turn.toRoll : 2 });
    case "inherit":
      return say("inherit", table.offer ?? table.turn);
    case "keep": {
      const dice = action.dice.slice(0, MOST_DICE + 1).sort((a, b) => a - b);
      const preview = previewKeep(table, dice);
      if (!preview.ok) return say("keepUnscored", { dice }).trim();
      const keep = say("keep", { dice, points: preview.points });
      const places = unusualPlaces(action, table);
      return places.length ? say("keepAt", { keep, places }) : keep;
    }
    case "bank":
      return say("bank", table.turn);
    case "call":
      return labelOfCall(action.items ?? [], view as TavernView, say, names);
    case "enterTurn":
      return say("enterTurn", action);
    case "bet":
    case "cover":
      return say(action.type, action);
    case "raise":
      return say("raise", action);
    case "rebuy":
      return say("rebuy", { owed: (view as TavernView).owed });
    case "forfeit":
      return say("forfeit", { who: nameOf(names, "player", action.who) });
    case "join":
      return say("join", { who: nameOf(names, "player", action.who), score: action.score ?? 0 });
    case "adjust":
      return say("adjust", { who: nameOf(names, "player", action.who), points: action.points });
    default:
      return say(action.type);
  }
}

/**
 * Returns a short label for an action, such as "Call 75", to put on a button. The action does not have to be legal now.
 *
 * @param action - The action, usually one of the view's `legalActions`.
 * @param view - The current view, which supplies numbers such as the cost of a call.
 * @param language - The language to write in, such as {@link english}.
 * @param names - Callbacks that give display names for players and items. By default their ids are shown.
 * @throws A {@link RuleError} with the code `INVALID_ACTION` if the action is malformed or belongs to another game,
 *   `INVALID_STATE` if the view is malformed, or `INVALID_SETUP` if `language` or `names` is not valid.
 * @example
 * ```ts
 * import { createMatch, describeAction, dixMille, english } from "tavern-dice";
 *
 * const match = createMatch(dixMille, { players: ["ana", "rui"] });
 * match.play({ type: "roll", dice: [1, 5, 2, 3, 3, 6] });
 * describeAction({ type: "keep", dice: [1, 5] }, match.view(), english); // => "Keep 1 and 5 for 150"
 * ```
 * @category Showing a game
 */
export function describeAction(
  action: AnyTypes["action"],
  view: AnyTypes["view"],
  language: Language,
  names?: Names,
): string {
  const table = readView(view);
  return labelOf(readAction(action, table.game), table, language, names);
}
