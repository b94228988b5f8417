import type { WholeLanguage } from "../../language.js";
import { holdings, transferSentence } from "../../transfers.js";

export const SENTENCES: WholeLanguage["sentences"] = {
  // Any game
  rolled: (e, say) => `${e.player} saca ${say.list(e.dice)}.`,
  forfeited: (e) => `${e.player} se retira de la partida.`,
  putOut(e) {
    if (e.cause === "throw") return `Esa tirada deja a ${e.player} fuera de la partida.`;
    if (e.cause === "lastLicks") return `${e.player} no se puso en cabeza en su última oportunidad y queda fuera.`;
    if (e.cause === "secondLoss") return `${e.player} pierde por segunda vez y queda fuera.`;
    if (e.cause === "uncovered") return `La apuesta queda cubierta sin ${e.player}, que queda fuera.`;
    return `${e.player} queda fuera.`;
  },
  ended({ winners, reason, cause }, say) {
    if (cause === "uncovered") return "Nadie ha cubierto toda la apuesta del héroe, así que la partida queda anulada.";
    if (reason === "cancelled") return "La partida queda anulada.";
    if (!winners.length) return "La partida termina sin que nadie gane.";
    const verb = say.plural(winners.length, ["gana", "ganan"]);
    if (reason === "rounds") return `Se acabó la última ronda: ${say.list(winners)} ${verb} la partida.`;
    if (reason === "instant") return `${say.list(winners)} ${verb} la partida con esa tirada.`;
    if (reason === "sixAlike") return `${say.list(winners)} ${verb} la partida con seis dados iguales.`;
    if (reason === "forfeit" || reason === "lastStanding")
      return `${say.list(winners)} ${verb} la partida al quedarse sin rivales.`;
    return `${say.list(winners)} ${verb} la partida.`;
  },

  // Dix Mille
  missed: (e) => `${e.player} tiene otro intento con el último dado.`,
  kept(e, say) {
    const bonus = e.bonus ? `, incluido un extra de ${say.number(e.bonus)}` : "";
    return `${e.player} aparta ${say.list(e.dice)} y suma ${say.count(e.points, "point")}${bonus} (${say.number(e.turnPoints)} en este turno).`;
  },
  hotDice: (e) => `¡${e.player} puntúa con todos los dados!`,
  banked: (e, say) => `${e.player} se planta con ${say.count(e.points, "point")}.`,
  busted(e, say) {
    const why = e.cause ? "No hay nada que apartar en esa tirada. " : "";
    return `${why}${e.player} falla${e.points ? ` y pierde ${say.count(e.points, "point")}` : ""}.`;
  },
  penalized: (e, say) =>
    e.points
      ? `${e.player} pierde ${say.count(e.points, "point")} por fallar tres veces seguidas.`
      : `${e.player} falla por tercera vez seguida, pero su puntuación no puede bajar más.`,
  wiped: (e, say) =>
    e.points
      ? `Con cuatro doses, ${e.player} pierde todo lo anotado (${say.count(e.points, "point")}) y vuelve a cero.`
      : `Con cuatro doses, ${e.player} pierde el turno; no tenía puntos anotados que perder.`,
  offered: (e, say) =>
    `${e.player} puede heredar ${say.count(e.points, "point")} tirando ${say.count(e.toRoll, "die")}.`,
  inherited: (e, say) => `${e.player} hereda ${say.count(e.points, "point")} y ${say.count(e.toRoll, "die")}.`,
  turnEnded: (e, say) => `${e.player} tiene ${say.count(e.score, "point")}.`,
  turnStarted: (e) => `Le toca a ${e.player}.`,
  finalRoundStarted: (e, say) =>
    e.lastLicks
      ? `${e.player} alcanza la meta. Última oportunidad para ${say.list(e.toPlay)}: ponerse en cabeza o quedar fuera.`
      : `${e.player} alcanza la meta: un último turno para ${say.list(e.toPlay)}.`,
  finalRoundCancelled: () => "Ya no hay nadie en juego que esté en la meta, así que la partida sigue.",
  voided: (e, say) =>
    e.faces
      ? `La tirada no vale, porque repite el ${say.list(e.faces)} de un trío sin confirmar: ${e.player} vuelve a tirar.`
      : `La tirada repite el número del trío y no vale: ${e.player} vuelve a tirar.`,
  overshot: (e) => `${e.player} se pasaría de la meta.`,
  mustConfirm: (e, say) =>
    `${e.player} debe volver a puntuar para confirmar ${say.plural(e.faces.length, ["el trío", "los tríos"])} de ${say.list(e.faces)}.`,
  fined: (e, say) =>
    e.points
      ? `${e.player} pierde ${say.count(e.points, "point")} por no puntuar en la primera tirada.`
      : `${e.player} no puntúa en la primera tirada, pero su puntuación no puede bajar más.`,
  lostTurn: (e, say) =>
    `Con esa tirada, ${e.player} pierde el turno${e.points ? ` y ${say.count(e.points, "point")}` : ""}.`,
  joined: (e, say) => `${e.player} entra en la partida con ${say.count(e.score, "point")}.`,
  adjusted: (e, say) =>
    `La puntuación de ${e.player} se ajusta en ${e.points > 0 ? "+" : ""}${say.number(e.points)} y queda en ${say.count(e.score, "point")}.`,

  // The tavern
  orderTied: (e, say) => `${say.list(e.players)} empatan y vuelven a tirar.`,
  starterChosen: (e) => `Empieza ${e.player}.`,
  bet: (e, say) => `${e.player} apuesta ${say.count(e.amount, "coin")}.`,
  called: (e, say) =>
    e.cause
      ? `${e.player} vuelve a apostar ${say.count(e.amount, "coin")}.`
      : `${e.player} iguala con ${say.count(e.amount, "coin")}.`,
  raised: (e, say) => `${e.player} sube a ${say.count(e.amount, "coin")}.`,
  covered: (e, say) => `${e.player} iguala parcialmente con ${say.count(e.amount, "coin")}.`,
  rebought: (e, say) => `${e.player} se reengancha por ${say.count(e.amount, "coin")}.`,
  checked: (e) => `${e.player} pasa sin apostar.`,
  folded: (e) => `${e.player} abandona.`,
  judged: (e) =>
    `Con un ${e.sum}, ${e.player} ${{ win: "gana", lose: "pierde", pass: "ni gana ni pierde" }[e.verdict]}.`,
  bettingStarted: () => "Empieza una ronda de apuestas.",
  throwingStarted: () => "Apuestas hechas: a los dados.",
  sharesSet: (e, say) =>
    `Para seguir, ${say.list(e.shares.map((s) => `${s.player} debe poner ${say.count(s.coins, "coin")}`))}.`,
  transfer: (e, say) =>
    transferSentence(e, say, {
      paid: (player, goods) => `${player} pone ${goods} en el bote.`,
      announced: "Eso va al bote.",
      won: (player, goods) => `${player} se lleva ${goods} del bote.`,
      returned: (player, goods) => `${player} recupera ${goods}.`,
      commission: (goods) => `La banca cobra ${goods} de comisión.`,
    }),
};

export const ROOM: WholeLanguage["room"] = {
  seated: ({ player }) => `${player} se sienta.`,
  seatedWith: ({ player, lot }, say) => `${player} se sienta con ${holdings(lot, say)}.`,
  unseated: ({ player }) => `${player} se va.`,
  unseatedWith: ({ player, lot }, say) => `${player} se va con ${holdings(lot, say)}.`,
  leaving: ({ player }) => `${player} se irá cuando acabe esta partida.`,
  started: "Empieza una partida nueva.",
  startedWithContributions:
    "Empezará una partida nueva cuando cada jugador haya enviado un texto al azar para los dados.",
  contributed: ({ player }) => `${player} ha enviado un texto para los dados.`,
  startCancelled: ({ missing }, say) =>
    `La partida se suspende, sin que haya llegado el texto de ${say.list(missing)}.`,
  timedOut: ({ player }) => `A ${player} se le ha acabado el tiempo.`,
  undone: "Se deshace la última jugada.",
};
