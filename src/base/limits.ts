export const MAX_PLAYERS = 1000;
/** In code points, for the ids of players and of items. */
export const MAX_ID_LENGTH = 200;
/** In code points. */
export const MAX_SEED_LENGTH = 1000;
/** For all the players of a game together. */
export const MAX_ITEMS = 16_000;
/** 2⁵³ − 1: up to here a double holds every whole number. */
export const MAX_EXACT = 9_007_199_254_740_991;
/** For each number of points in a setup or an action. */
export const MAX_POINTS = 1e9;
/** For a saved count of actions or of stream bytes: no game gets there, and counting on from it stays exact. */
export const MAX_COUNT = 1e15;
/** For one call of `rollDice` or `parseDice`. */
export const MAX_DICE = 1e6;
/** For one record. Past it the host may still end the game, with a `cancel` or a `forfeit` for each player. */
export const MAX_ACTIONS = 1e6;
/** 128 MiB of saved JSON. */
export const MAX_TEXT_LENGTH = 134_217_728;
/**
 * In bytes, for the players of a room, and for one of its games as it is saved. A saved room holds its players and two
 * games, so these keep it within the limit on saved JSON.
 */
export const MAX_SEATS_SIZE = 16_777_216;
export const MAX_ROOM_GAME_SIZE = 40_000_000;
/** For a text that a player contributes to a seed, in code points. */
export const MAX_CONTRIBUTION_LENGTH = 200;
/** For saved JSON. No state or record comes near it. */
export const MAX_NESTING = 32;

/** For the values in saved JSON that is parsed in one piece. The largest state has about 70,000. */
export const MAX_ENTRIES = 250_000;

/**
 * A turn of Dix Mille that is worth this much must be banked, and no penalty takes a score further than this below zero.
 * Every number of points thus stays far below 2⁵³, where doubles stop being exact.
 */
export const POINTS_CEILING = 1e15;
/** A score stops here, however long last licks go on. */
export const MAX_SCORE = 4e15;
