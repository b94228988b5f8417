// Playing to win without solving the game: the turn in hand is solved exactly, against estimates of where it leads.

import { memoize } from "../../base/cache.js";
import { demand } from "../../base/errors.js";
import { copyJson } from "../../base/json.js";
import type { Die } from "../../dice/special.js";
import { checkedRules, type RuleLayer } from "../../dix-mille/playable.js";
import { readDixMilleView, stateBehind } from "../../dix-mille/preview.js";
import { type DixMilleRules, RULES } from "../../dix-mille/rules.js";
import type { DixMilleState, DixMilleView } from "../../dix-mille/types.js";
import { bustCounts, diceSetOf, inheritsBank, leastBank, penaltyOn, roomAbove } from "../../dix-mille/variations.js";
import { NOBODY, seatOf } from "../../engine/seats.js";
import { type Adviser, adviseBy, checkSameRules, type NextThrow, type Valuer } from "../advice.js";
import { type Stakes, Sweep, toWin } from "../turn/sweep.js";
import { unitOf } from "./grid.js";
import { Pace } from "./pace.js";
import { ALMOST, Race, type Track } from "./race.js";

/** The paces of so many sets of dice are kept. At a table with more, the others are taken to throw the table's. */
const KEPT_PACES = 10;
const KEPT_SWEEPS = 8;

/** What a bust is worth, with the penalties that it brings now and those that it brings nearer. */
function bustValue(
  state: DixMilleState,
  race: Race,
  pace: Pace,
  next: Pick<NextThrow, "first" | "points">,
  heirExtra = 0,
): number {
  const { rules, players, seat } = state;
  const { opened, bustStreak } = players[seat];
  let { score } = players[seat];
  if (next.first && !next.points) score -= penaltyOn(rules, score, rules.firstThrowPenalty ?? 0);
  const spared = race.chance(score, opened, heirExtra);
  if (!bustCounts(rules, next.first)) return spared;
  // A player with two busts behind them takes more care.
  const risk = [0.6 * pace.countedBusts ** 2, 0.7 * pace.countedBusts, 1][bustStreak];
  return (
    spared + risk * (race.chance(score - penaltyOn(rules, score, rules.threeBustPenalty), opened, heirExtra) - spared)
  );
}

function valuerOn(state: DixMilleState, track: Track): Valuer {
  const { rules, players, seat } = state;
  const { score, opened } = players[seat];
  const { unit } = track;
  const pace = track.paceOf(seat);
  const race = new Race(state, track, seat);
  const heir = state.finalRound === null ? race.heir : undefined;
  const offersBank = heir !== undefined && inheritsBank(rules, players[heir].opened);
  const offersBust = heir !== undefined && rules.inheritBust;
  const bankAt = memoize((points: number) => race.chance(score + points, true));
  const bankWith = (points: number, node: number): number =>
    offersBank ? race.chance(score + points, true, pace.gainFrom(points, node)) : bankAt(points);
  const later = { first: false, points: 1 };
  const bustAt = memoize((rows: number) => bustValue(state, race, pace, later, rows * unit));
  const bustWith = (points: number, node: number): number =>
    bustAt(offersBust ? Math.round(pace.gainFrom(points, node) / unit) : 0);

  /** The rest of the turn, with row 0 at so many points. */
  function sweepFrom(points: number): Sweep {
    const room = Math.floor(roomAbove(rules, score + points) / unit);
    const exact = room <= pace.mostRows;
    const highest = Math.max(rules.target, ...players.map((player) => (player.active ? player.score : 0)));
    const firstBank = Math.ceil((leastBank(rules, opened) - points) / unit);
    const toLead = Math.max(Math.ceil((highest - score - points) / unit), firstBank, 0);
    const top = exact ? Math.max(room, 0) : Math.min(toLead + (rules.finalRound === "none" ? 0 : 150), pace.mostRows);
    const pointsAt = (row: number): number => points + row * unit;
    const wipe = race.chance(Math.min(score, 0), opened);
    const stakes: Stakes = {
      ...toWin((row) => bankAt(pointsAt(row)), firstBank, bustAt(0), wipe),
      loseTurn: race.chance(score, opened),
      bankOffered: offersBank ? (row, node) => bankWith(pointsAt(row), node) : undefined,
      bustOffered: offersBust ? (row, node) => bustWith(pointsAt(row), node) : undefined,
    };
    return new Sweep(pace.layout, top, exact).solve(stakes);
  }

  const sweeps = new Map<number, Sweep>();
  return {
    bank: (spot) => bankWith(spot.points, pace.layout.nodeOf(spot)),
    roll(next) {
      const node = pace.layout.nodeOf(next);
      const bust = next.first ? bustValue(state, race, pace, next) : bustWith(next.points, node);
      if (roomAbove(rules, score + next.points) <= 0) return Math.min(bust, ALMOST);
      // One sweep serves the whole turn, until its points are far up the grid.
      const rows = Math.round(next.points / unit);
      const row = rows % Math.floor(pace.mostRows / 2);
      const origin = (rows - row) * unit;
      const sweep = sweeps.get(origin) ?? sweepFrom(origin);
      if (sweeps.size > KEPT_SWEEPS) sweeps.clear();
      sweeps.set(origin, sweep);
      return Math.min(sweep.roll(row, node, bust, next.tries), ALMOST);
    },
  };
}

