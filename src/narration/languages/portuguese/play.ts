import type { LabelName, Templates } from "../../language.js";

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
