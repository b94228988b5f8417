// The public API, in the groups of the reference. Within a group, the reference lists names of one kind in this order.

// The four games
export { dixMille } from "./dix-mille/game.js";
export { duelo, cabezon } from "./tavern/duelo-cabezon/game.js";
export { heroe } from "./tavern/heroe/game.js";
export type { Game } from "./engine/types.js";

// Matches and saved games
export { createMatch, type Match, type MatchRecord, type Played, type UndoOptions } from "./match/match.js";
export { loadMatch } from "./match/record.js";
export { eventsSince, viewAt } from "./match/match.js";
export { scoreSheet, type SheetRow } from "./match/sheet.js";
export { amend } from "./match/amend.js";
export { amendTurns } from "./match/amend-turns.js";
export type { Amended, AmendOptions } from "./match/correction.js";

// Dix Mille scoring and rules
export { presets } from "./dix-mille/presets.js";
export type { PresetName, DixMilleRules, RuleLayer, Instant } from "./dix-mille/rules.js";
export type { ScoringTable, CombinationKind, WildRule } from "./dix-mille/scoring/table.js";
export { scoreKeep, bestScore, listKeeps, type Keep, type Combination, type KeptDice } from "./dix-mille/score.js";
export { previewKeep, type KeepPreview } from "./dix-mille/preview.js";
export { standings, type Standing } from "./dix-mille/standings.js";
export { resolveRules } from "./dix-mille/playable.js";
export { alikeTable, type AlikeOptions, type AlikePrice } from "./dix-mille/scoring/alike-table.js";

// Showing a game
export { english } from "./text/languages/english/index.js";
export { spanish } from "./text/languages/spanish/index.js";
export { portuguese } from "./text/languages/portuguese/index.js";
export { french } from "./text/languages/french/index.js";
export { describeEvent, describeEvents } from "./text/events.js";
export { describeView } from "./text/view.js";
export { describeSituation, type Situation } from "./text/situation.js";
export { describeAction } from "./text/actions.js";
export { describeKeep } from "./text/keeps.js";
export { describeError, type ErrorLike } from "./text/errors.js";
export { describeAdvice } from "./text/advice.js";
export { describeMistake } from "./text/mistakes.js";
export { describeRules, type RuleSection } from "./text/rules.js";
export { describePreset, ruleFields, type RuleField } from "./text/settings.js";
export { printable, type Names } from "./text/speaker.js";

// Typed commands
export { parseAction, type TypedAction } from "./commands/parse.js";
export { parseDice, type ParseDiceOptions } from "./dice/faces.js";
export { parseNumber } from "./commands/number.js";

// Bots and advice
export { bots, type Bots } from "./strategy/bots/bots.js";
export type { Bot, FixedBot } from "./strategy/bots/bot.js";
export type { LevelName } from "./strategy/bots/levels.js";
export { createAdviser } from "./strategy/dix-mille/adviser/adviser.js";
export type { Adviser, Advice } from "./strategy/dix-mille/advice.js";
export { adviseTavern, type TavernAdvice } from "./strategy/tavern/advise.js";
export { reviewMatch, type PlayerReview, type Mistake } from "./strategy/dix-mille/review.js";
export { createRandom, type Random } from "./dice/random.js";

// Solvers
export { solveTurn, type TurnSolution } from "./strategy/dix-mille/solvers/solve-turn.js";
export { solveGame, loadSolution, type GameSolution } from "./strategy/dix-mille/solvers/game/solve-game.js";
export { bestDice, type BestDice } from "./strategy/dix-mille/solvers/best-dice.js";
export type { ProgressOptions, Progress } from "./strategy/progress.js";

// Odds
export {
  bustOdds,
  scoreOdds,
  type BustOdds,
  type ScoreOdds,
  type ScoreCount,
  type ThrowOptions,
} from "./strategy/dix-mille/odds.js";
export {
  dueloOdds,
  cabezonOdds,
  heroeOdds,
  type TavernOdds,
  type OddsOptions,
  type CabezonOddsOptions,
} from "./strategy/tavern/odds.js";
export type { Ratio } from "./strategy/ratio.js";

