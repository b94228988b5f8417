import { purses, seats } from "./steps.js";

const NO_COMBINATIONS = { alike: [[], [], [], [], [], []], straight: 0, threePairs: 0, fourAndPair: 0 };
const dixMille = (setup, wellFormed) => ["dixMille", { players: seats(2), ...setup }, wellFormed];
const tavern = (game, setup, wellFormed) => [game, { players: purses(100, 100), ...setup }, wellFormed];

const plain = [{}, {}, {}, {}, {}];
const weighted = (...weights) => ({ diceSet: [{ weights }, ...plain] });
const custom = (...entries) => ({ scoring: { custom: entries } });
/** Three of the four 2s must be confirmed by the fourth, and all four must be thrown again. */
const onlyTwos = {
  dice: 4,
  diceSet: Array(4).fill({ weights: [0, 1, 0, 0, 0, 0] }),
  scoring: { ...NO_COMBINATIONS, alike: [[], [0, 0, 200, 400], [], [], [], []] },
  confirmTriples: "score",
  mustRollHotDice: true,
  growSets: true,
};
const ALL_SINGLES = { alike: [[1], [1], [1], [1], [1], [1]] };

/** Setups that are refused, each with the path of its refusal. The flag says that only a rule can catch it, not its shape. */
export const badSetups = [
  [dixMille({ players: [] }, false), "players"],
  [dixMille({ players: [""] }, false), "players[0]"],
  [dixMille({ players: ["x".repeat(201)] }, false), "players[0]"],
  [dixMille({ seed: "" }, false), "seed"],
  [dixMille({ seed: 1.5 }, false), "seed"],
  [dixMille({ seed: "\uD800" }, false), "seed"],
  [dixMille({ rules: { openning: 500 } }, false), "rules.openning"],
  [dixMille({ rules: { dice: 2 } }, false), "rules.dice"],
  [dixMille({ rules: { dice: 11 } }, false), "rules.dice"],
  [dixMille({ rules: custom({ dice: [], points: 50 }) }, false), "rules.scoring.custom[0].dice"],
  [dixMille({ rules: custom({ dice: Array(11).fill(1), points: 50 }) }, false), "rules.scoring.custom[0].dice"],
  [dixMille({ rules: custom({ dice: [0, 1], points: 50 }) }, false), "rules.scoring.custom[0].dice[0]"],
  [dixMille({ rules: custom({ dice: [2], points: 0 }) }, false), "rules.scoring.custom[0].points"],
  [dixMille({ rules: custom(...Array(101).fill({ dice: [2], points: 50 })) }, false), "rules.scoring.custom"],
  [dixMille({ rules: { target: 0 } }, false), "rules.target"],
  [dixMille({ rules: { scoring: { alike: [[100]] } } }, false), "rules.scoring.alike"],
  [dixMille({ players: ["ana", { id: "ana" }] }, true), "players[1].id"],
  [dixMille({ players: seats([10_000]) }, true), "players[0].score"],
  [dixMille({ rules: { scoring: NO_COMBINATIONS } }, true), "rules.scoring"],
  [
    dixMille({ rules: { mustRollHotDice: true, scoring: { ...NO_COMBINATIONS, nothing: 500 } } }, true),
    "rules.mustRollHotDice",
  ],
  [tavern("duelo", { players: purses(100, 100, 100) }, false), "players"],
  [tavern("cabezon", {}, false), "players"],
  [tavern("heroe", { starter: "ana" }, false), "starter"],
  [tavern("duelo", { rules: { commissionPercent: 101 } }, false), "rules.commissionPercent"],
  [tavern("duelo", { players: purses([100, { ring: 0 }], 100) }, false), "players[0].items[0].value"],
  [tavern("duelo", { players: purses(100, 49) }, true), "players[1].coins"],
  [tavern("heroe", { players: purses(99, 100) }, true), "players[0].coins"],
  [tavern("duelo", { starter: "eva" }, true), "starter"],
  [tavern("duelo", { rules: { limit: 49 } }, true), "rules.limit"],
  [tavern("duelo", { rules: { winningSums: [] } }, false), "rules.winningSums"],
  [tavern("duelo", { rules: { winningSums: [7, 7] } }, false), "rules.winningSums"],
  [tavern("duelo", { rules: { winningSums: [13] } }, false), "rules.winningSums[0]"],
  [tavern("heroe", { rules: { losingSums: [1] } }, false), "rules.losingSums[0]"],
  [tavern("duelo", { rules: { losingSums: false } }, false), "rules.losingSums"],
  [tavern("duelo", { rules: { winningSums: [3] } }, true), "rules.winningSums"],
  [tavern("heroe", { rules: { losingSums: [11] } }, true), "rules.losingSums"],
  [tavern("heroe", { rules: { winningSums: [4, 5], losingSums: [5] } }, true), "rules.losingSums"],
  [tavern("duelo", { players: purses([100, { ring: 1 }], [100, { ring: 1 }]) }, true), "players[1].items[0].id"],
  [tavern("duelo", { players: purses(Number.MAX_SAFE_INTEGER - 99, 100) }, true), "players"],
  [dixMille({ rules: { diceSet: plain } }, true), "rules.diceSet"],
  [dixMille({ rules: weighted(0, 0, 0, 0, 0, 0) }, true), "rules.diceSet[0].weights"],
  [dixMille({ rules: weighted(65_536, 0, 0, 0, 0, 1) }, true), "rules.diceSet[0].weights"],
  [dixMille({ rules: weighted(0.5, 1, 1, 1, 1, 1) }, false), "rules.diceSet[0].weights[0]"],
  [dixMille({ rules: weighted(1, 1, 1, 1, 1) }, false), "rules.diceSet[0].weights"],
  [dixMille({ rules: { diceSet: [{ wild: 0 }, ...plain] } }, false), "rules.diceSet[0].wild"],
  [dixMille({ rules: { ...weighted(0, 1, 1, 1, 1, 1), confirmTriples: "rethrow" } }, true), "rules.diceSet[0].weights"],
  [dixMille({ players: ["ana", { id: "rui", diceSet: plain }] }, true), "players[1].diceSet"],
  [
    dixMille(
      {
        players: [{ id: "ana", diceSet: Array(6).fill({ weights: [0, 1, 0, 0, 0, 0] }) }],
        rules: { fourTwosWipe: true },
      },
      true,
    ),
    "players[0].diceSet",
  ],
  [dixMille({ rules: { instant: [{ count: 7, effect: "win" }] } }, true), "rules.instant[0].count"],
  [dixMille({ rules: { instant: [{ count: 0, effect: "win" }] } }, false), "rules.instant[0].count"],
  [dixMille({ rules: { instant: Array(17).fill({ count: 6, effect: "win" }) } }, false), "rules.instant"],
  [dixMille({ rules: { instant: [{ count: 1, effect: "loseTurn" }] } }, true), "rules.scoring"],
  [dixMille({ rules: { exactTarget: true, target: 10_025 } }, true), "rules.target"],
  [dixMille({ rules: { scoreFloor: 1 } }, false), "rules.scoreFloor"],
  [dixMille({ rules: { confirmTriples: true } }, false), "rules.confirmTriples"],
  [
    dixMille({ rules: { mustKeepAll: true, mustRollHotDice: true, scoring: ALL_SINGLES } }, true),
    "rules.mustRollHotDice",
  ],
  [
    dixMille(
      {
        rules: {
          confirmTriples: "score",
          diceSet: Array(6).fill({ weights: [0, 0, 1, 0, 0, 0] }),
          scoring: { alike: [[], [], [0, 0, 300], [], [], []] },
        },
      },
      true,
    ),
    "rules.confirmTriples",
  ],
  [tavern("heroe", { rules: { betCap: "limit" } }, false), "rules.betCap"],
  [tavern("duelo", { rules: { commissionOn: "bets" } }, false), "rules.commissionOn"],
];

