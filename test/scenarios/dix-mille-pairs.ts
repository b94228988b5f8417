// Where two optional rules of Dix Mille meet. They are taken stage by stage: a throw, a keep, a bank, a lost turn, an
// offer and the end of the game. At each stage, the rules that act there are paired with those that can change their input.
import { adjust, bank, enter, forfeit, inherit, join, keep, refused, roll, scenario, seats, sees } from "./steps.js";

const game = scenario("dixMille");
const table = (players, rules) => ({ players: seats(players), rules });
const won = (winners, reason) => sees({ result: { winners: winners.split(" "), reason }, offer: null });
const events = (types, more) => sees({ events: types, ...more });

/** Six dice, of which the first `count` have a wild in place of this side. */
const wildDice = (count, side = 1) => Array.from({ length: 6 }, (_, i) => (i < count ? { wild: side } : {}));
const BARREN = roll("223346");
const BARREN_ON_PAPER = { ...enter(0), firstThrow: true };
/** 100 points, with five dice to throw. */
const ONE = [roll("123466"), keep("1")];
/** 1,100 points, with one die to throw. */
const ALL_BUT_ONE = [roll("111552"), keep("11155")];
/** 400 points in a triple, with three dice to throw. */
const TRIPLE = [roll("244436"), keep("444")];
/** 500 points in two triples, with all the dice to throw. */
const TWO_TRIPLES = [roll("222333"), keep("222333")];
const HOT_DICE = [roll("123456"), keep("123456")];

