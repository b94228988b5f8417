import type { LabelName, Templates } from "../../language.js";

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
