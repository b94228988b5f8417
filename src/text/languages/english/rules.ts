import type { Texts } from "../../formats.js";

/** The titles and the lines of a game's rules. Where a rule has several values, the key is the value. */
export const RULES = {
  // The titles of the sections
  goal: "The goal",
  turn: "A turn",
  scoring: "What scores",
  house: "At this table",
  bets: "The bets",

  // The goal of Dix Mille, and a turn
  target: ({ target }: { target: number }, say) => `Be the first to bank ${say.count(target, "point")}.`,
  none: "Reaching the target wins at once.",
  laterSeats: "Then those in later seats have one more turn, and the highest score wins.",
  everyone: "Then everyone else has one more turn, and the highest score wins.",
  lastLicks: "Then each of the others must take the lead or go out, until one player is left.",
  rounds: ({ rounds }: { rounds: number }, say) =>
    `If nobody has reached the target after ${say.number(rounds)} ${say.plural(rounds, ["round", "rounds"])}, the highest score wins.`,
  earliestWins: "If the highest scores are equal then, the earlier seat wins.",
  sharedWins: "Players who are tied for the highest score at the end all win.",
  throw: ({ dice }: { dice: number }, say) => `Throw ${say.count(dice, "die")}, and keep at least one that scores.`,
  decide:
    "Then bank the turn's points, or throw the dice that are left. When all the dice have scored you have hot dice, and your next throw is with all of them again.",
  bust: "A throw with nothing to keep is a bust, and loses the turn's points. Dice from different throws never combine.",

  // What scores
  pays: ({ name, points }: { name: string; points: number }, say) => `${name}: ${say.count(points, "point")}`,
  paysAtLeast: ({ name, points }: { name: string; points: number }, say) =>
    `${name}: at least ${say.count(points, "point")}`,
  anyAlike: ({ count }: { count: number }, say) => `Any ${say.number(count)} ${say.plural(count, ["die", "alike"])}`,
  otherAlike: ({ count }: { count: number }, say) => `Any other ${say.number(count)} alike`,
  fullHouse: "Three alike and a pair",
  threePairs: "Three pairs",
  fourAndPair: "Four alike and a pair",
  twoTriples: "Two triples",
  nothing: "All the dice, with nothing else that scores",

  // House rules
  opening: ({ opening }: { opening: number }, say) =>
    `Your first bank must be at least ${say.count(opening, "point")}.`,
  minimumBank: ({ minimumBank }: { minimumBank: number }, say) =>
    `Every bank must be at least ${say.count(minimumBank, "point")}.`,
  inheritBust: "After a bust that is not on the first throw, the next player may take over its points and its dice.",
  inheritBank: "After a bank, the next player may build on its points with the dice that were left.",
  heirOpened: "To do so, they must have banked before.",
  threeBusts: ({ threeBustPenalty }: { threeBustPenalty: number }, say) =>
    `Three busts in a row cost ${say.count(threeBustPenalty, "point")}.`,
  threeFirstBusts: ({ threeBustPenalty }: { threeBustPenalty: number }, say) =>
    `Three turns in a row that bust on their first throw cost ${say.count(threeBustPenalty, "point")}.`,
  firstThrowPenalty: ({ firstThrowPenalty }: { firstThrowPenalty: number }, say) =>
    `A first throw with nothing that scores costs ${say.count(firstThrowPenalty, "point")}.`,
  scoreFloor: ({ scoreFloor }: { scoreFloor: number }, say) =>
    `No penalty takes a score below ${say.number(scoreFloor)}.`,
  lastDieBonus: ({ lastDieBonus }: { lastDieBonus: number }, say) =>
    `A single die has two tries. If it scores, it adds ${say.count(lastDieBonus, "point")}, twice that the next time in the turn, and so on.`,
  fourTwosWipe: "Four 2s in one throw end the turn, and wipe out your whole banked score.",
  sixAlikeWins: "Six alike in one throw win the game at once.",
  mustRollHotDice: "With hot dice you cannot bank: you must throw them all again.",
  exactTarget:
    "The target must be hit exactly: a throw that can only pass it is a bust. A bank that lands on it is always allowed.",
  mustKeepAll: "You must keep every die that scores.",
  confirmTriples: "After a triple, you must score once more before you bank.",
  rethrow: "Until then, a throw that shows the triple's face is void, and is made again.",
  win: ({ name }: { name: string }) => `${name} in one throw: you win at once.`,
  out: ({ name }: { name: string }) => `${name} in one throw: you are out of the game.`,
  loseTurn: ({ name }: { name: string }) => `${name} in one throw: the turn and its points are lost.`,

  // Special dice
  weighted: ({ number, weights }: { number: number; weights: string }, say) =>
    `Die ${say.number(number)} is loaded: its sides 1 to 6 come up as ${weights}.`,
  wildSide: ({ number, wild }: { number: number; wild: number }, say) =>
    `Die ${say.number(number)} has a wild in place of its ${say.number(wild)}.`,
  ownDice: ({ players }: { players: readonly string[] }, say) =>
    `${say.list(players)} ${say.plural(players.length, ["throws", "throw"])} their own dice.`,
  any: "A wild stands for whichever face pays most.",
  notAlone: "A wild stands for whichever face pays most, but never scores by itself.",
  singlesAndTriples: "A wild scores by itself or in a triple, as whichever face pays most.",

  // The tavern
  laps: "Bet, and then throw two dice in turn until a sum wins the pot. Each time round the table there are more bets.",
  hero: "The hero puts up a stake, the others cover it, and only the hero throws two dice. After a pass, both sides stake again or give up.",
  sums: ({ wins, loses }: { wins: readonly number[]; loses: readonly number[] }, say) =>
    `${say.plural(wins.length, ["The sum that wins", "Sums that win"])} for the thrower: ${say.list(wins)}. Sums that lose: ${say.list(loses)}. Any other passes.`,
  rebuy: "After a first losing throw you may buy back in, for the first round's bet. A second puts you out.",
  minimumBet: ({ minimumBet }: { minimumBet: number }, say) =>
    `The first bet is at least ${say.count(minimumBet, "coin")}.`,
  oneRaise: "Each round has at most one raise, and you may only fold to a raise, or if you cannot pay.",
  firstRound: "Nobody who can pay may fold in the first round.",
  stake: "A cover is at least a third of the stake, or all that is left of it.",
  remainder: "A cover is at least a third of what is left of the stake.",
  noLimit: "There is no limit: whoever cannot match a bet loses their stake.",
  limit: ({ limit }: { limit: number }, say) => `Nobody puts more than ${say.count(limit, "coin")} into the pot.`,
  purses: "No bet may be more than the poorest player can match.",
  heroLimit: ({ limit }: { limit: number }, say) =>
    `Each stake is at most ${say.count(limit, "coin")}, and the hero may not raise.`,
  items: ({ itemTolerancePercent }: { itemTolerancePercent: number }, say) =>
    `If you are short of coins, you may call with items that come within ${say.number(itemTolerancePercent)}% of what you owe.`,
  itemsMayExceed: ({ itemTolerancePercent }: { itemTolerancePercent: number }, say) =>
    `If you are short of coins, you may call with items. They must cover what your coins do not, less ${say.number(itemTolerancePercent)}% at most. They may be worth any amount more, but you get no change.`,
  finalBet: "After that, nobody may raise.",
  pot: ({ percent }: { percent: number }, say) => `The bank takes ${say.number(percent)}% of the coins in the pot.`,
  laterBets: ({ percent }: { percent: number }, say) =>
    `The bank takes ${say.number(percent)}% of the coins that are put in after the first round.`,
} satisfies Texts;
