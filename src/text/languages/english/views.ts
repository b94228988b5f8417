import type { Texts } from "../../formats.js";

/** How a game stands. A value that is a string is already in words. */
export const VIEWS = {
  // The players
  holds: ({ player, holds }: { player: string; holds: string }) => `${player}: ${holds}`,
  holdsWithBet: ({ player, holds, bet }: { player: string; holds: string; bet: number }, say) =>
    `${player}: ${holds}, after betting ${say.number(bet)}`,
  out: ({ line }: { line: string }) => `${line} (out of the game)`,

  // Dix Mille
  target: ({ target }: { target: number }, say) => `The target is ${say.count(target, "point")}.`,
  round: ({ round, rounds }: { round: number; rounds: number }, say) =>
    `This is round ${say.number(round)} of ${say.number(rounds)}.`,
  finalRound: ({ player }: { player: string }) => `This is the final round, since ${player} reached the target.`,
  bestScore: ({ score }: { score: number }, say) => `Final round! The best score is ${say.number(score)}.`,
  mustPass: ({ score }: { score: number }, say) => `Last licks! Pass ${say.number(score)}, or go out.`,
  turnPoints: ({ points }: { points: number }, say) => `This turn is worth ${say.count(points, "point")} so far.`,
  needsExactly: ({ points }: { points: number }, say) =>
    `The target must be hit exactly, which takes ${say.count(points, "point")} more.`,
  thrown: ({ dice }: { dice: readonly number[] }, say) => `The throw shows ${say.list(dice)}.`,
  voidFaces: ({ dice }: { dice: readonly number[] }, say) =>
    `A throw that shows ${say.plural(dice.length, ["this face", "any of these faces"])} is void: ${say.list(dice)}.`,
  diceInHand: ({ dice }: { dice: readonly string[] }, say) => `Enter the faces in this order: ${say.list(dice)}.`,
  die: ({ number }: { number: number }, say) => `die ${say.number(number)}`,
  wildDie: ({ number }: { number: number }, say) => `die ${say.number(number)} (with a wild side)`,

  // What follows a variant's own reason for an event
  noMove: ({ player, points }: { player: string; points: number }, say) =>
    `${player} can neither bank nor throw again, and loses ${say.count(points, "point")}.`,
  appliesTo: ({ player }: { player: string }) => `That applies to ${player}.`,

  // The tavern
  pot: ({ pot }: { pot: string }) => `The pot holds ${pot}.`,
  emptyPot: "The pot is empty.",
  owed: ({ owed }: { owed: number }, say) => `Staying in costs ${say.count(owed, "coin")}.`,
  gains: ({ player, coins }: { player: string; coins: number }, say) => `${player} is up ${say.count(coins, "coin")}.`,
  loses: ({ player, coins }: { player: string; coins: number }, say) =>
    `${player} is down ${say.count(coins, "coin")}.`,
  gainsWithItems: ({ player, coins }: { player: string; coins: number }, say) =>
    `${player} is up ${say.count(coins, "coin")}, counting items at their value.`,
  losesWithItems: ({ player, coins }: { player: string; coins: number }, say) =>
    `${player} is down ${say.count(coins, "coin")}, counting items at their value.`,
  evenWithItems: ({ player }: { player: string }) => `${player} breaks even, counting items at their value.`,
  withoutItems: "These figures leave out any items that changed hands.",
  commission: ({ commission }: { commission: number }, say) => `The bank took ${say.count(commission, "coin")}.`,

  // What the current player may do
  choices: ({ choices }: { choices: readonly string[] }) => `Choices: ${choices.join("; ")}.`,
  amounts: ({ least, most }: { least: string; most: string }) => `Any amount is allowed from “${least}” to “${most}”.`,
  askRoll: "Throw the dice.",
  askInherit: "Throw all the dice, or take over the points on offer.",
  askKeep: "Pick dice that score, and keep them.",
  losingKeeps: ({ labels }: { labels: readonly string[] }, say) =>
    `${say.plural(labels.length, ["This choice", "These choices"])} would leave you with no move, and lose the turn: ${labels.join("; ")}.`,
  askDecide: "Bank your points, or risk them on another throw.",
  bankWins: "Banking now wins the game.",
  bankShares: "Banking now would tie for the lead, and players who tie share the win.",
  bankTies: "Banking now would only tie the best score, and a tie loses.",
  bankLoses: "Banking now would not be enough to win.",
  bankReaches: "Banking now reaches the target, and starts the final round.",
  askRollOn: ({ why }: { why: string }) => `${why} Throw again.`,
  askRetry: "The last die has one more try.",
  askOrder: "Throw to see who starts. The highest sum does.",
  askOpen: "Make the opening bet.",
  askCover: ({ unmatched }: { unmatched: number }, say) =>
    `Of the hero's stake, ${say.count(unmatched, "coin")} ${say.plural(unmatched, ["is", "are"])} not yet covered.`,
  lastCheck: "If you check, the game is cancelled.",
  askBetting: "It is your turn in this round of bets.",
  askStake: "Your throw decided nothing. To keep your chance at the pot, you must stake again.",
  askRebuy: "Your throw lost. Only by paying can you stay in and throw again.",

  // Why the current player cannot pay. `action` is one of the `verbs`, or else `stakeAgain`.
  stakeAgain: "stake again",
  short: ({ action, owed, coins }: { action: string; owed: number; coins: number }, say) =>
    `You cannot ${action}, since that costs ${say.count(owed, "coin")} and you have ${say.number(coins)}.`,
  onlyWithItems: ({ action, owed, coins }: { action: string; owed: number; coins: number }, say) =>
    `You can ${action} only with items, since it costs ${say.count(owed, "coin")} and you have ${say.number(coins)}.`,
  noItemsFit: "None of your items, alone or together, are of the right value.",
  coinsOnly: "Items cannot pay for that.",
} satisfies Texts;

