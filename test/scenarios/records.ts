// Records, each with what it must come to: an error's code, or some fields of the last view.
import { bank, bet, call, enter, join, keep, purses, roll, seats } from "./steps.js";

const record = (game, setup, actions = []) => ({ format: 1, game, setup, actions });
const duel = record("duelo", { players: purses(100, 100), starter: "ana" }, [
  { ...bet(50), seq: 0, player: "ana" },
  call,
  roll("34"),
]);
const text = JSON.stringify(duel);
const refused = "INVALID_RECORD";

/** So many lone dice at a bonus of 10⁹ take a turn past 10¹⁵. */
const toCeiling = [1414, [roll("111112"), keep("11111"), roll("5"), keep("5")]];
const huge = { lastDieBonus: 1e9, mustRollHotDice: true };

export const records = [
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
  ["A newer format", { record: { ...duel, format: 2 } }, refused],
  ["An unknown key", { record: { ...duel, notes: "" } }, refused],
  ["A setup that is refused", { record: { ...duel, setup: {} } }, refused],
  ["Text that is cut short", { game: "duelo", text: text.slice(0, -1) }, refused],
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
];
