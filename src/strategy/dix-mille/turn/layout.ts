// The situations that a player can be in between throws, apart from the turn's points. Each is called a node.
// A turn's values form a grid, with a row for each number of points and a column for each node.

import { memoize } from "../../../base/cache.js";
import { sumOf } from "../../../base/math.js";
import { bonusFor, isLoneDie } from "../../../dix-mille/variations.js";
import type { Cup, InHand, TurnGraph } from "./graph.js";
import { KeepTrees } from "./speed/keep-trees.js";

/**
 * A cup, after some number of lone dice. Without `lastDieBonus` that number does not matter, and there is one node for
 * each cup. With it, the bonus grows with each lone die, so each number has its own layer of nodes.
 */
export interface TurnNode {
  readonly cup: Cup;
  /** The cup's index in the graph. */
  readonly cupIndex: number;
  /** Whether this is a lone die, which has a second try and a bonus. */
  readonly lone: boolean;
  /** The rows that the bonus adds to a keep. */
  readonly bonus: number;
  /** The first node of the layer that a keep leads to. */
  readonly nextLayer: number;
  /** Whether the player must throw, and may not bank. */
  readonly forced: boolean;
  /** The chance of a throw that has no keep. */
  readonly miss: number;
  /** Whether some throw costs the turn's points and no more, as a bust does. */
  readonly risky: boolean;
  /** Whether some throw ends the turn by an effect, such as four 2s. */
  readonly hasEffects: boolean;
  /** The chance of a throw that scores, but in which every keep gains more than `room` rows. */
  readonly overshoot: (room: number) => number;
}

/** The node at the start of a turn: all the dice, and nothing to confirm. */
export const FULL_CUP = 0;

function overshootOf({ choices }: Cup, room: number): number {
  return sumOf(choices, ({ chance, moves }) => (moves.every(({ gain }) => gain > room) ? chance : 0));
}

/** The fields of a node that follow from its cup alone. */
export function cupFields(cup: Cup): Omit<TurnNode, "cupIndex" | "lone" | "bonus" | "nextLayer"> {
  const { bust, loseTurn, wipe, win, out } = cup.endings;
  return {
    cup,
    forced: cup.forced,
    miss: bust,
    risky: bust + loseTurn > 0,
    hasEffects: loseTurn + wipe + win + out > 0,
    overshoot: memoize((room: number) => overshootOf(cup, room)),
  };
}

export class TurnLayout {
  readonly graph: TurnGraph;
  /** Layer after layer, each with the cups in the graph's order. */
  readonly nodes: TurnNode[] = [];
  readonly trees: KeepTrees;
  /** About how many keeps are compared to fill one row. The time that a solver takes is proportional to it. */
  readonly rowCost: number;
  readonly #firstLoneDice: number;
  readonly #layers: number;

  /** The first layer is for `firstLoneDice` lone dice so far. In the last of the `layers`, the bonus stops growing. */
  constructor(graph: TurnGraph, layers: number, firstLoneDice = 0) {
    const { rules, cups } = graph;
    this.graph = graph;
    this.#firstLoneDice = firstLoneDice;
    this.#layers = rules.lastDieBonus ? layers : 1;
    for (let layer = 0; layer < this.#layers; layer++) {
      for (const [cupIndex, cup] of cups.entries()) {
        const lone = isLoneDie(rules, cup.size);
        this.nodes.push({
          cupIndex,
          lone,
          bonus: lone ? graph.rowsOf(bonusFor(rules, 1, firstLoneDice + layer)) : 0,
          nextLayer: this.#startOf(lone ? layer + 1 : layer),
          ...cupFields(cup),
        });
      }
    }
    this.trees = new KeepTrees(cups, this.nodes.length);
    this.rowCost = this.#layers * this.trees.typicalSize;
  }

  #startOf(layer: number): number {
    return Math.min(layer, this.#layers - 1) * this.graph.cups.length;
  }

  /** The node for these dice. */
  nodeOf(spot: InHand & { readonly loneDice: number }): number {
    return this.#startOf(spot.loneDice - this.#firstLoneDice) + this.graph.cupOf(spot);
  }

  /** The node that the next player would be offered from this one. */
  offeredFrom(node: number): number {
    const { cup, cupIndex } = this.nodes[node];
    return node - cupIndex + cup.offered;
  }

  /** The chance that a node's dice bust, after both tries for a lone die, far from any exact target. */
  bustChance(node: number): number {
    const { lone, miss } = this.nodes[node];
    return lone ? miss ** 2 : miss;
  }
}
