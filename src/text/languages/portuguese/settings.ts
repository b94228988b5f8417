import type { WholeLanguage } from "../../language.js";

export const GAMES: WholeLanguage["games"] = {
  dixMille: [
    "Dix Mille",
    "Role os dados, separe os que pontuam e marque os pontos antes que uma jogada sem nada os faça perder.",
  ],
  duelo: [
    "Duelo",
    "Dois jogadores apostam moedas e rolam dois dados, um por vez, até uma soma decidir quem leva o pote.",
  ],
  cabezon: [
    "El cabezón",
    "Três ou mais jogadores apostam moedas e rolam dois dados, um por vez, até que um ganhe o pote ou fique sozinho.",
  ],
  heroe: ["El héroe", "Um jogador, o herói, aposta moedas e rola dois dados, e os outros apostam juntos contra ele."],
};

export const PRESETS: WholeLanguage["presets"] = {
  classic: ["Clássico", "Seis dados e meta de 10.000, com um último turno para quem joga depois."],
  short: ["Jogo curto", "O jogo clássico, até 5.000."],
  fiveDice: ["Cinco dados", "O jogo clássico com cinco dados: os turnos são mais curtos e arriscados."],
  sevenDice: ["Sete dados", "O jogo clássico com sete dados: os turnos são mais longos e rendem mais pontos."],
  farkle: [
    "Farkle",
    "São necessários 500 para marcar pela primeira vez, de quatro a seis iguais dão prêmios fixos e todos têm um último turno.",
  ],
  zilch: [
    "Zilch",
    "São sempre necessários 300 para marcar, uma jogada completa sem nada vale 500 e três falhas seguidas custam 500.",
  ],
  kingdomCome: [
    "Kingdom Come",
    "A pontuação do videogame, com dados comuns: sequências curtas pontuam, cada dado a mais dobra uma trinca e ganha quem chega primeiro a 4.000.",
  ],
  greed: [
    "Greed",
    "Como no exercício do Ruby Koans, não o jogo de caixa: cinco dados, meta de 3.000 e 300 para marcar pela primeira vez. Só pontuam o 1, o 5 e as trincas.",
  ],
  minimal: ["Mínimo", "Só pontuam o 1, o 5 e as trincas, e ganha quem chega primeiro a 10.000."],
  french: [
    "Uma mesa francesa",
    "As regras de uma mesa francesa: ganha quem chega primeiro à meta exata, é preciso rolar de novo quando todos os dados pontuam, e uma primeira jogada sem nada custa 1.000.",
  ],
  wimpout: [
    "Cosmic Wimpout",
    "Cinco dados, um com curinga, e meta de 500. É preciso separar todos os dados que pontuam e confirmar as trincas.",
  ],
};

