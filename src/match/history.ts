import { deepFreeze } from "../base/json.js";
import { AS_HOST } from "../engine/actions.js";
import type { ActionOf, EventOf, Game, StateOf } from "../engine/types.js";

/** One state is kept for this many actions. The others are replayed, so that a long history is little more than its actions. */
const STRIDE = 128;

/** In a list that is in order of `seq`, the index of the first entry from that `seq` on. */
function firstFrom(entries: readonly { readonly seq: number }[], seq: number): number {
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
  readonly #events: EventOf<G>[] = [];
  #eventsUpTo: StateOf<G>;
  #state: StateOf<G>;

  constructor(game: G, first: StateOf<G>) {
    this.#game = game;
    this.#checkpoints = [first];
    this.#eventsUpTo = first;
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

  /** A new list of the frozen events from action `seq` up to the present state. Only new actions are replayed. */
  eventsFrom(seq: number): EventOf<G>[] {
    while (this.#eventsUpTo.seq < this.#state.seq) {
      const step = this.#game.apply(this.#eventsUpTo, this.#actions[this.#eventsUpTo.seq], AS_HOST);
      for (const event of step.events) this.#events.push(deepFreeze(event));
      this.#eventsUpTo = step.state;
    }
    return this.#events.slice(firstFrom(this.#events, seq));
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
    while (state.seq < count) state = this.#game.apply(state, this.#actions[state.seq], AS_HOST).state;
    return state;
  }

  /** Makes a state from `stateAt` the present one. */
  moveTo(state: StateOf<G>): void {
    this.#state = state;
    if (this.#eventsUpTo.seq <= state.seq) return;
    this.#eventsUpTo = state;
    this.#events.length = firstFrom(this.#events, state.seq);
  }
}