const throws = [
  game(
    "A wild does not complete an instant of any face",
    "wilds instant",
    table(2, { diceSet: wildDice(1), instant: [{ count: 4, effect: "win" }] }),
    [roll("033346"), events("rolled", { phase: "keep" }), keep("333"), bank, roll("033336"), won("rui", "instant")],
  ),
  game(
    "Wilds are not alike for an instant of any face",
    "wilds instant",
    table(2, { diceSet: wildDice(4), instant: [{ count: 4, effect: "out" }] }),
    [roll("000023"), events("rolled", { phase: "keep" })],
  ),
  game(
    "A wild is not the face of an instant, even the face that it replaces",
    "wilds instant",
    table(2, { diceSet: wildDice(1), instant: [{ count: 3, face: 1, effect: "loseTurn" }] }),
    [
      roll("011234"),
      keep("011"),
      sees({ turn: { points: 1000 } }),
      bank,
      roll("011134"),
      events("rolled lostTurn turnEnded turnStarted"),
    ],
  ),
  game("Wilds make no six alike that win", "wilds six-alike", table(2, { diceSet: wildDice(6), sixAlikeWins: true }), [
    roll("033333"),
    keep("033333"),
    roll("000000"),
    events("rolled", { phase: "keep" }),
    keep("000000"),
    roll("333333"),
    won("ana", "sixAlike"),
  ]),
  game("A wild is no fourth 2", "wilds four-twos", table([500, 0], { diceSet: wildDice(1, 2), fourTwosWipe: true }), [
    roll("022234"),
    events("rolled", { phase: "keep" }),
    keep("222"),
    bank,
    enter(0),
    roll("022224"),
    sees({ scores: [0, 0] }),
  ]),
  game(
    "A wild voids no throw, and confirms a triple",
    "wilds void-throw",
    table(2, { diceSet: wildDice(1, 4), confirmTriples: "rethrow" }),
    [...TRIPLE, roll("042"), events("rolled voided"), roll("023"), keep("0"), bank, sees({ scores: [500, 0] })],
  ),
  game(
    "A wild saves a first throw from its penalty only if it can score",
    "wilds first-throw-penalty",
    table(2, {
      diceSet: wildDice(1),
      wilds: "notAlone",
      firstThrowPenalty: 200,
      scoring: { alike: [[100], [], [], [], [50], []] },
    }),
    [
      roll("022346"),
      events("rolled busted fined turnEnded turnStarted", { scores: [-200, 0] }),
      roll("022334"),
      keep("022334"),
      sees({ turn: { points: 1500 } }),
    ],
  ),
  game(
    "A void throw has no instant effect",
    "void-throw instant throw-order",
    table(2, { confirmTriples: "rethrow", instant: [{ count: 2, face: 6, effect: "win" }] }),
    [...TRIPLE, roll("466"), events("rolled voided"), roll("266"), won("ana", "instant")],
  ),
  game(
    "A void throw neither wins nor wipes",
    "void-throw six-alike four-twos throw-order",
    table([500, 0], { confirmTriples: "rethrow", sixAlikeWins: true, fourTwosWipe: true }),
    [
      ...TWO_TRIPLES,
      roll("333333"),
      events("rolled voided"),
      roll("222211"),
      events("rolled voided", { scores: [500, 0] }),
      roll("444444"),
      won("ana", "sixAlike"),
    ],
  ),
  game(
    "An instant comes before six alike and four 2s",
    "instant six-alike four-twos throw-order",
    table([500, 0], { instant: [{ count: 5, effect: "loseTurn" }], sixAlikeWins: true, fourTwosWipe: true }),
    [
      roll("222222"),
      events("rolled lostTurn turnEnded turnStarted", { scores: [500, 0] }),
      enter(0),
      roll("222234"),
      events("rolled wiped turnEnded turnStarted", { scores: [0, 0] }),
    ],
  ),
  game(
    "A lone die's instant leaves no second try, and applies to a second try too",
    "instant last-die",
    table(2, { lastDieBonus: 500, instant: [{ count: 1, face: 6, effect: "loseTurn" }] }),
    [
      ...ALL_BUT_ONE,
      roll("6"),
      events("rolled lostTurn turnEnded turnStarted"),
      ...ALL_BUT_ONE,
      roll("3"),
      events("rolled missed"),
      roll("6"),
      events("rolled lostTurn turnEnded turnStarted"),
    ],
  ),
  game(
    "A void throw uses neither of a lone die's tries",
    "void-throw last-die",
    table(2, { lastDieBonus: 500, confirmTriples: "rethrow" }),
    [
      roll("444152"),
      keep("44415"),
      roll("4"),
      events("rolled voided", { phase: "decide" }),
      roll("2"),
      events("rolled missed"),
      roll("4"),
      events("rolled voided", { phase: "retry" }),
      roll("3"),
      events("rolled busted turnEnded turnStarted"),
    ],
  ),
  game("A lone wild earns the bonus", "wilds last-die", table(2, { lastDieBonus: 500, diceSet: wildDice(1) }), [
    roll("211155"),
    keep("11155"),
    roll("0"),
    keep("0"),
    sees({ turn: { points: 1700 }, loneDice: 1 }),
  ]),
  game(
    "A lone wild that may not score alone is a miss",
    "wilds last-die",
    table(2, { lastDieBonus: 500, diceSet: wildDice(1), wilds: "notAlone" }),
    [
      roll("211155"),
      keep("11155"),
      roll("0"),
      events("rolled missed"),
      roll("0"),
      events("rolled busted turnEnded turnStarted"),
    ],
  ),
  game(
    "A throw that wins at once need not fit an exact target",
    "exact-target instant six-alike",
    table([950, 950], {
      target: 1000,
      exactTarget: true,
      sixAlikeWins: true,
      instant: [{ count: 4, face: 1, effect: "loseTurn" }],
    }),
    [roll("111123"), events("rolled lostTurn turnEnded turnStarted"), roll("666666"), won("rui", "sixAlike")],
  ),
  game(
    "A first throw that scores as nothing is not fined, even if it passes the target",
    "nothing first-throw-penalty exact-target",
    table([0, 600], { target: 1000, exactTarget: true, firstThrowPenalty: 200, scoring: { nothing: 500 } }),
    [
      BARREN,
      keep("223346"),
      bank,
      BARREN,
      events("rolled overshot busted turnEnded turnStarted", { scores: [500, 600] }),
    ],
  ),
];

