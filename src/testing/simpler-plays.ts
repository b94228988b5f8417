// Simpler forms of a game that has been played. Any change can make the later actions illegal, so each candidate is played
// again from the start, and its actions are fitted to what they now meet or are left out.

import { sameJson } from "../base/json.js";
import { isObject } from "../base/schema.js";
import { takesAmount } from "../catalog/amounts.js";
import type { AnyGame } from "../catalog/games.js";
import type { ThrowAction } from "../engine/types.js";
import { type Action, facesToEnter, type View, withAmountChanged } from "./actions.js";
import { isRefused, outcomeOf, type Play, type State } from "./play.js";
import type { Setup } from "./setups.js";
import { idsIn, replacing, simplerValues, without } from "./simpler-values.js";

/** An action, with what is needed to play it again elsewhere. */
interface Move {
  /** A throw has its dice, even if they came from a seed. */
  readonly action: Action;
  readonly actor: string | null;
  /** Whether it was meant to be refused. A mistake is played again exactly as it was. */
  readonly isMistake: boolean;
  /** If it ended a turn of Dix Mille, the points that were banked. */
  readonly banked?: number | undefined;
}

/** A throw with as many of its dice as this table can take: none if it has a seed. */
function withFittingDice(action: ThrowAction<"roll" | "inherit">, view: View): Action {
  const old = Array.isArray(action.dice) ? action.dice : [];
  const dice = facesToEnter(action, view).map((faces, i) => (faces.includes(old[i]) ? old[i] : faces[0]));
  return dice.length ? { type: action.type, dice } : { type: action.type };
}

/** The action if it is allowed in this state, or else the nearest legal one of its type, if there is any. */
function fitted(game: AnyGame, state: State, wanted: Action): Action | undefined {
  if (!isRefused(game, state, wanted)) return wanted;
  const view = game.view(state);
  const listed = (view.legalActions as Action[]).find(({ type }) => type === wanted.type);
  if (!listed) return undefined;
  if (wanted.type === "roll" || wanted.type === "inherit") return withFittingDice(wanted, view);
  const range = view.game !== "dixMille" && view.range;
  if (range && takesAmount(listed)) {
    return withAmountChanged(wanted, (amount) => Math.min(Math.max(amount, range.min), range.max));
  }
  return listed;
}

function movesOf(game: AnyGame, { setup, actions }: Play): Move[] {
  let state = game.create(setup);
  return (actions as Action[]).map((action) => {
    const { actor } = game.view(state);
    const outcome = outcomeOf(game, state, action);
    // A refused action is a mistake, unless it is just what the game lists here. Then the game has a bug.
    if (!outcome?.ok)
      return { action, actor, isMistake: !isObject(action) || !sameJson(fitted(game, state, action), action) };
    state = outcome.state;
    const thrown = outcome.events.find((event) => event.type === "rolled");
    const banked = outcome.events.find((event) => event.type === "turnEnded")?.points;
    return { action: thrown ? ({ ...action, dice: thrown.dice } as Action) : action, actor, isMistake: false, banked };
  });
}

function playedAgain(game: AnyGame, setup: Setup, moves: readonly Move[]): Play {
  const actions: Action[] = [];
  let state = game.create(setup);
  for (const move of moves) {
    const action = move.isMistake ? move.action : fitted(game, state, move.action);
    if (!action) continue;
    actions.push(action);
    const outcome = outcomeOf(game, state, action);
    if (!outcome) break;
    if (outcome.ok) state = outcome.state;
  }
  return { setup, actions };
}

/** Turns and betting rounds have any length up to about this, so runs of actions of all those lengths are tried. */
const SHORT_RUN = 12;

/** The moves with one whole turn of Dix Mille entered as a single number. */
function* withTurnEntered(moves: readonly Move[]): Generator<Move[]> {
  let start = 0;
  for (const [end, move] of moves.entries()) {
    if (move.banked === undefined) continue;
    const entered: Move = { ...move, action: { type: "enterTurn", points: move.banked } };
    if (end > start) yield [...moves.slice(0, start), entered, ...moves.slice(end + 1)];
    start = end + 1;
  }
}

/** The play with its end cut off, with a run of actions left out (the longest runs first), or with a turn shortened. */
export function* withFewerActions(game: AnyGame, play: Play): Generator<Play> {
  const { setup, actions } = play;
  for (let cut = actions.length; cut > 0; cut >>= 1) yield { setup, actions: actions.slice(0, -cut) };
  const moves = movesOf(game, play);
  for (let length = moves.length - 1; length > 0; length = length > 2 * SHORT_RUN ? length >> 1 : length - 1) {
    const stride = length > SHORT_RUN ? length >> 1 : 1;
    for (let from = 0; from + length < moves.length; from += stride) {
      yield playedAgain(game, setup, without(moves, from, length));
    }
  }
  for (const shorter of withTurnEntered(moves)) yield playedAgain(game, setup, shorter);
}

/** The play with a smaller amount, lower or fewer dice, or a field less in one of its actions. */
export function* withSimplerAction(game: AnyGame, play: Play): Generator<Play> {
  const moves = movesOf(game, play);
  let state = game.create(play.setup);
  for (const [i, move] of moves.entries()) {
    if (move.isMistake) continue;
    for (const action of simplerValues(play.actions[i]) as Iterable<Action>) {
      if (!isRefused(game, state, action))
        yield playedAgain(game, play.setup, replacing(moves, i, { ...move, action }));
    }
    const outcome = outcomeOf(game, state, play.actions[i]);
    if (outcome?.ok) state = outcome.state;
  }
}

/** If every purse has become smaller, the factor by which the bets shrink with them. Otherwise 1. */
function scaleBetween(before: Setup, after: Setup): number {
  const pursesIn = ({ players }: Setup): number[] =>
    players.map((player) => (typeof player !== "string" && "coins" in player ? player.coins : 0));
  const old = pursesIn(before);
  return Math.min(Math.max(...pursesIn(after).map((coins, seat) => (old[seat] ? coins / old[seat] : 0))), 1);
}

/** The play from another setup. The moves of players who have gone are left out, and those who were renamed are followed. */
export function withSetup(game: AnyGame, play: Play, setup: Setup): Play {
  const [before, after] = [idsIn(play.setup), idsIn(setup)];
  const sameSeats = before.length === after.length;
  const gone = sameSeats ? [] : before.filter((id) => !after.includes(id));
  const renamed = (id: string): string => (sameSeats && after[before.indexOf(id)]) || id;
  const scale = sameSeats ? scaleBetween(play.setup, setup) : 1;
  const moves = movesOf(game, play).flatMap((move) => {
    const { action, actor, isMistake } = move;
    if (isMistake) return move;
    if ("who" in action) return { ...move, action: { ...action, who: renamed(action.who) } };
    if (action.type !== "cancel" && gone.includes(actor as string)) return [];
    return { ...move, action: withAmountChanged(action, (amount) => Math.round(amount * scale)) };
  });
  return playedAgain(game, setup, moves);
}
