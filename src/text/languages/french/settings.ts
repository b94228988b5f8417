import type { WholeLanguage } from "../../language.js";

export const GAMES: WholeLanguage["games"] = {
  dixMille: [
    "Dix Mille",
    "Lancez les dés, gardez ceux qui marquent, et encaissez vos points avant qu’un lancer sans rien ne les fasse perdre.",
  ],
  duelo: [
    "Duelo",
    "Deux joueurs misent des pièces, puis lancent deux dés à tour de rôle jusqu’à ce qu’une somme attribue le pot.",
  ],
  cabezon: [
    "El cabezón",
    "Trois joueurs ou plus misent des pièces, et lancent deux dés à tour de rôle jusqu’à ce que l’un gagne le pot ou reste seul.",
  ],
  heroe: [
    "El héroe",
    "Un joueur, le héros, mise des pièces et lance deux dés, et les autres misent ensemble contre lui.",
  ],
};

export const PRESETS: WholeLanguage["presets"] = {
  classic: ["Classique", "Six dés et un objectif de 10\u202F000, avec un dernier tour pour ceux qui jouent après."],
  short: ["Partie courte", "Le jeu classique, jusqu’à 5\u202F000."],
  fiveDice: ["Cinq dés", "Le jeu classique avec cinq dés\u00A0: les tours sont plus courts et plus risqués."],
  sevenDice: ["Sept dés", "Le jeu classique avec sept dés\u00A0: les tours sont plus longs et rapportent plus."],
  farkle: [
    "Farkle",
    "Il faut 500 pour encaisser la première fois, quatre à six dés identiques valent un prix fixe, et chacun a un dernier tour.",
  ],
  zilch: [
    "Zilch",
    "Il faut toujours 300 pour encaisser, un lancer complet sans rien vaut 500, et trois échecs de suite coûtent 500.",
  ],
  kingdomCome: [
    "Kingdom Come",
    "Le barème du jeu vidéo, avec des dés ordinaires\u00A0: les suites courtes marquent, chaque dé en plus double un brelan, et le premier à 4\u202F000 gagne.",
  ],
  greed: [
    "Greed",
    "Comme dans l’exercice des Ruby Koans, et non le jeu du commerce\u00A0: cinq dés, un objectif de 3\u202F000, et 300 pour encaisser la première fois. Seuls les 1, les 5 et les brelans marquent.",
  ],
  minimal: ["Minimal", "Seuls les 1, les 5 et les brelans marquent, et le premier à 10\u202F000 gagne."],
  french: [
    "Une table française",
    "Les règles d’une table française\u00A0: le premier à atteindre l’objectif exactement gagne, il faut relancer quand tous les dés marquent, et un premier lancer sans rien coûte 1\u202F000.",
  ],
  wimpout: [
    "Cosmic Wimpout",
    "Cinq dés, dont un avec un joker, et un objectif de 500. Il faut garder tous les dés qui marquent et confirmer les brelans.",
  ],
};

