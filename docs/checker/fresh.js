// Fresh games for a port: a random setup, and random play with mistakes, all from one seed.
import { needsOf } from "./needs.js";
import { chooserOf, walkWith } from "./walk.js";

const IDS = ["ana", "Ana", "rui", "__proto__", "0", "Zoë", "Zoe\u0308", "🎲", "a b"];
const POINTS = [0, 50, 100, 250, 500, 1500];
const DICE = [
  {},
  {},
  { wild: 1 },
  { wild: 3 },
  { weights: [10, 1, 1, 1, 1, 1] },
  { weights: [9000, 8000, 7000, 6000, 5000, 4001], wild: 2 },
  { weights: [6, 1, 3, 3, 0, 0] },
];

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** Some of these keys, each with one of its values. */
function some(choose, share, options) {
  const chosen = Object.entries(options).filter(() => choose.chance(share));
  return Object.fromEntries(chosen.map(([key, values]) => [key, choose.of(values)]));
}

function dixMilleTable(choose, ids) {
  const dice = choose.of([5, 6, 6, 7]);
  const diceSet = () => times(dice, () => choose.of(DICE));
  const instant = () => ({
    count: choose.of([3, 4, 5]),
    effect: choose.of(["win", "out", "loseTurn"]),
    ...some(choose, 0.6, { face: [1, 2, 6] }),
  });
  const kinds = [
    "straight",
    "lowStraight",
    "highStraight",
    "fullHouse",
    "threePairs",
    "fourAndPair",
    "twoTriples",
    "nothing",
  ];
  const alike = times(6, () => times(choose.below(8), () => choose.of([0, ...POINTS])));
  const rules = some(choose, 0.3, {
    finalRound: ["laterSeats", "everyone", "none", "lastLicks"],
    opening: POINTS,
    minimumBank: [100, 300],
    inheritBust: [true],
    threeBustPenalty: POINTS,
    bustsCounted: ["firstThrow", "any"],
    lastDieBonus: POINTS,
    fourTwosWipe: [true],
    sixAlikeWins: [true],
    mustRollHotDice: [true],
    scoring: [some(choose, 0.4, { alike: [alike], ...Object.fromEntries(kinds.map((kind) => [kind, POINTS])) })],
    exactTarget: [true],
    mustKeepAll: [true],
    confirmTriples: ["score", "rethrow"],
    instant: [times(2, instant)],
    inheritBank: [true],
    firstThrowPenalty: POINTS,
    scoreFloor: [0, -300],
    diceSet: [diceSet()],
    wilds: ["any", "notAlone", "singlesAndTriples"],
    rounds: [1, 2, 3, 10],
    sharedWins: [true],
  });
  const players = ids.map((id) =>
    choose.chance(0.5) ? id : { id, ...some(choose, 0.3, { score: [-500, 0, 400], diceSet: [diceSet()] }) },
  );
  return { players, rules: { dice, target: choose.of([500, 1500, 3000]), ...rules } };
}

function tavernTable(choose, ids, game) {
  // The larger units take amounts past 32 bits, and their products past 64.
  const unit = choose.of([1, 1, 1, 10_000_019, 300_000_000_007]);
  const amount = (least, most) => Math.floor((least + choose.below(1000 * (most - least)) / 1000) * unit);
  const players = ids.map((id, seat) => ({
    id,
    coins: amount(100, choose.of([200, 600, 2500])),
    items: times(choose.below(6), (i) => ({
      id: `${choose.of(["z", "a", "É"])}${seat}${5 - i}`,
      value: choose.of([50 * unit, amount(1, 200)]),
    })),
  }));
  const rules = some(choose, 0.4, {
    limit: [null, amount(100, 700)],
    commissionPercent: [0, 7, 29, 57, 100],
    itemTolerancePercent: [0, 29, 58, 100],
    commissionOn: ["pot", "laterBets"],
    itemsMayExceed: [true],
    ...(game === "heroe" ? { coverThirdOf: ["stake", "remainder"] } : { betCap: ["purses", "limit"] }),
  });
  const starter = game === "heroe" ? {} : some(choose, 0.5, { starter: ids });
  return { players, rules: { minimumBet: choose.of([1, 10, 50]) * unit, ...rules }, ...starter };
}

/** The setup without the optional rules that a port lacks. */
function within(has, setup) {
  const fits = (part) => needsOf(part).every((name) => has.includes(name));
  const rules = Object.entries(setup.rules).filter(([key, value]) => fits({ rules: { [key]: value } }));
  const players = setup.players.map((player) => (fits({ players: [player] }) ? player : player.id));
  return { ...setup, players, rules: Object.fromEntries(rules) };
}

/** `{ game, setup, actions }`. The setup may be one that must be refused. */
export function freshGame({ createRandom, games }, game, seed, has, most = 150) {
  const choose = chooserOf(createRandom(seed));
  const count = { dixMille: 1 + choose.below(4), duelo: 2, cabezon: 3 + choose.below(3), heroe: 2 + choose.below(4) }[
    game
  ];
  const left = [...IDS];
  const ids = times(count, () => left.splice(choose.below(left.length), 1)[0]);
  const table = (game === "dixMille" ? dixMilleTable : tavernTable)(choose, ids, game);
  const setup = within(has, {
    ...table,
    ...some(choose, 0.4, { seed: [choose.below(1e9) - 5e8, `ñ🎲${choose.below(1e9)}`] }),
  });
  let first;
  try {
    first = games[game].create(setup);
  } catch (error) {
    if (error.code !== "INVALID_SETUP") throw error;
    return { game, setup, actions: [] };
  }
  const steps = [...walkWith(choose, games[game], first, { mistakes: 0.15, most, patient: true, has })];
  return { game, setup, actions: steps.map(({ action }) => action) };
}
