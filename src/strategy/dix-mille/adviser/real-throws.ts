// Dice that fall in too many ways are replaced by their average, and a solved turn then cannot tell one die from another.
// So the very next throw is judged with the real dice, and only what follows it is taken from the solved turn.

import { BoundedCache } from "../../../base/cache.js";
import { type Die, totalWeight } from "../../../dice/special.js";
import { diceOf } from "../../../dix-mille/scoring/hand.js";
import type { NextThrow } from "../advice.js";
import { weighHands } from "../odds.js";
import { countMoves, pendingIn } from "../turn/graph.js";
import { cupFields, type TurnLayout, type TurnNode } from "../turn/layout.js";
import type { SolvedTurn } from "../turn/recurrence.js";
import { ChoiceTree } from "../turn/speed/choice-tree.js";
import type { Pending } from "../turn/throw-reader.js";
import { BYTES_PER_MOVE, REAL_DICE, UNSAMPLED_DICE } from "./tuning.js";

/** A node of the layout, with the throws of the real dice in place of its own. */
interface RealNode {
  readonly node: TurnNode;
  readonly tree: ChoiceTree;
}

/** The nodes that are kept may take this many times the memory of the graph's moves, up to `MOST_BYTES` together. */
const TIMES_THE_GRAPH = 8;
const MOST_BYTES = 4_800_000;
const BYTES_PER_NODE = 1500;
const BYTES_PER_BRANCH = 24;

function bytesOf({ node, tree }: RealNode): number {
  return BYTES_PER_NODE + BYTES_PER_BRANCH * tree.size + BYTES_PER_MOVE * countMoves(node.cup.choices);
}

export class RealThrows {
  /** About the most memory that it takes. */
  readonly bytes: number;
  readonly #layout: TurnLayout;
  readonly #dice: readonly Die[];
  readonly #nodes: BoundedCache<string, RealNode>;

  /** `layout` is for the average of `dice`. */
  constructor(layout: TurnLayout, dice: readonly Die[]) {
    this.#layout = layout;
    this.#dice = dice;
    this.bytes = Math.min(TIMES_THE_GRAPH * BYTES_PER_MOVE * layout.graph.moveCount, MOST_BYTES);
    this.#nodes = new BoundedCache(this.bytes, bytesOf);
  }

  /** As `turn.throwValue`, but with the real dice. There is no answer if they are too many to judge quickly. */
  throwValue(turn: SolvedTurn, row: number, next: NextThrow, bust: number): number | undefined {
    if (this.#dice.length > UNSAMPLED_DICE && next.toRoll > REAL_DICE) return undefined;
    const index = this.#layout.nodeOf(next);
    const { which = [...this.#dice.keys()].slice(0, next.toRoll) } = next;
    const pending = pendingIn(this.#layout.graph.rules, next);
    const key = `${index} ${which} ${pending.toConfirm}`;
    const real = this.#nodes.get(key, () => this.#judge(this.#layout.nodes[index], which, pending));
    return turn.grid.throwValueWith(real.tree, row, real.node, turn.stakes, bust, next.tries);
  }

  #judge(average: TurnNode, which: readonly number[], pending: Pending): RealNode {
    const { graph, nodes } = this.#layout;
    const dice = which.map((number) => this.#dice[number]);
    const outcomes = dice.reduce((product, die) => product * totalWeight(die), 1);
    // The dice that a keep leaves count as average ones, so only the hand matters, and not which die shows what.
    const judged = graph.judge(which, pending, (visit) => {
      for (const [hand, ways] of weighHands(dice)) visit(diceOf(hand), ways / outcomes);
    });
    const paths = judged.choices.map(({ chance, moves }) => ({
      chance,
      offsets: moves.map(({ gain, cup }) => gain * nodes.length + cup),
    }));
    // The choices take far more memory than their tree, and are read again only to see which throws pass an exact target.
    const cup = { ...average.cup, endings: judged.endings, choices: graph.rules.exactTarget ? judged.choices : [] };
    return { node: { ...average, ...cupFields(cup) }, tree: new ChoiceTree(paths) };
  }
}
