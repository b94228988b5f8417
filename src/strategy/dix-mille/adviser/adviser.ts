// Playing to win without solving the game: only the turn in hand is solved, against estimates of where it leads.

import { BoundedCache, memoize } from "../../../base/cache.js";
import { demand } from "../../../base/errors.js";
import { copyJson } from "../../../base/json.js";
import type { Die } from "../../../dice/special.js";
import { checkedRules } from "../../../dix-mille/playable.js";
import { type DixMilleRules, RULES, type RuleLayer } from "../../../dix-mille/rules.js";
import type { DixMillePlayer, DixMilleState, DixMilleView } from "../../../dix-mille/types.js";
import { diceSetOf } from "../../../dix-mille/variations.js";
import { readDixMilleView, stateBehind } from "../../../dix-mille/view.js";
import { NOBODY, seatOf } from "../../../engine/seats.js";
import { type Adviser, adviseBy, checkNoVariant, checkSameRules, type Valuer } from "../advice.js";
import { Pace, type Track } from "./pace.js";
import { Race } from "./race.js";
import { unitOf } from "./rough-turn.js";
import { SingleTurn } from "./single-turn.js";
import { RaceValuer } from "./valuer.js";

/** How many paces are cached. Each is for one set of rules and dice, and takes about 2 MB with its turn. */
const CACHED_PACES = 256;
/** How many turns are cached. Most advice is for the same turn as the last at its table. */
const CACHED_TURNS = 256;
/** Where this many players bring their own dice, a player's rivals are taken to throw the table's. */
const MOST_DICE_SETS = 10;

/** What advisers have worked out. Those that share a memory also share its limits. */
export class AdviserMemory {
  readonly paces = new BoundedCache<string, Pace>(CACHED_PACES);
  readonly valuers = new BoundedCache<string, Valuer>(CACHED_TURNS);
}

/** The dice that an adviser takes a player to throw. */
type DiceOf = typeof diceSetOf;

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
 * adviser.advise(match.view())[0].action; // => { type: "keep", dice: [1] }
 * ```
 * @category Bots and advice
 */
export function createAdviser(rules?: RuleLayer): Adviser {
  const checked = checkedRules(rules);
  const memory = new AdviserMemory();
  // Getting ready for the table's dice now keeps the first advice quick.
  paceIn(memory, checked, JSON.stringify(checked), diceSetOf(checked));
  return adviserWith(memory, checked, diceSetOf);
}

function paceIn({ paces }: AdviserMemory, rules: DixMilleRules, rulesKey: string, dice: readonly Die[]): Pace {
  return paces.get(rulesKey + JSON.stringify(dice), () => {
    const withWilds: DixMilleRules = dice.some((die) => die.wild) ? { wilds: "any", ...rules } : rules;
    return new Pace(new SingleTurn(withWilds, dice, unitOf(rules)));
  });
}

/** An adviser for checked rules. It does no work until it is asked, and keeps all of it in `memory`. */
export function adviserWith(memory: AdviserMemory, rules: DixMilleRules, diceOf: DiceOf): Adviser {
  const honoured = Object.keys(RULES) as (keyof DixMilleRules)[];
  const rulesKey = JSON.stringify(rules);

  function trackOf({ rules: table, players }: DixMilleState, seat: number): Track {
    const owners = players.filter((player) => player.active && player.diceSet).length;
    const paceBy = memoize((diceSet: DixMillePlayer["diceSet"]) =>
      paceIn(memory, rules, rulesKey, diceOf(table, { diceSet })),
    );
    return {
      unit: paceBy(players[seat].diceSet).turn.unit,
      paceOf: (other) => paceBy(other === seat || owners < MOST_DICE_SETS ? players[other].diceSet : undefined),
    };
  }

  function chanceOf(shown: DixMilleView, player: string): number {
    const view = readDixMilleView(shown);
    checkSameRules(rules, view.rules, honoured);
    checkNoVariant(view);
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

  const advising = adviseBy(rules, honoured, (state) => {
    const key = JSON.stringify([state.seat, state.round, state.finalRound, state.rules.diceSet, state.players]);
    return memory.valuers.get(rulesKey + key, () => new RaceValuer(state, trackOf(state, state.seat)));
  });
  return { rules: copyJson(rules), ...advising, chanceOf };
}