const keeps = [
  game(
    "A wild must be kept in a combination, and may be left if it only scores by itself",
    "must-keep-all wilds",
    table(2, { mustKeepAll: true, diceSet: wildDice(1) }),
    [
      roll("052366"),
      sees({ legalActions: [keep("0566")] }),
      keep("0566"),
      bank,
      roll("012346"),
      sees({ legalActions: [keep("012346")] }),
      keep("012346"),
      roll("213346"),
      keep("1"),
      roll("05234"),
      sees({ legalActions: [keep("05"), keep("5")] }),
    ],
  ),
  game(
    "A forced triple must be confirmed",
    "must-keep-all confirm-triples",
    table(2, { mustKeepAll: true, confirmTriples: "score" }),
    [roll("144426"), refused(keep("1"), "INVALID_KEEP"), keep("1444"), refused(bank, "ILLEGAL_ACTION")],
  ),
  game(
    "Dice that must all be kept force hot dice",
    "must-keep-all must-roll-hot-dice",
    table(2, { mustKeepAll: true, mustRollHotDice: true }),
    [roll("111555"), refused(keep("111"), "INVALID_KEEP"), keep("111555"), sees({ legal: "roll" })],
  ),
  game(
    "Dice that must all be kept, and pass the target, are a bust with no fine",
    "must-keep-all exact-target first-throw-penalty",
    table([900, 900], { target: 1000, mustKeepAll: true, exactTarget: true, firstThrowPenalty: 200 }),
    [
      roll("152336"),
      events("rolled overshot busted turnEnded turnStarted", { scores: [900, 900] }),
      roll("552366"),
      refused(keep("5"), "INVALID_KEEP"),
      keep("55"),
      bank,
      won("rui", "target"),
    ],
  ),
  game(
    "A wild does not take a lesser face to fit the target",
    "wilds exact-target",
    table([950, 900], { target: 1000, exactTarget: true, diceSet: wildDice(1) }),
    [
      roll("022346"),
      events("rolled overshot busted turnEnded turnStarted"),
      roll("022346"),
      sees({ legalActions: [keep("0")] }),
    ],
  ),
  game(
    "A triple with a wild in it must be confirmed, under the face that it makes",
    "wilds confirm-triples",
    table(2, { diceSet: wildDice(3), confirmTriples: "rethrow" }),
    [
      roll("033246"),
      keep("033"),
      sees({ turn: { toConfirm: [3] } }),
      roll("322"),
      events("rolled voided"),
      roll("246"),
      roll("000234"),
      keep("000"),
      sees({ turn: { toConfirm: [1] } }),
    ],
  ),
  game(
    "A lone die that passes the target has its second try",
    "exact-target last-die",
    table([350, 0], { target: 2000, exactTarget: true, lastDieBonus: 500 }),
    [
      ...ALL_BUT_ONE,
      roll("1"),
      events("rolled overshot missed"),
      roll("5"),
      keep("5"),
      bank,
      sees({ scores: [2000, 0] }),
    ],
  ),
  game(
    "A score below zero leaves more room than the target",
    "exact-target first-throw-penalty",
    table(1, { target: 1000, exactTarget: true, firstThrowPenalty: 100 }),
    [BARREN, roll("111123"), keep("1111"), bank, won("ana", "target")],
  ),
  game(
    "Four alike with an entry of their own are no triple to confirm",
    "confirm-triples best-division",
    table(2, {
      confirmTriples: "score",
      scoring: { alike: [[100, 0, 1000], [0, 0, 200, 400], [], [], [], []], twoTriples: 2500 },
    }),
    [
      roll("222234"),
      keep("2222"),
      bank,
      roll("111222"),
      keep("111222"),
      bank,
      roll("111134"),
      keep("1111"),
      sees({ legal: "roll" }),
    ],
  ),
  game(
    "A throw of nothing confirms two triples",
    "confirm-triples nothing",
    table(2, { confirmTriples: "score", scoring: { nothing: 500 } }),
    [...TWO_TRIPLES, sees({ turn: { toConfirm: [2, 3] } }), BARREN, keep("223346"), bank, sees({ scores: [1000, 0] })],
  ),
];

