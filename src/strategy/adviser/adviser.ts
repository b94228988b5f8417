// Playing to win without solving the game: only the turn in hand is solved, against estimates of where it leads.

import { BoundedCache, memoize } from "../../base/cache.js";
import { demand } from "../../base/errors.js";
import { copyJson } from "../../base/json.js";
import type { Die } from "../../dice/special.js";
import { checkedRules, type RuleLayer } from "../../dix-mille/playable.js";
import { readDixMilleView, stateBehind } from "../../dix-mille/preview.js";
import { type DixMilleRules, RULES } from "../../dix-mille/rules.js";
import type { DixMillePlayer, DixMilleState, DixMilleView } from "../../dix-mille/types.js";
import { diceSetOf } from "../../dix-mille/variations.js";
import { NOBODY, seatOf } from "../../engine/seats.js";
import { type Adviser, adviseBy, checkSameRules, type Valuer } from "../advice.js";
import { Pace, type Track } from "./pace.js";
import { Race } from "./race.js";
import { unitOf } from "./rough-turn.js";
import { SingleTurn } from "./single-turn.js";
import { RaceValuer } from "./valuer.js";

/** The paces of so many sets of dice are cached. Where a table has more, the other players are given the table's dice. */
const CACHED_PACES = 10;

/**
 * An adviser that plays to win, under any rules and at a table of any size. Its values are estimated chances to win; alone
 * at a table, they are higher for fewer turns to finish, or under `rounds` for more points. It gets ready once for the
 * table's dice, and once for any others that a view shows.
 */
export function createAdviser(given?: RuleLayer): Adviser {
  const rules = checkedRules(given);
  const honoured = Object.keys(RULES) as (keyof DixMilleRules)[];
  const unit = unitOf(rules);
  const paces = new BoundedCache<string, Pace>(CACHED_PACES);
  // Most advice is for the same turn as the last.
  const valuers = new BoundedCache<string, Valuer>(1);

  function paceWith(dice: readonly Die[]): Pace {
    return paces.get(JSON.stringify(dice), () => {
      const withWilds: DixMilleRules = dice.some((die) => die.wild) ? { wilds: "any", ...rules } : rules;
      return new Pace(new SingleTurn(withWilds, dice, unit));
    });
  }

  function trackOf({ rules: table, players }: DixMilleState, seat: number): Track {
    const owners = players.filter((player) => player.active && player.diceSet).length;
    const paceBy = memoize((diceSet: DixMillePlayer["diceSet"]) => paceWith(diceSetOf(table, { diceSet })));
    return {
      unit,
      paceOf: (other) => paceBy(other === seat || owners < CACHED_PACES ? players[other].diceSet : undefined),
    };
  }

  function chanceOf(shown: DixMilleView, player: string): number {
    const view = readDixMilleView(shown);
    checkSameRules(rules, view.rules, honoured);
    const seat = seatOf(view.players, player);
    demand(seat !== NOBODY, "player", "must have a seat");
    const { active, score, opened } = view.players[seat];
    if (view.result || !active) return Number(view.result?.winners.includes(player) ?? false);
    if (view.actor === player) return advising.advise(view)[0].value;
    const state = stateBehind(view);
    const track = trackOf(state, seat);
    const { turn } = track.paceOf(seat);
    const { offer } = view;
    const offered = offer ? turn.gainFromOffer(offer.points, turn.layout.nodeOf({ ...offer, loneDice: 0 })) : 0;
    return new Race(state, track, seat).chance(score, opened, offered);
  }

  // Getting ready for the table's dice now keeps the first advice quick.
  paceWith(diceSetOf(rules));
  const advising = adviseBy(rules, honoured, (state) => {
    const key = JSON.stringify([state.seat, state.round, state.finalRound, state.rules.diceSet, state.players]);
    return valuers.get(key, () => new RaceValuer(state, trackOf(state, state.seat)));
  });
  return { rules: copyJson(rules), ...advising, chanceOf };
}
