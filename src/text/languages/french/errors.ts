import type { WholeLanguage } from "../../language.js";
import { de } from "./grammar.js";

export const ERRORS: WholeLanguage["errors"] = {
  // Any action
  "action-shape": "Cette action n’existe pas dans ce jeu.",
  "bad-amount": "Le montant doit être un nombre entier, ni négatif ni trop grand.",
  "host-actions": "Seul l’hôte de la partie peut faire cela.",
  "game-over": "La partie est terminée.",
  "stale-action": "La partie a avancé\u00A0: regardez la table et réessayez.",
  "not-your-turn": ({ expected }) => `Patience\u00A0: c’est à ${expected} de jouer.`,
  "not-in": "Cette personne n’est pas en jeu.",
  "legal-type": ({ action }) => `Vous ne pouvez pas ${action} maintenant.`,
  "record-full": "Cette partie a atteint sa durée maximale.",

  // Dice
  seeded: "Cette table lance ses propres dés\u00A0: rien ne se saisit à la main.",
  "how-many": ({ max }, say) => `Ce lancer compte ${say.count(max, "die")}. Indiquez la face de chacun.`,
  "not-a-face": "Chaque dé doit montrer un nombre de 1 à 6.",
  "cannot-show": ({ allowed }, say) =>
    `L’un de ces dés n’a que ${say.plural(allowed.length, ["cette face", "ces faces"])}\u00A0: ${say.list(allowed)}. Indiquez les faces dans l’ordre des dés.`,

  // A turn of Dix Mille
  "no-dice": "Choisissez au moins un dé qui marque.",
  "not-thrown": ({ dice }, say) => `Choisissez seulement dans ce lancer. En trop\u00A0: ${say.list(dice)}.`,
  "no-score": ({ dice }, say) => `Chaque dé gardé doit marquer. Ne gardez pas ${say.list(dice)}.`,
  "must-keep-all": ({ dice }, say) => `Aucun dé qui marque ne peut rester. Gardez aussi ${say.list(dice)}.`,
  "exact-target": ({ max }, say) => `Cela dépasserait l’objectif. Gardez au plus ${say.count(max, "point")}.`,
  "which-kept": "Désignez une seule fois chaque dé gardé, parmi ceux qui viennent d’être lancés.",
  "no-set": "Les dés de cette table sont tous pareils\u00A0: indiquez seulement leurs faces.",
  opening: ({ min }, say) => `Pour encaisser la première fois, il faut au moins ${say.count(min, "point")}.`,
  "minimum-bank": ({ min }, say) => `Pour encaisser, il faut toujours au moins ${say.count(min, "point")}.`,
  "must-roll-hot-dice": "Tous les dés ont marqué\u00A0: il faut les relancer.",
  "confirm-triples": ({ dice }, say) =>
    `Marquez de nouveau pour confirmer ${say.plural(dice.length, ["le brelan", "les brelans"])} de ${say.list(dice)}.`,
  ceiling: "Un tour ne peut pas valoir davantage.",
  "inherit-bust": "Il n’y a rien à reprendre.",
  variant: "Les règles propres à cette table ne le permettent pas.",

  // Keeping score
  "mid-turn": "Cela ne se fait qu’avant le premier lancer d’un tour.",
  "too-late": "Il est trop tard\u00A0: le dernier tour a commencé.",
  "table-full": "La table est complète.",
  "has-seat": "Cette personne a déjà une place.",
  "no-dice-to-lend": "La table n’a pas de dés jouables pour un retardataire.",
  "score-range": ({ max }, say) => `Ce score n’est pas valable. Il peut être d’au plus ${say.count(max, "point")}.`,
  "turn-unfinished": "Après cette correction, le tour qui précède cette saisie n’est pas terminé.",
  "turn-ended": "Après cette correction, cette saisie appartient à un tour déjà terminé.",

  // Bets
  owed: "Il faut répondre à une mise.",
  "nothing-owed": "Il n’y a aucune mise à suivre.",
  "one-raise": "Il y a déjà eu une relance dans ce tour.",
  "final-bet": "Quelqu’un a suivi avec des objets\u00A0: personne ne peut plus relancer.",
  "no-raise": "On ne peut se coucher que face à une relance.",
  "first-round": "Qui peut payer ne peut pas se coucher au premier tour.",
  "rebuy-limit": "Racheter votre place vous ferait dépasser la limite.",
  "exact-bets": "La mise ne peut plus augmenter.",
  "hero-raise": "Avec une limite, le héros ne peut pas relancer.",
  backer: "Seul le héros peut relancer.",
  "no-room": "Les pièces des joueurs ou la limite ne permettent même pas le plus petit montant.",
  "out-of-range": ({ min, max }, say) =>
    min === max
      ? `Le montant doit être d’exactement ${say.count(min, "coin")}.`
      : `Le montant doit être compris entre ${say.number(min)} et ${say.count(max, "coin")}.`,
  funds: ({ min }, say) => `Cela coûte ${say.count(min, "coin")}, plus que vous n’avez.`,

  // Items
  "not-short": "Vous avez assez de pièces\u00A0: vous ne pouvez pas payer en objets.",
  "not-held": ({ item }) => `Vous ne pouvez payer qu’avec vos objets, et vous n’avez pas ${item}.`,
  "not-at-hand": ({ max, item }, say) =>
    `Vous ne pouvez payer qu’avec vos ${say.number(max)} premiers objets, et ${item} n’en fait pas partie.`,
  "named-twice": ({ item }) => `Ne nommez ${item} qu’une fois.`,
  "similar-value": ({ min, max }, say) =>
    `Vos objets doivent valoir en tout entre ${say.number(min)} et ${say.count(max, "coin")}.`,
  "items-too-cheap": ({ min }, say) => `Vos objets doivent valoir en tout au moins ${say.count(min, "coin")}.`,

  // A typed message
  "not-understood": ({ allowed }) => `Commande non reconnue. Vous pouvez taper\u00A0: ${allowed.join("\u00A0; ")}.`,
  ambiguous: ({ allowed }) =>
    `Cela peut vouloir dire plusieurs choses. Vous pouvez taper\u00A0: ${allowed.join("\u00A0; ")}.`,
  "not-a-number": "Saisissez un seul nombre entier, en chiffres et sans décimales.",
  "unclear-amount": ({ allowed }) =>
    `Le montant doit être un seul nombre entier. Vous pouvez taper\u00A0: ${allowed.join("\u00A0; ")}.`,
  "unclear-dice": ({ allowed }) =>
    `Tapez la face de chaque dé en chiffre, avec des espaces entre elles, comme dans «\u00A0${allowed[0]}\u00A0».`,
  "wrong-amount": ({ expected, allowed }) =>
    `Le montant est de ${expected}, et non celui que vous avez tapé. Vous pouvez taper\u00A0: ${allowed.join("\u00A0; ")}.`,

  // The players of a setup
  "player-count": ({ min, max }, say) =>
    min === max
      ? `Ce jeu se joue à exactement ${say.number(min)} joueurs.`
      : `Ce jeu demande au moins ${say.number(min)} ${say.plural(min, ["joueur", "joueurs"])}, et en accepte au plus ${say.number(max)}.`,
  "bad-name": "Chaque joueur doit avoir un nom, qui ne soit pas trop long.",
  "same-player": ({ player }) => `Deux joueurs s’appellent ${player}. Chacun doit avoir un nom différent.`,
  "same-item": ({ item }) => `Deux objets s’appellent ${item}. Chacun doit avoir un nom différent.`,
  "bad-purse": "Chaque joueur doit avoir une bourse avec un nombre entier de pièces, qui ne peut pas être négatif.",
  "short-purse": ({ player, min }, say) =>
    `${player} doit avoir au moins ${say.count(min, "coin")} pour faire la mise minimale.`,
  "bad-item": "Chaque objet doit avoir un nom, et valoir un nombre entier de pièces supérieur à 0.",
  "too-many-items": ({ max }, say) => `Ensemble, les joueurs peuvent apporter au plus ${say.number(max)} objets.`,
  "too-rich": "À eux tous, les joueurs ont plus de pièces et d’objets que la banque ne peut en compter.",
  "bad-score": "Un score de départ doit être un nombre entier, pas trop grand.",
  "head-start": ({ player, max }, say) =>
    `${player} doit commencer sous l’objectif, avec au plus ${say.count(max, "point")}.`,
  "bad-dice": "Les dés personnels d’un joueur ne conviennent pas à cette table.",
  "bad-starter": "La personne qui commence doit faire partie des joueurs.",
  "bad-seed": "La graine des dés doit être un nombre entier, ou un texte qui ne soit ni vide ni trop long.",

  // The rules of a setup
  "unknown-preset": "Ce jeu n’a pas de règles prédéfinies de ce nom.",
  "preset-dice": ({ expected }) =>
    `Ce nombre de dés ne convient pas à ces règles prédéfinies, prévues pour ${expected} dés.`,
  "unknown-rule": ({ rule }) => `Ce jeu n’a pas de règle nommée «\u00A0${rule}\u00A0».`,
  "bad-rule": ({ rule }) => `«\u00A0${rule}\u00A0» a une valeur inutilisable.`,
  "rule-range": ({ rule, min, max }, say) =>
    `«\u00A0${rule}\u00A0» doit être un nombre entier de ${say.number(min)} à ${say.number(max)}.`,
  "rule-at-least": ({ rule, min }, say) =>
    `«\u00A0${rule}\u00A0» doit être un nombre entier d’au moins ${say.number(min)}, pas trop grand.`,
  "rule-at-most": ({ rule, max }, say) =>
    `«\u00A0${rule}\u00A0» doit être un nombre entier d’au plus ${say.number(max)}, pas trop bas.`,
  "which-busts":
    "Choisissez les échecs qui comptent pour la pénalité\u00A0: tous, ou seulement ceux du premier lancer d’un tour.",
  "low-limit": ({ min }, say) =>
    `La limite ne peut pas être inférieure à la mise minimale de ${say.count(min, "coin")}.`,
  "sum-twice": ({ expected }) => `Une somme de ${expected} ne peut pas à la fois gagner et perdre.`,
  "off-step": ({ min }, say) =>
    `L’objectif doit être un multiple de ${say.number(min)}, sinon personne ne pourrait l’atteindre exactement.`,
  "never-scores": "Avec ces dés et ce barème, aucun lancer ne pourrait marquer.",
  "no-four-alike": ({ rule }) =>
    `«\u00A0${rule}\u00A0» demande un barème où quatre dés identiques ont leur propre valeur.`,
  endless: "Avec ces dés et ces règles, un tour ne pourrait jamais finir.",

  // A record
  "bad-setup": "Cette partie enregistrée commence avec des joueurs ou des règles qui ne sont pas permis.",
  "bad-move": ({ move }, say) => `Le coup ${say.number(move)} de cette partie enregistrée est contraire aux règles.`,
  "no-seed": "Les dés de cette partie ont été saisis à la main\u00A0: on ne peut pas les vérifier.",
  "other-seed": "Cette partie n’a pas été jouée avec les dés promis avant son début.",
  unfinished: "Cette partie n’est pas terminée\u00A0: on ne peut pas encore la vérifier.",
  "not-seen": "Quelque chose que vous avez vu se produire ne figure pas dans cette partie enregistrée.",
  "not-shown": "La table qu’on vous a montrée diffère de celle de cette partie enregistrée.",

  // A room, and its proofs
  "not-seated": "Cette personne n’a pas de place à cette table.",
  "no-version": "Ce coup n’indique pas à quelle version de la table il répond.",
  "no-game": "Aucune partie n’est en cours.",
  "in-game": "Une partie est déjà en cours.",
  contributing: "La partie commencera quand chacun aura envoyé un texte pour les dés.",
  "has-contributed": "Vous avez déjà envoyé votre texte pour les dés.",
  "bad-text": "Le texte pour les dés doit être un texte ordinaire, ni vide ni trop long.",
  "too-poor": ({ min }, say) =>
    `Trop peu de joueurs ont de quoi payer la mise minimale, qui est de ${say.count(min, "coin")}.`,
  "other-terms": "Cette partie n’a pas été jouée avec les joueurs et les règles convenus.",
  "other-text": "Les dés de cette partie ne viennent pas des textes que ses joueurs ont envoyés.",
  "no-contribution": "Cette partie ne peut être vérifiée qu’avec le texte que vous avez envoyé pour ses dés.",
  "host-stepped-in": "L’hôte est intervenu dans cette partie, que les dés n’ont donc pas décidée seuls.",

  // An error that says nothing more exact
  setup: "On ne peut pas jouer avec ces réglages.",
  saved: "Cette partie enregistrée est abîmée, ou vient d’un autre jeu.",
  other: "Ce n’est pas possible.",

  // A second sentence: what the player can do, or where a correction fails
  instead: ({ allowed }) => `Vous pouvez\u00A0: ${allowed.join(", ")}.`,
  addDice: ({ add }, say) => `Vous pouvez ajouter ${say.list(add)}.`,
  orAddDice: ({ add }, say) => `Ou ajoutez ${say.list(add)}.`,
  thenAddDice: ({ add }, say) => `Ajoutez ensuite ${say.list(add)}.`,
  payWith: ({ items }, say) =>
    `Vous pouvez suivre avec ${say.list(items)}, et vos pièces serviront pour ce qui manque.`,
  inTurn: ({ player }) => `La saisie qui ne convient pas est dans le tour ${de(player)}.`,
  inRound: ({ player, round }, say) =>
    `La saisie qui ne convient pas est dans le tour ${de(player)}, à la manche ${say.number(round)}.`,
  otherTurn: ({ actor }) => `Après la correction, ce serait le tour ${de(actor)}.`,
};
