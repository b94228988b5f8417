// Later dice that join a triple.
import { alikeTable } from "../../src/index.js";
import { bank, dixMilleTable, inherit, keep, refused, roll, scenario, sees } from "./steps.js";

const game = scenario("dixMille");
const doubling = alikeTable({ four: { timesTriple: 2 }, five: { timesTriple: 4 }, six: { timesTriple: 8 } });
const table = (rules, alike = doubling) => dixMilleTable(2, { growSets: true, scoring: { alike }, ...rules });
/** A table at which only 2s score, with these prices for one or more of them. */
const twos = (prices) =>
  table({ dice: 10, scoring: { alike: [[], prices, [], [], [], []], threePairs: 0, fourAndPair: 0 } });
const worth = (points) => sees({ turn: { points } });
const busted = sees({ actor: "rui", scores: [0, 0] });
const threeThrees = [roll("333246"), keep("333")];

export const growingScenarios = [
  game("A later die adds what the larger set is worth more", "grow-sets", table(), [
    ...threeThrees,
    roll("324"),
    sees({ legalActions: [keep("3")] }),
    keep("3"),
    worth(600),
    roll("33"),
    sees({ legalActions: [keep("33"), keep("3")] }),
    keep("33"),
    sees({ events: "kept hotDice", turn: { points: 2400 } }),
    roll("322446"),
    busted,
  ]),
  game("Three 6s are a set that can grow too", "grow-sets", table(), [
    roll("666234"),
    keep("666"),
    roll("623"),
    keep("6"),
    worth(1200),
  ]),
  game("Dice that were kept before the triple do not count", "grow-sets", table(), [
    roll("523466"),
    keep("5"),
    roll("55523"),
    keep("555"),
    roll("52"),
    keep("5"),
    worth(1050),
  ]),
  game("Three dice that were kept in two throws open nothing", "grow-sets", table(), [
    roll("552346"),
    keep("55"),
    roll("5234"),
    keep("5"),
    roll("523"),
    keep("5"),
    worth(200),
  ]),
  game("Dice open a face however they scored", "grow-sets", table({ scoring: { alike: doubling, fullHouse: 1500 } }), [
    roll("333224"),
    keep("33322"),
    roll("3"),
    keep("3"),
    worth(1800),
  ]),
  game("Two faces can be open at once", "grow-sets", table({ dice: 8 }), [
    roll("22244436"),
    keep("222444"),
    roll("24"),
    keep("24"),
    worth(1200),
  ]),
  game(
    "A die that would add nothing cannot join, but still counts if it scores alone",
    "grow-sets",
    twos([10, 0, 500, 500, 900]),
    // Four 2s are worth 510 as a triple and a single.
    [roll("2223344566"), keep("222"), roll("2334456"), keep("2"), worth(510), roll("233445"), keep("2"), worth(900)],
  ),
  game(
    "A set grows only to a size that has a price above its own",
    "grow-sets",
    twos([0, 0, 500, 400, 0, 0, 0, 2000]),
    [
      roll("2223344566"),
      keep("222"),
      roll("2222334"),
      // Four 2s are worth less than three, and five have no price. Six are two triples.
      sees({ legalActions: [keep("222"), keep("2222")] }),
      refused(keep("2"), "INVALID_KEEP"),
      refused(keep("22"), "INVALID_KEEP"),
    ],
  ),
  game(
    "A set that has no price of its own cannot grow",
    "grow-sets",
    table({ scoring: { alike: [[], [0, 0, 0, 400], [], [], [], []], fullHouse: 1500 } }),
    [roll("222334"), keep("22233"), roll("2"), busted],
  ),
  game(
    "Only some of a keep's dice may join, and only once for each face",
    "grow-sets best-division",
    twos([10, 0, 20, 1000, 1005]),
    // One 2 takes the set from 30 to 1,000, and the other is a single. Two could only bring it to 1,010.
    [roll("2223344566"), keep("222"), worth(30), roll("2233445"), keep("22"), worth(1010)],
  ),
  game(
    "Wilds neither open a face nor join one",
    "grow-sets wilds",
    table({ diceSet: [{ wild: 1 }, {}, {}, {}, {}, { wild: 1 }], wilds: "notAlone" }),
    [
      roll("033246"),
      keep("033"),
      roll("324"),
      sees({ actor: "rui" }),
      roll("244436"),
      keep("444"),
      roll("024"),
      sees({ legalActions: [keep("4")] }),
    ],
  ),
  game(
    "An offer carries no open face",
    "grow-sets inherit-bank inherit-bust",
    table({ inheritBank: true, inheritBust: true }),
    [
      ...threeThrees,
      bank,
      inherit("324"),
      sees({ actor: "ana", scores: [300, 0] }),
      ...threeThrees,
      roll("246"),
      inherit("324"),
      sees({ actor: "ana", scores: [300, 0] }),
    ],
  ),
  game(
    "Three dice that join a set are no triple to confirm",
    "grow-sets confirm-triples",
    table({ confirmTriples: "score" }),
    [...threeThrees, roll("333"), keep("333"), sees({ turn: { points: 2400, toConfirm: [] }, legal: "roll bank" })],
  ),
  game("A void throw adds nothing to a set", "grow-sets void-throw", table({ confirmTriples: "rethrow" }), [
    ...threeThrees,
    roll("324"),
    sees({ events: "rolled voided" }),
    roll("124"),
    keep("1"),
    roll("32"),
    keep("3"),
    worth(700),
  ]),
  game(
    "A die that can join a set must be kept with the others",
    "grow-sets must-keep-all",
    table({ mustKeepAll: true }),
    [...threeThrees, roll("312"), refused(keep("1"), "INVALID_KEEP", { rule: "must-keep-all", dice: [3] }), keep("13")],
  ),
  game(
    "A die that joins a set can pass an exact target",
    "grow-sets exact-target",
    table({ exactTarget: true, target: 500 }),
    [...threeThrees, roll("324"), sees({ events: "rolled overshot busted turnEnded turnStarted" })],
  ),
  game("A lone die that joins a set earns its bonus", "grow-sets last-die", table({ lastDieBonus: 500 }), [
    roll("333112"),
    keep("33311"),
    roll("2"),
    roll("3"),
    keep("3"),
    worth(1300),
  ]),
];
