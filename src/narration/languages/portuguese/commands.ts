import type { Commands } from "../../language.js";

export const COMMANDS: Commands = {
  roll: ["rolo", "rolar", "rola", "jogo", "jogar", "lanço", "lançar"],
  inherit: ["herdo", "herdar"],
  keep: ["separo", "separar", "guardo", "guardar", "fico com"],
  bank: ["marco", "marcar", "paro", "parar"],
  enterTurn: ["anoto", "anotar"],
  bet: ["aposto", "apostar"],
  check: ["passo", "passar", "mesa"],
  call: ["pago", "pagar", "igualo", "igualar"],
  cover: ["cubro", "cobrir"],
  raise: ["aumento para", "aumento", "aumentar para", "aumentar", "subo para", "subo"],
  rebuy: ["volto", "volto a entrar", "voltar a entrar", "recompra"],
  fold: ["desisto", "desistir", "corro"],
  with: ["com"],
  and: ["e"],
  wild: ["um curinga", "curinga", "coringa"],
};
