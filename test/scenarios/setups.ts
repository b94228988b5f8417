import { purses, seats } from "./steps.js";

const NO_COMBINATIONS = { alike: [[], [], [], [], [], []], straight: 0, threePairs: 0, fourAndPair: 0 };
const dixMille = (setup, wellFormed) => ["dixMille", { players: seats(2), ...setup }, wellFormed];
const tavern = (game, setup, wellFormed) => [game, { players: purses(100, 100), ...setup }, wellFormed];

/** Setups that are refused, each with whether its shape is right, so that only a rule can catch it. */
export const badSetups = [
  dixMille({ players: [] }, false),
  dixMille({ players: [""] }, false),
  dixMille({ players: ["x".repeat(201)] }, false),
  dixMille({ seed: "" }, false),
  dixMille({ seed: 1.5 }, false),
  dixMille({ seed: "\uD800" }, false),
  dixMille({ rules: { openning: 500 } }, false),
  dixMille({ rules: { dice: 8 } }, false),
  dixMille({ rules: { target: 0 } }, false),
  dixMille({ rules: { scoring: { alike: [[100]] } } }, false),
  dixMille({ players: ["ana", { id: "ana" }] }, true),
  dixMille({ players: seats([10_000]) }, true),
  dixMille({ rules: { scoring: NO_COMBINATIONS } }, true),
  dixMille({ rules: { mustRollHotDice: true, scoring: { ...NO_COMBINATIONS, nothing: 500 } } }, true),
  tavern("duelo", { players: purses(100, 100, 100) }, false),
  tavern("cabezon", {}, false),
  tavern("heroe", { starter: "ana" }, false),
  tavern("duelo", { rules: { commissionPercent: 101 } }, false),
  tavern("duelo", { players: purses([100, { ring: 0 }], 100) }, false),
  tavern("duelo", { players: purses(100, 49) }, true),
  tavern("heroe", { players: purses(99, 100) }, true),
  tavern("duelo", { starter: "eva" }, true),
  tavern("duelo", { rules: { limit: 49 } }, true),
  tavern("duelo", { players: purses([100, { ring: 1 }], [100, { ring: 1 }]) }, true),
  tavern("duelo", { players: purses(Number.MAX_SAFE_INTEGER - 99, 100) }, true),
];

const plain = [{}, {}, {}, {}, {}];
const weighted = (...weights) => ({ diceSet: [{ weights }, ...plain] });
const ALL_SINGLES = { alike: [[1], [1], [1], [1], [1], [1]] };

/** The same for the later rules, each with the path of its refusal. */
export const laterBadSetups = [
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
