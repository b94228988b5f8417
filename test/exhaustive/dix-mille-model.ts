// What the manual says of Dix Mille, in the form that `explore` needs.
import assert from "node:assert/strict";
import { drawListed, facesToEnter } from "../../src/testing/actions.js";
import { cuts } from "../support/naive-scorer.js";
import { chooser } from "../support/plays.js";

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
const SIGNS = { banked: 1, adjusted: 1, penalized: -1, fined: -1, wiped: -1 };

/** Every distinct throw of dice that can show these faces. Neighbours with the same faces are taken in ascending order. */
function throwsOf(faces) {
  return faces.reduce(
    (throws, own, i) => {
      const isLikeLast = `${own}` === `${faces[i - 1]}`;
      return throws.flatMap((dice) =>
        own.filter((face) => !isLikeLast || face >= dice.at(-1)).map((face) => [...dice, face]),
      );
    },
    [[]],
  );
}

function* playersActions(view) {
  const listed = new Set(view.legalActions.map(({ type, dice = [] }) => `${type}${dice}`));
  for (const type of ["roll", "inherit"]) {
    const faces = view.result ? [] : facesToEnter({ type }, view);
    const throws = listed.has(type) ? throwsOf(faces) : [faces.map(([face]) => face)];
    for (const dice of throws) yield { action: { type, dice }, isAllowed: listed.has(type), isListed: true };
  }
  yield { action: { type: "bank" }, isAllowed: listed.has("bank"), isListed: true };
  // Every part of the throw, the empty one included, and a die that may not be in it.
  const picks = [[1], ...cuts(view.turn.dice.toSorted()).map(([part]) => part)];
  for (const dice of new Map(picks.map((pick) => [`${pick}`, pick])).values()) {
    yield { action: { type: "keep", dice }, isAllowed: listed.has(`keep${dice}`), isListed: true };
  }
}

/** Rules `enter-turn`, `opening`, `minimum-bank` and `exact-target`. */
function mayEnter(points, { phase, rules, players, actor }) {
  if (phase !== "roll") return false;
  const { score, opened } = players.find(({ id }) => id === actor);
  if (points === 0 || (rules.exactTarget && score + points >= rules.target)) return true;
  return points >= rules.minimumBank && (opened || points >= rules.opening);
}

/** Entered turns, and the host's actions with every score from the lowest in the bounds up to the target. */
function* unlistedActions(view, bounds) {
  const { rules, players, phase, result, finalRound } = view;
  for (const points of range(0, phase === "roll" ? bounds.points : 1)) {
    yield { action: { type: "enterTurn", points }, isAllowed: mayEnter(points, view) };
  }
  yield { action: { type: "enterTurn", points: 0, firstThrow: true }, isAllowed: phase === "roll" };
  const isOpen = !result && !finalRound;
  const scores = range(bounds.lowestScore, rules.target);
  for (const { id: who, active, score: now } of players) {
    yield { action: { type: "forfeit", who }, isAllowed: active && !result };
    for (const score of phase === "roll" ? scores : [0]) {
      const isAllowed = isOpen && active && phase === "roll" && score < rules.target;
      yield { action: { type: "adjust", who, points: score - now }, isAllowed };
      if (rules.opening) yield { action: { type: "adjust", who, points: score - now, opened: false }, isAllowed };
    }
  }
  for (const score of players.length < bounds.players ? scores : []) {
    yield { action: { type: "join", who: `late ${players.length}`, score }, isAllowed: isOpen && score < rules.target };
  }
}

/**
 * Hot dice and penalties give Dix Mille infinitely many states, so `bounds` has the most `points` in a turn or an offer,
 * the `lowestScore` and the `highestScore`, and the most `players`.
 */
export function dixMilleModel(game, bounds, mayBeStuck = () => false) {
  const choose = chooser("endings");

  function checkStep(before, { state, events }) {
    const gained = (id) =>
      events.reduce(
        (sum, { type, player, points }) => sum + (player === id && SIGNS[type] ? SIGNS[type] * points : 0),
        0,
      );
    for (const [seat, { id, score, opened }] of before.players.entries()) {
      if (!opened && state.players[seat].opened) assert.ok(gained(id) > 0, "a player opens without gaining a point");
      assert.equal(state.players[seat].score, score + gained(id), "the events do not match the scores");
    }
  }

  function checkState({ result, players }) {
    if (result?.reason !== "target" && result?.reason !== "rounds") return;
    const best = Math.max(...players.filter(({ active }) => active).map(({ score }) => score));
    const winners = players.filter(({ id }) => result.winners.includes(id));
    assert.ok(
      winners.length && winners.every(({ active, score }) => active && score === best),
      "the best score does not win",
    );
  }

  /** Random listed actions either reach the end, which proves that it can be reached, or give up. */
  function endsFrom(first) {
    let state = first;
    for (let i = 0; i < 2000 && !state.result; i++) {
      state = game.apply(state, drawListed(game.view(state), choose, false)).state;
    }
    return state.result !== null;
  }

  return {
    candidates: (view) => [...playersActions(view), ...unlistedActions(view, bounds)],
    checkState,
    checkStep,
    isWithinBounds: ({ turn, offer, players }) =>
      Math.max(turn.points, offer?.points ?? 0) <= bounds.points &&
      players.every(({ score }) => score >= bounds.lowestScore && score <= bounds.highestScore),
    endsFrom,
    mayBeStuck,
  };
}
