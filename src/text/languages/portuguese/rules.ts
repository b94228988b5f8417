import type { WholeLanguage } from "../../language.js";

export const RULES: WholeLanguage["rules"] = {
  // The titles of the sections
  goal: "O objetivo",
  turn: "Um turno",
  scoring: "O que pontua",
  house: "Nesta mesa",
  variant: "Regras próprias desta mesa",
  bets: "As apostas",

  // The goal of Dix Mille, and a turn
  target: ({ target }, say) => `Seja quem primeiro marcar ${say.count(target, "point")}.`,
  none: "Quem atinge a meta ganha na hora.",
  laterSeats: "Depois, quem joga em seguida na rodada tem mais um turno, e ganha a maior pontuação.",
  everyone: "Depois, todos os outros têm mais um turno, e ganha a maior pontuação.",
  lastLicks: "Depois, cada um dos outros precisa assumir a liderança ou sair, até restar um só.",
  tieLoses: "Nesses turnos, quem empata perde: a liderança fica com quem fez essa pontuação primeiro.",
  rounds: ({ rounds }, say) =>
    `Se ninguém tiver atingido a meta após ${say.number(rounds)} ${say.plural(rounds, ["rodada", "rodadas"])}, ganha a maior pontuação.`,
  earliestWins: "Se houver empate na liderança nesse momento, ganha quem joga antes.",
  sharedWins: "Se houver empate na liderança no final, todos os empatados ganham.",
  throw: ({ dice }, say) => `Role ${say.count(dice, "die")} e separe pelo menos um que pontue.`,
  decide:
    "Depois, marque os pontos do turno, o que os soma à sua pontuação e encerra o turno, ou role os dados que sobraram. Se todos pontuaram, a próxima jogada volta a ser com todos os dados.",
  bust: "Uma jogada sem nada para separar é uma falha, e faz perder os pontos do turno.",
  throwsApart: "Dados de jogadas diferentes não se combinam.",

  // What scores
  pays: ({ name, points }, say) => `${name}: ${say.count(points, "point")}`,
  paysAtLeast: ({ name, points }, say) => `${name}: pelo menos ${say.count(points, "point")}`,
  anyAlike: ({ count }, say) => `${say.number(count)} ${say.plural(count, ["dado qualquer", "iguais"])}`,
  otherAlike: ({ count }, say) => `${say.number(count)} iguais de outro número`,
  fullHouse: "Uma trinca e um par",
  threePairs: "Três pares",
  fourAndPair: "Quatro iguais e um par",
  twoTriples: "Duas trincas",
  nothing: "Todos os dados, sem nada que pontue",

  // House rules
  opening: ({ opening }, say) =>
    `Para marcar pela primeira vez, é preciso ter pelo menos ${say.count(opening, "point")} no turno.`,
  minimumBank: ({ minimumBank }, say) =>
    `Para marcar, é sempre preciso ter pelo menos ${say.count(minimumBank, "point")}.`,
  inheritBust: "Depois de uma falha que não seja na primeira jogada, o próximo pode herdar os pontos e os dados.",
  inheritBank: "Quando alguém marca, o próximo pode partir desses pontos com os dados que sobraram.",
  heirOpened: "Para isso, precisa já ter marcado antes.",
  threeBusts: ({ threeBustPenalty }, say) => `Três falhas seguidas custam ${say.count(threeBustPenalty, "point")}.`,
  threeFirstBusts: ({ threeBustPenalty }, say) =>
    `Falhar a primeira jogada em três turnos seguidos custa ${say.count(threeBustPenalty, "point")}.`,
  firstThrowPenalty: ({ firstThrowPenalty }, say) =>
    `Uma primeira jogada sem nada que pontue custa ${say.count(firstThrowPenalty, "point")}.`,
  scoreFloor: ({ scoreFloor }, say) => `Nenhuma penalidade leva a pontuação abaixo de ${say.number(scoreFloor)}.`,
  lastDieBonus: ({ lastDieBonus }, say) =>
    `Um dado sozinho tem duas tentativas. Se pontuar, dá um bônus de ${say.count(lastDieBonus, "point")}, o dobro na segunda vez do turno, o triplo na terceira, e assim por diante.`,
  fourTwosWipe: "Quatro dados no 2 em uma jogada encerram o turno e apagam tudo o que você marcou.",
  sixAlikeWins: "Seis iguais em uma jogada ganham o jogo na hora.",
  mustRollHotDice: "Quando todos os dados pontuam, não se pode marcar: é preciso rolar de novo.",
  exactTarget:
    "É preciso chegar à meta exata: uma jogada que só pode passar dela é uma falha. Você sempre pode marcar se atingir exatamente a meta.",
  mustKeepAll: "É preciso separar todos os dados que pontuam.",
  growSets:
    "Se você separar de uma vez três ou mais dados iguais, pode juntar a eles dados desse número nas jogadas seguintes, até voltar a rolar todos os dados. Eles valem o que acrescentarem ao valor do grupo.",
  wildMayStay: "Mas, se separar outros dados, você pode deixar um curinga que só pontuaria sozinho.",
  confirmTriples: "Depois de uma trinca, é preciso pontuar de novo antes de marcar.",
  rethrow: "Até lá, uma jogada que repita o número da trinca não vale e é refeita.",
  win: ({ name }) => `${name} em uma jogada: você ganha na hora.`,
  out: ({ name }) => `${name} em uma jogada: você sai do jogo.`,
  loseTurn: ({ name }) => `${name} em uma jogada: você perde o turno e os pontos dele.`,
  undescribed: ({ id }) => `Esta mesa joga a variante “${id}”, que muda algumas das regras acima.`,
  overrides: "Se isto contrariar as regras acima, tem prioridade.",

  // Special dice
  weighted: ({ number, weights }, say) =>
    `O dado ${say.number(number)} é viciado: as faces de 1 a 6 saem na proporção ${weights}.`,
  wildSide: ({ number, wild }, say) => `O dado ${say.number(number)} tem um curinga no lugar do ${say.number(wild)}.`,
  ownDice: ({ players }, say) =>
    `${say.list(players)} ${say.plural(players.length, ["rola", "rolam"])} os próprios dados.`,
  any: "Um curinga vale pela face que mais pontuar.",
  notAlone: "Um curinga vale pela face que mais pontuar, mas nunca pontua sozinho.",
  singlesAndTriples: "Um curinga pontua sozinho ou em uma trinca, como a face que mais valer.",

  // The tavern
  laps: "Aposta-se e rolam-se dois dados, um jogador por vez, até uma soma ganhar o pote. A cada rodada há novas apostas.",
  hero: "O herói faz uma aposta, os outros a cobrem e passam a ser os seus rivais, e só o herói rola dois dados.",
  winningSums: ({ sums }, say) =>
    `${say.plural(sums.length, ["Soma", "Somas"])} com que ganha quem rola: ${say.list(sums)}.`,
  losingSums: ({ sums }, say) => `${say.plural(sums.length, ["Soma", "Somas"])} com que perde: ${say.list(sums)}.`,
  otherSums: "Qualquer outra soma não decide nada.",
  heroLoss:
    "Se o herói perde ou desiste, os rivais que continuam no jogo dividem o pote na proporção das suas apostas. Um objeto não pode ser dividido, então um deles o leva inteiro.",
  lossIsFinal: "Uma jogada perdedora tira você do jogo.",
  rebuy:
    "Depois da sua primeira jogada perdedora, você pode voltar a entrar e rolar de novo. Isso custa a aposta da primeira rodada, em moedas. Se não voltar, ou se perder de novo, você fica de fora.",
  rebuyLimit:
    "Você não pode voltar a entrar se isso e a sua aposta, juntos, passarem do limite. Enquanto alguém que voltou a entrar continuar no jogo, o limite de todos cai nesse valor.",
  lastStanding: "Se restar só um jogador, ele leva o pote.",
  minimumBet: ({ minimumBet }, say) => `A primeira aposta é de pelo menos ${say.count(minimumBet, "coin")}.`,
  answers:
    "Pagar é igualar a maior aposta, e aumentar é apostar mais que ela. Se não deve nada, você pode passar, e continua no jogo sem custo.",
  covers:
    "Os outros respondem à aposta, um por vez. Pagar é pôr tudo o que falta, cobrir é pôr uma parte, e passar é não pôr nada. Depois que a aposta é coberta, fica de fora quem não pôs nada.",
  allCheck: "Se todos passarem, um após o outro, o jogo é anulado e cada um recupera as suas moedas.",
  laterRounds:
    "Depois de uma jogada que não decide nada, o herói volta a apostar ou desiste. Então cada rival paga a sua parte da nova aposta ou desiste. Essa aposta é igual à anterior, menos a parte dos rivais que saíram.",
  heroRaise: "O herói também pode aumentar, o que torna a nova aposta maior.",
  fold: "Desistir é sair do jogo e perder o que você pôs no pote.",
  oneRaise: "Cada rodada tem no máximo um aumento. Só se pode desistir diante de um aumento ou se faltarem moedas.",
  firstRound: "Na primeira rodada, só se pode desistir se faltarem moedas.",
  stake: "Para cobrir, é preciso pôr pelo menos um terço da aposta, ou tudo o que faltar.",
  remainder: "Para cobrir, é preciso pôr pelo menos um terço do que faltar.",
  noLimit: "As apostas não têm limite.",
  limit: ({ limit }, say) => `As apostas de cada jogador podem somar no máximo ${say.count(limit, "coin")}.`,
  purses: "Nenhuma aposta pode passar do que consegue pagar quem tem menos.",
  heroLimit: ({ limit }, say) => `Cada aposta é de no máximo ${say.count(limit, "coin")}, e o herói não pode aumentar.`,
  short:
    "Se faltarem moedas, você pode pagar com objetos, e as suas moedas pagam o resto até onde derem. Não há troco. Se não puder pagar para continuar, você precisa desistir.",
  items: ({ percent }, say) =>
    `Os objetos devem valer pelo menos o que lhe falta e no máximo o que você deve${percent ? `, com uma margem de ${say.number(percent)}%` : ""}.`,
  itemsMayExceed: ({ percent }, say) =>
    `Os objetos devem valer pelo menos o que lhe falta${percent ? `, menos ${say.number(percent)}%` : ""}, e podem valer muito mais.`,
  finalBet: "Depois que alguém paga com objetos, ninguém pode aumentar.",
  heroItems: "Se o herói apostar objetos, eles ficam no pote mesmo que algum rival não pague a sua parte.",
  pot: ({ percent }, say) => `A banca fica com ${say.number(percent)}% das moedas do pote.`,
  laterBets: ({ percent }, say) =>
    `A banca fica com ${say.number(percent)}% das moedas postas depois da primeira rodada.`,
  unmatched: "Antes disso, são devolvidas as moedas que ninguém igualou.",
};
