/**
 * A rules engine for Dix Mille (the Farkle family) and the tavern games Duelo, El cabezón and El héroe.
 * @module tavern-dice
 */

// Errors
export { type ErrorCode, type ErrorDetails, isRuleError, type Refused, RuleError } from "./base/errors.js";
export type { Frozen, Options } from "./base/json.js";

// Dice
export { parseDice } from "./dice/parse.js";
export { createRandom, type Random } from "./dice/random.js";
export { randomSeed, type Seed } from "./dice/seed.js";
export { commitmentOf, createDice, type DiceStream, type Roll, rollDice } from "./dice/stream.js";

// Dix Mille
export type { DixMilleAction, EnterTurnAction, KeepAction } from "./dix-mille/actions.js";
export type {
  DixMilleEndedEvent,
  DixMilleEvent,
  FinalRoundStartedEvent,
  KeptEvent,
  OfferEvent,
  PointsEvent,
  TurnEndedEvent,
  TurnOutcome,
  TurnSummary,
} from "./dix-mille/events.js";
export { type DixMilleTypes, dixMille } from "./dix-mille/game.js";
export { type PresetName, presets } from "./dix-mille/presets.js";
export type { DixMilleOptions, DixMilleRules } from "./dix-mille/rules.js";
export { bestScore, type Combination, type Keep, type KeptDice, listKeeps, scoreKeep } from "./dix-mille/score.js";
export type { CombinationKind } from "./dix-mille/scoring/combinations.js";
export type { ScoringTable } from "./dix-mille/scoring/table.js";
export type { DixMilleEntrant, DixMilleSetup } from "./dix-mille/setup.js";
export { type SheetRow, scoreSheet } from "./dix-mille/sheet.js";
export type {
  DixMillePhase,
  DixMillePlayer,
  DixMilleResult,
  DixMilleState,
  Offer,
  Turn,
  TurnState,
} from "./dix-mille/state.js";
export type { DixMilleView, FinalRound } from "./dix-mille/view.js";

// The interface of every game, and matches
export type { BaseAction, ForfeitAction, HostAction, ThrowAction } from "./engine/actions.js";
export type { BaseEvent, PlayerEvent, RolledEvent } from "./engine/events.js";
export type {
  Accepted,
  ActionOf,
  BaseResult,
  BaseSetup,
  BaseState,
  BaseView,
  EventOf,
  Game,
  GameTypes,
  Seated,
  SetupOf,
  StateOf,
  Step,
  Throw,
  Typed,
  ViewOf,
} from "./engine/game.js";
// Records
export { createMatch, eventsSince, type Match, type MatchRecord, type UndoOptions } from "./engine/match.js";
export { type AnyGame, type AnyTypes, type GameId, games, isGameId, type TypesById } from "./games.js";
// Narration
export { describeEvent, printable } from "./narration/describe.js";
export { english } from "./narration/en.js";
export { spanish } from "./narration/es.js";
export { french } from "./narration/fr.js";
export type { Formats, Language, Noun, Sentences } from "./narration/language.js";
export { portuguese } from "./narration/pt.js";
export type { AnyEvent } from "./output.js";
export { loadMatch, type Verified, verifyRecord } from "./records.js";

// Odds, strategy and simulation
export { type Bot, type Bots, bots, type TavernBot } from "./strategy/bots.js";
export type { Ratio } from "./strategy/odds/ratio.js";
export {
  type CabezonOddsOptions,
  cabezonOdds,
  dueloOdds,
  heroeOdds,
  type OddsOptions,
  type TavernOdds,
} from "./strategy/odds/tavern.js";
export { type BustOdds, bustOdds, type ScoreCount, type ScoreOdds, scoreOdds } from "./strategy/odds/throws.js";
export type { Progress, ProgressOptions } from "./strategy/progress.js";
export type { Estimate, Interval } from "./strategy/simulation/estimate.js";
export { mergeSimulations } from "./strategy/simulation/merge.js";
export { type SimulateOptions, simulate } from "./strategy/simulation/simulate.js";
export type { Simulation } from "./strategy/simulation/tally.js";
export type { Advice, Adviser } from "./strategy/solvers/advice.js";
export { type GameSolution, loadSolution, solveGame } from "./strategy/solvers/solve-game.js";
export { solveTurn, type TurnSolution } from "./strategy/solvers/solve-turn.js";

// The tavern games
export type {
  AmountAction,
  CabezonAction,
  CallAction,
  DueloAction,
  HeroeAction,
  RaiseAction,
  TavernAction,
} from "./tavern/actions.js";
export type { Lot } from "./tavern/bank.js";
export { type CircleTypes, cabezon, duelo } from "./tavern/circle/games.js";
export type { CircleSetup } from "./tavern/circle/setup.js";
export type { CirclePlayer, CircleState } from "./tavern/circle/state.js";
export type { CircleId } from "./tavern/circle/tables.js";
export type { CircleAction, CircleView } from "./tavern/circle/view.js";
export type {
  HouseEnd,
  JudgedEvent,
  OrderTiedEvent,
  PlayerCoins,
  PlayerEnd,
  SharesSetEvent,
  TavernEndedEvent,
  TavernEvent,
  TavernResult,
  TransferEvent,
  TransferReason,
  Verdict,
  WagerEvent,
} from "./tavern/events.js";
export { type HeroeTypes, heroe } from "./tavern/heroe/game.js";
export type { HeroeRules } from "./tavern/heroe/rules.js";
export type { HeroeSetup } from "./tavern/heroe/setup.js";
export type { HeroePlayer, HeroeState } from "./tavern/heroe/state.js";
export type { Backer, HeroeView } from "./tavern/heroe/view.js";
export type { TavernRules } from "./tavern/rules.js";
export type { TavernEntrant, TavernSetup } from "./tavern/setup.js";
export type { Account, Item, TavernOutcome, TavernPhase, TavernPlayer, TavernState } from "./tavern/state.js";
export type { Range } from "./tavern/terms.js";
export type { TavernView } from "./tavern/view.js";
