import type { GameId } from "../../../catalog/games.js";
import type { DixMilleRules, PresetName } from "../../../dix-mille/rules.js";
import type { ScoringTable } from "../../../dix-mille/scoring/table.js";
import type { HeroeRules } from "../../../tavern/heroe/types.js";
import type { TavernRules } from "../../../tavern/types.js";

export const GAMES: Readonly<Record<GameId, readonly [title: string, summary: string]>> = {
  dixMille: [
    "Dix Mille",
    "Throw the dice, keep those that score, and bank your points before a throw with nothing in it loses them.",
  ],
  duelo: ["Duelo", "Two players bet coins, and then throw two dice in turn until a sum decides who takes the pot."],
  cabezon: [
    "El cabezón",
    "Three or more players bet coins, and throw two dice in turn until one wins the pot or is the last one left.",
  ],
  heroe: [
    "El héroe",
    "One player, the hero, stakes coins and throws two dice, and the others bet against that player together.",
  ],
};

export const PRESETS: Readonly<Record<PresetName, readonly [title: string, summary: string]>> = {
  classic: ["Classic", "Six dice and a target of 10,000, with a last turn for those in later seats."],
  short: ["Short game", "The classic game, played to 5,000."],
  fiveDice: ["Five dice", "The classic game with five dice, so turns are shorter and riskier."],
  sevenDice: ["Seven dice", "The classic game with seven dice, so turns are longer and score more."],
  farkle: [
    "Farkle",
    "The first bank must be at least 500, four to six alike pay fixed prizes, and everyone gets a last turn.",
  ],
  zilch: [
    "Zilch",
    "Every bank must be at least 300, a full throw with nothing in it pays 500, and three busts in a row cost 500.",
  ],
  kingdomCome: [
    "Kingdom Come",
    "The video game's scoring, with plain dice: short straights score, each extra die doubles a triple, and the first to 4,000 wins.",
  ],
  greed: [
    "Greed",
    "As in the Ruby Koans exercise, not the boxed game: five dice, a target of 3,000 and a first bank of at least 300. Only 1s, 5s and triples score.",
  ],
  minimal: ["Minimal", "Only 1s, 5s and triples score, and the first to 10,000 wins."],
  french: [
    "A French table",
    "One French table's rules: the first to hit the target exactly wins, you must throw again when all the dice score, and an empty first throw costs 1,000.",
  ],
  wimpout: [
    "Cosmic Wimpout",
    "Five dice, one with a wild, and a target of 500. Every scoring die must be kept, and a triple must be confirmed.",
  ],
};

/** The path of a rule within the `rules` of any game, such as `"opening"` or `"scoring.straight"`. */
export type RulePath =
  Exclude<keyof DixMilleRules, "scoring"> | `scoring.${keyof ScoringTable}` | keyof TavernRules | keyof HeroeRules;

/** The keys of `choices` are the rule's values, as strings. */
export type Setting = readonly [label: string, help: string, choices?: Readonly<Record<string, string>>];

