import type { Words } from "./english.js";

export const es: Words = {
  label: "Español",
  player: "Jugador",
  computer: "Máquina",
  ring: "anillo",
  cup: "copa",

  // Settings and storage
  language: "Idioma",
  yourName: "Tu nombre",
  level: "Nivel de los rivales",
  easy: "Fácil",
  medium: "Medio",
  hard: "Difícil",
  unsaved: "Este navegador no guarda la partida.",
  damaged: "No se pudo abrir la partida guardada. Si juegas aquí, se reemplazará.",

  // A new game
  newGame: "Nueva partida",
  game: "Juego",
  paper: "Anotar con dados reales",
  opponents: "Número de rivales",
  coins: "Monedas por jugador",
  people: "Jugadores, uno por línea",
  preset: "Reglas",
  changeRules: "Cambiar las reglas",
  replaces: "Esto termina la partida en curso.",
  start: "Empezar",
  cancel: "Cancelar",

  // During a game
  rules: "Cómo se juega",
  log: "Lo que ha pasado",
  hint: "Pista",
  toAdd: (face) => `${face}, para añadir`,
  amount: "Cantidad",
  bet: (amount) => `Apuesta: ${amount}`,
  asHero: (name) => `${name} (héroe)`,

  // The score sheet
  sheet: "Hoja de puntos",
  round: "Ronda",
  turn: "Turno",
  total: "Total",
  points: "Puntos",
  pointsOf: (name) => `Puntos de ${name}`,
  enter: "Anotar",
  bust: "Sin puntos",
  firstBust: "Nada en la primera tirada",
  undo: "Quitar la última anotación",
  lateComer: "Añadir un jugador",
  name: "Nombre",
  startingScore: "Puntuación inicial",
  seat: "Añadir",
  correct: (name, round) => `Corregir el turno de ${name} en la ronda ${round}`,
  pointsOrBust: "Puntos, o 0 si no hubo",
  replace: "Guardar",
  insert: "Insertar antes de este turno",
  delete: "Borrar este turno",
  doesNotFit: (why) => `No se ha cambiado nada, porque se rechazaría esta anotación o una posterior. ${why}`,

  // After a game
  review: "Tus errores más caros",
  noMistakes: "Ninguno que merezca mención.",
  inRound: (round, text) => `Ronda ${round}: ${text}`,
  again: "Jugar otra vez",
  nextGame: "Seguir con estas monedas",
};
