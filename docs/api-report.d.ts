// The public types. `npm run generate` writes this file, and a test fails when it is out of date.
interface Accepted<State, Event> extends Step<State, Event> {
    ok: true;
}
type Account = TavernPlayer & {
    brought: number;
};
type ActionOf<G extends Typed> = NonNullable<G["~types"]>["action"];
type AdjustAction = HostAction<"adjust"> & {
    readonly who: string;
    readonly points: number;
    readonly opened?: boolean | undefined;
};
type AdjustedEvent = PlayerEvent<"adjusted"> & {
    points: number;
    score: number;
    why?: VariantText;
};
interface Advice {
    action: DixMilleAction;
    value: number;
    ignoresVariant?: true;
}
declare const ADVICE: {
    chance: ({ action, percent }: {
        action: string;
        percent: number;
    }, say: Formats) => string;
    ignoresVariant: string;
    averageGain: ({ action, coins }: {
        action: string;
        coins: number;
    }, say: Formats) => string;
    averageLoss: ({ action, coins }: {
        action: string;
        coins: number;
    }, say: Formats) => string;
    averageEven: ({ action }: {
        action: string;
    }) => string;
    checkCancels: string;
    assumesCancelled: string;
    mistake: ({ player, scores, situation, played, best, cost, }: Record<"player" | "scores" | "situation" | "played" | "best" | "cost", string>) => string;
    alone: ({ score }: {
        score: number;
    }, say: Formats) => string;
    against: ({ score, rival, rivalScore }: {
        score: number;
        rival: string;
        rivalScore: number;
    }, say: Formats) => string;
    afterThrow: ({ points, dice }: {
        points: number;
        dice: readonly number[];
    }, say: Formats) => string;
    beforeThrow: ({ points, toRoll }: {
        points: number;
        toRoll: number;
    }, say: Formats) => string;
    tiny: ({ least }: {
        least: number;
    }, say: Formats) => string;
};
interface Adviser {
    readonly rules: DixMilleRules;
    advise(view: DixMilleView): Advice[];
    readonly bot: FixedBot<DixMilleView>;
    chanceOf?(view: DixMilleView, player: string): number;
}
declare function adviseTavern<View extends TavernView>(view: View): TavernAdvice<View["legalActions"][number]>[];
type AlikeOptions = {
    readonly threeOnes?: number | undefined;
    readonly four?: AlikePrice | undefined;
    readonly five?: AlikePrice | undefined;
    readonly six?: AlikePrice | undefined;
    readonly seven?: AlikePrice | undefined;
    readonly eight?: AlikePrice | undefined;
    readonly nine?: AlikePrice | undefined;
    readonly ten?: AlikePrice | undefined;
};
type AlikePrice = number | Readonly<Record<"timesTriple", number>>;
declare function alikeTable(options?: AlikeOptions): number[][];
declare function amend<G extends Game>(match: Match<G>, seq: number, action: ActionOf<G>, options?: AmendOptions): Amended<G>;
interface Amended<G extends Game = AnyGame<string>> {
    match: Match<G>;
    rest: ActionOf<G>[];
    error: RuleError | null;
}
type AmendOptions = {
    readonly partial?: boolean | undefined;
};
declare function amendTurns<G extends Game<DixMilleTypes, string>>(match: Match<G>, start: number, deleteCount: number, actions?: readonly DixMilleAction[], options?: AmendOptions): Amended<G>;
type AmountAction<Type extends string> = BaseAction<Type> & {
    readonly amount: number;
};
type AnyEvent = DixMilleEvent | TavernEvent;
interface AnyGame<Id extends string = GameId> extends Game<AnyTypes, Id> {
    create(setup: unknown): StateOf<this>;
    view(state: StateOf<this>): ViewOf<this> & Record<"legalActions", ActionOf<this>[]>;
}
type AnyTypes = {
    [Key in keyof GameTypes]: TypesById[GameId][Key];
};
type Backer = {
    player: string;
    cover: number;
    share: number;
};
interface BaseAction<Type extends string = string> {
    readonly type: Type;
    readonly player?: string;
    readonly seq?: number;
}
type BaseEvent<Type extends string = string> = {
    type: Type;
    seq: number;
};
type BaseResult = {
    winners: string[];
    reason: string;
};
type BaseSetup = {
    readonly seed?: Seed | undefined;
};
type BaseState = {
    readonly format: 1 | 2;
    readonly game: string;
    readonly seq: number;
    readonly phase: string;
    readonly seat: number;
    readonly players: readonly Readonly<Seated>[];
    readonly stream: DiceStream | null;
    readonly lastThrow: Readonly<Throw> | null;
};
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
    bankAt(points: number): FixedBot<DixMilleView>;
    readonly steady: FixedBot<TavernView>;
    readonly cautious: FixedBot<TavernView>;
    bold<View extends TavernView>(view: View, random: Random): View["legalActions"][number];
    level(name: LevelName, options?: LevelOptions): FixedBot<BaseView>;
}
declare function bustOdds(count: number, rules?: RuleLayer, options?: ThrowOptions): BustOdds;
interface BustOdds {
    busts: number;
    outcomes: number;
}
declare const cabezon: Game<CircleTypes<"cabezon">>;
type CabezonAction = DueloAction | BaseAction<"rebuy">;
declare function cabezonOdds(options: CabezonOddsOptions): TavernOdds;
type CabezonOddsOptions = OddsOptions & ProgressOptions & {
    readonly players: number;
    readonly rebuys?: boolean | undefined;
};
type CallAction = BaseAction<"call"> & {
    readonly items?: readonly string[] | undefined;
};
interface CarriedOver {
    players: (TavernEntrant & Record<"items", Item[]>)[];
}
declare function carryOver(view: TavernView): CarriedOver;
type Causes = {
    busted: "nothingToKeep";
    putOut: "throw" | "lastLicks" | "secondLoss" | "uncovered";
    called: "newStake";
    transfer: "announced";
    ended: "uncovered";
};
declare const CHAT: {
    opener: string[];
    polite: string[];
    lookalike: never[];
    pronoun: string[];
    article: string[];
    pluralArticle: string[];
    stake: string[];
    again: string[];
    for: string[];
    of: string[];
    to: string[];
    by: string[];
    more: string[];
    thousand: string[];
    million: string[];
    decimalMark: never[];
    unit: string[];
    money: string[];
    all: string[];
    allIn: string[];
    number: string[];
    face: never[];
    faces: string[];
    bust: string[];
    alsoRoll: string[];
    alsoBet: string[];
};
type CircleAction<Id extends CircleId> = Id extends "duelo" ? DueloAction : CabezonAction;
type CircleId = "duelo" | "cabezon";
type CirclePlayer = Account & {
    contending: boolean;
    orderThrow: number[] | null;
    rebought: boolean;
};
interface CircleSetup extends TavernSetup {
    readonly rules?: PartialTavernRules | undefined;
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
type Combination = KeptDice & {
    kind: CombinationKind;
    wilds?: number[];
};
type CombinationKind = keyof ScoringTable | "grown";
declare const COMMANDS: {
    roll: string[];
    inherit: string[];
    keep: string[];
    bank: string[];
    enterTurn: string[];
    bet: string[];
    check: string[];
    call: string[];
    cover: string[];
    raise: string[];
    rebuy: string[];
    fold: string[];
    with: string[];
    and: string[];
    wild: string[];
};
declare function commitmentOf(seed: Seed): string;
declare function createAdviser(rules?: RuleLayer): Adviser;
declare function createDice(seed: Seed): DiceStream;
declare function createMatch<G extends Game>(game: G, setup: SetupOf<G>): Match<G>;
declare function createRandom(seed: Seed): Random;
declare function createRoom<G extends Game>(game: G, options?: RoomOptions<G>): Room<G>;
type CustomCombination = {
    dice: number[];
    points: number;
};
declare function defaultAction<View extends BaseView>(view: View): View["legalActions"][number];
declare function defineVariant<Remembered = null>(game: Game<DixMilleTypes>, definition: VariantDefinition<Remembered>): Variant;
declare function describeAction(action: AnyTypes["action"], view: AnyTypes["view"], language: Language, names?: Names): string;
declare function describeAdvice(advice: Advice | TavernAdvice, view: AnyTypes["view"], language: Language, names?: Names): string;
declare function describeError(error: ErrorLike, language: Language, names?: Names): string;
declare function describeEvent(event: AnyEvent | VersionedNotice, language: Language, names?: Names): string;
declare function describeEvents(events: readonly (AnyEvent | VersionedNotice)[], language: Language, names?: Names): string[];
declare function describeGame(id: GameId, language: Language): Record<"title" | "summary", string>;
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
type Distribution = Estimate & {
    median: number;
    p90: number;
    histogram: number[][];
};
declare const dixMille: Game<DixMilleTypes>;
type DixMilleAction = ThrowAction<"roll"> | ThrowAction<"inherit"> | KeepAction | BaseAction<"bank"> | EnterTurnAction | ForfeitAction | JoinAction | AdjustAction;
type DixMilleEndedEvent = BaseEvent<"ended"> & DixMilleResult;
type DixMilleEntrant = {
    readonly id: string;
    readonly score?: number | undefined;
    readonly opened?: boolean | undefined;
    readonly diceSet?: Frozen<Die[]> | undefined;
};
type DixMilleEvent = RolledEvent | PlayerEvent<"missed"> | KeptEvent | PlayerEvent<"hotDice"> | PointsEvent<"banked"> | PointsEvent<"busted"> | PointsEvent<"penalized"> | PointsEvent<"wiped"> | OfferEvent<"offered"> | OfferEvent<"inherited"> | TurnEndedEvent | PlayerEvent<"turnStarted"> | FinalRoundStartedEvent | BaseEvent<"finalRoundCancelled"> | PlayerEvent<"forfeited"> | VoidedEvent | PlayerEvent<"overshot"> | MustConfirmEvent | PointsEvent<"fined"> | LostTurnEvent | PlayerEvent<"putOut"> | JoinedEvent | AdjustedEvent | DixMilleEndedEvent;
type DixMillePhase = "roll" | "keep" | "decide" | "retry" | "over";
type DixMillePlayer = Seated & {
    score: number;
    opened: boolean;
    bustStreak: number;
    diceSet?: Die[];
};
type DixMilleResult = Omit<BaseResult, "reason"> & {
    reason: "target" | "sixAlike" | "forfeit" | "instant" | "lastStanding" | "rounds";
};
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
    growSets?: boolean;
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
    readonly rules?: RuleLayer | undefined;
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
    readonly variant?: Readonly<VariantState>;
}
interface DixMilleTypes extends GameTypes {
    setup: DixMilleSetup;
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
    variant?: VariantView;
}
declare const duelo: Game<CircleTypes<"duelo">>;
type DueloAction = ThrowAction<"roll"> | AmountAction<"bet"> | BaseAction<"check"> | CallAction | RaiseAction | BaseAction<"fold"> | ForfeitAction | HostAction<"cancel">;
declare function dueloOdds(options?: OddsOptions): TavernOdds;
declare const english: WholeLanguage;
type EnterTurnAction = BaseAction<"enterTurn"> & {
    readonly points: number;
    readonly firstThrow?: boolean | undefined;
};
type EntrantOf<G extends Game> = SetupOf<G> extends infer Setup ? Setup extends Readonly<Record<"players", readonly (infer Entrant)[]>> ? Entrant : never : never;
type ErrorCode = "INVALID_ACTION" | "GAME_OVER" | "STALE_ACTION" | "NOT_YOUR_TURN" | "ILLEGAL_ACTION" | "INVALID_DICE" | "INVALID_KEEP" | "BANK_TOO_LOW" | "INVALID_AMOUNT" | "INSUFFICIENT_FUNDS" | "INVALID_ITEMS" | "INVALID_SETUP" | "UNSUPPORTED_RULES" | "INVALID_STATE" | "INVALID_RECORD";
type ErrorDetails = {
    readonly path?: string;
    readonly min?: number;
    readonly max?: number;
    readonly expected?: string | number;
    readonly allowed?: readonly (string | number | boolean | null)[];
    readonly rule?: string;
    readonly reason?: string;
    readonly action?: string;
    readonly why?: string | Readonly<Record<string, string>>;
    readonly item?: string;
    readonly player?: string;
    readonly round?: number;
    readonly actor?: string;
    readonly items?: readonly string[];
    readonly dice?: readonly number[];
    readonly add?: readonly number[];
    readonly thenAdd?: readonly number[];
    readonly index?: number;
    readonly cause?: ErrorCode;
};
type ErrorFacts = {
    readonly min: number;
    readonly max: number;
    readonly expected: string;
    readonly allowed: readonly (string | number)[];
    readonly action: string;
    readonly rule: string;
    readonly dice: readonly number[];
    readonly add: readonly number[];
    readonly item: string;
    readonly items: readonly string[];
    readonly player: string;
    readonly actor: string;
    readonly round: number;
    readonly move: number;
};
type ErrorLike = Pick<RuleError, "code" | "details">;
declare const ERRORS: {
    "action-shape": string;
    "bad-amount": string;
    "host-actions": string;
    "game-over": string;
    "stale-action": string;
    "not-your-turn": ({ expected }: Facts<"expected">) => string;
    "not-in": string;
    "legal-type": ({ action }: Facts<"action">) => string;
    "record-full": string;
    seeded: string;
    "how-many": ({ max }: Facts<"max">, say: Formats) => string;
    "not-a-face": string;
    "cannot-show": ({ allowed }: Facts<"allowed">, say: Formats) => string;
    "no-dice": string;
    "not-thrown": ({ dice }: Facts<"dice">, say: Formats) => string;
    "no-score": ({ dice }: Facts<"dice">, say: Formats) => string;
    "must-keep-all": ({ dice }: Facts<"dice">, say: Formats) => string;
    "exact-target": ({ max }: Facts<"max">, say: Formats) => string;
    "which-kept": string;
    "no-set": string;
    opening: ({ min }: Facts<"min">, say: Formats) => string;
    "minimum-bank": ({ min }: Facts<"min">, say: Formats) => string;
    "must-roll-hot-dice": string;
    "confirm-triples": ({ dice }: Facts<"dice">, say: Formats) => string;
    ceiling: string;
    "inherit-bust": string;
    variant: string;
    "mid-turn": string;
    "too-late": string;
    "table-full": string;
    "has-seat": string;
    "no-dice-to-lend": string;
    "score-range": ({ max }: Facts<"max">, say: Formats) => string;
    "turn-unfinished": string;
    "turn-ended": string;
    owed: string;
    "nothing-owed": string;
    "one-raise": string;
    "final-bet": string;
    "no-raise": string;
    "first-round": string;
    "rebuy-limit": string;
    "exact-bets": string;
    "hero-raise": string;
    backer: string;
    "no-room": string;
    "out-of-range": ({ min, max }: Facts<"min" | "max">, say: Formats) => string;
    funds: ({ min }: Facts<"min">, say: Formats) => string;
    "not-short": string;
    "not-held": ({ item }: Facts<"item">) => string;
    "not-at-hand": ({ max, item }: Facts<"max" | "item">, say: Formats) => string;
    "named-twice": ({ item }: Facts<"item">) => string;
    "similar-value": ({ min, max }: Facts<"min" | "max">, say: Formats) => string;
    "items-too-cheap": ({ min }: Facts<"min">, say: Formats) => string;
    "not-understood": ({ allowed }: Facts<"allowed">) => string;
    ambiguous: ({ allowed }: Facts<"allowed">) => string;
    "not-a-number": string;
    "unclear-amount": ({ allowed }: Facts<"allowed">) => string;
    "unclear-dice": ({ allowed }: Facts<"allowed">) => string;
    "wrong-amount": ({ expected, allowed }: Facts<"expected" | "allowed">) => string;
    "player-count": ({ min, max }: Facts<"min" | "max">, say: Formats) => string;
    "bad-name": string;
    "same-player": ({ player }: Facts<"player">) => string;
    "same-item": ({ item }: Facts<"item">) => string;
    "bad-purse": string;
    "short-purse": ({ player, min }: Facts<"player" | "min">, say: Formats) => string;
    "bad-item": string;
    "too-many-items": ({ max }: Facts<"max">, say: Formats) => string;
    "too-rich": string;
    "bad-score": string;
    "head-start": ({ player, max }: Facts<"player" | "max">, say: Formats) => string;
    "bad-dice": string;
    "bad-starter": string;
    "bad-seed": string;
    "unknown-preset": string;
    "preset-dice": ({ expected }: Facts<"expected">) => string;
    "unknown-rule": ({ rule }: Facts<"rule">) => string;
    "bad-rule": ({ rule }: Facts<"rule">) => string;
    "rule-range": ({ rule, min, max }: Facts<"rule" | "min" | "max">, say: Formats) => string;
    "rule-at-least": ({ rule, min }: Facts<"rule" | "min">, say: Formats) => string;
    "rule-at-most": ({ rule, max }: Facts<"rule" | "max">, say: Formats) => string;
    "which-busts": string;
    "low-limit": ({ min }: Facts<"min">, say: Formats) => string;
    "sum-twice": ({ expected }: Facts<"expected">) => string;
    "off-step": ({ min }: Facts<"min">, say: Formats) => string;
    "never-scores": string;
    "no-four-alike": ({ rule }: Facts<"rule">) => string;
    endless: string;
    "bad-setup": string;
    "bad-move": ({ move }: Facts<"move">, say: Formats) => string;
    "no-seed": string;
    "other-seed": string;
    unfinished: string;
    "not-seen": string;
    "not-shown": string;
    "not-seated": string;
    "no-version": string;
    "no-game": string;
    "in-game": string;
    contributing: string;
    "has-contributed": string;
    "bad-text": string;
    "too-poor": ({ min }: Facts<"min">, say: Formats) => string;
    "other-terms": string;
    "other-text": string;
    "no-contribution": string;
    "host-stepped-in": string;
    setup: string;
    saved: string;
    other: string;
    instead: ({ allowed }: Facts<"allowed">) => string;
    addDice: ({ add }: Facts<"add">, say: Formats) => string;
    orAddDice: ({ add }: Facts<"add">, say: Formats) => string;
    thenAddDice: ({ add }: Facts<"add">, say: Formats) => string;
    payWith: ({ items }: Facts<"items">, say: Formats) => string;
    inTurn: ({ player }: Facts<"player">) => string;
    inRound: ({ player, round }: Facts<"player" | "round">, say: Formats) => string;
    otherTurn: ({ actor }: Facts<"actor">) => string;
};
type Estimate = Interval & {
    count: number;
    min: number;
    max: number;
    sum: string;
    squares: string;
};
type EventOf<G extends Typed> = NonNullable<G["~types"]>["event"];
declare function eventsSince<G extends Game>(match: Match<G>, seq: number): EventOf<G>[];
type Facts<Names extends keyof ErrorFacts> = Pick<ErrorFacts, Names>;
type FinalRound = {
    startedBy: string;
    toPlay: string[];
};
type FinalRoundStartedEvent = PlayerEvent<"finalRoundStarted"> & {
    toPlay: string[];
    lastLicks?: true;
};
type FixedBot<Shown extends BaseView> = <View extends Shown>(view: View, random?: Random) => View["legalActions"][number];
type ForfeitAction = HostAction<"forfeit"> & {
    readonly who: string;
};
interface Formats {
    number(value: number): string;
    count(value: number, noun: keyof Nouns): string;
    plural(value: number, forms: Plural): string;
    list(entries: readonly (string | number)[]): string;
}
declare const french: WholeLanguage;
type Frozen<T> = {
    readonly [K in keyof T]: Frozen<T[K]>;
};
interface Game<Types extends GameTypes = GameTypes, Id extends string = Types["state"]["game"]> extends Typed<Types> {
    readonly id: Id;
    readonly seats: Readonly<Record<"min" | "max", number>>;
    create(setup: SetupOf<this>): StateOf<this>;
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
declare const GAMES: Readonly<Record<GameId, readonly [
    title: string,
    summary: string
]>>;
interface GameSolution extends Adviser {
    readonly firstPlayerWins: number;
    toBytes(): Uint8Array;
}
type GameTypes = {
    setup: BaseSetup;
    state: BaseState;
    action: BaseAction;
    event: BaseEvent;
    view: BaseView;
};
declare const heroe: Game<HeroeTypes>;
type HeroeAction = DueloAction | AmountAction<"cover">;
declare function heroeOdds(options?: HeroeOddsOptions): TavernOdds;
type HeroeOddsOptions = OddsOptions<PartialHeroeRules> & {
    readonly purses?: readonly number[] | undefined;
};
type HeroePlayer = Account & {
    cover: number;
    share: number;
};
type HeroeRules = Omit<TavernRules, "betCap"> & {
    coverThirdOf: "stake" | "remainder";
};
interface HeroeSetup extends TavernSetup {
    readonly rules?: PartialHeroeRules | undefined;
    readonly starter?: never;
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
type Holding<G extends Game> = [
    EntrantOf<G>
] extends [
    Readonly<Record<"coins", number>>
] ? Record<"coins", number> & Record<"items", Item[]> : Partial<Record<"coins", number> & Record<"items", Item[]>>;
type HostAction<Type extends string> = BaseAction<Type> & {
    readonly player?: never;
};
type HostActionType = "forfeit" | "cancel" | "join" | "adjust";
type HouseEnd = {
    kind: "pot" | "bank";
};
type Instant = {
    count: number;
    face?: number;
    effect: "win" | "out" | "loseTurn";
};
type Interval = {
    mean: number;
    low: number;
    high: number;
};
declare function isGameId(value: unknown): value is GameId;
declare function isRuleError(value: unknown): value is RuleError;
interface Item {
    id: string;
    value: number;
}
type JoinAction = HostAction<"join"> & {
    readonly who: string;
    readonly score?: number | undefined;
    readonly opened?: boolean | undefined;
};
type JoinedEvent = PlayerEvent<"joined"> & {
    score: number;
};
type JudgedEvent = PlayerEvent<"judged"> & {
    sum: number;
    verdict: Verdict;
};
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
    canRoll?: boolean;
}
declare const KEEPS: {
    wild: string;
    alike: ({ count, face }: {
        count: number;
        face: number;
    }) => string;
    straight: string;
    lowStraight: string;
    highStraight: string;
    fullHouse: string;
    threePairs: string;
    fourAndPair: string;
    twoTriples: string;
    nothing: string;
};
type KeptDice = {
    dice: number[];
    points: number;
};
type KeptEvent = PlayerEvent<"kept"> & KeptDice & {
    bonus: number;
    turnPoints: number;
};
declare const LABELS: {
    roll: ({ toRoll }: {
        toRoll: number;
    }, say: Formats) => string;
    inherit: ({ points, toRoll }: {
        points: number;
        toRoll: number;
    }, say: Formats) => string;
    keep: ({ dice, points }: {
        dice: readonly number[];
        points: number;
    }, say: Formats) => string;
    keepUnscored: ({ dice }: {
        dice: readonly number[];
    }, say: Formats) => string;
    keepAt: ({ keep, places }: {
        keep: string;
        places: readonly number[];
    }, say: Formats) => string;
    bank: ({ points }: {
        points: number;
    }, say: Formats) => string;
    enterTurn: ({ points }: {
        points: number;
    }, say: Formats) => string;
    bet: ({ amount }: {
        amount: number;
    }, say: Formats) => string;
    check: string;
    call: ({ owed }: {
        owed: number;
    }, say: Formats) => string;
    callWithItems: ({ owed, items, coins }: {
        owed: number;
        items: readonly string[];
        coins: number;
    }, say: Formats) => string;
    stakeAgain: ({ owed }: {
        owed: number;
    }, say: Formats) => string;
    stakeAgainWithItems: ({ owed, items, coins }: {
        owed: number;
        items: readonly string[];
        coins: number;
    }, say: Formats) => string;
    cover: ({ amount }: {
        amount: number;
    }, say: Formats) => string;
    raise: ({ to }: {
        to: number;
    }, say: Formats) => string;
    rebuy: ({ owed }: {
        owed: number;
    }, say: Formats) => string;
    fold: string;
    forfeit: ({ who }: {
        who: string;
    }) => string;
    cancel: string;
    join: ({ who, score }: {
        who: string;
        score: number;
    }, say: Formats) => string;
    adjust: ({ who, points }: {
        who: string;
        points: number;
    }, say: Formats) => string;
};
type Language = Pick<WholeLanguage, "locale" | "nouns"> & Parts;
type Layer<Rules> = {
    readonly [Key in keyof Rules]?: Frozen<Rules[Key]> | (undefined extends Rules[Key] ? false : never) | undefined;
};
type LevelName = "easy" | "medium" | "hard";
type LevelOptions = {
    readonly alwaysCovers?: boolean | undefined;
};
declare function listKeeps(dice: readonly number[], rules?: RuleLayer, kept?: Frozen<KeptDice[]>): Keep[];
declare function loadMatch(record: unknown): Match<AnyGame>;
declare function loadMatch<G extends Game>(record: unknown, game: G): Match<G>;
declare function loadRoom(saved: unknown): Room<AnyGame>;
declare function loadRoom<G extends Game>(saved: unknown, game: G): Room<G>;
declare function loadSolution(bytes: Uint8Array | ArrayBuffer): GameSolution;
type LostTurnEvent = PointsEvent<"lostTurn"> & {
    why?: VariantText[];
};
type Lot = {
    coins: number;
    items: Item[];
};
interface Match<G extends Game = AnyGame<string>> {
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
interface MatchRecord<G extends Game = AnyGame<string>> {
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
type MustConfirmEvent = PlayerEvent<"mustConfirm"> & {
    faces: number[];
};
interface Names {
    readonly player?: ((id: string) => string | undefined) | undefined;
    readonly item?: ((id: string) => string | undefined) | undefined;
}
type NetGain = {
    player: string;
    coins: number;
    itemValue?: number;
};
type Notice<G extends Game = AnyGame<string>> = (PlayerNotice<"seated"> & Holding<G>) | (PlayerNotice<"unseated"> & Holding<G>) | PlayerNotice<"leaving"> | (Record<"type", "started"> & Record<"terms", Terms<G>>) | PlayerNotice<"contributed"> | (Record<"type", "startCancelled"> & Record<"missing", string[]>) | PlayerNotice<"timedOut"> | Record<"type", "undone">;
type Nouns = Readonly<Record<"point" | "coin" | "die", Plural>>;
type OddsOptions<Rules = PartialTavernRules> = {
    readonly bet?: number | undefined;
    readonly rules?: Rules | undefined;
};
type Offer = {
    points: number;
    toRoll: number;
    which?: number[];
};
type OfferEvent<Type extends string> = PlayerEvent<Type> & Offer;
type OptionsFor<Type> = [
    Type
] extends [
    HostActionType
] ? [
    options: Readonly<Record<"asHost", true>>
] : [
    options?: PlayOptions | number
];
type OrderTiedEvent = BaseEvent<"orderTied"> & {
    players: string[];
};
declare function parseAction<View extends BaseView>(text: string, view: View, language: Language, names?: Names): TypedAction<View>;
declare function parseDice(text: string, options: ParseDiceOptions): number[];
declare function parseDice(text: string): number[];
type ParseDiceOptions = {
    readonly wilds?: boolean | undefined;
};
declare function parseNumber(text: string, language: Language): number;
type PartialHeroeRules = Layer<HeroeRules> & {
    readonly betCap?: never;
};
type PartialTavernRules = Layer<TavernRules> & {
    readonly coverThirdOf?: never;
};
type PartOf<Texts> = {
    readonly [Key in keyof Texts]?: Texts[Key] extends (values: infer Values, say: Formats) => string ? (values: Values, say: Formats) => string | undefined : Texts[Key];
};
type Parts = {
    readonly [Name in keyof Omit<WholeLanguage, "locale" | "nouns">]?: PartOf<WholeLanguage[Name]>;
};
interface Played<Event> {
    ok: true;
    events: Event[];
}
type PlayerActionType = Exclude<AnyTypes["action"]["type"], HostActionType>;
type PlayerCoins = {
    player: string;
    coins: number;
};
type PlayerEnd = {
    kind: "player";
    id: string;
};
type PlayerEvent<Type extends string> = BaseEvent<Type> & {
    player: string;
};
type PlayerNotice<Type extends string> = {
    type: Type;
    player: string;
};
interface PlayerReview {
    player: string;
    luck: number;
    mistakes: Mistake[];
}
interface PlayOptions {
    readonly asHost?: boolean | undefined;
}
type Plural = readonly [
    one: string,
    other: string,
    many?: string
] | Readonly<Partial<Record<Intl.LDMLPluralRule, string>> & Record<"other", string>>;
type PointsEvent<Type extends string> = PlayerEvent<Type> & {
    points: number;
};
declare const portuguese: WholeLanguage;
type PresetName = "classic" | "short" | "fiveDice" | "sevenDice" | "farkle" | "zilch" | "kingdomCome" | "greed" | "minimal" | "french" | "wimpout";
declare const presets: Readonly<Record<PresetName, RuleLayer>>;
declare const PRESETS: Readonly<Record<PresetName, readonly [
    title: string,
    summary: string
]>>;
declare function previewKeep(view: DixMilleView, dice: readonly number[], which?: readonly number[]): KeepPreview | Refused;
declare function printable(text: string): string;
type Progress = {
    done: number;
    total: number;
};
type ProgressOptions = {
    readonly onProgress?: ((progress: Progress) => void) | undefined;
};
interface Proof<G extends Game = AnyGame<string>> {
    secret: string;
    texts: string[];
    record: MatchRecord<G>;
}
type ProofOptions<G extends Game = Game> = {
    readonly contribution?: Readonly<Record<"player" | "text", string>> | undefined;
    readonly seen?: readonly Readonly<Record<"type", string>>[] | undefined;
    readonly game?: G | undefined;
};
declare function publicRecord<G extends Game>(match: Match<G>): MatchRecord<G>;
type RaiseAction = BaseAction<"raise"> & {
    readonly to: number;
};
type Random = () => number;
declare function randomSeed(): string;
type Range = {
    min: number;
    max: number;
};
interface Ratio {
    numerator: bigint;
    denominator: bigint;
    value: number;
    toJSON?(): Record<"numerator" | "denominator", string> & Record<"value", number>;
}
interface Refused {
    ok: false;
    error: RuleError;
}
declare function resolveRules(...layers: readonly (RuleLayer | undefined)[]): DixMilleRules;
declare function reviewMatch(match: Match<Game<DixMilleTypes, string>>, adviser?: Adviser): PlayerReview[];
interface Roll {
    dice: number[];
    stream: DiceStream;
}
declare function rollDice(stream: DiceStream, count: number): Roll;
type RolledEvent = PlayerEvent<"rolled"> & {
    dice: number[];
};
interface Room<G extends Game = AnyGame<string>> {
    seat(entrant: EntrantOf<G>): RoomEvent<G>[];
    unseat(id: string): RoomEvent<G>[];
    start(): RoomEvent<G>[];
    timeOut(version: number): RoomEvent<G>[];
    playAsHost(action: Extract<ActionOf<G>, Readonly<Record<"type", HostActionType>>>): RoomEvent<G>[];
    undo(): RoomEvent<G>[];
    close(): RoomEvent<G>[];
    receive(player: string | undefined, message: unknown): Played<RoomEvent<G>> | Refused;
    view(): RoomView<G>;
    since(version: number): RoomUpdate<G>;
    proof(): Proof<G> | null;
    save(): string;
}
declare const ROOM: {
    seated: ({ player }: {
        player: string;
    }) => string;
    seatedWith: ({ player, lot }: {
        player: string;
        lot: Lot;
    }, say: Formats) => string;
    unseated: ({ player }: {
        player: string;
    }) => string;
    unseatedWith: ({ player, lot }: {
        player: string;
        lot: Lot;
    }, say: Formats) => string;
    leaving: ({ player }: {
        player: string;
    }) => string;
    started: string;
    startedWithContributions: string;
    contributed: ({ player }: {
        player: string;
    }) => string;
    startCancelled: ({ missing }: {
        missing: readonly string[];
    }, say: Formats) => string;
    timedOut: ({ player }: {
        player: string;
    }) => string;
    undone: string;
};
type RoomEvent<G extends Game = AnyGame<string>> = (EventOf<G> | Notice<G>) & Record<"version", number>;
type RoomOptions<G extends Game = AnyGame<string>> = {
    readonly rules?: (SetupOf<G> & Readonly<Partial<Record<"rules", unknown>>>)["rules"];
    readonly realDice?: boolean | undefined;
    readonly contributions?: boolean | undefined;
};
type RoomSeat<G extends Game = AnyGame<string>> = {
    id: string;
    leaving: boolean;
} & Holding<G>;
type RoomStage = "waiting" | "contributing" | "playing";
interface RoomUpdate<G extends Game = AnyGame<string>> {
    reset: boolean;
    events: RoomEvent<G>[];
    view: RoomView<G>;
}
interface RoomView<G extends Game = AnyGame<string>> {
    version: number;
    stage: RoomStage;
    gameId: G["id"];
    rules: (ViewOf<G> & Record<"rules", unknown>)["rules"];
    seats: RoomSeat<G>[];
    game: ViewOf<G> | null;
    terms: Terms<G> | null;
    missing: string[];
    commission: number;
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
declare function ruleFields(game: AnyGame<string>, language: Language): RuleField[];
interface RuleLayer extends Layer<Omit<DixMilleRules, "scoring">> {
    readonly preset?: PresetName | undefined;
    readonly scoring?: Layer<ScoringTable> | undefined;
}
type RulePath = Exclude<keyof DixMilleRules, "scoring"> | `scoring.${keyof ScoringTable}` | keyof TavernRules | keyof HeroeRules;
declare const RULES: {
    goal: string;
    turn: string;
    scoring: string;
    house: string;
    variant: string;
    bets: string;
    target: ({ target }: {
        target: number;
    }, say: Formats) => string;
    none: string;
    laterSeats: string;
    everyone: string;
    lastLicks: string;
    tieLoses: string;
    rounds: ({ rounds }: {
        rounds: number;
    }, say: Formats) => string;
    earliestWins: string;
    sharedWins: string;
    throw: ({ dice }: {
        dice: number;
    }, say: Formats) => string;
    decide: string;
    bust: string;
    throwsApart: string;
    pays: ({ name, points }: {
        name: string;
        points: number;
    }, say: Formats) => string;
    paysAtLeast: ({ name, points }: {
        name: string;
        points: number;
    }, say: Formats) => string;
    anyAlike: ({ count }: {
        count: number;
    }, say: Formats) => string;
    otherAlike: ({ count }: {
        count: number;
    }, say: Formats) => string;
    fullHouse: string;
    threePairs: string;
    fourAndPair: string;
    twoTriples: string;
    nothing: string;
    opening: ({ opening }: {
        opening: number;
    }, say: Formats) => string;
    minimumBank: ({ minimumBank }: {
        minimumBank: number;
    }, say: Formats) => string;
    inheritBust: string;
    inheritBank: string;
    heirOpened: string;
    threeBusts: ({ threeBustPenalty }: {
        threeBustPenalty: number;
    }, say: Formats) => string;
    threeFirstBusts: ({ threeBustPenalty }: {
        threeBustPenalty: number;
    }, say: Formats) => string;
    firstThrowPenalty: ({ firstThrowPenalty }: {
        firstThrowPenalty: number;
    }, say: Formats) => string;
    scoreFloor: ({ scoreFloor }: {
        scoreFloor: number;
    }, say: Formats) => string;
    lastDieBonus: ({ lastDieBonus }: {
        lastDieBonus: number;
    }, say: Formats) => string;
    fourTwosWipe: string;
    sixAlikeWins: string;
    mustRollHotDice: string;
    exactTarget: string;
    mustKeepAll: string;
    growSets: string;
    wildMayStay: string;
    confirmTriples: string;
    rethrow: string;
    win: ({ name }: {
        name: string;
    }) => string;
    out: ({ name }: {
        name: string;
    }) => string;
    loseTurn: ({ name }: {
        name: string;
    }) => string;
    undescribed: ({ id }: {
        id: string;
    }) => string;
    overrides: string;
    weighted: ({ number, weights }: {
        number: number;
        weights: string;
    }, say: Formats) => string;
    wildSide: ({ number, wild }: {
        number: number;
        wild: number;
    }, say: Formats) => string;
    ownDice: ({ players }: {
        players: readonly string[];
    }, say: Formats) => string;
    any: string;
    notAlone: string;
    singlesAndTriples: string;
    laps: string;
    hero: string;
    winningSums: ({ sums }: {
        sums: readonly number[];
    }, say: Formats) => string;
    losingSums: ({ sums }: {
        sums: readonly number[];
    }, say: Formats) => string;
    otherSums: string;
    heroLoss: string;
    lossIsFinal: string;
    rebuy: string;
    rebuyLimit: string;
    lastStanding: string;
    minimumBet: ({ minimumBet }: {
        minimumBet: number;
    }, say: Formats) => string;
    answers: string;
    covers: string;
    allCheck: string;
    laterRounds: string;
    heroRaise: string;
    fold: string;
    oneRaise: string;
    firstRound: string;
    stake: string;
    remainder: string;
    noLimit: string;
    limit: ({ limit }: {
        limit: number;
    }, say: Formats) => string;
    purses: string;
    heroLimit: ({ limit }: {
        limit: number;
    }, say: Formats) => string;
    short: string;
    items: ({ percent }: {
        percent: number;
    }, say: Formats) => string;
    itemsMayExceed: ({ percent }: {
        percent: number;
    }, say: Formats) => string;
    finalBet: string;
    heroItems: string;
    pot: ({ percent }: {
        percent: number;
    }, say: Formats) => string;
    laterBets: ({ percent }: {
        percent: number;
    }, say: Formats) => string;
    unmatched: string;
};
interface RuleSection {
    title: string;
    lines: string[];
}
type ScoreChange = {
    readonly player: string;
    readonly points?: number | undefined;
    readonly opened?: boolean | undefined;
    readonly why: VariantText;
};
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
declare function scoreSheet(match: Match<Game<DixMilleTypes, string>>): SheetRow[];
type ScoringTable = {
    alike: number[][];
    straight: number;
    lowStraight: number;
    highStraight: number;
    fullHouse: number;
    threePairs: number;
    fourAndPair: number;
    twoTriples: number;
    nothing: number;
    custom?: CustomCombination[];
};
type Seated = {
    id: string;
    active: boolean;
};
type Seed = string | number;
type Sentences = {
    readonly [Type in AnyEvent["type"]]: (event: Spoken<Type>, say: Formats) => string;
};
declare const SETTINGS: {
    dice: [
        string,
        string
    ];
    target: [
        string,
        string
    ];
    finalRound: [
        string,
        string,
        {
            laterSeats: string;
            everyone: string;
            none: string;
            lastLicks: string;
        }
    ];
    opening: [
        string,
        string
    ];
    minimumBank: [
        string,
        string
    ];
    inheritBust: [
        string,
        string
    ];
    threeBustPenalty: [
        string,
        string
    ];
    bustsCounted: [
        string,
        string,
        {
            firstThrow: string;
            any: string;
        }
    ];
    lastDieBonus: [
        string,
        string
    ];
    fourTwosWipe: [
        string,
        string
    ];
    sixAlikeWins: [
        string,
        string
    ];
    mustRollHotDice: [
        string,
        string
    ];
    "scoring.alike": [
        string,
        string
    ];
    "scoring.straight": [
        string,
        string
    ];
    "scoring.lowStraight": [
        string,
        string
    ];
    "scoring.highStraight": [
        string,
        string
    ];
    "scoring.fullHouse": [
        string,
        string
    ];
    "scoring.threePairs": [
        string,
        string
    ];
    "scoring.fourAndPair": [
        string,
        string
    ];
    "scoring.twoTriples": [
        string,
        string
    ];
    "scoring.nothing": [
        string,
        string
    ];
    "scoring.custom": [
        string,
        string
    ];
    exactTarget: [
        string,
        string
    ];
    mustKeepAll: [
        string,
        string
    ];
    growSets: [
        string,
        string
    ];
    confirmTriples: [
        string,
        string,
        {
            false: string;
            score: string;
            rethrow: string;
        }
    ];
    instant: [
        string,
        string
    ];
    inheritBank: [
        string,
        string
    ];
    firstThrowPenalty: [
        string,
        string
    ];
    scoreFloor: [
        string,
        string
    ];
    diceSet: [
        string,
        string
    ];
    wilds: [
        string,
        string,
        {
            false: string;
            any: string;
            notAlone: string;
            singlesAndTriples: string;
        }
    ];
    rounds: [
        string,
        string
    ];
    sharedWins: [
        string,
        string
    ];
    limit: [
        string,
        string
    ];
    minimumBet: [
        string,
        string
    ];
    commissionPercent: [
        string,
        string
    ];
    itemTolerancePercent: [
        string,
        string
    ];
    commissionOn: [
        string,
        string,
        {
            pot: string;
            laterBets: string;
        }
    ];
    itemsMayExceed: [
        string,
        string
    ];
    winningSums: [
        string,
        string
    ];
    losingSums: [
        string,
        string
    ];
    betCap: [
        string,
        string,
        {
            purses: string;
            limit: string;
        }
    ];
    coverThirdOf: [
        string,
        string,
        {
            stake: string;
            remainder: string;
        }
    ];
};
type SetupInput<G extends Typed> = SetupOf<G>;
type SetupOf<G extends Typed> = NonNullable<G["~types"]>["setup"];
type SharesSetEvent = BaseEvent<"sharesSet"> & {
    shares: PlayerCoins[];
};
interface SheetRow extends TurnSummary {
    round: number;
    player: string;
    penalty: number;
    adjusted?: number;
    others?: Pick<AdjustedEvent, "player" | "points" | "score">[];
    seq: number;
}
declare function simulate<G extends AnyGame<string>>(game: G, options: SimulateOptions<G>): Simulation;
type SimulateOptions<G extends AnyGame<string>> = ProgressOptions & {
    readonly setup: SetupOf<G>;
    readonly bots: readonly ((view: ViewOf<G>, random: Random) => BaseAction)[];
    readonly games: number;
    readonly seed: Seed;
    readonly from?: number | undefined;
    readonly maxActions?: number | undefined;
    readonly rotateSeats?: boolean | undefined;
};
interface Simulation {
    game: GameId;
    seed: string;
    table?: string;
    ranges: number[][];
    games: number;
    unfinished: number;
    cancelled: number;
    wins: number[];
    winRates: Interval[];
    length: Estimate;
    turns: Distribution;
    pointsPerTurn: Estimate | null;
    turnPoints: Estimate[];
    net: Estimate[];
    commission: Estimate | null;
    staked: Estimate | null;
    houseEdge: number | null;
}
interface Situation {
    headline: string;
    facts: string[];
    prompt: string;
}
declare function solveGame(rules?: RuleLayer, options?: ProgressOptions): GameSolution;
declare function solveTurn(rules?: RuleLayer, options?: ProgressOptions): TurnSolution;
declare const spanish: WholeLanguage;
type Spoken<Type extends AnyEvent["type"]> = Extract<AnyEvent, Record<"type", Type>> & (Type extends keyof Causes ? Partial<Record<"cause", Causes[Type]>> : unknown);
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
type Subject<English> = {
    readonly [Key in keyof English]: English[Key] extends (values: infer Values, say: Formats) => string ? (values: Values, say: Formats) => string : Readonly<English[Key]>;
};
type TavernAction = CabezonAction | HeroeAction;
interface TavernAdvice<Action extends TavernAction = TavernAction> {
    action: Action;
    value: number;
}
type TavernEndedEvent = BaseEvent<"ended"> & TavernResult;
interface TavernEntrant {
    readonly id: string;
    readonly coins: number;
    readonly items?: readonly Readonly<Item>[] | undefined;
}
type TavernEvent = RolledEvent | OrderTiedEvent | PlayerEvent<"starterChosen"> | WagerEvent<"bet"> | WagerEvent<"called"> | WagerEvent<"raised"> | WagerEvent<"covered"> | WagerEvent<"rebought"> | PlayerEvent<"checked"> | PlayerEvent<"folded"> | PlayerEvent<"putOut"> | PlayerEvent<"forfeited"> | JudgedEvent | BaseEvent<"bettingStarted"> | BaseEvent<"throwingStarted"> | SharesSetEvent | TransferEvent | TavernEndedEvent;
interface TavernOdds {
    wins: Ratio[];
    gains: Ratio[];
    ignoresPurses?: true;
}
type TavernOutcome = Omit<BaseResult, "reason"> & {
    reason: "roll" | "lastStanding" | "cancelled";
    commission: number;
    itemValues?: number[];
};
type TavernPhase = "order" | "open" | "cover" | "betting" | "roll" | "rebuy" | "over";
type TavernPlayer = Seated & {
    coins: number;
    items: Item[];
    bet: number;
    paid: number;
    pledged: Item[];
};
type TavernResult = Omit<TavernOutcome, "itemValues"> & {
    net: NetGain[];
};
type TavernRules = {
    limit: number | null;
    minimumBet: number;
    commissionPercent: number;
    itemTolerancePercent: number;
    commissionOn?: "pot" | "laterBets";
    betCap?: "purses" | "limit";
    itemsMayExceed?: boolean;
    winningSums?: number[];
    losingSums?: number[];
};
type TavernSetup = BaseSetup & {
    readonly players: readonly TavernEntrant[];
};
type TavernState = Omit<BaseState, "phase" | "players"> & {
    readonly phase: TavernPhase;
    readonly rules: Readonly<TavernRules>;
    readonly players: readonly Readonly<Account>[];
    readonly result: Readonly<TavernOutcome> | null;
    readonly openingPot?: number;
};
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
interface Terms<G extends Game = AnyGame<string>> {
    game: G["id"];
    setup: SetupOf<G>;
    commitment: string | null;
    contributions: boolean;
}
interface Throw {
    player: string;
    dice: number[];
}
type ThrowAction<Type extends string> = BaseAction<Type> & {
    readonly dice?: readonly number[] | undefined;
};
type ThrowOptions = {
    readonly which?: readonly number[] | undefined;
    readonly toConfirm?: readonly number[] | undefined;
    readonly kept?: Frozen<KeptDice[]> | undefined;
    readonly toGo?: number | undefined;
};
interface TransferEvent extends BaseEvent<"transfer"> {
    from: PlayerEnd | HouseEnd;
    to: PlayerEnd | HouseEnd;
    coins: number;
    items: Item[];
    reason: TransferReason;
}
type TransferReason = "bet" | "call" | "raise" | "cover" | "rebuy" | "unmatched" | "refund" | "commission" | "payout";
type Turn = {
    points: number;
    dice: number[];
    toRoll: number;
    kept: KeptDice[];
    firstThrow: boolean;
    which?: number[];
    toConfirm?: number[];
};
type TurnChanges<Memo = null> = {
    readonly changes?: readonly ScoreChange[] | undefined;
    readonly memo?: Frozen<Memo> | undefined;
};
type TurnEndedEvent = PlayerEvent<"turnEnded"> & TurnSummary;
type TurnEnding = Readonly<Omit<TurnSummary, "outcome" | "score">> & {
    readonly outcome: "bank" | "bust" | "wipe" | "loseTurn";
};
type TurnOutcome = "bank" | "bust" | "wipe" | "sixAlike" | "forfeit" | Instant["effect"];
interface TurnSolution extends Adviser {
    readonly expectedPoints: number;
    readonly rollsForEver: boolean;
    readonly ignoredRules: (keyof DixMilleRules)[];
}
type TurnState = Turn & {
    loneDice: number;
};
type TurnSummary = {
    outcome: TurnOutcome;
    points: number;
    lost: number;
    penalty: number;
    score: number;
};
type Typed<Types extends GameTypes = GameTypes> = {
    readonly "~types"?: Types;
};
type TypedAction<View extends BaseView> = Exclude<View["legalActions"][number], Record<"type", Exclude<AnyTypes["action"]["type"], PlayerActionType>>>;
type TypesById = {
    dixMille: DixMilleTypes;
    duelo: CircleTypes<"duelo">;
    cabezon: CircleTypes<"cabezon">;
    heroe: HeroeTypes;
};
type UndoOptions = {
    readonly pastThrows?: boolean | undefined;
};
type Variant = Game<DixMilleTypes, string>;
type VariantBars = {
    noBank: VariantText | null;
    noRoll: VariantText | null;
};
interface VariantDefinition<Memo = null> {
    readonly id: string;
    readonly description?: VariantText | undefined;
    readonly memo?: Memo;
    whyNoBank?(position: VariantPosition<NoInfer<Memo>>): VariantText | null | false;
    whyNoRoll?(position: VariantPosition<NoInfer<Memo>>): VariantText | null | false;
    score?(dice: readonly number[], usual: number | null, position: VariantPosition<NoInfer<Memo>>): number | null;
    afterTurn?(position: VariantPosition<NoInfer<Memo>>, ending: TurnEnding): TurnChanges<NoInfer<Memo>> | null | false;
}
type VariantKeep = KeptDice & VariantBars;
interface VariantPosition<Memo = null> {
    readonly player: Frozen<DixMillePlayer>;
    readonly rivals: Frozen<DixMillePlayer[]>;
    readonly turn: VariantTurn;
    readonly rules: Frozen<DixMilleRules>;
    readonly round: number;
    readonly isFinalRound: boolean;
    readonly memo: Frozen<Memo>;
}
type VariantState = VariantBars & {
    id: string;
    memo: NonNullable<unknown> | null;
    round: number;
    throws: number;
    hotDice: number;
    keeps: VariantKeep[];
};
type VariantText = string | Readonly<Record<string, string>>;
type VariantTurn = {
    readonly points: number;
    readonly dice: readonly number[];
    readonly kept: Frozen<KeptDice[]>;
    readonly diceLeft: number | null;
    readonly throws: number;
    readonly hotDice: number;
};
type VariantView = VariantState & {
    description: VariantText | null;
};
declare const VERBS: {
    roll: string;
    inherit: string;
    keep: string;
    bank: string;
    enterTurn: string;
    bet: string;
    check: string;
    call: string;
    cover: string;
    raise: string;
    rebuy: string;
    fold: string;
};
type Verdict = "win" | "lose" | "pass";
interface Verified<G extends Game = AnyGame> {
    ok: true;
    match: Match<G>;
    unseen: AnyEvent[];
}
declare function verifyProof<G extends Game, Given extends Game = AnyGame>(proof: unknown, terms: Terms<G> | null, options?: ProofOptions<Given>): Verified<Given> | Refused;
declare function verifyRecord<G extends Game = AnyGame>(record: unknown, commitment: string, seen?: readonly BaseEvent[], views?: readonly BaseView[], game?: G): Verified<G> | Refused;
type VersionedNotice = Notice & Record<"version", number>;
declare function viewAt<G extends Game>(match: Match<G>, seq: number): ViewOf<G>;
type ViewOf<G extends Typed> = NonNullable<G["~types"]>["view"];
declare const VIEWS: {
    holds: ({ player, holds }: {
        player: string;
        holds: string;
    }) => string;
    holdsWithBet: ({ player, holds, bet }: {
        player: string;
        holds: string;
        bet: number;
    }, say: Formats) => string;
    out: ({ line }: {
        line: string;
    }) => string;
    target: ({ target }: {
        target: number;
    }, say: Formats) => string;
    round: ({ round, rounds }: {
        round: number;
        rounds: number;
    }, say: Formats) => string;
    finalRound: ({ player }: {
        player: string;
    }) => string;
    bestScore: ({ score }: {
        score: number;
    }, say: Formats) => string;
    mustPass: ({ score }: {
        score: number;
    }, say: Formats) => string;
    turnPoints: ({ points }: {
        points: number;
    }, say: Formats) => string;
    needsExactly: ({ points }: {
        points: number;
    }, say: Formats) => string;
    thrown: ({ dice }: {
        dice: readonly number[];
    }, say: Formats) => string;
    voidFaces: ({ dice }: {
        dice: readonly number[];
    }, say: Formats) => string;
    diceInHand: ({ dice }: {
        dice: readonly string[];
    }, say: Formats) => string;
    die: ({ number }: {
        number: number;
    }, say: Formats) => string;
    wildDie: ({ number }: {
        number: number;
    }, say: Formats) => string;
    noMove: ({ player, points }: {
        player: string;
        points: number;
    }, say: Formats) => string;
    appliesTo: ({ player }: {
        player: string;
    }) => string;
    pot: ({ pot }: {
        pot: string;
    }) => string;
    emptyPot: string;
    owed: ({ owed }: {
        owed: number;
    }, say: Formats) => string;
    gains: ({ player, coins }: {
        player: string;
        coins: number;
    }, say: Formats) => string;
    loses: ({ player, coins }: {
        player: string;
        coins: number;
    }, say: Formats) => string;
    gainsWithItems: ({ player, coins }: {
        player: string;
        coins: number;
    }, say: Formats) => string;
    losesWithItems: ({ player, coins }: {
        player: string;
        coins: number;
    }, say: Formats) => string;
    evenWithItems: ({ player }: {
        player: string;
    }) => string;
    withoutItems: string;
    commission: ({ commission }: {
        commission: number;
    }, say: Formats) => string;
    choices: ({ choices }: {
        choices: readonly string[];
    }) => string;
    amounts: ({ least, most }: {
        least: string;
        most: string;
    }) => string;
    askRoll: string;
    askInherit: string;
    askKeep: string;
    losingKeeps: ({ labels }: {
        labels: readonly string[];
    }, say: Formats) => string;
    askDecide: string;
    bankWins: string;
    bankShares: string;
    bankTies: string;
    bankLoses: string;
    bankReaches: string;
    askRollOn: ({ why }: {
        why: string;
    }) => string;
    askRetry: string;
    askOrder: string;
    askOpen: string;
    askCover: ({ unmatched }: {
        unmatched: number;
    }, say: Formats) => string;
    lastCheck: string;
    askBetting: string;
    askStake: string;
    askRebuy: string;
    stakeAgain: string;
    short: ({ action, owed, coins }: {
        action: string;
        owed: number;
        coins: number;
    }, say: Formats) => string;
    onlyWithItems: ({ action, owed, coins }: {
        action: string;
        owed: number;
        coins: number;
    }, say: Formats) => string;
    noItemsFit: string;
    coinsOnly: string;
};
type VoidedEvent = PlayerEvent<"voided"> & {
    faces?: number[];
};
type WagerEvent<Type extends string> = PlayerEvent<Type> & {
    amount: number;
};
interface WholeLanguage {
    readonly locale: string;
    readonly nouns: Nouns;
    readonly sentences: Sentences;
    readonly room: Subject<typeof ROOM>;
    readonly labels: Subject<typeof LABELS>;
    readonly verbs: Subject<typeof VERBS>;
    readonly keeps: Subject<typeof KEEPS>;
    readonly views: Subject<typeof VIEWS>;
    readonly advice: Subject<typeof ADVICE>;
    readonly errors: Subject<typeof ERRORS>;
    readonly rules: Subject<typeof RULES>;
    readonly games: Subject<typeof GAMES>;
    readonly presets: Subject<typeof PRESETS>;
    readonly settings: Subject<typeof SETTINGS>;
    readonly commands: Readonly<Record<keyof typeof COMMANDS, readonly string[]>>;
    readonly chat: Readonly<Record<keyof typeof CHAT, readonly string[]>>;
}
type WildRule = "any" | "notAlone" | "singlesAndTriples";
export {
    type Accepted,
    type ActionOf,
    type Advice,
    type Adviser,
    type Amended,
    type AnyEvent,
    type AnyGame,
    type AnyTypes,
    type BaseAction,
    type BaseView,
    type BestDice,
    type Bot,
    type Bots,
    type BustOdds,
    type CabezonAction,
    type CarriedOver,
    type CircleSetup,
    type CircleState,
    type CircleTypes,
    type CircleView,
    type DiceStream,
    type Die,
    type DixMilleAction,
    type DixMilleEvent,
    type DixMilleRules,
    type DixMilleSetup,
    type DixMilleState,
    type DixMilleTypes,
    type DixMilleView,
    type DueloAction,
    type ErrorCode,
    type EventOf,
    type FixedBot,
    type Formats,
    type Game,
    type GameId,
    type GameSolution,
    type HeroeAction,
    type HeroeSetup,
    type HeroeState,
    type HeroeTypes,
    type HeroeView,
    type Item,
    type Keep,
    type KeepAction,
    type KeepPreview,
    type Language,
    type LevelName,
    type Match,
    type MatchRecord,
    type Mistake,
    type Names,
    type PlayOptions,
    type Played,
    type PlayerActionType,
    type PlayerReview,
    type Plural,
    type PresetName,
    type Proof,
    type Random,
    type Ratio,
    type Refused,
    type Roll,
    type Room,
    type RoomEvent,
    type RoomUpdate,
    type RoomView,
    RuleError,
    type RuleField,
    type RuleLayer,
    type RuleSection,
    type ScoreCount,
    type ScoreOdds,
    type Sentences,
    type SetupInput,
    type SetupOf,
    type SheetRow,
    type SimulateOptions,
    type Simulation,
    type Situation,
    type Standing,
    type StateOf,
    type Step,
    type TavernAction,
    type TavernAdvice,
    type TavernEntrant,
    type TavernEvent,
    type TavernOdds,
    type TavernView,
    type Terms,
    type Throw,
    type TransferEvent,
    type TurnSolution,
    type TypedAction,
    type Variant,
    type VariantDefinition,
    type VariantPosition,
    type VariantText,
    type Verified,
    type ViewOf,
    type WholeLanguage,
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
    createRoom,
    defaultAction,
    defineVariant,
    describeAction,
    describeAdvice,
    describeError,
    describeEvent,
    describeEvents,
    describeGame,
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
    loadRoom,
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
    verifyProof,
    verifyRecord,
    viewAt,
};
