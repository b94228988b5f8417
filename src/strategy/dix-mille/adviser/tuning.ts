// The numbers that the adviser's estimates rest on. None of them follows from the rules. docs/solvers.md says how they
// were chosen, and `npm run tuning` shows how much the adviser's play changes when they do.

// Judgements about play.

/** A finish is worth this much of what it would be worth one turn sooner. Close to 1, it means "use the fewest turns". */
export const PATIENCE = 0.98;
/**
 * The part of a turn that one more row of distance costs. An average classic turn makes a little over ten rows. A higher
 * value loses less under the classic rules, but its effect under others is not known.
 */
export const TURNS_PER_ROW = 0.1;
/** A player who finishes passes the target by a small, a middling or a large lead. These are in average turns. */
export const FINISHING_LEADS: readonly number[] = [0.2, 0.5, 1.1];
/** A player with a streak takes care. These scale the chance of the two busts, or the one, that would complete it. */
export const STREAK_CARE: readonly number[] = [0.6, 0.7];
/** For the same reason, penalties come about this often compared with three careless busts in a row. */
export const PENALTY_RATE = 0.5;
/** How often all the dice are thrown in a turn that is played for a win at once. Hot dice make it more than 1. */
export const FULL_THROWS = 1.3;
/** Under last licks, the chance that a leader who is passed still wins. */
export const COMES_BACK = 0.3;

/**
 * The ways to play a turn that a standoff chooses from. A plan banks no fewer than `bankFrom` rows, and treats a bust as
 * the loss of `bustCost` rows beside the turn's own. The thresholds grow by about a quarter each.
 */
export const PLANS: readonly { readonly bankFrom: number; readonly bustCost: number }[] = /* @__PURE__ */ (() => [
  ...[0, 8, 100].map((bustCost) => ({ bankFrom: 0, bustCost })),
  ...[4, 6, 8, 10, 13, 16, 20, 25, 31, 40, 52, 70].map((bankFrom) => ({ bankFrom, bustCost: 20 })),
])();

// How far the adviser looks. Larger values are more exact, and take longer to get ready. A classic row is 50 points.

/** A turn is solved for each distance from the target up to this many rows. Further off, the last of them serves. */
export const NEAR = 100;
/** The longest distance, in rows, for which finishing times are kept. A longer race is scaled down. */
export const FAR = 500;
/** How many turns ahead finishing times are counted. A classic game takes about 20. */
export const TURNS = 96;
/** Under `rounds`, how many turns ahead gains are counted. A game with more turns left is scaled down. */
export const HORIZON = 12;
/** Two players who are both within this many rows of the target are in a standoff, not a race. */
export const STANDOFF = 90;
/** The turn in hand is solved up to this many rows past the leader or the target, where a final round may follow. */
export const ROWS_PAST_LEADER = 150;
/** A grid ends sooner if the points above its end are worth less than this fraction of an average turn. */
export const LEFT_OUT = 0.05;
/** A grid serves the points in hand up to this many average turns. More points get a grid of their own. */
export const TURNS_PER_GRID = 2.5;

// Limits on work, which matter only for unusual dice or very fine scoring.

/** The most throws that are judged one by one. Dice that fall in more ways are replaced by their average. */
export const QUICK_THROWS = 5_000;
/** `growSets` is ignored if even the average dice have more throws than this, which happens with ten dice and a wild. */
export const MOST_GROWING_THROWS = 50_000;
/** At a table with more dice than this, a cup that falls in over `SAMPLED_THROWS` ways is judged by a sample of that size. */
export const UNSAMPLED_DICE = 7;
export const SAMPLED_THROWS = 1000;
/** The most branches that one turn may visit, which is about 2 ms. It limits a turn's rows. */
export const MOST_BRANCHES = 600_000;
/** With more than `UNSAMPLED_DICE` dice, the next throw is judged with the real dice only if it has no more than this many. */
export const REAL_DICE = 4;
/**
 * The work of getting ready for a set of dice is counted as `WORK_OF_A_PACE` plus the throws that are judged. All the sets
 * at a table may take `MOST_WORK` together. That is up to nine sets of six dice, or three of seven dice with wilds.
 */
export const WORK_OF_A_PACE = 800;
export const MOST_WORK = 16_000;
/** The memory that a turn takes for each of its moves, as measured. */
export const BYTES_PER_MOVE = 120;
