import type { AnyEvent } from "../../../catalog/readers.js";
import type { FirstEventType, SentencesFor, Whole } from "../../language.js";
import { transferSentence } from "../../transfers.js";

export const OPTIONAL_SENTENCES: SentencesFor<Exclude<AnyEvent["type"], FirstEventType>> = {
  voided: (e) => `The throw shows the triple's face and is void: ${e.player} throws again.`,
  overshot: (e) => `${e.player} would go past the target.`,
  mustConfirm: (e, say) =>
    `${e.player} must score again to confirm the ${e.faces.length > 1 ? "triples" : "triple"} of ${say.list(e.faces)}.`,
  fined: (e, say) =>
    e.points
      ? `A first throw with nothing in it costs ${e.player} ${say.count(e.points, "point")}.`
      : `${e.player} scores nothing on the first throw, but the score can go no lower.`,
  lostTurn: (e, say) =>
    `That throw ends ${e.player}'s turn${e.points ? ` and loses ${say.count(e.points, "point")}` : ""}.`,
  joined: (e, say) => `${e.player} joins the game with ${say.count(e.score, "point")}.`,
  adjusted: (e, say) =>
    `${e.player}'s score is adjusted by ${e.points > 0 ? "+" : ""}${say.number(e.points)}, to ${say.count(e.score, "point")}.`,
};

export const FIRST_SENTENCES: SentencesFor<FirstEventType> = {
  rolled: (e, say) => `${e.player} throws ${say.list(e.dice)}.`,
  missed: (e) => `${e.player} has one more try with the last die.`,
  kept(e, say) {
    const bonus = e.bonus ? `, including a bonus of ${say.number(e.bonus)}` : "";
    return `${e.player} keeps ${say.list(e.dice)} for ${say.count(e.points, "point")}${bonus} (${say.number(e.turnPoints)} this turn).`;
  },
  hotDice: (e) => `${e.player} has hot dice!`,
  banked: (e, say) => `${e.player} banks ${say.count(e.points, "point")}.`,
  busted: (e, say) => `${e.player} busts${e.points ? ` and loses ${say.count(e.points, "point")}` : ""}.`,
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
  finalRoundStarted: (e, say) => `${e.player} reaches the target: one last turn for ${say.list(e.toPlay)}.`,
  finalRoundCancelled: () => "Nobody left has reached the target, so ordinary play resumes.",
  forfeited: (e) => `${e.player} forfeits.`,
  orderTied: (e, say) => `${say.list(e.players)} tie, and throw again.`,
  starterChosen: (e) => `${e.player} starts.`,
  bet: (e, say) => `${e.player} bets ${say.count(e.amount, "coin")}.`,
  called: (e, say) => `${e.player} calls for ${say.count(e.amount, "coin")}.`,
  raised: (e, say) => `${e.player} raises to ${say.count(e.amount, "coin")}.`,
  covered: (e, say) => `${e.player} covers ${say.count(e.amount, "coin")}.`,
  rebought: (e, say) => `${e.player} buys back in for ${say.count(e.amount, "coin")}.`,
  checked: (e) => `${e.player} checks.`,
  folded: (e) => `${e.player} folds.`,
  putOut: (e) => `${e.player} is out.`,
  judged: (e) =>
    `With ${e.sum}, ${e.player} ${{ win: "wins", lose: "loses", pass: "neither wins nor loses" }[e.verdict]}.`,
  bettingStarted: () => "A round of bets begins.",
  throwingStarted: () => "The bets are in: on to the dice.",
  sharesSet: (e, say) =>
    `To stay in costs ${say.list(e.shares.map((s) => `${say.count(s.coins, "coin")} for ${s.player}`))}.`,
  transfer: (e, say) =>
    transferSentence(e, say, {
      paid: (player, goods) => `${player} puts ${goods} into the pot.`,
      won: (player, goods) => `${player} takes ${goods} from the pot.`,
      returned: (player, goods) => `${player} gets back ${goods}.`,
      commission: (goods) => `The bank takes ${goods} as its commission.`,
    }),
  ended({ winners, reason }, say) {
    if (reason === "cancelled") return "The game is cancelled.";
    if (!winners.length) return "The game ends with no winner.";
    const alone = ", with no opponent left";
    const how = { target: "", roll: "", sixAlike: " with six alike", forfeit: alone, lastStanding: alone }[reason];
    return `${say.list(winners)} ${winners.length > 1 ? "win" : "wins"} the game${how}.`;
  },
};

export const WORDS: Whole<"words"> = {
  wild: "a wild",
  wonAtOnce: "{winners} {winners|wins|win} the game with that throw.",
  wonAfterRounds: "The last round is over: {winners} {winners|wins|win} the game.",
  lastLicks: "{player} reaches the target. Last licks for {toPlay}: take the lead, or go out.",
  score: "{player} has {score:point}.",
};
