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
