// Random setups, under any of a game's rules.

import { isRuleError } from "../base/errors.js";
import { copyJson } from "../base/json.js";
import type { AnyGame, AnyTypes, GameId } from "../catalog/games.js";
import type { Die } from "../dice/special.js";
import type { Seed } from "../dice/stream.js";
import { presets } from "../dix-mille/presets.js";
import type { Instant, PresetName, RuleLayer } from "../dix-mille/rules.js";
import { alikeTable } from "../dix-mille/scoring/alike-table.js";
import type { CustomCombination, ScoringTable } from "../dix-mille/scoring/table.js";
import type { DixMilleEntrant, DixMilleSetup } from "../dix-mille/types.js";
import type { Layer } from "../engine/rules.js";
import type { CircleSetup } from "../tavern/duelo-cabezon/types.js";
import type { HeroeRules, HeroeSetup } from "../tavern/heroe/types.js";
import { AT_HAND } from "../tavern/items.js";
import type { TavernEntrant, TavernRules } from "../tavern/types.js";
import { type Choices, type Chooser, someOf, times } from "./chooser.js";

export type Setup = AnyTypes["setup"];

/** Beside ordinary names, these are ids that break code which folds case, normalises text or uses them as object keys. */
const IDS = ["ana", "Ana", "rui", "__proto__", "constructor", "0", "Zoë", "Zoe\u0308", "🎲", "a b", "<b>"];

function drawIds(choose: Chooser, fewest: number, most: number): string[] {
  const left = [...IDS];
  return times(fewest + choose.below(most - fewest + 1), () => left.splice(choose.below(left.length), 1)[0]);
}

// Dix Mille

const POINTS = [0, 50, 100, 250, 500, 1500];
const BUSTS_COUNTED = ["firstThrow", "any"] as const;
const ON_OR_OFF = [true, true, false];
const DICE: readonly Die[] = [
  {},
  { wild: 1 },
  { wild: 3 },
  { weights: [10, 1, 1, 1, 1, 1] },
  { weights: [9000, 8000, 7000, 6000, 5000, 4001], wild: 2 },
  { weights: [6, 1, 3, 3, 0, 0] },
];

const GROWING = [
  alikeTable({ four: { timesTriple: 2 }, five: { timesTriple: 3 }, six: { timesTriple: 4 }, seven: 5000, eight: 6000 }),
  alikeTable({ four: 1000, six: 3000 }),
];

/** As in real sets, most of the dice are alike. */
function drawDiceSet(choose: Chooser, count: number): Die[] {
  const usual = choose.of([{}, choose.of(DICE)]);
  return times(count, () => (choose.chance(0.35) ? choose.of(DICE) : usual));
}

/** Some of these tie with a triple. */
function drawCustom(choose: Chooser): CustomCombination {
  const face = (): number => 1 + choose.below(6);
  const same = face();
  if (choose.chance(0.25)) return { dice: [same, same, same], points: choose.of([100 * same, 650]) };
  return { dice: times(choose.of([1, 2, 2, 3, 3, 4, 5, 8]), face), points: choose.of([25, 200, 300, 600, 1500]) };
}

function drawScoring(choose: Chooser, dice: number): Layer<ScoringTable> {
  const custom = choose.chance(0.3) && { custom: times(choose.below(5), () => drawCustom(choose)) };
  if (choose.chance(0.4)) return { ...choose.of<RuleLayer>(Object.values(presets)).scoring, ...custom };
  const entries = someOf<Omit<ScoringTable, "custom">>(choose, 0.5, {
    alike: [times(6, () => times(choose.below(Math.max(dice, 7) + 1), () => choose.of([0, 0, ...POINTS])))],
    straight: POINTS,
    lowStraight: POINTS,
    highStraight: POINTS,
    fullHouse: POINTS,
    threePairs: POINTS,
    fourAndPair: POINTS,
    twoTriples: POINTS,
    nothing: POINTS,
  });
  return { ...entries, ...custom };
}

function drawInstant(choose: Chooser): Instant {
  return {
    count: choose.of([3, 4, 5]),
    ...(choose.chance(0.6) && { face: 1 + choose.below(6) }),
    effect: choose.of(["win", "out", "loseTurn"]),
  };
}

function drawDixMille(choose: Chooser): DixMilleSetup {
  const dice = choose.of(choose.chance(0.8) ? [5, 6, 6, 7] : [3, 3, 4, 4, 8, 9, 10]);
  const rules = someOf<Omit<RuleLayer, "dice" | "target">>(choose, choose.of([0.1, 0.3, 0.6]), {
    preset: Object.keys(presets) as PresetName[],
    finalRound: ["laterSeats", "everyone", "none", "lastLicks"],
    opening: POINTS,
    minimumBank: [0, 100, 300],
    inheritBust: ON_OR_OFF,
    threeBustPenalty: POINTS,
    bustsCounted: BUSTS_COUNTED,
    lastDieBonus: POINTS,
    fourTwosWipe: ON_OR_OFF,
    sixAlikeWins: ON_OR_OFF,
    mustRollHotDice: ON_OR_OFF,
    scoring: [drawScoring(choose, dice)],
    exactTarget: ON_OR_OFF,
    mustKeepAll: ON_OR_OFF,
    confirmTriples: ["score", "rethrow"],
    instant: [times(choose.below(3), () => drawInstant(choose))],
    inheritBank: ON_OR_OFF,
    firstThrowPenalty: POINTS,
    scoreFloor: [0, -300],
    diceSet: [drawDiceSet(choose, dice)],
    wilds: ["any", "notAlone", "singlesAndTriples"],
    rounds: [1, 2, 3, 1000],
    sharedWins: ON_OR_OFF,
    growSets: ON_OR_OFF,
  });
  // Sets can grow only where four alike have a price.
  const growing = rules.growSets && choose.chance(0.8) && { scoring: { ...rules.scoring, alike: choose.of(GROWING) } };
  // A few setups lack the `bustsCounted` that their penalty needs, and a port must refuse those.
  const counting = rules.threeBustPenalty && choose.chance(0.9) ? { bustsCounted: choose.of(BUSTS_COUNTED) } : {};
  const entrant = (id: string): DixMilleEntrant => ({
    id,
    ...(choose.chance(0.4) && { score: choose.of([-500, 0, 400]) }),
    ...(choose.chance(0.2) && { opened: choose.chance(0.5) }),
    ...(choose.chance(0.15) && { diceSet: drawDiceSet(choose, dice) }),
  });
  return {
    players: drawIds(choose, 1, 4).map((id) => (choose.chance(0.5) ? id : entrant(id))),
    // The targets are low so that games come to an end.
    rules: { dice, target: choose.of([500, 1500, 3000]), ...counting, ...rules, ...growing },
  };
}

