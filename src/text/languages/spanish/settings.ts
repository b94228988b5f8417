import type { WholeLanguage } from "../../language.js";

export const GAMES: WholeLanguage["games"] = {
  dixMille: [
    "Dix Mille",
    "Tira los dados, aparta los que puntúan y plántate antes de que una tirada sin nada te haga perder los puntos.",
  ],
  duelo: [
    "Duelo",
    "Dos jugadores apuestan monedas y tiran dos dados por turnos hasta que una suma decide quién se lleva el bote.",
  ],
  cabezon: [
    "El cabezón",
    "Tres o más jugadores apuestan monedas y tiran dos dados por turnos hasta que uno gana el bote o se queda solo.",
  ],
  heroe: ["El héroe", "Un jugador, el héroe, apuesta monedas y tira dos dados, y los demás apuestan juntos contra él."],
};

export const PRESETS: WholeLanguage["presets"] = {
  classic: ["Clásico", "Seis dados y una meta de 10.000, con un último turno para quienes juegan detrás."],
  short: ["Partida corta", "El juego clásico, hasta 5000."],
  fiveDice: ["Cinco dados", "El juego clásico con cinco dados: los turnos son más cortos y arriesgados."],
  sevenDice: ["Siete dados", "El juego clásico con siete dados: los turnos son más largos y dan más puntos."],
  farkle: [
    "Farkle",
    "Hacen falta 500 para plantarse la primera vez, de cuatro a seis iguales dan premios fijos y todos tienen un último turno.",
  ],
  zilch: [
    "Zilch",
    "Hacen falta siempre 300 para plantarse, una tirada completa sin nada vale 500 y tres fallos seguidos cuestan 500.",
  ],
  kingdomCome: [
    "Kingdom Come",
    "La puntuación del videojuego, con dados normales: las escaleras cortas puntúan, cada dado extra dobla un trío y gana quien llega antes a 4000.",
  ],
  greed: [
    "Greed",
    "Como en el ejercicio de Ruby Koans, no el juego de caja: cinco dados, una meta de 3000 y 300 para plantarse la primera vez. Solo puntúan los unos, los cincos y los tríos.",
  ],
  minimal: ["Mínimo", "Solo puntúan los unos, los cincos y los tríos, y gana quien llega antes a 10.000."],
  french: [
    "Una mesa francesa",
    "Las reglas de una mesa francesa: gana quien llega antes a la meta exacta, hay que volver a tirar cuando puntúan todos los dados, y una primera tirada sin nada cuesta 1000.",
  ],
  wimpout: [
    "Cosmic Wimpout",
    "Cinco dados, uno con comodín, y una meta de 500. Hay que apartar todos los dados que puntúan y confirmar los tríos.",
  ],
};

