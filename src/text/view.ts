// How a game stands, in words.

import { takesAmount, withAmount } from "../catalog/amounts.js";
import type { AnyTypes } from "../catalog/games.js";
import { type AnyEvent, readView } from "../catalog/readers.js";
import type { Die } from "../dice/special.js";
import { isKeepThat, losesTurn, tryBehind } from "../dix-mille/preview.js";
import { alike } from "../dix-mille/scoring/hand.js";
import type { DixMilleView } from "../dix-mille/types.js";
import { diceSetOf, roomAbove, throwEffect } from "../dix-mille/variations.js";
import { stateBehind } from "../dix-mille/view.js";
import { allChecked } from "../tavern/heroe/rules.js";
import type { Lot, NetGain, TavernView } from "../tavern/types.js";
import { isHeroStaking, labelOf } from "./actions.js";
import { effectOfBank } from "./bank.js";
import { verbOf, whyRefused } from "./errors.js";
import { sentenceFor } from "./events.js";
import type { Language } from "./language.js";
import { SENTENCES } from "./languages/english/events.js";
import { VIEWS } from "./languages/english/views.js";
import { formatsOf, IN_ENGLISH, type Line, type Names, nameOf, type Speaker, speaker, withoutGaps } from "./speaker.js";
import { holdings } from "./transfers.js";
import { inLanguage } from "./variant-texts.js";

/** Words one view. */
export class Teller {
  readonly say: Speaker<typeof VIEWS>;
  readonly #language: Language;
  readonly #names: Names | undefined;

  constructor(language: Language, names: Names | undefined) {
    this.say = speaker(language, "views", VIEWS);
    this.#language = language;
    this.#names = names;
  }

