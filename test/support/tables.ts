// Random setups for the property tests.
import fc from "fast-check";
import { dixMille, presets } from "../../src/index.js";

const IDS = ["ana", "rui", "__proto__", "0", "Zoë", "constructor", "<b>", "🎲"];
const ids = (minLength, maxLength) => fc.shuffledSubarray(IDS, { minLength, maxLength });
const seed = fc.option(
  fc.oneof(
    fc.integer(),
    fc.nat().map((n) => `secret-${n}`),
  ),
  { nil: undefined, freq: 2 },
);
const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const points = fc.constantFrom(0, 0, 0, 50, 100, 250, 500, 1500);

export const scoringTables = some({
  alike: fc.array(fc.array(points, { maxLength: 7 }), { minLength: 6, maxLength: 6 }),
  straight: points,
  lowStraight: points,
  highStraight: points,
  fullHouse: points,
  threePairs: points,
  fourAndPair: points,
  twoTriples: points,
  nothing: points,
});

function playable(setup) {
  try {
    return !!dixMille.create(setup);
  } catch {
    return false;
  }
}

const die = fc.constantFrom(
  {},
  {},
  {},
  { wild: 1 },
  { wild: 3 },
  { weights: [10, 1, 1, 1, 1, 1] },
  { weights: [6, 1, 3, 3, 0, 0], wild: 2 },
);
/** Seven dice, to be cut to the table's number. The first few are alike, as in real sets. */
const sevenDice = fc.tuple(die, die, die).map(([most, one, other]) => [most, most, most, one, other, {}, {}]);
const rarely = (values) => fc.option(values, { nil: undefined, freq: 2 });
const instant = fc.record(
  {
    count: fc.integer({ min: 3, max: 5 }),
    face: fc.integer({ min: 1, max: 6 }),
    effect: fc.constantFrom("win", "out", "loseTurn"),
  },
  { requiredKeys: ["count", "effect"], noNullPrototype: true },
);

const laterRules = some({
  exactTarget: fc.boolean(),
  mustKeepAll: fc.boolean(),
  confirmTriples: fc.constantFrom("score", "rethrow", false),
  instant: rarely(fc.array(instant, { maxLength: 2 })),
  inheritBank: fc.boolean(),
  firstThrowPenalty: points,
  scoreFloor: fc.constantFrom(0, -300),
  diceSet: rarely(sevenDice),
  wilds: rarely(fc.constantFrom("any", "notAlone", "singlesAndTriples")),
  rounds: rarely(fc.constantFrom(1, 2, 3, 1000)),
  sharedWins: fc.boolean(),
});

const firstRules = some({
  dice: fc.integer({ min: 5, max: 7 }),
  finalRound: fc.constantFrom("laterSeats", "everyone", "none", "lastLicks"),
  opening: points,
  minimumBank: fc.constantFrom(0, 300),
  inheritBust: fc.boolean(),
  threeBustPenalty: points,
  bustsCounted: fc.constantFrom("firstThrow", "any"),
  lastDieBonus: points,
  fourTwosWipe: fc.boolean(),
  sixAlikeWins: fc.boolean(),
  mustRollHotDice: fc.boolean(),
  scoring: fc.oneof(scoringTables, fc.constantFrom(...Object.values(presets).map((preset) => preset.scoring))),
});

export const dixMilleRules = fc
  .tuple(firstRules, fc.option(laterRules, { nil: {}, freq: 4 }))
  .map(([first, { diceSet, ...later }]) => ({
    ...first,
    ...later,
    ...(diceSet && { diceSet: diceSet.slice(0, first.dice ?? 6) }),
  }))
  .filter((rules) => playable({ players: ["ana"], rules }));

const dixMilleSetups = fc
  .tuple(
    ids(1, 4),
    fc.constantFrom(0, 0, 400, -500),
    dixMilleRules,
    fc.constantFrom(500, 1500, 3000),
    seed,
    rarely(rarely(sevenDice)),
  )
  .map(([[first, ...others], score, rules, target, seed, own]) => ({
    players: [{ id: first, score, diceSet: own?.slice(0, rules.dice ?? 6) }, ...others],
    rules: { ...rules, target },
    seed,
  }))
  .filter(playable);

function tavernSetups(
  fewest,
  most,
  { extraRules = { betCap: fc.constantFrom("purses", "limit") }, starters = true } = {},
) {
  const purse = fc.tuple(
    fc.integer({ min: 0, max: 600 }),
    fc.array(fc.integer({ min: 1, max: 250 }), { maxLength: 5 }),
  );
  const rules = some({
    limit: fc.option(fc.integer({ min: 100, max: 500 })),
    commissionPercent: fc.constantFrom(0, 7, 10, 100),
    itemTolerancePercent: fc.constantFrom(0, 10, 50, 100),
    commissionOn: fc.constantFrom("pot", "laterBets"),
    itemsMayExceed: fc.boolean(),
    ...extraRules,
  });
  // The large unit brings a full table close to 2⁵³, where a product of two amounts is no longer exact.
  const unit = fc.constantFrom(1, 1, 700_000_000_001);
  const purses = fc.array(purse, { minLength: most, maxLength: most });
  return fc
    .tuple(ids(fewest, most), purses, rules, fc.constantFrom(1, 50, 100), unit, seed, fc.boolean())
    .map(([names, purses, rules, minimumBet, unit, seed, chosen]) => ({
      players: names.map((id, i) => ({
        id,
        coins: Math.max(purses[i][0], starters || i === 0 ? minimumBet : 0) * unit,
        items: purses[i][1].map((value, n) => ({ id: `item ${i}.${n}`, value: value * unit })),
      })),
      rules: { ...rules, minimumBet: minimumBet * unit, limit: rules.limit && rules.limit * unit },
      seed,
      starter: starters && chosen ? names.at(-1) : undefined,
    }));
}

export const setups = {
  dixMille: dixMilleSetups,
  duelo: tavernSetups(2, 2),
  cabezon: tavernSetups(3, 6),
  heroe: tavernSetups(2, 6, { extraRules: { coverThirdOf: fc.constantFrom("stake", "remainder") }, starters: false }),
};
