/** Descriptions of the shapes in `$defs` that share a type with others, so that its comment does not fit them. */
export const DESCRIPTIONS = {
  TextByLanguage: "A text of a variant in several languages, by their tags, such as `en` or `pt-BR`.",
  RollAction: "Throws the dice.",
  InheritAction: "Takes over the points that are on offer, and throws the dice that come with them.",
  BankAction: "Adds the turn's points to the player's score, and ends the turn.",
  BetAction: "Opens the betting.",
  CoverAction: "Covers some or all of the hero's stake.",
  CheckAction: "Stays in the game without betting.",
  FoldAction: "Leaves the game. What the player has paid stays in the pot.",
  RebuyAction: "Pays to throw again after a losing throw.",
  CancelAction: "The host ends the game with no winner, and everyone gets back what they have paid.",

  ForfeitedEvent: "The host removed a player from the game.",
  PutOutEvent: "The rules put a player out of the game.",

  StarterChosenEvent: "The player who bets and throws first was chosen.",
  BetEvent: "A player opened the betting. A transfer follows.",
  CalledEvent: "A player paid what they owed. A transfer follows.",
  RaisedEvent: "A player raised. A transfer follows.",
  CoveredEvent: "A player covered some or all of the hero's stake. A transfer follows.",
  ReboughtEvent: "A player paid to throw again. A transfer follows.",
  CheckedEvent: "A player checked.",
  FoldedEvent: "A player folded.",
  BettingStartedEvent: "The throws of a round are over, and bets are next.",
  ThrowingStartedEvent: "Betting or covering is over, and a throw is next.",

  TurnStartedEvent: "A player's turn began.",
  MissedEvent: "A single die did not score, and has a second try.",
  OvershotEvent: "A throw or an entered turn would have passed the exact target.",
  HotDiceEvent: "A player has kept all the dice, so the next throw uses all of them again.",
  BankedEvent: "A player added the turn's points to their score.",
  BustedEvent: "A throw had nothing to keep, and the turn's points were lost.",
  LostTurnEvent: "An `instant` throw ended the turn, and the turn's points were lost.",
  WipedEvent: "Four 2s took a player's whole score.",
  FinedEvent: "A player lost points for a first throw in which nothing scored.",
  PenalizedEvent: "A player lost points for three busts in a row.",
  OfferedEvent: "A player may take over the points and dice of a bust or a bank.",
  InheritedEvent: "A player took over the points and dice that were on offer.",
  FinalRoundCancelledEvent: "Nobody who is still in has reached the target any more, so ordinary play goes on.",

  PartialScoringTable:
    "The entries that differ from the classic scoring table. A combination with 0 points does not score.",
};
