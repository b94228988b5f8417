// Playing to win without solving the game: only the turn in hand is solved, against estimates of where it leads.

import { demand } from "../../../base/errors.js";
import { copyJson } from "../../../base/json.js";
import { checkedRules } from "../../../dix-mille/playable.js";
import { type DixMilleRules, RULES, type RuleLayer } from "../../../dix-mille/rules.js";
import type { DixMilleView } from "../../../dix-mille/types.js";
import { diceSetOf } from "../../../dix-mille/variations.js";
import { readDixMilleView, stateBehind } from "../../../dix-mille/view.js";
import { NOBODY, seatOf } from "../../../engine/seats.js";
import { type Adviser, adviseBy, checkNoVariant, checkSameRules } from "../advice.js";
import { AdviserMemory } from "./memory.js";
import { Race } from "./race.js";
import { Table } from "./table.js";

/**
 * Creates an {@link Adviser} for Dix Mille, which ranks the current player's legal actions by their estimated chance to
 * win. You can create one for any rules, and it then advises on games with those rules and any number of players.
 *
 * Create it once and reuse it, because it caches its work for the rules and for each set of dice that it meets. In a
 * game with one player, a higher value means fewer turns to finish, or more points if the rule `rounds` is on. For
 * exact chances in a game of two players, use {@link solveGame}.
 *
 * @param rules - The rules of the games that it will advise on. The default is the classic rules.
 * @throws A {@link RuleError} with the code `INVALID_SETUP` if the rules are not valid.
 * @example
 * ```ts
 * import { createAdviser, createMatch, dixMille } from "tavern-dice";
 *
 * const match = createMatch(dixMille, { players: ["ana", "rui"] });
 * match.play({ type: "roll", dice: [1, 5, 2, 3, 3, 6] });
 * const adviser = createAdviser(match.view().rules);
 * // It is better to leave the 5 and have five dice to throw.
 * adviser.advise(match.view())[0]?.action; // => { type: "keep", dice: [1] }
 * ```
 * @category Bots and advice
 */
export function createAdviser(rules?: RuleLayer): Adviser {
  const checked = checkedRules(rules);
  const honoured = Object.keys(RULES) as (keyof DixMilleRules)[];
  const table = new Table(new AdviserMemory(), checked, diceSetOf);
  const advising = adviseBy(checked, honoured, table.valuerFor);
  // Getting ready for the table's dice now keeps the first advice quick.
  table.paceOf(diceSetOf(checked));

  function chanceOf(shown: DixMilleView, player: string): number {
    const view = readDixMilleView(shown);
    checkSameRules(checked, view.rules, honoured);
    checkNoVariant(view);
    const seat = seatOf(view.players, player);
    demand(seat !== NOBODY, "player", "must have a seat");
    const { active, score, opened } = view.players[seat];
    if (view.result || !active) return Number(view.result?.winners.includes(player) ?? false);
    if (view.actor === player) return advising.advise(view)[0].value;
    const state = stateBehind(view);
    const track = table.trackOf(state, seat);
    const { turn } = track.paceOf(seat);
    const { offer } = view;
    const offered = offer ? turn.gainFromOffer(offer.points, turn.layout.nodeOf({ ...offer, loneDice: 0 })) : 0;
    return new Race(state, track, seat).chance(score, opened, offered);
  }

  return { rules: copyJson(checked), ...advising, chanceOf };
}
