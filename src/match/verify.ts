// Lets a player check that a finished game was played on the seed that the host committed to.

import { attempt, type Refused, refuseField } from "../base/errors.js";
import { sameJson } from "../base/json.js";
import { anything, kind, list, validate } from "../base/schema.js";
import { type AnyGame, games } from "../catalog/games.js";
import { type AnyEvent, readEvent, readView } from "../catalog/readers.js";
import { AS_HOST } from "../engine/actions.js";
import { firstStateOf } from "../engine/recording.js";
import type { BaseEvent, BaseView, Game } from "../engine/types.js";
import type { Match } from "./match.js";
import { replayRecord } from "./record.js";

/**
 * The result of {@link verifyRecord} for a record that passed every check.
 *
 * @category Hosting
 */
export interface Verified<G extends Game = AnyGame> {
  /** It is always `true`. For a record that fails a check, you get a {@link Refused} instead. */
  ok: true;
  /** The finished match, played again from the record. */
  match: Match<G>;
  /** The events of the record that were not in `seen`. It is empty if the player received every event. */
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

/** Whether a view that a player kept shows the true one. A field that release 0.1.0 lacked was read as `undefined`. */
function showsAsInFormat1(truth: unknown, kept: unknown): boolean {
  return kept === undefined || sameJson(truth, kept, showsAsInFormat1);
}

/** Each view must be the replay's own at its `seq`. */
function checkViews(match: Match<AnyGame>, views: readonly unknown[]): void {
  if (!views.length) return;
  const shown = views.map((view, i) => ({
    path: `views[${i}]`,
    view: readView(view, "INVALID_RECORD", `views[${i}]`),
  }));
  const { game } = match;
  const { actions, ...head } = match.toJSON();
  const shows = head.format === 1 ? showsAsInFormat1 : sameJson;
  let state = firstStateOf(game, head);
  for (const { path, view } of shown.sort((a, b) => a.view.seq - b.view.seq)) {
    while (state.seq < Math.min(view.seq, actions.length)) state = game.apply(state, actions[state.seq], AS_HOST).state;
    if (!shows(game.view(state), view))
      refuseField("INVALID_RECORD", path, "is not the record's view at its seq", { reason: "not-shown" });
  }
}

/** `verifyRecord`, for a record of this game, or else of any of the four. It throws what is wrong. */
export function verifyAs<G extends Game>(
  game: G | undefined,
  record: unknown,
  commitment: unknown,
  seen: unknown,
  views: unknown,
): Verified<G> {
  const shown = validate(kind("string"), commitment, "INVALID_RECORD", "commitment").trim().toLowerCase();
  const match = replayRecord<Game>(record, game === undefined ? Object.values(games) : [game], true) as Match<AnyGame>;
  const view = match.view();
  if (view.commitment !== shown)
    refuseField("INVALID_RECORD", "setup.seed", "is not the seed that was committed to", {
      reason: view.commitment === null ? "no-seed" : "other-seed",
    });
  if (!view.result) refuseField("INVALID_RECORD", "actions", "stop before the game is over", { reason: "unfinished" });
  const unseen = unseenIn(match.events, validate(list(anything()), seen, "INVALID_RECORD", "seen"));
  checkViews(match, validate(list(anything()), views, "INVALID_RECORD", "views"));
  return { ok: true, match: match as Match<Game> as Match<G>, unseen };
}

/**
 * Lets a player check that the host did not change the dice during a game. It verifies that the record is valid, that
 * the game is over, and that its seed matches the commitment that was shown before play. It cannot show that the host
 * chose the seed without looking at its dice.
 *
 * To also check that the record is the game that the player saw, pass the events and views that they received.
 *
 * @param record - The host's record of the finished game, including its seed, as text, as bytes or already parsed. If
 *   you have the match, pass `JSON.stringify(match)`.
 * @param commitment - The `commitment` that the view showed before play.
 * @param seen - The events that the player received, in order. Gaps are allowed.
 * @param views - Any views that the player received. The first view is enough to check the rules and the purses.
 * @param game - The {@link Variant} that was played, if it was one.
 * @returns The verified match, or `{ ok: false, error }` with an `INVALID_RECORD` error that says what is wrong. The
 *   error is returned and not thrown.
 * @example
 * ```ts
 * import { commitmentOf, createMatch, defaultAction, duelo, verifyRecord } from "tavern-dice";
 *
 * const players = ["ana", "rui"].map((id) => ({ id, coins: 500 }));
 * const match = createMatch(duelo, { players, seed: "demo" });
 * const commitment = match.view().commitment ?? "";
 * while (!match.view().result) match.play(defaultAction(match.view()));
 *
 * const record = JSON.stringify(match);
 * verifyRecord(record, commitment).ok; // => true
 * verifyRecord(record, commitmentOf("another seed")).ok; // => false
 * ```
 * @category Hosting
 */
export function verifyRecord<G extends Game = AnyGame>(
  record: unknown,
  commitment: string,
  seen: readonly BaseEvent[] = [],
  views: readonly BaseView[] = [],
  game?: G,
): Verified<G> | Refused {
  return attempt(() => verifyAs(game, record, commitment, seen, views));
}
