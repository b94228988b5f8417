// Random play, with the mistakes that real clients make.
import { needsOf, OPTIONAL } from "./needs.js";

export function chooserOf(random) {
  const below = (n) => Math.floor(random() * n);
  return { below, of: (list) => list[below(list.length)], chance: (p) => random() < p };
}

/** Each face that a die can show, with its chance. */
export function facesOn({ weights = [1, 1, 1, 1, 1, 1], wild } = {}) {
  const total = weights.reduce((a, b) => a + b);
  return weights.map((weight, i) => [i + 1 === wild ? 0 : i + 1, weight / total]).filter(([, chance]) => chance);
}

/** A keep that names its dice: of those that show one face, the highest numbers. */
function withWhich(action, { turn }) {
  const left = [...turn.dice];
  const take = (face) => {
    const i = left.lastIndexOf(face);
    left[i] = null;
    return turn.which[i];
  };
  return { ...action, which: action.dice.map(take) };
}

/** What someone who keeps the score might do now, if anything. */
function scorekeeping(view, choose) {
  if (!view.finalRound && choose.chance(0.01))
    return { type: "join", who: `late ${view.seq}`, score: choose.of([0, -100, 450]) };
  if (view.phase !== "roll") return undefined;
  const { id, score } = choose.of(view.players.filter((player) => player.active));
  if (!view.finalRound && choose.chance(0.04))
    return { type: "adjust", who: id, points: choose.of([-250, -score || 50]) };
  if (view.commitment || !choose.chance(0.2)) return undefined;
  return {
    type: "enterTurn",
    points: choose.of([0, 0, 1500]),
    ...(choose.chance(0.4) && { firstThrow: choose.chance(0.8) }),
  };
}

/** A listed action as it can be applied: at a table with no seed, a throw needs its dice. */
export function withDice(action, view, choose) {
  if (view.commitment || !["roll", "inherit"].includes(action.type)) return action;
  const { toRoll = 2, which } = (action.type === "inherit" ? view.offer : view.turn) ?? {};
  const set = view.players.find(({ id }) => id === view.actor).diceSet ?? view.rules.diceSet;
  return { ...action, dice: Array.from({ length: toRoll }, (_, i) => choose.of(facesOn(set?.[which[i]]))[0]) };
}

/** Sums that decide no tavern game. */
const PASSES = [
  [1, 3],
  [4, 1],
  [3, 3],
  [2, 6],
  [5, 4],
];

function goodAction(view, choose, patient) {
  const thrown = view.pot && view.phase === "roll" && !view.commitment;
  if (patient && thrown && choose.chance(0.7))
    return { type: "roll", dice: choose.of(view.game === "cabezon" ? [...PASSES, [1, 1]] : PASSES) };
  if (choose.chance(patient ? 0.01 : 0.02))
    return { type: "forfeit", who: choose.of(view.players.filter((player) => player.active)).id };
  if (view.pot && choose.chance(0.005)) return { type: "cancel" };
  const kept = view.turn && scorekeeping(view, choose);
  if (kept) return kept;
  const keen = view.legalActions.filter((action) => action.type !== "fold" || choose.chance(patient ? 0.1 : 0.3));
  const action = withDice(choose.of(keen.length ? keen : view.legalActions), view, choose);
  if (action.type === "keep" && view.turn.which && choose.chance(0.3)) return withWhich(action, view);
  const key = ["amount", "to"].find((name) => name in action);
  if (!key) return action;
  const { min } = view.range;
  const max = patient && choose.chance(0.8) ? Math.min(min + Math.ceil(min / 5), view.range.max) : view.range.max;
  return {
    ...action,
    [key]: choose.of([min, max, min + choose.below(max - min + 1), min + choose.below((max - min) / 4)]),
  };
}

function wildAction(view, choose) {
  const amount = choose.of([0, 1, view.owed ?? 0, (view.range?.min ?? 1) - 1, (view.range?.max ?? 0) + 1]);
  const items = view.players.flatMap((player) => player.items ?? []).filter(() => choose.chance(0.2));
  const dice = Array.from({ length: choose.below(4) }, () => choose.below(8));
  return choose.of([
    { type: choose.of(["bank", "check", "fold", "rebuy", "inherit", "call"]) },
    { type: choose.of(["roll", "keep"]), dice },
    { type: choose.of(["bet", "cover"]), amount },
    { type: "raise", to: amount },
    {
      ...choose.of(view.legalActions),
      [choose.of(["amount", "to", "dice", "items", "seq", "player"])]: choose.of([null, true, "1", 1.5, -1, [null]]),
    },
    { type: "keep", dice: view.turn?.dice.filter(() => choose.chance(0.4)) ?? [] },
    { type: choose.of(["join", "adjust"]), who: choose.of(view.players).id, points: 1e6 },
    { type: "call", items: items.map((item) => item.id) },
    { ...view.legalActions[0], player: choose.of(view.players).id, seq: choose.of([view.seq, view.seq + 1]) },
  ]);
}

/**
 * Each attempt at an action, with the state and view before it, until the game is over or `most` have been made. A
 * `patient` walk makes tavern games last. It uses only the optional rules in `has`.
 */
export function* walkWith(choose, game, first, { mistakes = 0, most = 400, patient = false, has = OPTIONAL } = {}) {
  let state = first;
  for (let i = 0; i < most && state.phase !== "over"; i++) {
    const view = game.view(state);
    const wild = choose.chance(mistakes);
    const action = wild ? wildAction(view, choose) : goodAction(view, choose, patient);
    if (needsOf({}, [action]).some((name) => !has.includes(name))) continue;
    const outcome = game.tryApply(state, action);
    if (!wild && !outcome.ok) throw outcome.error;
    yield { state, view, action, outcome };
    if (outcome.ok) state = outcome.state;
  }
}
