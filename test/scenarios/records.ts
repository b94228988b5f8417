// Records, each with what it must come to: an error's code, or some fields of the last view.
import {
  adjust,
  bank,
  bet,
  call,
  callWith,
  cancel,
  cover,
  enter,
  forfeit,
  inherit,
  join,
  keep,
  purses,
  rebuy,
  roll,
  seats,
} from "./steps.js";

const record = (game, setup, actions = []) => ({ format: 2, game, setup, actions });
const duel = record("duelo", { players: purses(100, 100), starter: "ana" }, [
  { ...bet(50), seq: 0, player: "ana" },
  call,
  roll("34"),
]);
const text = JSON.stringify(duel);
const refused = "INVALID_RECORD";

const BASICS = [
  ["A whole game", { record: duel }, { phase: "over", seq: 3 }],
  [
    "A seeded game under way",
    { record: record("dixMille", { players: seats(2), seed: "friday" }, [roll(), keep("15"), bank]) },
    { actor: "rui" },
  ],
  [
    "50.0 and 5e1 are the whole number 50",
    { game: "duelo", text: text.replace(":50", ":5e1").replaceAll(":100", ":100.0").replace("[3,4]", "[3.0,4]") },
    { seq: 3 },
  ],
  [
    "A byte-order mark, escapes and any order of keys",
    {
      game: "duelo",
      text: `\uFEFF ${JSON.stringify(Object.fromEntries(Object.entries(duel).reverse()), null, 1).replace("ana", "\\u0061na")}\r\n`,
    },
    { seq: 3 },
  ],
  ["An action after the end", { record: { ...duel, actions: [...duel.actions, call] } }, refused],
  ["A newer format", { record: { ...duel, format: 3 } }, refused],
  ["An unknown key", { record: { ...duel, notes: "" } }, refused],
  ["A setup that is refused", { record: { ...duel, setup: {} } }, refused],
  ["Text that is cut short", { game: "duelo", text: text.slice(0, -1) }, refused],
];

/** So many lone dice at a bonus of 10⁹ take a turn past 10¹⁵. */
const toCeiling = [1414, [roll("111112"), keep("11111"), roll("5"), keep("5")]];
const huge = { lastDieBonus: 1e9, mustRollHotDice: true };

/** A turn of exactly 10¹⁵ points less `short`. The lone dice bring 998,991 × 10⁹, and their throws 1,413 × 1,250. */
function nearCeiling(short, rules = {}, more = []) {
  const scoring = { straight: 1e9, nothing: 1e9 - 1413 * 1250 - short };
  return {
    record: record("dixMille", { players: seats(2), rules: { ...huge, scoring, ...rules } }),
    runs: [
      [1413, toCeiling[1]],
      [1008, [roll("123456"), keep("123456")]],
      [1, [roll("223346"), keep("223346"), ...more]],
    ],
  };
}

