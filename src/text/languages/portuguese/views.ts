import type { WholeLanguage } from "../../language.js";

export const VIEWS: WholeLanguage["views"] = {
  // The players
  holds: ({ player, holds }) => `${player}: ${holds}`,
  holdsWithBet: ({ player, holds, bet }, say) => `${player}: ${holds}, depois de apostar ${say.number(bet)}`,
  out: ({ line }) => `${line} (fora do jogo)`,

  // Dix Mille
  target: ({ target }, say) => `A meta é de ${say.count(target, "point")}.`,
  round: ({ round, rounds }, say) => `É a rodada ${say.number(round)} de ${say.number(rounds)}.`,
  finalRound: ({ player }) => `É a rodada final, porque ${player} atingiu a meta.`,
  bestScore: ({ score }, say) => `Rodada final! A melhor pontuação é ${say.number(score)}.`,
  mustPass: ({ score }, say) => `Última chance! É preciso superar ${say.number(score)} ou sair.`,
  turnPoints: ({ points }, say) => `Este turno já vale ${say.count(points, "point")}.`,
  needsExactly: ({ points }, say) => `É preciso chegar à meta exata, que está a ${say.count(points, "point")}.`,
  thrown: ({ dice }, say) => `A jogada mostra ${say.list(dice)}.`,
  voidFaces: ({ dice }, say) =>
    `Não vale uma jogada que mostre ${say.plural(dice.length, ["este número", "algum destes números"])}: ${say.list(dice)}.`,
  diceInHand: ({ dice }, say) => `Informe as faces nesta ordem: ${say.list(dice)}.`,
  die: ({ number }, say) => `dado ${say.number(number)}`,
  wildDie: ({ number }, say) => `dado ${say.number(number)} (com curinga)`,

  noMove: ({ player, points }, say) =>
    `${player} não pode marcar nem rolar de novo, e perde ${say.count(points, "point")}.`,
  appliesTo: ({ player }) => `Isso vale para ${player}.`,

  // The tavern
  pot: ({ pot }) => `No pote há ${pot}.`,
  emptyPot: "O pote está vazio.",
  owed: ({ owed }, say) => `Continuar no jogo custa ${say.count(owed, "coin")}.`,
  gains: ({ player, coins }, say) => `${player} sai ganhando ${say.count(coins, "coin")}.`,
  loses: ({ player, coins }, say) => `${player} sai perdendo ${say.count(coins, "coin")}.`,
  gainsWithItems: ({ player, coins }, say) =>
    `${player} sai ganhando ${say.count(coins, "coin")}, contando o valor dos objetos.`,
  losesWithItems: ({ player, coins }, say) =>
    `${player} sai perdendo ${say.count(coins, "coin")}, contando o valor dos objetos.`,
  evenWithItems: ({ player }) => `${player} não ganha nem perde, contando o valor dos objetos.`,
  withoutItems: "Esses valores não incluem os objetos que tenham mudado de dono.",
  commission: ({ commission }, say) => `A banca ficou com ${say.count(commission, "coin")}.`,

  // What the current player may do
  choices: ({ choices }) => `Opções: ${choices.join("; ")}.`,
  amounts: ({ least, most }) => `Vale qualquer valor de “${least}” até “${most}”.`,
  askRoll: "Role os dados.",
  askInherit: "Role todos os dados, ou herde os pontos oferecidos.",
  askKeep: "Escolha dados que pontuam e separe-os.",
  losingKeeps: ({ labels }, say) =>
    `${say.plural(labels.length, ["Com esta opção", "Com estas opções"])} você ficaria sem ação possível e perderia o turno: ${labels.join("; ")}.`,
  askDecide: "Marque os pontos, ou arrisque-os em outra jogada.",
  bankWins: "Se marcar agora, você ganha o jogo.",
  bankShares: "Se marcar agora, você empata na liderança, e os empatados dividem a vitória.",
  bankTies: "Se marcar agora, você só empata com a melhor pontuação, e quem empata perde.",
  bankLoses: "Marcar agora não basta para ganhar.",
  bankReaches: "Se marcar agora, você atinge a meta e começa a rodada final.",
  askRollOn: ({ why }) => `${why} Role de novo.`,
  askRetry: "O último dado tem mais uma tentativa.",
  askOrder: "Role para ver quem começa: vale a maior soma.",
  askOpen: "Faça a primeira aposta.",
  askCover: ({ unmatched }, say) => `Da aposta do herói, ainda falta cobrir ${say.count(unmatched, "coin")}.`,
  lastCheck: "Se você passar, o jogo é anulado.",
  askBetting: "É a sua vez nesta rodada de apostas.",
  askStake: "Sua jogada não decidiu nada. Para continuar disputando o pote, é preciso voltar a apostar.",
  askRebuy: "Sua jogada perdeu. Só pagando você continua e rola de novo.",

  // Why the current player cannot pay
  stakeAgain: "voltar a apostar",
  short: ({ action, owed, coins }, say) =>
    `Você não pode ${action}, porque custa ${say.count(owed, "coin")} e você tem ${say.number(coins)}.`,
  onlyWithItems: ({ action, owed, coins }, say) =>
    `Você só pode ${action} com objetos, porque custa ${say.count(owed, "coin")} e você tem ${say.number(coins)}.`,
  noItemsFit: "Os seus objetos, sozinhos ou juntos, não têm o valor necessário.",
  coinsOnly: "Isso não pode ser pago com objetos.",
};

export const ADVICE: WholeLanguage["advice"] = {
  // Hints
  chance: ({ action, percent }, say) => `Com “${action}”, a chance de ganhar é de ${say.number(percent)}%.`,
  ignoresVariant: "Essa estimativa não leva em conta todas as regras próprias desta mesa.",
  averageGain: ({ action, coins }, say) =>
    `Com “${action}”, você termina o jogo ganhando ${say.count(coins, "coin")} em média.`,
  averageLoss: ({ action, coins }, say) =>
    `Com “${action}”, você termina o jogo perdendo ${say.count(coins, "coin")} em média.`,
  averageEven: ({ action }) => `Com “${action}”, em média você termina o jogo sem ganhar nem perder.`,
  checkCancels: "Se os outros não cobrirem a aposta, o jogo é anulado.",
  assumesCancelled: "Isso supõe que a aposta fique sem cobertura, o que anula o jogo.",

  // A mistake, and the parts of its sentence
  mistake: ({ player, scores, situation, played, best, cost }) =>
    `${player} tinha ${scores}, com ${situation}, e escolheu “${played}” quando “${best}” era melhor, o que custou ${cost}% de chance de ganhar.`,
  alone: ({ score }, say) => say.count(score, "point"),
  against: ({ score, rivalScore, rival }, say) =>
    `${say.count(score, "point")} contra ${say.number(rivalScore)} de ${rival}`,
  afterThrow: ({ points, dice }, say) => `${say.number(points)} no turno e uma jogada de ${say.list(dice)}`,
  beforeThrow: ({ points, toRoll }, say) => `${say.number(points)} no turno e ${say.count(toRoll, "die")} para rolar`,
  tiny: ({ least }, say) => `menos de ${say.number(least)}`,
};
