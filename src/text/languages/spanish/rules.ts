import type { WholeLanguage } from "../../language.js";

export const RULES: WholeLanguage["rules"] = {
  // The titles of the sections
  goal: "El objetivo",
  turn: "Un turno",
  scoring: "Qué puntúa",
  house: "En esta mesa",
  variant: "Reglas propias de esta mesa",
  bets: "Las apuestas",

  // The goal of Dix Mille, and a turn
  target: ({ target }, say) => `Llega a ${say.count(target, "point")} antes que nadie.`,
  none: "Quien alcanza la meta gana en el acto.",
  laterSeats: "Después, quienes juegan detrás tienen un turno más, y gana la puntuación más alta.",
  everyone: "Después, los demás tienen un turno más, y gana la puntuación más alta.",
  lastLicks: "Después, cada uno de los demás debe ponerse en cabeza o quedar fuera, hasta que solo quede uno.",
  tieLoses: "En esos turnos, con un empate se pierde: sigue en cabeza quien llegó antes a esa puntuación.",
  rounds: ({ rounds }, say) =>
    `Si nadie ha alcanzado la meta tras ${say.number(rounds)} ${say.plural(rounds, ["ronda", "rondas"])}, gana la puntuación más alta.`,
  earliestWins: "Si entonces hay empate en cabeza, gana quien juega antes.",
  sharedWins: "Si al final hay empate en cabeza, ganan todos los empatados.",
  throw: ({ dice }, say) => `Tira ${say.count(dice, "die")} y aparta al menos uno que puntúe.`,
  decide:
    "Luego plántate, con lo que anotas los puntos del turno y lo terminas, o tira los dados que quedan. Si han puntuado todos, la siguiente tirada vuelve a ser con todos los dados.",
  bust: "Una tirada sin nada que apartar es un fallo, y hace perder los puntos del turno.",
  throwsApart: "Los dados de tiradas distintas no se combinan.",

  // What scores
  pays: ({ name, points }, say) => `${name}: ${say.count(points, "point")}`,
  paysAtLeast: ({ name, points }, say) => `${name}: al menos ${say.count(points, "point")}`,
  anyAlike: ({ count }, say) => `${say.number(count)} ${say.plural(count, ["dado cualquiera", "iguales"])}`,
  otherAlike: ({ count }, say) => `${say.number(count)} iguales de otro número`,
  fullHouse: "Un trío y una pareja",
  threePairs: "Tres parejas",
  fourAndPair: "Cuatro iguales y una pareja",
  twoTriples: "Dos tríos",
  nothing: "Todos los dados, sin nada que puntúe",

  // House rules
  opening: ({ opening }, say) => `Para plantarte por primera vez necesitas al menos ${say.count(opening, "point")}.`,
  minimumBank: ({ minimumBank }, say) =>
    `Para plantarte necesitas siempre al menos ${say.count(minimumBank, "point")}.`,
  inheritBust: "Tras un fallo que no sea en la primera tirada, el siguiente puede heredar sus puntos y sus dados.",
  inheritBank: "Cuando alguien se planta, el siguiente puede partir de esos puntos con los dados que quedaban.",
  heirOpened: "Para ello, tiene que haberse plantado antes.",
  threeBusts: ({ threeBustPenalty }, say) => `Tres fallos seguidos cuestan ${say.count(threeBustPenalty, "point")}.`,
  threeFirstBusts: ({ threeBustPenalty }, say) =>
    `Fallar la primera tirada en tres turnos seguidos cuesta ${say.count(threeBustPenalty, "point")}.`,
  firstThrowPenalty: ({ firstThrowPenalty }, say) =>
    `Una primera tirada sin nada que puntúe cuesta ${say.count(firstThrowPenalty, "point")}.`,
  scoreFloor: ({ scoreFloor }, say) =>
    `Ninguna penalización deja una puntuación por debajo de ${say.number(scoreFloor)}.`,
  lastDieBonus: ({ lastDieBonus }, say) =>
    `Cuando queda un solo dado, tienes dos intentos. Si puntúa, añade ${say.count(lastDieBonus, "point")}, el doble la segunda vez en el turno, el triple la tercera, y así sucesivamente.`,
  fourTwosWipe: "Cuatro doses en una tirada acaban el turno y borran todo lo que tenías anotado.",
  sixAlikeWins: "Seis iguales en una tirada ganan la partida en el acto.",
  mustRollHotDice: "Cuando han puntuado todos los dados, no puedes plantarte: debes volver a tirarlos.",
  exactTarget:
    "Hay que llegar a la meta exacta: una tirada con la que solo puedes pasarte es un fallo. Siempre puedes plantarte justo en ella.",
  mustKeepAll: "Debes apartar todos los dados que puntúen.",
  growSets:
    "Si apartas de una vez tres o más dados iguales, puedes sumarles dados de ese número en las tiradas siguientes, hasta que vuelvas a tirar todos los dados. Puntúan lo que añadan al valor del grupo.",
  wildMayStay: "Pero si apartas otros dados, puedes dejar un comodín que solo puntuaría suelto.",
  confirmTriples: "Tras un trío, debes volver a puntuar antes de plantarte.",
  rethrow: "Hasta entonces, una tirada que repita el número del trío no vale y se repite.",
  win: ({ name }) => `${name} en una tirada: ganas en el acto.`,
  out: ({ name }) => `${name} en una tirada: quedas fuera de la partida.`,
  loseTurn: ({ name }) => `${name} en una tirada: pierdes el turno y sus puntos.`,
  undescribed: ({ id }) => `En esta mesa se juega la variante «${id}», que cambia algunas de las reglas anteriores.`,
  overrides: "Si esto contradice las reglas anteriores, tiene prioridad.",

  // Special dice
  weighted: ({ number, weights }, say) =>
    `El dado ${say.number(number)} está cargado: sus caras del 1 al 6 salen en proporción ${weights}.`,
  wildSide: ({ number, wild }, say) =>
    `El dado ${say.number(number)} tiene un comodín en lugar del ${say.number(wild)}.`,
  ownDice: ({ players }, say) =>
    `${say.list(players)} ${say.plural(players.length, ["tira", "tiran"])} con sus propios dados.`,
  any: "Un comodín vale por la cara que más puntúe.",
  notAlone: "Un comodín vale por la cara que más puntúe, pero nunca puntúa solo.",
  singlesAndTriples: "Un comodín puntúa solo o en un trío, como la cara que más valga.",

  // The tavern
  laps: "Se apuesta y se tiran dos dados por turnos hasta que una suma gana el bote. Tras cada vuelta se apuesta de nuevo.",
  hero: "El héroe hace una apuesta, los demás la igualan entre todos y pasan a ser sus rivales, y solo el héroe tira dos dados.",
  winningSums: ({ sums }, say) =>
    `${say.plural(sums.length, ["Suma con la que", "Sumas con las que"])} gana quien tira: ${say.list(sums)}.`,
  losingSums: ({ sums }, say) =>
    `${say.plural(sums.length, ["Suma con la que", "Sumas con las que"])} pierde: ${say.list(sums)}.`,
  otherSums: "Cualquier otra suma no decide nada.",
  heroLoss:
    "Si el héroe pierde o abandona, los rivales que siguen en juego se reparten el bote en proporción a sus apuestas. Un objeto no se puede dividir, así que uno de ellos se lo lleva entero.",
  lossIsFinal: "Una tirada perdedora te deja fuera.",
  rebuy:
    "Tras tu primera tirada perdedora, puedes reengancharte y tirar de nuevo. Cuesta la apuesta de la primera ronda, en monedas. Si no lo haces, o si vuelves a perder, quedas fuera.",
  rebuyLimit:
    "No puedes reengancharte si eso y tu apuesta juntos pasan del límite. Mientras siga en juego alguien que se ha reenganchado, el límite de todos baja en ese precio.",
  lastStanding: "Si solo queda un jugador, se lleva el bote.",
  minimumBet: ({ minimumBet }, say) => `La primera apuesta es de al menos ${say.count(minimumBet, "coin")}.`,
  answers:
    "Igualar es poner lo mismo que la apuesta más alta, y subir es apostar más. Si no debes nada, puedes pasar, y sigues en juego sin pagar.",
  covers:
    "Los demás responden a la apuesta por turnos. Igualar es poner todo lo que falta, igualar parcialmente es poner una parte, y pasar es no poner nada. Una vez cubierta, queda fuera quien no haya puesto nada.",
  allCheck: "Si todos pasan uno tras otro, la partida se anula y cada cual recupera sus monedas.",
  laterRounds:
    "Tras una tirada que no decide nada, el héroe vuelve a apostar o abandona. Luego cada rival iguala su parte de la nueva apuesta o abandona. Esa apuesta es igual a la anterior, menos la parte de los rivales que hayan abandonado.",
  heroRaise: "El héroe también puede subir, con lo que la nueva apuesta es mayor.",
  fold: "Abandonar es dejar la partida y perder lo que has puesto en el bote.",
  oneRaise: "En cada ronda se sube como mucho una vez. Solo puedes abandonar ante una subida o si te faltan monedas.",
  firstRound: "En la primera ronda, solo puedes abandonar si te faltan monedas.",
  stake: "Para igualar parcialmente hay que poner al menos un tercio de la apuesta, o todo lo que falte.",
  remainder: "Para igualar parcialmente hay que poner al menos un tercio de lo que falte.",
  noLimit: "Las apuestas no tienen límite.",
  limit: ({ limit }, say) => `Las apuestas de cada jugador pueden sumar como mucho ${say.count(limit, "coin")}.`,
  purses: "Ninguna apuesta puede superar lo que puede igualar quien menos tiene.",
  heroLimit: ({ limit }, say) =>
    `Cada apuesta es como mucho de ${say.count(limit, "coin")}, y el héroe no puede subir.`,
  short:
    "Si te faltan monedas, puedes igualar con objetos, y tus monedas pagan el resto hasta donde alcancen. No se da cambio. Si no puedes pagar para seguir, debes abandonar.",
  items: ({ percent }, say) =>
    `Los objetos deben valer al menos lo que te falta y como mucho lo que debes${percent ? `, con un margen del ${say.number(percent)} %` : ""}.`,
  itemsMayExceed: ({ percent }, say) =>
    `Los objetos deben valer al menos lo que te falta${percent ? `, menos un ${say.number(percent)} %` : ""}, y pueden valer mucho más.`,
  finalBet: "Después de que alguien iguale con objetos, nadie puede subir.",
  heroItems: "Si el héroe apuesta objetos, se quedan en el bote aunque algún rival no pague su parte.",
  pot: ({ percent }, say) => `La banca se queda con el ${say.number(percent)} % de las monedas del bote.`,
  laterBets: ({ percent }, say) =>
    `La banca se queda con el ${say.number(percent)} % de las monedas puestas tras la primera ronda.`,
  unmatched: "Antes se devuelven las monedas que nadie haya igualado.",
};