/** Limits that take a long record to reach. */
const LIMITS = [
  [
    "A turn at 10¹⁵ must be banked",
    { record: record("dixMille", { players: seats(2), rules: huge }), runs: [toCeiling] },
    { legalActions: [bank] },
  ],
  [
    "One lone die short of it, hot dice must be thrown",
    { record: record("dixMille", { players: seats(2), rules: huge }), runs: [[1413, toCeiling[1]]] },
    { legalActions: [roll()] },
  ],
  [
    "A turn at 10¹⁵ is not offered on",
    {
      record: record("dixMille", { players: seats(2), rules: { ...huge, inheritBank: true } }),
      runs: [toCeiling, [1, [bank]]],
    },
    { offer: null },
  ],
  [
    "A score stops at 4 × 10¹⁵",
    {
      record: record("dixMille", { players: seats(2), rules: { ...huge, finalRound: "lastLicks" } }),
      runs: [0, 1, 2, 3].flatMap((round) =>
        [toCeiling, [1, [bank]], [1, [roll("123456"), keep("123456")]], toCeiling, [1, [bank]]].slice(
          0,
          round < 3 ? 5 : 2,
        ),
      ),
    },
    { players: [{ score: 4e15 }, {}] },
  ],
  [
    "Nobody joins a full table",
    {
      record: record("dixMille", { players: Array.from({ length: 1000 }, (_, i) => `${i}`) }, [enter(0), join("late")]),
    },
    refused,
  ],
  ["A turn of exactly 10¹⁵ must be banked", nearCeiling(0), { turn: { points: 1e15 }, legalActions: [bank] }],
  ["A turn of one point less must throw its hot dice", nearCeiling(1), { legalActions: [roll()] }],
  [
    "A turn of exactly 10¹⁵ is not offered on",
    nearCeiling(0, { inheritBank: true }, [bank]),
    { actor: "rui", offer: null },
  ],
  [
    "The thousandth player may join",
    { record: record("dixMille", { players: Array.from({ length: 999 }, (_, i) => `${i}`) }, [join("late")]) },
    { seq: 1 },
  ],
  [
    "A player who has left still fills a seat",
    {
      record: record("dixMille", { players: Array.from({ length: 1000 }, (_, i) => `${i}`) }, [
        forfeit("1"),
        join("late"),
      ]),
    },
    refused,
  ],
];

/** For each game: a whole record, a first action that needs no dice to be entered, and an action of another game. */
const SAMPLES = [
  [
    record("dixMille", { players: seats(2), rules: { target: 100 } }, [roll("123466"), keep("1"), bank, enter(0)]),
    roll(),
    call,
  ],
  [record("duelo", { players: purses(100, 100) }, [roll("66"), roll("11"), bet(50), call, roll("34")]), roll(), rebuy],
  [
    record("cabezon", { players: purses(100, 100, 100), starter: "ana" }, [
      bet(50),
      call,
      call,
      roll("11"),
      rebuy,
      roll("55"),
    ]),
    bet(50),
    cover(50),
  ],
  [record("heroe", { players: purses(100, 100, 100) }, [bet(100), cover(34), call, roll("66")]), bet(100), bank],
];

const NAMES = { dixMille: "dix-mille", duelo: "Duelo", cabezon: "cabezón", heroe: "héroe" };

