// From a state of Duelo or El cabezón to its view, and back.

import type { AllBut } from "../../base/json.js";
import { seatNamed } from "../../engine/table.js";
import type { Throw } from "../../engine/types.js";
import type { TavernView } from "../types.js";
import { tavernBehind, tavernView } from "../view.js";
import { legal } from "./rules.js";
import type { CircleId, CirclePlayer, CircleState, CircleView } from "./types.js";

export function viewOf<Id extends CircleId>(state: CircleState<Id>): CircleView<Id> {
  const { phase, players, starter, result } = state;
  const ids = (test: (player: CirclePlayer) => boolean): string[] => players.filter(test).map(({ id }) => id);
  const orderThrows: Throw[] = [];
  for (const { id, orderThrow } of players) if (orderThrow) orderThrows.push({ player: id, dice: orderThrow.slice() });
  const own: AllBut<Omit<CircleView, keyof TavernView>> = {
    orderThrows,
    contenders: ids((player) => player.contending && phase === "order"),
    rebought: ids((player) => player.rebought),
    stake: state.stake,
    lead: starter === null || result ? null : players[state.lead].id,
    raised: state.raised && !result,
    rebuyPrice: state.rebuyPrice,
  };
  return Object.assign(tavernView(legal, state, starter, state.raisingClosed), own) as CircleView<Id>;
}

/** The state of a view that has been read, without its stream. The game validates it before use. */
export function stateBehind(view: CircleView): AllBut<CircleState, "openingPot"> {
  const { stake, raised, raisingClosed, rebuyPrice } = view;
  const shared = tavernBehind(view);
  const [contenders, rebought] = [new Set(view.contenders), new Set(view.rebought)];
  const throws = new Map(view.orderThrows.map(({ player, dice }) => [player, dice]));
  const players = shared.players.map(
    (account): AllBut<CirclePlayer> => ({
      ...account,
      contending: contenders.has(account.id),
      orderThrow: throws.get(account.id) ?? null,
      rebought: rebought.has(account.id),
    }),
  );
  const starter = view.starter === null ? null : seatNamed(view, view.starter, "starter");
  const lead = view.lead === null ? 0 : seatNamed(view, view.lead, "lead");
  return { ...shared, players, starter, lead, stake, raised, raisingClosed, rebuyPrice };
}
