// Dice that fall in too many ways are replaced by their average, and a solved turn then cannot tell one die from another.
// So the very next throw is judged with the real dice, and only what follows it is taken from the solved turn.

import { type Die, totalWeight } from "../../../dice/special.js";
import { diceOf } from "../../../dix-mille/scoring/hand.js";
import type { NextThrow } from "../advice.js";
import { weighHands } from "../odds.js";
import { pendingIn } from "../turn/graph.js";
import { cupFields, type TurnLayout, type TurnNode } from "../turn/layout.js";
import type { SolvedTurn } from "../turn/recurrence.js";
import { ChoiceTree } from "../turn/speed/choice-tree.js";
import type { Pending } from "../turn/throw-reader.js";

/** A node of the layout, with the throws of the real dice in place of its own. */
interface RealNode {
  readonly node: TurnNode;
  readonly tree: ChoiceTree;
}

export class RealThrows {
  readonly #layout: TurnLayout;
  readonly #dice: readonly Die[];
  readonly #nodes = new Map<string, RealNode>();

  /** `layout` is for the average of `dice`. */
  constructor(layout: TurnLayout, dice: readonly Die[]) {
    this.#layout = layout;
    this.#dice = dice;
  }

  /** As `turn.throwValue`, but with the real dice. */
  throwValue(turn: SolvedTurn, row: number, next: NextThrow, bust: number): number {
    const index = this.#layout.nodeOf(next);
    const { which = [...this.#dice.keys()].slice(0, next.toRoll) } = next;
    const pending = pendingIn(this.#layout.graph.rules, next);
    const key = `${index} ${which} ${pending.toConfirm}`;
    const real = this.#nodes.get(key) ?? this.#judge(this.#layout.nodes[index], which, pending);
    this.#nodes.set(key, real);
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
    return { node: { ...average, ...cupFields({ ...average.cup, ...judged }) }, tree: new ChoiceTree(paths) };
  }
}
