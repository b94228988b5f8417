import { attempt, type Refused, refuseField } from "./base/errors.js";
import { sameJson } from "./base/json.js";
import { check, kind, list, type Shape, whole } from "./base/shape.js";
import type { BaseEvent } from "./engine/events.js";
import type { Game } from "./engine/game.js";
import type { Match } from "./engine/match.js";
import { replayRecord } from "./engine/record.js";
import { type AnyGame, games } from "./games.js";

/**
 * Replays a record, given as text, bytes or the parsed value, of whichever game it names. A bad record throws
 * `INVALID_RECORD`, with the first bad action's index in `details.index`.
 */
export function loadMatch(record: unknown): Match<AnyGame>;
/** Replays a record that must be of this game. */
export function loadMatch<G extends Game>(record: unknown, game: G): Match<G>;
export function loadMatch(record: unknown, game?: Game): Match<Game> {
  return replayRecord<Game>(record, game === undefined ? Object.values(games) : [game]);
}

/** A record that passed {@link verifyRecord}. */
export interface Verified {
  /** Tells it from a {@link Refused}. */
  ok: true;
  /** The finished match, with every throw as the seed fixed it. */
  match: Match<AnyGame>;
}

/** An event as it came to a player. Only its `seq` is needed to find it in the replay. */
function seenShape(): Shape<BaseEvent> {
  const seq = whole();
  return {
    schema: {},
    read(event) {
      seq.read((event as Partial<BaseEvent> | null)?.seq);
      return event as BaseEvent;
    },
  };
}

function checkSeen(replayed: readonly BaseEvent[], seen: unknown): void {
  const bySeq: BaseEvent[][] = [];
  for (const event of replayed) {
    bySeq[event.seq] ??= [];
    bySeq[event.seq].push(event);
  }
  for (const [i, event] of check(list(seenShape()), seen, "INVALID_RECORD", "seen").entries()) {
    if (!bySeq[event.seq]?.some((candidate) => sameJson(candidate, event))) {
      refuseField("INVALID_RECORD", `seen[${i}]`, "does not happen in the record");
    }
  }
}

/**
 * Checks a finished record against the commitment that was shown before play: it replays, it reaches the end, and its
 * seed is the one committed to. Pass the events that the player was sent as `seen`, to prove too that the game they
 * watched is the one in the record. It never throws: a failure is an `INVALID_RECORD` that says what is wrong.
 */
export function verifyRecord(record: unknown, commitment: string, seen: readonly BaseEvent[] = []): Verified | Refused {
  return attempt(() => {
    const shown = check(kind("string"), commitment, "INVALID_RECORD", "commitment").trim().toLowerCase();
    const match = loadMatch(record);
    const view = match.view();
    if (view.commitment !== shown) refuseField("INVALID_RECORD", "setup.seed", "is not the seed that was committed to");
    if (!view.result) refuseField("INVALID_RECORD", "actions", "stop before the game is over");
    checkSeen(match.events, seen);
    return { ok: true as const, match };
  });
}
