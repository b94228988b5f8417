// Games in which the slips that other languages invite give a wrong result.
import {
  adjust,
  bank,
  bet,
  call,
  callWith,
  cancel,
  check,
  cover,
  enter,
  fold,
  forfeit,
  join,
  keep,
  purses,
  raise,
  refused,
  roll,
  scenario,
  seats,
  sees,
  circleTable as table,
} from "./steps.js";

const [dixMille, duelo, cabezon, heroe] = ["dixMille", "duelo", "cabezon", "heroe"].map(scenario);
const pass = roll("22");
const named = (ids) => ids.map((id) => ({ id, coins: 100 }));
const backer = (player, cover, share) => ({ player, cover, share });

export const pitfallScenarios = [
  duelo("29% of 100 is 29, where floating point gives 28", "commission", table([100, 100], { commissionPercent: 29 }), [
    bet(50),
    call,
    roll("34"),
    sees({ result: { commission: 29 } }),
  ]),
  duelo("A commission whose product passes 2⁵³", "commission", table([4e15 + 1, 4e15 + 1], { commissionPercent: 99 }), [
    bet(4e15 + 1),
    call,
    roll("34"),
    sees({ result: { commission: 7_920_000_000_000_001 } }),
  ]),
  duelo("A commission is rounded down, never to the nearest", "commission", table([100, 100]), [
    bet(54),
    call,
    roll("34"),
    sees({ result: { commission: 10 } }),
  ]),
  duelo(
    "A tolerance is exact, and is rounded down at both ends",
    "similar-value",
    table([500, [100, { low: 70, least: 71, most: 258, high: 259 }]], { itemTolerancePercent: 29 }),
    [
      bet(200),
      refused(callWith("low"), "INVALID_ITEMS"),
      refused(callWith("high"), "INVALID_ITEMS"),
      callWith("least"),
    ],
  ),
  duelo(
    "Of two sets of the same worth, the earlier items are listed",
    "items-when-short",
    table([500, [50, { z: 30, y: 50, x: 20, w: 20 }]], { itemTolerancePercent: 0 }),
    [
      bet(120),
      sees({ legalActions: [callWith("y", "x"), fold] }),
      callWith("w", "z", "x"),
      sees({
        pot: {
          items: [
            { id: "w", value: 20 },
            { id: "z", value: 30 },
            { id: "x", value: 20 },
          ],
        },
      }),
      cancel,
      sees({ items: ["", "y w z x"] }),
    ],
  ),
  duelo(
    "A number is a JSON number, and null is no way to leave a key out",
    "action-shape",
    table([100, 100], { minimumBet: 1 }),
    [
      ...[true, "50", null, [50], 2 ** 53].map((amount) => refused(bet(amount), "INVALID_ACTION")),
      ...["seq", "player"].map((key) => refused({ ...bet(50), [key]: null }, "INVALID_ACTION")),
      refused({ ...bet(50), player: "" }, "NOT_YOUR_TURN"),
      refused(bet(2 ** 32 + 50), "INVALID_AMOUNT"),
      refused({ type: "Bet", amount: 50 }, "INVALID_ACTION"),
      refused({ type: "forfeit" }, "INVALID_ACTION"),
      bet(1),
      refused({ type: "call", items: null }, "INVALID_ACTION"),
      call,
      refused({ type: "roll", dice: [true, 6] }, "INVALID_ACTION"),
      refused({ type: "roll", dice: [1.5, 5.5] }, "INVALID_DICE"),
      refused({ type: "roll", dice: [0, 6] }, "INVALID_DICE"),
    ],
  ),
  duelo(
    "The seed 0 is a seed, and an empty list of dice is dice",
    "thrown-dice",
    { players: purses(100, 100), seed: 0 },
    [refused({ type: "roll", dice: [] }, "INVALID_DICE"), roll(), roll()],
  ),
  duelo("A forfeit that ends the game leaves the throw for order", "forfeit-order", { players: purses(100, 100) }, [
    roll("66"),
    forfeit("ana"),
    sees({ orderThrows: [{ player: "ana", dice: [6, 6] }] }),
  ]),
  cabezon(
    "Ids are compared exactly, and keep their seats",
    "not-your-turn",
    { players: named(["10", "2", "__proto__", "é", "e\u0301", "É", " é"]), starter: "e\u0301" },
    [
      refused({ ...bet(50), player: "é" }, "NOT_YOUR_TURN"),
      bet(50),
      forfeit("__proto__"),
      forfeit("É"),
      sees({ active: [true, true, false, true, true, false, true] }),
      cancel,
    ],
  ),
  cabezon("One who is outthrown is a contender until all have thrown", "order", { players: purses(100, 100, 100) }, [
    roll("66"),
    roll("11"),
    sees({ contenders: ["ana", "rui", "eva"] }),
  ]),
  cabezon(
    "The pot's items are in their owners' seat order, and the winner's own come back first",
    "items-match",
    { ...table([[50, { z: 50, keep: 1 }], 500, [50, { b: 20, a: 30 }], [50, { m: 50 }]]), starter: "rui" },
    [
      bet(100),
      callWith("b", "a"),
      callWith("m"),
      callWith("z"),
      sees({
        pot: {
          items: [
            { id: "z", value: 50 },
            { id: "b", value: 20 },
            { id: "a", value: 30 },
            { id: "m", value: 50 },
          ],
        },
      }),
      pass,
      pass,
      roll("55"),
      sees({ items: ["keep", "", "", "m z b a"] }),
    ],
  ),
  heroe("Shares go by the first covers, and not by the total bets", "shares", { players: purses(9000, 9000, 9000) }, [
    bet(100),
    cover(50),
    call,
    pass,
    raise(101),
    call,
    call,
    pass,
    raise(1000),
    sees({ backers: [backer("rui", 50, 500), backer("eva", 50, 500)] }),
  ]),
  heroe(
    "A split whose products pass 64 bits, and whose remainders differ by one",
    "split",
    { players: purses(4e15, 2e15, 2e15), rules: { commissionPercent: 0 } },
    [
      bet(1e15 + 1),
      cover(5e14),
      call,
      pass,
      raise(1e15 + 2),
      sees({ backers: [backer("rui", 5e14, 5e14), backer("eva", 5e14 + 1, 5e14 + 2)] }),
      call,
      call,
      roll("11"),
    ],
  ),
  heroe(
    "A third of the largest stake is rounded up exactly",
    "cover-third",
    { players: purses(6e15 + 1, 2e15 + 1, 0) },
    [bet(6e15 + 1), refused(cover(2e15), "INVALID_AMOUNT", { min: 2e15 + 1 }), cover(2e15 + 1), check, check],
  ),
  heroe(
    "The hero's bet may come to within one of 2⁵³ − 1",
    "exact-bets",
    {
      players: purses([3_002_399_751_580_330, { a: 1, b: 1 }], [3_002_399_751_580_330, { c: 1, d: 1 }]),
      rules: { itemTolerancePercent: 100 },
    },
    [
      bet(3_002_399_751_580_330),
      call,
      ...["ac", "bd"].flatMap(([own, theirs]) => [pass, callWith(own), callWith(theirs)]),
      sees({ bets: [2 ** 53 - 2, 2 ** 53 - 2] }),
    ],
  ),
  dixMille(
    "Scores pass 32 bits",
    "bank",
    { players: seats([-1e9, 1e9 - 1]), rules: { target: 1e9, scoring: { straight: 1e9 } } },
    [
      enter(1e9),
      ...Array(5)
        .fill([roll("123456"), keep("123456")])
        .flat(),
      bank,
      sees({ scores: [0, 6e9 - 1] }),
    ],
  ),
  dixMille(
    "Keeps of equal points come by fewest dice, and then by lowest faces",
    "keep",
    { players: seats(1), rules: { scoring: { alike: [[100], [0, 100], [100], [], [50], [0, 0, 100]] } } },
    [roll("552231"), keep("1"), roll("66622"), sees({ legalActions: [keep("22666"), keep("22"), keep("666")] })],
  ),
  dixMille(
    "Two bytes that come to the last multiple of the weights are read again",
    "weighted-dice",
    { players: seats(1), seed: 1, rules: { diceSet: [{ weights: [1, 62_767, 1, 1, 1, 1] }, {}, {}, {}, {}, {}] } },
    [roll(), sees({ lastThrow: { dice: [2, 3, 3, 5, 3, 5] } })],
  ),
  dixMille(
    "Of two equal divisions, the one with a triple counts",
    "confirm-triples",
    {
      players: seats(1),
      rules: {
        confirmTriples: "score",
        scoring: { alike: [[100, 0, 1000, 1100], [], [], [], [50], []], fullHouse: 0 },
      },
    },
    [roll("111123"), keep("1111"), sees({ turn: { toConfirm: [1] } }), refused(bank, "ILLEGAL_ACTION")],
  ),
  dixMille(
    "Three dice of a straight are no triple, nor is a pair",
    "confirm-triples",
    { players: seats(1), rules: { confirmTriples: "score", scoring: { alike: [[100, 500], [], [], [], [50], []] } } },
    [roll("115234"), keep("115"), sees({ turn: { toConfirm: [] } }), bank],
  ),
  ...["any", "notAlone"].map((wilds) =>
    dixMille(
      `A wild that adds more than its own worth must be kept: ${wilds}`,
      "must-keep-all",
      {
        players: seats(1),
        rules: {
          mustKeepAll: true,
          wilds,
          diceSet: [{ wild: 2 }, {}, {}, {}, {}, {}],
          scoring: { alike: [[100], [], [], [0, 0, 400, 800], [], []] },
        },
      },
      [roll("044423"), refused(keep("444"), "INVALID_KEEP"), keep("0444")],
    ),
  ),
  dixMille(
    "Nobody can join where the table's own dice are unplayable",
    "join",
    {
      players: [{ id: "ana", diceSet: Array(6).fill({}) }],
      rules: { diceSet: Array(6).fill({ weights: [0, 1, 0, 0, 0, 0] }), fourTwosWipe: true },
    },
    [refused(join("rui"), "ILLEGAL_ACTION")],
  ),
  dixMille("The host's numbers at their limits", "join adjust", { players: seats(2) }, [
    refused(join("🎲".repeat(201)), "INVALID_ACTION"),
    refused(join("eva", -1e9 - 1), "INVALID_ACTION"),
    refused(adjust("ana", -1e9 - 1), "INVALID_ACTION"),
    refused(adjust("ana", 1e9), "INVALID_AMOUNT"),
    refused({ ...enter(0), firstThrow: 1 }, "INVALID_ACTION"),
    join("🎲".repeat(200), -1e9),
    adjust("ana", -1e9),
    adjust("rui", 9999),
  ]),
];
