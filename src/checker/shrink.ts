// From a game in which a port gives a wrong reply, to the shortest such game that can be found.

import { type AnyGame, games } from "../catalog/games.js";
import type { Play } from "../testing/play.js";
import { withFewerActions, withSetup, withSimplerAction } from "../testing/simpler-plays.js";
import { simplerSetups } from "../testing/simpler-values.js";
import type { Examiner, Failure } from "./examiner.js";
import { PortFailure } from "./port.js";
import { type PlayedGame, trialOf } from "./trial.js";

const MOST_TRIES = 3000;

/** Shrinking stops once the port has crashed or hung this often. The shortest game so far is then reported. */
const MOST_BREAKDOWNS = 2;

/** None of these uses an optional rule, or a seed, that the game did not use. */
function* simplerPlays(game: AnyGame, play: Play): Generator<Play> {
  yield* withFewerActions(game, play);
  for (const setup of simplerSetups(game, play.setup)) yield withSetup(game, play, setup);
  yield* withSimplerAction(game, play);
}

/** The simplest failure that can be found from this one. Anything but a wrong reply in a game is returned as it is. */
export async function shrink(first: Failure, examiner: Examiner): Promise<Failure> {
  let tries = 0;
  let breakdowns = 0;

  async function simplerFailure(played: PlayedGame): Promise<Failure | undefined> {
    for (const play of simplerPlays(games[played.game], played)) {
      if (tries++ >= MOST_TRIES || breakdowns >= MOST_BREAKDOWNS) break;
      const failure = await examiner.examine(trialOf(first.trial.name, { ...played, ...play }));
      if (failure?.cause instanceof PortFailure) breakdowns++;
      else if (failure) return failure;
    }
    return undefined;
  }

  let best = first;
  while (best.trial.played && !(best.cause instanceof PortFailure)) {
    const { played } = best.trial;
    // Step 0 creates the game, so the actions up to the failure are as many as its step.
    const simpler = await simplerFailure({ ...played, actions: played.actions.slice(0, best.step) });
    if (!simpler) break;
    best = simpler;
  }
  return best;
}
