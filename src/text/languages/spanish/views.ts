import type { WholeLanguage } from "../../language.js";

export const VIEWS: WholeLanguage["views"] = {
  // The players
  holds: ({ player, holds }) => `${player}: ${holds}`,
  holdsWithBet: ({ player, holds, bet }, say) => `${player}: ${holds}, tras apostar ${say.number(bet)}`,
  out: ({ line }) => `${line} (fuera de la partida)`,

  // Dix Mille
  target: ({ target }, say) => `La meta es de ${say.count(target, "point")}.`,
  round: ({ round, rounds }, say) => `Es la ronda ${say.number(round)} de ${say.number(rounds)}.`,
  finalRound: ({ player }) => `Es la ronda final, porque ${player} alcanzó la meta.`,
  bestScore: ({ score }, say) => `¡Ronda final! La mejor puntuación es ${say.number(score)}.`,
  mustPass: ({ score }, say) => `¡Última oportunidad! Hay que superar ${say.number(score)} o quedar fuera.`,
  turnPoints: ({ points }, say) => `Este turno lleva ${say.count(points, "point")}.`,
  needsExactly: ({ points }, say) => `Hay que llegar a la meta exacta, que está a ${say.count(points, "point")}.`,
  thrown: ({ dice }, say) => `La tirada muestra ${say.list(dice)}.`,
  voidFaces: ({ dice }, say) =>
    `No vale una tirada que muestre ${say.plural(dice.length, ["este número", "alguno de estos números"])}: ${say.list(dice)}.`,
  diceInHand: ({ dice }, say) => `Indica las caras en este orden: ${say.list(dice)}.`,
  die: ({ number }, say) => `dado ${say.number(number)}`,
  wildDie: ({ number }, say) => `dado ${say.number(number)} (con comodín)`,

  noMove: ({ player, points }, say) =>
    `${player} no puede plantarse ni volver a tirar, y pierde ${say.count(points, "point")}.`,
  appliesTo: ({ player }) => `Eso se aplica a ${player}.`,

  // The tavern
  pot: ({ pot }) => `En el bote hay ${pot}.`,
  emptyPot: "El bote está vacío.",
  owed: ({ owed }, say) => `Seguir en la partida cuesta ${say.count(owed, "coin")}.`,
  gains: ({ player, coins }, say) => `${player} sale ganando ${say.count(coins, "coin")}.`,
  loses: ({ player, coins }, say) => `${player} sale perdiendo ${say.count(coins, "coin")}.`,
  gainsWithItems: ({ player, coins }, say) =>
    `${player} sale ganando ${say.count(coins, "coin")}, contando el valor de los objetos.`,
  losesWithItems: ({ player, coins }, say) =>
    `${player} sale perdiendo ${say.count(coins, "coin")}, contando el valor de los objetos.`,
  evenWithItems: ({ player }) => `${player} no gana ni pierde, contando el valor de los objetos.`,
  withoutItems: "Estas cifras no incluyen los objetos que hayan cambiado de manos.",
  commission: ({ commission }, say) => `La banca se llevó ${say.count(commission, "coin")}.`,

  // What the current player may do
  choices: ({ choices }) => `Opciones: ${choices.join("; ")}.`,
  amounts: ({ least, most }) => `Vale cualquier cantidad desde «${least}» hasta «${most}».`,
  askRoll: "Tira los dados.",
  askInherit: "Tira todos los dados, o hereda los puntos que se ofrecen.",
  askKeep: "Elige dados que puntúen y apártalos.",
  losingKeeps: ({ labels }, say) =>
    `${say.plural(labels.length, ["Con esta opción", "Con estas opciones"])} te quedarías sin jugada y perderías el turno: ${labels.join("; ")}.`,
  askDecide: "Plántate, o arriesga tus puntos con otra tirada.",
  bankWins: "Si te plantas ahora, ganas la partida.",
  bankShares: "Si te plantas ahora, empatas en cabeza, y los empatados comparten la victoria.",
  bankTies: "Si te plantas ahora, solo empatas con la mejor puntuación, y con un empate pierdes.",
  bankLoses: "Plantarte ahora no basta para ganar.",
  bankReaches: "Si te plantas ahora, alcanzas la meta y empieza la ronda final.",
  askRollOn: ({ why }) => `${why} Vuelve a tirar.`,
  askRetry: "El último dado tiene otro intento.",
  askOrder: "Tira para ver quién empieza: gana la suma más alta.",
  askOpen: "Haz la primera apuesta.",
  askCover: ({ unmatched }, say) =>
    `De la apuesta del héroe ${say.plural(unmatched, ["falta", "faltan"])} por cubrir ${say.count(unmatched, "coin")}.`,
  lastCheck: "Si pasas, la partida se anula.",
  askBetting: "Te toca en esta ronda de apuestas.",
  askStake: "Tu tirada no ha decidido nada. Para seguir optando al bote, debes volver a apostar.",
  askRebuy: "Tu tirada ha perdido. Solo si pagas puedes seguir y tirar de nuevo.",

  // Why the current player cannot pay
  stakeAgain: "volver a apostar",
  short: ({ action, owed, coins }, say) =>
    `No puedes ${action}, porque cuesta ${say.count(owed, "coin")} y tienes ${say.number(coins)}.`,
  onlyWithItems: ({ action, owed, coins }, say) =>
    `Solo puedes ${action} con objetos, porque cuesta ${say.count(owed, "coin")} y tienes ${say.number(coins)}.`,
  noItemsFit: "Tus objetos, solos o juntos, no tienen el valor que hace falta.",
  coinsOnly: "Eso no se puede pagar con objetos.",
};

export const ADVICE: WholeLanguage["advice"] = {
  // Hints
  chance: ({ action, percent }, say) =>
    `Con «${action}», la probabilidad de ganar es del ${say.number(percent)}\u00A0%.`,
  ignoresVariant: "Esa estimación no tiene en cuenta todas las reglas propias de esta mesa.",
  averageGain: ({ action, coins }, say) =>
    `Con «${action}», acabas la partida ganando ${say.count(coins, "coin")} de media.`,
  averageLoss: ({ action, coins }, say) =>
    `Con «${action}», acabas la partida perdiendo ${say.count(coins, "coin")} de media.`,
  averageEven: ({ action }) => `Con «${action}», de media acabas la partida sin ganar ni perder.`,
  checkCancels: "Si los demás no cubren la apuesta, la partida se anula.",
  assumesCancelled: "Eso supone que la apuesta queda sin cubrir, con lo que la partida se anula.",

  // A mistake, and the parts of its sentence
  mistake: ({ player, scores, situation, played, best, cost }) =>
    `${player} tenía ${scores}, con ${situation}, y eligió «${played}» cuando era mejor «${best}», lo que le costó ${cost} % de probabilidad de ganar.`,
  alone: ({ score }, say) => say.count(score, "point"),
  against: ({ score, rivalScore, rival }, say) =>
    `${say.count(score, "point")} frente a ${say.number(rivalScore)} de ${rival}`,
  afterThrow: ({ points, dice }, say) => `${say.number(points)} en el turno y una tirada de ${say.list(dice)}`,
  beforeThrow: ({ points, toRoll }, say) => `${say.number(points)} en el turno y ${say.count(toRoll, "die")} por tirar`,
  tiny: ({ least }, say) => `menos de ${say.number(least)}`,
};
