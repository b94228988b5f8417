import { demand } from "../base/errors.js";
import type { AdjustedEvent, DixMilleTypes, TurnSummary } from "../dix-mille/types.js";
import type { Variant } from "../dix-mille/variant/types.js";
import { startsRound } from "../dix-mille/variations.js";
import { seatOf } from "../engine/seats.js";
import type { Game } from "../engine/types.js";
import type { Match } from "./match.js";

/**
 * One finished turn in the result of {@link scoreSheet}. Its `score` is the player's previous score, plus `points` and
 * any `adjusted`, minus `penalty`.
 *
 * @category Matches and saved games
 */
export interface SheetRow extends TurnSummary {
  /** The number of the round, counted from 1. In a round, each player has one turn. */
  round: number;
  /** The id of the player whose turn it was. */
  player: string;
  /** The points that penalties or a wipe by four 2s took from the player's score, or 0. */
  penalty: number;
  /**
   * The points that `adjust` or a variant has added to the player's score since their previous row. It is absent if that
   * is 0.
   */
  adjusted?: number;
  /**
   * In a variant, the changes that this turn made to other players' scores, each with the score after it. It is absent if
   * there were none. Each also counts in the `adjusted` of that player's next row.
   */
  others?: Pick<AdjustedEvent, "player" | "points" | "score">[];
  /** The number of the action that ended the turn. `viewAt(match, seq + 1)` is the view just after the turn. */
  seq: number;
}

/**
 * Returns the score sheet of a Dix Mille match: one row for each finished turn, in order, including busts.
 *
 * Each call reads the whole match and returns a new list.
 *
 * @throws A {@link RuleError} with the code `INVALID_STATE` if `match` is not a match of Dix Mille.
 * @example
 * ```ts
 * import { createMatch, dixMille, scoreSheet } from "tavern-dice";
 *
 * const match = createMatch(dixMille, { players: ["ana", "rui"] });
 * // `enterTurn` records a whole turn at once. 0 points is a bust.
 * for (const points of [300, 0, 450]) match.play({ type: "enterTurn", points });
 * const rows = scoreSheet(match);
 * rows.map((row) => `${row.player} ${row.outcome} ${row.score}`); // => ["ana bank 300", "rui bust 0", "ana bank 750"]
 * ```
 * @category Matches and saved games
 */
export function scoreSheet(match: Match<Game<DixMilleTypes, string>>): SheetRow[] {
  const isMatch = match?.state?.game === "dixMille" && Array.isArray(match.events);
  demand(isMatch, "match", "must be a match of dixMille");
  const seats = new Map(match.state.players.map(({ id }, seat) => [id, seat]));
  const rows: SheetRow[] = [];
  let round = 0;
  let previousSeat = Infinity;
  const adjustments = new Map<string, number>();
  let wiped = 0;
  let byVariant: AdjustedEvent[] = [];
  for (const event of match.events) {
    if (event.type === "wiped") wiped = event.points;
    if (event.type === "adjusted") adjustments.set(event.player, (adjustments.get(event.player) ?? 0) + event.points);
    if (event.type === "adjusted" && event.why && event.points) byVariant.push(event);
    if (event.type !== "turnEnded") continue;
    const { player, outcome, points, lost, penalty, score, seq } = event;
    const seat = seats.get(player) as number;
    if (startsRound(seat, previousSeat)) round++;
    previousSeat = seat;
    const row: SheetRow = {
      round,
      player,
      outcome,
      points,
      lost,
      penalty: outcome === "wipe" ? wiped : penalty,
      score,
      seq,
    };
    if (adjustments.get(player)) row.adjusted = adjustments.get(player);
    adjustments.delete(player);
    const others = byVariant.filter((change) => change.player !== player);
    if (others.length) row.others = others.map(({ player, points, score }) => ({ player, points, score }));
    byVariant = [];
    rows.push(row);
  }
  return rows;
}

/** The round of the turn that this player had under way after `seq` actions. */
export function roundOfTurn(match: Match<Variant>, seq: number, player: string): number {
  const last = scoreSheet(match)
    .filter((row) => row.seq < seq)
    .at(-1);
  if (!last) return 1;
  const { players } = match.state;
  return last.round + Number(startsRound(seatOf(players, player), seatOf(players, last.player)));
}
