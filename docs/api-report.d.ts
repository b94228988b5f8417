// The public types. `npm run generate` writes this file, and a test fails when it is out of date.
interface Accepted<State, Event> extends Step<State, Event> {
    ok: true;
}
interface Account extends TavernPlayer {
    brought: number;
}
type ActionOf<G extends Typed> = NonNullable<G["~types"]>["action"];
interface AdjustAction extends HostAction<"adjust"> {
    readonly who: string;
    readonly points: number;
    readonly opened?: boolean | undefined;
}
interface AdjustedEvent extends PlayerEvent<"adjusted"> {
    points: number;
    score: number;
}
interface Advice {
    action: DixMilleAction;
    value: number;
}
interface Adviser {
    readonly rules: DixMilleRules;
    advise(view: DixMilleView): Advice[];
    readonly bot: Bot<typeof dixMille>;
    chanceOf?(view: DixMilleView, player: string): number;
}
declare function adviseTavern<View extends TavernView>(view: View): TavernAdvice<View["legalActions"][number]>[];
interface AlikeOptions {
    readonly threeOnes?: number | undefined;
    readonly four?: AlikePrice | undefined;
    readonly five?: AlikePrice | undefined;
    readonly six?: AlikePrice | undefined;
    readonly seven?: AlikePrice | undefined;
}
type AlikePrice = number | Readonly<Record<"timesTriple", number>>;
declare function alikeTable(options?: AlikeOptions): number[][];
declare function amend<G extends Game>(match: Match<G>, seq: number, action: ActionOf<G>, options?: AmendOptions): Amended<G>;
interface Amended<G extends Game = Game> {
    match: Match<G>;
    rest: ActionOf<G>[];
    error: RuleError | null;
}
interface AmendOptions {
    readonly partial?: boolean | undefined;
}
declare function amendTurns<G extends Game<DixMilleTypes>>(match: Match<G>, start: number, deleteCount: number, actions?: readonly DixMilleAction[], options?: AmendOptions): Amended<G>;
interface AmountAction<Type extends string> extends BaseAction<Type> {
    readonly amount: number;
}
type AnyBot = <View extends BaseView>(view: View, random?: Random) => View["legalActions"][number];
type AnyEvent = DixMilleEvent | TavernEvent;
interface AnyGame extends Game<AnyTypes> {
    create(setup: unknown): StateOf<this>;
    view(state: StateOf<this>): ViewOf<this> & Record<"legalActions", ActionOf<this>[]>;
}
type AnyTypes = {
    [Key in keyof GameTypes]: TypesById[GameId][Key];
};
interface Backer {
    player: string;
    cover: number;
    share: number;
}
interface BaseAction<Type extends string = string> {
    readonly type: Type;
    readonly player?: string;
    readonly seq?: number;
}
interface BaseEvent<Type extends string = string> {
    type: Type;
    seq: number;
}
interface BaseResult {
    winners: string[];
    reason: string;
}
interface BaseSetup {
    readonly seed?: Seed | undefined;
}
interface BaseState {
    readonly format: 1 | 2;
    readonly game: string;
    readonly seq: number;
    readonly phase: string;
    readonly seat: number;
    readonly players: readonly Readonly<Seated>[];
    readonly stream: DiceStream | null;
    readonly lastThrow: Readonly<Throw> | null;
}
interface BaseView<Action extends BaseAction = BaseAction> {
    format: 1 | 2;
    game: string;
    seq: number;
    phase: string;
    actor: string | null;
    commitment: string | null;
    players: Seated[];
    legalActions: Action[];
    lastThrow: Throw | null;
    result: BaseResult | null;
}
declare function bestDice(inventory: readonly Readonly<Die>[], rules?: RuleLayer, options?: ProgressOptions): BestDice;
interface BestDice {
    indexes: number[];
    diceSet: Die[];
    expectedPoints: number;
}
declare function bestScore(dice: readonly number[], rules?: RuleLayer): number;
type Bot<G extends Typed = AnyGame> = (view: ViewOf<G>, random: Random) => ActionOf<G>;
declare const bots: Bots;
interface Bots {
    random<View extends BaseView>(view: View, random: Random): View["legalActions"][number];
    bankAt(points: number): Bot<typeof dixMille>;
    readonly steady: TavernBot;
    readonly cautious: TavernBot;
    readonly bold: TavernBot;
    level(name: LevelName): AnyBot;
}
declare function bustOdds(count: number, rules?: RuleLayer, options?: ThrowOptions): BustOdds;
interface BustOdds {
    busts: number;
    outcomes: number;
}
declare const cabezon: Game<CircleTypes<"cabezon">>;
type CabezonAction = DueloAction | BaseAction<"rebuy">;
declare function cabezonOdds(options: WithRulesOff<CabezonOddsOptions, TavernRules>): TavernOdds;
interface CabezonOddsOptions extends OddsOptions {
    readonly players: number;
    readonly rebuys?: boolean | undefined;
}
interface CallAction extends BaseAction<"call"> {
    readonly items?: readonly string[] | undefined;
}
interface CarriedOver {
    players: (TavernEntrant & Record<"items", Item[]>)[];
}
declare function carryOver(view: TavernView): CarriedOver;
type CauseName = "add-dice" | "or-add-dice" | "pay-with" | "exact-amount" | "items-too-cheap" | "not-at-hand" | "ambiguous" | "bad-amount" | "not-a-number" | "unclear-amount" | "wrong-amount" | "player-count" | "exact-player-count" | "bad-name" | "same-player" | "same-item" | "bad-purse" | "short-purse" | "bad-item" | "too-many-items" | "too-rich" | "bad-score" | "head-start" | "bad-dice" | "bad-starter" | "bad-seed" | "unknown-preset" | "unknown-rule" | "bad-rule" | "rule-range" | "rule-at-least" | "rule-at-most" | "which-busts" | "low-limit" | "off-step" | "never-scores" | "endless" | "turn-unfinished" | "turn-ended" | "in-turn" | "in-round" | "other-turn" | "bad-setup" | "bad-move" | "no-seed" | "other-seed" | "unfinished" | "not-seen" | "not-shown";
type ChatWord = "opener" | "polite" | "pronoun" | "article" | "pluralArticle" | "stake" | "again" | "for" | "of" | "to" | "by" | "more" | "thousand" | "unit" | "all" | "allIn" | "number" | "faces" | "bust" | "alsoRoll" | "alsoBet";
type CircleAction<Id extends CircleId> = Id extends "duelo" ? DueloAction : CabezonAction;
type CircleId = "duelo" | "cabezon";
interface CirclePlayer extends Account {
    contending: boolean;
    orderThrow: number[] | null;
    rebought: boolean;
}
interface CircleSetup extends TavernSetup {
    readonly rules?: Options<TavernRules> | undefined;
    readonly starter?: string | undefined;
}
interface CircleState<Id extends CircleId = CircleId> extends TavernState {
    readonly game: Id;
    readonly players: readonly Readonly<CirclePlayer>[];
    readonly starter: number | null;
    readonly lead: number;
    readonly stake: number;
    readonly raised: boolean;
    readonly raisingClosed: boolean;
    readonly rebuyPrice: number;
}
interface CircleTypes<Id extends CircleId> extends GameTypes {
    setup: CircleSetup;
    setupInput?: WithRulesOff<CircleSetup, TavernRules>;
    state: CircleState<Id>;
    action: CircleAction<Id>;
    event: TavernEvent;
    view: CircleView<Id>;
}
interface CircleView<Id extends CircleId = CircleId> extends TavernView<CircleAction<Id>> {
    game: Id;
    orderThrows: Throw[];
    contenders: string[];
    rebought: string[];
    stake: number;
    lead: string | null;
    raised: boolean;
    rebuyPrice: number;
}
interface Combination extends KeptDice {
    kind: CombinationKind;
    wilds?: number[];
}
type CombinationKind = keyof ScoringTable;
type Commands = Readonly<Record<PlayerActionType | "with" | "and" | "wild", readonly string[]>>;
declare function commitmentOf(seed: Seed): string;
declare function createAdviser(rules?: RuleLayer): Adviser;
declare function createDice(seed: Seed): DiceStream;
declare function createMatch<G extends Game>(game: G, setup: SetupInput<G>): Match<G>;
declare function createRandom(seed: Seed): Random;
declare function defaultAction<View extends BaseView>(view: View): View["legalActions"][number];
declare function describeAction(action: AnyTypes["action"], view: AnyTypes["view"], language: Language, names?: Names): string;
declare function describeAdvice(advice: Advice | TavernAdvice, view: AnyTypes["view"], language: Language, names?: Names): string;
declare function describeError(error: ErrorLike, language: Language, names?: Names): string;
declare function describeEvent(event: AnyEvent, language: Language, names?: Names): string;
declare function describeEvents(events: readonly AnyEvent[], language: Language, names?: Names): string[];
declare function describeKeep(dice: readonly number[], rules: RuleLayer | undefined, language: Language): string;
declare function describeMistake(mistake: Mistake, view: DixMilleView, language: Language, names?: Names): string;
declare function describePreset(name: PresetName, language: Language): Record<"title" | "summary", string>;
declare function describeRules(view: AnyTypes["view"], language: Language, names?: Names): RuleSection[];
declare function describeSituation(view: AnyTypes["view"], language: Language, names?: Names): Situation;
declare function describeView(view: AnyTypes["view"], language: Language, names?: Names): string[];
interface DiceStream {
    readonly key: string;
    readonly position: number;
}
interface Die {
    weights?: number[];
    wild?: number;
}
declare const dixMille: Game<DixMilleTypes>;
type DixMilleAction = ThrowAction<"roll"> | ThrowAction<"inherit"> | KeepAction | BaseAction<"bank"> | EnterTurnAction | ForfeitAction | JoinAction | AdjustAction;
interface DixMilleEndedEvent extends BaseEvent<"ended">, DixMilleResult {
}
interface DixMilleEntrant {
    readonly id: string;
    readonly score?: number | undefined;
    readonly opened?: boolean | undefined;
    readonly diceSet?: Frozen<Die[]> | undefined;
}
type DixMilleEvent = RolledEvent | PlayerEvent<"missed"> | KeptEvent | PlayerEvent<"hotDice"> | PointsEvent<"banked"> | PointsEvent<"busted"> | PointsEvent<"penalized"> | PointsEvent<"wiped"> | OfferEvent<"offered"> | OfferEvent<"inherited"> | TurnEndedEvent | PlayerEvent<"turnStarted"> | FinalRoundStartedEvent | BaseEvent<"finalRoundCancelled"> | PlayerEvent<"forfeited"> | PlayerEvent<"voided"> | PlayerEvent<"overshot"> | MustConfirmEvent | PointsEvent<"fined"> | PointsEvent<"lostTurn"> | PlayerEvent<"putOut"> | JoinedEvent | AdjustedEvent | DixMilleEndedEvent;
interface DixMilleOptions extends Options<Omit<DixMilleRules, "scoring">> {
    readonly preset?: PresetName | undefined;
    readonly scoring?: Options<ScoringTable> | undefined;
}
type DixMillePhase = "roll" | "keep" | "decide" | "retry" | "over";
interface DixMillePlayer extends Seated {
    score: number;
    opened: boolean;
    bustStreak: number;
    diceSet?: Die[];
}
interface DixMilleResult extends BaseResult {
    reason: "target" | "sixAlike" | "forfeit" | "instant" | "lastStanding" | "rounds";
}
interface DixMilleRules {
    dice: number;
    target: number;
    finalRound: "laterSeats" | "everyone" | "none" | "lastLicks";
    opening: number;
    minimumBank: number;
    inheritBust: boolean;
    threeBustPenalty: number;
    bustsCounted: "firstThrow" | "any";
    lastDieBonus: number;
    fourTwosWipe: boolean;
    sixAlikeWins: boolean;
    mustRollHotDice: boolean;
    scoring: ScoringTable;
    exactTarget?: boolean;
    mustKeepAll?: boolean;
    confirmTriples?: "score" | "rethrow";
    instant?: Instant[];
    inheritBank?: boolean;
    firstThrowPenalty?: number;
    scoreFloor?: number;
    diceSet?: Die[];
    wilds?: WildRule;
    rounds?: number;
    sharedWins?: boolean;
}
interface DixMilleSetup extends BaseSetup {
    readonly players: readonly (string | DixMilleEntrant)[];
    readonly rules?: DixMilleOptions | undefined;
}
interface DixMilleState extends BaseState {
    readonly game: "dixMille";
    readonly phase: DixMillePhase;
    readonly rules: Readonly<DixMilleRules>;
    readonly players: readonly Readonly<DixMillePlayer>[];
    readonly turn: Readonly<TurnState>;
    readonly offer: Readonly<Offer> | null;
    readonly finalRound: number | null;
    readonly result: Readonly<DixMilleResult> | null;
    readonly round?: number;
}
interface DixMilleTypes extends GameTypes {
    setup: DixMilleSetup;
    setupInput?: WithRulesOff<DixMilleSetup, DixMilleRules>;
    state: DixMilleState;
    action: DixMilleAction;
    event: DixMilleEvent;
    view: DixMilleView;
}
interface DixMilleView extends BaseView<DixMilleAction> {
    game: "dixMille";
    phase: DixMillePhase;
    rules: DixMilleRules;
    players: DixMillePlayer[];
    turn: Turn;
    loneDice: number;
    offer: Offer | null;
    finalRound: FinalRound | null;
    result: DixMilleResult | null;
    round?: number;
}
declare const duelo: Game<CircleTypes<"duelo">>;
type DueloAction = ThrowAction<"roll"> | AmountAction<"bet"> | BaseAction<"check"> | CallAction | RaiseAction | BaseAction<"fold"> | ForfeitAction | HostAction<"cancel">;
declare function dueloOdds(options?: WithRulesOff<OddsOptions, TavernRules>): TavernOdds;
declare const english: Language;
interface EnterTurnAction extends BaseAction<"enterTurn"> {
    readonly points: number;
    readonly firstThrow?: boolean | undefined;
}
type ErrorCode = "INVALID_ACTION" | "GAME_OVER" | "STALE_ACTION" | "NOT_YOUR_TURN" | "ILLEGAL_ACTION" | "INVALID_DICE" | "INVALID_KEEP" | "BANK_TOO_LOW" | "INVALID_AMOUNT" | "INSUFFICIENT_FUNDS" | "INVALID_ITEMS" | "INVALID_SETUP" | "UNSUPPORTED_RULES" | "INVALID_STATE" | "INVALID_RECORD";
interface ErrorDetails {
    readonly path?: string;
    readonly min?: number;
    readonly max?: number;
    readonly expected?: string | number;
    readonly allowed?: readonly (string | number | boolean | null)[];
    readonly rule?: string;
    readonly reason?: string;
    readonly action?: string;
    readonly item?: string;
    readonly player?: string;
    readonly round?: number;
    readonly actor?: string;
    readonly items?: readonly string[];
    readonly dice?: readonly number[];
    readonly add?: readonly number[];
    readonly index?: number;
    readonly cause?: ErrorCode;
}
type ErrorLike = Pick<RuleError, "code" | "details">;
interface Estimate extends Interval {
    count: number;
    min: number;
    max: number;
    sum: string;
    squares: string;
}
type EventOf<G extends Typed> = NonNullable<G["~types"]>["event"];
declare function eventsSince<G extends Game>(match: Match<G>, seq: number): EventOf<G>[];
interface FinalRound {
    startedBy: string;
    toPlay: string[];
}
interface FinalRoundStartedEvent extends PlayerEvent<"finalRoundStarted"> {
    toPlay: string[];
    lastLicks?: true;
}
type FirstEventType = "rolled" | "missed" | "kept" | "hotDice" | "banked" | "busted" | "penalized" | "wiped" | "offered" | "inherited" | "turnEnded" | "turnStarted" | "finalRoundStarted" | "finalRoundCancelled" | "forfeited" | "orderTied" | "starterChosen" | "bet" | "called" | "raised" | "covered" | "rebought" | "checked" | "folded" | "putOut" | "judged" | "bettingStarted" | "throwingStarted" | "sharesSet" | "transfer" | "ended";
interface ForfeitAction extends HostAction<"forfeit"> {
    readonly who: string;
}
interface Formats {
    number(value: number): string;
    count(value: number, noun: Noun): string;
    list(entries: readonly (string | number)[]): string;
}
declare const french: Language;
type Frozen<T> = {
    readonly [K in keyof T]: Frozen<T[K]>;
};
interface Game<Types extends GameTypes = GameTypes> extends Typed<Types> {
    readonly id: Types["state"]["game"];
    create(setup: SetupInput<this>): StateOf<this>;
    apply<Type extends string>(state: StateOf<this>, action: ActionOf<this> & BaseAction<Type>, ...options: OptionsFor<Type>): Step<StateOf<this>, EventOf<this>>;
    tryApply(state: StateOf<this>, action: unknown, options?: PlayOptions): Accepted<StateOf<this>, EventOf<this>> | Refused;
    legalActions(state: StateOf<this>): ActionOf<this>[];
    view(state: StateOf<this>): ViewOf<this>;
    restore(saved: unknown): StateOf<this>;
}
type GameId = keyof TypesById;
declare const games: Readonly<{
    [Id in GameId]: Game<TypesById[Id]>;
}>;
interface GameSolution extends Adviser {
    readonly firstPlayerWins: number;
    toBytes(): Uint8Array;
}
interface GameTypes {
    setup: BaseSetup;
    setupInput?: BaseSetup;
    state: BaseState;
    action: BaseAction;
    event: BaseEvent;
    view: BaseView;
}
declare const heroe: Game<HeroeTypes>;
type HeroeAction = DueloAction | AmountAction<"cover">;
declare function heroeOdds(options?: WithRulesOff<OddsOptions<HeroeRules>, HeroeRules>): TavernOdds;
interface HeroePlayer extends Account {
    cover: number;
    share: number;
}
interface HeroeRules extends Omit<TavernRules, "betCap"> {
    coverThirdOf: "stake" | "remainder";
}
interface HeroeSetup extends TavernSetup {
    readonly rules?: Options<HeroeRules> | undefined;
}
interface HeroeState extends TavernState {
    readonly game: "heroe";
    readonly rules: Readonly<HeroeRules>;
    readonly players: readonly Readonly<HeroePlayer>[];
    readonly stake: number;
    readonly unmatched: number;
    readonly refundable: number;
    readonly checks: number;
}
interface HeroeTypes extends GameTypes {
    setup: HeroeSetup;
    setupInput?: WithRulesOff<HeroeSetup, HeroeRules>;
    state: HeroeState;
    action: HeroeAction;
    event: TavernEvent;
    view: HeroeView;
}
interface HeroeView extends TavernView<HeroeAction> {
    game: "heroe";
    rules: HeroeRules;
    stake: number;
    unmatched: number;
    backers: Backer[];
    refundable: number;
    checks: number;
}
interface HostAction<Type extends string> extends BaseAction<Type> {
    readonly player?: never;
}
type HostActionType = "forfeit" | "cancel" | "join" | "adjust";
interface HouseEnd {
    kind: "pot" | "bank";
}
interface Instant {
    count: number;
    face?: number;
    effect: "win" | "out" | "loseTurn";
}
interface Interval {
    mean: number;
    low: number;
    high: number;
}
declare function isGameId(value: unknown): value is GameId;
declare function isRuleError(value: unknown): value is RuleError;
interface Item {
    id: string;
    value: number;
}
interface JoinAction extends HostAction<"join"> {
    readonly who: string;
    readonly score?: number | undefined;
    readonly opened?: boolean | undefined;
}
interface JoinedEvent extends PlayerEvent<"joined"> {
    score: number;
}
interface JudgedEvent extends PlayerEvent<"judged"> {
    sum: number;
    verdict: Verdict;
}
interface Keep extends KeptDice {
    combinations: Combination[];
}
interface KeepAction extends BaseAction<"keep"> {
    readonly dice: readonly number[];
    readonly which?: readonly number[] | undefined;
}
interface KeepPreview extends Pick<KeptEvent, "points" | "bonus" | "turnPoints"> {
    ok: true;
    toRoll: number;
    canBank: boolean;
}
interface KeptDice {
    dice: number[];
    points: number;
}
interface KeptEvent extends PlayerEvent<"kept">, KeptDice {
    bonus: number;
    turnPoints: number;
}
type LabelName = AnyTypes["action"]["type"] | "keepUnscored" | "callWithItems";
interface Language {
    readonly locale: string;
    readonly nouns: Readonly<Record<Noun, readonly [
        one: string,
        other: string,
        many?: string
    ]>>;
    readonly sentences: Sentences;
    readonly words?: Partial<Words>;
    readonly refusals?: Partial<Templates<RefusalName>>;
    readonly verbs?: Partial<Templates<PlayerActionType>>;
    readonly labels?: Partial<Templates<LabelName>>;
    readonly rules?: Partial<Templates<RuleLineName>>;
    readonly commands?: Partial<Commands>;
    readonly chat?: Partial<Record<ChatWord, readonly string[]>>;
    readonly causes?: Partial<Templates<CauseName>>;
    readonly phrases?: Partial<Templates<PhraseName>>;
    readonly keeps?: {
        readonly one: readonly string[];
        readonly several: readonly string[];
        readonly counts: readonly string[];
        readonly combinations: Templates<Exclude<CombinationKind, "alike">>;
    };
    readonly presets?: Partial<Record<PresetName, readonly [
        title: string,
        summary: string
    ]>>;
    readonly settings?: Partial<Record<RulePath, readonly [
        label: string,
        help: string,
        choices?: Templates<string>
    ]>>;
}
type LevelName = "easy" | "medium" | "hard";
declare function listKeeps(dice: readonly number[], rules?: RuleLayer): Keep[];
declare function loadMatch(record: unknown): Match<AnyGame>;
declare function loadMatch<G extends Game>(record: unknown, game: G): Match<G>;
declare function loadSolution(bytes: Uint8Array | ArrayBuffer): GameSolution;
interface Lot {
    coins: number;
    items: Item[];
}
interface Match<G extends Game = Game> {
    readonly game: G;
    readonly state: StateOf<G>;
    readonly events: readonly EventOf<G>[];
    play<Type extends string>(action: ActionOf<G> & BaseAction<Type>, ...options: OptionsFor<Type>): EventOf<G>[];
    tryPlay(action: unknown, options?: PlayOptions | number): Played<EventOf<G>> | Refused;
    undo(options?: UndoOptions | Readonly<Record<"type", string>>): boolean;
    redo(): boolean;
    view(): ViewOf<G>;
    legalActions(): ActionOf<G>[];
    subscribe(listener: () => void): () => void;
    toJSON(): MatchRecord<G>;
}
interface MatchRecord<G extends Game = Game> {
    format: 1 | 2;
    game: G["id"];
    setup: SetupOf<G>;
    actions: ActionOf<G>[];
}
declare function mergeSimulations(runs: readonly Simulation[]): Simulation;
interface Mistake {
    seq: number;
    action: DixMilleAction;
    best: DixMilleAction;
    cost: number;
}
interface MustConfirmEvent extends PlayerEvent<"mustConfirm"> {
    faces: number[];
}
interface Names {
    readonly player?: ((id: string) => string | undefined) | undefined;
    readonly item?: ((id: string) => string | undefined) | undefined;
}
interface NetGain {
    player: string;
    coins: number;
    itemValue?: number;
}
type Noun = "point" | "coin" | "die";
interface OddsOptions<Rules extends TavernRules = TavernRules> {
    readonly bet?: number | undefined;
    readonly rules?: Options<Rules> | undefined;
}
interface Offer {
    points: number;
    toRoll: number;
    which?: number[];
}
interface OfferEvent<Type extends string> extends PlayerEvent<Type>, Offer {
}
type Options<T> = {
    readonly [K in keyof T]?: Frozen<T[K]> | undefined;
};
type OptionsFor<Type> = [
    Type
] extends [
    HostActionType
] ? [
    options: Readonly<Record<"asHost", true>>
] : [
    options?: PlayOptions | number
];
interface OrderTiedEvent extends BaseEvent<"orderTied"> {
    players: string[];
}
declare function parseAction<View extends BaseView>(text: string, view: View, language: Language, names?: Names): TypedAction<View>;
declare function parseDice(text: string, options: ParseDiceOptions): number[];
declare function parseDice(text: string): number[];
interface ParseDiceOptions {
    readonly wilds?: boolean | undefined;
}
declare function parseNumber(text: string, language: Language): number;
type PhraseName = "holds" | "holdsWithBet" | "out" | "target" | "round" | "finalRound" | "turnPoints" | "thrown" | "pot" | "emptyPot" | "owed" | "choices" | "amounts" | "gains" | "loses" | "gainsWithItems" | "losesWithItems" | "commission" | "mistake" | "alone" | "against" | "afterThrow" | "beforeThrow" | "keepAt" | "tiny" | "rounds" | "earliestWins" | "sharedWins" | "itemsMayExceed" | "bestScore" | "mustPass" | "askRoll" | "askInherit" | "askKeep" | "askDecide" | "askRollOn" | "askRetry" | "askOrder" | "askOpen" | "askCover" | "askBetting" | "askRebuy" | "nothingToKeep" | "outByThrow" | "outOfLicks" | "outTwice" | "outUncovered" | "chance" | "averageGain" | "averageLoss" | "averageEven";
interface Played<Event> {
    ok: true;
    events: Event[];
}
type PlayerActionType = Exclude<AnyTypes["action"]["type"], "forfeit" | "cancel" | "join" | "adjust">;
interface PlayerCoins {
    player: string;
    coins: number;
}
interface PlayerEnd {
    kind: "player";
    id: string;
}
interface PlayerEvent<Type extends string> extends BaseEvent<Type> {
    player: string;
}
interface PlayerReview {
    player: string;
    luck: number;
    mistakes: Mistake[];
}
interface PlayOptions {
    readonly asHost?: boolean | undefined;
}
interface PointsEvent<Type extends string> extends PlayerEvent<Type> {
    points: number;
}
declare const portuguese: Language;
type PresetName = "classic" | "short" | "fiveDice" | "sevenDice" | "farkle" | "zilch" | "kingdomCome" | "greed" | "minimal" | "french" | "wimpout";
declare const presets: Readonly<Record<PresetName, DixMilleOptions>>;
declare function previewKeep(view: DixMilleView, dice: readonly number[], which?: readonly number[]): KeepPreview | Refused;
declare function printable(text: string): string;
interface Progress {
    done: number;
    total: number;
}
interface ProgressOptions {
    readonly onProgress?: ((progress: Progress) => void) | undefined;
}
declare function publicRecord<G extends Game>(match: Match<G>): MatchRecord<G>;
interface RaiseAction extends BaseAction<"raise"> {
    readonly to: number;
}
type Random = () => number;
declare function randomSeed(): string;
interface Range {
    min: number;
    max: number;
}
interface Ratio {
    numerator: bigint;
    denominator: bigint;
    value: number;
    toJSON?(): Record<"numerator" | "denominator", string> & Record<"value", number>;
}
type RefusalName = "action-shape" | "not-understood" | "host-actions" | "game-over" | "stale-action" | "not-your-turn" | "not-in" | "legal-type" | "instead" | "record-full" | "seeded" | "how-many" | "thrown-dice" | "cannot-show" | "no-dice" | "not-thrown" | "no-score" | "must-keep-all" | "exact-target" | "which-kept" | "no-set" | "opening" | "minimum-bank" | "must-roll-hot-dice" | "confirm-triples" | "ceiling" | "inherit-bust" | "mid-turn" | "too-late" | "table-full" | "has-seat" | "no-dice-to-lend" | "score-range" | "owed" | "nothing-owed" | "one-raise" | "final-bet" | "no-raise" | "first-round" | "rebuy-limit" | "exact-bets" | "hero-raise" | "backer" | "no-room" | "out-of-range" | "funds" | "not-short" | "not-held" | "named-twice" | "similar-value" | "setup" | "saved" | "other";
interface Refused {
    ok: false;
    error: RuleError;
}
declare function resolveRules(...layers: readonly (RuleLayer | undefined)[]): DixMilleRules;
declare function reviewMatch(match: Match<Game<DixMilleTypes>>, adviser?: Adviser): PlayerReview[];
interface Roll {
    dice: number[];
    stream: DiceStream;
}
declare function rollDice(stream: DiceStream, count: number): Roll;
interface RolledEvent extends PlayerEvent<"rolled"> {
    dice: number[];
}
declare class RuleError extends Error {
    readonly name = "RuleError";
    readonly code: ErrorCode;
    readonly details: ErrorDetails;
    constructor(code: ErrorCode, message: string, details?: ErrorDetails);
    toJSON(): Pick<RuleError, "name" | "code" | "message" | "details">;
}
interface RuleField {
    path: RulePath;
    kind: "flag" | "number" | "choice";
    label: string;
    help: string;
    default: boolean | number | string | null;
    min?: number;
    max?: number;
    choices?: {
        value: string | false;
        label: string;
    }[];
}
declare function ruleFields(game: AnyGame, language: Language): RuleField[];
type RuleLayer = {
    readonly [Key in keyof DixMilleOptions]?: DixMilleOptions[Key] | (undefined extends DixMilleRules[Key & keyof DixMilleRules] ? false : never);
};
type RuleLineName = "goal" | "turn" | "scoring" | "house" | "bets" | "target" | "none" | "laterSeats" | "everyone" | "lastLicks" | "throw" | "decide" | "bust" | "pays" | "paysAtLeast" | "anyAlike" | "otherAlike" | "fullHouse" | "threePairs" | "fourAndPair" | "twoTriples" | "nothing" | "opening" | "minimumBank" | "inheritBust" | "inheritBank" | "heirOpened" | "threeBusts" | "threeFirstBusts" | "firstThrowPenalty" | "scoreFloor" | "lastDieBonus" | "fourTwosWipe" | "sixAlikeWins" | "mustRollHotDice" | "exactTarget" | "mustKeepAll" | "confirmTriples" | "rethrow" | "win" | "out" | "loseTurn" | "weighted" | "wildSide" | "ownDice" | "any" | "notAlone" | "singlesAndTriples" | "laps" | "hero" | "sums" | "rebuy" | "minimumBet" | "oneRaise" | "firstRound" | "stake" | "remainder" | "noLimit" | "limit" | "purses" | "heroLimit" | "items" | "finalBet" | "pot" | "laterBets";
type RulePath = Exclude<keyof DixMilleRules, "scoring"> | `scoring.${keyof ScoringTable}` | keyof TavernRules | keyof HeroeRules;
interface RuleSection {
    title: string;
    lines: string[];
}
interface ScoreCount {
    points: number;
    throws: number;
}
declare function scoreKeep(dice: readonly number[], rules?: RuleLayer): number | null;
declare function scoreOdds(count: number, rules?: RuleLayer, options?: ThrowOptions): ScoreOdds;
interface ScoreOdds {
    scores: ScoreCount[];
    ignoredRules?: (keyof DixMilleRules)[];
    outcomes: number;
}
declare function scoreSheet(match: Match<Game<DixMilleTypes>>): SheetRow[];
interface ScoringTable {
    alike: number[][];
    straight: number;
    lowStraight: number;
    highStraight: number;
    fullHouse: number;
    threePairs: number;
    fourAndPair: number;
    twoTriples: number;
    nothing: number;
}
interface Seated {
    id: string;
    active: boolean;
}
type Seed = string | number;
type Sentences = SentencesFor<FirstEventType> & Partial<SentencesFor<Exclude<AnyEvent["type"], FirstEventType>>>;
type SentencesFor<Types extends AnyEvent["type"]> = {
    readonly [Type in Types]: (event: SpokenEvent<Type>, say: Formats) => string;
};
type SetupInput<G extends Typed> = SetupOf<G> | NonNullable<NonNullable<G["~types"]>["setupInput"]>;
type SetupOf<G extends Typed> = NonNullable<G["~types"]>["setup"];
interface SharesSetEvent extends BaseEvent<"sharesSet"> {
    shares: PlayerCoins[];
}
interface SheetRow extends TurnSummary {
    round: number;
    player: string;
    penalty: number;
    adjusted?: number;
    seq: number;
}
declare function simulate<G extends AnyGame>(game: G, options: Omit<SimulateOptions<G>, "setup"> & Record<"setup", SetupInput<G>>): Simulation;
interface SimulateOptions<G extends AnyGame> extends ProgressOptions {
    readonly setup: SetupOf<G>;
    readonly bots: readonly ((view: ViewOf<G>, random: Random) => BaseAction)[];
    readonly games: number;
    readonly seed: Seed;
    readonly from?: number | undefined;
    readonly maxActions?: number | undefined;
    readonly rotateSeats?: boolean | undefined;
}
interface Simulation {
    game: GameId;
    seed: string;
    table?: string;
    ranges: number[][];
    games: number;
    unfinished: number;
    wins: number[];
    winRates: Interval[];
    length: Estimate;
    pointsPerTurn: Estimate | null;
    turnPoints: Estimate[];
    net: Estimate[];
    commission: Estimate | null;
}
interface Situation {
    headline: string;
    facts: string[];
    prompt: string;
}
declare function solveGame(rules?: RuleLayer, options?: ProgressOptions): GameSolution;
declare function solveTurn(rules: RuleLayer | undefined, options: ProgressOptions): TurnSolution;
declare function solveTurn(rules?: RuleLayer): TurnSolution;
declare const spanish: Language;
type SpokenEvent<Type extends AnyEvent["type"]> = Extract<AnyEvent, Record<"type", Type>> & (Type extends "ended" ? Record<"reason", "target" | "sixAlike" | "forfeit" | "roll" | "lastStanding" | "cancelled"> : Type extends "turnEnded" ? Record<"outcome", "bank" | "bust" | "wipe" | "sixAlike" | "forfeit"> : unknown);
interface Standing {
    player: string;
    place: number;
    score: number;
}
declare function standings(view: DixMilleView): Standing[];
type StateOf<G extends Typed> = NonNullable<G["~types"]>["state"];
interface Step<State, Event> {
    state: State;
    events: Event[];
}
type TavernAction = CabezonAction | HeroeAction;
interface TavernAdvice<Action extends TavernAction = TavernAction> {
    action: Action;
    value: number;
}
type TavernBot = <View extends TavernView>(view: View, random: Random) => View["legalActions"][number];
interface TavernEndedEvent extends BaseEvent<"ended">, TavernResult {
}
interface TavernEntrant {
    readonly id: string;
    readonly coins: number;
    readonly items?: readonly Readonly<Item>[] | undefined;
}
type TavernEvent = RolledEvent | OrderTiedEvent | PlayerEvent<"starterChosen"> | WagerEvent<"bet"> | WagerEvent<"called"> | WagerEvent<"raised"> | WagerEvent<"covered"> | WagerEvent<"rebought"> | PlayerEvent<"checked"> | PlayerEvent<"folded"> | PlayerEvent<"putOut"> | PlayerEvent<"forfeited"> | JudgedEvent | BaseEvent<"bettingStarted"> | BaseEvent<"throwingStarted"> | SharesSetEvent | TransferEvent | TavernEndedEvent;
interface TavernOdds {
    wins: Ratio[];
    gains: Ratio[];
}
interface TavernOutcome extends BaseResult {
    reason: "roll" | "lastStanding" | "cancelled";
    commission: number;
    itemValues?: number[];
}
type TavernPhase = "order" | "open" | "cover" | "betting" | "roll" | "rebuy" | "over";
interface TavernPlayer extends Seated {
    coins: number;
    items: Item[];
    bet: number;
    paid: number;
    pledged: Item[];
}
interface TavernResult extends Omit<TavernOutcome, "itemValues"> {
    net: NetGain[];
}
interface TavernRules {
    limit: number | null;
    minimumBet: number;
    commissionPercent: number;
    itemTolerancePercent: number;
    commissionOn?: "pot" | "laterBets";
    betCap?: "purses" | "limit";
    itemsMayExceed?: boolean;
}
interface TavernSetup extends BaseSetup {
    readonly players: readonly TavernEntrant[];
}
interface TavernState extends BaseState {
    readonly phase: TavernPhase;
    readonly rules: Readonly<TavernRules>;
    readonly players: readonly Readonly<Account>[];
    readonly result: Readonly<TavernOutcome> | null;
    readonly openingPot?: number;
}
interface TavernView<Action extends TavernAction = TavernAction> extends BaseView<Action> {
    phase: TavernPhase;
    rules: TavernRules;
    players: TavernPlayer[];
    pot: Lot;
    owed: number;
    range: Range | null;
    starter: string | null;
    raisingClosed: boolean;
    openingPot?: number;
    result: TavernResult | null;
}
type Templates<Name extends string> = Readonly<Record<Name, string>>;
interface Throw {
    player: string;
    dice: number[];
}
interface ThrowAction<Type extends string> extends BaseAction<Type> {
    readonly dice?: readonly number[] | undefined;
}
interface ThrowOptions {
    readonly which?: readonly number[] | undefined;
    readonly toConfirm?: readonly number[] | undefined;
    readonly toGo?: number | undefined;
}
interface TransferEvent extends BaseEvent<"transfer"> {
    from: PlayerEnd | HouseEnd;
    to: PlayerEnd | HouseEnd;
    coins: number;
    items: Item[];
    reason: TransferReason;
}
type TransferReason = "bet" | "call" | "raise" | "cover" | "rebuy" | "unmatched" | "refund" | "commission" | "payout";
interface Turn {
    points: number;
    dice: number[];
    toRoll: number;
    kept: KeptDice[];
    firstThrow: boolean;
    which?: number[];
    toConfirm?: number[];
}
interface TurnEndedEvent extends PlayerEvent<"turnEnded">, TurnSummary {
}
type TurnOutcome = "bank" | "bust" | "wipe" | "sixAlike" | "forfeit" | Instant["effect"];
interface TurnSolution extends Adviser {
    readonly expectedPoints: number;
    readonly rollsForEver: boolean;
    readonly ignoredRules: (keyof DixMilleRules)[];
}
interface TurnState extends Turn {
    loneDice: number;
}
interface TurnSummary {
    outcome: TurnOutcome;
    points: number;
    lost: number;
    penalty: number;
    score: number;
}
interface Typed<Types extends GameTypes = GameTypes> {
    readonly "~types"?: Types;
}
type TypedAction<View extends BaseView> = Exclude<View["legalActions"][number], Record<"type", Exclude<AnyTypes["action"]["type"], PlayerActionType>>>;
interface TypesById {
    dixMille: DixMilleTypes;
    duelo: CircleTypes<"duelo">;
    cabezon: CircleTypes<"cabezon">;
    heroe: HeroeTypes;
}
interface UndoOptions {
    readonly pastThrows?: boolean | undefined;
}
type Verdict = "win" | "lose" | "pass";
interface Verified {
    ok: true;
    match: Match<AnyGame>;
    unseen: AnyEvent[];
}
declare function verifyRecord(record: unknown, commitment: string, seen?: readonly BaseEvent[], views?: readonly BaseView[]): Verified | Refused;
declare function viewAt<G extends Game>(match: Match<G>, seq: number): ViewOf<G>;
type ViewOf<G extends Typed> = NonNullable<G["~types"]>["view"];
interface WagerEvent<Type extends string> extends PlayerEvent<Type> {
    amount: number;
}
type WildRule = "any" | "notAlone" | "singlesAndTriples";
type WithRulesOff<Input, Rules> = Input | (Input extends Partial<Record<"rules", infer Given>> ? Omit<Input, "rules"> & {
    readonly rules: {
        readonly [Key in keyof NonNullable<Given>]: NonNullable<Given>[Key] | (undefined extends Rules[Key & keyof Rules] ? false : never);
    };
} : never);
type Words = Templates<"wild" | "wonAtOnce" | "lastLicks" | "score"> & Partial<Templates<"wonAfterRounds">>;
export {
    type Accepted,
    type Account,
    type ActionOf,
    type AdjustAction,
    type AdjustedEvent,
    type Advice,
    type Adviser,
    type AlikeOptions,
    type AlikePrice,
    type AmendOptions,
    type Amended,
    type AmountAction,
    type AnyBot,
    type AnyEvent,
    type AnyGame,
    type AnyTypes,
    type Backer,
    type BaseAction,
    type BaseEvent,
    type BaseResult,
    type BaseSetup,
    type BaseState,
    type BaseView,
    type BestDice,
    type Bot,
    type Bots,
    type BustOdds,
    type CabezonAction,
    type CabezonOddsOptions,
    type CallAction,
    type CarriedOver,
    type CauseName,
    type ChatWord,
    type CircleAction,
    type CircleId,
    type CirclePlayer,
    type CircleSetup,
    type CircleState,
    type CircleTypes,
    type CircleView,
    type Combination,
    type CombinationKind,
    type Commands,
    type DiceStream,
    type Die,
    type DixMilleAction,
    type DixMilleEndedEvent,
    type DixMilleEntrant,
    type DixMilleEvent,
    type DixMilleOptions,
    type DixMillePhase,
    type DixMillePlayer,
    type DixMilleResult,
    type DixMilleRules,
    type DixMilleSetup,
    type DixMilleState,
    type DixMilleTypes,
    type DixMilleView,
    type DueloAction,
    type EnterTurnAction,
    type ErrorCode,
    type ErrorDetails,
    type ErrorLike,
    type Estimate,
    type EventOf,
    type FinalRound,
    type FinalRoundStartedEvent,
    type FirstEventType,
    type ForfeitAction,
    type Formats,
    type Frozen,
    type Game,
    type GameId,
    type GameSolution,
    type GameTypes,
    type HeroeAction,
    type HeroePlayer,
    type HeroeRules,
    type HeroeSetup,
    type HeroeState,
    type HeroeTypes,
    type HeroeView,
    type HostAction,
    type HostActionType,
    type HouseEnd,
    type Instant,
    type Interval,
    type Item,
    type JoinAction,
    type JoinedEvent,
    type JudgedEvent,
    type Keep,
    type KeepAction,
    type KeepPreview,
    type KeptDice,
    type KeptEvent,
    type LabelName,
    type Language,
    type LevelName,
    type Lot,
    type Match,
    type MatchRecord,
    type Mistake,
    type MustConfirmEvent,
    type Names,
    type NetGain,
    type Noun,
    type OddsOptions,
    type Offer,
    type OfferEvent,
    type Options,
    type OptionsFor,
    type OrderTiedEvent,
    type ParseDiceOptions,
    type PhraseName,
    type PlayOptions,
    type Played,
    type PlayerActionType,
    type PlayerCoins,
    type PlayerEnd,
    type PlayerEvent,
    type PlayerReview,
    type PointsEvent,
    type PresetName,
    type Progress,
    type ProgressOptions,
    type RaiseAction,
    type Random,
    type Range,
    type Ratio,
    type RefusalName,
    type Refused,
    type Roll,
    type RolledEvent,
    RuleError,
    type RuleField,
    type RuleLayer,
    type RuleLineName,
    type RulePath,
    type RuleSection,
    type ScoreCount,
    type ScoreOdds,
    type ScoringTable,
    type Seated,
    type Seed,
    type Sentences,
    type SentencesFor,
    type SetupInput,
    type SetupOf,
    type SharesSetEvent,
    type SheetRow,
    type SimulateOptions,
    type Simulation,
    type Situation,
    type SpokenEvent,
    type Standing,
    type StateOf,
    type Step,
    type TavernAction,
    type TavernAdvice,
    type TavernBot,
    type TavernEndedEvent,
    type TavernEntrant,
    type TavernEvent,
    type TavernOdds,
    type TavernOutcome,
    type TavernPhase,
    type TavernPlayer,
    type TavernResult,
    type TavernRules,
    type TavernSetup,
    type TavernState,
    type TavernView,
    type Templates,
    type Throw,
    type ThrowAction,
    type ThrowOptions,
    type TransferEvent,
    type TransferReason,
    type Turn,
    type TurnEndedEvent,
    type TurnOutcome,
    type TurnSolution,
    type TurnState,
    type TurnSummary,
    type Typed,
    type TypedAction,
    type TypesById,
    type UndoOptions,
    type Verdict,
    type Verified,
    type ViewOf,
    type WagerEvent,
    type WildRule,
    type WithRulesOff,
    type Words,
    adviseTavern,
    alikeTable,
    amend,
    amendTurns,
    bestDice,
    bestScore,
    bots,
    bustOdds,
    cabezon,
    cabezonOdds,
    carryOver,
    commitmentOf,
    createAdviser,
    createDice,
    createMatch,
    createRandom,
    defaultAction,
    describeAction,
    describeAdvice,
    describeError,
    describeEvent,
    describeEvents,
    describeKeep,
    describeMistake,
    describePreset,
    describeRules,
    describeSituation,
    describeView,
    dixMille,
    duelo,
    dueloOdds,
    english,
    eventsSince,
    french,
    games,
    heroe,
    heroeOdds,
    isGameId,
    isRuleError,
    listKeeps,
    loadMatch,
    loadSolution,
    mergeSimulations,
    parseAction,
    parseDice,
    parseNumber,
    portuguese,
    presets,
    previewKeep,
    printable,
    publicRecord,
    randomSeed,
    resolveRules,
    reviewMatch,
    rollDice,
    ruleFields,
    scoreKeep,
    scoreOdds,
    scoreSheet,
    simulate,
    solveGame,
    solveTurn,
    spanish,
    standings,
    verifyRecord,
    viewAt,
};
