import type { WholeLanguage } from "../../language.js";

export const RULES: WholeLanguage["rules"] = {
  // The titles of the sections
  goal: "El objetivo",
  turn: "Un turno",
  scoring: "Qué puntúa",
  house: "En esta mesa",
  bets: "Las apuestas",

  // The goal of Dix Mille, and a turn
  target: ({ target }, say) => `Sé quien antes anote ${say.count(target, "point")}.`,
  none: "Quien alcanza la meta gana en el acto.",
  laterSeats: "Después, quienes juegan detrás tienen un turno más, y gana la puntuación más alta.",
  everyone: "Después, los demás tienen un turno más, y gana la puntuación más alta.",
  lastLicks: "Después, cada uno de los demás debe ponerse en cabeza o quedar fuera, hasta que solo quede uno.",
  rounds: ({ rounds }, say) =>
    `Si nadie ha alcanzado la meta tras ${say.number(rounds)} ${say.plural(rounds, ["ronda", "rondas"])}, gana la puntuación más alta.`,
  earliestWins: "Si entonces hay empate en cabeza, gana quien juega antes.",
  sharedWins: "Si al final hay empate en cabeza, ganan todos los empatados.",
  throw: ({ dice }, say) => `Tira ${say.count(dice, "die")} y aparta al menos uno que puntúe.`,
  decide:
    "Luego plántate con los puntos del turno o tira los dados que quedan. Si han puntuado todos, la siguiente tirada vuelve a ser con todos los dados.",
  bust: "Una tirada sin nada que apartar es un fallo, y hace perder los puntos del turno. Los dados de tiradas distintas no se combinan.",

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
    `Cuando queda un solo dado, tienes dos intentos. Si puntúa, añade ${say.count(lastDieBonus, "point")}, el doble la siguiente vez en el turno, y así sucesivamente.`,
  fourTwosWipe: "Cuatro doses en una tirada acaban el turno y borran todo lo que tenías anotado.",
  sixAlikeWins: "Seis iguales en una tirada ganan la partida en el acto.",
  mustRollHotDice: "Cuando han puntuado todos los dados, no puedes plantarte: debes volver a tirarlos.",
  exactTarget:
    "Hay que llegar a la meta exacta: una tirada que solo puede pasarse es un fallo. Siempre puedes plantarte justo en ella.",
  mustKeepAll: "Debes apartar todos los dados que puntúen.",
  confirmTriples: "Tras un trío, debes volver a puntuar antes de plantarte.",
  rethrow: "Hasta entonces, una tirada que repita el número del trío no vale y se repite.",
  win: ({ name }) => `${name} en una tirada: ganas en el acto.`,
  out: ({ name }) => `${name} en una tirada: quedas fuera de la partida.`,
  loseTurn: ({ name }) => `${name} en una tirada: pierdes el turno y sus puntos.`,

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
  hero: "El héroe hace una apuesta, los demás la igualan entre todos y solo el héroe tira dos dados. Si la tirada pasa, ambos lados vuelven a apostar o abandonan.",
  sums: ({ wins, loses }, say) =>
    `${say.plural(wins.length, ["Suma con la que", "Sumas con las que"])} gana quien tira: ${say.list(wins)}. Sumas con las que pierde: ${say.list(loses)}. Con cualquier otra, pasa.`,
  rebuy: "Tras perder una tirada puedes reengancharte por la apuesta de la primera ronda. La segunda te deja fuera.",
  minimumBet: ({ minimumBet }, say) => `La primera apuesta es de al menos ${say.count(minimumBet, "coin")}.`,
  oneRaise: "En cada ronda se sube como mucho una vez, y solo puedes abandonar ante una subida o si no puedes pagar.",
  firstRound: "Quien puede pagar no puede abandonar en la primera ronda.",
  stake: "Para igualar parcialmente hay que poner al menos un tercio de la apuesta, o todo lo que falte.",
  remainder: "Para igualar parcialmente hay que poner al menos un tercio de lo que falte.",
  noLimit: "No hay límite: quien no puede igualar una apuesta pierde lo que puso.",
  limit: ({ limit }, say) => `Nadie pone más de ${say.count(limit, "coin")} en el bote.`,
  purses: "Ninguna apuesta puede superar lo que puede igualar quien menos tiene.",
  heroLimit: ({ limit }, say) =>
    `Cada apuesta es como mucho de ${say.count(limit, "coin")}, y el héroe no puede subir.`,
  items: ({ itemTolerancePercent }, say) =>
    `Si te faltan monedas, puedes igualar con objetos cuyo valor no se aleje más de un ${say.number(itemTolerancePercent)} % de lo que debes.`,
  itemsMayExceed: ({ itemTolerancePercent }, say) =>
    `Si te faltan monedas, puedes igualar con objetos. Deben cubrir lo que no cubran tus monedas, menos un ${say.number(itemTolerancePercent)} % como mucho. Pueden valer mucho más, pero no se da cambio.`,
  finalBet: "Después de eso, nadie puede subir.",
  pot: ({ percent }, say) => `La banca se queda con el ${say.number(percent)} % de las monedas del bote.`,
  laterBets: ({ percent }, say) =>
    `La banca se queda con el ${say.number(percent)} % de las monedas puestas tras la primera ronda.`,
};