/** Hints and mistakes. `action`, `played` and `best` are labels. */
export const ADVICE = {
  // Hints
  chance: ({ action, percent }: { action: string; percent: number }, say) =>
    `With “${action}”, the chance to win is ${say.number(percent)}%.`,
  ignoresVariant: "That estimate leaves out some of this table's own rules.",
  averageGain: ({ action, coins }: { action: string; coins: number }, say) =>
    `With “${action}”, you end the game ${say.count(coins, "coin")} up on average.`,
  averageLoss: ({ action, coins }: { action: string; coins: number }, say) =>
    `With “${action}”, you end the game ${say.count(coins, "coin")} down on average.`,
  averageEven: ({ action }: { action: string }) => `With “${action}”, you end the game about even on average.`,
  checkCancels: "If the other players do not cover the stake, the game is cancelled.",
  assumesCancelled: "That assumes that the stake is left uncovered, which cancels the game.",

  // A mistake, and the parts of its sentence
  mistake: ({
    player,
    scores,
    situation,
    played,
    best,
    cost,
  }: Record<"player" | "scores" | "situation" | "played" | "best" | "cost", string>) =>
    `${player} had ${scores}, with ${situation}, and chose “${played}” when “${best}” was better, which cost ${cost}% in chance to win.`,
  alone: ({ score }: { score: number }, say) => say.count(score, "point"),
  against: ({ score, rival, rivalScore }: { score: number; rival: string; rivalScore: number }, say) =>
    `${say.count(score, "point")} to ${rival}'s ${say.number(rivalScore)}`,
  afterThrow: ({ points, dice }: { points: number; dice: readonly number[] }, say) =>
    `${say.number(points)} in the turn and a throw of ${say.list(dice)}`,
  beforeThrow: ({ points, toRoll }: { points: number; toRoll: number }, say) =>
    `${say.number(points)} in the turn and ${say.count(toRoll, "die")} to throw`,
  tiny: ({ least }: { least: number }, say) => `less than ${say.number(least)}`,
} satisfies Texts;
