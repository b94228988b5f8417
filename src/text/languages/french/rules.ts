import type { WholeLanguage } from "../../language.js";

export const RULES: WholeLanguage["rules"] = {
  // The titles of the sections
  goal: "Le but",
  turn: "Un tour",
  scoring: "Ce qui marque",
  house: "À cette table",
  variant: "Règles propres à cette table",
  bets: "Les mises",

  // The goal of Dix Mille, and a turn
  target: ({ target }, say) => `Atteignez ${say.count(target, "point")} avant les autres.`,
  none: "Atteindre l’objectif fait gagner aussitôt.",
  laterSeats: "Ceux qui jouent après dans le tour de table ont alors un dernier tour, et le meilleur score gagne.",
  everyone: "Tous les autres ont alors un dernier tour, et le meilleur score gagne.",
  lastLicks: "Chacun des autres doit alors passer en tête ou sortir, jusqu’à ce qu’il n’en reste qu’un.",
  tieLoses: "Dans ces tours, l’égalité fait perdre\u00A0: le premier à avoir atteint ce score reste en tête.",
  rounds: ({ rounds }, say) =>
    `Si personne n’a atteint l’objectif après ${say.number(rounds)} ${say.plural(rounds, ["manche", "manches"])}, le meilleur score l’emporte.`,
  earliestWins: "S’il y a alors égalité en tête, la personne qui joue le plus tôt l’emporte.",
  sharedWins: "En cas d’égalité en tête à la fin, tous les ex æquo gagnent.",
  throw: ({ dice }, say) => `Lancez ${say.count(dice, "die")} et gardez-en au moins un qui marque.`,
  decide:
    "Encaissez ensuite les points du tour, ce qui les ajoute à votre score et termine le tour, ou lancez les dés restants. Si tous ont marqué, c’est une main pleine, et le lancer suivant se fait de nouveau avec tous les dés.",
  bust: "Un lancer sans rien à garder est un échec\u00A0: on fait chou blanc et l’on perd les points du tour.",
  throwsApart: "Les dés de lancers différents ne se combinent pas.",

  // What scores
  pays: ({ name, points }, say) => `${name}\u00A0: ${say.count(points, "point")}`,
  paysAtLeast: ({ name, points }, say) => `${name}\u00A0: au moins ${say.count(points, "point")}`,
  anyAlike: ({ count }, say) => `${say.number(count)} ${say.plural(count, ["dé quelconque", "dés identiques"])}`,
  otherAlike: ({ count }, say) => `${say.number(count)} dés identiques d’une autre valeur`,
  fullHouse: "Un brelan et une paire",
  threePairs: "Trois paires",
  fourAndPair: "Un carré et une paire",
  twoTriples: "Deux brelans",
  nothing: "Tous les dés, sans rien qui marque",

  // House rules
  opening: ({ opening }, say) => `Pour encaisser la première fois, il faut au moins ${say.count(opening, "point")}.`,
  minimumBank: ({ minimumBank }, say) =>
    `Pour encaisser, il faut toujours au moins ${say.count(minimumBank, "point")}.`,
  inheritBust: "Après un échec hors du premier lancer, le suivant peut en reprendre les points et les dés.",
  inheritBank: "Quand quelqu’un encaisse, le suivant peut repartir de ces points avec les dés restants.",
  heirOpened: "Il faut pour cela avoir déjà encaissé.",
  threeBusts: ({ threeBustPenalty }, say) => `Trois échecs de suite coûtent ${say.count(threeBustPenalty, "point")}.`,
  threeFirstBusts: ({ threeBustPenalty }, say) =>
    `Rater le premier lancer trois tours de suite coûte ${say.count(threeBustPenalty, "point")}.`,
  firstThrowPenalty: ({ firstThrowPenalty }, say) =>
    `Un premier lancer sans rien qui marque coûte ${say.count(firstThrowPenalty, "point")}.`,
  scoreFloor: ({ scoreFloor }, say) => `Aucune pénalité ne fait descendre un score sous ${say.number(scoreFloor)}.`,
  lastDieBonus: ({ lastDieBonus }, say) =>
    `Un dé seul a deux essais. S’il marque, il ajoute ${say.count(lastDieBonus, "point")}, le double la deuxième fois dans le tour, le triple la troisième, et ainsi de suite.`,
  fourTwosWipe: "Quatre 2 en un lancer terminent le tour et effacent tout votre score.",
  sixAlikeWins: "Six dés identiques en un lancer font gagner la partie aussitôt.",
  mustRollHotDice: "Avec une main pleine, on ne peut pas encaisser\u00A0: il faut relancer tous les dés.",
  exactTarget:
    "Il faut atteindre l’objectif exactement\u00A0: un lancer qui ne peut que le dépasser est un échec. On peut toujours encaisser si l’on atteint exactement l’objectif.",
  mustKeepAll: "Il faut garder tous les dés qui marquent.",
  growSets:
    "Après avoir gardé d’un coup au moins trois dés identiques, on peut y ajouter des dés de cette face aux lancers suivants, jusqu’à ce que l’on relance tous les dés. Ils rapportent ce qu’ils ajoutent à la valeur du groupe.",
  wildMayStay: "Mais si vous gardez d’autres dés, vous pouvez laisser un joker qui ne marquerait que seul.",
  confirmTriples: "Après un brelan, il faut marquer de nouveau avant d’encaisser.",
  rethrow: "D’ici là, un lancer qui montre la face du brelan ne compte pas, et se refait.",
  win: ({ name }) => `${name} en un lancer\u00A0: vous gagnez aussitôt.`,
  out: ({ name }) => `${name} en un lancer\u00A0: vous sortez de la partie.`,
  loseTurn: ({ name }) => `${name} en un lancer\u00A0: le tour et ses points sont perdus.`,
  undescribed: ({ id }) =>
    `Cette table joue la variante «\u00A0${id}\u00A0», qui change certaines des règles ci-dessus.`,
  overrides: "En cas de différence avec les règles ci-dessus, ceci l’emporte.",

  // Special dice
  weighted: ({ number, weights }, say) =>
    `Le dé ${say.number(number)} est pipé\u00A0: ses faces 1 à 6 sortent dans le rapport ${weights}.`,
  wildSide: ({ number, wild }, say) => `Le dé ${say.number(number)} a un joker à la place du ${say.number(wild)}.`,
  ownDice: ({ players }, say) =>
    `${say.list(players)} ${say.plural(players.length, ["lance ses", "lancent leurs"])} propres dés.`,
  any: "Un joker vaut la face qui rapporte le plus.",
  notAlone: "Un joker vaut la face qui rapporte le plus, mais ne marque jamais seul.",
  singlesAndTriples: "Un joker marque seul ou dans un brelan, comme la face qui rapporte le plus.",

  // The tavern
  laps: "On mise, puis on lance deux dés à tour de rôle jusqu’à ce qu’une somme gagne le pot. On mise de nouveau après chaque tour de table.",
  hero: "Le héros mise, les autres le couvrent et deviennent ses adversaires, et lui seul lance deux dés.",
  winningSums: ({ sums }, say) =>
    `${say.plural(sums.length, ["Somme qui fait", "Sommes qui font"])} gagner le lanceur\u00A0: ${say.list(sums)}.`,
  losingSums: ({ sums }, say) =>
    `${say.plural(sums.length, ["Somme qui le fait", "Sommes qui le font"])} perdre\u00A0: ${say.list(sums)}.`,
  otherSums: "Toute autre somme ne décide rien.",
  heroLoss:
    "Si le héros perd ou se couche, les adversaires encore en jeu se partagent le pot en proportion de leurs mises. Un objet ne se divise pas, et revient donc entier à l’un d’eux.",
  lossIsFinal: "Un lancer perdant vous élimine.",
  rebuy:
    "Après votre premier lancer perdant, vous pouvez racheter votre place et lancer de nouveau les dés. Cela coûte la mise du premier tour, en pièces. Sinon, ou si vous perdez de nouveau, vous sortez du jeu.",
  rebuyLimit:
    "Vous ne pouvez pas racheter votre place si ce prix et votre mise dépassent ensemble la limite. Tant qu’une personne qui a racheté sa place reste en jeu, la limite de tous baisse de ce prix.",
  lastStanding: "S’il ne reste qu’une personne en jeu, elle remporte le pot.",
  minimumBet: ({ minimumBet }, say) => `La première mise est d’au moins ${say.count(minimumBet, "coin")}.`,
  answers:
    "Suivre, c’est égaler la plus haute mise, et relancer, c’est miser davantage. Si vous ne devez rien, vous pouvez dire parole, et rester en jeu sans payer.",
  covers:
    "Les autres répondent à la mise à tour de rôle. Suivre, c’est payer tout ce qu’il en reste, couvrir, c’est en payer une partie, et dire parole, c’est ne rien payer. Une fois la mise couverte, qui n’a rien payé sort du jeu.",
  allCheck: "Si tous disent parole l’un après l’autre, la partie est annulée, et chacun récupère ses pièces.",
  laterRounds:
    "Après un lancer qui ne décide rien, le héros mise de nouveau ou se couche. Chaque adversaire suit alors, en payant sa part de la nouvelle mise, ou se couche. Cette mise est égale à la précédente, moins la part des adversaires qui sont partis.",
  heroRaise: "Le héros peut aussi relancer, ce qui augmente la nouvelle mise.",
  fold: "Se coucher, c’est quitter la partie et perdre ce que l’on a mis au pot.",
  oneRaise: "Chaque tour compte au plus une relance. On ne se couche que face à une relance, ou faute de pièces.",
  firstRound: "Au premier tour, on ne se couche que faute de pièces.",
  stake: "On couvre au moins un tiers de la mise, ou tout ce qu’il en reste.",
  remainder: "On couvre au moins un tiers de ce qui reste de la mise.",
  noLimit: "Les mises n’ont pas de limite.",
  limit: ({ limit }, say) => `Les mises de chacun ne peuvent pas dépasser ${say.count(limit, "coin")} en tout.`,
  purses: "Aucune mise ne peut dépasser ce que le moins riche peut suivre.",
  heroLimit: ({ limit }, say) =>
    `Chaque mise est d’au plus ${say.count(limit, "coin")}, et le héros ne peut pas relancer.`,
  short:
    "S’il vous manque des pièces, vous pouvez suivre avec des objets, et vos pièces paient le reste autant qu’elles le peuvent. On ne rend pas la monnaie. Si vous ne pouvez pas payer pour rester, vous devez vous coucher.",
  items: ({ percent }, say) =>
    `Les objets doivent valoir au moins ce qui vous manque, et au plus ce que vous devez${percent ? `, à ${say.number(percent)} % près` : ""}.`,
  itemsMayExceed: ({ percent }, say) =>
    `Les objets doivent valoir au moins ce qui vous manque${percent ? `, moins ${say.number(percent)} %` : ""}, et peuvent valoir bien davantage.`,
  finalBet: "Dès que quelqu’un a suivi avec des objets, personne ne peut relancer.",
  heroItems: "Si le héros mise des objets, ils restent au pot même si un adversaire ne paie pas sa part.",
  pot: ({ percent }, say) => `La banque prélève ${say.number(percent)} % des pièces du pot.`,
  laterBets: ({ percent }, say) => `La banque prélève ${say.number(percent)} % des pièces mises après le premier tour.`,
  unmatched: "Les pièces que personne n’a suivies sont d’abord rendues.",
};
