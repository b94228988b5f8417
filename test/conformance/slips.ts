// Mistakes that a port in another language could easily make. Each replaces some of a module's exported functions.
// A slip maps the module's path to a function that takes its real exports and returns the wrong ones.

import { createHash } from "node:crypto";
import { diceOf, handOf } from "../../src/dix-mille/scoring/hand.js";
import { splitBig } from "../../src/tavern/arithmetic.js";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const arithmetic = (wrong) => ({ "tavern/arithmetic": () => wrong });

/** Rule `split`, with one of its steps open to change. */
function splitWith({ product = (a, b) => a * b, rank = (left) => left, lastFirst = false }) {
  function splitBig(amount, weights) {
    const total = weights.reduce((a, b) => a + b);
    const parts = weights
      .map((weight) => product(amount, weight))
      .map((all) => ({ share: all / total, left: all % total }));
    const order = (lastFirst ? parts.toReversed() : parts).toSorted((a, b) => Number(rank(b.left) - rank(a.left)));
    for (const part of order.slice(0, Number(parts.reduce((left, { share }) => left - share, amount)))) part.share++;
    return parts.map(({ share }) => share);
  }
  return arithmetic({
    splitBig,
    split: (amount, weights) => splitBig(BigInt(amount), weights.map(BigInt)).map(Number),
  });
}

/** Rule `backers-paid`, with one of its steps open to change. */
function payoutWith({
  weigh = ({ bet }) => bet,
  credit = ({ bet, paid }) => bet - paid,
  exact = (worth) => worth,
  ...steps
}) {
  const { floor = (claim) => (claim > 0n ? claim : 0n), order = (a, b) => b.value - a.value, pick = "indexOf" } = steps;
  function shareWorth(winners, coins, spoils) {
    const worth = [coins, ...winners.map(credit), ...spoils.map(({ value }) => value)]
      .map(BigInt)
      .reduce((a, b) => a + b);
    const parts = splitBig(exact(worth), winners.map(weigh).map(BigInt));
    const claims = parts.map((part, i) => floor(part - BigInt(credit(winners[i]))));
    const taken = winners.map(() => []);
    for (const item of spoils.toSorted(order)) {
      const taker = claims[pick](claims.toSorted((a, b) => Number(b - a))[0]);
      taken[taker].push(item);
      claims[taker] = floor(claims[taker] - BigInt(item.value));
    }
    const shares = splitBig(BigInt(coins), coins ? claims : parts.map(() => 1n));
    return taken.map((items, i) => ({
      coins: Number(shares[i]),
      items: spoils.filter((item) => items.includes(item)),
    }));
  }
  return { "tavern/payout": () => ({ shareWorth }) };
}

/** Rule `shares`, by the backers' total bets instead of their covers. */
function sharesByBets() {
  let bets;
  return {
    "tavern/heroe/rules": (real) => ({
      backerSeats(state) {
        bets = real.backerSeats(state).map((seat) => state.players[seat].bet);
        return real.backerSeats(state);
      },
    }),
    "tavern/arithmetic": (real) => ({ split: (amount) => real.split(amount, bets) }),
  };
}

/** Changes what one kind of schema is given to read. */
function reading(name, change) {
  return {
    "base/schema": (real) => ({
      [name](...args) {
        const schema = real[name](...args);
        return { ...schema, read: (value, lenient) => schema.read(change(value, schema.json), lenient) };
      },
    }),
  };
}

/** Text that is too long by another measure is read as empty, which is refused in the same way. */
const lengthBy = (measure) =>
  reading("text", (value, { maxLength }) => (typeof value === "string" && measure(value) > maxLength ? "" : value));

function withoutNulls(value, { required }) {
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).filter(([key, entry]) => entry !== null || required.includes(key)));
}

function byteAt(key, position) {
  const counter = Buffer.alloc(8);
  counter.writeBigUInt64BE(BigInt(Math.floor(position / 32)));
  return createHash("sha256").update(Buffer.from(key, "hex")).update(counter).digest()[position % 32];
}

/** Rule `weighted-dice`, with one of its steps open to change. */
function weightedWith({ join = (high, low) => 256 * high + low, rereads = true }) {
  function takeWeighted({ key, position }, { weights, wild }) {
    const drawn = join(byteAt(key, position), byteAt(key, position + 1));
    const stream = { key, position: position + 2 };
    if (rereads && drawn >= 65_536 - (65_536 % sum(weights))) return takeWeighted(stream, { weights, wild });
    const side = 1 + weights.findIndex((_, i) => sum(weights.slice(0, i + 1)) > drawn % sum(weights));
    return { dice: [side === wild ? 0 : side], stream };
  }
  return {
    "dice/stream": (real) => ({
      takeSpecial: (from, set) =>
        set.reduce(
          ({ dice, stream }, die) => {
            const roll = die.weights ? takeWeighted(stream, die) : real.takeSpecial(stream, [die]);
            return { dice: [...dice, ...roll.dice], stream: roll.stream };
          },
          { dice: [], stream: from },
        ),
    }),
  };
}

/** Changes the rules or the throw by which an effect is found. `judge` is the real function. */
const effectsBy = (wrong) => ({
  "dix-mille/variations": (real) => ({ throwEffect: (...args) => wrong(real.throwEffect, ...args) }),
});

/** A hand with its wilds turned into this face. */
const wildsAs = (face, hand) => handOf(diceOf(hand).map((die) => die || face));

/** Loads the records of one game with a change to what was saved. */
function loadingWith(game, change) {
  return {
    "match/record": (real) => ({
      loadMatch: (text) => real.loadMatch(text.includes(`"game":"${game}"`) ? change(text) : text),
    }),
  };
}

