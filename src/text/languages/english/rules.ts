import type { Texts } from "../../formats.js";

/** The titles and the lines of a game's rules. Where a rule has several values, the key is the value. */
export const RULES = {
  // The titles of the sections
  goal: "The goal",
  turn: "A turn",
  scoring: "What scores",
  house: "At this table",
  variant: "This table's own rules",
  bets: "The bets",

  // The goal of Dix Mille, and a turn
  target: ({ target }: { target: number }, say) => `Be the first to bring your score to ${say.count(target, "point")}.`,
  none: "Reaching the target wins at once.",
  laterSeats: "Then those in later seats have one more turn, and the highest score wins.",
  everyone: "Then everyone else has one more turn, and the highest score wins.",
  lastLicks: "Then each of the others must take the lead or go out, until one player is left.",
  tieLoses: "In those turns a tie loses: the player who made that score first keeps the lead.",
  rounds: ({ rounds }: { rounds: number }, say) =>
    `If nobody has reached the target after ${say.number(rounds)} ${say.plural(rounds, ["round", "rounds"])}, the highest score wins.`,
  earliestWins: "If the highest scores are equal then, the earlier seat wins.",
  sharedWins: "Players who are tied for the highest score at the end all win.",
  throw: ({ dice }: { dice: number }, say) => `Throw ${say.count(dice, "die")}, and keep at least one that scores.`,
  decide:
    "Then bank the turn's points, which adds them to your score and ends your turn, or throw the dice that are left. When all the dice have scored you have hot dice, and your next throw is with all of them again.",
  bust: "A throw with nothing to keep is a bust, and loses the turn's points.",
  throwsApart: "Dice from different throws never combine.",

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
    `A single die has two tries. If it scores, it adds ${say.count(lastDieBonus, "point")}, twice that the second time in the turn, three times that the third, and so on.`,
  fourTwosWipe: "Four 2s in one throw end the turn, and wipe out your whole banked score.",
  sixAlikeWins: "Six alike in one throw win the game at once.",
  mustRollHotDice: "With hot dice you cannot bank: you must throw them all again.",
  exactTarget:
    "The target must be hit exactly: a throw that can only pass it is a bust. A bank that lands on it is always allowed.",
  mustKeepAll: "You must keep every die that scores.",
  growSets:
    "Once you have kept three or more alike together, dice of that face from later throws may join them, until you throw all the dice again. They score what they add to the value of the set.",
  wildMayStay: "But if you keep other dice, you may leave a wild that would score only by itself.",
  confirmTriples: "After a triple, you must score once more before you bank.",
  rethrow: "Until then, a throw that shows the triple's face is void, and is made again.",
  win: ({ name }: { name: string }) => `${name} in one throw: you win at once.`,
  out: ({ name }: { name: string }) => `${name} in one throw: you are out of the game.`,
  loseTurn: ({ name }: { name: string }) => `${name} in one throw: the turn and its points are lost.`,
  undescribed: ({ id }: { id: string }) =>
    `This table plays the variant “${id}”, which changes some of the rules above.`,
  overrides: "Where this differs from the rules above, it comes first.",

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
  hero: "The hero puts up a stake, the others cover it and become the backers, and only the hero throws two dice.",
  winningSums: ({ sums }: { sums: readonly number[] }, say) =>
    `${say.plural(sums.length, ["The sum that wins", "Sums that win"])} for the thrower: ${say.list(sums)}.`,
  losingSums: ({ sums }: { sums: readonly number[] }, say) =>
    `${say.plural(sums.length, ["The sum that loses", "Sums that lose"])}: ${say.list(sums)}.`,
  otherSums: "Any other sum decides nothing.",
  heroLoss:
    "If the hero loses or folds, the backers who are still in share the pot in proportion to their bets. An item cannot be divided, so one of them takes it whole.",
  lossIsFinal: "A losing throw puts you out.",
  rebuy:
    "After your first losing throw, you may buy back in and throw again. That costs the first round's bet, in coins. If you do not, or if you lose again, you are out.",
  rebuyLimit:
    "You cannot buy back in if that and your bet together would pass the limit. While someone who has bought back in is still playing, everyone's limit is lower by that price.",
  lastStanding: "If only one player is left, that player wins the pot.",
  minimumBet: ({ minimumBet }: { minimumBet: number }, say) =>
    `The first bet is at least ${say.count(minimumBet, "coin")}.`,
  answers:
    "To call is to match the highest bet, and to raise is to bet more than that. If you owe nothing, you may check, which keeps you in at no cost.",
  covers:
    "The others answer the stake in turn. To call is to cover all that is left of it, to cover is to pay a part, and to check is to pay nothing. Once it is covered, anyone who has paid nothing is out.",
  allCheck: "If they all check one after another, the game is cancelled, and everyone gets their coins back.",
  laterRounds:
    "After a throw that decides nothing, the hero stakes again or folds. Each backer then calls, to pay their share of the new stake, or folds. That stake equals the last one, minus the shares of any backers who have left.",
  heroRaise: "The hero may also raise, which makes the new stake larger.",
  fold: "To fold is to leave the game, and to lose what you have put into the pot.",
  oneRaise: "Each round has at most one raise. You may fold only to a raise, or if you are short of coins.",
  firstRound: "In the first round, you may fold only if you are short of coins.",
  stake: "A cover is at least a third of the stake, or all that is left of it.",
  remainder: "A cover is at least a third of what is left of the stake.",
  noLimit: "There is no limit on the bets.",
  limit: ({ limit }: { limit: number }, say) => `A player's bets may add up to at most ${say.count(limit, "coin")}.`,
  purses: "No bet may be more than the poorest player can match.",
  heroLimit: ({ limit }: { limit: number }, say) =>
    `Each stake is at most ${say.count(limit, "coin")}, and the hero may not raise.`,
  short:
    "If you are short of coins, you may call with items, and your coins pay the rest as far as they go. You get no change. If you cannot pay to stay in, you must fold.",
  items: ({ percent }: { percent: number }, say) =>
    `The items must be worth at least what you lack, and at most what you owe${percent ? `, give or take ${say.number(percent)}%` : ""}.`,
  itemsMayExceed: ({ percent }: { percent: number }, say) =>
    `The items must be worth at least what you lack${percent ? `, less ${say.number(percent)}%` : ""}, and may be worth any amount more.`,
  finalBet: "After a call with items, nobody may raise.",
  heroItems: "If the hero stakes items, they stay in the pot even if a backer does not pay their share.",
  pot: ({ percent }: { percent: number }, say) => `The bank takes ${say.number(percent)}% of the coins in the pot.`,
  laterBets: ({ percent }: { percent: number }, say) =>
    `The bank takes ${say.number(percent)}% of the coins that are put in after the first round.`,
  unmatched: "Before that, any coins that nobody has matched are given back.",
} satisfies Texts;
