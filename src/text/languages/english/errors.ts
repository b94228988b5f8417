import type { Texts } from "../../formats.js";

/** The values that an error's text can ask for. Ids, actions and rules are already in words. */
export type ErrorFacts = {
  /** The least that is allowed, or what something costs. */
  readonly min: number;
  /** The most that is allowed. */
  readonly max: number;
  /** The player whose turn it is, or the number that was expected. */
  readonly expected: string;
  /** The faces, the typed commands or the `verbs` that are allowed. */
  readonly allowed: readonly (string | number)[];
  /** The rejected action, from the language's `verbs`. */
  readonly action: string;
  /** The rule's label, from the language's `settings`. */
  readonly rule: string;
  /** The faces at fault. */
  readonly dice: readonly number[];
  /** The faces that would complete a keep. */
  readonly add: readonly number[];
  /** The item at fault. */
  readonly item: string;
  /** The items that would pay for a call. */
  readonly items: readonly string[];
  /** The player at fault, or whose turn an entry was in. */
  readonly player: string;
  /** Whose turn it would be after a correction. */
  readonly actor: string;
  /** The round that an entry was in. */
  readonly round: number;
  /** The place of an action in a record, counted from 1. */
  readonly move: number;
};

/** The values that one error has. */
type Facts<Names extends keyof ErrorFacts> = Pick<ErrorFacts, Names>;

