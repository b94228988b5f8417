// Games worked out from the rules, not from the code. They are tests, and the source of the conformance kit's scenarios.
import { cabezonScenarios } from "./cabezon.js";
import { endingScenarios } from "./dix-mille-endings.js";
import { turnScenarios } from "./dix-mille-turns.js";
import { variationScenarios } from "./dix-mille-variations.js";
import { dueloScenarios } from "./duelo.js";
import { engineScenarios } from "./engine.js";
import { heroeScenarios } from "./heroe.js";

export const scenarios = [
  ...engineScenarios,
  ...turnScenarios,
  ...variationScenarios,
  ...endingScenarios,
  ...dueloScenarios,
  ...cabezonScenarios,
  ...heroeScenarios,
];
