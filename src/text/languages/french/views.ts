import type { WholeLanguage } from "../../language.js";

export const VIEWS: WholeLanguage["views"] = {
  // The players
  holds: ({ player, holds }) => `${player}\u00A0: ${holds}`,
  holdsWithBet: ({ player, holds, bet }, say) => `${player}\u00A0: ${holds}, après avoir misé ${say.number(bet)}`,
  out: ({ line }) => `${line} (hors jeu)`,

  // Dix Mille
  target: ({ target }, say) => `L’objectif est de ${say.count(target, "point")}.`,
  round: ({ round, rounds }, say) => `C’est la manche ${say.number(round)} sur ${say.number(rounds)}.`,
  finalRound: ({ player }) => `C’est le dernier tour, car ${player} a atteint l’objectif.`,
  bestScore: ({ score }, say) => `Dernier tour\u00A0! Le meilleur score est ${say.number(score)}.`,
  mustPass: ({ score }, say) => `Dernière chance\u00A0! Il faut dépasser ${say.number(score)} ou sortir.`,
  turnPoints: ({ points }, say) => `Ce tour vaut pour l’instant ${say.count(points, "point")}.`,
  needsExactly: ({ points }, say) =>
    `Il faut atteindre l’objectif exactement, soit encore ${say.count(points, "point")}.`,
  thrown: ({ dice }, say) => `Le lancer montre ${say.list(dice)}.`,
  voidFaces: ({ dice }, say) =>
    `Un lancer ne compte pas s’il montre ${say.plural(dice.length, ["cette face", "l’une de ces faces"])}\u00A0: ${say.list(dice)}.`,
  diceInHand: ({ dice }, say) => `Indiquez les faces dans cet ordre\u00A0: ${say.list(dice)}.`,
  die: ({ number }, say) => `dé ${say.number(number)}`,
  wildDie: ({ number }, say) => `dé ${say.number(number)} (avec un joker)`,

  noMove: ({ player, points }, say) =>
    `${player} ne peut ni encaisser ni relancer, et perd ${say.count(points, "point")}.`,
  appliesTo: ({ player }) => `Cela vaut pour ${player}.`,

  // The tavern
  pot: ({ pot }) => `Le pot contient ${pot}.`,
  emptyPot: "Le pot est vide.",
  owed: ({ owed }, say) => `Rester en jeu coûte ${say.count(owed, "coin")}.`,
  gains: ({ player, coins }, say) => `${player} a gagné ${say.count(coins, "coin")}.`,
  loses: ({ player, coins }, say) => `${player} a perdu ${say.count(coins, "coin")}.`,
  gainsWithItems: ({ player, coins }, say) =>
    `${player} a gagné ${say.count(coins, "coin")}, valeur des objets comprise.`,
  losesWithItems: ({ player, coins }, say) =>
    `${player} a perdu ${say.count(coins, "coin")}, valeur des objets comprise.`,
  evenWithItems: ({ player }) => `${player} n’a ni gagné ni perdu, valeur des objets comprise.`,
  withoutItems: "Ces chiffres ne comptent pas les objets qui auraient changé de mains.",
  commission: ({ commission }, say) => `La banque a prélevé ${say.count(commission, "coin")}.`,

  // What the current player may do
  choices: ({ choices }) => `Choix\u00A0: ${choices.join("\u00A0; ")}.`,
  amounts: ({ least, most }) => `Tout montant est permis, de «\u00A0${least}\u00A0» à «\u00A0${most}\u00A0».`,
  askRoll: "Lancez les dés.",
  askInherit: "Lancez tous les dés, ou reprenez les points proposés.",
  askKeep: "Choisissez des dés qui marquent, et gardez-les.",
  losingKeeps: ({ labels }, say) =>
    `${say.plural(labels.length, ["Avec ce choix", "Avec ces choix"])}, vous n’auriez plus aucun coup et perdriez le tour\u00A0: ${labels.join("\u00A0; ")}.`,
  askDecide: "Encaissez vos points, ou risquez-les sur un autre lancer.",
  bankWins: "En encaissant maintenant, vous gagnez la partie.",
  bankShares: "En encaissant maintenant, vous seriez à égalité en tête, et les ex æquo gagnent tous.",
  bankTies: "En encaissant maintenant, vous ne feriez qu’égaler le meilleur score, et l’égalité fait perdre.",
  bankLoses: "Encaisser maintenant ne suffirait pas pour gagner.",
  bankReaches: "En encaissant maintenant, vous atteignez l’objectif, et le dernier tour commence.",
  askRollOn: ({ why }) => `${why} Relancez.`,
  askRetry: "Le dernier dé a droit à un autre essai.",
  askOrder: "Lancez pour savoir qui commence\u00A0: la plus haute somme l’emporte.",
  askOpen: "Faites la première mise.",
  askCover: ({ unmatched }, say) => `Sur la mise du héros, il reste ${say.count(unmatched, "coin")} à couvrir.`,
  lastCheck: "Si vous dites parole, la partie est annulée.",
  askBetting: "C’est à vous dans ce tour de mises.",
  askStake: "Votre lancer n’a rien décidé. Pour garder une chance de gagner le pot, il faut miser de nouveau.",
  askRebuy: "Votre lancer est perdant. Il faut payer pour rester en jeu et lancer de nouveau les dés.",

  // Why the current player cannot pay
  stakeAgain: "miser de nouveau",
  short: ({ action, owed, coins }, say) =>
    `Vous ne pouvez pas ${action}, car cela coûte ${say.count(owed, "coin")} et vous en avez ${say.number(coins)}.`,
  onlyWithItems: ({ action, owed, coins }, say) =>
    `Vous ne pouvez ${action} qu’avec des objets, car cela coûte ${say.count(owed, "coin")} et vous en avez ${say.number(coins)}.`,
  noItemsFit: "Vos objets, seuls ou réunis, n’ont pas la valeur qu’il faut.",
  coinsOnly: "Cela ne peut pas se payer avec des objets.",
};

