import type { LabelName, Templates, Whole } from "../../language.js";

export const LABELS: Templates<LabelName> = {
  roll: "Rolar {toRoll:die}",
  inherit: "Herdar {points} com {toRoll:die}",
  keep: "Separar {dice} por {points}",
  keepUnscored: "Separar {dice}",
  bank: "Marcar {points}",
  enterTurn: "Anotar {points}",
  bet: "Apostar {amount}",
  check: "Passar",
  call: "Pagar {owed}",
  callWithItems: "Pagar {owed} com {items}",
  cover: "Cobrir {amount}",
  raise: "Aumentar para {to}",
  rebuy: "Voltar a entrar por {owed}",
  fold: "Desistir",
  forfeit: "Tirar {who} do jogo",
  cancel: "Anular o jogo",
  join: "Incluir {who} com {score:point}",
  adjust: "Ajustar em {points} a pontuação de {who}",
};

export const PHRASES: Whole<"phrases"> = {
  holds: "{player}: {holds}",
  holdsWithBet: "{player}: {holds}, depois de apostar {bet}",
  out: "{line} (fora do jogo)",
  target: "A meta é de {target:point}.",
  round: "É a rodada {round} de {rounds}.",
  finalRound: "É a rodada final, porque {player} atingiu a meta.",
  turnPoints: "Este turno já vale {points:point}.",
  thrown: "A jogada mostra {dice}.",
  pot: "No pote há {pot}.",
  emptyPot: "O pote está vazio.",
  owed: "Continuar no jogo custa {owed:coin}.",
  choices: "Opções: {choices}.",
  amounts: "Vale qualquer valor de “{least}” até “{most}”.",
  gains: "{player} sai ganhando {coins:coin}.",
  loses: "{player} sai perdendo {coins:coin}.",
  commission: "A banca ficou com {commission:coin}.",
  mistake:
    "{player} tinha {scores}, com {situation}, e escolheu “{played}” quando “{best}” era melhor, o que custou {cost}% de chance de ganhar.",
  alone: "{score:point}",
  against: "{score:point} contra {rivalScore} de {rival}",
  afterThrow: "{points} no turno e uma jogada de {dice}",
  beforeThrow: "{points} no turno e {toRoll:die} para rolar",
  tiny: "menos de {least}",
  rounds: "Se ninguém tiver atingido a meta após {rounds} {rounds|rodada|rodadas}, ganha a maior pontuação.",
  earliestWins: "Se houver empate na liderança nesse momento, ganha quem joga antes.",
  sharedWins: "Se houver empate na liderança no final, todos os empatados ganham.",
  itemsMayExceed:
    "Se faltarem moedas, você pode pagar com objetos. Eles devem cobrir o que as suas moedas não cobrem, menos {itemTolerancePercent}% no máximo. Podem valer muito mais, mas não há troco.",
};

export const KEEPS: Whole<"keeps"> = {
  one: ["um curinga", "um 1", "um 2", "um 3", "um 4", "um 5", "um 6"],
  several: ["curingas", "dados no 1", "dados no 2", "dados no 3", "dados no 4", "dados no 5", "dados no 6"],
  counts: ["dois", "três", "quatro", "cinco", "seis", "sete"],
  combinations: {
    straight: "uma sequência",
    lowStraight: "uma sequência baixa",
    highStraight: "uma sequência alta",
    fullHouse: "um full house",
    threePairs: "três pares",
    fourAndPair: "quatro iguais e um par",
    twoTriples: "duas trincas",
    nothing: "uma jogada sem nada que pontue",
  },
};
