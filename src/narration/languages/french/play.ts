import type { LabelName, Templates } from "../../language.js";

export const LABELS: Templates<LabelName> = {
  roll: "Lancer {toRoll:die}",
  inherit: "Reprendre {points} avec {toRoll:die}",
  keep: "Garder {dice} pour {points}",
  keepUnscored: "Garder {dice}",
  bank: "Encaisser {points}",
  enterTurn: "Noter {points}",
  bet: "Miser {amount}",
  check: "Parole",
  call: "Suivre pour {owed}",
  callWithItems: "Suivre pour {owed} avec {items}",
  cover: "Couvrir {amount}",
  raise: "Relancer à {to}",
  rebuy: "Racheter sa place pour {owed}",
  fold: "Se coucher",
  forfeit: "Retirer {who} de la partie",
  cancel: "Annuler la partie",
  join: "Installer {who} avec {score:point}",
  adjust: "Ajuster de {points} le score {who|de |d’}{who}",
};
