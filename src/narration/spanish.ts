import { type Language, transferSentence } from "./language.js";

/** Spanish, for {@link describeEvent}. */
export const spanish: Language = {
  locale: "es",
  nouns: { point: ["punto", "puntos", "de puntos"], coin: ["moneda", "monedas", "de monedas"], die: ["dado", "dados"] },
  sentences: {
    rolled: (e, say) => `${e.player} saca ${say.list(e.dice)}.`,
    missed: (e) => `${e.player} tiene otro intento con el último dado.`,
    kept(e, say) {
      const bonus = e.bonus ? `, con un extra de ${say.number(e.bonus)}` : "";
      return `${e.player} aparta ${say.list(e.dice)} y suma ${say.count(e.points, "point")}${bonus} (${say.number(e.turnPoints)} en este turno).`;
    },
    hotDice: (e) => `¡${e.player} puntúa con todos los dados!`,
    banked: (e, say) => `${e.player} se planta con ${say.count(e.points, "point")}.`,
    busted: (e, say) => `${e.player} falla${e.points ? ` y pierde ${say.count(e.points, "point")}` : ""}.`,
    penalized: (e, say) => `${e.player} pierde ${say.count(e.points, "point")} por fallar tres veces seguidas.`,
    wiped: (e, say) =>
      `Con cuatro doses, ${e.player} pierde el turno${e.points ? ` y ${say.count(e.points, "point")}` : ""}.`,
    offered: (e, say) =>
      `${e.player} puede heredar ${say.count(e.points, "point")} tirando ${say.count(e.toRoll, "die")}.`,
    inherited: (e, say) => `${e.player} hereda ${say.count(e.points, "point")} y ${say.count(e.toRoll, "die")}.`,
    turnEnded: (e, say) => `${e.player} tiene ${say.count(e.score, "point")}.`,
    turnStarted: (e) => `Le toca a ${e.player}.`,
    finalRoundStarted: (e, say) => `${e.player} alcanza la meta: un último turno para ${say.list(e.toPlay)}.`,
    finalRoundCancelled: () => "Ya no queda nadie que haya alcanzado la meta, así que la partida sigue.",
    forfeited: (e) => `${e.player} abandona la partida.`,
    orderTied: (e, say) => `${say.list(e.players)} empatan y vuelven a tirar.`,
    starterChosen: (e) => `Empieza ${e.player}.`,
    bet: (e, say) => `${e.player} apuesta ${say.count(e.amount, "coin")}.`,
    called: (e, say) => `${e.player} iguala con ${say.count(e.amount, "coin")}.`,
    raised: (e, say) => `${e.player} sube a ${say.count(e.amount, "coin")}.`,
    covered: (e, say) => `${e.player} cubre ${say.count(e.amount, "coin")}.`,
    rebought: (e, say) => `${e.player} se reengancha por ${say.count(e.amount, "coin")}.`,
    checked: (e) => `${e.player} pasa.`,
    folded: (e) => `${e.player} se retira.`,
    putOut: (e) => `${e.player} queda fuera.`,
    judged: (e) =>
      `Con un ${e.sum}, ${e.player} ${{ win: "gana", lose: "pierde", pass: "ni gana ni pierde" }[e.verdict]}.`,
    bettingStarted: () => "Empieza una ronda de apuestas.",
    throwingStarted: () => "Apuestas hechas: a los dados.",
    sharesSet: (e, say) =>
      `Seguir cuesta ${say.list(e.shares.map((s) => `${say.count(s.coins, "coin")} a ${s.player}`))}.`,
    transfer: (e, say) =>
      transferSentence(e, say, {
        paid: (player, goods) => `${player} pone ${goods} en el bote.`,
        won: (player, goods) => `${player} se lleva ${goods} del bote.`,
        returned: (player, goods) => `${player} recupera ${goods}.`,
        commission: (goods) => `La banca cobra ${goods} de comisión.`,
      }),
    ended({ winners, reason }, say) {
      if (reason === "cancelled") return "La partida queda anulada.";
      if (!winners.length) return "La partida termina sin que nadie gane.";
      const alone = " al quedarse sin rivales";
      const how = { target: "", roll: "", sixAlike: " con seis dados iguales", forfeit: alone, lastStanding: alone }[
        reason
      ];
      return `${say.list(winners)} ${winners.length > 1 ? "ganan" : "gana"} la partida${how}.`;
    },
  },
};
