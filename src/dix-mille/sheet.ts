import { refuseField } from "../base/errors.js";
import type { Match } from "../engine/match.js";
import { createSnapshots } from "../engine/snapshots.js";
import type { Game } from "../engine/types.js";
import type { DixMilleEvent, DixMilleTypes, TurnSummary } from "./types.js";

/** One turn on a score sheet. */
export interface SheetRow extends TurnSummary {
  /** From 1. A round is one time round the table. */
  round: number;
  /** Whose turn it was. */
  player: string;
}

/** A match's sheet as far as it has been read. */
interface Sheet {
  readonly rows: SheetRow[];
  readonly turnsTaken: Map<string, number>;
  readonly snapshot: (length: number, entryAt: (index: number) => SheetRow) => SheetRow[];
  /** How many events have been read, and the last of them, which an undo would have replaced. */
  read: number;
  last?: DixMilleEvent;
}

const sheets = /* @__PURE__ */ new WeakMap<object, Sheet>();

/** Every finished turn of a Dix Mille match, in order, busts included. Only what is new since the last call is read. */
export function scoreSheet(match: Match<Game<DixMilleTypes>>): SheetRow[] {
  const events = match?.game?.id === "dixMille" && match.events;
  if (!events || !Array.isArray(events)) refuseField("INVALID_STATE", "match", "must be a match of dixMille");
  let sheet = sheets.get(match);
  if (!sheet || events[sheet.read - 1] !== sheet.last) {
    sheet = { rows: [], turnsTaken: new Map(), snapshot: createSnapshots((rows) => rows), read: 0 };
    sheets.set(match, sheet);
  }
  const { rows, turnsTaken } = sheet;
  for (const event of match.events.slice(sheet.read)) {
    sheet.read++;
    sheet.last = event;
    if (event.type !== "turnEnded") continue;
    const { player, outcome, points, lost, penalty, score } = event;
    const round = (turnsTaken.get(player) ?? 0) + 1;
    turnsTaken.set(player, round);
    rows.push({ round, player, outcome, points, lost, penalty, score });
  }
  return sheet.snapshot(rows.length, (index) => ({ ...rows[index] }));
}
