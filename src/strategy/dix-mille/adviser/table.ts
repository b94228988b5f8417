// The adviser's model of one set of rules: the pace of each player's dice, and a valuer for each turn.

import { memoize } from "../../../base/cache.js";
import { shortHash } from "../../../base/digest.js";
import type { Die } from "../../../dice/special.js";
import type { DixMilleRules } from "../../../dix-mille/rules.js";
import type { DixMillePlayer, DixMilleState } from "../../../dix-mille/types.js";
import type { diceSetOf } from "../../../dix-mille/variations.js";
import type { Valuer } from "../advice.js";
import type { AdviserMemory } from "./memory.js";
import { Pace, type Track } from "./pace.js";
import { roughThrows, unitOf } from "./rough-turn.js";
import { SingleTurn } from "./single-turn.js";
import { MOST_WORK, WORK_OF_A_PACE } from "./tuning.js";
import { RaceValuer } from "./valuer.js";

/** The dice that an adviser takes a player to throw. */
type DiceOf = typeof diceSetOf;

/** All that the value of a turn depends on, beside the rules. */
function keyOfTurn({ seat, round, finalRound, rules, players }: DixMilleState): string {
  let key = `${seat} ${round} ${finalRound} ${JSON.stringify(rules.diceSet)}`;
  for (const { score, opened, active, bustStreak, diceSet } of players) {
    key += ` ${score},${bustStreak}${Number(opened)}${Number(active)}${diceSet ? JSON.stringify(diceSet) : ""}`;
  }
  return key;
}

/** A table does no work until it is asked, and keeps all of it in its `memory`, which other tables may share. */
export class Table {
  readonly #memory: AdviserMemory;
  readonly #rules: DixMilleRules;
  readonly #diceOf: DiceOf;
  readonly #key: string;

  constructor(memory: AdviserMemory, rules: DixMilleRules, diceOf: DiceOf) {
    this.#memory = memory;
    // A cached scorer lives as long as its object of rules. The table and each pace copy the rules, so that dropping a
    // pace also frees its scorer.
    this.#rules = { ...rules };
    this.#diceOf = diceOf;
    this.#key = shortHash(JSON.stringify(rules));
  }

  paceOf(dice: readonly Die[]): Pace {
    return this.#memory.pace(this.#key + JSON.stringify(dice), () => {
      const rules = { ...this.#rules };
      const withWilds: DixMilleRules = dice.some((die) => die.wild) ? { wilds: "any", ...rules } : rules;
      return new Pace(new SingleTurn(withWilds, dice, unitOf(rules)));
    });
  }

  /** Whether there is time to find the pace of every player's dice. There always is for two sets. */
  #canTellApart({ rules, players }: DixMilleState): boolean {
    if (!players.some(({ diceSet }) => diceSet)) return true;
    const sets = new Set<string>();
    let work = 0;
    for (const player of players.filter(({ active }) => active)) {
      const dice = this.#diceOf(rules, player);
      const key = JSON.stringify(dice);
      if (!sets.has(key)) work += WORK_OF_A_PACE + roughThrows(rules, dice);
      if (sets.add(key).size > 2 && work > MOST_WORK) return false;
    }
    return true;
  }

  /** The track for the player at `seat`. Where there are too many sets of dice, the rivals are taken to have that player's. */
  trackOf(state: DixMilleState, seat: number): Track {
    const { rules, players } = state;
    const paceBy = memoize((diceSet: DixMillePlayer["diceSet"]) => this.paceOf(this.#diceOf(rules, { diceSet })));
    const tellsApart = this.#canTellApart(state);
    return {
      unit: paceBy(players[seat].diceSet).turn.unit,
      paceOf: (other) => paceBy(players[tellsApart ? other : seat].diceSet),
    };
  }

  readonly valuerFor = (state: DixMilleState): Valuer =>
    this.#memory.valuer(this.#key + keyOfTurn(state), () => new RaceValuer(state, this.trackOf(state, state.seat)));
}