const banks = [
  game(
    "A bank that is both barred and too low is illegal",
    "must-roll-hot-dice confirm-triples opening minimum-bank",
    table(2, { mustRollHotDice: true, confirmTriples: "score", opening: 5000, minimumBank: 4000 }),
    [
      ...HOT_DICE,
      refused(bank, "ILLEGAL_ACTION"),
      ...TRIPLE,
      refused(bank, "ILLEGAL_ACTION"),
      roll("523"),
      keep("5"),
      refused(bank, "BANK_TOO_LOW"),
    ],
  ),
  game(
    "A bank that lands needs no opening and no minimum, also on paper",
    "exact-target opening minimum-bank enter-turn",
    table(2, { target: 100, exactTarget: true, opening: 500, minimumBank: 300 }),
    [refused(enter(50), "BANK_TOO_LOW"), enter(100), ...ONE, bank, sees({ scores: [100, 100] })],
  ),
  game(
    "An entered turn that passes the target is a bust before it is too low",
    "exact-target minimum-bank first-throw-penalty",
    table([900, 0], {
      target: 1000,
      exactTarget: true,
      minimumBank: 300,
      firstThrowPenalty: 50,
      threeBustPenalty: 500,
    }),
    [
      { ...enter(150), firstThrow: true },
      events("overshot busted turnEnded turnStarted", { scores: [900, 0], streaks: [0, 0] }),
    ],
  ),
  game(
    "A fine opens nobody, and an adjustment does",
    "opening first-throw-penalty adjust",
    table(2, { opening: 500, firstThrowPenalty: 100 }),
    [
      BARREN,
      BARREN,
      refused(enter(50), "BANK_TOO_LOW"),
      adjust("ana", 100),
      refused(enter(50), "BANK_TOO_LOW"),
      adjust("ana", -1),
      enter(50),
      refused(enter(50), "BANK_TOO_LOW"),
    ],
  ),
  game(
    "A late-comer with a score has opened, and stays so after a wipe",
    "opening join four-twos",
    table(1, { opening: 500, fourTwosWipe: true }),
    [
      join("rui", 50),
      join("eva"),
      enter(0),
      roll("222234"),
      refused(enter(50), "BANK_TOO_LOW"),
      enter(0),
      enter(0),
      enter(50),
      sees({ scores: [0, 50, 0] }),
    ],
  ),
];

