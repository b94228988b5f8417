import type { Words } from "./english.js";

export const pt: Words = {
  label: "Português",
  player: "Jogador",
  computer: "Máquina",
  ring: "anel",
  cup: "taça",

  // Settings and storage
  language: "Idioma",
  yourName: "Seu nome",
  level: "Nível dos adversários",
  easy: "Fácil",
  medium: "Médio",
  hard: "Difícil",
  unsaved: "Este navegador não está salvando o jogo.",
  damaged: "Não foi possível abrir o jogo salvo. Se você jogar aqui, ele será substituído.",

  // A new game
  newGame: "Novo jogo",
  game: "Jogo",
  paper: "Anotar com dados de verdade",
  opponents: "Número de adversários",
  coins: "Moedas por jogador",
  people: "Jogadores, um por linha",
  preset: "Regras",
  changeRules: "Mudar as regras",
  replaces: "Isto encerra o jogo em andamento.",
  start: "Começar",
  cancel: "Cancelar",

  // During a game
  rules: "Como se joga",
  log: "O que aconteceu",
  hint: "Dica",
  toAdd: (face) => `${face}, para acrescentar`,
  amount: "Valor",
  bet: (amount) => `Aposta: ${amount}`,
  asHero: (name) => `${name} (herói)`,

  // The score sheet
  sheet: "Placar",
  round: "Rodada",
  turn: "Turno",
  total: "Total",
  points: "Pontos",
  pointsOf: (name) => `Pontos de ${name}`,
  enter: "Anotar",
  bust: "Sem pontos",
  firstBust: "Nada na primeira jogada",
  undo: "Apagar a última anotação",
  lateComer: "Adicionar um jogador",
  name: "Nome",
  startingScore: "Pontuação inicial",
  seat: "Adicionar",
  correct: (name, round) => `Corrigir o turno de ${name} na rodada ${round}`,
  pointsOrBust: "Pontos, ou 0 se não houve",
  replace: "Salvar",
  insert: "Inserir antes deste turno",
  delete: "Apagar este turno",
  doesNotFit: (why) => `Nada foi alterado, porque esta anotação ou uma posterior seria recusada. ${why}`,

  // After a game
  review: "Seus erros mais caros",
  noMistakes: "Nenhum que valha mencionar.",
  inRound: (round, text) => `Rodada ${round}: ${text}`,
  again: "Jogar de novo",
  nextGame: "Continuar com estas moedas",
};
