import type { WholeLanguage } from "../../language.js";

export const ERRORS: WholeLanguage["errors"] = {
  // Any action
  "action-shape": "Esa acción no existe en este juego.",
  "bad-amount": "La cantidad debe ser un número entero, no menor que 0 ni demasiado grande.",
  "host-actions": "Solo quien organiza la partida puede hacer eso.",
  "game-over": "La partida ha terminado.",
  "stale-action": "La partida ha avanzado: mira la mesa y vuelve a intentarlo.",
  "not-your-turn": ({ expected }) => `Espera: le toca a ${expected}.`,
  "not-in": "Esa persona no está en la partida.",
  "legal-type": ({ action }) => `Ahora no puedes ${action}.`,
  "record-full": "Esta partida ha llegado a su duración máxima.",

  // Dice
  seeded: "Esta mesa tira sus propios dados, así que no se anota nada a mano.",
  "how-many": ({ max }, say) => `Esta tirada es de ${say.count(max, "die")}. Indica la cara de cada uno.`,
  "not-a-face": "Cada dado debe mostrar un número del 1 al 6.",
  "cannot-show": ({ allowed }, say) =>
    `Uno de esos dados solo tiene ${say.plural(allowed.length, ["esta cara", "estas caras"])}: ${say.list(allowed)}. Indica las caras en el orden de los dados.`,

  // A turn of Dix Mille
  "no-dice": "Elige al menos un dado que puntúe.",
  "not-thrown": ({ dice }, say) =>
    `Elige solo entre los dados de esta tirada. ${say.plural(dice.length, ["Sobra", "Sobran"])}: ${say.list(dice)}.`,
  "no-score": ({ dice }, say) => `Todos los dados que apartes deben puntuar. Deja fuera ${say.list(dice)}.`,
  "must-keep-all": ({ dice }, say) => `No se puede dejar ningún dado que puntúe. Aparta también ${say.list(dice)}.`,
  "exact-target": ({ max }, say) => `Así te pasarías de la meta. Aparta como mucho ${say.count(max, "point")}.`,
  "which-kept": "Señala una sola vez cada dado apartado, entre los recién tirados.",
  "no-set": "Los dados de esta mesa son todos iguales: indica solo sus caras.",
  opening: ({ min }, say) => `Para plantarte por primera vez necesitas al menos ${say.count(min, "point")}.`,
  "minimum-bank": ({ min }, say) => `Para plantarte necesitas siempre al menos ${say.count(min, "point")}.`,
  "must-roll-hot-dice": "Han puntuado todos los dados, así que debes volver a tirarlos.",
  "confirm-triples": ({ dice }, say) =>
    `Vuelve a puntuar para confirmar ${say.plural(dice.length, ["el trío", "los tríos"])} de ${say.list(dice)}.`,
  ceiling: "El turno no puede crecer más.",
  "inherit-bust": "No hay nada que heredar.",
  variant: "Las reglas propias de esta mesa no lo permiten.",

  // Keeping score
  "mid-turn": "Eso solo se puede hacer antes de la primera tirada de un turno.",
  "too-late": "Ya es tarde: ha empezado la ronda final.",
  "table-full": "La mesa está llena.",
  "has-seat": "Esa persona ya tiene asiento.",
  "no-dice-to-lend": "La mesa no tiene dados con los que pueda jugar quien llega tarde.",
  "score-range": ({ max }, say) => `Esa puntuación no es válida. Puede ser como mucho de ${say.count(max, "point")}.`,
  "turn-unfinished": "Tras esa corrección, el turno anterior a esta anotación queda sin terminar.",
  "turn-ended": "Tras esa corrección, esta anotación pertenece a un turno que ya terminó.",

  // Bets
  owed: "Hay una apuesta que responder.",
  "nothing-owed": "No hay ninguna apuesta que igualar.",
  "one-raise": "Ya se ha subido en esta ronda.",
  "final-bet": "Alguien ha igualado con objetos, así que nadie puede subir.",
  "no-raise": "Solo puedes abandonar ante una subida.",
  "first-round": "Quien puede pagar no puede abandonar en la primera ronda.",
  "rebuy-limit": "Reengancharte te haría pasar del límite.",
  "exact-bets": "La apuesta no puede crecer más.",
  "hero-raise": "Con límite, el héroe no puede subir.",
  backer: "Solo el héroe puede subir.",
  "no-room": "Las monedas de los jugadores o el límite no permiten ni la cantidad más pequeña.",
  "out-of-range": ({ min, max }, say) =>
    min === max
      ? `La cantidad debe ser exactamente de ${say.count(min, "coin")}.`
      : `La cantidad debe estar entre ${say.number(min)} y ${say.count(max, "coin")}.`,
  funds: ({ min }, say) => `Eso cuesta ${say.count(min, "coin")}, más de lo que tienes.`,

  // Items
  "not-short": "Tienes monedas suficientes, así que no puedes pagar con objetos.",
  "not-held": ({ item }) => `Solo puedes pagar con tus objetos, y no tienes ${item}.`,
  "not-at-hand": ({ max, item }, say) =>
    `Solo puedes pagar con tus primeros ${say.number(max)} objetos, y ${item} no está entre ellos.`,
  "named-twice": ({ item }) => `Nombra ${item} una sola vez.`,
  "similar-value": ({ min, max }, say) =>
    `Tus objetos deben valer en total entre ${say.number(min)} y ${say.count(max, "coin")}.`,
  "items-too-cheap": ({ min }, say) => `Tus objetos deben valer en total al menos ${say.count(min, "coin")}.`,

  // A typed message
  "not-understood": ({ allowed }) => `No se ha entendido. Puedes escribir: ${allowed.join("; ")}.`,
  ambiguous: ({ allowed }) => `Eso puede significar más de una cosa. Puedes escribir: ${allowed.join("; ")}.`,
  "not-a-number": "Escribe un solo número entero, en cifras y sin decimales.",
  "unclear-amount": ({ allowed }) =>
    `Hace falta un solo número entero como cantidad. Puedes escribir: ${allowed.join("; ")}.`,
  "unclear-dice": ({ allowed }) =>
    `Escribe la cara de cada dado con una cifra, separadas por espacios, como en «${allowed[0]}».`,
  "wrong-amount": ({ expected, allowed }) =>
    `La cantidad es ${expected}, no la que has escrito. Puedes escribir: ${allowed.join("; ")}.`,

  // The players of a setup
  "player-count": ({ min, max }, say) =>
    min === max
      ? `Este juego es para exactamente ${say.number(min)} jugadores.`
      : `Este juego necesita al menos ${say.number(min)} ${say.plural(min, ["jugador", "jugadores"])} y admite como mucho ${say.number(max)}.`,
  "bad-name": "Cada jugador necesita un nombre, y no puede ser demasiado largo.",
  "same-player": ({ player }) => `Hay dos jugadores que se llaman ${player}. Cada uno necesita un nombre distinto.`,
  "same-item": ({ item }) => `Hay dos objetos que se llaman ${item}. Cada uno necesita un nombre distinto.`,
  "bad-purse": "Cada jugador necesita una bolsa con un número entero de monedas, que no puede ser negativo.",
  "short-purse": ({ player, min }, say) =>
    `${player} necesita al menos ${say.count(min, "coin")} para hacer la apuesta mínima.`,
  "bad-item": "Cada objeto necesita un nombre y debe valer un número entero de monedas mayor que 0.",
  "too-many-items": ({ max }, say) => `Entre todos los jugadores pueden traer como mucho ${say.number(max)} objetos.`,
  "too-rich": "Entre todos, los jugadores tienen más monedas y objetos de los que la banca puede contar.",
  "bad-score": "La puntuación inicial debe ser un número entero, y no demasiado grande.",
  "head-start": ({ player, max }, say) =>
    `${player} debe empezar por debajo de la meta, con ${say.count(max, "point")} como mucho.`,
  "bad-dice": "Los dados propios de un jugador no sirven en esta mesa.",
  "bad-starter": "Quien empieza debe ser uno de los jugadores.",
  "bad-seed": "La semilla de los dados debe ser un número entero o un texto que no esté vacío ni sea demasiado largo.",

  // The rules of a setup
  "unknown-preset": "Este juego no tiene reglas predefinidas con ese nombre.",
  "preset-dice": ({ expected }) =>
    `Ese número de dados no sirve con estas reglas predefinidas, que son para ${expected} dados.`,
  "unknown-rule": ({ rule }) => `Este juego no tiene ninguna regla llamada «${rule}».`,
  "bad-rule": ({ rule }) => `«${rule}» tiene un valor que no se puede usar.`,
  "rule-range": ({ rule, min, max }, say) =>
    `«${rule}» debe ser un número entero entre ${say.number(min)} y ${say.number(max)}.`,
  "rule-at-least": ({ rule, min }, say) =>
    `«${rule}» debe ser un número entero igual o mayor que ${say.number(min)}, y no demasiado grande.`,
  "rule-at-most": ({ rule, max }, say) =>
    `«${rule}» debe ser un número entero igual o menor que ${say.number(max)}, y no demasiado bajo.`,
  "which-busts": "Elige qué fallos cuentan para la penalización: todos, o solo los de la primera tirada de un turno.",
  "low-limit": ({ min }, say) => `El límite no puede ser menor que la apuesta mínima de ${say.count(min, "coin")}.`,
  "sum-twice": ({ expected }) => `Una suma de ${expected} no puede ganar y perder a la vez.`,
  "off-step": ({ min }, say) =>
    `La meta debe ser múltiplo de ${say.number(min)}; si no, nadie podría alcanzarla con exactitud.`,
  "never-scores": "Con esos dados y esa tabla de puntos, ninguna tirada podría puntuar.",
  "no-four-alike": ({ rule }) => `«${rule}» necesita una puntuación en la que cuatro iguales tengan un valor propio.`,
  endless: "Con esos dados y esas reglas, un turno no podría terminar nunca.",

  // A record
  "bad-setup": "Esa partida guardada empieza con jugadores o reglas que no están permitidos.",
  "bad-move": ({ move }, say) => `La jugada ${say.number(move)} de esa partida guardada va contra las reglas.`,
  "no-seed": "Los dados de esa partida se anotaron a mano, así que no se pueden comprobar.",
  "other-seed": "Esa partida no se jugó con los dados que se prometieron antes de empezar.",
  unfinished: "Esa partida no ha terminado, así que todavía no se puede comprobar.",
  "not-seen": "Algo que viste ocurrir no aparece en esa partida guardada.",
  "not-shown": "La mesa que se te mostró no coincide con la de esa partida guardada.",

  // A room, and its proofs
  "not-seated": "Ese jugador no tiene asiento en esta sala.",
  "no-version": "Esa jugada no indica a qué versión de la sala responde.",
  "no-game": "No hay ninguna partida en curso.",
  "in-game": "Ya hay una partida en curso.",
  contributing: "La partida empezará cuando cada jugador haya enviado un texto para los dados.",
  "has-contributed": "Ya has enviado tu texto para los dados.",
  "bad-text": "El texto para los dados debe ser un texto normal, ni vacío ni demasiado largo.",
  "too-poor": ({ min }, say) =>
    `No hay bastantes jugadores que tengan la apuesta mínima, que es de ${say.count(min, "coin")}.`,
  "other-terms": "Esa partida no se jugó con los jugadores y las reglas que se acordaron.",
  "other-text": "Los dados de esa partida no salieron de los textos que enviaron sus jugadores.",
  "no-contribution": "Esa partida solo se puede comprobar con el texto que enviaste para sus dados.",
  "host-stepped-in": "El anfitrión intervino en esa partida, así que no la decidieron solo los dados.",

  // An error that says nothing more exact
  setup: "No se puede jugar con esa configuración.",
  saved: "Esa partida guardada está dañada o no es de este juego.",
  other: "Eso no se puede hacer.",

  // A second sentence: what the player can do, or where a correction fails
  instead: ({ allowed }) => `Puedes: ${allowed.join(", ")}.`,
  addDice: ({ add }, say) => `Puedes añadir ${say.list(add)}.`,
  orAddDice: ({ add }, say) => `O añade ${say.list(add)}.`,
  thenAddDice: ({ add }, say) => `Luego añade ${say.list(add)}.`,
  payWith: ({ items }, say) => `Puedes igualar con ${say.list(items)}, y tus monedas se usarán para lo que falte.`,
  inTurn: ({ player }) => `La anotación que no encaja está en el turno de ${player}.`,
  inRound: ({ player, round }, say) =>
    `La anotación que no encaja está en el turno de ${player}, en la ronda ${say.number(round)}.`,
  otherTurn: ({ actor }) => `Tras la corrección, sería el turno de ${actor}.`,
};