// The tavern

type OtherSums = Pick<TavernRules, "winningSums" | "losingSums">;

/** The lists are out of order, and may leave no sum that loses or that passes. One alone may clash with the game's own. */
function drawSums(choose: Chooser): OtherSums {
  const left = times(11, (i) => i + 2);
  const take = (count: number): number[] => times(count, () => left.splice(choose.below(left.length), 1)[0]);
  const winningSums = take(choose.of([1, 1, 2, 3, 6]));
  return someOf<OtherSums>(choose, 0.8, {
    winningSums: [winningSums],
    losingSums: [take(choose.of([0, 1, 2, 4, left.length]))],
  });
}

/** What the three games have in common. The first `bettors` players can afford the minimum bet. */
function drawTavern(
  choose: Chooser,
  ids: readonly string[],
  bettors: number,
): { players: TavernEntrant[]; rules: Partial<Omit<TavernRules, "betCap">> } {
  // The larger units take amounts past 32 bits, and the product of two amounts past 64.
  const unit = choose.of([1, 1, 1, 1, 10_000_019, 400_000_000_007]);
  const amount = (least: number, most: number): number => least * unit + choose.below((most - least) * unit + 1);
  const minimum = choose.of([1, 10, 50, 100]);
  const players = ids.map((id, seat) => ({
    id,
    coins: amount(seat < bettors ? minimum : 0, choose.of([200, 600, 2500])),
    // The ids are out of order, so that code which sorts items is noticed.
    items: times(choose.chance(0.02) ? AT_HAND + 2 : choose.below(6), (i) => ({
      id: `${choose.of(["ring", "gem", "Épée"])}-${seat}${5 - i}`,
      value: choose.chance(0.3) ? 50 * unit : amount(1, 200),
    })),
  }));
  const rules = someOf<Omit<TavernRules, "minimumBet" | "betCap" | keyof OtherSums>>(choose, 0.5, {
    limit: [null, amount(100, 200), amount(100, 700)],
    commissionPercent: [0, 7, 10, 29, 57, 100],
    itemTolerancePercent: [0, 10, 29, 58, 100],
    commissionOn: ["pot", "laterBets"],
    itemsMayExceed: ON_OR_OFF,
  });
  return { players, rules: { minimumBet: minimum * unit, ...rules, ...(choose.chance(0.25) && drawSums(choose)) } };
}

function drawCircle(choose: Chooser, ids: readonly string[]): CircleSetup {
  const { players, rules } = drawTavern(choose, ids, ids.length);
  const own = someOf<Pick<TavernRules, "betCap">>(choose, 0.5, { betCap: ["purses", "limit"] });
  return { players, rules: { ...rules, ...own }, ...(choose.chance(0.5) && { starter: choose.of(ids) }) };
}

function drawHeroe(choose: Chooser): HeroeSetup {
  const { players, rules } = drawTavern(choose, drawIds(choose, 2, 6), 1);
  const own = someOf<Omit<HeroeRules, keyof TavernRules>>(choose, 0.5, { coverThirdOf: ["stake", "remainder"] });
  return { players, rules: { ...rules, ...own } };
}

const DRAW: Readonly<Record<GameId, (choose: Chooser) => Setup>> = {
  dixMille: drawDixMille,
  duelo: (choose) => drawCircle(choose, drawIds(choose, 2, 2)),
  cabezon: (choose) => drawCircle(choose, drawIds(choose, 3, 6)),
  heroe: drawHeroe,
};

/** A random setup. It is well formed, but a few combinations of rules are unplayable, and `create` refuses those. */
export function drawSetup(id: GameId, choose: Chooser): Setup {
  const seeds: Choices<{ seed: Seed }> = { seed: [choose.below(2 ** 32) - 2 ** 31, `secret-ñ🎲${choose.below(1e9)}`] };
  // The copy shares nothing with the presets or with another setup, so a caller may change it.
  return copyJson({ ...DRAW[id](choose), ...someOf(choose, 0.4, seeds) });
}

/** It does not use `attempt`, which knows only its own `RuleError`. Under CommonJS the game comes from another bundle. */
export function isValidSetup(game: AnyGame, setup: unknown): setup is Setup {
  try {
    game.create(setup);
    return true;
  } catch (error) {
    if (isRuleError(error)) return false;
    throw error;
  }
}
