import { deepFreeze } from "../base/json.js";
import type { ActionOf, EventOf, Game, StateOf } from "./game.js";

/** One state is kept for this many actions. The others are replayed, so that a long history is little more than its actions. */
const STRIDE = 128;

/** The actions of a match, those that were undone included, and a place among them. */
export class History<G extends Game> {
  readonly #game: G;
  readonly #actions: ActionOf<G>[] = [];
  readonly #checkpoints: StateOf<G>[];
  /** The events as far as anyone has asked for them, and the state that they lead to. */
  readonly #told: EventOf<G>[] = [];
  #toldUpTo: StateOf<G>;
  #state: StateOf<G>;

  constructor(game: G, first: StateOf<G>) {
    this.#game = game;
    this.#checkpoints = [first];
    this.#toldUpTo = first;
    this.#state = first;
  }

  get state(): StateOf<G> {
    return this.#state;
  }

  /** How many actions there are, those that were undone included. */
  get length(): number {
    return this.#actions.length;
  }

  /** The actions up to the present state. */
  actions(): ActionOf<G>[] {
    return this.#actions.slice(0, this.#state.seq);
  }

  /** The events up to the present state, frozen. */
  events(): readonly EventOf<G>[] {
    while (this.#toldUpTo.seq < this.#state.seq) {
      const step = this.#game.apply(this.#toldUpTo, this.#actions[this.#toldUpTo.seq]);
      for (const event of step.events) this.#told.push(deepFreeze(event));
      this.#toldUpTo = step.state;
    }
    return Object.freeze(this.#told.slice());
  }

  /** Adds an action and the state that it led to. What was undone is forgotten. */
  add(action: ActionOf<G>, state: StateOf<G>): void {
    const before = this.#state.seq;
    if (before < this.#actions.length) {
      this.#actions.length = before;
      this.#checkpoints.length = Math.floor(before / STRIDE) + 1;
    }
    this.#actions.push(action);
    if (state.seq % STRIDE === 0) this.#checkpoints.push(state);
    this.#state = state;
  }

  /** The state after the first `count` actions. */
  stateAt(count: number): StateOf<G> {
    let state = count > this.#state.seq ? this.#state : this.#checkpoints[Math.floor(count / STRIDE)];
    while (state.seq < count) state = this.#game.apply(state, this.#actions[state.seq]).state;
    return state;
  }

  /** Makes a state from `stateAt` the present one. */
  moveTo(state: StateOf<G>): void {
    this.#state = state;
    if (this.#toldUpTo.seq <= state.seq) return;
    this.#toldUpTo = state;
    while (this.#told.length && this.#told[this.#told.length - 1].seq >= state.seq) this.#told.pop();
  }
}
