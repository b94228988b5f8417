// An action from what a player types. The grammar finds every reading, and a message is accepted only if one stands out.

import { attempt, type ErrorDetails, refuseField } from "../base/errors.js";
import { validate } from "../base/schema.js";
import type { AnyTypes, PlayerActionType } from "../catalog/games.js";
import { actionSchemaOf, readView } from "../catalog/readers.js";
import { previewKeep } from "../dix-mille/preview.js";
import type { DixMilleView } from "../dix-mille/types.js";
import type { BaseView } from "../engine/types.js";
import { labelOf } from "../text/actions.js";
import type { Language } from "../text/language.js";
import { formatsOf, type Names, nameOf } from "../text/speaker.js";
import { outcomesOf } from "./grammar.js";
import { itemNamesIn } from "./items.js";
import { type Context, Message } from "./message.js";
import type { Action, Doubt, Outcome, Reading } from "./readings.js";
import { awaitsRealThrow, diceToThrow } from "./throwing.js";
import { keyOf, LOOSENESS, letterByLetter, loosenessOf, type Token, tokenize, withoutDecoration } from "./tokens.js";
import { commandsOf, vocabularyOf, withoutChat } from "./vocabulary.js";

/** Longer than any command, even with 16 items of the longest ids. */
const MOST_CHARACTERS = 50_000;
/** Discord and Slack deliver a mention as `<@123>`. */
const CODED_MENTION = /<@[!&]?(\w{1,32})>/g;
/** Role-players write what they do between asterisks, or after "/me". An asterisk beside a die is a wild. */
const EMOTE = /^\/me\s(.*)|^([^*]*\s)?(\*{1,3})([^*\s\d⚀-⚅][^*]*)\3([^*]*)$/;

/** How an action can be typed. */
function commandFor(action: Action, { language, names }: Context): string {
  const [verb] = commandsOf(language, action.type as PlayerActionType);
  if (action.type === "call" && action.items) {
    const items = action.items.map((id) => nameOf(names, "item", id));
    return `${verb} ${commandsOf(language, "with")[0]} ${items.join(", ")}`;
  }
  return [verb, ...Object.entries(action).flatMap(([key, value]) => (key === "type" ? [] : value))].join(" ");
}

/** A legal action, with its label or its suggested command. */
interface Printed {
  readonly action: Action;
  readonly tokens: readonly Token[];
}

function printedFor(context: Context): Printed[] {
  const { view, language, names } = context;
  return view.legalActions.flatMap((action) =>
    [labelOf(action, view, language, names), commandFor(action, context)].map((text) => ({
      action,
      tokens: tokenize(text),
    })),
  );
}

/**
 * What the library printed is always understood, whatever a language's labels look like. Copied letter for letter, it
 * beats any other reading that is as close. Copied loosely, it counts only if there is no other reading at all.
 */
function copiesOf(printed: readonly Printed[], message: Message): Reading[] {
  return printed.flatMap(({ action, tokens }) =>
    message.starts.flatMap((start) => {
      const end = message.afterKey(start, keyOf(tokens));
      if (end === undefined || !message.endsAt([end])) return [];
      const looseness = loosenessOf(message.tokens.slice(start, end), tokens);
      return { action, looseness: looseness <= LOOSENESS.otherCase ? looseness - 0.5 : Infinity };
    }),
  );
}

/** A mention is taken to be of the bot, unless it is of a player. "@Rui all in" is advice to Rui, and not a move. */
function mentionsOfPlayers({ view, names }: Context): string[] {
  const handles = view.players.flatMap(({ id }) => [id, `id${id}`, nameOf(names, "player", id)]);
  return handles.map((handle) => tokenize(`@${handle}`)[0].text);
}

/** The message as it was typed; then without its mentions, its emoji and the marks of an emote; and last with its words run together. */
function* versionsOf(text: string, context: Context): Generator<Message> {
  const vocabulary = vocabularyOf(context.language);
  const withMentions = text.replace(CODED_MENTION, "@id$1 ");
  const typed = tokenize(withMentions);
  yield new Message(typed, vocabulary);
  const tokens = EMOTE.test(withMentions) ? tokenize(withMentions.replace(EMOTE, "$1$2$4$5")) : typed;
  const inItemNames = itemNamesIn(context, tokens).flatMap((name) => name.tokens.map((token) => token.text));
  const hasMention = tokens.some(({ kind }) => kind === "mention");
  const plain = withoutDecoration(tokens, new Set([...inItemNames, ...(hasMention ? mentionsOfPlayers(context) : [])]));
  const message = new Message(plain, vocabulary);
  if (plain.length < typed.length) yield message;
  // Single letters would hide that the first word is a lookalike.
  if (message.starts.includes(message.first)) yield new Message(letterByLetter(plain), withoutChat(vocabulary));
}

/** Equal for two actions that differ at most in the order of the dice that they keep or the items that they pledge. */
function identityOf(action: Action): string {
  if (action.type === "keep") return JSON.stringify([action.type, [...action.dice].sort()]);
  return JSON.stringify(action.type === "call" ? [action.type, [...(action.items ?? [])].sort()] : action);
}

