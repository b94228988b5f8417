import { type Language, transferSentence } from "./language.js";

/** Portuguese as in Portugal, for {@link describeEvent}. For Brazil's numbers, use `{ ...portuguese, locale: "pt-BR" }`. */
export const portuguese: Language = {
  locale: "pt-PT",
  nouns: { point: ["ponto", "pontos", "de pontos"], coin: ["moeda", "moedas", "de moedas"], die: ["dado", "dados"] },
  sentences: {
    rolled: (e, say) => `${e.player} tira ${say.list(e.dice)}.`,
    missed: (e) => `${e.player} tem mais uma tentativa com o último dado.`,
    kept(e, say) {
      const bonus = e.bonus ? `, com um extra de ${say.number(e.bonus)}` : "";
      return `${e.player} separa ${say.list(e.dice)} e soma ${say.count(e.points, "point")}${bonus} (${say.number(e.turnPoints)} nesta jogada).`;
    },
    hotDice: (e) => `${e.player} pontua com todos os dados!`,
    banked: (e, say) => `${e.player} guarda ${say.count(e.points, "point")}.`,
    busted: (e, say) => `${e.player} falha${e.points ? ` e perde ${say.count(e.points, "point")}` : ""}.`,
    penalized: (e, say) => `${e.player} perde ${say.count(e.points, "point")} por falhar três vezes seguidas.`,
    wiped: (e, say) =>
      `Com quatro dados a 2, ${e.player} perde a vez${e.points ? ` e ${say.count(e.points, "point")}` : ""}.`,
    offered: (e, say) =>
      `${e.player} pode herdar ${say.count(e.points, "point")} lançando ${say.count(e.toRoll, "die")}.`,
    inherited: (e, say) => `${e.player} herda ${say.count(e.points, "point")} e ${say.count(e.toRoll, "die")}.`,
    turnEnded: (e, say) => `${e.player} tem ${say.count(e.score, "point")}.`,
    turnStarted: (e) => `É a vez de ${e.player}.`,
    finalRoundStarted: (e, say) => `${e.player} atinge a meta: uma última jogada para ${say.list(e.toPlay)}.`,
    finalRoundCancelled: () => "Já não resta ninguém que tenha atingido a meta, por isso o jogo continua.",
    forfeited: (e) => `${e.player} abandona o jogo.`,
    orderTied: (e, say) => `${say.list(e.players)} empatam e voltam a lançar.`,
    starterChosen: (e) => `Começa ${e.player}.`,
    bet: (e, say) => `${e.player} aposta ${say.count(e.amount, "coin")}.`,
    called: (e, say) => `${e.player} iguala com ${say.count(e.amount, "coin")}.`,
    raised: (e, say) => `${e.player} sobe para ${say.count(e.amount, "coin")}.`,
    covered: (e, say) => `${e.player} cobre ${say.count(e.amount, "coin")}.`,
    rebought: (e, say) => `${e.player} volta a entrar por ${say.count(e.amount, "coin")}.`,
    checked: (e) => `${e.player} passa.`,
    folded: (e) => `${e.player} desiste.`,
    putOut: (e) => `${e.player} fica de fora.`,
    judged: (e) =>
      `Com ${e.sum}, ${e.player} ${{ win: "ganha", lose: "perde", pass: "não ganha nem perde" }[e.verdict]}.`,
    bettingStarted: () => "Começa uma volta de apostas.",
    throwingStarted: () => "Apostas feitas: vamos aos dados.",
    sharesSet: (e, say) =>
      `Continuar custa ${say.list(e.shares.map((s) => `${say.count(s.coins, "coin")} a ${s.player}`))}.`,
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
  },
};
