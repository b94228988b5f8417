import { demand } from "../base/errors.js";
import type { DixMilleTypes, TurnSummary } from "../dix-mille/types.js";
import { startsRound } from "../dix-mille/variations.js";
import type { Game } from "../engine/types.js";
import type { Match } from "./match.js";

/**
 * One turn on a score sheet.
 *
 * @category Matches and saved games
 */
export interface SheetRow extends TurnSummary {
  /** From 1. A round is one time round the table. */
  round: number;
  /** Whose turn it was. */
  player: string;
  /** The number of the action that ended the turn. `viewAt(match, seq + 1)` is the view just after the turn. */
  seq: number;
}

/**
 * Every finished turn of a Dix Mille match, in order, busts included. Each call reads the whole match and returns a new
 * list.
 *
 * @category Matches and saved games
 */
export function scoreSheet(match: Match<Game<DixMilleTypes>>): SheetRow[] {
  const isMatch = match?.game?.id === "dixMille" && Array.isArray(match.events) && match.state;
  demand(isMatch, "match", "must be a match of dixMille");
  const seats = new Map(match.state.players.map(({ id }, seat) => [id, seat]));
  const rows: SheetRow[] = [];
  let round = 0;
  let previousSeat = Infinity;
  for (const event of match.events) {
    if (event.type !== "turnEnded") continue;
    const { player, outcome, points, lost, penalty, score, seq } = event;
    const seat = seats.get(player) as number;
    if (startsRound(seat, previousSeat)) round++;
    previousSeat = seat;
    rows.push({ round, player, outcome, points, lost, penalty, score, seq });
  }
  return rows;
}
