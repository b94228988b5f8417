// The labels of the page's own controls. All that is said about a game comes from the library's languages.

export const en = {
  label: "English",
  player: "Player",
  computer: "Computer",
  ring: "ring",
  cup: "cup",

  // Settings and storage
  language: "Language",
  yourName: "Your name",
  level: "Opponents' level",
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  unsaved: "This browser is not saving the game.",
  damaged: "The saved game could not be opened. Playing here will replace it.",

  // A new game
  newGame: "New game",
  game: "Game",
  paper: "Keep score for real dice",
  opponents: "Number of opponents",
  coins: "Coins for each player",
  people: "Players, one on each line",
  preset: "Rules",
  sameRules: "As in this game",
  changeRules: "Change the rules",
  replaces: "This replaces the present game, with its scores or purses.",
  start: "Start",
  cancel: "Cancel",

  // During a game
  rules: "How to play",
  log: "What has happened",
  hint: "Hint",
  toAdd: (face: string) => `${face}, to add`,
  amount: "Amount",
  bet: (amount: string) => `Bet: ${amount}`,
  asHero: (name: string) => `${name} (hero)`,

  // The score sheet
  sheet: "Score sheet",
  round: "Round",
  turn: "Turn",
  total: "Total",
  points: "Points",
  pointsOf: (name: string) => `Points for ${name}`,
  enter: "Enter",
  bust: "No points",
  firstBust: "Nothing on the first throw",
  undo: "Remove the last entry",
  undoCorrection: "Undo the correction",
  lateComer: "Add a player",
  name: "Name",
  startingScore: "Starting score",
  seat: "Add",
  correct: (name: string, round: number) => `Correct ${name}'s turn in round ${round}`,
  pointsOrBust: "Points, or 0 for none",
  replace: "Save",
  insert: "Insert before this turn",
  delete: "Delete this turn",
  endsEarly: "Nothing was changed, because the game would have ended before its later turns.",
  shifts: "Turns go round in order, so inserting or deleting one gives each later turn to a different player.",
  doesNotFit: (why: string) => `Nothing was changed, because this entry or a later one would be refused. ${why}`,

  // After a game
  review: "Your costliest mistakes",
  noMistakes: "None worth mentioning.",
  inRound: (round: number, text: string) => `Round ${round}: ${text}`,
  again: "Play again",
  theyAreBroke: "Too few of your opponents can afford another game.",
  youAreBroke: "You have too few coins for another game.",
  nextGame: "Play on with these purses",
};

export type Words = typeof en;
