// The search for El héroe. Every round costs the hero a stake, so no position recurs, but a rich hero's game is very long.

import { heroe } from "../../tavern/heroe/game.js";
import { HERO } from "../../tavern/heroe/rules.js";
import type { HeroeState } from "../../tavern/heroe/types.js";
import { coverAmounts, isCrowded, isFirstCover, isLargeTable, raiseAmounts, winningRaise } from "./heroe-amounts.js";
import { openingsFor } from "./heroe-opening.js";
import { accountKey, positionCache } from "./keys.js";
import { isLong, longGameGains } from "./long-game.js";
import { type Gains, Search } from "./search.js";

/** The best cover is often the highest that still leaves the other backer willing to pay the rest. This closes in on it. */
const COVER_REFINEMENTS = 3;

const positions = /* @__PURE__ */ positionCache<Gains>();

export class HeroeSearch extends Search<HeroeState> {
  constructor(position: HeroeState) {
    super(heroe, position);
  }

  amountsOf(position: HeroeState): number[] {
    if (position.phase === "cover") return coverAmounts(position);
    return position.phase === "open" ? openingsFor(this, position) : raiseAmounts(position);
  }

  protected override refinementsAt(position: HeroeState): number {
    return isFirstCover(position) && !isLargeTable(position) ? COVER_REFINEMENTS : 0;
  }

  gainsOf(position: HeroeState): Gains {
    // A backer's answer is quicker to find again than to look up.
    if (position.phase === "betting" && position.seat !== HERO) return this.#answer(position);
    return positions.get(this.#keyOf(position), () => {
      if (position.phase === "roll") return this.#throw(position);
      return position.phase === "cover" ? this.#cover(position) : this.#stake(position);
    });
  }

  #keyOf({ phase, seat, players, stake, checks, openingPot = 0 }: HeroeState): string {
    let key = `${this.tableKey} ${phase} ${seat} ${stake} ${checks} ${openingPot}`;
    for (const player of players) key += ` ${accountKey(player)},${player.cover},${player.share}`;
    return key;
  }

  #cover(position: HeroeState): Gains {
    // With the game's own sums, to cover a hero whose purse lasts is a loss, so everyone checks and the game is cancelled.
    const { winningSums, losingSums } = position.rules;
    if (!winningSums && !losingSums && isLong(position)) return position.players.map(() => 0);
    const actions = heroe.legalActions(position).filter(({ type }) => type !== "cover" || !isCrowded(position));
    return this.choose(position, actions).gains;
  }

  #throw(position: HeroeState): Gains {
    if (isLong(position) || isCrowded(position)) return longGameGains(position, this.outcomes);
    return this.withOutcome(this.gainsUnlessPassed(position), position, this.outcomes.pass);
  }

  #stake(position: HeroeState): Gains {
    const to = position.phase === "betting" ? winningRaise(position) : undefined;
    return to ? this.gainsAfter(position, { type: "raise", to }) : this.choose(position).gains;
  }

  #answer(position: HeroeState): Gains {
    // In a crowd, each backer is taken to call if they can. A call is listed before a fold.
    return isCrowded(position)
      ? this.gainsAfter(position, heroe.legalActions(position)[0])
      : this.choose(position).gains;
  }
}