export const SETTINGS: WholeLanguage["settings"] = {
  dice: ["Número de dados", "Quantos dados são rolados no começo de um turno."],
  target: ["Meta", "A pontuação que é preciso atingir."],
  finalRound: [
    "Rodada final",
    "Quem ainda joga depois que alguém atinge a meta.",
    {
      laterSeats: "Quem joga depois na rodada",
      everyone: "Todos os outros",
      none: "Ninguém",
      lastLicks: "Todos, até restar só quem lidera",
    },
  ],
  opening: ["Mínimo na primeira vez", "Os pontos necessários para marcar pela primeira vez."],
  minimumBank: ["Mínimo para marcar", "Os pontos necessários para marcar em qualquer turno."],
  inheritBust: ["Herdar uma falha", "Depois de uma falha, o próximo pode herdar os pontos e os dados."],
  threeBustPenalty: [
    "Penalidade por três falhas",
    "Os pontos que três falhas seguidas custam. Com 0 não há penalidade.",
  ],
  bustsCounted: [
    "Falhas que contam",
    "Quais falhas contam para a penalidade por três seguidas.",
    {
      firstThrow: "Só as da primeira jogada do turno",
      any: "Todas",
    },
  ],
  lastDieBonus: [
    "Bônus do último dado",
    "Dá duas tentativas ao último dado, e estes pontos se ele pontuar. O bônus cresce a cada vez no turno. Com 0 não se aplica.",
  ],
  fourTwosWipe: [
    "Quatro dados no 2 apagam tudo",
    "Quatro dados no 2 em uma jogada encerram o turno e apagam todos os pontos marcados.",
  ],
  sixAlikeWins: ["Seis iguais ganham", "Seis iguais em uma jogada ganham o jogo na hora."],
  mustRollHotDice: [
    "Rolar todos de novo",
    "Quando todos os dados pontuam, não se pode marcar: é preciso rolar de novo.",
  ],
  "scoring.alike": ["Dados avulsos e iguais", "Os pontos por um dado ou por vários do mesmo número."],
  "scoring.straight": ["Sequência", "Os pontos por 1-2-3-4-5-6. Com 0 não tem valor próprio."],
  "scoring.lowStraight": ["Sequência baixa", "Os pontos por 1-2-3-4-5. Com 0 não tem valor próprio."],
  "scoring.highStraight": ["Sequência alta", "Os pontos por 2-3-4-5-6. Com 0 não tem valor próprio."],
  "scoring.fullHouse": ["Full house", "Os pontos por uma trinca e um par. Com 0 não tem valor próprio."],
  "scoring.threePairs": ["Três pares", "Os pontos por pares de três números. Com 0 não tem valor próprio."],
  "scoring.fourAndPair": [
    "Quatro iguais e um par",
    "Os pontos por quatro dados de um número e dois de outro. Com 0 não tem valor próprio.",
  ],
  "scoring.twoTriples": ["Duas trincas", "Os pontos por trincas de dois números. Com 0 não tem valor próprio."],
  "scoring.nothing": [
    "Nada de nada",
    "Os pontos por uma jogada de todos os dados em que nada pontua. Com 0 é uma falha.",
  ],
  "scoring.custom": ["Outras combinações", "As combinações de dados próprias desta mesa, cada uma com os seus pontos."],
  exactTarget: ["Meta exata", "É preciso chegar à meta exata. Uma jogada que só pode passar dela é uma falha."],
  mustKeepAll: ["Separar tudo o que pontua", "Nenhum dado que pontua pode ser rolado de novo."],
  growSets: [
    "Aumentar uma trinca",
    "Dados de jogadas seguintes podem se juntar a três ou mais iguais separados de uma vez. Quatro iguais precisam ter um valor próprio.",
  ],
  confirmTriples: [
    "Confirmar as trincas",
    "Depois de uma trinca, é preciso pontuar de novo antes de marcar.",
    {
      false: "Não",
      score: "Sim",
      rethrow: "Sim, e a jogada que repetir o número da trinca é refeita",
    },
  ],
  instant: ["Jogadas com efeito", "Jogadas que na hora ganham o jogo, eliminam quem rola ou fazem perder o turno."],
  inheritBank: [
    "Herdar de quem marca",
    "Quando alguém marca, o próximo pode partir desses pontos com os dados que sobraram.",
  ],
  firstThrowPenalty: [
    "Penalidade na primeira jogada",
    "Os pontos que custa não pontuar na primeira jogada do turno. Com 0 não há penalidade.",
  ],
  scoreFloor: [
    "Pontuação mínima",
    "Nenhuma penalidade leva a pontuação abaixo desta, que é 0 ou menos. Deixe em branco para não haver piso.",
  ],
  diceSet: ["Os dados da mesa", "Dados viciados ou com um curinga em uma face."],
  wilds: [
    "Curingas",
    "Onde um curinga pode pontuar. Só importa se algum dado tiver um.",
    {
      false: "Automático",
      any: "Em qualquer combinação",
      notAlone: "Em qualquer combinação, mas não sozinho",
      singlesAndTriples: "Sozinho ou em uma trinca",
    },
  ],
  rounds: [
    "Número de rodadas",
    "Após esse número de rodadas ganha a maior pontuação, a menos que alguém tenha atingido a meta. Deixe em branco para não haver limite.",
  ],
  sharedWins: ["Vitória compartilhada", "Se houver empate na liderança no final, todos os empatados ganham."],
  limit: [
    "Limite",
    "O máximo que um jogador pode pôr no pote. Em El héroe, limita cada aposta e impede aumentos. Deixe em branco para jogar sem limite.",
  ],
  minimumBet: ["Aposta mínima", "O menor número de moedas para a primeira aposta."],
  commissionPercent: ["Comissão", "A porcentagem das moedas que fica com a banca quando o pote é pago."],
  itemTolerancePercent: [
    "Margem para os objetos",
    "Em quantos por cento o valor dos objetos pode diferir do que se deve.",
  ],
  commissionOn: [
    "Base da comissão",
    "De quais moedas a banca cobra a comissão.",
    {
      pot: "De todo o pote",
      laterBets: "Só das apostas depois da primeira rodada",
    },
  ],
  itemsMayExceed: [
    "Objetos de maior valor",
    "Quem não tiver moedas suficientes pode pagar com objetos que valham muito mais do que deve. Não há troco.",
  ],
  winningSums: ["Somas vencedoras", "As somas dos dois dados com que ganha quem rola."],
  losingSums: ["Somas perdedoras", "As somas dos dois dados com que perde quem rola."],
  betCap: [
    "Aposta máxima",
    "O que limita uma aposta em uma mesa com limite.",
    {
      purses: "O limite e a menor bolsa",
      limit: "Só o limite",
    },
  ],
  coverThirdOf: [
    "Mínimo para cobrir",
    "Quem cobre só uma parte da aposta do herói deve pôr pelo menos um terço disto.",
    {
      stake: "A aposta inteira",
      remainder: "O que falta cobrir",
    },
  ],
};
