// The classic two-player game on boardgame.io's reducer, set up in its favour: no undo stack, and no check of a keep
// but that it is on the table and scores.
import { createRequire } from "node:module";

process.env.NODE_ENV = "production";
const require = createRequire(import.meta.url);
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = require("boardgame.io/internal");
const { INVALID_MOVE } = require("boardgame.io/core");

/** The best score of the classic table, by counting faces. It checks nothing. */
export function plainScore(dice) {
  const counts = [0, 0, 0, 0, 0, 0, 0];
  for (let i = 0; i < dice.length; i++) counts[dice[i]]++;
  let points = 0;
  let singles = 0;
  let pairs = 0;
  for (let face = 1; face <= 6; face++) {
    const count = counts[face];
    if (count === 1) singles++;
    if (count % 2 === 0) pairs += count / 2;
    points += Math.floor(count / 3) * (face === 1 ? 1000 : face * 100);
    if (face === 1 || face === 5) points += (count % 3) * (face === 1 ? 100 : 50);
  }
  return singles === 6 ? 3000 : pairs === 3 ? Math.max(points, 1500) : points;
}

function bestKeep(dice) {
  const best = plainScore(dice);
  let keep = dice;
  for (let i = dice.length - 1; i >= 0; i--) if (plainScore(keep.toSpliced(i, 1)) === best) keep = keep.toSpliced(i, 1);
  return keep;
}

function endTurn(G, ctx, events) {
  Object.assign(G, { points: 0, dice: [], toRoll: 6 });
  const [first, second] = G.scores;
  if (ctx.currentPlayer === "1" && Math.max(first, second) >= 10_000)
    events.endGame({ winner: second > first ? 1 : 0 });
  else events.endTurn();
}

const rules = {
  disableUndo: true,
  setup: () => ({ scores: [0, 0], points: 0, dice: [], toRoll: 6 }),
  moves: {
    roll({ G, ctx, events, random }) {
      G.dice = random.D6(G.toRoll);
      if (!plainScore(G.dice)) endTurn(G, ctx, events);
    },
    keep({ G }, dice) {
      if (!dice.every((die) => G.dice.includes(die)) || !plainScore(dice)) return INVALID_MOVE;
      Object.assign(G, { points: G.points + plainScore(dice), dice: [], toRoll: G.toRoll - dice.length || 6 });
    },
    bank({ G, ctx, events }) {
      G.scores[ctx.currentPlayer] += G.points;
      endTurn(G, ctx, events);
    },
  },
};

export const reducer = CreateGameReducer({ game: ProcessGameConfig(rules) });

/** One game with the policy of `bots.bankAt(350)`: its first state, and its moves. */
export function playPeer(seed) {
  const first = InitializeGame({ game: { ...rules, seed }, numPlayers: 2 });
  const actions = [];
  for (let state = first; !state.ctx.gameover; state = reducer(state, actions.at(-1))) {
    const { dice, points } = state.G;
    const move = dice.length
      ? { type: "keep", args: [bestKeep(dice)] }
      : { type: points >= 350 ? "bank" : "roll", args: [] };
    actions.push({ type: "MAKE_MOVE", payload: { ...move, playerID: state.ctx.currentPlayer } });
  }
  return { first, actions };
}
