/**
 * Perfect play for two over a few rounds of the classic table, with a target that is out of reach. Only the lead and the
 * turns left then matter. It is plain backward induction, and shares nothing with the adviser but the scoring.
 */
export function solveRounds({ listKeeps, resolveRules, scoreKeep }, rounds) {
  const STEP = 50;
  /** A lead of this many steps or more counts as a win. */
  const SURE = 300;
  const throwsOf = [1, 2, 3, 4, 5, 6].map((count) => {
    const kinds = new Map();
    for (let n = 0; n < 6 ** count; n++) {
      const dice = Array.from({ length: count }, (_, i) => 1 + (Math.floor(n / 6 ** i) % 6));
      // Of the keeps that leave as many dice, only the highest can be best. They come highest first.
      const keeps = listKeeps(dice)
        .filter((keep, i, all) => all.findIndex((other) => other.dice.length === keep.dice.length) === i)
        .map((keep) => ({ gain: keep.points / STEP, rest: count - keep.dice.length || 6 }));
      const key = JSON.stringify(keeps);
      kinds.set(key, { keeps, chance: (kinds.get(key)?.chance ?? 0) + 6 ** -count });
    }
    return [...kinds.values()];
  });

  /** The actor's turn, which they began so many steps ahead, with `left` turns to come after it. */
  function turnAt(lead, left) {
    // The game's last turn is the second seat's, who loses a tie.
    const bank = (steps) => (left ? 1 - chanceAtStart(-lead - steps, left - 1) : Number(lead + steps > 0));
    const bust = bank(0);
    const top = Math.max(SURE - lead, 0);
    const values = new Float64Array((top + 1) * 7).fill(1);
    const best = (steps, dice) => values[Math.min(steps, top) * 7 + dice];
    function roll(steps, dice) {
      let value = 0;
      for (const { keeps, chance } of throwsOf[dice - 1]) {
        let most = keeps.length ? 0 : bust;
        for (const { gain, rest } of keeps) most = Math.max(most, best(steps + gain, rest));
        value += chance * most;
      }
      return value;
    }
    for (let steps = top - 1; steps > 0; steps--) {
      for (let dice = 1; dice <= 6; dice++) values[steps * 7 + dice] = Math.max(bank(steps), roll(steps, dice));
    }
    return { bank, roll, best };
  }

  const starts = Array.from({ length: 2 * rounds }, () => []);
  function chanceAtStart(lead, left) {
    if (Math.abs(lead) >= SURE) return Number(lead > 0);
    starts[left][lead + SURE] ??= turnAt(lead, left).roll(0, 6);
    return starts[left][lead + SURE];
  }

  function advise({ players, actor, round, turn, legalActions }) {
    const seat = players.findIndex(({ id }) => id === actor);
    const lead = (players[seat].score - players[1 - seat].score) / STEP;
    const { bank, roll, best } = turnAt(lead, 2 * (rounds - round) + 1 - seat);
    const steps = turn.points / STEP;
    const worth = ({ type, dice }) => {
      if (type === "keep") return best(steps + scoreKeep(dice) / STEP, turn.toRoll - dice.length || 6);
      return type === "bank" ? bank(steps) : roll(steps, turn.toRoll);
    };
    return legalActions.map((action) => ({ action, value: worth(action) })).sort((a, b) => b.value - a.value);
  }

  return { rules: resolveRules({ rounds, target: 1e6 }), advise };
}
