import type { WholeLanguage } from "../../language.js";
import { payment } from "../../transfers.js";
import { de } from "./grammar.js";

export const LABELS: WholeLanguage["labels"] = {
  roll: ({ toRoll }, say) => `Lancer ${say.count(toRoll, "die")}`,
  inherit: ({ points, toRoll }, say) => `Reprendre ${say.number(points)} avec ${say.count(toRoll, "die")}`,
  keep: ({ dice, points }, say) => `Garder ${say.list(dice)} pour ${say.number(points)}`,
  keepUnscored: ({ dice }, say) => `Garder ${say.list(dice)}`,
  keepAt: ({ keep, places }, say) =>
    `${keep} (${say.plural(places.length, ["position", "positions"])} ${say.list(places)})`,
  bank: ({ points }, say) => `Encaisser ${say.number(points)}`,
  enterTurn: ({ points }, say) => `Noter ${say.number(points)}`,
  bet: ({ amount }, say) => `Miser ${say.number(amount)}`,
  check: "Parole",
  call: ({ owed }, say) => `Suivre pour ${say.number(owed)}`,
  callWithItems: ({ owed, items, coins }, say) => `Suivre pour ${say.number(owed)} avec ${payment(items, coins, say)}`,
  stakeAgain: ({ owed }, say) => `Miser de nouveau ${say.number(owed)}`,
  stakeAgainWithItems: ({ owed, items, coins }, say) =>
    `Miser de nouveau ${say.number(owed)} avec ${payment(items, coins, say)}`,
  cover: ({ amount }, say) => `Couvrir ${say.number(amount)}`,
  raise: ({ to }, say) => `Relancer à ${say.number(to)}`,
  rebuy: ({ owed }, say) => `Racheter sa place pour ${say.number(owed)}`,
  fold: "Se coucher",
  forfeit: ({ who }) => `Retirer ${who} de la partie`,
  cancel: "Annuler la partie",
  join: ({ who, score }, say) => `Installer ${who} avec ${say.count(score, "point")}`,
  adjust: ({ who, points }, say) => `Ajuster de ${say.number(points)} le score ${de(who)}`,
};

export const VERBS: WholeLanguage["verbs"] = {
  roll: "lancer",
  inherit: "reprendre",
  keep: "garder des dés",
  bank: "encaisser",
  enterTurn: "noter un tour",
  bet: "miser",
  check: "dire parole",
  call: "suivre",
  cover: "couvrir",
  raise: "relancer",
  rebuy: "racheter votre place",
  fold: "vous coucher",
};

const ONE = ["un joker", "un 1", "un 2", "un 3", "un 4", "un 5", "un 6"];
const SEVERAL = ["jokers", "1", "2", "3", "4", "5", "6"];
const FROM_TWO = ["deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix"];

export const KEEPS: WholeLanguage["keeps"] = {
  wild: "un joker",
  alike: ({ count, face }) => (count === 1 ? ONE[face] : `${FROM_TWO[count - 2]} ${SEVERAL[face]}`),
  straight: "une suite",
  lowStraight: "une petite suite",
  highStraight: "une grande suite",
  fullHouse: "un full",
  threePairs: "trois paires",
  fourAndPair: "un carré et une paire",
  twoTriples: "deux brelans",
  nothing: "un lancer sans rien qui marque",
};
