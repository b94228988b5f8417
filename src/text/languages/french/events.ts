import type { WholeLanguage } from "../../language.js";
import { holdings, transferSentence } from "../../transfers.js";
import { de } from "./grammar.js";

export const SENTENCES: WholeLanguage["sentences"] = {
  // Any game
  rolled: (e, say) => `${e.player} obtient ${say.list(e.dice)}.`,
  forfeited: (e) => `${e.player} déclare forfait.`,
  putOut(e) {
    if (e.cause === "throw") return `Ce lancer met ${e.player} hors jeu.`;
    if (e.cause === "lastLicks") return `${e.player} n’a pas pris la tête lors de sa dernière chance, et sort du jeu.`;
    if (e.cause === "secondLoss") return `${e.player} perd un second lancer, et sort du jeu.`;
    if (e.cause === "uncovered") return `La mise est couverte sans ${e.player}, qui sort du jeu.`;
    return `${e.player} sort du jeu.`;
  },
  ended({ winners, reason, cause }, say) {
    if (cause === "uncovered") return "Personne n’a couvert toute la mise du héros, la partie est donc annulée.";
    if (reason === "cancelled") return "La partie est annulée.";
    if (!winners.length) return "La partie se termine sans vainqueur.";
    const verb = say.plural(winners.length, ["gagne", "gagnent"]);
    if (reason === "rounds") return `La dernière manche est terminée\u00A0: ${say.list(winners)} ${verb} la partie.`;
    if (reason === "instant") return `${say.list(winners)} ${verb} la partie sur ce lancer.`;
    if (reason === "sixAlike") return `${say.list(winners)} ${verb} la partie avec six dés identiques.`;
    if (reason === "forfeit" || reason === "lastStanding")
      return `${say.list(winners)} ${verb} la partie, faute d’adversaire.`;
    return `${say.list(winners)} ${verb} la partie.`;
  },

  // Dix Mille
  missed: (e) => `${e.player} a un second essai avec le dernier dé.`,
  kept(e, say) {
    const bonus = e.bonus ? `, dont un bonus de ${say.number(e.bonus)}` : "";
    return `${e.player} garde ${say.list(e.dice)} pour ${say.count(e.points, "point")}${bonus} (${say.number(e.turnPoints)} dans ce tour).`;
  },
  hotDice: (e) => `${e.player} a une main pleine\u202F!`,
  banked: (e, say) => `${e.player} s’arrête et encaisse ${say.count(e.points, "point")}.`,
  busted(e, say) {
    const why = e.cause ? "Il n’y a rien à garder dans ce lancer. " : "";
    return `${why}${e.player} fait chou blanc${e.points ? ` et perd ${say.count(e.points, "point")}` : ""}.`;
  },
  penalized: (e, say) =>
    e.points
      ? `${e.player} perd ${say.count(e.points, "point")} après trois échecs de suite.`
      : `${e.player} échoue pour la troisième fois de suite, mais son score ne peut plus baisser.`,
  wiped: (e, say) =>
    e.points
      ? `Avec quatre 2, ${e.player} perd tout son score (${say.count(e.points, "point")}) et retombe à zéro.`
      : `Avec quatre 2, ${e.player} perd son tour\u00A0; il n’y avait aucun score à effacer.`,
  offered: (e, say) =>
    `${e.player} peut reprendre ${say.count(e.points, "point")} en lançant ${say.count(e.toRoll, "die")}.`,
  inherited: (e, say) => `${e.player} reprend ${say.count(e.points, "point")} et ${say.count(e.toRoll, "die")}.`,
  turnEnded: (e, say) => `${e.player} a ${say.count(e.score, "point")}.`,
  turnStarted: (e) => `C’est à ${e.player} de jouer.`,
  finalRoundStarted: (e, say) =>
    e.lastLicks
      ? `${e.player} atteint l’objectif. Dernière chance pour ${say.list(e.toPlay)}\u00A0: passer en tête ou sortir.`
      : `${e.player} atteint l’objectif\u00A0: un dernier tour pour ${say.list(e.toPlay)}.`,
  finalRoundCancelled: () => "Plus personne en jeu n’est à l’objectif, la partie reprend donc son cours.",
  voided: (e, say) =>
    e.faces
      ? `Le lancer ne compte pas, car il montre le ${say.list(e.faces)} d’un brelan à confirmer\u00A0: ${e.player} relance.`
      : `Le lancer montre la face du brelan et ne compte pas\u00A0: ${e.player} relance.`,
  overshot: (e) => `${e.player} dépasserait l’objectif.`,
  mustConfirm: (e, say) =>
    `${e.player} doit marquer de nouveau pour confirmer ${say.plural(e.faces.length, ["le brelan", "les brelans"])} de ${say.list(e.faces)}.`,
  fined: (e, say) =>
    e.points
      ? `${e.player} perd ${say.count(e.points, "point")} pour un premier lancer sans rien.`
      : `${e.player} ne marque rien au premier lancer, mais son score ne peut plus baisser.`,
  lostTurn: (e, say) =>
    `Avec ce lancer, ${e.player} perd son tour${e.points ? ` et ${say.count(e.points, "point")}` : ""}.`,
  joined: (e, say) => `${e.player} rejoint la partie avec ${say.count(e.score, "point")}.`,
  adjusted: (e, say) =>
    `Le score ${de(e.player)} est ajusté de ${e.points > 0 ? "+" : ""}${say.number(e.points)} et passe à ${say.count(e.score, "point")}.`,

  // The tavern
  orderTied: (e, say) => `${say.list(e.players)} sont à égalité et relancent les dés.`,
  starterChosen: (e) => `${e.player} commence.`,
  bet: (e, say) => `${e.player} mise ${say.count(e.amount, "coin")}.`,
  called: (e, say) =>
    e.cause
      ? `${e.player} mise de nouveau ${say.count(e.amount, "coin")}.`
      : `${e.player} suit pour ${say.count(e.amount, "coin")}.`,
  raised: (e, say) => `${e.player} relance à ${say.count(e.amount, "coin")}.`,
  covered: (e, say) => `${e.player} couvre ${say.count(e.amount, "coin")}.`,
  rebought: (e, say) => `${e.player} rachète sa place pour ${say.count(e.amount, "coin")}.`,
  checked: (e) => `${e.player} dit parole.`,
  folded: (e) => `${e.player} se couche.`,
  judged: (e) =>
    `Avec ${e.sum}, ${e.player} ${{ win: "gagne", lose: "perd", pass: "ne gagne ni ne perd" }[e.verdict]}.`,
  bettingStarted: () => "Un tour de mises commence.",
  throwingStarted: () => "Les jeux sont faits\u00A0: place aux dés.",
  sharesSet: (e, say) =>
    `Pour rester, ${say.list(e.shares.map((s) => `${s.player} doit payer ${say.count(s.coins, "coin")}`))}.`,
  transfer: (e, say) =>
    transferSentence(e, say, {
      paid: (player, goods) => `${player} met ${goods} au pot.`,
      announced: "Cela va au pot.",
      won: (player, goods) => `${player} remporte ${goods}.`,
      returned: (player, goods) => `${player} récupère ${goods}.`,
      commission: (goods) => `La banque prélève ${goods} de commission.`,
    }),
};

export const ROOM: WholeLanguage["room"] = {
  seated: ({ player }) => `${player} s’installe.`,
  seatedWith: ({ player, lot }, say) => `${player} s’installe avec ${holdings(lot, say)}.`,
  unseated: ({ player }) => `${player} quitte la table.`,
  unseatedWith: ({ player, lot }, say) => `${player} quitte la table avec ${holdings(lot, say)}.`,
  leaving: ({ player }) => `${player} quittera la table à la fin de cette partie.`,
  started: "Une nouvelle partie commence.",
  startedWithContributions: "Une nouvelle partie commencera quand chacun aura envoyé un texte aléatoire pour les dés.",
  contributed: ({ player }) => `${player} a envoyé un texte pour les dés.`,
  startCancelled: ({ missing }, say) =>
    `La partie n’aura pas lieu. Il manquait encore le texte ${de(say.list(missing))}.`,
  timedOut: ({ player }) => `${player} a dépassé le temps imparti.`,
  undone: "Le dernier coup est annulé.",
};