const many = (count, make) => Array.from({ length: count }, (_, i) => make(`${i}`));
const trinkets = (count) => Object.fromEntries(many(count, (id) => [id, 1]));
const rules = (given) => dixMille({ rules: given });
const instant = (entry) => ({ instant: [{ count: 3, effect: "win", ...entry }] });
const duel = (given) => tavern("duelo", given);
const purse = (id) => ({ id, coins: 100 });

/** Each limit: a setup that is just within it, and then those that are just past it. */
export const edges = [
  ["1,000 players", dixMille({ players: many(1000, String) }), dixMille({ players: many(1001, String) })],
  ["The fewest players of El cabezón", tavern("cabezon", { players: many(3, purse) })],
  [
    "The fewest players of El héroe, of whom only the hero needs coins",
    tavern("heroe", { players: purses(100, 0) }),
    tavern("heroe", { players: purses(100) }),
    tavern("heroe", { players: many(1001, purse) }),
  ],
  [
    "An id of 200 code points",
    duel({ players: ["🎲".repeat(200), "é".repeat(200)].map(purse) }),
    duel({ players: ["🎲".repeat(201), "a"].map(purse) }),
    duel({ players: ["e\u0301".repeat(101), "a"].map(purse) }),
    duel({ players: ["a", "a"].map(purse) }),
  ],
  [
    "An item's id of 200 code points, and one that is also a player's",
    duel({ players: purses([100, { ["🎲".repeat(200)]: 1, ana: 1 }], 100) }),
    duel({ players: purses([100, { ["x".repeat(201)]: 1 }], 100) }),
  ],
  [
    "A seed of 1,000 code points",
    duel({ seed: "🎲".repeat(1000) }),
    duel({ seed: "x".repeat(1001) }),
    duel({ seed: "a\uDC00" }),
    duel({ seed: "\uD800a" }),
    duel({ seed: null }),
    duel({ seed: true }),
  ],
  ["The lowest seed", duel({ seed: -Number.MAX_SAFE_INTEGER }), duel({ seed: 2 ** 53 })],
  ["A seed that is not trimmed", duel({ seed: " \u0000\n" })],
  ["17 items", duel({ players: purses([100, trinkets(17)], 100) })],
  [
    "2⁵³ − 1 in coins and items",
    duel({ players: purses([Number.MAX_SAFE_INTEGER - 101, { a: 1 }], 100) }),
    duel({ players: purses([Number.MAX_SAFE_INTEGER - 101, { a: 2 }], 100) }),
  ],
  [
    "The least purse, limit and percentages",
    duel({ players: purses(1, 1), rules: { minimumBet: 1, limit: 1, commissionPercent: 0, itemTolerancePercent: 0 } }),
    duel({ rules: { minimumBet: 0 } }),
    duel({ rules: { commissionPercent: -1 } }),
    duel({ rules: { itemTolerancePercent: 101 } }),
    duel({ rules: null }),
    duel({ starter: null }),
    duel({ rules: { coverThirdOf: "stake" } }),
  ],
  ["Defaults that are written out", duel({ rules: { limit: null, commissionOn: "pot", betCap: "purses" } })],
  [
    "The most points",
    rules({
      target: 1e9,
      opening: 1e9,
      minimumBank: 1e9,
      threeBustPenalty: 1e9,
      bustsCounted: "firstThrow",
      lastDieBonus: 1e9,
      scoring: { nothing: 1e9 },
    }),
    rules({ target: 1e9 + 1 }),
    rules({ opening: 1e9 + 1 }),
    rules({ scoring: { nothing: 1e9 + 1 } }),
    rules({ opening: -1 }),
    rules({ inheritBust: 1 }),
    rules({ finalRound: "" }),
    rules({ bustsCounted: "" }),
  ],
  [
    "The lowest and the highest seated score",
    dixMille({ players: seats([-1e9, 0]), rules: { target: 1 } }),
    dixMille({ players: seats([-1e9 - 1]) }),
  ],
  [
    "Rows of 0 to 7 entries stay as they were given",
    rules({ scoring: { alike: [[100, 0, 0, 0, 0, 0, 0], [], [0], [], [], []] } }),
    rules({ scoring: { alike: [Array(11).fill(100), [], [], [], [], []] } }),
  ],
  [
    "The points of a custom combination count in the step of an exact target",
    rules({ exactTarget: true, target: 1025, ...custom({ dice: [2, 3], points: 75 }) }),
    rules({ exactTarget: true, target: 1010, ...custom({ dice: [2, 3], points: 75 }) }),
  ],
  [
    "A custom combination is enough to play by, if there are dice for it",
    rules({ scoring: { ...NO_COMBINATIONS, custom: [{ dice: [6, 5, 4, 3, 2, 2], points: 1 }] } }),
    rules({ scoring: { ...NO_COMBINATIONS, custom: [{ dice: [6, 5, 4, 3, 2, 2, 2], points: 1 }] } }),
  ],
  [
    "Sets can grow only where four alike have a price",
    rules({ growSets: true, scoring: { alike: [[], [], [], [], [], [0, 0, 0, 1]] } }),
    rules({ growSets: true }),
  ],
  ["A turn is endless if the last die always joins a set", rules({ ...onlyTwos, growSets: false }), rules(onlyTwos)],
  ["An empty list of custom combinations leaves no key", rules(custom())],
  [
    "Three dice, with a row of 10 entries",
    rules({ dice: 3, scoring: { alike: [Array(10).fill(100), [], [], [], [], []] } }),
  ],
  [
    "Forced hot dice, where only six alike end a turn",
    rules({ mustRollHotDice: true, sixAlikeWins: true, scoring: { ...NO_COMBINATIONS, nothing: 500 } }),
  ],
  ["Forced hot dice, where a die can be left", rules({ mustRollHotDice: true, scoring: ALL_SINGLES })],
  [
    "Forced hot dice, where a throw can bust",
    rules({ mustRollHotDice: true, scoring: { ...NO_COMBINATIONS, straight: 100 } }),
    rules({ dice: 5, scoring: { ...NO_COMBINATIONS, straight: 100 } }),
  ],
  [
    "Plain dice that score only with four 2s",
    rules({ scoring: { ...NO_COMBINATIONS, alike: [[], [0, 0, 0, 0, 100], [], [], [], []] } }),
    rules({ fourTwosWipe: true, scoring: { ...NO_COMBINATIONS, alike: [[], [0, 0, 0, 0, 100], [], [], [], []] } }),
    rules({ fourTwosWipe: true, scoring: NO_COMBINATIONS }),
  ],
  [
    "Optional rules that are off leave no key",
    rules({ exactTarget: false, confirmTriples: false, instant: [], firstThrowPenalty: 0 }),
  ],
  [
    "The lowest floor, and 16 effects",
    rules({ scoreFloor: -1e9, instant: Array(16).fill({ count: 6, face: 6, effect: "out" }) }),
    rules({ scoreFloor: -1e9 - 1 }),
  ],
  ["The largest weights", rules(weighted(65_536, 0, 0, 0, 0, 0))],
  ["An exact target that only the bonus divides", rules({ exactTarget: true, target: 10_025, lastDieBonus: 75 })],
  [
    "An exact target ends every turn",
    rules({ exactTarget: true, mustKeepAll: true, mustRollHotDice: true, scoring: ALL_SINGLES }),
  ],
  [
    "A turn that can end only once a triple has been set aside",
    rules({
      dice: 5,
      confirmTriples: "score",
      diceSet: Array(5).fill({ weights: [0, 0, 1, 0, 0, 0] }),
      scoring: { alike: [[], [], [0, 0, 300], [], [], []] },
    }),
  ],
  [
    "A turn that can end only after a throw that is not void",
    rules({
      confirmTriples: "rethrow",
      mustKeepAll: true,
      mustRollHotDice: true,
      scoring: ALL_SINGLES,
      instant: [{ count: 6, face: 6, effect: "loseTurn" }],
    }),
    rules({
      confirmTriples: "rethrow",
      mustKeepAll: true,
      mustRollHotDice: true,
      scoring: { alike: Array(6).fill([1, 0, 5]) },
    }),
  ],
  [
    "The table's dice need not be playable if all bring their own",
    dixMille({
      players: [{ id: "ana", diceSet: [{}, ...plain] }],
      rules: { diceSet: Array(6).fill({ weights: [0, 1, 0, 0, 0, 0] }), fourTwosWipe: true },
    }),
    dixMille({
      players: [{ id: "ana", diceSet: [{}, ...plain] }, "rui"],
      rules: { diceSet: Array(6).fill({ weights: [0, 1, 0, 0, 0, 0] }), fourTwosWipe: true },
    }),
  ],
  ["One round", rules({ rounds: 1 }), rules({ rounds: 0 }), rules({ rounds: true })],
  ["1,000 rounds", rules({ rounds: 1000 }), rules({ rounds: 1001 })],
  ["A floor of 0 is on", rules({ scoreFloor: 0 }), rules({ scoreFloor: null })],
  ["The least first-throw penalty", rules({ firstThrowPenalty: 1 }), rules({ firstThrowPenalty: -1 })],
  ["The largest first-throw penalty", rules({ firstThrowPenalty: 1e9 }), rules({ firstThrowPenalty: 1e9 + 1 })],
  ["An instant of one 1", rules(instant({ count: 1, face: 1 })), rules(instant({ face: 0 }))],
  ["An instant of seven 6s", rules({ dice: 7, ...instant({ count: 7, face: 6 }) }), rules(instant({ face: 7 }))],
  [
    "A wild on the sixth side",
    rules({ diceSet: [{ wild: 6 }, ...plain] }),
    rules({ diceSet: [{ wild: 7 }, ...plain] }),
  ],
  [
    "Weights that add up to 1",
    rules(weighted(0, 0, 0, 0, 0, 1)),
    rules(weighted(-1, 0, 0, 0, 0, 2)),
    rules(weighted(1, 1, 1, 1, 1, 1, 1)),
  ],
  [
    "A score one below the target",
    dixMille({ players: seats([499]), rules: { target: 500 } }),
    dixMille({ players: seats([500]), rules: { target: 500 } }),
  ],
  ["Six rows of alike", rules({ scoring: ALL_SINGLES }), rules({ scoring: { alike: Array(7).fill([1]) } })],
  ...[
    ["duelo", 50, purses(50, 50), purses(49, 50)],
    ["cabezon", 50, purses(50, 50, 50), purses(50, 50, 49)],
    ["heroe", 100, purses(100, 0), purses(100, -1)],
  ].map(([game, limit, enough, tooFew]) => [
    "Purses and a limit of just the minimum bet, and the highest percentages",
    tavern(game, { players: enough, rules: { limit, commissionPercent: 100, itemTolerancePercent: 100 } }),
    tavern(game, { players: tooFew }),
    tavern(game, { players: enough, rules: { limit: limit - 1 } }),
    tavern(game, { players: enough, rules: { commissionPercent: 101 } }),
    tavern(game, { players: enough, rules: { commissionPercent: 0.5 } }),
  ]),
  [
    "The tavern's optional rules take false",
    duel({ rules: { commissionOn: false, betCap: false, itemsMayExceed: false } }),
  ],
];

