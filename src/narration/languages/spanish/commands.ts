import type { Commands } from "../../language.js";

export const COMMANDS: Commands = {
  roll: ["tiro", "tirar", "tira", "lanzo", "lanzar"],
  inherit: ["heredo", "heredar"],
  keep: ["aparto", "apartar", "guardo", "guardar", "me quedo", "me quedo con"],
  bank: ["me planto", "planto", "plantarse", "plantarme", "plantar"],
  enterTurn: ["anoto", "anotar"],
  bet: ["apuesto", "apostar"],
  check: ["paso", "pasar"],
  call: ["igualo", "igualar", "voy", "lo veo"],
  cover: [
    "cubro",
    "cubrir",
    "igualo parcialmente",
    "igualo parcialmente con",
    "igualar parcialmente",
    "igualar parcialmente con",
  ],
  raise: ["subo a", "subo", "subir a", "subir"],
  rebuy: ["me reengancho", "reengancho", "reengancharse", "reenganche"],
  fold: ["abandono", "abandonar", "me retiro", "no voy"],
  with: ["con"],
  and: ["y", "e"],
  wild: ["un comodín", "comodín"],
};