export const SETTINGS = {
  dice: ["Number of dice", "How many dice are thrown at the start of a turn."],
  target: ["Target", "The score that a player must reach."],
  finalRound: [
    "Final round",
    "Who still plays once someone has reached the target.",
    {
      laterSeats: "Those in later seats",
      everyone: "Everyone else",
      none: "Nobody",
      lastLicks: "Everyone, until only the leader is left",
    },
  ],
  opening: ["First bank", "The fewest points that a player may bank the first time."],
  minimumBank: ["Minimum bank", "The fewest points that may be banked in any turn."],
  inheritBust: ["Take over a bust", "After a bust, the next player may take over its points and its dice."],
  threeBustPenalty: [
    "Penalty for three busts",
    "The points that three busts in a row cost. With 0 there is no penalty.",
  ],
  bustsCounted: [
    "Busts that count",
    "Which busts count toward the penalty for three in a row.",
    {
      firstThrow: "Only those on a turn's first throw",
      any: "All of them",
    },
  ],
  lastDieBonus: [
    "Bonus for the last die",
    "Gives a single die two tries, and these points if it scores. The bonus grows each time in a turn. With 0 the rule is off.",
  ],
  fourTwosWipe: [
    "Four 2s wipe the score",
    "Four 2s in one throw end the turn, and take away all the player's banked points.",
  ],
  sixAlikeWins: ["Six alike win", "Six alike in one throw win the game at once."],
  mustRollHotDice: [
    "Hot dice must be thrown",
    "When all the dice have scored, the player cannot bank and must throw them again.",
  ],
  "scoring.alike": ["Singles and dice alike", "The points for one die, or for several of the same face."],
  "scoring.straight": ["Straight", "The points for 1-2-3-4-5-6. With 0 it has no value of its own."],
  "scoring.lowStraight": ["Low straight", "The points for 1-2-3-4-5. With 0 it has no value of its own."],
  "scoring.highStraight": ["High straight", "The points for 2-3-4-5-6. With 0 it has no value of its own."],
  "scoring.fullHouse": ["Full house", "The points for three alike and a pair. With 0 it has no value of its own."],
  "scoring.threePairs": ["Three pairs", "The points for pairs of three faces. With 0 it has no value of its own."],
  "scoring.fourAndPair": [
    "Four alike and a pair",
    "The points for four of one face and two of another. With 0 it has no value of its own.",
  ],
  "scoring.twoTriples": ["Two triples", "The points for triples of two faces. With 0 it has no value of its own."],
  "scoring.nothing": [
    "Nothing at all",
    "The points for a throw of all the dice in which nothing else scores. With 0 it is a bust.",
  ],
  "scoring.custom": ["Other combinations", "This table's own combinations of dice, each with its points."],
  exactTarget: ["Exact target", "The target must be hit exactly. A throw that can only pass it is a bust."],
  mustKeepAll: ["Keep all that score", "No die that scores may be left to throw again."],
  growSets: [
    "Add to a triple",
    "Dice from later throws may join three or more alike that were kept together. Four alike must have a value of their own.",
  ],
  confirmTriples: [
    "Confirm triples",
    "After a triple, the player must score once more before banking.",
    {
      false: "No",
      score: "Yes",
      rethrow: "Yes, and a throw that shows the triple's face is made again",
    },
  ],
  instant: ["Throws with an effect", "Throws that at once win the game, put the player out, or lose the turn."],
  inheritBank: [
    "Build on a bank",
    "After a bank, the next player may start from its points, with the dice that were left.",
  ],
  firstThrowPenalty: [
    "Penalty for an empty first throw",
    "The points that it costs if nothing scores in a turn's first throw. With 0 there is no penalty.",
  ],
  scoreFloor: [
    "Lowest score",
    "No penalty takes a score below this, which is 0 or less. Leave it empty for no such limit.",
  ],
  diceSet: ["The table's dice", "Loaded dice, or dice with a wild side."],
  wilds: [
    "Wilds",
    "Where a wild can score. It matters only if a die has a wild side.",
    {
      false: "Automatic",
      any: "In any combination",
      notAlone: "In any combination, but not alone",
      singlesAndTriples: "Alone or in a triple",
    },
  ],
  rounds: [
    "Number of rounds",
    "After this many rounds the highest score wins, unless someone has reached the target. Leave it empty for no such limit.",
  ],
  sharedWins: ["Shared wins", "Players who are tied for the highest score at the end all win."],
  limit: [
    "Limit",
    "The most that a player may put in the pot. In El héroe it limits each stake, and bars raises. Leave it empty for no limit.",
  ],
  minimumBet: ["Minimum bet", "The fewest coins that the first bet may be."],
  commissionPercent: ["Commission", "The percentage of the coins that the bank takes when the pot is paid out."],
  itemTolerancePercent: [
    "Leeway for items",
    "By how many percent the value of items may differ from what a player owes.",
  ],
  commissionOn: [
    "Commission is taken on",
    "Which coins the bank takes its commission from.",
    {
      pot: "The whole pot",
      laterBets: "Only the bets after the first round",
    },
  ],
  itemsMayExceed: [
    "Items may be worth more",
    "A player who is short of coins may call with items that are worth any amount more than is owed. No change is given.",
  ],
  winningSums: ["Winning sums", "The sums of the two dice with which the thrower wins."],
  losingSums: ["Losing sums", "The sums of the two dice with which the thrower loses."],
  betCap: [
    "Highest bet",
    "What holds a bet down at a table with a limit.",
    {
      purses: "The limit and the smallest purse",
      limit: "Only the limit",
    },
  ],
  coverThirdOf: [
    "Smallest cover",
    "A player who covers only a part of the hero's stake must cover at least a third of this.",
    {
      stake: "The whole stake",
      remainder: "What is left of the stake",
    },
  ],
} satisfies Record<RulePath, Setting>;