const lostTurns = [
  game(
    "A wipe or a lost turn is not fined, and ends a run of busts",
    "four-twos instant first-throw-penalty three-busts",
    table(1, {
      fourTwosWipe: true,
      instant: [{ count: 2, face: 4, effect: "loseTurn" }],
      firstThrowPenalty: 10,
      threeBustPenalty: 500,
    }),
    [
      BARREN,
      BARREN,
      roll("223446"),
      sees({ scores: [-20], streaks: [0] }),
      BARREN,
      BARREN,
      roll("222234"),
      events("rolled wiped turnEnded turnStarted", { scores: [-40], streaks: [0] }),
    ],
  ),
  game(
    "The fine reaches the floor first, and leaves nothing for the penalty",
    "first-throw-penalty three-busts score-floor",
    table([150], { firstThrowPenalty: 100, threeBustPenalty: 500, scoreFloor: -100 }),
    [
      BARREN_ON_PAPER,
      BARREN_ON_PAPER,
      BARREN_ON_PAPER,
      events("busted fined penalized turnEnded turnStarted", { scores: [-100], streaks: [0] }),
    ],
  ),
  game(
    "A wipe stops at zero, whatever the floor",
    "four-twos score-floor",
    table([300, -500], { fourTwosWipe: true, scoreFloor: -100 }),
    [roll("222234"), roll("222234"), sees({ scores: [0, -500] })],
  ),
  game(
    "An adjustment passes the floor, and keeps the run of busts",
    "adjust score-floor three-busts",
    table(1, { scoreFloor: 0, threeBustPenalty: 500 }),
    [
      BARREN,
      BARREN,
      adjust("ana", -200),
      sees({ scores: [-200], streaks: [2] }),
      BARREN,
      events("rolled busted penalized turnEnded turnStarted", { scores: [-200] }),
    ],
  ),
  game(
    "When any bust counts, only a first throw is fined",
    "busts-counted first-throw-penalty exact-target",
    table(1, { target: 1000, exactTarget: true, bustsCounted: "any", threeBustPenalty: 500, firstThrowPenalty: 100 }),
    [
      ...ONE,
      roll("22346"),
      enter(1050),
      sees({ scores: [0], streaks: [2] }),
      enter(0),
      events("busted penalized turnEnded turnStarted", { scores: [-500] }),
    ],
  ),
  game(
    "A bust on hot dice is no first throw",
    "first-throw-penalty must-roll-hot-dice inherit-bust",
    table(2, { firstThrowPenalty: 100, mustRollHotDice: true, inheritBust: true }),
    [
      ...HOT_DICE,
      BARREN,
      sees({ scores: [0, 0], offer: { points: 3000, toRoll: 6 } }),
      inherit("223346"),
      events("inherited rolled busted turnEnded turnStarted", { scores: [0, 0] }),
    ],
  ),
];

