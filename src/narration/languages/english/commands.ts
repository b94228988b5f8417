import type { Commands } from "../../language.js";

export const COMMANDS: Commands = {
  roll: ["roll", "throw", "roll again", "throw again"],
  inherit: ["take over", "inherit"],
  keep: ["keep", "hold"],
  bank: ["bank", "stop"],
  enterTurn: ["enter", "score"],
  bet: ["bet"],
  check: ["check", "pass"],
  call: ["call"],
  cover: ["cover"],
  raise: ["raise to", "raise"],
  rebuy: ["rebuy", "re-buy", "buy back in"],
  fold: ["fold"],
  with: ["with"],
  and: ["and"],
  wild: ["a wild", "wild", "w"],
};
