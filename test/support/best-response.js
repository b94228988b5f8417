// How much one player can gain by not playing as a tavern bot does, while everyone else does. Nothing is sampled: every
// position that the player can steer the game to is played through `apply`. They try only some amounts, so the true gain
// may be higher than the one found here.

/** A game of El héroe is cut off after this many throws, which about one in 100,000 reaches. */
const MOST_THROWS = 36;

const wealthOf = ({ coins, items = [] }) => items.reduce((sum, { value }) => sum + value, coins);

/** For each verdict, one throw that has it and the chance of it. The game itself says which throws those are. */
function outcomesAt(game, state) {
  const outcomes = {};
  for (let i = 0; i < 36; i++) {
    const action = { type: "roll", dice: [1 + (i % 6), 1 + Math.floor(i / 6)] };
    const { verdict } = game.apply(state, action).events[1];
    outcomes[verdict] = { action, chance: (outcomes[verdict]?.chance ?? 0) + 1 / 36 };
  }
  return Object.values(outcomes);
}

/** Amounts in equal ratios over the range, and those at and just over what each player has. */
function amountsFor({ range: { min, max }, players }, count) {
  const grid = Array.from({ length: count }, (_, i) => Math.round(min * (max / min) ** (i / count)));
  const means = players.flatMap((player) => [player.coins, wealthOf(player)].map((held) => player.bet + held));
  return [...new Set([...grid, ...means, ...means.map((most) => most + 1)])].filter((to) => to >= min && to <= max);
}

/** What the player may do, as `[action, whether it uses up a pick]`. The largest amount is always free. */
function deviations(view, count) {
  return view.legalActions.flatMap((action) => {
    const field = ["amount", "to"].find((name) => name in action);
    if (!field) return [[action, false]];
    const sized = (amount, isPick) => [{ ...action, [field]: amount }, isPick];
    const picked = count ? amountsFor(view, count) : [];
    return [sized(view.range.max, false), ...picked.map((amount) => sized(amount, true))];
  });
}

/** Gives each position its value. Checks and passes can lead back to a position, so this sweeps until nothing moves. */
function settle(positions, precision) {
  for (let moved = Infinity; moved > precision; ) {
    moved = 0;
    for (const position of positions) {
      const values = position.next.map(({ value }, i) => value * (position.chances?.[i] ?? 1));
      const value = position.chances ? values.reduce((a, b) => a + b) : Math.max(...values);
      moved = Math.max(moved, Math.abs(value - position.value));
      position.value = value;
    }
  }
}

/**
 * The expected gain of the player at `seat`. With `picks: 0` and `deviates: false` they play as the bot does. Otherwise
 * they play their best, and `picks` times in a game they may choose among about `amounts` amounts.
 */
export function expectedGain(game, start, bot, seat, { deviates = false, picks = 0, amounts = 24 } = {}) {
  const known = new Map();
  const deepestFirst = [];
  let outcomes;

  function visit(state, picksLeft, throws) {
    const player = state.players[seat];
    if (state.result || !player.active) return { value: wealthOf(player) - wealthOf(start.players[seat]) };
    if (throws === MOST_THROWS) return { value: 0 };
    const key = JSON.stringify([picksLeft, throws, { ...state, seq: 0, lastThrow: null, rules: null }]);
    if (known.has(key)) return known.get(key);
    const position = { value: 0 };
    known.set(key, position);
    if (state.phase === "roll") {
      outcomes ??= outcomesAt(game, state);
      const count = throws + Number(game.id === "heroe");
      position.chances = outcomes.map(({ chance }) => chance);
      position.next = outcomes.map(({ action }) => visit(game.apply(state, action).state, picksLeft, count));
    } else {
      const view = game.view(state);
      const others = deviates && state.seat === seat ? deviations(view, picksLeft && amounts) : [];
      position.next = [[bot(view), false], ...others].map(([action, isPick]) =>
        visit(game.apply(state, action).state, picksLeft - Number(isPick), throws),
      );
    }
    deepestFirst.push(position);
    return position;
  }

  const root = visit(start, picks, 0);
  settle(deepestFirst, 1e-11 * (wealthOf(start.players[seat]) + 1));
  return root.value;
}

/** The first state of a table. Each purse is coins, or `[coins, ...the values of items]`, and the first player starts. */
export function tableOf(game, purses, rules = {}) {
  const players = purses.map((purse, seat) => {
    const [coins, ...values] = [purse].flat();
    return { id: `p${seat}`, coins, items: values.map((value, i) => ({ id: `item ${seat} ${i}`, value })) };
  });
  return game.create({ players, rules, ...(game.id !== "heroe" && { starter: "p0" }) });
}

/** The most that any one seat can gain by a best response, in per cent of its wealth, or of the limit if that is lower. */
export function exploitability(game, start, bot, amounts = 24) {
  const picks = game.id === "cabezon" ? 1 : 2;
  const gains = start.players.map((player, seat) => {
    const best = expectedGain(game, start, bot, seat, { deviates: true, picks, amounts });
    return (
      (100 * (best - expectedGain(game, start, bot, seat))) / Math.min(wealthOf(player), start.rules.limit ?? Infinity)
    );
  });
  return Math.max(...gains);
}
