// Plain value iteration on the two-player game: every state is updated from every throw until nothing moves. It shares
// only `listKeeps` with the solver, and serves as its check in the tests and as its yardstick in the benchmark.

/** For each number of dice, each distinct throw's chance and keeps. */
function throwsBy(listKeeps, rules, step) {
  let throws = new Map([["", 1]]);
  const all = [[]];
  for (let count = 1; count <= rules.dice; count++) {
    const next = new Map();
    for (const [dice, chance] of throws) {
      for (const face of "123456") {
        const key = [...dice, face].sort().join("");
        next.set(key, (next.get(key) ?? 0) + chance / 6);
      }
    }
    throws = next;
    const keepsOf = (dice) =>
      listKeeps([...dice].map(Number), rules).map((keep) => ({
        gain: keep.points / step,
        left: count - keep.dice.length || rules.dice,
      }));
    all.push([...throws].map(([dice, chance]) => ({ chance, keeps: keepsOf(dice) })));
  }
  return all;
}

/** The first player's chance to win. `rules` has its defaults filled in; `beyond` is how far past the target a turn is followed. */
export function plainIteration(listKeeps, rules, { step = 50, beyond = 0, tolerance = 1e-9 } = {}) {
  const throws = throwsBy(listKeeps, rules, step);
  const goal = Math.ceil(rules.target / step);
  const least = (score) => Math.max(rules.minimumBank, score ? 0 : rules.opening, 1) / step;
  const top = Math.max(goal, Math.ceil(least(0))) + beyond / step;
  const newTurn = (score) => new Float64Array((top + 1 - score + Math.ceil(least(score))) * 8);
  const answered = (seat) => rules.finalRound === "everyone" || (rules.finalRound === "laterSeats" && seat === 0);

  /** One update of a turn's states, each the value before throwing. Turn points stop growing at the last row. */
  function update(turn, score, banked, bust) {
    const last = turn.length / 8 - 1;
    const banks = Float64Array.from({ length: last + 1 }, (_, row) => (row >= least(score) ? banked(row) : 0));
    let change = 0;
    for (let row = last; row >= 0; row--) {
      for (let count = 1; count <= rules.dice; count++) {
        let value = 0;
        for (const { chance, keeps } of throws[count]) {
          let best = keeps.length ? 0 : bust;
          for (const { gain, left } of keeps) {
            const to = Math.min(row + gain, last);
            best = Math.max(best, turn[to * 8 + left], rules.mustRollHotDice && left === rules.dice ? 0 : banks[to]);
          }
          value += chance * best;
        }
        change = Math.max(change, Math.abs(value - turn[row * 8 + count]));
        turn[row * 8 + count] = value;
      }
    }
    return change;
  }

  const lastTurn = new Float64Array((top + 2) * 8);
  while (update(lastTurn, 1, (row) => Number(row > top), 0) > tolerance);
  const overtakes = (needed) => (needed > top ? 0 : lastTurn[(top + 1 - Math.ceil(needed)) * 8 + rules.dice]);

  const scores = [...Array(goal).keys()].reverse();
  const seats = rules.finalRound === "laterSeats" ? [0, 1] : [0];
  const turns = seats.map(() => Array.from({ length: goal }, (_, mine) => scores.map(() => newTurn(mine))));
  const wins = (seat, mine, theirs) => turns[seat % seats.length][mine][theirs][rules.dice];
  for (let change = 1; change > tolerance; ) {
    change = 0;
    for (const mine of scores) {
      for (const theirs of scores) {
        for (const seat of seats) {
          const banked = (row) => {
            if (mine + row < goal) return 1 - wins(1 - seat, theirs, mine + row);
            return answered(seat) ? 1 - overtakes(Math.max(mine + row - theirs + 1, least(theirs))) : 1;
          };
          change = Math.max(change, update(turns[seat][mine][theirs], mine, banked, 1 - wins(1 - seat, theirs, mine)));
        }
      }
    }
  }
  return wins(0, 0, 0);
}
