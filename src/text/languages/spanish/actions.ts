import type { WholeLanguage } from "../../language.js";
import { payment } from "../../transfers.js";

export const LABELS: WholeLanguage["labels"] = {
  roll: ({ toRoll }, say) => `Tirar ${say.count(toRoll, "die")}`,
  inherit: ({ points, toRoll }, say) => `Heredar ${say.number(points)} con ${say.count(toRoll, "die")}`,
  keep: ({ dice, points }, say) => `Apartar ${say.list(dice)} por ${say.number(points)}`,
  keepUnscored: ({ dice }, say) => `Apartar ${say.list(dice)}`,
  keepAt: ({ keep, places }, say) =>
    `${keep} (${say.plural(places.length, ["posición", "posiciones"])} ${say.list(places)})`,
  bank: ({ points }, say) => `Plantarse con ${say.number(points)}`,
  enterTurn: ({ points }, say) => `Anotar ${say.number(points)}`,
  bet: ({ amount }, say) => `Apostar ${say.number(amount)}`,
  check: "Pasar",
  call: ({ owed }, say) => `Igualar ${say.number(owed)}`,
  callWithItems: ({ owed, items, coins }, say) => `Igualar ${say.number(owed)} con ${payment(items, coins, say)}`,
  stakeAgain: ({ owed }, say) => `Volver a apostar ${say.number(owed)}`,
  stakeAgainWithItems: ({ owed, items, coins }, say) =>
    `Volver a apostar ${say.number(owed)} con ${payment(items, coins, say)}`,
  cover: ({ amount }, say) => `Igualar parcialmente con ${say.number(amount)}`,
  raise: ({ to }, say) => `Subir a ${say.number(to)}`,
  rebuy: ({ owed }, say) => `Reengancharse por ${say.number(owed)}`,
  fold: "Abandonar",
  forfeit: ({ who }) => `Retirar a ${who} de la partida`,
  cancel: "Anular la partida",
  join: ({ who, score }, say) => `Sentar a ${who} con ${say.count(score, "point")}`,
  adjust: ({ points, who }, say) => `Ajustar en ${say.number(points)} la puntuación de ${who}`,
};

export const VERBS: WholeLanguage["verbs"] = {
  roll: "tirar",
  inherit: "heredar",
  keep: "apartar dados",
  bank: "plantarte",
  enterTurn: "anotar un turno",
  bet: "apostar",
  check: "pasar",
  call: "igualar",
  cover: "igualar parcialmente",
  raise: "subir",
  rebuy: "reengancharte",
  fold: "abandonar",
};

const ONE = ["un comodín", "un uno", "un dos", "un tres", "un cuatro", "un cinco", "un seis"];
const SEVERAL = ["comodines", "unos", "doses", "treses", "cuatros", "cincos", "seises"];
const FROM_TWO = ["dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve", "diez"];

export const KEEPS: WholeLanguage["keeps"] = {
  wild: "un comodín",
  alike: ({ count, face }) => (count === 1 ? ONE[face] : `${FROM_TWO[count - 2]} ${SEVERAL[face]}`),
  straight: "una escalera",
  lowStraight: "una escalera baja",
  highStraight: "una escalera alta",
  fullHouse: "un full",
  threePairs: "tres parejas",
  fourAndPair: "cuatro iguales y una pareja",
  twoTriples: "dos tríos",
  nothing: "una tirada sin nada que puntúe",
};
