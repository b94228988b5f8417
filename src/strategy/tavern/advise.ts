// Advice for the three tavern games. docs/solvers.md explains the method.

import { demand } from "../../base/errors.js";
import { sameJson } from "../../base/json.js";
import { sumOf } from "../../base/math.js";
import { readView } from "../../catalog/readers.js";
import { countIn, seatOf } from "../../engine/seats.js";
import { commissionOf } from "../../tavern/bank.js";
import { cabezon, duelo } from "../../tavern/duelo-cabezon/game.js";
import type { CircleState, CircleView } from "../../tavern/duelo-cabezon/types.js";
import { stateBehind as circleBehind } from "../../tavern/duelo-cabezon/view.js";
import { heroe } from "../../tavern/heroe/game.js";
import type { HeroeView } from "../../tavern/heroe/types.js";
import { stateBehind as heroeBehind } from "../../tavern/heroe/view.js";
import type { TavernAction, TavernState, TavernView } from "../../tavern/types.js";
import { CircleSearch } from "./circle-search.js";
import { Crowd } from "./crowd.js";
import { HeroeSearch } from "./heroe-search.js";
import { actionIn, circlePosition, heroePosition } from "./position.js";
import { isBetter, type Rules, type Search } from "./search.js";
import { chancesToStart } from "./starter.js";

/**
 * A legal action in a tavern game and its value, as {@link adviseTavern} returns it.
 *
 * @category Bots and advice
 */
export interface TavernAdvice<Action extends TavernAction = TavernAction> {
  /** One of the view's `legalActions`. A bet, raise or cover has the best amount that was found, not the lowest. */
  action: Action;
  /**
   * The current player's expected gain in coins over the whole game, if everyone follows the advice from here on. Items
   * count at their value, and a loss is negative.
   */
  value: number;
}

/** With more players still in than this, El cabezón is estimated instead of searched. */
const MOST_SEARCHED = 4;
/** The most possible starters that are searched one by one. */
const MOST_STARTERS = 3;

type Adviser = (action: TavernAction) => TavernAdvice;

function adviserBy<State extends TavernState>(search: Search<State>, position: State): Adviser {
  return (listed) => {
    const { action, gains } = search.optionFor(position, actionIn(position, listed));
    return { action: action.type === "call" ? listed : action, value: gains[position.seat] };
  };
}

/** The actor's gain during the throw for order: the average over who may start. */
function gainBeforeStart(state: CircleState): number {
  const { rules, players, seat } = state;
  const count = countIn(players);
  // Each possible starter needs a search, so a larger table gets only a rough value: a share of the least commission.
  if (count > MOST_STARTERS) return 0 - commissionOf(count * rules.minimumBet, rules) / count;
  return sumOf(chancesToStart(state), ([starter, chance]) => {
    const position = circlePosition({ ...state, phase: "open", starter, lead: starter, seat: starter }, []);
    return chance * new CircleSearch(position).gainsOf(position)[seatOf(position.players, players[seat].id)];
  });
}

function checkListed({ legalActions }: TavernView, legal: readonly TavernAction[]): void {
  const fits = legalActions.every((listed) => legal.some((action) => sameJson(action, listed)));
  demand(fits, "view.legalActions", "must fit the rest of the view");
}

function heroeAdviser(view: HeroeView): Adviser {
  const state = heroe.restore(heroeBehind(view));
  checkListed(view, heroe.legalActions(state));
  const position = heroePosition(state, view.legalActions);
  return adviserBy(new HeroeSearch(position), position);
}

function circleAdviser(view: CircleView): Adviser {
  const game: Rules<CircleState> = view.game === "duelo" ? duelo : cabezon;
  const state = game.restore(circleBehind(view));
  checkListed(view, game.legalActions(state));
  if (state.phase === "order") return (action) => ({ action, value: gainBeforeStart(state) });
  const position = circlePosition(state, view.legalActions);
  if (countIn(position.players) <= MOST_SEARCHED) return adviserBy(new CircleSearch(position), position);
  const crowd = new Crowd(position);
  return (action) => crowd.advise(action);
}

/**
 * Ranks the current player's legal actions in Duelo, El cabezón or El héroe by their expected gain in coins.
 *
 * It assumes that every player tries to end the game with as much wealth as possible. It searches the possible ways for
 * the game to continue, and uses estimates for very long games and games with many players. In El héroe the backers
 * lose on average, so the advice is usually to `check`, and if everyone does so the game is cancelled. Of the stakes
 * that are equally good for the hero, it advises one that the backers are able to cover.
 *
 * @param view - The current view of a tavern game.
 * @returns The actions with their values, best first. The list is empty once the game is over.
 * @throws A {@link RuleError} with the code `INVALID_STATE` if `view` is not a view of a tavern game.
 * @example
 * ```ts
 * import { adviseTavern, createMatch, duelo } from "tavern-dice";
 *
 * const players = ["ana", "rui"].map((id) => ({ id, coins: 500 }));
 * const match = createMatch(duelo, { players, starter: "ana", rules: { limit: 100 } });
 * match.play({ type: "bet", amount: 100 });
 * const [best] = adviseTavern(match.view());
 * best?.action; // => { type: "call" }
 * best?.value.toFixed(0); // => "-16"
 * ```
 * @category Bots and advice
 */
export function adviseTavern<View extends TavernView>(view: View): TavernAdvice<View["legalActions"][number]>[] {
  const table = readView(view);
  demand(table.game !== "dixMille", "view", "must be a tavern game's view");
  if (table.phase === "over") return [];
  const adviser = table.game === "heroe" ? heroeAdviser(table) : circleAdviser(table as CircleView);
  const advice = table.legalActions.map(adviser);
  return advice.sort((a, b) => Number(isBetter(b.value, a.value)) - Number(isBetter(a.value, b.value)));
}