/** The different actions among the best readings: those of a type that is legal now, if any, and of those the closest. */
function bestOf(outcomes: readonly Outcome[], { view }: Context): Action[] {
  const schema = actionSchemaOf(view.game);
  const sound = outcomes.filter(
    (outcome): outcome is Reading =>
      "action" in outcome && "type" in attempt(() => validate(schema, outcome.action, "INVALID_ACTION")),
  );
  const legal = sound.filter(({ action }) => view.legalActions.some(({ type }) => type === action.type));
  const readings = legal.length ? legal : sound;
  const least = Math.min(...readings.map(({ looseness }) => looseness));
  const closest = readings.filter(({ looseness }) => looseness === least).map(({ action }) => action);
  return [...new Map(closest.map((action) => [identityOf(action), action])).values()];
}

function refuse(problem: string, allowed: readonly string[], details: ErrorDetails): never {
  const message = `${problem}. What can be typed now: ${allowed.join("; ") || "nothing"}`;
  return refuseField("INVALID_ACTION", "text", message, { rule: "action-shape", ...details, allowed });
}

function refuseAmbiguous(readings: readonly Action[], context: Context): never {
  const { view } = context;
  // The game would refuse such a keep, so it is no use as a suggestion.
  const sound = readings.filter(
    (action) => action.type !== "keep" || previewKeep(view as DixMilleView, action.dice).ok,
  );
  const actions = sound.length ? sound : readings;
  const commands = actions.map((action) => commandFor(action, context));
  // Where two items have the same display name, only their ids tell them apart.
  const areDistinct = new Set(commands).size === commands.length;
  const allowed = areDistinct
    ? commands
    : actions.map((action) => commandFor(action, { ...context, names: undefined }));
  return refuse("can be read in more than one way", allowed, { reason: "ambiguous" });
}

/** The keeps, or else a throw with faces that are only an example. */
function refuseDice(context: Context): never {
  const keeps = context.view.legalActions.filter(({ type }) => type === "keep");
  const dice = Array.from({ length: diceToThrow("roll", context) }, (_, i) => ((i + 3) % 6) + 1);
  const examples: Action[] = keeps.length ? keeps : [{ type: "roll", dice }];
  const allowed = examples.map((action) => commandFor(action, context));
  return refuse("must give the face of each die, with spaces between", allowed, { reason: "unclear-dice" });
}

function refuseUnread(doubt: Doubt | undefined, context: Context): never {
  const allowed = context.view.legalActions.map((action) => commandFor(action, context));
  if (!allowed.length) return refuse("is no action", allowed, { reason: "game-over" });
  if (!doubt) return refuse("is no action", allowed, { reason: "not-understood" });
  if (doubt.reason === "unclear-dice") return refuseDice(context);
  const problem = doubt.expected ? `must have the amount ${doubt.expected}, or none` : "must have one whole amount";
  return refuse(problem, allowed, doubt);
}

/**
 * An action that {@link parseAction} can return for this type of view: any action of the game except the host's.
 *
 * @category Typed commands
 */
export type TypedAction<View extends BaseView> = Exclude<
  View["legalActions"][number],
  Record<"type", Exclude<AnyTypes["action"]["type"], PlayerActionType>>
>;

/**
 * Turns a message that a player typed, such as `"keep 1 5"` or `"!bet 5k"`, into an action. It also accepts the label
 * that {@link describeAction} gives a legal action.
 *
 * It rejects a message that has an unknown word, or that has an amount with no verb before it. `"raise 150"` means a
 * raise to 150. It never returns one of the host's actions. The returned action may still be illegal, which you find
 * out when you play it.
 *
 * @param text - The player's message.
 * @param view - The current view of the game.
 * @param language - The language that the player types in, such as {@link english}.
 * @param names - Callbacks that give display names, so that a player can type the name of an item.
 * @throws A {@link RuleError} with the code `INVALID_ACTION` if the message is unclear or has more than one meaning.
 *   `details.allowed` then lists what the player could type. The code is `INVALID_STATE` if the view is malformed, and
 *   `INVALID_SETUP` if `language` or `names` is not valid.
 * @example
 * ```ts
 * import { createMatch, dixMille, english, parseAction } from "tavern-dice";
 *
 * const match = createMatch(dixMille, { players: ["ana", "rui"] });
 * match.play({ type: "roll", dice: [1, 5, 2, 3, 3, 6] });
 * parseAction("keep 1 and 5 please", match.view(), english); // => { type: "keep", dice: [1, 5] }
 * ```
 * @category Typed commands
 */
export function parseAction<View extends BaseView>(
  text: string,
  view: View,
  language: Language,
  names?: Names,
): TypedAction<View> {
  const context: Context = { view: readView(view), language, names };
  formatsOf(language);
  const printed = printedFor(context);
  let doubt: Doubt | undefined;
  for (const message of typeof text === "string" && text.length <= MOST_CHARACTERS ? versionsOf(text, context) : []) {
    const outcomes = [...copiesOf(printed, message), ...outcomesOf(message, context)];
    const actions = bestOf(outcomes, context);
    if (actions.length === 1) return actions[0] as TypedAction<View>;
    if (actions.length > 1) refuseAmbiguous(actions, context);
    doubt ??= outcomes.find((outcome) => "reason" in outcome);
  }
  // A number in it is most likely a report of the throw, such as "I rolled a 7".
  const mayBeThrow = awaitsRealThrow(context) && typeof text === "string" && /(^|\s)\d\d?\b/.test(text.slice(0, 200));
  return refuseUnread(doubt ?? (mayBeThrow ? { reason: "unclear-dice" } : undefined), context);
}
