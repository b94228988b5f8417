// The public API, in the groups of the reference. Within a group, the reference lists names of one kind in this order.
// A type is exported if the manual uses it, if a function returns it, or if a program commonly keeps one by itself.
// A program reaches any other through those, as in `DixMilleView["turn"]`. Those others must be aliases and not
// interfaces, so that the compiler can spell them out in a user's declarations.

// The four games
export { dixMille } from "./dix-mille/game.js";
export { duelo, cabezon } from "./tavern/duelo-cabezon/game.js";
export { heroe } from "./tavern/heroe/game.js";
export type { Game } from "./engine/types.js";

// Matches and saved games
export { createMatch, type Match, type MatchRecord, type Played } from "./match/match.js";
export { loadMatch } from "./match/record.js";
export { eventsSince, viewAt } from "./match/match.js";
export { scoreSheet, type SheetRow } from "./match/sheet.js";
export { amend } from "./match/amend.js";
export { amendTurns } from "./match/amend-turns.js";
export type { Amended } from "./match/correction.js";

// Rooms
export { createRoom, loadRoom } from "./room/room.js";
export type { Room, RoomView, RoomEvent, RoomUpdate } from "./room/types.js";
export { verifyProof, type Proof } from "./room/fair-dice.js";
export type { Terms } from "./catalog/notices.js";

// Dix Mille scoring and rules
export { presets } from "./dix-mille/presets.js";
export type { PresetName, DixMilleRules, RuleLayer } from "./dix-mille/rules.js";
export { scoreKeep, bestScore, listKeeps, type Keep } from "./dix-mille/score.js";
export { previewKeep, type KeepPreview } from "./dix-mille/preview.js";
export { standings, type Standing } from "./dix-mille/standings.js";
export { resolveRules } from "./dix-mille/playable.js";
export { alikeTable } from "./dix-mille/scoring/alike-table.js";

// Variants
export { defineVariant } from "./dix-mille/variant/define.js";
export type { Variant, VariantDefinition, VariantPosition } from "./dix-mille/variant/types.js";
export type { VariantText } from "./dix-mille/types.js";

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
export { describeError } from "./text/errors.js";
export { describeAdvice } from "./text/advice.js";
export { describeMistake } from "./text/mistakes.js";
export type { RuleSection } from "./text/rule-sections.js";
export { describeRules } from "./text/rules.js";
export { describeGame, describePreset, ruleFields, type RuleField } from "./text/settings.js";
export { printable, type Names } from "./text/speaker.js";

// Typed commands
export { parseAction, type TypedAction } from "./commands/parse.js";
export { parseDice } from "./dice/faces.js";
export { parseNumber } from "./commands/number.js";

// Bots and advice
export { bots, type Bots } from "./strategy/bots/bots.js";
export type { Bot, FixedBot, LevelName } from "./strategy/bots/bot.js";
export { createAdviser } from "./strategy/dix-mille/adviser/adviser.js";
export type { Adviser, Advice } from "./strategy/dix-mille/advice.js";
export { adviseTavern, type TavernAdvice } from "./strategy/tavern/advise.js";
export { reviewMatch, type PlayerReview, type Mistake } from "./strategy/dix-mille/review.js";
export { createRandom, type Random } from "./dice/random.js";

// Solvers
export { solveTurn, type TurnSolution } from "./strategy/dix-mille/solvers/solve-turn.js";
export { solveGame, loadSolution, type GameSolution } from "./strategy/dix-mille/solvers/game/solve-game.js";
export { bestDice, type BestDice } from "./strategy/dix-mille/solvers/best-dice.js";

// Odds
export { bustOdds, scoreOdds, type BustOdds, type ScoreOdds, type ScoreCount } from "./strategy/dix-mille/odds.js";
export { dueloOdds, cabezonOdds, heroeOdds, type TavernOdds } from "./strategy/tavern/odds.js";
export type { Ratio } from "./strategy/ratio.js";

// Simulation
export { simulate, type SimulateOptions } from "./strategy/simulation/simulate.js";
export { mergeSimulations } from "./strategy/simulation/merge.js";
export type { Simulation } from "./strategy/simulation/tally.js";

// Hosting
export { games, isGameId, type GameId, type AnyGame } from "./catalog/games.js";
export { defaultAction } from "./catalog/default-action.js";
export { carryOver, type CarriedOver } from "./catalog/carry-over.js";
export { publicRecord } from "./match/public-record.js";
export { verifyRecord, type Verified } from "./match/verify.js";

// Dice
export { randomSeed, commitmentOf, createDice, rollDice, type DiceStream, type Roll } from "./dice/stream.js";
export type { Die } from "./dice/special.js";

// Errors
export { isRuleError, RuleError, type ErrorCode, type Refused } from "./base/errors.js";

// Types of any game
export type {
  SetupOf,
  SetupInput,
  StateOf,
  ViewOf,
  ActionOf,
  EventOf,
  BaseView,
  BaseAction,
  PlayOptions,
  Throw,
  Step,
  Accepted,
} from "./engine/types.js";
export type { AnyEvent } from "./catalog/readers.js";
export type { AnyTypes, PlayerActionType } from "./catalog/games.js";

// Types of Dix Mille
export type {
  DixMilleSetup,
  DixMilleView,
  DixMilleAction,
  KeepAction,
  DixMilleEvent,
  DixMilleState,
  DixMilleTypes,
} from "./dix-mille/types.js";

// Types of the tavern games
export type {
  TavernEntrant,
  Item,
  TavernView,
  TavernAction,
  DueloAction,
  CabezonAction,
  HeroeAction,
  TavernEvent,
  TransferEvent,
} from "./tavern/types.js";
export type { CircleSetup, CircleView, CircleState, CircleTypes } from "./tavern/duelo-cabezon/types.js";
export type { HeroeSetup, HeroeView, HeroeState, HeroeTypes } from "./tavern/heroe/types.js";

// Types of languages
export type { Language, WholeLanguage } from "./text/language.js";
export type { Sentences } from "./text/sentences.js";
export type { Formats, Plural } from "./text/formats.js";
