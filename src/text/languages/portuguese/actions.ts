import type { WholeLanguage } from "../../language.js";
import { payment } from "../../transfers.js";

export const LABELS: WholeLanguage["labels"] = {
  roll: ({ toRoll }, say) => `Rolar ${say.count(toRoll, "die")}`,
  inherit: ({ points, toRoll }, say) => `Herdar ${say.number(points)} com ${say.count(toRoll, "die")}`,
  keep: ({ dice, points }, say) => `Separar ${say.list(dice)} por ${say.number(points)}`,
  keepUnscored: ({ dice }, say) => `Separar ${say.list(dice)}`,
  keepAt: ({ keep, places }, say) =>
    `${keep} (${say.plural(places.length, ["posição", "posições"])} ${say.list(places)})`,
  bank: ({ points }, say) => `Marcar ${say.number(points)}`,
  enterTurn: ({ points }, say) => `Anotar ${say.number(points)}`,
  bet: ({ amount }, say) => `Apostar ${say.number(amount)}`,
  check: "Passar",
  call: ({ owed }, say) => `Pagar ${say.number(owed)}`,
  callWithItems: ({ owed, items, coins }, say) => `Pagar ${say.number(owed)} com ${payment(items, coins, say)}`,
  stakeAgain: ({ owed }, say) => `Voltar a apostar ${say.number(owed)}`,
  stakeAgainWithItems: ({ owed, items, coins }, say) =>
    `Voltar a apostar ${say.number(owed)} com ${payment(items, coins, say)}`,
  cover: ({ amount }, say) => `Cobrir ${say.number(amount)}`,
  raise: ({ to }, say) => `Aumentar para ${say.number(to)}`,
  rebuy: ({ owed }, say) => `Voltar a entrar por ${say.number(owed)}`,
  fold: "Desistir",
  forfeit: ({ who }) => `Tirar ${who} do jogo`,
  cancel: "Anular o jogo",
  join: ({ who, score }, say) => `Incluir ${who} com ${say.count(score, "point")}`,
  adjust: ({ points, who }, say) => `Ajustar em ${say.number(points)} a pontuação de ${who}`,
};

export const VERBS: WholeLanguage["verbs"] = {
  roll: "rolar",
  inherit: "herdar",
  keep: "separar dados",
  bank: "marcar",
  enterTurn: "anotar um turno",
  bet: "apostar",
  check: "passar",
  call: "pagar",
  cover: "cobrir",
  raise: "aumentar",
  rebuy: "voltar a entrar",
  fold: "desistir",
};

const ONE = ["um curinga", "um 1", "um 2", "um 3", "um 4", "um 5", "um 6"];
const SEVERAL = ["curingas", "dados no 1", "dados no 2", "dados no 3", "dados no 4", "dados no 5", "dados no 6"];
const FROM_TWO = ["dois", "três", "quatro", "cinco", "seis", "sete", "oito", "nove", "dez"];

export const KEEPS: WholeLanguage["keeps"] = {
  wild: "um curinga",
  alike: ({ count, face }) => (count === 1 ? ONE[face] : `${FROM_TWO[count - 2]} ${SEVERAL[face]}`),
  straight: "uma sequência",
  lowStraight: "uma sequência baixa",
  highStraight: "uma sequência alta",
  fullHouse: "um full house",
  threePairs: "três pares",
  fourAndPair: "quatro iguais e um par",
  twoTriples: "duas trincas",
  nothing: "uma jogada sem nada que pontue",
};
