import { type Language, transferSentence } from "./language.js";

/** French, for {@link describeEvent}. */
export const french: Language = {
  locale: "fr",
  nouns: { point: ["point", "points", "de points"], coin: ["pièce", "pièces", "de pièces"], die: ["dé", "dés"] },
  sentences: {
    rolled: (e, say) => `${e.player} obtient ${say.list(e.dice)}.`,
    missed: (e) => `${e.player} a un second essai avec le dernier dé.`,
    kept(e, say) {
      const bonus = e.bonus ? `, dont un bonus de ${say.number(e.bonus)}` : "";
      return `${e.player} garde ${say.list(e.dice)} pour ${say.count(e.points, "point")}${bonus} (${say.number(e.turnPoints)} dans ce tour).`;
    },
    hotDice: (e) => `${e.player} a une main pleine\u202F!`,
    banked: (e, say) => `${e.player} s’arrête et marque ${say.count(e.points, "point")}.`,
    busted: (e, say) => `${e.player} fait chou blanc${e.points ? ` et perd ${say.count(e.points, "point")}` : ""}.`,
    penalized: (e, say) => `${e.player} perd ${say.count(e.points, "point")} après trois échecs de suite.`,
    wiped: (e, say) =>
      `Avec quatre 2, ${e.player} perd son tour${e.points ? ` et ${say.count(e.points, "point")}` : ""}.`,
    offered: (e, say) =>
      `${e.player} peut reprendre ${say.count(e.points, "point")} en lançant ${say.count(e.toRoll, "die")}.`,
    inherited: (e, say) => `${e.player} reprend ${say.count(e.points, "point")} et ${say.count(e.toRoll, "die")}.`,
    turnEnded: (e, say) => `${e.player} a ${say.count(e.score, "point")}.`,
    turnStarted: (e) => `C’est à ${e.player} de jouer.`,
    finalRoundStarted: (e, say) => `${e.player} atteint l’objectif\u00A0: un dernier tour pour ${say.list(e.toPlay)}.`,
    finalRoundCancelled: () => "Plus personne en jeu n’a atteint l’objectif, la partie reprend donc son cours.",
    forfeited: (e) => `${e.player} déclare forfait.`,
    orderTied: (e, say) => `${say.list(e.players)} sont à égalité et relancent les dés.`,
    starterChosen: (e) => `${e.player} commence.`,
    bet: (e, say) => `${e.player} mise ${say.count(e.amount, "coin")}.`,
    called: (e, say) => `${e.player} suit pour ${say.count(e.amount, "coin")}.`,
    raised: (e, say) => `${e.player} relance à ${say.count(e.amount, "coin")}.`,
    covered: (e, say) => `${e.player} couvre ${say.count(e.amount, "coin")}.`,
    rebought: (e, say) => `${e.player} rachète sa place pour ${say.count(e.amount, "coin")}.`,
    checked: (e) => `${e.player} passe la parole.`,
    folded: (e) => `${e.player} se couche.`,
    putOut: (e) => `${e.player} sort du jeu.`,
    judged: (e) =>
      `Avec ${e.sum}, ${e.player} ${{ win: "gagne", lose: "perd", pass: "ne gagne ni ne perd" }[e.verdict]}.`,
    bettingStarted: () => "Un tour de mises commence.",
    throwingStarted: () => "Les jeux sont faits\u00A0: place aux dés.",
    sharesSet: (e, say) =>
      `Rester coûte ${say.list(e.shares.map((s) => `${say.count(s.coins, "coin")} à ${s.player}`))}.`,
    transfer: (e, say) =>
      transferSentence(e, say, {
        paid: (player, goods) => `${player} met ${goods} au pot.`,
        won: (player, goods) => `${player} remporte ${goods}.`,
        returned: (player, goods) => `${player} récupère ${goods}.`,
        commission: (goods) => `La banque prélève ${goods} de commission.`,
      }),
    ended({ winners, reason }, say) {
      if (reason === "cancelled") return "La partie est annulée.";
      if (!winners.length) return "La partie se termine sans vainqueur.";
      const alone = ", faute d’adversaire";
      const how = { target: "", roll: "", sixAlike: " avec six dés identiques", forfeit: alone, lastStanding: alone }[
        reason
      ];
      return `${say.list(winners)} ${winners.length > 1 ? "gagnent" : "gagne"} la partie${how}.`;
    },
  },
};