/** The format of a record, which is the same for every game. */
function formatsOf([whole, seededFirst, foreign]) {
  const { game, setup, actions } = whole;
  const [first] = actions;
  const json = JSON.stringify(whole);
  const changed = (fields) => ({ game, record: { ...whole, ...fields } });
  const playing = (...list) => changed({ actions: list });
  const seeded = (...list) => changed({ setup: { ...setup, seed: 0 }, actions: list });
  const written = (text) => ({ game, text });
  const over = { phase: "over", seq: actions.length };
  return [
    ["A whole game", changed({}), over],
    ["No actions", playing(), { seq: 0 }],
    ["Actions that carry their seq", playing(...actions.map((action, seq) => ({ ...action, seq }))), over],
    ["An action that carries its player", playing({ ...first, player: "ana" }), { seq: 1 }],
    ["An action of the host's", playing(forfeit("rui")), { seq: 1 }],
    ["A seed", seeded(seededFirst), { seq: 1 }],
    ["A byte-order mark and white space", written(`\uFEFF\t${JSON.stringify(whole, null, "\t")}\r\n`), over],
    ["The actions first", written(JSON.stringify({ actions, setup, game, format: 2 })), over],
    ["An escaped key", written(json.replace('"format":2', '"\\u0066ormat":2')), over],
    ["A format of 2.0", written(json.replace('"format":2', '"format":2.0')), over],
    ...["format", "game", "setup", "actions"].flatMap((key) => [
      [`No ${key}`, written(JSON.stringify({ ...whole, [key]: undefined })), refused],
      [`null for ${key}`, written(JSON.stringify({ ...whole, [key]: null })), refused],
    ]),
    ...[0, 3, 2.5, "2", true].map((format) => [`The format ${JSON.stringify(format)}`, changed({ format }), refused]),
    ["An unknown key", changed({ result: null }), refused],
    ["An unknown game", changed({ game: "chess" }), refused],
    ["The game's id in capitals", changed({ game: game.toUpperCase() }), refused],
    ["The game's name in place of its id", changed({ game: NAMES[game] }), refused],
    ...["seed", "rules", "starter"].map((key) => [
      `null for the ${key}`,
      changed({ setup: { ...setup, [key]: null } }),
      refused,
    ]),
    ["An unknown key in the setup", changed({ setup: { ...setup, notes: "" } }), refused],
    [
      "A setup that only a rule refuses",
      changed({ setup: { ...setup, players: setup.players.map(() => setup.players[0]) }, actions: [] }),
      refused,
    ],
    ["Actions that are an object", written(JSON.stringify({ ...whole, actions: {} })), refused],
    ["An action that is null", playing(first, null), refused],
    ["An unknown key in an action", playing({ ...first, at: 0 }), refused],
    ["An action of another game", playing(foreign), refused],
    [
      "An action that the rules refuse, among good ones",
      playing(first, { type: "roll", dice: [7] }, ...actions.slice(1)),
      refused,
    ],
    ["A stale seq", playing({ ...first, seq: 1 }), refused],
    ["The wrong player", playing({ ...first, player: "rui" }), refused],
    ["An action of the host's that carries a player", playing({ ...forfeit("rui"), player: "ana" }), refused],
    ["An action after the end", playing(...actions, forfeit("ana")), refused],
    ["Entered dice at a table with a seed", seeded(...actions), refused],
    ["A list around the record", written(`[${json}]`), refused],
    ["Text after the record", written(`${json}{}`), refused],
    ["Text that is cut short", written(json.slice(0, -2)), refused],
    ["No text", written(""), refused],
  ].map(([name, ...rest]) => [`${game}: ${name}`, ...rest]);
}

const numbered = record("dixMille", { players: seats(1), rules: { diceSet: Array(6).fill({}) } }, [
  roll("112346"),
  keep("1", [1]),
]);
const inheriting = (action) =>
  record("dixMille", { players: seats(2), seed: "friday", rules: { inheritBank: true } }, [
    roll(),
    keep("5"),
    bank,
    action,
  ]);
const withItem = record("duelo", { players: purses(100, [50, { ring: 50, gem: 55 }]), starter: "ana" }, [
  bet(100),
  callWith("gem"),
]);

/** Each field that only some actions or some games have must be read from a record too. */
const OWN_FIELDS = [
  ["A keep that names its dice", { record: numbered }, { turn: { which: [0, 2, 3, 4, 5] } }],
  ["An inherit at a table with a seed", { record: inheriting(inherit()) }, { seq: 4 }],
  ["An inherit with dice at a table with a seed", { record: inheriting(inherit("11111")) }, refused],
  [
    "A first throw on paper, a late-comer's score and an adjustment",
    {
      record: record("dixMille", { players: seats(1), rules: { firstThrowPenalty: 100 } }, [
        { ...enter(0), firstThrow: true },
        join("rui", 50),
        adjust("rui", -75),
      ]),
    },
    { players: [{ score: -100 }, { score: -25 }] },
  ],
  ["A call that names an item which was not listed", { record: withItem }, { pot: { items: [{ id: "gem" }] } }],
  [
    "A cancel",
    { record: { ...withItem, actions: [...withItem.actions, cancel] } },
    { result: { reason: "cancelled" } },
  ],
  ["A starter in El héroe", { record: record("heroe", { players: purses(100, 100), starter: "ana" }) }, refused],
  ["A starter in Dix Mille", { record: record("dixMille", { players: seats(2), starter: "ana" }) }, refused],
];

export const records = [...BASICS, ...SAMPLES.flatMap(formatsOf), ...OWN_FIELDS, ...LIMITS];
