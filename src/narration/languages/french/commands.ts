import type { Commands } from "../../language.js";

export const COMMANDS: Commands = {
  roll: ["je lance", "lance", "lancer"],
  inherit: ["je reprends", "reprends", "reprendre"],
  keep: ["je garde", "garde", "garder"],
  bank: ["j'encaisse", "encaisse", "encaisser", "je marque", "marque", "marquer", "je m'arrête", "stop"],
  enterTurn: ["je note", "note", "noter"],
  bet: ["je mise", "mise", "miser"],
  check: ["parole", "je passe", "passe", "passer"],
  call: ["je suis", "suis", "suivre"],
  cover: ["je couvre", "couvre", "couvrir"],
  raise: ["je relance à", "je relance", "relance à", "relance", "relancer à", "relancer"],
  rebuy: ["je rachète", "rachète", "racheter", "racheter sa place"],
  fold: ["je me couche", "se coucher", "couche"],
  with: ["avec"],
  and: ["et"],
  wild: ["un joker", "joker"],
};
