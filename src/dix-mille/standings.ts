import type { DixMillePlayer, DixMilleView } from "./types.js";
import { readDixMilleView } from "./view.js";

/**
 * One player's line in the result of {@link standings}.
 *
 * @category Dix Mille scoring and rules
 */
export interface Standing {
  /** The player's id. */
  player: string;
  /** The player's place, counted from 1. Tied players share a place and the next places are skipped: 1, 2, 2, 4. */
  place: number;
  /** The points that the player has banked. */
  score: number;
}

/**
 * Ranks the players of a game of Dix Mille, during the game or after it.
 *
 * The winners come first, then the other players who are still in the game, and then those who are out. Each of these
 * groups is sorted by score. Players in one group with equal scores share a place, and are listed in seat order.
 *
 * @throws A {@link RuleError} with the code `INVALID_STATE` if `view` is not a view of Dix Mille.
 * @example
 * ```ts
 * import { createMatch, dixMille, standings } from "tavern-dice";
 *
 * const match = createMatch(dixMille, { players: ["ana", "rui", "eva"] });
 * // `enterTurn` records a whole turn at once.
 * for (const points of [300, 500, 300]) match.play({ type: "enterTurn", points });
 * standings(match.view()).map(({ place, player }) => `${place}. ${player}`); // => ["1. rui", "2. ana", "2. eva"]
 * ```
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
