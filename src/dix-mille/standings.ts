import { readDixMilleView } from "./preview.js";
import type { DixMillePlayer, DixMilleView } from "./types.js";

/**
 * One line of the {@link standings}.
 *
 * @category Dix Mille scoring and rules
 */
export interface Standing {
  /** The player's id. */
  player: string;
  /** From 1. Players who are tied share a place, and the places after it are skipped: 1, 2, 2, 4. */
  place: number;
  /** Their banked points. */
  score: number;
}

/**
 * The players of Dix Mille, best first, during a game or after it. The winners come first, then the others who are
 * still in, and then those who are out. Each group is ordered by score, and equal scores in it share a place, in seat
 * order.
 *
 * @category Dix Mille scoring and rules
 */
export function standings(view: DixMilleView): Standing[] {
  const { players, result } = readDixMilleView(view);
  const winners = new Set(result?.winners);
  const groupOf = ({ id, active }: DixMillePlayer): number => (winners.has(id) ? 0 : active ? 1 : 2);
  const compare = (a: DixMillePlayer, b: DixMillePlayer): number => groupOf(a) - groupOf(b) || b.score - a.score;
  const ranked = [...players].sort(compare);
  let place = 1;
  return ranked.map((player, i) => {
    if (i > 0 && compare(ranked[i - 1], player) < 0) place = i + 1;
    return { player: player.id, place, score: player.score };
  });
}
