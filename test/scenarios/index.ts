// Games worked out from the rules, not from the code. They are tests, and the source of the conformance kit's scenarios.

import { cabezonScenarios } from "./cabezon.js";
import { countScenarios } from "./dix-mille-counts.js";
import { customScenarios } from "./dix-mille-custom.js";
import { diceScenarios } from "./dix-mille-dice.js";
import { dixMilleEdges } from "./dix-mille-edges.js";
import { endingScenarios } from "./dix-mille-endings.js";
import { growingScenarios } from "./dix-mille-growing.js";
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
import { tavernHouseScenarios } from "./tavern-house.js";
import { cabezonItemScenarios, dueloItemScenarios, heroeItemScenarios } from "./tavern-items.js";
import { cabezonPairs, dueloPairs, heroePairs } from "./tavern-pairs.js";

/** The vectors keep this order: each rule by itself, then the pitfalls, where two rules meet, and the boundaries. */
export const scenarios = [
  engineScenarios,
  turnScenarios,
  variationScenarios,
  endingScenarios,
  houseScenarios,
  roundScenarios,
  diceScenarios,
  countScenarios,
  customScenarios,
  growingScenarios,
  dueloScenarios,
  cabezonScenarios,
  heroeScenarios,
  payoutScenarios,
  tavernHouseScenarios,
  dueloItemScenarios,
  cabezonItemScenarios,
  heroeItemScenarios,
  pitfallScenarios,
  dixMillePairs,
  dueloPairs,
  cabezonPairs,
  heroePairs,
  dixMilleEdges,
  dueloEdges,
  cabezonEdges,
  heroeEdges,
].flat();
