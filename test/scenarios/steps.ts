// The words that scenarios are written in.
import { parseDice } from "../../src/index.js";

const faces = (text) => parseDice(text, { wilds: true });

export const roll = (dice) => (dice ? { type: "roll", dice: faces(dice) } : { type: "roll" });
export const inherit = (dice) => ({ ...roll(dice), type: "inherit" });
export const keep = (dice, which) => ({ type: "keep", dice: faces(dice), ...(which && { which }) });
export const bank = { type: "bank" };
export const enter = (points) => ({ type: "enterTurn", points });
export const forfeit = (who) => ({ type: "forfeit", who });
export const join = (who, score) => ({ type: "join", who, ...(score !== undefined && { score }) });
export const adjust = (who, points) => ({ type: "adjust", who, points });
export const bet = (amount) => ({ type: "bet", amount });
export const cover = (amount) => ({ type: "cover", amount });
export const raise = (to) => ({ type: "raise", to });
export const call = { type: "call" };
export const callWith = (...items) => ({ type: "call", items });
export const check = { type: "check" };
export const fold = { type: "fold" };
export const rebuy = { type: "rebuy" };
export const cancel = { type: "cancel" };

/** An action that must be refused with this code, and with these details. */
export const refused = (action, error, details = {}) => ({ refused: action, error, details });

/**
 * What the view must now show. Beside its own fields there are lists by seat (`scores`, `opened`, `streaks`, `coins`,
 * `bets`, `active`, `items`), `legal` (the types, joined) and `events` (those of the last action, likewise).
 */
export const sees = (expected) => ({ sees: expected });

const NAMES = ["ana", "rui", "eva", "leo", "mia"];

/** Dix Mille players: so many, or one for each of these scores. */
export const seats = (scores) =>
  Array.isArray(scores) ? scores.map((score, i) => ({ id: NAMES[i], score })) : NAMES.slice(0, scores);

/** Tavern players, each given as coins or as `[coins, { item: value }]`. */
export const purses = (...entries) =>
  entries.map((entry, i) => {
    if (!Array.isArray(entry)) return { id: NAMES[i], coins: entry };
    return { id: NAMES[i], coins: entry[0], items: Object.entries(entry[1]).map(([id, value]) => ({ id, value })) };
  });

/** The setups of most scenarios. `players` is what `seats` or `purses` takes. In Duelo and El cabezón, Ana starts. */
export const dixMilleTable = (players, rules) => ({ players: seats(players), rules });
export const heroeTable = (players, rules) => ({ players: purses(...players), rules });
export const circleTable = (players, rules) => ({ ...heroeTable(players, rules), starter: "ana" });

/** `rules` are the names, from the manual, of the rules that the scenario shows. */
export const scenario = (game) => (name, rules, setup, steps) => ({
  name,
  rules: rules.split(" "),
  game,
  setup,
  steps,
});
