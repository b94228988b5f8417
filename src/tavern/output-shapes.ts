// The shapes of what the games give out. Play never needs them, so an app that only plays does not ship them.

import { MAX_EXACT, MAX_PLAYERS } from "../base/limits.js";
import {
  type Cases,
  either,
  type Fields,
  flag,
  growing,
  isObject,
  list,
  nullable,
  object,
  oneOf,
  type Shape,
  whole,
} from "../base/shape.js";
import { idsShape } from "../engine/output-shapes.js";
import { facesShape, idShape } from "../engine/shapes.js";
import type { Lot } from "./bank.js";
import type { HouseEnd, PlayerCoins, PlayerEnd, TavernEvent, TavernResult } from "./events.js";
import { itemsShape, outcomeFields, playerFields } from "./shapes.js";
import type { Range } from "./terms.js";
import type { TavernView } from "./view.js";

function coinsByPlayer(min: number): Shape<PlayerCoins[]> {
  return list(object<PlayerCoins>({ player: idShape(), coins: whole(min) }), 1, MAX_PLAYERS);
}

function resultFields(): Fields<TavernResult> {
  return { ...outcomeFields(), net: coinsByPlayer(-MAX_EXACT) };
}

function lotFields(): Fields<Lot> {
  return { coins: whole(), items: itemsShape() };
}

export function tavernEventCases(): Cases<TavernEvent, "seq"> {
  const player = idShape();
  const wager = { player, amount: whole(1) };
  const end = either(
    (value) => isObject(value) && value.kind === "player",
    object<PlayerEnd>({ kind: oneOf("player"), id: idShape() }),
    object<HouseEnd>({ kind: oneOf("pot", "bank") }),
  );
  const reason = growing("bet", "call", "raise", "cover", "rebuy", "unmatched", "refund", "commission", "payout");
  return {
    rolled: { player, dice: facesShape(2, 2) },
    orderTied: { players: idsShape() },
    starterChosen: { player },
    bet: wager,
    called: wager,
    raised: wager,
    covered: wager,
    rebought: wager,
    checked: { player },
    folded: { player },
    putOut: { player },
    forfeited: { player },
    judged: { player, sum: whole(2, 12), verdict: oneOf("win", "lose", "pass") },
    bettingStarted: {},
    throwingStarted: {},
    sharesSet: { shares: coinsByPlayer(1) },
    transfer: { from: end, to: end, ...lotFields(), reason },
    ended: resultFields(),
  };
}

/** The fields that the views of the tavern games have alike. */
export function tavernViewFields(): Fields<
  Pick<TavernView, "players" | "pot" | "owed" | "range" | "starter" | "raisingClosed" | "result">
> {
  return {
    players: list(object(playerFields()), 2, MAX_PLAYERS),
    pot: object(lotFields()),
    owed: whole(),
    range: nullable(object<Range>({ min: whole(1), max: whole(1) })),
    starter: nullable(idShape()),
    raisingClosed: flag(),
    result: nullable(object(resultFields())),
  };
}
