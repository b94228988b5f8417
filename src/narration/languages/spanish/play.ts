import type { LabelName, Templates, Whole } from "../../language.js";

export const LABELS: Templates<LabelName> = {
  roll: "Tirar {toRoll:die}",
  inherit: "Heredar {points} con {toRoll:die}",
  keep: "Apartar {dice} por {points}",
  keepUnscored: "Apartar {dice}",
  bank: "Plantarse con {points}",
  enterTurn: "Anotar {points}",
  bet: "Apostar {amount}",
  check: "Pasar",
  call: "Igualar {owed}",
  callWithItems: "Igualar {owed} con {items}",
  cover: "Igualar parcialmente con {amount}",
  raise: "Subir a {to}",
  rebuy: "Reengancharse por {owed}",
  fold: "Abandonar",
  forfeit: "Retirar a {who} de la partida",
  cancel: "Anular la partida",
  join: "Sentar a {who} con {score:point}",
  adjust: "Ajustar en {points} la puntuación de {who}",
};

export const PHRASES: Whole<"phrases"> = {
  holds: "{player}: {holds}",
  holdsWithBet: "{player}: {holds}, tras apostar {bet}",
  out: "{line} (fuera de la partida)",
  target: "La meta es de {target:point}.",
  round: "Es la ronda {round} de {rounds}.",
  finalRound: "Es la ronda final, porque {player} alcanzó la meta.",
  turnPoints: "Este turno lleva {points:point}.",
  thrown: "La tirada muestra {dice}.",
  pot: "En el bote hay {pot}.",
  emptyPot: "El bote está vacío.",
  owed: "Seguir en la partida cuesta {owed:coin}.",
  choices: "Opciones: {choices}.",
  amounts: "Vale cualquier cantidad desde «{least}» hasta «{most}».",
  gains: "{player} sale ganando {coins:coin}.",
  loses: "{player} sale perdiendo {coins:coin}.",
  commission: "La banca se llevó {commission:coin}.",
  mistake:
    "{player} tenía {scores}, con {situation}, y eligió «{played}» cuando era mejor «{best}», lo que le costó {cost} % de probabilidad de ganar.",
  alone: "{score:point}",
  against: "{score:point} frente a {rivalScore} de {rival}",
  afterThrow: "{points} en el turno y una tirada de {dice}",
  beforeThrow: "{points} en el turno y {toRoll:die} por tirar",
  tiny: "menos de {least}",
  rounds: "Si nadie ha alcanzado la meta tras {rounds} {rounds|ronda|rondas}, gana la puntuación más alta.",
  earliestWins: "Si entonces hay empate en cabeza, gana quien juega antes.",
  sharedWins: "Si al final hay empate en cabeza, ganan todos los empatados.",
  itemsMayExceed:
    "Si te faltan monedas, puedes igualar con objetos. Deben cubrir lo que no cubran tus monedas, menos un {itemTolerancePercent} % como mucho. Pueden valer mucho más, pero no se da cambio.",
};

export const KEEPS: Whole<"keeps"> = {
  one: ["un comodín", "un uno", "un dos", "un tres", "un cuatro", "un cinco", "un seis"],
  several: ["comodines", "unos", "doses", "treses", "cuatros", "cincos", "seises"],
  counts: ["dos", "tres", "cuatro", "cinco", "seis", "siete"],
  combinations: {
    straight: "una escalera",
    lowStraight: "una escalera baja",
    highStraight: "una escalera alta",
    fullHouse: "un full",
    threePairs: "tres parejas",
    fourAndPair: "cuatro iguales y una pareja",
    twoTriples: "dos tríos",
    nothing: "una tirada sin nada que puntúe",
  },
};
