/** The players that the tavern's advice is tried against. */
export function rivals({ bots }) {
  const { steady, cautious, bold, random } = bots;
  const most = (opens) => (view) => {
    const action = view.legalActions.find(({ type }) => type === "raise" || (opens && type === "bet"));
    return action ? { ...action, [action.type === "bet" ? "amount" : "to"]: view.range.max } : steady(view);
  };
  return { steady, cautious, bold, random, "raises the most": most(false), "bets and raises the most": most(true) };
}

/** A rival's average gain against hard players, over all seats, with equal purses and a limit. */
export function gainOf({ bots, simulate }, game, rival, { limit, games }) {
  const players = ["ana", "rui", "eva"].slice(0, game.id === "duelo" ? 2 : 3).map((id) => ({ id, coins: 2 * limit }));
  const hard = bots.level("hard");
  const gains = players.map(({ id: starter }) => {
    const setup = { players, starter, rules: { limit } };
    return simulate(game, { setup, bots: [rival, hard, hard].slice(0, players.length), games, seed: starter }).net[0]
      .mean;
  });
  return gains.reduce((a, b) => a + b) / gains.length;
}
