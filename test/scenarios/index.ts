// Games worked out from the rules, not from the code. They are tests, and the source of the conformance kit's scenarios.
import { cabezonScenarios } from "./cabezon.js";
import { diceScenarios } from "./dix-mille-dice.js";
import { dixMilleEdges } from "./dix-mille-edges.js";
import { endingScenarios } from "./dix-mille-endings.js";
import { houseScenarios } from "./dix-mille-house.js";
import { dixMillePairs } from "./dix-mille-pairs.js";
import { roundScenarios } from "./dix-mille-rounds.js";
import { turnScenarios } from "./dix-mille-turns.js";
import { variationScenarios } from "./dix-mille-variations.js";
import { dueloScenarios } from "./duelo.js";
import { engineScenarios } from "./engine.js";
import { heroeScenarios } from "./heroe.js";
import { payoutScenarios } from "./heroe-payout.js";
import { pitfallScenarios } from "./pitfalls.js";
import { cabezonEdges, dueloEdges, heroeEdges } from "./tavern-edges.js";
import { cabezonItemScenarios, dueloItemScenarios, heroeItemScenarios } from "./tavern-items.js";
import { cabezonPairs, dueloPairs, heroePairs } from "./tavern-pairs.js";
import { readingScenarios } from "./tavern-readings.js";

/** Those for `games/<game>.json`, whose views have their items sorted. */
export const firstScenarios = [
  ...engineScenarios,
  ...turnScenarios,
  ...variationScenarios,
  ...endingScenarios,
  ...dueloScenarios,
  ...cabezonScenarios,
  ...heroeScenarios,
];

export const laterScenarios = [...houseScenarios, ...diceScenarios, ...readingScenarios, ...pitfallScenarios];

/** By the name of their file of vectors. */
export const scenariosByFile = {
  "dixMille-rounds": roundScenarios,
  "duelo-items": dueloItemScenarios,
  "cabezon-items": cabezonItemScenarios,
  "heroe-items": heroeItemScenarios,
  "heroe-payout": payoutScenarios,
  "dixMille-pairs": dixMillePairs,
  "duelo-pairs": dueloPairs,
  "cabezon-pairs": cabezonPairs,
  "heroe-pairs": heroePairs,
  "dixMille-edges": dixMilleEdges,
  "duelo-edges": dueloEdges,
  "cabezon-edges": cabezonEdges,
  "heroe-edges": heroeEdges,
};

export const scenarios = [...firstScenarios, ...laterScenarios, ...Object.values(scenariosByFile).flat()];
