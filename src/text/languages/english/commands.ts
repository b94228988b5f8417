import type { PlayerActionType } from "../../../catalog/games.js";

export const COMMANDS = {
  roll: ["roll", "throw", "roll again", "throw again", "reroll", "toss", "rolls", "throws", "tosses"],
  inherit: ["take over", "inherit", "piggyback", "takes over"],
  keep: ["keep", "hold", "set aside", "take", "keeps", "sets aside"],
  bank: ["bank", "stop", "cash in", "cash out", "banks", "stops"],
  enterTurn: ["enter", "score"],
  bet: ["bet", "wager", "bets", "wagers"],
  check: ["check", "pass", "checks", "passes"],
  call: ["call", "match", "call you", "see your", "calls", "matches", "stake again"],
  cover: ["cover", "covers"],
  raise: ["raise to", "raise", "reraise", "reraise to", "make it", "raises", "raises to"],
  rebuy: ["rebuy", "re-buy", "buy back in", "buy in", "buy back", "rebuys", "buys back in"],
  fold: ["fold", "give up", "fold my hand", "folds", "gives up"],
  with: ["with"],
  and: ["and"],
  wild: ["a wild", "wild", "w"],
} satisfies Record<PlayerActionType | "with" | "and" | "wild", string[]>;

export const CHAT = {
  // Around the whole command: "ok, I will …", "… please"
  opener: [
    "i",
    "i'll",
    "i will",
    "i'm",
    "i am",
    "i'd like to",
    "i want to",
    "i wanna",
    "i'm going to",
    "i'm gonna",
    "gonna",
    "let's",
    "ok",
    "okay",
    "alright",
    "well",
    "then",
    "just",
    "yes",
    "yeah",
  ],
  polite: ["please", "pls", "plz", "thanks", "thank you", "thx"],
  // Words that differ from an opener or a verb only by an accent, and mean something else, as Spanish "si" does from "sí".
  // A command cannot start with one, unless a comma follows it.
  lookalike: [],

  // After the verb: "call it", "call the bet", "roll the dice again", "keep 1 for 100", "ring of gold"
  pronoun: ["it", "that", "them", "em", "this one", "that one"],
  article: ["the", "a", "an", "my", "your", "his", "her", "their", "this", "that"],
  pluralArticle: ["these", "those", "both", "both the", "both my", "all the", "all my", "all of the"],
  stake: ["bet", "raise", "stake", "pot"],
  again: ["again", "once more", "one more time"],
  for: ["for", "at"],
  of: ["of"],

  // In an amount: "raise to 5k chips", "raise by 50", "raise 50 more", "bet all", "all in"
  to: ["to", "up to"],
  by: ["by", "another", "you"],
  more: ["more", "extra"],
  thousand: ["k", "thousand", "grand"],
  million: ["m", "million"],
  // "'" if the language also writes fractions with it. Otherwise it only groups thousands.
  decimalMark: [],
  unit: ["chip", "chips", "gold", "copper", "coppers", "copper coins", "copper pieces", "pt", "pts"],
  // Other words that may mean coins, and so cannot name an item by themselves, as in "call with my silver"
  money: ["money", "cash", "purse", "gold", "silver", "piece", "pieces", "change"],
  // `all` follows a verb, and `allIn` stands alone.
  all: ["all", "everything", "it all", "all of it", "all of them", "all of"],
  allIn: ["all in", "go all in", "going all in", "shove"],

  // Dice, in runs of six from 1 to 6, so synonyms are another run. `face` is for nouns that name one die and are not
  // numbers, such as "deuce". One of `faces` with no count before it means every die of that face.
  number: ["one", "two", "three", "four", "five", "six"],
  face: [],
  faces: ["ones", "twos", "threes", "fours", "fives", "sixes", "1s", "2s", "3s", "4s", "5s", "6s"],

  // A turn with no points
  bust: ["farkle", "farkled", "bust", "busted", "zilch"],

  // Verbs of another action that mean a throw or a bet whenever that is legal
  alsoRoll: ["again", "keep going", "keep rolling", "continue", "one more"],
  alsoBet: ["open", "open with"],
};