// Simulation
export { simulate, type SimulateOptions } from "./strategy/simulation/simulate.js";
export { mergeSimulations } from "./strategy/simulation/merge.js";
export type { Simulation } from "./strategy/simulation/tally.js";
export type { Estimate, Interval } from "./strategy/simulation/estimate.js";

// Hosting
export { games, isGameId, type GameId, type AnyGame } from "./catalog/games.js";
export { defaultAction } from "./catalog/default-action.js";
export { carryOver, type CarriedOver } from "./catalog/carry-over.js";
export { publicRecord } from "./match/public-record.js";
export { verifyRecord, type Verified } from "./match/verify.js";

// Dice
export {
  randomSeed,
  commitmentOf,
  createDice,
  rollDice,
  type Seed,
  type DiceStream,
  type Roll,
} from "./dice/stream.js";
export type { Die } from "./dice/special.js";

// Errors
export { isRuleError, RuleError, type ErrorCode, type ErrorDetails, type Refused } from "./base/errors.js";

// Types of any game
export type {
  SetupOf,
  SetupInput,
  StateOf,
  ViewOf,
  ActionOf,
  EventOf,
  BaseSetup,
  BaseState,
  BaseView,
  BaseResult,
  Seated,
  Throw,
  BaseAction,
  ThrowAction,
  HostAction,
  HostActionType,
  PlayOptions,
  OptionsFor,
  ForfeitAction,
  BaseEvent,
  PlayerEvent,
  RolledEvent,
  Step,
  Accepted,
  GameTypes,
  Typed,
} from "./engine/types.js";
export type { AnyEvent } from "./catalog/readers.js";
export type { AnyTypes, PlayerActionType, TypesById } from "./catalog/games.js";
export type { Frozen } from "./base/json.js";

// Types of Dix Mille
export type {
  DixMilleSetup,
  DixMilleEntrant,
  DixMilleView,
  DixMillePlayer,
  Turn,
  Offer,
  FinalRound,
  DixMilleResult,
  DixMilleAction,
  KeepAction,
  EnterTurnAction,
  JoinAction,
  AdjustAction,
  DixMilleEvent,
  KeptEvent,
  PointsEvent,
  OfferEvent,
  MustConfirmEvent,
  TurnEndedEvent,
  TurnSummary,
  FinalRoundStartedEvent,
  JoinedEvent,
  AdjustedEvent,
  DixMilleEndedEvent,
  DixMillePhase,
  TurnOutcome,
  DixMilleState,
  TurnState,
  DixMilleTypes,
} from "./dix-mille/types.js";

// Types of the tavern games
export type {
  TavernSetup,
  TavernEntrant,
  Item,
  TavernRules,
  TavernView,
  TavernPlayer,
  Lot,
  Range,
  TavernResult,
  TavernOutcome,
  NetGain,
  PlayerCoins,
  TavernAction,
  DueloAction,
  CabezonAction,
  HeroeAction,
  AmountAction,
  CallAction,
  RaiseAction,
  TavernEvent,
  WagerEvent,
  JudgedEvent,
  OrderTiedEvent,
  SharesSetEvent,
  TransferEvent,
  PlayerEnd,
  HouseEnd,
  TavernEndedEvent,
  TavernPhase,
  TransferReason,
  Verdict,
  TavernState,
  Account,
} from "./tavern/types.js";
export type {
  CircleId,
  CircleSetup,
  CircleView,
  CircleAction,
  CircleState,
  CirclePlayer,
  CircleTypes,
} from "./tavern/duelo-cabezon/types.js";
export type {
  HeroeSetup,
  HeroeRules,
  HeroeView,
  Backer,
  HeroeState,
  HeroePlayer,
  HeroeTypes,
} from "./tavern/heroe/types.js";

// Types of languages
export type { Language, WholeLanguage } from "./text/language.js";
export type { Formats, Plural } from "./text/formats.js";
