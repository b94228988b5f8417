// Lets a player check that a finished game was played on the seed that the host committed to.

import { attempt, type Refused, refuseField } from "../base/errors.js";
import { sameJson } from "../base/json.js";
import { anything, kind, list, validate } from "../base/schema.js";
import { type AnyGame, games } from "../catalog/games.js";
import { type AnyEvent, readEvent, readView } from "../catalog/readers.js";
import type { BaseEvent, BaseView, Game } from "../engine/types.js";
import type { Match } from "./match.js";
import { replayRecord } from "./record.js";

/**
 * A record that passed {@link verifyRecord}.
 *
 * @category Hosting
 */
export interface Verified {
  /** Tells it from a {@link Refused}. */
  ok: true;
  /** The finished match, with every throw as the seed fixed it. */
  match: Match<AnyGame>;
  /** The record's events that were not among those seen. A player who missed nothing should find it empty. */
  unseen: AnyEvent[];
}

/** Finds the seen events in the replay, in their order and none twice. Returns the others. */
function unseenIn(replayed: readonly AnyEvent[], seen: readonly unknown[]): AnyEvent[] {
  const unseen: AnyEvent[] = [];
  let next = 0;
  for (const [i, given] of seen.entries()) {
    const event = attempt(() => readEvent(given, "INVALID_RECORD", `seen[${i}]`));
    while (next < replayed.length && !sameJson(replayed[next], event)) unseen.push(replayed[next++]);
    if (next++ === replayed.length) {
      refuseField("INVALID_RECORD", `seen[${i}]`, "does not happen in the record after those before it", {
        reason: "not-seen",
      });
    }
  }
  return unseen.concat(replayed.slice(next));
}

/** Each view must be the replay's own at its `seq`. */
function checkViews(match: Match<AnyGame>, views: readonly unknown[]): void {
  if (!views.length) return;
  const shown = views.map((view, i) => ({
    path: `views[${i}]`,
    view: readView(view, "INVALID_RECORD", `views[${i}]`),
  }));
  const { game } = match;
  const { setup, actions } = match.toJSON();
  let state = game.create(setup);
  for (const { path, view } of shown.sort((a, b) => a.view.seq - b.view.seq)) {
    while (state.seq < Math.min(view.seq, actions.length)) state = game.apply(state, actions[state.seq]).state;
    if (!sameJson(game.view(state), view))
      refuseField("INVALID_RECORD", path, "is not the record's view at its seq", { reason: "not-shown" });
  }
}

/**
 * Checks a finished record against the commitment that was shown before play: it replays, it reaches the end, and its
 * seed is the one committed to. To prove that it is the game that a player watched, pass the events that they were sent
 * as `seen` (in order; gaps are allowed), and some of their `views`: the first alone pins the rules and the purses. It
 * never throws: a failure is an `INVALID_RECORD` that says what is wrong.
 *
 * @category Hosting
 */
export function verifyRecord(
  record: unknown,
  commitment: string,
  seen: readonly BaseEvent[] = [],
  views: readonly BaseView[] = [],
): Verified | Refused {
  return attempt(() => {
    const shown = validate(kind("string"), commitment, "INVALID_RECORD", "commitment").trim().toLowerCase();
    const match = replayRecord(record, Object.values(games) as Game[], true) as Match<Game> as Match<AnyGame>;
    const view = match.game.view(match.state);
    if (view.commitment !== shown)
      refuseField("INVALID_RECORD", "setup.seed", "is not the seed that was committed to", {
        reason: view.commitment === null ? "no-seed" : "other-seed",
      });
    if (!view.result)
      refuseField("INVALID_RECORD", "actions", "stop before the game is over", { reason: "unfinished" });
    const unseen = unseenIn(match.events, validate(list(anything()), seen, "INVALID_RECORD", "seen"));
    checkViews(match, validate(list(anything()), views, "INVALID_RECORD", "views"));
    return { ok: true as const, match, unseen };
  });
}
