// Games with fewer than five dice, or more than seven.
import { alikeTable } from "../../src/index.js";
import { bank, keep, refused, roll, scenario, sees, dixMilleTable as table } from "./steps.js";

const game = scenario("dixMille");

export const countScenarios = [
  game("Three dice are hot after one triple", "dice-count hot-dice", table(2, { dice: 3 }), [
    refused(roll("1234"), "INVALID_DICE"),
    roll("444"),
    keep("444"),
    sees({ events: "kept hotDice", turn: { toRoll: 3, points: 400 } }),
    roll("234"),
    sees({ actor: "rui", scores: [0, 0] }),
  ]),
  game(
    "Four dice with nothing in them are a whole throw",
    "dice-count nothing",
    table(2, { dice: 4, scoring: { nothing: 500 } }),
    [roll("2346"), keep("2346"), roll("1234"), keep("1"), roll("234"), sees({ actor: "rui" })],
  ),
  game(
    "Eight, nine and ten dice of one face",
    "dice-count best-division",
    table(2, { dice: 10, target: 50_000, scoring: { alike: alikeTable({ eight: 5000, ten: 9000 }) } }),
    [
      roll("6666666666"),
      refused(keep("6666666"), "INVALID_KEEP"),
      keep("6666666666"),
      roll("2222222223"),
      sees({ legalActions: [keep("22222222"), keep("222222222"), keep("222222"), keep("222")] }),
      keep("22222222"),
      bank,
      sees({ scores: [14_000, 0] }),
    ],
  ),
  game(
    "Nine dice can leave three triples to confirm",
    "dice-count confirm-triples void-throw",
    table(2, { dice: 9, confirmTriples: "rethrow" }),
    [
      roll("222333666"),
      keep("222333666"),
      sees({ turn: { toConfirm: [2, 3, 6], points: 1100 }, legal: "roll" }),
      roll("236111111"),
      sees({ events: "rolled voided" }),
      roll("144554455"),
      keep("1"),
      sees({ turn: { toConfirm: [] }, legal: "roll bank" }),
    ],
  ),
];