/**
 * An adviser that plays to win, under any rules and at a table of any size. Its values are estimated chances to win; alone
 * at a table, they are higher for fewer turns to finish. It gets ready once for the table's dice, and once for any others
 * that a view shows.
 */
export function createAdviser(given?: RuleLayer): Adviser {
  const rules = checkedRules(given);
  const honoured = Object.keys(RULES) as (keyof DixMilleRules)[];
  const unit = unitOf(rules);
  const paces = new Map<string, Pace>();

  function paceWith(dice: readonly Die[]): Pace {
    const key = JSON.stringify(dice);
    const wilds = dice.some((die) => die.wild) && { wilds: rules.wilds ?? "any" };
    const pace = paces.get(key) ?? new Pace({ ...rules, ...wilds }, dice, unit);
    // The one that was used last goes to the end.
    paces.delete(key);
    paces.set(key, pace);
    if (paces.size > KEPT_PACES) paces.delete([...paces.keys()][0]);
    return pace;
  }

  function trackOf({ rules: table, players }: DixMilleState, seat: number): Track {
    const owners = players.filter((player) => player.active && player.diceSet).length;
    const bySet = new Map<unknown, Pace>();
    return {
      unit,
      paceOf(other) {
        const player = other === seat || owners < KEPT_PACES ? players[other] : undefined;
        const pace = bySet.get(player?.diceSet) ?? paceWith(diceSetOf(table, player));
        bySet.set(player?.diceSet, pace);
        return pace;
      },
    };
  }

  function chanceOf(shown: DixMilleView, player: string): number {
    const view = readDixMilleView(shown);
    checkSameRules(rules, view.rules, honoured);
    const seat = seatOf(view.players, player);
    demand(seat !== NOBODY, "player", "must have a seat");
    const { active, score, opened } = view.players[seat];
    if (view.result || !active) return Number(view.result?.winners.includes(player) ?? false);
    if (view.actor === player) return advising.advise(view)[0].value;
    const state = stateBehind(view);
    const track = trackOf(state, seat);
    const pace = track.paceOf(seat);
    const extra = view.offer ? pace.gainFrom(view.offer.points, pace.layout.nodeOf({ ...view.offer, loneDice: 0 })) : 0;
    return new Race(state, track, seat).chance(score, opened, extra);
  }

  paceWith(diceSetOf(rules));
  /** Most advice is for the same turn as the last. */
  let held: { name: string; valuer: Valuer } | undefined;
  const advising = adviseBy(rules, honoured, (state) => {
    const name = JSON.stringify([state.seat, state.finalRound, state.rules.diceSet, state.players]);
    if (held?.name !== name) held = { name, valuer: valuerOn(state, trackOf(state, state.seat)) };
    return held.valuer;
  });
  return { rules: copyJson(rules), ...advising, chanceOf };
}
