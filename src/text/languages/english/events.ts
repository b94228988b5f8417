import type { Lot } from "../../../tavern/types.js";
import type { Texts } from "../../formats.js";
import type { Sentences } from "../../sentences.js";
import { holdings, transferSentence } from "../../transfers.js";

export const SENTENCES: Sentences = {
  // Any game
  rolled: (e, say) => `${e.player} throws ${say.list(e.dice)}.`,
  forfeited: (e) => `${e.player} forfeits.`,
  putOut(e) {
    if (e.cause === "throw") return `That throw puts ${e.player} out of the game.`;
    if (e.cause === "lastLicks") return `${e.player} did not take the lead in last licks, and is out.`;
    if (e.cause === "secondLoss") return `${e.player} has lost a second throw, and is out.`;
    if (e.cause === "uncovered") return `The stake is covered without ${e.player}, who is out.`;
    return `${e.player} is out.`;
  },
  ended({ winners, reason, cause }, say) {
    if (cause === "uncovered") return "Nobody covered the hero's stake in full, so the game is cancelled.";
    if (reason === "cancelled") return "The game is cancelled.";
    if (!winners.length) return "The game ends with no winner.";
    const verb = say.plural(winners.length, ["wins", "win"]);
    if (reason === "rounds") return `The last round is over: ${say.list(winners)} ${verb} the game.`;
    if (reason === "instant") return `${say.list(winners)} ${verb} the game with that throw.`;
    if (reason === "sixAlike") return `${say.list(winners)} ${verb} the game with six alike.`;
    if (reason === "forfeit" || reason === "lastStanding")
      return `${say.list(winners)} ${verb} the game, with no opponent left.`;
    return `${say.list(winners)} ${verb} the game.`;
  },

  // Dix Mille
  missed: (e) => `${e.player} has one more try with the last die.`,
  kept(e, say) {
    const bonus = e.bonus ? `, including a bonus of ${say.number(e.bonus)}` : "";
    return `${e.player} keeps ${say.list(e.dice)} for ${say.count(e.points, "point")}${bonus} (${say.number(e.turnPoints)} this turn).`;
  },
  hotDice: (e) => `${e.player} has hot dice!`,
  banked: (e, say) => `${e.player} banks ${say.count(e.points, "point")}.`,
  busted(e, say) {
    const why = e.cause ? "Nothing in that throw can be kept. " : "";
    return `${why}${e.player} busts${e.points ? ` and loses ${say.count(e.points, "point")}` : ""}.`;
  },
  penalized: (e, say) =>
    e.points
      ? `Three busts in a row cost ${e.player} ${say.count(e.points, "point")}.`
      : `${e.player} busts for the third time in a row, but the score can go no lower.`,
  wiped: (e, say) =>
    e.points
      ? `Four 2s wipe out ${e.player}'s whole banked score of ${say.count(e.points, "point")}, and end the turn.`
      : `Four 2s end ${e.player}'s turn; there is no banked score to wipe out.`,
  offered: (e, say) =>
    `${e.player} may inherit ${say.count(e.points, "point")} by throwing ${say.count(e.toRoll, "die")}.`,
  inherited: (e, say) => `${e.player} inherits ${say.count(e.points, "point")} and ${say.count(e.toRoll, "die")}.`,
  turnEnded: (e, say) => `${e.player} has ${say.count(e.score, "point")}.`,
  turnStarted: (e) => `It is ${e.player}'s turn.`,
  finalRoundStarted: (e, say) =>
    e.lastLicks
      ? `${e.player} reaches the target. Last licks for ${say.list(e.toPlay)}: take the lead, or go out.`
      : `${e.player} reaches the target: one last turn for ${say.list(e.toPlay)}.`,
  finalRoundCancelled: () => "Nobody in the game is at the target now, so ordinary play resumes.",
  voided: (e, say) =>
    e.faces
      ? `The throw is void, since it repeats the ${say.list(e.faces)} of an unconfirmed triple: ${e.player} throws again.`
      : `The throw shows the face of an unconfirmed triple, and is void: ${e.player} throws again.`,
  overshot: (e) => `${e.player} would go past the target.`,
  mustConfirm: (e, say) =>
    `${e.player} must score again to confirm the ${say.plural(e.faces.length, ["triple", "triples"])} of ${say.list(e.faces)}.`,
  fined: (e, say) =>
    e.points
      ? `A first throw with nothing in it costs ${e.player} ${say.count(e.points, "point")}.`
      : `${e.player} scores nothing on the first throw, but the score can go no lower.`,
  lostTurn: (e, say) =>
    `That throw ends ${e.player}'s turn${e.points ? ` and loses ${say.count(e.points, "point")}` : ""}.`,
  joined: (e, say) => `${e.player} joins the game with ${say.count(e.score, "point")}.`,
  adjusted: (e, say) =>
    `${e.player}'s score is adjusted by ${e.points > 0 ? "+" : ""}${say.number(e.points)}, to ${say.count(e.score, "point")}.`,

  // The tavern
  orderTied: (e, say) => `${say.list(e.players)} tie, and throw again.`,
  starterChosen: (e) => `${e.player} starts.`,
  bet: (e, say) => `${e.player} bets ${say.count(e.amount, "coin")}.`,
  called: (e, say) =>
    e.cause
      ? `${e.player} stakes ${say.count(e.amount, "coin")} again.`
      : `${e.player} calls for ${say.count(e.amount, "coin")}.`,
  raised: (e, say) => `${e.player} raises to ${say.count(e.amount, "coin")}.`,
  covered: (e, say) => `${e.player} covers ${say.count(e.amount, "coin")}.`,
  rebought: (e, say) => `${e.player} buys back in for ${say.count(e.amount, "coin")}.`,
  checked: (e) => `${e.player} checks.`,
  folded: (e) => `${e.player} folds.`,
  judged: (e) =>
    `With ${e.sum}, ${e.player} ${{ win: "wins", lose: "loses", pass: "neither wins nor loses" }[e.verdict]}.`,
  bettingStarted: () => "A round of bets begins.",
  throwingStarted: () => "The bets are in: on to the dice.",
  sharesSet: (e, say) =>
    `To stay in costs ${say.list(e.shares.map((s) => `${say.count(s.coins, "coin")} for ${s.player}`))}.`,
  transfer: (e, say) =>
    transferSentence(e, say, {
      paid: (player, goods) => `${player} puts ${goods} into the pot.`,
      announced: "That goes into the pot.",
      won: (player, goods) => `${player} takes ${goods} from the pot.`,
      returned: (player, goods) => `${player} gets back ${goods}.`,
      commission: (goods) => `The bank takes ${goods} as its commission.`,
    }),
};

/** A room's own events. In the tavern, a player sits down and leaves with a `lot` of coins and items. */
export const ROOM = {
  seated: ({ player }: { player: string }) => `${player} sits down.`,
  seatedWith: ({ player, lot }: { player: string; lot: Lot }, say) => `${player} sits down with ${holdings(lot, say)}.`,
  unseated: ({ player }: { player: string }) => `${player} leaves.`,
  unseatedWith: ({ player, lot }: { player: string; lot: Lot }, say) => `${player} leaves with ${holdings(lot, say)}.`,
  leaving: ({ player }: { player: string }) => `${player} will leave when this game ends.`,
  started: "A new game begins.",
  startedWithContributions: "A new game will begin once each player has sent a random text for the dice.",
  contributed: ({ player }: { player: string }) => `${player} has sent a text for the dice.`,
  startCancelled: ({ missing }: { missing: readonly string[] }, say) =>
    `The game is called off, with no text yet from ${say.list(missing)}.`,
  timedOut: ({ player }: { player: string }) => `${player} has run out of time.`,
  undone: "The last move is taken back.",
} satisfies Texts;
