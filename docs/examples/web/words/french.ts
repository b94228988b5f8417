import type { Words } from "./english.js";

export const fr: Words = {
  label: "Français",
  player: "Joueur",
  computer: "Ordinateur",
  ring: "bague",
  cup: "coupe",

  // Settings and storage
  language: "Langue",
  yourName: "Votre nom",
  level: "Niveau des adversaires",
  easy: "Facile",
  medium: "Moyen",
  hard: "Difficile",
  unsaved: "Ce navigateur n’enregistre pas la partie.",
  damaged: "La partie enregistrée n’a pas pu être ouverte. Jouer ici la remplacera.",

  // A new game
  newGame: "Nouvelle partie",
  game: "Jeu",
  paper: "Compter avec de vrais dés",
  opponents: "Nombre d’adversaires",
  coins: "Pièces par joueur",
  people: "Joueurs, un par ligne",
  preset: "Règles",
  sameRules: "Celles de cette partie",
  changeRules: "Modifier les règles",
  replaces: "Cela remplace la partie actuelle, avec ses scores ou ses bourses.",
  start: "Commencer",
  cancel: "Annuler",

  // During a game
  rules: "Comment jouer",
  log: "Ce qui s’est passé",
  hint: "Conseil",
  toAdd: (face) => `${face}, à ajouter`,
  amount: "Montant",
  bet: (amount) => `Mise\u00A0: ${amount}`,
  asHero: (name) => `${name} (héros)`,

  // The score sheet
  sheet: "Feuille de marque",
  round: "Manche",
  turn: "Tour",
  total: "Total",
  points: "Points",
  pointsOf: (name) => `Points pour ${name}`,
  enter: "Noter",
  bust: "Aucun point",
  firstBust: "Rien au premier lancer",
  undo: "Retirer la dernière saisie",
  undoCorrection: "Annuler la correction",
  lateComer: "Ajouter un joueur",
  name: "Nom",
  startingScore: "Score de départ",
  seat: "Ajouter",
  correct: (name, round) => `Corriger le tour joué par ${name} à la manche ${round}`,
  pointsOrBust: "Points, ou 0 si aucun",
  replace: "Enregistrer",
  insert: "Insérer avant ce tour",
  delete: "Supprimer ce tour",
  endsEarly: "Rien n’a été modifié, car la partie se serait terminée avant les tours suivants.",
  shifts:
    "Les tours se suivent dans l’ordre. En insérer ou en supprimer un attribue donc chaque tour suivant à un autre joueur.",
  doesNotFit: (why) => `Rien n’a été modifié, car cette saisie ou une suivante serait refusée. ${why}`,

  // After a game
  review: "Vos erreurs les plus coûteuses",
  noMistakes: "Aucune qui mérite d’être signalée.",
  inRound: (round, text) => `Manche ${round}\u00A0: ${text}`,
  again: "Rejouer",
  theyAreBroke: "Il ne reste pas assez d’adversaires en mesure de payer une autre partie.",
  youAreBroke: "Il ne vous reste pas assez de pièces pour une autre partie.",
  nextGame: "Continuer avec ces bourses",
};
