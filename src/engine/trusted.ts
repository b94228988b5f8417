// Marks each state that this copy of the library makes. A state with no mark is validated before it is used.
//
// The mark is a private class field. JSON, spreading and deep equality cannot see it, so a state stays plain data, and a
// copy of a state has no mark. A hidden symbol or a WeakSet would do the same, but would make `apply` far slower.

/** A constructor that returns an object makes that object the `this` of its subclass, which then adds its fields to it. */
class Itself {
  constructor(target: object) {
    // biome-ignore lint/correctness/noConstructorReturn: it is the only way to give a plain object a private field
    return target;
  }
}

class Mark extends Itself {
  readonly #trusted = true;

  static isOn(value: object): boolean {
    return #trusted in value;
  }
}

/** Marks a state that was just made, and that is known to be sound. */
export function trusted<State extends object>(state: State): State {
  new Mark(state);
  return state;
}

export function isTrusted(value: unknown): boolean {
  return typeof value === "object" && value !== null && Mark.isOn(value);
}
