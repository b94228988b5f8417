// Combinations of a table's own.
import { keep, refused, roll, scenario, sees, dixMilleTable as table } from "./steps.js";

const game = scenario("dixMille");

/** Scoring with combinations such as `{ 35: 200 }`. */
const own = (combinations, more) => ({
  scoring: {
    custom: Object.entries(combinations).map(([faces, points]) => ({ dice: keep(faces).dice, points })),
    ...more,
  },
});
const oneWild = [{ wild: 1 }, {}, {}, {}, {}, {}];

export const customScenarios = [
  game("A custom combination is one more way to divide a keep", "custom best-division", table(2, own({ 53: 200 })), [
    sees({ rules: { scoring: { custom: [{ dice: [5, 3], points: 200 }] } } }),
    roll("333552"),
    sees({ legalActions: ["3355", "33355", "3335", "333", "355", "35", "55", "5"].map((dice) => keep(dice)) }),
    refused(keep("335"), "INVALID_KEEP"),
    keep("3355"),
    sees({ turn: { points: 400 } }),
  ]),
  game(
    "A throw with a custom combination is not nothing",
    "custom nothing",
    table(2, own({ 46: 50 }, { nothing: 500 })),
    [roll("223346"), refused(keep("223346"), "INVALID_KEEP"), sees({ legalActions: [keep("46")] })],
  ),
  game(
    "Three alike are a triple to confirm, unless a custom combination pays more for them",
    "custom confirm-triples",
    table(2, { confirmTriples: "score", ...own({ 222: 250, 333: 300, 4445: 450 }) }),
    [
      roll("222333"),
      keep("222333"),
      sees({ turn: { points: 550, toConfirm: [3] } }),
      roll("444562"),
      keep("4445"),
      sees({ turn: { points: 1000, toConfirm: [4] } }),
    ],
  ),
  game(
    "A triple that a wild makes still counts where it ties with a custom combination",
    "custom wilds confirm-triples",
    table(2, { confirmTriples: "score", diceSet: oneWild, ...own({ 334: 300 }) }),
    [roll("033226"), keep("033"), sees({ turn: { points: 300, toConfirm: [3] } })],
  ),
  ...[
    ["any", 150, 400],
    ["notAlone", undefined, 400],
    ["singlesAndTriples", 100, undefined],
  ].flatMap(([wilds, alone, paired]) =>
    [
      ["0", alone],
      ["03", paired],
    ].map(([dice, points]) =>
      game(
        `Under wilds ${wilds}, the keep ${dice} and custom combinations`,
        "custom wilds",
        table(2, { diceSet: oneWild, wilds, ...own({ 4: 150, 35: 400 }) }),
        [
          roll("032266"),
          ...(points ? [keep(dice), sees({ turn: { points } })] : [refused(keep(dice), "INVALID_KEEP")]),
        ],
      ),
    ),
  ),
];