/** Why something was rejected. Most keys are an error's `details.reason`, or its `details.rule` if the reason has none. */
export const ERRORS = {
  // Any action
  "action-shape": "That is not an action of this game.",
  "bad-amount": "The amount must be a whole number, not below 0 and not too large.",
  "host-actions": "Only the host may do that.",
  "game-over": "The game is over.",
  "stale-action": "The game has moved on: look at the table, and try again.",
  "not-your-turn": ({ expected }: Facts<"expected">) => `Wait: it is ${expected}'s turn.`,
  "not-in": "That player is not in the game.",
  "legal-type": ({ action }: Facts<"action">) => `You cannot ${action} now.`,
  "record-full": "This match is as long as a match can be.",

  // Dice
  seeded: "This table throws its own dice, so nothing can be entered by hand.",
  "how-many": ({ max }: Facts<"max">, say) => `This throw has ${say.count(max, "die")}. Enter the face of each.`,
  "not-a-face": "Each die must show a number from 1 to 6.",
  "cannot-show": ({ allowed }: Facts<"allowed">, say) =>
    `One of those dice can only show ${say.plural(allowed.length, ["this face", "these faces"])}: ${say.list(allowed)}. Enter the faces in the order of the dice.`,

  // A turn of Dix Mille
  "no-dice": "Pick at least one die that scores.",
  "not-thrown": ({ dice }: Facts<"dice">, say) => `Pick only from this throw. Not on the table: ${say.list(dice)}.`,
  "no-score": ({ dice }: Facts<"dice">, say) => `Every die that you keep must score. Leave out ${say.list(dice)}.`,
  "must-keep-all": ({ dice }: Facts<"dice">, say) => `No scoring die may be left. Keep ${say.list(dice)} too.`,
  "exact-target": ({ max }: Facts<"max">, say) =>
    `That would pass the target. Keep dice worth at most ${say.count(max, "point")}.`,
  "which-kept": "Name each kept die once, among the dice that were just thrown.",
  "no-set": "The dice at this table are all alike: give only their faces.",
  opening: ({ min }: Facts<"min">, say) => `Your first bank must be at least ${say.count(min, "point")}.`,
  "minimum-bank": ({ min }: Facts<"min">, say) => `Every bank must be at least ${say.count(min, "point")}.`,
  "must-roll-hot-dice": "All the dice have scored, so you must throw them again.",
  "confirm-triples": ({ dice }: Facts<"dice">, say) =>
    `Score once more to confirm the ${say.plural(dice.length, ["triple", "triples"])} of ${say.list(dice)}.`,
  ceiling: "A turn can grow no larger.",
  "inherit-bust": "There is nothing to take over.",
  variant: "This table's own rules do not allow that.",

  // Keeping score
  "mid-turn": "That can only be done before a turn's first throw.",
  "too-late": "It is too late for that: the final round has begun.",
  "table-full": "The table is full.",
  "has-seat": "That player already has a seat.",
  "no-dice-to-lend": "The table has no dice that a late-comer could play with.",
  "score-range": ({ max }: Facts<"max">, say) =>
    `That score is out of range. It can be at most ${say.count(max, "point")}.`,
  "turn-unfinished": "After that correction, the turn before this entry is not finished.",
  "turn-ended": "After that correction, this entry belongs to a turn that has already ended.",

  // Bets
  owed: "There is a bet to answer.",
  "nothing-owed": "There is no bet to call.",
  "one-raise": "There has already been a raise in this round.",
  "final-bet": "Someone has called with items, so nobody may raise.",
  "no-raise": "You may only fold to a raise.",
  "first-round": "Nobody who can pay may fold in the first round.",
  "rebuy-limit": "Buying back in would take you past the limit.",
  "exact-bets": "The bet can grow no larger.",
  "hero-raise": "With a limit, the hero may not raise.",
  backer: "Only the hero may raise.",
  "no-room": "The players' coins or the limit do not allow even the smallest amount.",
  "out-of-range": ({ min, max }: Facts<"min" | "max">, say) =>
    min === max
      ? `The amount must be exactly ${say.count(min, "coin")}.`
      : `The amount must be from ${say.number(min)} to ${say.count(max, "coin")}.`,
  funds: ({ min }: Facts<"min">, say) => `That costs ${say.count(min, "coin")}, which is more than you have.`,

  // Items
  "not-short": "You have enough coins, so you cannot pay with items.",
  "not-held": ({ item }: Facts<"item">) => `You can only pay with your own items, and ${item} is not one.`,
  "not-at-hand": ({ max, item }: Facts<"max" | "item">, say) =>
    `You can only pay with your first ${say.number(max)} items, and ${item} is not among them.`,
  "named-twice": ({ item }: Facts<"item">) => `Name ${item} only once.`,
  "similar-value": ({ min, max }: Facts<"min" | "max">, say) =>
    `Your items must be worth from ${say.number(min)} to ${say.count(max, "coin")} together.`,
  "items-too-cheap": ({ min }: Facts<"min">, say) =>
    `Your items must be worth at least ${say.count(min, "coin")} together.`,

  // A typed message
  "not-understood": ({ allowed }: Facts<"allowed">) => `That was not understood. You can type: ${allowed.join("; ")}.`,
  ambiguous: ({ allowed }: Facts<"allowed">) =>
    `That could mean more than one thing. You can type: ${allowed.join("; ")}.`,
  "not-a-number": "Type one whole number in digits, with no decimals.",
  "unclear-amount": ({ allowed }: Facts<"allowed">) =>
    `That needs one whole number as its amount. You can type: ${allowed.join("; ")}.`,
  "unclear-dice": ({ allowed }: Facts<"allowed">) =>
    `Type the face of each die as a digit, with spaces between them, as in “${allowed[0]}”.`,
  "wrong-amount": ({ expected, allowed }: Facts<"expected" | "allowed">) =>
    `That comes to ${expected}, not the amount that you typed. You can type: ${allowed.join("; ")}.`,

  // The players of a setup
  "player-count": ({ min, max }: Facts<"min" | "max">, say) =>
    min === max
      ? `This game is for exactly ${say.number(min)} players.`
      : `This game needs at least ${say.number(min)} ${say.plural(min, ["player", "players"])}, and seats at most ${say.number(max)}.`,
  "bad-name": "Every player needs a name, and it must not be too long.",
  "same-player": ({ player }: Facts<"player">) => `Two players are called ${player}. Each needs a different name.`,
  "same-item": ({ item }: Facts<"item">) => `Two items are called ${item}. Each needs a different name.`,
  "bad-purse": "Every player needs a purse with a whole number of coins, and it cannot be negative.",
  "short-purse": ({ player, min }: Facts<"player" | "min">, say) =>
    `${player} needs at least ${say.count(min, "coin")} to make the minimum bet.`,
  "bad-item": "Every item needs a name, and must be worth a whole number of coins above 0.",
  "too-many-items": ({ max }: Facts<"max">, say) =>
    `The players can bring at most ${say.number(max)} items between them.`,
  "too-rich": "Together, the players' coins and items are more than the bank can count.",
  "bad-score": "A starting score must be a whole number, and not too large.",
  "head-start": ({ player, max }: Facts<"player" | "max">, say) =>
    `${player} must start below the target, with at most ${say.count(max, "point")}.`,
  "bad-dice": "A player's own dice do not fit this table.",
  "bad-starter": "Whoever starts must be one of the players.",
  "bad-seed": "The seed for the dice must be a whole number, or a text that is neither empty nor too long.",

  // The rules of a setup
  "unknown-preset": "This game has no ready-made rules of that name.",
  "preset-dice": ({ expected }: Facts<"expected">) =>
    `That number of dice does not suit this preset, which is for ${expected} dice.`,
  "unknown-rule": ({ rule }: Facts<"rule">) => `This game has no rule called “${rule}”.`,
  "bad-rule": ({ rule }: Facts<"rule">) => `“${rule}” has a value that cannot be used.`,
  "rule-range": ({ rule, min, max }: Facts<"rule" | "min" | "max">, say) =>
    `“${rule}” must be a whole number from ${say.number(min)} to ${say.number(max)}.`,
  "rule-at-least": ({ rule, min }: Facts<"rule" | "min">, say) =>
    `“${rule}” must be a whole number of at least ${say.number(min)}, and not too large.`,
  "rule-at-most": ({ rule, max }: Facts<"rule" | "max">, say) =>
    `“${rule}” must be a whole number of at most ${say.number(max)}, and not too low.`,
  "which-busts": "Choose which busts count toward the penalty: all of them, or only those on a turn's first throw.",
  "low-limit": ({ min }: Facts<"min">, say) =>
    `The limit cannot be below the minimum bet of ${say.count(min, "coin")}.`,
  "sum-twice": ({ expected }: Facts<"expected">) => `A sum of ${expected} cannot both win and lose.`,
  "off-step": ({ min }: Facts<"min">, say) =>
    `The target must be a multiple of ${say.number(min)}, or nobody could hit it exactly.`,
  "never-scores": "With those dice and that scoring, no throw could ever score.",
  "no-four-alike": ({ rule }: Facts<"rule">) =>
    `“${rule}” needs a scoring in which four alike have a value of their own.`,
  endless: "With those dice and rules, a turn could never end.",

  // A record
  "bad-setup": "That saved game starts with players or rules that are not allowed.",
  "bad-move": ({ move }: Facts<"move">, say) => `Move ${say.number(move)} of that saved game is against the rules.`,
  "no-seed": "The dice of that game were entered by hand, so they cannot be checked.",
  "other-seed": "That game was not played with the dice that were promised before it began.",
  unfinished: "That game is not over, so it cannot be checked yet.",
  "not-seen": "Something that you saw happen is not in that saved game.",
  "not-shown": "The table that you were shown differs from the one in that saved game.",

  // A room, and its proofs
  "not-seated": "That player has no seat in this room.",
  "no-version": "That move does not say which version of the room it answers.",
  "no-game": "No game is in progress.",
  "in-game": "A game is already in progress.",
  contributing: "The game will begin once each player has sent a text for the dice.",
  "has-contributed": "You have already sent your text for the dice.",
  "bad-text": "The text for the dice must be ordinary text, neither empty nor too long.",
  "too-poor": ({ min }: Facts<"min">, say) =>
    `Too few players have the ${say.count(min, "coin")} that the minimum bet needs.`,
  "other-terms": "That game was not played with the players and the rules that were agreed.",
  "other-text": "The dice of that game were not made from the texts that its players sent.",
  "no-contribution": "That game can be checked only with the text that you sent for its dice.",
  "host-stepped-in": "The host stepped into that game, so the dice alone did not decide it.",

  // An error that says nothing more exact
  setup: "A game cannot be played with those settings.",
  saved: "That saved game is damaged, or is not of this game.",
  other: "That cannot be done.",

  // A second sentence: what the player can do, or where a correction fails
  instead: ({ allowed }: Facts<"allowed">) => `You can: ${allowed.join(", ")}.`,
  addDice: ({ add }: Facts<"add">, say) => `You could add ${say.list(add)}.`,
  orAddDice: ({ add }: Facts<"add">, say) => `Or add ${say.list(add)}.`,
  thenAddDice: ({ add }: Facts<"add">, say) => `Then add ${say.list(add)}.`,
  payWith: ({ items }: Facts<"items">, say) =>
    `You can call with ${say.list(items)}, and your coins will go toward anything that is still owed.`,
  inTurn: ({ player }: Facts<"player">) => `The entry that does not fit is in ${player}'s turn.`,
  inRound: ({ player, round }: Facts<"player" | "round">, say) =>
    `The entry that does not fit is in ${player}'s turn in round ${say.number(round)}.`,
  otherTurn: ({ actor }: Facts<"actor">) => `After the correction, it would be ${actor}'s turn.`,
} satisfies Texts<ErrorFacts>;