export const SETTINGS: WholeLanguage["settings"] = {
  dice: ["Número de dados", "Cuántos dados se tiran al empezar un turno."],
  target: ["Meta", "La puntuación que hay que alcanzar."],
  finalRound: [
    "Ronda final",
    "Quién juega todavía cuando alguien alcanza la meta.",
    {
      laterSeats: "Quienes juegan detrás",
      everyone: "Todos los demás",
      none: "Nadie",
      lastLicks: "Todos, hasta que solo quede quien va en cabeza",
    },
  ],
  opening: ["Mínimo la primera vez", "Los puntos que hacen falta para plantarse por primera vez."],
  minimumBank: ["Mínimo para plantarse", "Los puntos que hacen falta para plantarse en cualquier turno."],
  inheritBust: ["Heredar un fallo", "Tras un fallo, el siguiente puede heredar sus puntos y sus dados."],
  threeBustPenalty: [
    "Penalización por tres fallos",
    "Los puntos que cuestan tres fallos seguidos. Con 0 no hay penalización.",
  ],
  bustsCounted: [
    "Fallos que cuentan",
    "Qué fallos cuentan para la penalización por tres seguidos.",
    {
      firstThrow: "Solo los de la primera tirada del turno",
      any: "Todos",
    },
  ],
  lastDieBonus: [
    "Extra por el último dado",
    "Da dos intentos al último dado, y estos puntos si puntúa. El extra crece cada vez en el turno. Con 0 no se aplica.",
  ],
  fourTwosWipe: [
    "Cuatro doses lo borran todo",
    "Cuatro doses en una tirada acaban el turno y borran todos los puntos anotados.",
  ],
  sixAlikeWins: ["Seis iguales ganan", "Seis iguales en una tirada ganan la partida en el acto."],
  mustRollHotDice: [
    "Volver a tirar con todos",
    "Cuando han puntuado todos los dados, nadie puede plantarse: hay que volver a tirarlos.",
  ],
  "scoring.alike": ["Dados sueltos e iguales", "Los puntos por un dado o por varios del mismo número."],
  "scoring.straight": ["Escalera", "Los puntos por 1-2-3-4-5-6. Con 0 no tiene valor propio."],
  "scoring.lowStraight": ["Escalera baja", "Los puntos por 1-2-3-4-5. Con 0 no tiene valor propio."],
  "scoring.highStraight": ["Escalera alta", "Los puntos por 2-3-4-5-6. Con 0 no tiene valor propio."],
  "scoring.fullHouse": ["Full", "Los puntos por un trío y una pareja. Con 0 no tiene valor propio."],
  "scoring.threePairs": ["Tres parejas", "Los puntos por parejas de tres números. Con 0 no tiene valor propio."],
  "scoring.fourAndPair": [
    "Cuatro iguales y una pareja",
    "Los puntos por cuatro dados de un número y dos de otro. Con 0 no tiene valor propio.",
  ],
  "scoring.twoTriples": ["Dos tríos", "Los puntos por tríos de dos números. Con 0 no tiene valor propio."],
  "scoring.nothing": [
    "Nada de nada",
    "Los puntos por una tirada de todos los dados en la que nada puntúa. Con 0 es un fallo.",
  ],
  "scoring.custom": [
    "Otras combinaciones",
    "Las combinaciones de dados propias de esta mesa, cada una con sus puntos.",
  ],
  exactTarget: ["Meta exacta", "Hay que llegar a la meta exacta. Una tirada que solo puede pasarse es un fallo."],
  mustKeepAll: ["Apartar todo lo que puntúa", "No se puede volver a tirar ningún dado que puntúe."],
  growSets: [
    "Ampliar un trío",
    "Los dados de tiradas posteriores pueden sumarse a tres o más iguales apartados de una vez. Cuatro iguales deben tener un valor propio.",
  ],
  confirmTriples: [
    "Confirmar los tríos",
    "Tras un trío, hay que volver a puntuar antes de plantarse.",
    {
      false: "No",
      score: "Sí",
      rethrow: "Sí, y se repite la tirada en la que salga el número del trío",
    },
  ],
  instant: [
    "Tiradas con efecto",
    "Tiradas que en el acto ganan la partida, eliminan a quien tira o hacen perder el turno.",
  ],
  inheritBank: [
    "Heredar de quien se planta",
    "Cuando alguien se planta, el siguiente puede partir de esos puntos con los dados que quedaban.",
  ],
  firstThrowPenalty: [
    "Penalización en la primera tirada",
    "Los puntos que cuesta no puntuar en la primera tirada del turno. Con 0 no hay penalización.",
  ],
  scoreFloor: [
    "Puntuación mínima",
    "Ninguna penalización deja una puntuación por debajo de esta, que es 0 o menos. Déjala vacía para que no haya tope.",
  ],
  diceSet: ["Los dados de la mesa", "Dados cargados o con un comodín en una cara."],
  wilds: [
    "Comodines",
    "Dónde puede puntuar un comodín. Solo importa si algún dado lo tiene.",
    {
      false: "Automático",
      any: "En cualquier combinación",
      notAlone: "En cualquier combinación, pero no solo",
      singlesAndTriples: "Solo o en un trío",
    },
  ],
  rounds: [
    "Número de rondas",
    "Tras estas rondas gana la puntuación más alta, salvo que alguien haya alcanzado la meta. Déjalo vacío para que no haya tope.",
  ],
  sharedWins: ["Victoria compartida", "Si al final hay empate en cabeza, ganan todos los empatados."],
  limit: [
    "Límite",
    "Lo máximo que un jugador puede poner en el bote. En El héroe limita cada apuesta e impide subir. Déjalo vacío para jugar sin límite.",
  ],
  minimumBet: ["Apuesta mínima", "Las monedas que hay que poner como mínimo en la primera apuesta."],
  commissionPercent: ["Comisión", "El porcentaje de las monedas que se queda la banca al pagar el bote."],
  itemTolerancePercent: [
    "Margen para los objetos",
    "En qué porcentaje puede alejarse el valor de los objetos de lo que se debe.",
  ],
  commissionOn: [
    "Base de la comisión",
    "De qué monedas cobra la banca su comisión.",
    {
      pot: "De todo el bote",
      laterBets: "Solo de las apuestas tras la primera ronda",
    },
  ],
  itemsMayExceed: [
    "Objetos de mayor valor",
    "Quien no tenga monedas suficientes puede igualar con objetos que valgan mucho más de lo que debe. No se da cambio.",
  ],
  winningSums: ["Sumas ganadoras", "Las sumas de los dos dados con las que gana quien tira."],
  losingSums: ["Sumas perdedoras", "Las sumas de los dos dados con las que pierde quien tira."],
  betCap: [
    "Apuesta máxima",
    "Qué pone tope a una apuesta en una mesa con límite.",
    {
      purses: "El límite y la bolsa más pequeña",
      limit: "Solo el límite",
    },
  ],
  coverThirdOf: [
    "Mínimo al igualar en parte",
    "Quien iguala solo una parte de la apuesta del héroe debe poner al menos un tercio de esto.",
    {
      stake: "Toda la apuesta",
      remainder: "Lo que falta por igualar",
    },
  ],
};
