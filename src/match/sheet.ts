import { refuseField } from "../base/errors.js";
import type { DixMilleEvent, DixMilleTypes, TurnSummary } from "../dix-mille/types.js";
import type { Game } from "../engine/types.js";
import type { Match } from "./match.js";
import { createSnapshots } from "./snapshots.js";

/** One turn on a score sheet. */
export interface SheetRow extends TurnSummary {
  /** From 1. A round is one time round the table. */
  round: number;
  /** Whose turn it was. */
  player: string;
  /** The number of the action that ended the turn, as {@link amend} takes it. */
  seq: number;
}

/** A match's sheet as far as it has been read. */
interface Sheet {
  readonly rows: SheetRow[];
  /** The seat of each player. */
  readonly seats: Map<string, number>;
  readonly snapshot: (length: number, entryAt: (index: number) => SheetRow) => SheetRow[];
  /** How many events have been read, and the last of them, which an undo would have replaced. */
  read: number;
  last?: DixMilleEvent;
}

const sheets = /* @__PURE__ */ new WeakMap<object, Sheet>();

/** Every finished turn of a Dix Mille match, in order, busts included. Only what is new since the last call is read. */
export function scoreSheet(match: Match<Game<DixMilleTypes>>): SheetRow[] {
  const events = match?.game?.id === "dixMille" && match.events;
  if (!Array.isArray(events) || !match.state) refuseField("INVALID_STATE", "match", "must be a match of dixMille");
  let sheet = sheets.get(match);
  if (!sheet || events[sheet.read - 1] !== sheet.last) {
    sheet = { rows: [], seats: new Map(), snapshot: createSnapshots((rows) => rows), read: 0 };
    sheets.set(match, sheet);
  }
  const { rows, seats } = sheet;
  const { players } = match.state;
  for (let seat = seats.size; seat < players.length; seat++) seats.set(players[seat].id, seat);
  for (const event of match.events.slice(sheet.read)) {
    sheet.read++;
    sheet.last = event;
    if (event.type !== "turnEnded") continue;
    const { player, outcome, points, lost, penalty, score, seq } = event;
    const last = rows[rows.length - 1];
    const wrapped = !last || (seats.get(player) as number) <= (seats.get(last.player) as number);
    rows.push({ round: (last?.round ?? 0) + Number(wrapped), player, outcome, points, lost, penalty, score, seq });
  }
  return sheet.snapshot(rows.length, (index) => ({ ...rows[index] }));
}
