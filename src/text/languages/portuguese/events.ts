import type { WholeLanguage } from "../../language.js";
import { holdings, transferSentence } from "../../transfers.js";

export const SENTENCES: WholeLanguage["sentences"] = {
  // Any game
  rolled: (e, say) => `${e.player} rola ${say.list(e.dice)}.`,
  forfeited: (e) => `${e.player} abandona o jogo.`,
  putOut(e) {
    if (e.cause === "throw") return `Essa jogada tira ${e.player} do jogo.`;
    if (e.cause === "lastLicks") return `${e.player} não assumiu a liderança na última chance e está fora.`;
    if (e.cause === "secondLoss") return `${e.player} perde pela segunda vez e está fora.`;
    if (e.cause === "uncovered") return `A aposta foi coberta sem ${e.player}, que fica de fora.`;
    return `${e.player} fica de fora.`;
  },
  ended({ winners, reason, cause }, say) {
    if (cause === "uncovered") return "Ninguém cobriu toda a aposta do herói, por isso o jogo é anulado.";
    if (reason === "cancelled") return "O jogo é anulado.";
    if (!winners.length) return "O jogo termina sem que ninguém ganhe.";
    const verb = say.plural(winners.length, ["ganha", "ganham"]);
    if (reason === "rounds") return `A última rodada acabou: ${say.list(winners)} ${verb} o jogo.`;
    if (reason === "instant") return `${say.list(winners)} ${verb} o jogo com essa jogada.`;
    if (reason === "sixAlike") return `${say.list(winners)} ${verb} o jogo com seis dados iguais.`;
    if (reason === "forfeit" || reason === "lastStanding")
      return `${say.list(winners)} ${verb} o jogo por falta de adversários.`;
    return `${say.list(winners)} ${verb} o jogo.`;
  },

  // Dix Mille
  missed: (e) => `${e.player} tem mais uma tentativa com o último dado.`,
  kept(e, say) {
    const bonus = e.bonus ? `, incluindo um bônus de ${say.number(e.bonus)}` : "";
    return `${e.player} separa ${say.list(e.dice)} e soma ${say.count(e.points, "point")}${bonus} (${say.number(e.turnPoints)} neste turno).`;
  },
  hotDice: (e) => `${e.player} pontua com todos os dados!`,
  banked: (e, say) => `${e.player} marca ${say.count(e.points, "point")}.`,
  busted(e, say) {
    const why = e.cause ? "Não há nada para separar nessa jogada. " : "";
    return `${why}${e.player} falha${e.points ? ` e perde ${say.count(e.points, "point")}` : ""}.`;
  },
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
  finalRoundStarted: (e, say) =>
    e.lastLicks
      ? `${e.player} atinge a meta. Última chance para ${say.list(e.toPlay)}: assumir a liderança ou sair.`
      : `${e.player} atinge a meta: um último turno para ${say.list(e.toPlay)}.`,
  finalRoundCancelled: () => "Ninguém no jogo está mais na meta, por isso o jogo continua.",
  voided: (e, say) =>
    e.faces
      ? `A jogada não vale, porque repete o ${say.list(e.faces)} de uma trinca ainda não confirmada: ${e.player} rola de novo.`
      : `A jogada repete o número da trinca e não vale: ${e.player} rola de novo.`,
  overshot: (e) => `${e.player} passaria da meta.`,
  mustConfirm: (e, say) =>
    `${e.player} precisa pontuar de novo para confirmar ${say.plural(e.faces.length, ["a trinca", "as trincas"])} de ${say.list(e.faces)}.`,
  fined: (e, say) =>
    e.points
      ? `${e.player} perde ${say.count(e.points, "point")} por não pontuar na primeira jogada.`
      : `${e.player} não pontua na primeira jogada, mas sua pontuação não pode cair mais.`,
  lostTurn: (e, say) =>
    `Com essa jogada, ${e.player} perde o turno${e.points ? ` e ${say.count(e.points, "point")}` : ""}.`,
  joined: (e, say) => `${e.player} entra no jogo com ${say.count(e.score, "point")}.`,
  adjusted: (e, say) =>
    `A pontuação de ${e.player} é ajustada em ${e.points > 0 ? "+" : ""}${say.number(e.points)} e fica em ${say.count(e.score, "point")}.`,

  // The tavern
  orderTied: (e, say) => `${say.list(e.players)} empatam e rolam de novo.`,
  starterChosen: (e) => `Começa ${e.player}.`,
  bet: (e, say) => `${e.player} aposta ${say.count(e.amount, "coin")}.`,
  called: (e, say) =>
    e.cause
      ? `${e.player} volta a apostar ${say.count(e.amount, "coin")}.`
      : `${e.player} paga ${say.count(e.amount, "coin")}.`,
  raised: (e, say) => `${e.player} aumenta para ${say.count(e.amount, "coin")}.`,
  covered: (e, say) => `${e.player} cobre ${say.count(e.amount, "coin")}.`,
  rebought: (e, say) => `${e.player} volta a entrar por ${say.count(e.amount, "coin")}.`,
  checked: (e) => `${e.player} passa.`,
  folded: (e) => `${e.player} desiste.`,
  judged: (e) =>
    `Com ${e.sum}, ${e.player} ${{ win: "ganha", lose: "perde", pass: "não ganha nem perde" }[e.verdict]}.`,
  bettingStarted: () => "Começa uma rodada de apostas.",
  throwingStarted: () => "Apostas feitas: vamos aos dados.",
  sharesSet: (e, say) =>
    `Para continuar, ${say.list(e.shares.map((s) => `${s.player} precisa pagar ${say.count(s.coins, "coin")}`))}.`,
  transfer: (e, say) =>
    transferSentence(e, say, {
      paid: (player, goods) => `${player} põe ${goods} no pote.`,
      announced: "Isso vai para o pote.",
      won: (player, goods) => `${player} leva ${goods} do pote.`,
      returned: (player, goods) => `${player} recupera ${goods}.`,
      commission: (goods) => `A banca cobra ${goods} de comissão.`,
    }),
};

export const ROOM: WholeLanguage["room"] = {
  seated: ({ player }) => `${player} senta-se à mesa.`,
  seatedWith: ({ player, lot }, say) => `${player} senta-se à mesa com ${holdings(lot, say)}.`,
  unseated: ({ player }) => `${player} sai da mesa.`,
  unseatedWith: ({ player, lot }, say) => `${player} sai da mesa com ${holdings(lot, say)}.`,
  leaving: ({ player }) => `${player} vai sair quando este jogo acabar.`,
  started: "Começa um novo jogo.",
  startedWithContributions:
    "Um novo jogo vai começar quando cada jogador tiver enviado um texto aleatório para os dados.",
  contributed: ({ player }) => `${player} enviou um texto para os dados.`,
  startCancelled: ({ missing }, say) => `O jogo é suspenso, ainda sem o texto de ${say.list(missing)}.`,
  timedOut: ({ player }) => `O tempo de ${player} acabou.`,
  undone: "A última ação é desfeita.",
};
