// From a state to its view and back, as far as the three tavern games are alike.

import { demand } from "../base/errors.js";
import type { AllBut } from "../base/json.js";
import { actorOf, commitmentIn, headBehind, lastThrowIn } from "../engine/table.js";
import { copyItems, potOf, resultOf, withOpeningPot } from "./bank.js";
import { coinsBeside, worthOf } from "./items.js";
import { type Legality, legalActions } from "./legal.js";
import type {
  Account,
  TavernOutcome,
  TavernPlayer,
  TavernResult,
  TavernRules,
  TavernState,
  TavernView,
} from "./types.js";

function viewOfPlayer({ id, coins, items, bet, active, paid, pledged }: Account): AllBut<TavernPlayer> {
  return { id, coins, items: copyItems(items), bet, active, paid, pledged: copyItems(pledged) };
}

function copyRules(rules: TavernRules): TavernRules {
  const copy = { ...rules };
  if (rules.winningSums) copy.winningSums = rules.winningSums.slice();
  if (rules.losingSums) copy.losingSums = rules.losingSums.slice();
  return copy;
}

export function tavernView<State extends TavernState>(
  legal: Legality<State>,
  state: State,
  starter: number | null,
  raisingClosed: boolean,
): TavernView {
  const pot = potOf(state);
  const view: AllBut<TavernView, "openingPot"> = {
    format: state.format,
    game: state.game,
    seq: state.seq,
    phase: state.phase,
    actor: actorOf(state),
    rules: copyRules(state.rules),
    commitment: commitmentIn(state),
    players: state.players.map(viewOfPlayer),
    pot: { coins: pot.coins, items: copyItems(pot.items) },
    owed: legal.owed(state),
    range: legal.range(state),
    starter: starter === null ? null : state.players[starter].id,
    raisingClosed,
    legalActions: legalActions(legal, state),
    lastThrow: lastThrowIn(state),
    result: state.result && resultOf(state, state.result),
  };
  return withOpeningPot(view, state);
}

function outcomeOf({ format }: TavernView, { net, ...outcome }: TavernResult): TavernOutcome {
  return format === 1 ? outcome : { ...outcome, itemValues: net.map(({ itemValue = 0 }) => itemValue) };
}

/** The fields of a state that the three games share, from a view that has been read. */
export function tavernBehind<View extends TavernView>(
  view: View,
): AllBut<TavernState, "openingPot"> & Pick<View, "game" | "rules"> {
  const { format, phase, rules, result, openingPot } = view;
  demand(format, "view", "comes from release 0.1.0, which did not show the whole position: ask for a new view");
  const players = view.players.map(
    (player, seat): AllBut<Account> => ({
      ...player,
      brought: player.coins + player.paid - (result?.net[seat]?.coins ?? 0),
    }),
  );
  const state = { ...headBehind<View["game"]>(view), phase, rules, players, result: result && outcomeOf(view, result) };
  return openingPot === undefined ? state : { ...state, openingPot };
}

/** The coins that a call with these items would take from the actor too. An item that they do not hold counts for nothing. */
export function coinsWith(ids: readonly string[], { players, actor, owed }: TavernView): number {
  const { coins = 0, items = [] } = players.find(({ id }) => id === actor) ?? {};
  return coinsBeside(worthOf(items.filter(({ id }) => ids.includes(id))), owed, coins);
}
