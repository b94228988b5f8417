// The exact boundaries of Dix Mille: each limit is tried on it and one step past it.
import { adjust, bank, enter, join, keep, refused, roll, scenario, sees, dixMilleTable as table } from "./steps.js";

const game = scenario("dixMille");
const BARREN = roll("223346");
const ONE = [roll("123466"), keep("1")];

/** A seeded game whose first die has these weights. Each seed was found by trying 0, 1, 2 and so on. */
const firstDie = (name, seed, weights, dice) =>
  game(name, "weighted-dice", { ...table(1, { dice: 5, diceSet: [{ weights }, {}, {}, {}, {}] }), seed }, [
    roll(),
    sees({ lastThrow: { dice } }),
  ]);
const EVEN = Array(6).fill(10_000);

export const dixMilleEdges = [
  game(
    "A bank of just the opening, or just the minimum, is enough",
    "opening minimum-bank",
    table(1, { opening: 301, minimumBank: 101 }),
    [
      refused(enter(300), "BANK_TOO_LOW"),
      enter(301),
      refused(enter(100), "BANK_TOO_LOW"),
      enter(101),
      ...ONE,
      sees({ legal: "roll" }),
      refused(bank, "BANK_TOO_LOW"),
    ],
  ),
  game(
    "A minimum above the opening binds the first bank too",
    "opening minimum-bank",
    table(1, { opening: 99, minimumBank: 100 }),
    [refused(enter(99), "BANK_TOO_LOW"), ...ONE, sees({ legal: "roll bank" }), bank],
  ),
  game(
    "One point short of the target is not there, and one point more wins",
    "target highest-wins",
    table(3, { target: 1000 }),
    [
      enter(999),
      sees({ finalRound: null }),
      enter(1000),
      sees({ finalRound: { startedBy: "rui" } }),
      enter(1001),
      sees({ result: { winners: ["eva"] } }),
    ],
  ),
  game("A target of 1, and a bank of 1", "target enter-turn", table([-1], { target: 1 }), [
    enter(1),
    sees({ scores: [0], result: null }),
    refused(enter(1e9 + 1), "INVALID_ACTION"),
    refused(enter(-1), "INVALID_ACTION"),
    enter(1),
    sees({ result: { winners: ["ana"] } }),
  ]),
  game(
    "One point past an exact target is a bust",
    "exact-target",
    table([901, 900], { target: 1000, exactTarget: true }),
    [
      roll("123466"),
      sees({ events: "rolled overshot busted turnEnded turnStarted" }),
      enter(101),
      sees({ scores: [901, 900] }),
      enter(98),
      ...ONE,
      roll("52346"),
      sees({ scores: [999, 900], result: null }),
      enter(1),
      sees({ scores: [1000, 900] }),
    ],
  ),
  game("Last licks take a lead of one point", "last-licks", table(3, { target: 1000, finalRound: "lastLicks" }), [
    enter(1000),
    enter(1001),
    sees({ active: [true, true, true] }),
    enter(1001),
    sees({ active: [true, true, false] }),
    enter(2),
    enter(1),
    sees({ result: { winners: ["ana"] } }),
  ]),
  game(
    "A win is not shared with a score one point lower",
    "shared-wins",
    table(3, { target: 1000, sharedWins: true }),
    [enter(1000), enter(1001), enter(1001), sees({ result: { winners: ["rui", "eva"] } })],
  ),
  game(
    "Scores just above, on and just below the floor",
    "score-floor",
    table([51, 50, 49, -50, -51], { firstThrowPenalty: 100, scoreFloor: -50 }),
    [...Array(5).fill(BARREN), sees({ scores: [-49, -50, -50, -50, -51] })],
  ),
  game(
    "A wipe takes a score of 1, and leaves 0 and −1",
    "four-twos",
    table([1, 0, -1], { fourTwosWipe: true, dice: 7 }),
    [
      roll("2222346"),
      roll("2222234"),
      roll("2222222"),
      sees({ scores: [0, 0, -1] }),
      roll("2223346"),
      sees({ phase: "keep" }),
    ],
  ),
  game(
    "The penalty comes at the third bust and at the sixth",
    "three-busts",
    table(1, { threeBustPenalty: 1, bustsCounted: "firstThrow" }),
    [
      BARREN,
      BARREN,
      sees({ scores: [0] }),
      BARREN,
      sees({ scores: [-1] }),
      BARREN,
      BARREN,
      sees({ scores: [-1] }),
      BARREN,
      sees({ scores: [-2] }),
    ],
  ),
  game("Of seven dice, five alike do not win and seven do", "six-alike", table(1, { sixAlikeWins: true, dice: 7 }), [
    roll("3333346"),
    keep("333"),
    bank,
    roll("3333333"),
    sees({ result: { reason: "sixAlike" } }),
  ]),
  game("Of seven dice, six alike win", "six-alike", table(1, { sixAlikeWins: true, dice: 7 }), [
    roll("3333433"),
    sees({ result: { reason: "sixAlike" } }),
  ]),
  game(
    "An instant takes its count or more, in one throw",
    "instant",
    table(1, {
      instant: [
        { count: 6, effect: "win" },
        { count: 3, face: 5, effect: "loseTurn" },
      ],
    }),
    [
      roll("552366"),
      keep("55"),
      roll("5236"),
      keep("5"),
      roll("555"),
      sees({ events: "rolled lostTurn turnEnded turnStarted" }),
      roll("555552"),
      sees({ events: "rolled lostTurn turnEnded turnStarted" }),
      roll("555555"),
      sees({ result: { reason: "instant" } }),
    ],
  ),
  game("A bonus of 1 grows with each lone die, and two dice earn none", "last-die", table(1, { lastDieBonus: 1 }), [
    ...Array(3)
      .fill([roll("111552"), keep("11155"), roll("5"), keep("5")])
      .flat(),
    sees({ turn: { points: 3456 } }),
    roll("111523"),
    keep("1115"),
    roll("52"),
    keep("5"),
    sees({ turn: { points: 4556 }, loneDice: 3 }),
  ]),
  game("The host may bring a score to one below the target", "join adjust", table(1, { target: 1000 }), [
    refused(join("rui", 1000), "INVALID_AMOUNT"),
    join("rui", 999),
    refused(adjust("rui", 1), "INVALID_AMOUNT"),
    adjust("ana", 999),
    refused(adjust("ana", -1e9 - 1), "INVALID_ACTION"),
    adjust("ana", -1e9),
    adjust("ana", -1e9),
    refused(adjust("ana", 1e9 + 1), "INVALID_ACTION"),
    adjust("ana", 1e9),
    sees({ scores: [999 - 1e9, 999] }),
  ]),
  game("A late-comer's id has 1 to 200 code points", "join", table(1, {}), [
    refused(join(""), "INVALID_ACTION"),
    refused(join("🎲".repeat(201)), "INVALID_ACTION"),
    join("🎲".repeat(200)),
    refused(join("eva", -1e9 - 1), "INVALID_ACTION"),
    join("eva", -1e9),
  ]),
  game("A seeded byte of 251 is a 6", "dice-faces", { ...table(1, { dice: 5 }), seed: 171 }, [
    roll(),
    sees({ lastThrow: { dice: [6, 6, 4, 3, 5] } }),
  ]),
  game("A seeded byte of 252 is passed over", "dice-faces", { ...table(1, { dice: 5 }), seed: 472 }, [
    roll(),
    sees({ lastThrow: { dice: [2, 4, 3, 4, 6] } }),
  ]),
  firstDie("Two bytes of 9,999 are the last on a side of weight 10,000", 93_952, EVEN, [1, 5, 6, 5, 3]),
  firstDie("Two bytes of 10,000 are the first on the next side", 216_642, EVEN, [2, 4, 5, 4, 6]),
  firstDie("Two bytes of 59,999 are the last that weights of 60,000 accept", 74_162, EVEN, [6, 2, 2, 6, 3]),
  firstDie("Two bytes of 60,000 are read again", 15_721, EVEN, [6, 4, 4, 3, 4]),
  firstDie("Weights of 65,536 accept two bytes of 65,535", 229_003, [65_535, 0, 0, 0, 1, 0], [5, 6, 5, 4, 3]),
  firstDie(
    "Two bytes of 0 pass over a side of weight 0, and weights of 1 still read them",
    24_546,
    [0, 0, 1, 0, 0, 0],
    [3, 4, 2, 2, 3],
  ),
  firstDie("Weights that divide 65,536 accept two bytes of 65,535", 229_003, [2, 2, 1, 1, 1, 1], [6, 6, 5, 4, 3]),
  game(
    "With no floor, a penalty goes below the lowest seated score",
    "score-floor",
    table([-1e9], { firstThrowPenalty: 1e9 }),
    [BARREN, sees({ scores: [-2e9] })],
  ),
  game(
    "An entered turn that passes an exact target is no bust on the first throw",
    "exact-target enter-turn first-throw-penalty",
    table([900], { target: 1000, exactTarget: true, firstThrowPenalty: 100 }),
    [enter(150), sees({ events: "overshot busted turnEnded turnStarted", scores: [900] })],
  ),
];
