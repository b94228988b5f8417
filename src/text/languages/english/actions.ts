import type { PlayerActionType } from "../../../catalog/games.js";
import type { Texts } from "../../formats.js";
import { payment } from "../../transfers.js";

/** A label for each type of action, and for a few special cases. `keepAt` adds the dice's places to the label of a keep. */
export const LABELS = {
  roll: ({ toRoll }: { toRoll: number }, say) => `Throw ${say.count(toRoll, "die")}`,
  inherit: ({ points, toRoll }: { points: number; toRoll: number }, say) =>
    `Take over ${say.number(points)} with ${say.count(toRoll, "die")}`,
  keep: ({ dice, points }: { dice: readonly number[]; points: number }, say) =>
    `Keep ${say.list(dice)} for ${say.number(points)}`,
  keepUnscored: ({ dice }: { dice: readonly number[] }, say) => `Keep ${say.list(dice)}`,
  keepAt: ({ keep, places }: { keep: string; places: readonly number[] }, say) =>
    `${keep} (${say.plural(places.length, ["position", "positions"])} ${say.list(places)})`,
  bank: ({ points }: { points: number }, say) => `Bank ${say.number(points)}`,
  enterTurn: ({ points }: { points: number }, say) => `Enter ${say.number(points)}`,
  bet: ({ amount }: { amount: number }, say) => `Bet ${say.number(amount)}`,
  check: "Check",
  call: ({ owed }: { owed: number }, say) => `Call ${say.number(owed)}`,
  callWithItems: ({ owed, items, coins }: { owed: number; items: readonly string[]; coins: number }, say) =>
    `Call ${say.number(owed)} with ${payment(items, coins, say)}`,
  stakeAgain: ({ owed }: { owed: number }, say) => `Stake ${say.number(owed)} again`,
  stakeAgainWithItems: ({ owed, items, coins }: { owed: number; items: readonly string[]; coins: number }, say) =>
    `Stake ${say.number(owed)} again with ${payment(items, coins, say)}`,
  cover: ({ amount }: { amount: number }, say) => `Cover ${say.number(amount)}`,
  raise: ({ to }: { to: number }, say) => `Raise to ${say.number(to)}`,
  rebuy: ({ owed }: { owed: number }, say) => `Buy back in for ${say.number(owed)}`,
  fold: "Fold",
  forfeit: ({ who }: { who: string }) => `Take ${who} out of the game`,
  cancel: "Cancel the game",
  join: ({ who, score }: { who: string; score: number }, say) => `Seat ${who} with ${say.count(score, "point")}`,
  adjust: ({ who, points }: { who: string; points: number }, say) => `Adjust ${who}'s score by ${say.number(points)}`,
} satisfies Texts;

/** What an error calls each action, as in "You cannot throw now". */
export const VERBS = {
  roll: "throw",
  inherit: "take over",
  keep: "keep dice",
  bank: "bank",
  enterTurn: "enter a turn",
  bet: "bet",
  check: "check",
  call: "call",
  cover: "cover",
  raise: "raise",
  rebuy: "buy back in",
  fold: "fold",
} satisfies Record<PlayerActionType, string>;

// Each list of faces starts with the wild, which is face 0.
const ONE = ["a wild", "a 1", "a 2", "a 3", "a 4", "a 5", "a 6"];
const SEVERAL = ["wilds", "1s", "2s", "3s", "4s", "5s", "6s"];
const FROM_TWO = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/** The parts of a keep's name. `wild` also stands for a wild in any list of dice. */
export const KEEPS = {
  wild: "a wild",
  alike: ({ count, face }: { count: number; face: number }) =>
    count === 1 ? ONE[face] : `${FROM_TWO[count - 2]} ${SEVERAL[face]}`,
  straight: "a straight",
  lowStraight: "a low straight",
  highStraight: "a high straight",
  fullHouse: "a full house",
  threePairs: "three pairs",
  fourAndPair: "four alike and a pair",
  twoTriples: "two triples",
  nothing: "a throw with nothing else that scores",
} satisfies Texts;
