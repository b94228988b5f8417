import { refuseField } from "../base/errors.js";
import type { Game } from "../engine/game.js";
import type { Match } from "../engine/match.js";
import type { TurnSummary } from "./events.js";
import type { DixMilleTypes } from "./game.js";

/** One turn on a score sheet. */
export interface SheetRow extends TurnSummary {
  /** From 1. A round is one time round the table. */
  round: number;
  /** Whose turn it was. */
  player: string;
}

/** Every finished turn of a Dix Mille match, in order, busts included. */
export function scoreSheet(match: Match<Game<DixMilleTypes>>): SheetRow[] {
  if (match?.game?.id !== "dixMille") refuseField("INVALID_STATE", "match", "must be a match of dixMille");
  const turnsTaken = new Map<string, number>();
  const rows: SheetRow[] = [];
  for (const event of match.events) {
    if (event.type !== "turnEnded") continue;
    const { player, outcome, points, lost, penalty, score } = event;
    const round = (turnsTaken.get(player) ?? 0) + 1;
    turnsTaken.set(player, round);
    rows.push({ round, player, outcome, points, lost, penalty, score });
  }
  return rows;
}
