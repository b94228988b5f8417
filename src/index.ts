/**
 * A rules engine for Dix Mille (the Farkle family) and the tavern games Duelo, El cabezón and El héroe.
 * @module tavern-dice
 */

// Errors
export { type ErrorCode, type ErrorDetails, isRuleError, type Refused, RuleError } from "./base/errors.js";
export type { Frozen, Options } from "./base/json.js";

// Dice
export { parseDice } from "./dice/faces.js";
export { createRandom, type Random } from "./dice/random.js";
export {
  commitmentOf,
  createDice,
  type DiceStream,
  type Roll,
  randomSeed,
  rollDice,
  type Seed,
} from "./dice/stream.js";
export { dixMille } from "./dix-mille/game.js";
export { type PresetName, presets } from "./dix-mille/presets.js";
export type { DixMilleOptions, DixMilleRules } from "./dix-mille/rules.js";
export { bestScore, type Combination, type Keep, type KeptDice, listKeeps, scoreKeep } from "./dix-mille/score.js";
export type { CombinationKind, ScoringTable } from "./dix-mille/scoring/table.js";
export { type SheetRow, scoreSheet } from "./dix-mille/sheet.js";
// Dix Mille
export type {
  DixMilleAction,
  DixMilleEndedEvent,
  DixMilleEntrant,
  DixMilleEvent,
  DixMillePhase,
  DixMillePlayer,
  DixMilleResult,
  DixMilleSetup,
  DixMilleState,
  DixMilleTypes,
  DixMilleView,
  EnterTurnAction,
  FinalRound,
  FinalRoundStartedEvent,
  KeepAction,
  KeptEvent,
  Offer,
  OfferEvent,
  PointsEvent,
  Turn,
  TurnEndedEvent,
  TurnOutcome,
  TurnState,
  TurnSummary,
} from "./dix-mille/types.js";
// Records
export { createMatch, eventsSince, type Match, type MatchRecord, type UndoOptions } from "./engine/match.js";
// The interface of every game, and matches
export type {
  Accepted,
  ActionOf,
  BaseAction,
  BaseEvent,
  BaseResult,
  BaseSetup,
  BaseState,
  BaseView,
  EventOf,
  ForfeitAction,
  Game,
  GameTypes,
  HostAction,
  PlayerEvent,
  RolledEvent,
  Seated,
  SetupOf,
  StateOf,
  Step,
  Throw,
  ThrowAction,
  Typed,
  ViewOf,
} from "./engine/types.js";
export { type AnyGame, type AnyTypes, type GameId, games, isGameId, type TypesById } from "./games.js";
// Narration
export { describeEvent, printable } from "./narration/describe.js";
export { english } from "./narration/english.js";
export { french } from "./narration/french.js";
export type { Formats, Language, Noun, Sentences } from "./narration/language.js";
export { portuguese } from "./narration/portuguese.js";
export { spanish } from "./narration/spanish.js";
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
export { cabezon, duelo } from "./tavern/duelo-cabezon/game.js";
export type {
  CircleAction,
  CircleId,
  CirclePlayer,
  CircleSetup,
  CircleState,
  CircleTypes,
  CircleView,
} from "./tavern/duelo-cabezon/types.js";
export { heroe } from "./tavern/heroe/game.js";
export type {
  Backer,
  HeroePlayer,
  HeroeRules,
  HeroeSetup,
  HeroeState,
  HeroeTypes,
  HeroeView,
} from "./tavern/heroe/types.js";
// The tavern games
export type {
  Account,
  AmountAction,
  CabezonAction,
  CallAction,
  DueloAction,
  HeroeAction,
  HouseEnd,
  Item,
  JudgedEvent,
  Lot,
  OrderTiedEvent,
  PlayerCoins,
  PlayerEnd,
  RaiseAction,
  Range,
  SharesSetEvent,
  TavernAction,
  TavernEndedEvent,
  TavernEntrant,
  TavernEvent,
  TavernOutcome,
  TavernPhase,
  TavernPlayer,
  TavernResult,
  TavernRules,
  TavernSetup,
  TavernState,
  TavernView,
  TransferEvent,
  TransferReason,
  Verdict,
  WagerEvent,
} from "./tavern/types.js";