const offers = [
  game(
    "An heir's first throw is counted, but is not fined or offered on",
    "inherit-bank inherit-once first-throw-penalty three-busts",
    table(2, { inheritBank: true, inheritBust: true, firstThrowPenalty: 100, threeBustPenalty: 500 }),
    [
      ...ONE,
      bank,
      inherit("22346"),
      sees({ scores: [100, 0], streaks: [0, 1], offer: null }),
      ...ONE,
      bank,
      BARREN,
      sees({ scores: [200, -100], streaks: [0, 2] }),
    ],
  ),
  game(
    "An inherited lone die has two tries, which are one first throw",
    "inherit-bank last-die inherit-once",
    table(2, { inheritBank: true, inheritBust: true, lastDieBonus: 500, threeBustPenalty: 500 }),
    [
      ...ALL_BUT_ONE,
      bank,
      inherit("2"),
      events("inherited rolled missed", { offer: null }),
      roll("3"),
      sees({ streaks: [0, 1], offer: null }),
    ],
  ),
  game(
    "An heir's count of lone dice starts again",
    "inherit-bust last-die",
    table(2, { inheritBust: true, lastDieBonus: 500 }),
    [
      ...ALL_BUT_ONE,
      roll("5"),
      keep("5"),
      ...ALL_BUT_ONE,
      roll("2"),
      roll("3"),
      sees({ offer: { points: 2750, toRoll: 1 } }),
      inherit("1"),
      keep("1"),
      sees({ turn: { points: 3350 }, loneDice: 1 }),
    ],
  ),
  game(
    "An heir has no triple to confirm",
    "inherit-bust void-throw",
    table(2, { inheritBust: true, confirmTriples: "rethrow" }),
    [...TRIPLE, roll("236"), inherit("456"), keep("5"), bank, sees({ scores: [0, 450] })],
  ),
  game(
    "An offer that passes the target is made, and is a bust",
    "inherit-bank exact-target",
    table([0, 950], { target: 1000, inheritBank: true, exactTarget: true }),
    [
      ...ONE,
      bank,
      sees({ legal: "roll inherit" }),
      inherit("52346"),
      events("inherited rolled overshot busted turnEnded turnStarted"),
    ],
  ),
  game(
    "A bust is offered to one who has not opened, and a bank is not",
    "inherit-bust inherit-bank opening",
    table([50, 0], { inheritBust: true, inheritBank: true, opening: 150 }),
    [
      ...ONE,
      bank,
      sees({ offer: null }),
      adjust("rui", 0),
      enter(0),
      ...ONE,
      roll("22346"),
      inherit("52346"),
      keep("5"),
      bank,
      sees({ scores: [150, 150], offer: { points: 150, toRoll: 4 } }),
    ],
  ),
  game(
    "A minimum bank does not stop an offer",
    "inherit-bank minimum-bank",
    table(2, { inheritBank: true, minimumBank: 100 }),
    [...HOT_DICE, bank, sees({ offer: { points: 3000, toRoll: 6 } })],
  ),
  game(
    "An adjustment neither brings an offer nor ends one",
    "inherit-bank adjust",
    table([50, 0], { inheritBank: true, opening: 100 }),
    [
      ...ONE,
      bank,
      adjust("rui", 50),
      sees({ offer: null }),
      ...ONE,
      bank,
      adjust("ana", -150),
      sees({ legal: "roll inherit" }),
    ],
  ),
  game(
    "A late-comer is the next heir, unless the offer has been made",
    "inherit-bank join",
    table(1, { inheritBank: true }),
    [
      ...ONE,
      join("rui"),
      bank,
      sees({ actor: "rui", legal: "roll inherit" }),
      ...ONE,
      bank,
      join("eva"),
      sees({ actor: "ana", legal: "roll inherit" }),
    ],
  ),
  game(
    "A throw with an instant effect leaves no offer",
    "instant inherit-bust",
    table(3, {
      inheritBust: true,
      instant: [
        { count: 3, face: 3, effect: "loseTurn" },
        { count: 3, face: 4, effect: "out" },
      ],
    }),
    [...ONE, roll("33326"), sees({ offer: null }), ...ONE, roll("44426"), sees({ actor: "eva", offer: null })],
  ),
  game(
    "An heir's first throw can wipe their score",
    "inherit-bank four-twos",
    table([0, 300], { inheritBank: true, fourTwosWipe: true }),
    [
      ...ONE,
      bank,
      inherit("22221"),
      events("inherited rolled wiped turnEnded turnStarted", { scores: [100, 0], offer: null }),
    ],
  ),
  game(
    "An heir throws their own dice of the numbers offered",
    "inherit-bank which-dice",
    { players: ["ana", { id: "rui", diceSet: wildDice(2) }], rules: { inheritBank: true } },
    [
      ...ONE,
      bank,
      sees({ offer: { which: [1, 2, 3, 4, 5] } }),
      refused(inherit("12346"), "INVALID_DICE"),
      refused(inherit("20346"), "INVALID_DICE"),
      inherit("02346"),
    ],
  ),
  game(
    "Under last licks an offer passes over the leader",
    "inherit-bank inherit-bust last-licks",
    table([950, 0, 0, 0], { target: 1000, finalRound: "lastLicks", inheritBank: true, inheritBust: true }),
    [
      ...ONE,
      bank,
      events("banked turnEnded finalRoundStarted turnStarted offered"),
      inherit("52346"),
      keep("5"),
      bank,
      events("banked turnEnded putOut turnStarted offered", { actor: "eva" }),
      enter(2000),
      ...ONE,
      roll("22346"),
      sees({ actor: "ana", offer: { points: 100 } }),
    ],
  ),
  game(
    "An offer goes on into the next round, but not past the last",
    "inherit-bust rounds",
    table(1, { inheritBust: true, rounds: 2 }),
    [
      ...ONE,
      roll("22346"),
      sees({ round: 2, offer: { points: 100 } }),
      ...ONE,
      roll("22346"),
      events("rolled busted turnEnded ended"),
      won("ana", "rounds"),
    ],
  ),
];

