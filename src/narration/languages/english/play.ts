import type { LabelName, Templates, Whole } from "../../language.js";

export const LABELS: Templates<LabelName> = {
  roll: "Throw {toRoll:die}",
  inherit: "Take over {points} with {toRoll:die}",
  keep: "Keep {dice} for {points}",
  keepUnscored: "Keep {dice}",
  bank: "Bank {points}",
  enterTurn: "Enter {points}",
  bet: "Bet {amount}",
  check: "Check",
  call: "Call {owed}",
  callWithItems: "Call {owed} with {items}",
  cover: "Cover {amount}",
  raise: "Raise to {to}",
  rebuy: "Buy back in for {owed}",
  fold: "Fold",
  forfeit: "Take {who} out of the game",
  cancel: "Cancel the game",
  join: "Seat {who} with {score:point}",
  adjust: "Adjust {who}'s score by {points}",
};

export const PHRASES: Whole<"phrases"> = {
  holds: "{player}: {holds}",
  holdsWithBet: "{player}: {holds}, after betting {bet}",
  out: "{line} (out of the game)",
  target: "The target is {target:point}.",
  round: "This is round {round} of {rounds}.",
  finalRound: "This is the final round, since {player} reached the target.",
  turnPoints: "This turn is worth {points:point} so far.",
  thrown: "The throw shows {dice}.",
  pot: "The pot holds {pot}.",
  emptyPot: "The pot is empty.",
  owed: "Staying in costs {owed:coin}.",
  choices: "Choices: {choices}.",
  amounts: "Any amount is allowed from “{least}” to “{most}”.",
  gains: "{player} is up {coins:coin}.",
  loses: "{player} is down {coins:coin}.",
  commission: "The bank took {commission:coin}.",
  mistake:
    "{player} had {scores}, with {situation}, and chose “{played}” when “{best}” was better, which cost {cost}% in chance to win.",
  alone: "{score:point}",
  against: "{score:point} to {rival}'s {rivalScore}",
  afterThrow: "{points} in the turn and a throw of {dice}",
  beforeThrow: "{points} in the turn and {toRoll:die} to throw",
  tiny: "less than {least}",
  rounds: "If nobody has reached the target after {rounds} {rounds|round|rounds}, the highest score wins.",
  earliestWins: "If the highest scores are equal then, the earlier seat wins.",
  sharedWins: "Players who are tied for the highest score at the end all win.",
  itemsMayExceed:
    "If you are short of coins, you may call with items. They must cover what your coins do not, less {itemTolerancePercent}% at most. They may be worth any amount more, but you get no change.",
};

export const KEEPS: Whole<"keeps"> = {
  one: ["a wild", "a 1", "a 2", "a 3", "a 4", "a 5", "a 6"],
  several: ["wilds", "1s", "2s", "3s", "4s", "5s", "6s"],
  counts: ["two", "three", "four", "five", "six", "seven"],
  combinations: {
    straight: "a straight",
    lowStraight: "a low straight",
    highStraight: "a high straight",
    fullHouse: "a full house",
    threePairs: "three pairs",
    fourAndPair: "four alike and a pair",
    twoTriples: "two triples",
    nothing: "a throw with nothing else that scores",
  },
};
