// The shapes of what the game gives out. Play never needs them, so an app that only plays does not ship them.
import { type Cases, growing, nullable, object, type Shape, whole } from "../base/shape.js";
import { idsShape, viewFields } from "../engine/output-shapes.js";
import { facesShape, idShape, throwShape } from "../engine/shapes.js";
import { actionShape } from "./actions.js";
import type { DixMilleEvent } from "./events.js";
import { MOST_DICE } from "./scoring/table.js";
import { keptFields, offerFields, pointsShape, resultFields, scoreShape, sharedFields, turnFields } from "./shapes.js";
import type { DixMilleView, FinalRound } from "./view.js";

export function dixMilleEventCases(): Cases<DixMilleEvent, "seq"> {
  const player = idShape();
  const points = pointsShape();
  const outcome = growing("bank", "bust", "wipe", "sixAlike", "forfeit");
  return {
    rolled: { player, dice: facesShape(1, MOST_DICE) },
    missed: { player },
    kept: { player, ...keptFields(), bonus: points, turnPoints: points },
    hotDice: { player },
    banked: { player, points },
    busted: { player, points },
    penalized: { player, points },
    wiped: { player, points },
    offered: { player, ...offerFields() },
    inherited: { player, ...offerFields() },
    turnEnded: { player, outcome, points, lost: points, penalty: points, score: scoreShape() },
    turnStarted: { player },
    finalRoundStarted: { player, toPlay: idsShape() },
    finalRoundCancelled: {},
    forfeited: { player },
    ended: resultFields(),
  };
}

export function dixMilleViewShape(): Shape<DixMilleView> {
  return object<DixMilleView>({
    ...viewFields("dixMille", actionShape(), throwShape(1, MOST_DICE)),
    ...sharedFields(),
    turn: object(turnFields()),
    loneDice: whole(),
    finalRound: nullable(object<FinalRound>({ startedBy: idShape(), toPlay: idsShape() })),
  });
}
