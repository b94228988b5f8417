// A value is exact if it is the average, over every throw put through the real `apply`, of the values that follow.
import { dixMille } from "../../dist/index.js";

/** Each face that a die can show, with its chance. */
function facesOn({ weights = [1, 1, 1, 1, 1, 1], wild } = {}) {
  const total = weights.reduce((a, b) => a + b);
  return weights.map((weight, i) => [i + 1 === wild ? 0 : i + 1, weight / total]).filter(([, chance]) => chance);
}

/** Each distinct throw for this action at a table with no seed, with its chance and what it leads to. */
export function throwsFrom(state, action) {
  const { toRoll, which } = action.type === "inherit" ? state.offer : state.turn;
  const set = state.players[state.seat].diceSet ?? state.rules.diceSet;
  let throws = new Map([["", 1]]);
  for (let i = 0; i < toRoll; i++) {
    const longer = new Map();
    for (const [dice, before] of throws) {
      for (const [face, chance] of facesOn(set?.[which[i]])) {
        const key = set ? dice + face : [...dice, face].sort().join("");
        longer.set(key, (longer.get(key) ?? 0) + before * chance);
      }
    }
    throws = longer;
  }
  return [...throws].map(([dice, chance]) => ({
    chance,
    ...dixMille.apply(state, { ...action, dice: [...dice].map(Number) }),
  }));
}

/** The value of an action by what follows it. `worth(state, events)` values a later state for the same player. */
export function valueAhead(state, action, worth) {
  const steps = ["roll", "inherit"].includes(action.type)
    ? throwsFrom(state, action)
    : [{ chance: 1, ...dixMille.apply(state, action) }];
  const counted = steps.filter(({ events }) => events[1]?.type !== "voided");
  const sum = (of) => counted.reduce((total, step) => total + step.chance * of(step), 0);
  return sum((step) => worth(step.state, step.events)) / sum(() => 1);
}
