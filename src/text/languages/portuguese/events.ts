import type { AnyEvent } from "../../../catalog/readers.js";
import type { SentencesFor, Whole } from "../../language.js";
import { transferSentence } from "../../transfers.js";

export const SENTENCES: SentencesFor<AnyEvent["type"]> = {
  rolled: (e, say) => `${e.player} rola ${say.list(e.dice)}.`,
  missed: (e) => `${e.player} tem mais uma tentativa com o último dado.`,
  kept(e, say) {
    const bonus = e.bonus ? `, incluindo um bônus de ${say.number(e.bonus)}` : "";
    return `${e.player} separa ${say.list(e.dice)} e soma ${say.count(e.points, "point")}${bonus} (${say.number(e.turnPoints)} neste turno).`;
  },
  hotDice: (e) => `${e.player} pontua com todos os dados!`,
  banked: (e, say) => `${e.player} marca ${say.count(e.points, "point")}.`,
  busted: (e, say) => `${e.player} falha${e.points ? ` e perde ${say.count(e.points, "point")}` : ""}.`,
  penalized: (e, say) =>
    e.points
      ? `${e.player} perde ${say.count(e.points, "point")} por falhar três vezes seguidas.`
      : `${e.player} falha pela terceira vez seguida, mas sua pontuação não pode cair mais.`,
  wiped: (e, say) =>
    e.points
      ? `Com quatro dados no 2, ${e.player} perde tudo o que tinha marcado (${say.count(e.points, "point")}) e volta a zero.`
      : `Com quatro dados no 2, ${e.player} perde o turno; não tinha pontos marcados a perder.`,
  offered: (e, say) => `${e.player} pode herdar ${say.count(e.points, "point")} rolando ${say.count(e.toRoll, "die")}.`,
  inherited: (e, say) => `${e.player} herda ${say.count(e.points, "point")} e ${say.count(e.toRoll, "die")}.`,
  turnEnded: (e, say) => `${e.player} tem ${say.count(e.score, "point")}.`,
  turnStarted: (e) => `É a vez de ${e.player}.`,
  finalRoundStarted: (e, say) => `${e.player} atinge a meta: um último turno para ${say.list(e.toPlay)}.`,
  finalRoundCancelled: () => "Não resta ninguém que tenha atingido a meta, por isso o jogo continua.",
  forfeited: (e) => `${e.player} abandona o jogo.`,
  orderTied: (e, say) => `${say.list(e.players)} empatam e rolam de novo.`,
  starterChosen: (e) => `Começa ${e.player}.`,
  bet: (e, say) => `${e.player} aposta ${say.count(e.amount, "coin")}.`,
  called: (e, say) => `${e.player} paga ${say.count(e.amount, "coin")}.`,
  raised: (e, say) => `${e.player} aumenta para ${say.count(e.amount, "coin")}.`,
  covered: (e, say) => `${e.player} cobre ${say.count(e.amount, "coin")}.`,
  rebought: (e, say) => `${e.player} volta a entrar por ${say.count(e.amount, "coin")}.`,
  checked: (e) => `${e.player} passa.`,
  folded: (e) => `${e.player} desiste.`,
  putOut: (e) => `${e.player} fica de fora.`,
  judged: (e) =>
    `Com ${e.sum}, ${e.player} ${{ win: "ganha", lose: "perde", pass: "não ganha nem perde" }[e.verdict]}.`,
  bettingStarted: () => "Começa uma rodada de apostas.",
  throwingStarted: () => "Apostas feitas: vamos aos dados.",
  sharesSet: (e, say) =>
    `Para continuar, ${say.list(e.shares.map((s) => `${s.player} precisa pagar ${say.count(s.coins, "coin")}`))}.`,
  transfer: (e, say) =>
    transferSentence(e, say, {
      paid: (player, goods) => `${player} põe ${goods} no pote.`,
      won: (player, goods) => `${player} leva ${goods} do pote.`,
      returned: (player, goods) => `${player} recupera ${goods}.`,
      commission: (goods) => `A banca cobra ${goods} de comissão.`,
    }),
  ended({ winners, reason }, say) {
    if (reason === "cancelled") return "O jogo é anulado.";
    if (!winners.length) return "O jogo termina sem que ninguém ganhe.";
    const alone = " por falta de adversários";
    const how = { target: "", roll: "", sixAlike: " com seis dados iguais", forfeit: alone, lastStanding: alone }[
      reason
    ];
    return `${say.list(winners)} ${winners.length > 1 ? "ganham" : "ganha"} o jogo${how}.`;
  },
  voided: (e) => `A jogada repete o número da trinca e não vale: ${e.player} rola de novo.`,
  overshot: (e) => `${e.player} passaria da meta.`,
  mustConfirm: (e, say) =>
    `${e.player} precisa pontuar de novo para confirmar ${e.faces.length > 1 ? "as trincas" : "a trinca"} de ${say.list(e.faces)}.`,
  fined: (e, say) =>
    e.points
      ? `${e.player} perde ${say.count(e.points, "point")} por não pontuar na primeira jogada.`
      : `${e.player} não pontua na primeira jogada, mas sua pontuação não pode cair mais.`,
  lostTurn: (e, say) =>
    `Com essa jogada, ${e.player} perde o turno${e.points ? ` e ${say.count(e.points, "point")}` : ""}.`,
  joined: (e, say) => `${e.player} entra no jogo com ${say.count(e.score, "point")}.`,
  adjusted: (e, say) =>
    `A pontuação de ${e.player} é ajustada em ${e.points > 0 ? "+" : ""}${say.number(e.points)} e fica em ${say.count(e.score, "point")}.`,
};

export const WORDS: Whole<"words"> = {
  wild: "um curinga",
  wonAtOnce: "{winners} {winners|ganha|ganham} o jogo com essa jogada.",
  wonAfterRounds: "A última rodada acabou: {winners} {winners|ganha|ganham} o jogo.",
  lastLicks: "{player} atinge a meta. Última chance para {toPlay}: assumir a liderança ou sair.",
  score: "{player} tem {score:point}.",
};
