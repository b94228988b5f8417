// Games worked out from the rules, not from the code. They are tests, and the source of the conformance kit's scenarios.
import { cabezonScenarios } from "./cabezon.js";
import { diceScenarios } from "./dix-mille-dice.js";
import { endingScenarios } from "./dix-mille-endings.js";
import { houseScenarios } from "./dix-mille-house.js";
import { roundScenarios } from "./dix-mille-rounds.js";
import { turnScenarios } from "./dix-mille-turns.js";
import { variationScenarios } from "./dix-mille-variations.js";
import { dueloScenarios } from "./duelo.js";
import { engineScenarios } from "./engine.js";
import { heroeScenarios } from "./heroe.js";
import { pitfallScenarios } from "./pitfalls.js";
import { cabezonItemScenarios, dueloItemScenarios, heroeItemScenarios } from "./tavern-items.js";
import { readingScenarios } from "./tavern-readings.js";

/** Those that the first release had. Their vectors never change. */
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

/** By the name of their file of vectors. A file that has been published never changes, so a new rule gets a new one. */
export const scenariosByFile = {
  "dixMille-rounds": roundScenarios,
  "duelo-items": dueloItemScenarios,
  "cabezon-items": cabezonItemScenarios,
  "heroe-items": heroeItemScenarios,
};

export const scenarios = [...firstScenarios, ...laterScenarios, ...Object.values(scenariosByFile).flat()];
