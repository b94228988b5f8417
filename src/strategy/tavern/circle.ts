// The prospects in Duelo and El cabezón, if everyone stays in while they can pay and nobody raises later.

import { sumOf } from "../../base/math.js";
import { seatOf } from "../../engine/seats.js";
import type { Sums } from "../../tavern/betting.js";
import { rebuyWithinLimit, TABLES } from "../../tavern/duelo-cabezon/rules.js";
import type { CircleView } from "../../tavern/duelo-cabezon/types.js";
import type { TavernPlayer } from "../../tavern/types.js";
import { chancesOf, meansOf, type Prospects, prizeOf } from "./worth.js";

/** A player in the laps to come: the chances that they are in with a re-buy to spare, in without one, and out. */
interface Runner {
  spare: number;
  spent: number;
  out: number;
}

/**
 * Plays the laps out from the first runner's throw. Until somebody wins, what happens to one player does not depend on the
 * others. Returns one player's chance to win, and how many re-buys they and everyone are expected to pay.
 */
function playLaps(sums: Sums, runners: Runner[], me: Runner): { chance: number; myRebuys: number; rebuys: number } {
  const { win, lose, pass } = chancesOf(sums);
  const result = { chance: 0, myRebuys: 0, rebuys: 0 };
  /** The chance that none of the others has won, and that all of them are out. */
  const others = (): [number, number] =>
    runners.reduce(
      ([open, out], one) => (one === me ? [open, out] : [open * (one.spare + one.spent + one.out), out * one.out]),
      [1, 1],
    );
  let allOut = 0;
  for (let going = 1; going > 1e-10; ) {
    for (const runner of runners) {
      const { spare, spent, out } = runner;
      const rebuys = (going * spare * lose) / (spare + spent + out);
      result.rebuys += rebuys;
      if (runner === me) {
        const [open, nowOut] = others();
        result.chance += (spare + spent) * (nowOut - allOut) + (open - nowOut) * win * (spare * (1 + lose) + spent);
        result.myRebuys += (open - nowOut) * spare * lose;
        allOut = nowOut;
      }
      Object.assign(runner, {
        spare: spare * pass,
        spent: (spent + spare * lose) * pass,
        out: out + (spent + spare * lose) * lose,
      });
      going *= (runner.spare + runner.spent + runner.out) / (spare + spent + out);
    }
    if (me.spare + me.spent < 1e-10) break;
  }
  return result;
}

export function circleProspects(view: CircleView, actor: TavernPlayer): Prospects {
  const { phase, players, rules, rebuyPrice } = view;
  const table = TABLES[view.game];
  const rebought = new Set(view.rebought);
  const stake = Math.max(...players.map((player) => player.bet));
  const sunk = actor.bet + (rebought.has(actor.id) ? rebuyPrice : 0);
  const first = Math.max(
    seatOf(players, phase === "roll" || phase === "rebuy" ? actor.id : (view.starter ?? actor.id)),
    0,
  );
  const inOrder = [...players.slice(first), ...players.slice(0, first)].filter((player) => player.active);

  /** The actor's gain if the bet goes to `total`, they pay `rebuy` now, and they risk `excess` in items beside their bet. */
  function gainAt(total: number, rebuy = 0, excess = 0): number {
    const staying = inOrder.filter((player) => player === actor || meansOf(player) >= total - player.bet);
    if (staying.length === 1) {
      const matched = Math.min(total, Math.max(...players.map((player) => (player === actor ? 0 : player.bet))));
      return prizeOf(view, matched - actor.bet, 0) - (sunk - actor.bet + matched);
    }
    const price = rebuyPrice || total;
    const runners = staying.map((player) => {
      const used = rebought.has(player.id) || (player === actor && rebuy > 0);
      const spare = Number(
        table.rebuys && !used && rebuyWithinLimit(rules, total, price) && player.coins + player.bet - total >= price,
      );
      return { spare, spent: 1 - spare, out: 0 };
    });
    const { chance, myRebuys, rebuys } = playLaps(table, runners, runners[staying.indexOf(actor)]);
    const added = sumOf(staying, (player) => total - player.bet);
    const prize = prizeOf(view, added + rebuy + Math.round(rebuys * price), view.pot.coins + added);
    // Until the throw for order is decided, every seat is as good as the next.
    const wins = phase === "order" ? 1 / staying.length : chance;
    return wins * prize - (1 - wins) * excess - (sunk + total - actor.bet + rebuy + myRebuys * price);
  }

  // Just over what a player can pay drives them out.
  const reaches = inOrder.filter((player) => player !== actor).map((player) => player.bet + meansOf(player) + 1);
  return {
    of(type, amount, excess) {
      if (type === "fold") return 0 - sunk;
      if (type === "bet" || type === "raise") return gainAt(amount);
      return gainAt(stake || rules.minimumBet, type === "rebuy" ? rebuyPrice : 0, excess);
    },
    amounts: [...new Set(reaches)].sort((a, b) => b - a).slice(0, 8),
    // An opening bet so small that the largest raise must be folded to would pay whoever always makes that raise.
    least: phase === "open" && rules.limit !== null && view.range ? Math.floor(-gainAt(view.range.max)) + 1 : 0,
  };
}
