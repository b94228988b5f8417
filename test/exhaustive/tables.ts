// The small tables that are explored, in two sizes.
import { purses, seats } from "../scenarios/steps.js";
import { dixMilleModel } from "./dix-mille-model.js";
import { explore } from "./explore.js";
import { tavernModel } from "./tavern-model.js";

/** A 1 is worth one point and three 6s are worth two, so that scores take few values. */
const TINY_SCORING = { alike: [[1], [], [], [], [], [0, 0, 2]], straight: 0, threePairs: 0, fourAndPair: 0 };
const ONE_WILD = [{ wild: 2 }, {}, {}, {}, {}];

/** Under this exact target a 1 is worth two points and three 6s three, so a player who needs one point cannot land. */
const CAN_STICK = {
  rules: { exactTarget: true, target: 3, scoring: { ...TINY_SCORING, alike: [[2], [], [], [], [], [0, 0, 3]] } },
  mayBeStuck: ({ players }) => players.every(({ active, score }) => !active || score === 2),
};

/** `players` is the fewest that the rule needs, `joins` is how many may come late, and `lowestScore` makes room for a penalty. */
const DIX_MILLE = {
  "No rule": { players: 2 },
  "`join`": { joins: 1 },
  '`finalRound: "everyone"`': { rules: { finalRound: "everyone" }, players: 2 },
  '`finalRound: "none"`': { rules: { finalRound: "none" }, players: 2 },
  '`finalRound: "lastLicks"`': { rules: { finalRound: "lastLicks" }, players: 2 },
  "`opening`": { rules: { opening: 2 } },
  "`minimumBank`": { rules: { minimumBank: 2 } },
  "`inheritBust`": { rules: { inheritBust: true } },
  "`inheritBank`": { rules: { inheritBank: true }, players: 2 },
  "`threeBustPenalty`": { rules: { threeBustPenalty: 1, bustsCounted: "firstThrow" }, lowestScore: -1 },
  "`bustsCounted`": { rules: { threeBustPenalty: 1, bustsCounted: "any" }, lowestScore: -1 },
  "`firstThrowPenalty`": { rules: { firstThrowPenalty: 1 }, lowestScore: -1 },
  "`scoreFloor`": { rules: { firstThrowPenalty: 2, scoreFloor: -1 }, lowestScore: -1 },
  "`lastDieBonus`": { rules: { lastDieBonus: 1 } },
  "`fourTwosWipe`": { rules: { fourTwosWipe: true } },
  "`sixAlikeWins`": { rules: { sixAlikeWins: true, dice: 6 } },
  "`mustRollHotDice`": { rules: { mustRollHotDice: true } },
  "`mustKeepAll`": { rules: { mustKeepAll: true } },
  "`exactTarget`": { rules: { exactTarget: true }, players: 2 },
  "`exactTarget`, with a score that cannot land": { ...CAN_STICK, players: 2 },
  '`confirmTriples: "score"`': { rules: { confirmTriples: "score" } },
  '`confirmTriples: "rethrow"`': { rules: { confirmTriples: "rethrow" } },
  "`instant`": {
    rules: { instant: ["win", "out", "loseTurn"].map((effect, i) => ({ count: 3, face: 3 + i, effect })) },
    players: 2,
  },
  "`diceSet`": { rules: { diceSet: [{ weights: [2, 1, 0, 0, 0, 0] }, {}, {}, {}, {}] } },
  '`wilds: "any"`': { rules: { diceSet: ONE_WILD } },
  '`wilds: "notAlone"`': { rules: { diceSet: ONE_WILD, wilds: "notAlone" } },
  "`rounds`": { rules: { rounds: 2 } },
  "`sharedWins`": { rules: { sharedWins: true }, players: 2 },
};

/** `limit` lies between the purses, so that `betCap` makes a difference. `itemsMayExceed` is the opposite of its default. */
const tavernRules = (game, limit) => ({
  "No rule": {},
  "`limit`": { limit },
  "`commissionOn`": { commissionOn: "laterBets" },
  "`itemsMayExceed`": { itemsMayExceed: game === "duelo" },
  "`itemTolerancePercent`": { itemTolerancePercent: 100, itemsMayExceed: false },
});

const SIZES = {
  quick: {
    dixMille: { fewestPlayers: 1, target: 2, highestScore: 3, points: 5 },
    duelo: {
      limit: 10,
      entries: [
        [12, { ring: 3 }],
        [7, { gem: 2, crown: 9 }],
      ],
    },
    cabezon: { limit: 4, entries: [5, [3, { gem: 2 }], [4, { crown: 9 }]] },
    heroe: {
      limit: 4,
      entries: [
        [7, { ring: 3 }],
        [3, { gem: 2 }],
        [4, { crown: 9 }],
      ],
    },
  },
  large: {
    dixMille: { fewestPlayers: 2, target: 3, highestScore: 4, points: 5 },
    duelo: {
      limit: 24,
      entries: [
        [30, { ring: 7 }],
        [18, { gem: 4, crown: 20 }],
      ],
    },
    cabezon: { limit: 4, entries: [5, [2, { gem: 2 }], [3, { crown: 9 }], 4] },
    heroe: { limit: 6, entries: [[12, { ring: 3 }], [4, { gem: 2 }], [6, { crown: 9 }], 7] },
  },
};

function dixMilleTable({ rules, players = 1, joins = 0, lowestScore = 0, mayBeStuck }, size) {
  const { fewestPlayers, target, highestScore, points } = size;
  const count = Math.max(players, fewestPlayers - joins);
  const setup = { players: seats(count), rules: { dice: 5, target, scoring: TINY_SCORING, ...rules } };
  const bounds = {
    points,
    lowestScore,
    highestScore: Math.max(highestScore, setup.rules.target),
    players: count + joins,
  };
  return (game) => explore(game, setup, dixMilleModel(game, bounds, mayBeStuck));
}

function tavernTable(entries, rules, more) {
  // At 10% the commission on such small pots would nearly always be 0.
  const base = { minimumBet: 1, commissionPercent: 30, itemTolerancePercent: 34 };
  const setup = { players: purses(...entries), rules: { ...base, ...rules }, ...more };
  return (game) => explore(game, setup, tavernModel(setup));
}

/** Each table of a size as `{ game, name, exploreWith(game) }`. */
export function tablesOf(sizeName) {
  const size = SIZES[sizeName];
  const each = (game, variants, tableFor) =>
    Object.entries(variants).map(([name, variant]) => ({ game, name, exploreWith: tableFor(variant) }));

  function circle(game) {
    const { limit, entries } = size[game];
    const variants = { ...tavernRules(game, limit), "`betCap`": { limit, betCap: "limit" } };
    return [
      ...each(game, variants, (rules) => tavernTable(entries, rules, { starter: "ana" })),
      { game, name: "No `starter`", exploreWith: tavernTable(entries, {}) },
    ];
  }

  const heroe = { ...tavernRules("heroe", size.heroe.limit), "`coverThirdOf`": { coverThirdOf: "remainder" } };
  return [
    ...each("dixMille", DIX_MILLE, (variant) => dixMilleTable(variant, size.dixMille)),
    ...circle("duelo"),
    ...circle("cabezon"),
    ...each("heroe", heroe, (rules) => tavernTable(size.heroe.entries, rules)),
  ];
}