export const SETTINGS: WholeLanguage["settings"] = {
  dice: ["Nombre de dés", "Combien de dés on lance au début d’un tour."],
  target: ["Objectif", "Le score qu’il faut atteindre."],
  finalRound: [
    "Dernier tour",
    "Qui a encore le droit de jouer quand quelqu’un atteint l’objectif.",
    {
      laterSeats: "Ceux qui jouent après",
      everyone: "Tous les autres",
      none: "Personne",
      lastLicks: "Tous, jusqu’à ce qu’il ne reste que le meneur",
    },
  ],
  opening: ["Minimum d’ouverture", "Les points nécessaires pour encaisser la première fois."],
  minimumBank: ["Minimum à encaisser", "Les points nécessaires pour encaisser, à chaque tour."],
  inheritBust: ["Reprendre un échec", "Après un échec, le suivant peut en reprendre les points et les dés."],
  threeBustPenalty: [
    "Pénalité pour trois échecs",
    "Les points que coûtent trois échecs de suite. À 0, il n’y a pas de pénalité.",
  ],
  bustsCounted: [
    "Échecs comptés",
    "Les échecs qui comptent pour la pénalité des trois de suite.",
    {
      firstThrow: "Seulement ceux du premier lancer du tour",
      any: "Tous",
    },
  ],
  lastDieBonus: [
    "Bonus du dernier dé",
    "Donne deux essais au dernier dé, et ces points s’il marque. Le bonus augmente à chaque fois dans le tour. À 0, la règle ne s’applique pas.",
  ],
  fourTwosWipe: [
    "Quatre 2 effacent le score",
    "Quatre 2 en un lancer terminent le tour et effacent tous les points encaissés.",
  ],
  sixAlikeWins: ["Six dés identiques gagnent", "Six dés identiques en un lancer font gagner la partie aussitôt."],
  mustRollHotDice: [
    "Relancer une main pleine",
    "Quand tous les dés ont marqué, on ne peut pas encaisser\u00A0: il faut les relancer.",
  ],
  "scoring.alike": ["Dés seuls et identiques", "Les points pour un dé, ou pour plusieurs de même valeur."],
  "scoring.straight": ["Suite", "Les points pour 1-2-3-4-5-6. À 0, cette combinaison n’a pas de valeur propre."],
  "scoring.lowStraight": [
    "Petite suite",
    "Les points pour 1-2-3-4-5. À 0, cette combinaison n’a pas de valeur propre.",
  ],
  "scoring.highStraight": [
    "Grande suite",
    "Les points pour 2-3-4-5-6. À 0, cette combinaison n’a pas de valeur propre.",
  ],
  "scoring.fullHouse": [
    "Full",
    "Les points pour un brelan et une paire. À 0, cette combinaison n’a pas de valeur propre.",
  ],
  "scoring.threePairs": [
    "Trois paires",
    "Les points pour des paires de trois valeurs. À 0, cette combinaison n’a pas de valeur propre.",
  ],
  "scoring.fourAndPair": [
    "Carré et paire",
    "Les points pour quatre dés d’une valeur et deux d’une autre. À 0, cette combinaison n’a pas de valeur propre.",
  ],
  "scoring.twoTriples": [
    "Deux brelans",
    "Les points pour des brelans de deux valeurs. À 0, cette combinaison n’a pas de valeur propre.",
  ],
  "scoring.nothing": [
    "Rien du tout",
    "Les points pour un lancer de tous les dés où rien ne marque. À 0, c’est un échec.",
  ],
  "scoring.custom": ["Autres combinaisons", "Les combinaisons de dés propres à cette table, chacune avec ses points."],
  exactTarget: [
    "Objectif exact",
    "Il faut atteindre l’objectif exactement. Un lancer qui ne peut que le dépasser est un échec.",
  ],
  mustKeepAll: ["Garder tout ce qui marque", "Aucun dé qui marque ne peut être relancé."],
  growSets: [
    "Compléter un brelan",
    "Les dés des lancers suivants peuvent s’ajouter à au moins trois dés identiques gardés d’un coup. Quatre dés identiques doivent avoir leur propre valeur.",
  ],
  confirmTriples: [
    "Confirmer les brelans",
    "Après un brelan, il faut marquer de nouveau avant d’encaisser.",
    {
      false: "Non",
      score: "Oui",
      rethrow: "Oui, et un lancer qui montre la face du brelan se refait",
    },
  ],
  instant: ["Lancers à effet", "Les lancers qui font aussitôt gagner la partie, sortir du jeu ou perdre le tour."],
  inheritBank: [
    "Repartir des points encaissés",
    "Quand quelqu’un encaisse, le suivant peut repartir de ces points avec les dés restants.",
  ],
  firstThrowPenalty: [
    "Pénalité au premier lancer",
    "Les points que coûte un premier lancer où rien ne marque. À 0, il n’y a pas de pénalité.",
  ],
  scoreFloor: [
    "Score plancher",
    "Aucune pénalité ne fait descendre un score plus bas. Il vaut 0 ou moins. Laissez vide pour ne pas en avoir.",
  ],
  diceSet: ["Les dés de la table", "Des dés pipés, ou avec un joker sur une face."],
  wilds: [
    "Jokers",
    "Où un joker peut marquer. Cela ne compte que si un dé en porte un.",
    {
      false: "Automatique",
      any: "Dans toute combinaison",
      notAlone: "Dans toute combinaison, mais pas seul",
      singlesAndTriples: "Seul ou dans un brelan",
    },
  ],
  rounds: [
    "Nombre de manches",
    "Après ce nombre de manches, le meilleur score l’emporte, sauf si quelqu’un a atteint l’objectif. Laissez vide pour ne pas avoir de limite.",
  ],
  sharedWins: ["Victoire partagée", "En cas d’égalité en tête à la fin, tous les ex æquo gagnent."],
  limit: [
    "Limite",
    "Le maximum qu’un joueur peut mettre au pot. Dans El héroe, elle plafonne chaque mise et interdit les relances. Laissez vide pour jouer sans limite.",
  ],
  minimumBet: ["Mise minimale", "Le plus petit nombre de pièces pour la première mise."],
  commissionPercent: ["Commission", "Le pourcentage des pièces que la banque prélève quand le pot est versé."],
  itemTolerancePercent: [
    "Marge pour les objets",
    "De combien de pour cent la valeur des objets peut s’écarter de ce qui est dû.",
  ],
  commissionOn: [
    "Assiette de la commission",
    "Les pièces sur lesquelles la banque prélève sa commission.",
    {
      pot: "Tout le pot",
      laterBets: "Seulement les mises après le premier tour",
    },
  ],
  itemsMayExceed: [
    "Objets de plus grande valeur",
    "Qui manque de pièces peut suivre avec des objets valant bien plus que ce qui est dû. On ne rend pas la monnaie.",
  ],
  winningSums: ["Sommes gagnantes", "Les sommes des deux dés qui font gagner le lanceur."],
  losingSums: ["Sommes perdantes", "Les sommes des deux dés qui font perdre le lanceur."],
  betCap: [
    "Mise maximale",
    "Ce qui plafonne une mise à une table avec limite.",
    {
      purses: "La limite et la plus petite bourse",
      limit: "Seulement la limite",
    },
  ],
  coverThirdOf: [
    "Couverture minimale",
    "Qui ne couvre qu’une partie de la mise du héros doit en couvrir au moins un tiers.",
    {
      stake: "De toute la mise",
      remainder: "De ce qu’il en reste",
    },
  ],
};
