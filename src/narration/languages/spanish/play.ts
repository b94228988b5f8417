import type { LabelName, Templates } from "../../language.js";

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