const OUT = [{ count: 3, face: 4, effect: "out" }];

const endings = [
  game(
    "An instant win in the final round beats the leader, and is not shared",
    "instant final-round shared-wins",
    table(3, { target: 1000, sharedWins: true, instant: [{ count: 3, effect: "win" }] }),
    [enter(1000), enter(1000), roll("333246"), won("eva", "instant")],
  ),
  game(
    "A throw that puts out the last to answer ends the game by the target",
    "instant final-round",
    table(3, { target: 1000, instant: OUT }),
    [enter(1000), enter(0), roll("444236"), won("ana", "target")],
  ),
  game(
    "Under last licks, a throw that leaves one player is a win as the last standing",
    "instant last-licks",
    table(3, { target: 1000, finalRound: "lastLicks", instant: OUT }),
    [
      enter(1000),
      roll("444236"),
      events("rolled putOut turnEnded turnStarted"),
      roll("444236"),
      won("ana", "lastStanding"),
    ],
  ),
  game(
    "One who is put out in the last round does not win it",
    "instant rounds shared-wins",
    table([0, 0, 500], { rounds: 1, sharedWins: true, instant: OUT }),
    [enter(0), enter(0), roll("444236"), won("ana rui", "rounds")],
  ),
  game(
    "The last turn's penalty counts when the rounds run out",
    "first-throw-penalty score-floor rounds shared-wins",
    table([0, 50], { rounds: 1, sharedWins: true, firstThrowPenalty: 100, scoreFloor: 0 }),
    [enter(0), BARREN, won("ana rui", "rounds")],
  ),
  game(
    "The highest of scores below zero wins the rounds",
    "first-throw-penalty rounds",
    table([-50, 0], { rounds: 1, firstThrowPenalty: 100 }),
    [BARREN, BARREN, won("rui", "rounds")],
  ),
  game(
    "All who land on an exact target share the win",
    "exact-target shared-wins final-round",
    table(3, { target: 1000, exactTarget: true, sharedWins: true, finalRound: "everyone" }),
    [enter(0), enter(1000), enter(1050), enter(1000), won("ana rui", "target")],
  ),
  game(
    "Nobody can pass an exact target under last licks",
    "exact-target last-licks",
    table(3, { target: 1000, exactTarget: true, finalRound: "lastLicks" }),
    [enter(1000), enter(1000), events("banked turnEnded putOut turnStarted"), enter(1050), won("ana", "target")],
  ),
  game(
    "One who has been overtaken is fined, and then put out",
    "first-throw-penalty last-licks",
    table(2, { target: 1000, finalRound: "lastLicks", firstThrowPenalty: 100 }),
    [enter(1000), enter(1050), BARREN, events("rolled busted fined turnEnded putOut ended", { scores: [900, 1050] })],
  ),
  game(
    "The host may keep the score again once last licks are called off",
    "last-licks join adjust",
    table(3, { target: 1000, finalRound: "lastLicks" }),
    [
      enter(1000),
      refused(join("leo"), "ILLEGAL_ACTION"),
      refused(adjust("rui", 50), "ILLEGAL_ACTION"),
      forfeit("ana"),
      join("leo"),
      adjust("leo", 50),
      sees({ scores: [1000, 0, 0, 50] }),
    ],
  ),
  game(
    "A late-comer's score and an adjustment count when the rounds run out",
    "rounds join adjust shared-wins",
    table(1, { rounds: 1, sharedWins: true }),
    [join("rui", 300), enter(100), adjust("ana", 200), enter(0), won("ana rui", "rounds")],
  ),
];

export const dixMillePairs = [...throws, ...keeps, ...banks, ...lostTurns, ...offers, ...endings];