  player(id: string): string {
    return nameOf(this.#names, "player", id);
  }

  lot({ coins, items }: Lot): string {
    const named = items.map((item) => ({ ...item, id: nameOf(this.#names, "item", item.id) }));
    return holdings({ coins, items: named }, formatsOf(this.#language));
  }

  /** A player's line, marked if they are out of the game. */
  seat(line: string, active: boolean): string {
    return active ? line : this.say("out", { line });
  }

  seats(view: AnyTypes["view"]): string[] {
    if (view.game === "dixMille") {
      const { count } = formatsOf(this.#language);
      return view.players.map(({ id, score, active }) =>
        this.seat(this.say("holds", { player: this.player(id), holds: count(score, "point") }), active),
      );
    }
    const { players, result } = view;
    return players.map(({ id, bet, active, ...held }) => {
      const values = { player: this.player(id), holds: this.lot(held), bet };
      return this.seat(this.say(bet && !result ? "holdsWithBet" : "holds", values), active || !!result);
    });
  }

  /** The round, then `goal`, then the turn's points and how far they are from an exact target, then the next throw. */
  progress(view: DixMilleView, goal: Line): Line[] {
    const { rules, round, turn, players, actor } = view;
    const { rounds = 0 } = rules;
    const player = players.find(({ id }) => id === actor);
    const room = roomAbove(rules, (player?.score ?? 0) + turn.points);
    return [
      !!round && round <= rounds && this.say("round", { round, rounds }),
      goal,
      turn.points > 0 && this.say("turnPoints", turn),
      room > 0 && room < Infinity && this.say("needsExactly", { points: room }),
      ...(view.phase === "keep" ? [] : this.nextThrow(view, diceSetOf(rules, player))),
    ];
  }

  /** The order in which to enter real dice of this set, and the faces that would make the throw void. */
  nextThrow({ rules, commitment, turn: { which = [], toConfirm } }: DixMilleView, set: readonly Die[]): Line[] {
    const dice = which.map((number) => this.say(set[number]?.wild ? "wildDie" : "die", { number: number + 1 }));
    const avoided = [...new Set(toConfirm)].filter((face) => throwEffect(rules, alike(face, 1), toConfirm) === "void");
    return [
      commitment === null && dice.length > 1 && this.say("diceInHand", { dice }),
      avoided.length > 0 && this.say("voidFaces", { dice: avoided }),
    ];
  }

  /** In the final round, the score to beat. */
  scoreToBeat({ rules, players }: DixMilleView): string {
    const score = Math.max(...players.filter(({ active }) => active).map((player) => player.score));
    return this.say(rules.finalRound === "lastLicks" ? "mustPass" : "bestScore", { score });
  }

  /** In a variant, the player whose turn started the final round need not be the one who reached the target. */
  goal(view: DixMilleView): string {
    const { rules, finalRound, variant } = view;
    if (!finalRound) return this.say("target", rules);
    return variant ? this.scoreToBeat(view) : this.say("finalRound", { player: this.player(finalRound.startedBy) });
  }

  dixMille(view: DixMilleView): Line[] {
    const { result, phase, turn } = view;
    if (result) return [];
    return [...this.progress(view, this.goal(view)), phase === "keep" && this.say("thrown", turn)];
  }

  /** The pot and what is owed, or at the end what each player and the bank have made. */
  tavern({ players, pot, owed, phase, result }: TavernView): Line[] {
    if (!result) {
      const isEmpty = !pot.coins && !pot.items.length;
      return [
        isEmpty ? this.say("emptyPot") : this.say("pot", { pot: this.lot(pot) }),
        owed > 0 && phase !== "cover" && this.say("owed", { owed }),
      ];
    }
    // A result of format 1 does not say what became of the items.
    const omitsItems =
      result.net.some((gain) => gain.itemValue === undefined) && players.some(({ items }) => items.length);
    return [
      ...result.net.map((gain) => this.gain(gain)),
      result.commission > 0 && this.say("commission", result),
      omitsItems && result.reason !== "cancelled" && this.say("withoutItems"),
    ];
  }

  /** What a player has gained or lost in all, if anything. */
  gain({ player, coins, itemValue = 0 }: NetGain): Line {
    const total = coins + itemValue;
    if (total === 0) return itemValue !== 0 && this.say("evenWithItems", { player: this.player(player) });
    const [up, down] = itemValue ? (["gainsWithItems", "losesWithItems"] as const) : (["gains", "loses"] as const);
    return this.say(total > 0 ? up : down, { player: this.player(player), coins: Math.abs(total) });
  }

  /** Why the points in hand cannot be banked, or else what a bank would decide. It asks the game itself. */
  bank(view: DixMilleView): Line {
    if (view.phase !== "decide") return undefined;
    const state = stateBehind(view);
    const outcome = tryBehind(state, { type: "bank" });
    if (!outcome.ok) return whyRefused(outcome.error.code, outcome.error.details, this.#language, this.#names);
    // A variant may change the scores after the bank, and a view does not say how.
    const effect = !view.variant && effectOfBank(state, outcome.state);
    return effect && this.say(effect);
  }

  /** A warning of the keeps after which a variant would leave the actor with no move. */
  losingKeeps(view: DixMilleView): Line {
    const keeps = (view.variant ? view.legalActions : []).filter((action) => isKeepThat(view, action, losesTurn));
    const labels = keeps.map((action) => labelOf(action, view, this.#language, this.#names));
    return labels.length > 0 && this.say("losingKeeps", { labels });
  }

  /** Why a variant does not let the actor throw again, if it does not. */
  rollBar({ variant }: DixMilleView): Line {
    return variant?.noRoll && inLanguage(variant.noRoll, this.#language);
  }

  /** Why the actor cannot simply pay what they owe, if they cannot. */
  payBar(view: TavernView): Line[] {
    const { players, actor, owed, phase, legalActions } = view;
    const type = phase === "rebuy" ? "rebuy" : "call";
    const listed = legalActions.find((action) => action.type === type);
    if (!owed || (listed && !("items" in listed))) return [];
    const { coins = 0, items = [] } = players.find(({ id }) => id === actor) ?? {};
    if (coins >= owed) {
      const rule = type === "rebuy" ? "rebuy-limit" : "exact-bets";
      return [whyRefused("ILLEGAL_ACTION", { rule }, this.#language)];
    }
    const language = this.#language.views?.short ? this.#language : IN_ENGLISH;
    const action = isHeroStaking(view) ? speaker(language, "views", VIEWS)("stakeAgain") : verbOf(type, language);
    if (listed) return [this.say("onlyWithItems", { action, owed, coins })];
    return [
      this.say("short", { action, owed, coins }),
      items.length > 0 && this.say(type === "rebuy" ? "coinsOnly" : "noItemsFit"),
    ];
  }

  /** A warning for the last player who can still cover the hero. */
  lastCheck(view: AnyTypes["view"]): Line {
    if (view.game !== "heroe" || view.phase !== "cover") return undefined;
    // The views of release 0.1.0 have no count of checks.
    const { checks = 0 } = view;
    return allChecked({ ...view, checks: checks + 1 }) && this.say("lastCheck");
  }

  /** The labels of the least and the most that can be bet, covered or raised, if they differ. */
  amounts(view: Exclude<AnyTypes["view"], DixMilleView>): Line {
    const { range, legalActions } = view;
    const least = legalActions.find(takesAmount);
    if (!least || !range || range.min === range.max) return undefined;
    const label = (action: AnyTypes["action"]): string => labelOf(action, view, this.#language, this.#names);
    return this.say("amounts", { least: label(least), most: label(withAmount(least, range.max)) });
  }

  /** The result, or else whose turn it is. */
  headline(view: AnyTypes["view"]): string {
    const { seq, result, actor } = view;
    const event = result ? { type: "ended", ...result } : { type: "turnStarted", player: actor };
    const cause = result && view.game === "heroe" && allChecked(view) ? "uncovered" : undefined;
    return sentenceFor(
      { seq, ...event } as AnyEvent,
      cause,
      speaker(this.#language, "sentences", SENTENCES),
      this.#names,
    );
  }

  choices(view: AnyTypes["view"]): string {
    const labels = view.legalActions.map((action) => labelOf(action, view, this.#language, this.#names));
    return this.say("choices", { choices: labels });
  }

  /** The result, or else whose turn it is and what they may do. */
  outlook(view: AnyTypes["view"]): Line[] {
    if (view.result) return [this.headline(view)];
    return [
      this.headline(view),
      this.choices(view),
      ...(view.game === "dixMille"
        ? [this.bank(view), this.rollBar(view), this.losingKeeps(view)]
        : [this.amounts(view), this.lastCheck(view), ...this.payBar(view)]),
    ];
  }
}

/**
 * Returns lines of plain text that describe the whole position of a game, for a chat or a terminal.
 *
 * The lines give each player's score or purse, the turn's points or the pot, and the current player and their choices.
 * If the player cannot bank, call or buy back in, a line says why, and one says what a bank would do if it could decide the game. When the game is over, the last line gives the
 * result. If you draw the game yourself, use {@link describeSituation}.
 *
 * @param view - A view of any game.
 * @param language - The language to write in, such as {@link english}.
 * @param names - Callbacks that give display names for players and items. By default their ids are shown.
 * @throws A {@link RuleError} with the code `INVALID_STATE` if the view is malformed, or `INVALID_SETUP` if `language`
 *   or `names` is not valid.
 * @example
 * ```ts
 * import { createMatch, describeView, dixMille, english } from "tavern-dice";
 *
 * const match = createMatch(dixMille, { players: ["Ana", "Rui"] });
 * const lines = describeView(match.view(), english);
 * lines.slice(0, 3); // => ["Ana: 0 points", "Rui: 0 points", "The target is 10,000 points."]
 * lines.slice(3); // => ["It is Ana's turn.", "Choices: Throw 6 dice."]
 * ```
 * @category Showing a game
 */
export function describeView(view: AnyTypes["view"], language: Language, names?: Names): string[] {
  const table = readView(view);
  const teller = new Teller(language, names);
  const standing = table.game === "dixMille" ? teller.dixMille(table) : teller.tavern(table);
  return withoutGaps([...teller.seats(table), ...standing, ...teller.outlook(table)]);
}