export const ADVICE: WholeLanguage["advice"] = {
  // Hints
  chance: ({ action, percent }, say) =>
    `Avec «\u00A0${action}\u00A0», les chances de gagner sont de ${say.number(percent)}\u00A0%.`,
  ignoresVariant: "Cette estimation ne tient pas compte de toutes les règles propres à cette table.",
  averageGain: ({ action, coins }, say) =>
    `Avec «\u00A0${action}\u00A0», vous gagnez en moyenne ${say.count(coins, "coin")} sur la partie.`,
  averageLoss: ({ action, coins }, say) =>
    `Avec «\u00A0${action}\u00A0», vous perdez en moyenne ${say.count(coins, "coin")} sur la partie.`,
  averageEven: ({ action }) => `Avec «\u00A0${action}\u00A0», vous finissez en moyenne sans gain ni perte.`,
  checkCancels: "Si les autres ne couvrent pas la mise, la partie est annulée.",
  assumesCancelled: "Cela suppose que la mise ne soit pas couverte, ce qui annule la partie.",

  // A mistake, and the parts of its sentence
  mistake: ({ player, scores, situation, played, best, cost }) =>
    `${player} avait ${scores}, avec ${situation}, et a choisi «\u00A0${played}\u00A0» alors que «\u00A0${best}\u00A0» valait mieux, ce qui lui a coûté ${cost}\u00A0% de chances de gagner.`,
  alone: ({ score }, say) => say.count(score, "point"),
  against: ({ score, rivalScore, rival }, say) =>
    `${say.count(score, "point")} contre ${say.number(rivalScore)} pour ${rival}`,
  afterThrow: ({ points, dice }, say) => `${say.number(points)} dans le tour et un lancer de ${say.list(dice)}`,
  beforeThrow: ({ points, toRoll }, say) =>
    `${say.number(points)} dans le tour et ${say.count(toRoll, "die")} à lancer`,
  tiny: ({ least }, say) => `moins de ${say.number(least)}`,
};
