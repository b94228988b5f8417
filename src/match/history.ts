import { deepFreeze } from "../base/json.js";
import type { ActionOf, EventOf, Game, StateOf } from "../engine/types.js";
import { createSnapshots } from "./snapshots.js";

/** One state is kept for this many actions. The others are replayed, so that a long history is little more than its actions. */
const STRIDE = 128;

/** In a list that is in order of `seq`, the index of the first entry from that `seq` on. */
export function firstFrom(entries: readonly { readonly seq: number }[], seq: number): number {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (entries[middle].seq < seq) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The actions of a match, those that were undone included, and a place among them. */
export class History<G extends Game> {
  readonly #game: G;
  readonly #actions: ActionOf<G>[] = [];
  readonly #checkpoints: StateOf<G>[];
  /** For each action, the size of all up to and including it. */
  readonly #sizes: number[] = [];
  /** The events as far as anyone has asked for them, and the state that they lead to. */
  #told: EventOf<G>[] = [];
  readonly #snapshot = createSnapshots<EventOf<G>>((list) => Object.freeze(list) as EventOf<G>[]);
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

  /** The size of the actions up to the present state. */
  get size(): number {
    return this.#sizes[this.#state.seq - 1] ?? 0;
  }

  /** The actions up to the present state. */
  actions(): ActionOf<G>[] {
    return this.#actions.slice(0, this.#state.seq);
  }

  /** The events up to the present state, frozen. */
  events(): readonly EventOf<G>[] {
    // What was undone is cut off into a new list, since earlier snapshots may still read the old one.
    const standing = firstFrom(this.#told, this.#toldUpTo.seq);
    if (standing < this.#told.length) this.#told = this.#told.slice(0, standing);
    while (this.#toldUpTo.seq < this.#state.seq) {
      const step = this.#game.apply(this.#toldUpTo, this.#actions[this.#toldUpTo.seq]);
      for (const event of step.events) this.#told.push(deepFreeze(event));
      this.#toldUpTo = step.state;
    }
    const told = this.#told;
    return this.#snapshot(told.length, (index) => told[index]);
  }

  /** Adds an action and the state that it led to. What was undone is forgotten. */
  add(action: ActionOf<G>, size: number, state: StateOf<G>): void {
    const before = this.#state.seq;
    if (before < this.#actions.length) {
      this.#actions.length = before;
      this.#checkpoints.length = Math.floor(before / STRIDE) + 1;
    }
    this.#actions.push(action);
    this.#sizes[before] = this.size + size;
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
    if (this.#toldUpTo.seq > state.seq) this.#toldUpTo = state;
  }
}
