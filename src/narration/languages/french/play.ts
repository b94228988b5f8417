import type { LabelName, Templates, Whole } from "../../language.js";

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

export const PHRASES: Whole<"phrases"> = {
  holds: "{player}\u00A0: {holds}",
  holdsWithBet: "{player}\u00A0: {holds}, après avoir misé {bet}",
  out: "{line} (hors jeu)",
  target: "L’objectif est de {target:point}.",
  round: "C’est la manche {round} sur {rounds}.",
  finalRound: "C’est le dernier tour, car {player} a atteint l’objectif.",
  turnPoints: "Ce tour vaut pour l’instant {points:point}.",
  thrown: "Le lancer montre {dice}.",
  pot: "Le pot contient {pot}.",
  emptyPot: "Le pot est vide.",
  owed: "Rester en jeu coûte {owed:coin}.",
  choices: "Choix\u00A0: {choices}.",
  amounts: "Tout montant est permis, de «\u00A0{least}\u00A0» à «\u00A0{most}\u00A0».",
  gains: "{player} a gagné {coins:coin}.",
  loses: "{player} a perdu {coins:coin}.",
  commission: "La banque a prélevé {commission:coin}.",
  mistake:
    "{player} avait {scores}, avec {situation}, et a choisi «\u00A0{played}\u00A0» alors que «\u00A0{best}\u00A0» valait mieux, ce qui lui a coûté {cost}\u00A0% de chances de gagner.",
  alone: "{score:point}",
  against: "{score:point} contre {rivalScore} pour {rival}",
  afterThrow: "{points} dans le tour et un lancer de {dice}",
  beforeThrow: "{points} dans le tour et {toRoll:die} à lancer",
  tiny: "moins de {least}",
  rounds: "Si personne n’a atteint l’objectif après {rounds} {rounds|manche|manches}, le meilleur score l’emporte.",
  earliestWins: "S’il y a alors égalité en tête, la personne qui joue le plus tôt l’emporte.",
  sharedWins: "En cas d’égalité en tête à la fin, tous les ex æquo gagnent.",
  itemsMayExceed:
    "S’il vous manque des pièces, vous pouvez suivre avec des objets. Ils doivent couvrir ce que vos pièces ne couvrent pas, moins {itemTolerancePercent} % au plus. Ils peuvent valoir bien davantage, mais on ne rend pas la monnaie.",
};

export const KEEPS: Whole<"keeps"> = {
  one: ["un joker", "un 1", "un 2", "un 3", "un 4", "un 5", "un 6"],
  several: ["jokers", "1", "2", "3", "4", "5", "6"],
  counts: ["deux", "trois", "quatre", "cinq", "six", "sept"],
  combinations: {
    straight: "une suite",
    lowStraight: "une petite suite",
    highStraight: "une grande suite",
    fullHouse: "un full",
    threePairs: "trois paires",
    fourAndPair: "un carré et une paire",
    twoTriples: "deux brelans",
    nothing: "un lancer sans rien qui marque",
  },
};
