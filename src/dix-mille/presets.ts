import { deepFreeze } from "../base/json.js";
import { explained, oneOf, optional, type Schema } from "../base/schema.js";
import { givenSchema } from "../engine/rules.js";
import { type PresetName, RULES, type RuleLayer } from "./rules.js";
import { alikeRows, alikeTable } from "./scoring/alike-table.js";

function declarePresets(): Record<PresetName, RuleLayer> {
  const doubling = alikeTable({ four: { timesTriple: 2 }, five: { timesTriple: 4 }, six: { timesTriple: 8 } });
  const bare = { alike: alikeTable(), straight: 0, threePairs: 0, fourAndPair: 0 };
  const boxed = alikeTable({ threeOnes: 300, four: 1000, five: 2000, six: 3000 });
  return {
    classic: {},
    short: { target: 5000 },
    fiveDice: { dice: 5 },
    sevenDice: { dice: 7 },
    farkle: { opening: 500, finalRound: "everyone", scoring: { alike: boxed, straight: 1500, twoTriples: 2500 } },
    zilch: {
      minimumBank: 300,
      threeBustPenalty: 500,
      bustsCounted: "any",
      finalRound: "everyone",
      scoring: { alike: doubling, straight: 1500, nothing: 500 },
    },
    kingdomCome: {
      target: 4000,
      finalRound: "none",
      wilds: "notAlone",
      scoring: { ...bare, alike: doubling, straight: 1500, lowStraight: 500, highStraight: 750 },
    },
    greed: { dice: 5, opening: 300, target: 3000, finalRound: "everyone", scoring: bare },
    minimal: { finalRound: "none", scoring: bare },
    french: {
      finalRound: "none",
      opening: 500,
      mustRollHotDice: true,
      exactTarget: true,
      instant: [{ count: 6, face: 1, effect: "win" }],
      firstThrowPenalty: 1000,
      scoreFloor: 0,
      scoring: {
        alike: alikeRows((triple, face) => [triple, 2 * triple, 4 * triple, ...(face === 1 ? [] : [1000 * face])]),
        straight: 1200,
        threePairs: 600,
        fourAndPair: 0,
      },
    },
    wimpout: {
      dice: 5,
      target: 500,
      finalRound: "lastLicks",
      opening: 35,
      mustRollHotDice: true,
      mustKeepAll: true,
      confirmTriples: "rethrow",
      instant: [
        { count: 5, face: 6, effect: "win" },
        { count: 5, face: 1, effect: "out" },
      ],
      diceSet: [{}, {}, {}, {}, { wild: 3 }],
      wilds: "singlesAndTriples",
      scoring: {
        ...bare,
        alike: [[10, 0, 100], ...[2, 3, 4, 5, 6].map((face) => [face === 5 ? 5 : 0, 0, 10 * face, 0, 100 * face])],
      },
    },
  };
}

const DECLARED = /* @__PURE__ */ declarePresets();

/** The `rules` of a setup. */
export function optionsSchema(): Schema<RuleLayer> {
  const name = oneOf(...(Object.keys(DECLARED) as PresetName[]));
  const preset = explained(name, (details) => ({ ...details, reason: "unknown-preset" }));
  return givenSchema(RULES, { preset: optional(preset) });
}

/** Checked rules with the preset that they name, if any, filled in under their other keys. */
export function withoutPreset({ preset, ...own }: RuleLayer): RuleLayer {
  if (!preset) return own;
  const base = DECLARED[preset];
  return { ...base, ...own, ...(base.scoring && { scoring: { ...base.scoring, ...own.scoring } }) };
}

function namedPresets(): Record<PresetName, RuleLayer> {
  const entries = Object.entries(DECLARED).map(([preset, rules]) => [preset, { preset, ...rules }]);
  return deepFreeze(Object.fromEntries(entries));
}

/**
 * Ready-made rules for well-known variants of Dix Mille. Pass one as the `rules` of a setup, or to any function that
 * takes rules.
 *
 * To change one, name it in your rules, as in `{ preset: "farkle", target: 5000 }`, or spread it. Either way, `scoring`
 * is merged entry by entry. {@link PresetName} lists their names, and {@link describePreset} gives a title and a summary
 * for each.
 *
 * @example
 * ```ts
 * import { createMatch, dixMille, presets } from "tavern-dice";
 *
 * const match = createMatch(dixMille, { players: ["ana", "rui"], rules: presets.greed });
 * match.view().rules.dice; // => 5
 * match.view().rules.target; // => 3000
 * ```
 * @category Dix Mille scoring and rules
 */
export const presets: Readonly<Record<PresetName, RuleLayer>> = /* @__PURE__ */ namedPresets();