/** The rules that are written out above, with nothing changed. The vectors must accept these. */
export const FAITHFUL = { ...splitWith({}), ...payoutWith({}), ...weightedWith({}) };

export const SLIPS = {
  "a percentage as a fraction": arithmetic({ percentOf: (amount, percent) => Math.floor(amount * (percent / 100)) }),
  "a percentage in doubles": arithmetic({ percentOf: (amount, percent) => Math.floor((amount * percent) / 100) }),
  "a percentage to the nearest": arithmetic({
    percentOf: (amount, percent) => Number((BigInt(amount) * BigInt(percent) + 50n) / 100n),
  }),
  "a third rounded down": arithmetic({ thirdOf: (amount) => (amount - (amount % 3)) / 3 }),
  "a split in doubles": splitWith({ product: (a, b) => BigInt(Number(a) * Number(b)) }),
  "a split in 64 bits": splitWith({ product: (a, b) => BigInt.asUintN(64, a * b) }),
  "a split's remainders in floats": splitWith({ rank: (left) => Math.fround(Number(left)) }),
  "a split's ties to the later seat": splitWith({ lastFirst: true }),
  "shares by total bets": sharesByBets(),
  "a payout by covers": payoutWith({ weigh: ({ cover }) => cover }),
  "a payout in which a backer's item counts twice": payoutWith({ credit: () => 0 }),
  "a pot's worth in doubles": payoutWith({ exact: (worth) => BigInt(Number(worth)) }),
  "a claim below 0": payoutWith({ floor: (claim) => claim }),
  "the cheapest item first": payoutWith({ order: (a, b) => a.value - b.value }),
  "equal items by their ids": payoutWith({ order: (a, b) => b.value - a.value || (a.id < b.id ? -1 : 1) }),
  "equal claims to the later seat": payoutWith({ pick: "lastIndexOf" }),
  "lengths in UTF-16 units": lengthBy((text) => text.length),
  "lengths in bytes": lengthBy((text) => Buffer.byteLength(text)),
  "ids that are normalised": {
    "engine/seats": () => ({
      seatOf: (players, id) => players.findIndex((player) => player.id.normalize() === id.normalize()),
    }),
  },
  "a seed of 0 as none": {
    "engine/table": (real) => ({
      firstState: (game, { seed }, ...rest) => real.firstState(game, { seed: seed || undefined }, ...rest),
    }),
  },
  "a seed that is trimmed": {
    "dice/stream": (real) => ({ createDice: (seed) => real.createDice(`${seed}`.trim()) }),
  },
  "scores in 32 bits": {
    "dix-mille/turn": (real) => ({
      playAction(play, action) {
        real.playAction(play, action);
        play.state.players = play.state.players.map((player) => ({ ...player, score: player.score | 0 }));
      },
    }),
  },
  "true as 1": reading("whole", (value) => (value === true ? 1 : value)),
  "null as absent": reading("object", withoutNulls),
  "won items first in the hand": {
    "tavern/bank": (real) => ({
      payOut(play, ...rest) {
        const held = play.state.players.map(({ items }) => items.length);
        real.payOut(play, ...rest);
        play.state.players = play.state.players.map((player, seat) => ({
          ...player,
          items: [...player.items.slice(held[seat]), ...player.items.slice(0, held[seat])],
        }));
      },
    }),
  },
  "items named in the order held": {
    "tavern/items": (real) => ({
      payWithItems(state, ...rest) {
        const lot = real.payWithItems(state, ...rest);
        return { ...lot, items: state.players[state.seat].items.filter((item) => lot.items.includes(item)) };
      },
    }),
  },
  "the last of equal sets": {
    "tavern/items": (real) => ({
      cheapestFit(state, owed) {
        const players = state.players.map((player) => ({ ...player, items: player.items.toReversed() }));
        return real.cheapestFit({ ...state, players }, owed)?.reverse();
      },
    }),
  },
  "keeps of equal points by faces alone": {
    "dix-mille/scoring/scorer": (real) => ({
      scorersFor: (rules) => (open) => {
        const scorer = real.scorersFor(rules)(open);
        const byFaces = (a, b) => b.points - a.points || (a.dice.join() < b.dice.join() ? -1 : 1);
        return { ...scorer, keeps: (hand) => scorer.keeps(hand).toSorted(byFaces) };
      },
    }),
  },
  "a wild that completes an instant of any face": effectsBy((judge, rules, hand, toConfirm) => {
    const faceless = { instant: rules.instant?.filter(({ face }) => !face) };
    const completed = [1, 2, 3, 4, 5, 6].map((face) => judge(faceless, wildsAs(face, hand))).find(Boolean);
    return judge(rules, hand, toConfirm) ?? completed;
  }),
  "a wild as a fourth 2": effectsBy(
    (judge, rules, hand, toConfirm) =>
      judge(rules, hand, toConfirm) ?? judge({ fourTwosWipe: rules.fourTwosWipe }, wildsAs(2, hand)),
  ),
  "an instant before a void throw": effectsBy(
    (judge, rules, hand, toConfirm) => judge({ instant: rules.instant }, hand) ?? judge(rules, hand, toConfirm),
  ),
  "a turn of exactly 10¹⁵ that may still be thrown": {
    "dix-mille/legal": (real) => ({
      legalActions: (state) => (state.turn.points === 1e15 ? [{ type: "roll" }] : real.legalActions(state)),
    }),
  },
  "any format in a record of El héroe": loadingWith("heroe", (text) => text.replace('"format":3', '"format":2')),
  "text after a record of El cabezón": loadingWith("cabezon", (text) => text.replace(/\{\}$/, "")),
  "a weighted die with no second reading": weightedWith({ rereads: false }),
  "a weighted die's bytes the other way round": weightedWith({ join: (high, low) => high + 256 * low }),
};