const ONLY_FIVE_TWOS = { ...NO_COMBINATIONS, alike: [[], [0, 0, 0, 0, 100], [], [], [], []] };
const ONLY_TRIPLES = {
  confirmTriples: "score",
  diceSet: Array(6).fill({ weights: [0, 1, 0, 0, 0, 0] }),
  scoring: { ...NO_COMBINATIONS, alike: [[], [0, 0, 200], [], [], [], []] },
};
const sixPlain = [{}, ...plain];
const ownDice = (diceSet, given) => dixMille({ players: ["ana", { id: "rui", diceSet }], rules: given });

/** In the form of `edges`: two rules that are accepted together, and then combinations like them that are refused. */
export const setupPairs = [
  [
    "A penalty for three busts must say which busts count",
    rules({ threeBustPenalty: 1, bustsCounted: "firstThrow" }),
    rules({ threeBustPenalty: 1 }),
  ],
  ["A penalty of 0 need not say which busts count", rules({ threeBustPenalty: 0 })],
  [
    "A throw that scores and wipes is no keep, with any dice",
    rules({ scoring: ONLY_FIVE_TWOS, instant: [], diceSet: false }),
    rules({ fourTwosWipe: true, scoring: ONLY_FIVE_TWOS, instant: [], diceSet: false }),
    rules({ fourTwosWipe: true, scoring: ONLY_FIVE_TWOS, diceSet: sixPlain }),
    ownDice(sixPlain, { fourTwosWipe: true, scoring: ONLY_FIVE_TWOS }),
    rules({ fourTwosWipe: true, scoring: ONLY_FIVE_TWOS, ...instant({ count: 6, face: 6, effect: "loseTurn" }) }),
  ],
  [
    "A throw that puts out is enough to play for",
    rules({ scoring: NO_COMBINATIONS, ...instant({ effect: "out" }) }),
    rules({ scoring: NO_COMBINATIONS, ...instant({ effect: "loseTurn" }) }),
  ],
  [
    "Six alike need six dice, and a wild is none of them",
    rules({ scoring: NO_COMBINATIONS, sixAlikeWins: true }),
    rules({ scoring: NO_COMBINATIONS, sixAlikeWins: true, dice: 5 }),
    rules({
      scoring: NO_COMBINATIONS,
      sixAlikeWins: true,
      diceSet: [{ weights: [1, 0, 0, 0, 0, 0], wild: 1 }, ...plain],
    }),
  ],
  [
    "Wilds make a table playable only in the combinations that they may join",
    rules({
      scoring: { ...NO_COMBINATIONS, straight: 100 },
      diceSet: Array(6).fill({ weights: [1, 0, 0, 0, 0, 0], wild: 1 }),
    }),
    rules({
      scoring: { ...NO_COMBINATIONS, straight: 100 },
      diceSet: Array(6).fill({ weights: [1, 0, 0, 0, 0, 0], wild: 1 }),
      wilds: "singlesAndTriples",
    }),
  ],
  [
    "A player's own dice must let a turn end",
    ownDice(Array(6).fill({ weights: [1, 0, 0, 0, 0, 0] }), { mustRollHotDice: true }),
    ownDice(Array(6).fill({ weights: [1, 0, 0, 0, 0, 0] }), { mustRollHotDice: true, mustKeepAll: true }),
  ],
  [
    "A player's own dice have no weight of 0 where throws can be void",
    ownDice(weighted(0, 1, 1, 1, 1, 1).diceSet, { confirmTriples: "score" }),
    ownDice(weighted(0, 1, 1, 1, 1, 1).diceSet, { confirmTriples: "rethrow" }),
  ],
  [
    "An instant and a set go by the number of dice",
    rules({ dice: 5, diceSet: plain, ...instant({ count: 5 }) }),
    rules({ dice: 5, ...instant({ count: 6 }) }),
    rules({ dice: 5, diceSet: sixPlain }),
    ownDice(sixPlain, { dice: 7 }),
  ],
  [
    "An exact target goes by every entry of the table, and by no penalty",
    rules({ exactTarget: true, target: 1010, dice: 5, scoring: { twoTriples: 2520 } }),
    rules({
      exactTarget: true,
      target: 1010,
      firstThrowPenalty: 10,
      threeBustPenalty: 10,
      bustsCounted: "firstThrow",
      opening: 10,
    }),
  ],
  ["A player's wild die turns wilds on, even against false", ownDice([{ wild: 6 }, ...plain], { wilds: false })],
  ["Wilds that are given stay, with no wild die", rules({ wilds: "any" })],
  [
    "An exact target ends a turn of triples that must be confirmed",
    rules({ ...ONLY_TRIPLES, exactTarget: true }),
    rules(ONLY_TRIPLES),
  ],
];
