/**
 * A rules engine for Dix Mille (the Farkle family) and the tavern games Duelo, El cabezón and El héroe.
 * @module tavern-dice
 */

// Errors, and helper types
export { type ErrorCode, type ErrorDetails, isRuleError, type Refused, RuleError } from "./base/errors.js";
export type { Frozen, Options } from "./base/json.js";

// Dice
export { type ParseDiceOptions, parseDice } from "./dice/faces.js";
export { createRandom, type Random } from "./dice/random.js";
export type { Die } from "./dice/special.js";
export {
  commitmentOf,
  createDice,
  type DiceStream,
  type Roll,
  randomSeed,
  rollDice,
  type Seed,
} from "./dice/stream.js";

// The interface that every game has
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
  SetupInput,
  SetupOf,
  StateOf,
  Step,
  Throw,
  ThrowAction,
  Typed,
  ViewOf,
  WithRulesOff,
} from "./engine/types.js";

// Dix Mille
export { dixMille } from "./dix-mille/game.js";
export { type RuleLayer, resolveRules } from "./dix-mille/playable.js";
export { type PresetName, presets } from "./dix-mille/presets.js";
export { type KeepPreview, previewKeep } from "./dix-mille/preview.js";
export type { DixMilleOptions, DixMilleRules, Instant } from "./dix-mille/rules.js";
export { bestScore, type Combination, type Keep, type KeptDice, listKeeps, scoreKeep } from "./dix-mille/score.js";
export { type AlikeOptions, type AlikePrice, alikeTable } from "./dix-mille/scoring/alike-table.js";
export { type Standing, standings } from "./dix-mille/standings.js";
export type { CombinationKind, ScoringTable, WildRule } from "./dix-mille/scoring/table.js";
export type {
  AdjustAction,
  AdjustedEvent,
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
  JoinAction,
  JoinedEvent,
  KeepAction,
  KeptEvent,
  MustConfirmEvent,
  Offer,
  OfferEvent,
  PointsEvent,
  Turn,
  TurnEndedEvent,
  TurnOutcome,
  TurnState,
  TurnSummary,
} from "./dix-mille/types.js";

// The tavern games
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

// All four games together
export { type AnyGame, type AnyTypes, type GameId, games, isGameId, type TypesById } from "./catalog/games.js";
export { type CarriedOver, carryOver, defaultAction, type SpareItems } from "./catalog/hosting.js";
export type { AnyEvent } from "./catalog/readers.js";

// Matches and their records
export { type SheetRow, scoreSheet } from "./match/sheet.js";
export { createMatch, eventsSince, type Match, type MatchRecord, type UndoOptions, viewAt } from "./match/match.js";
export { type Amended, amend } from "./match/amend.js";
export { amendTurns } from "./match/amend-turns.js";
export { type Verified, verifyRecord } from "./match/verify.js";
export { publicRecord } from "./match/public-record.js";
export { loadMatch } from "./match/record.js";

// Narration and typed commands
export { describeAction } from "./narration/actions.js";
export { describeError, type ErrorLike } from "./narration/errors.js";
export { describeEvent } from "./narration/events.js";
export { describeEvents } from "./narration/sequence.js";
export { describeAdvice } from "./narration/advice.js";
export type {
  Commands,
  FirstEventType,
  Formats,
  LabelName,
  Language,
  Noun,
  PlayerActionType,
  RefusalName,
  RuleLineName,
  Sentences,
  SentencesFor,
  SpokenEvent,
  Templates,
  Words,
} from "./narration/language.js";
export { english } from "./narration/languages/english/index.js";
export { french } from "./narration/languages/french/index.js";
export { portuguese } from "./narration/languages/portuguese/index.js";
export { spanish } from "./narration/languages/spanish/index.js";
export { parseAction, type TypedAction } from "./narration/commands/parse.js";
export { parseNumber } from "./narration/commands/number.js";
export { describeRules, type RuleSection } from "./narration/rules.js";
export { describeKeep } from "./narration/keeps.js";
export { describeMistake } from "./narration/mistakes.js";
export { describePreset, type RuleField, ruleFields } from "./narration/settings.js";
export type { CauseName, ChatWord, PhraseName, RulePath } from "./narration/text-names.js";
export { describeSituation, type Situation } from "./narration/situation.js";
export { describeView } from "./narration/view.js";
export { type Names, printable } from "./narration/speaker.js";

// Odds, strategy and simulation
export { createAdviser } from "./strategy/adviser/adviser.js";
export { type Bots, bots } from "./strategy/bots/bots.js";
export type { Bot, TavernBot } from "./strategy/bot.js";
export type { LevelName } from "./strategy/bots/levels.js";
export type { AnyBot } from "./strategy/bot.js";
export type { Ratio } from "./strategy/odds/ratio.js";
export {
  type CabezonOddsOptions,
  cabezonOdds,
  dueloOdds,
  heroeOdds,
  type OddsOptions,
  type TavernOdds,
} from "./strategy/odds/tavern.js";
export {
  type BustOdds,
  bustOdds,
  type ScoreCount,
  type ScoreOdds,
  scoreOdds,
  type ThrowOptions,
} from "./strategy/odds/throws.js";
export type { Progress, ProgressOptions } from "./strategy/progress.js";
export { type Mistake, type PlayerReview, reviewMatch } from "./strategy/review.js";
export type { Estimate, Interval } from "./strategy/simulation/estimate.js";
export { mergeSimulations } from "./strategy/simulation/merge.js";
export { type SimulateOptions, simulate } from "./strategy/simulation/simulate.js";
export type { Simulation } from "./strategy/simulation/tally.js";
export { type GameSolution, loadSolution, solveGame } from "./strategy/solvers/game/solve-game.js";
export { solveTurn, type TurnSolution } from "./strategy/solvers/solve-turn.js";
export { type BestDice, bestDice } from "./strategy/solvers/best-dice.js";
export { adviseTavern, type TavernAdvice } from "./strategy/tavern/advise.js";
export type { Advice, Adviser } from "./strategy/advice.js";
