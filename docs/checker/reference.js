/** The library as a port: a function from each request of the protocol to its reply. It is all the glue that a port needs. */
export function portOf({ commitmentOf, createDice, games, isRuleError, loadMatch, rollDice, scoreKeep }) {
  let game;
  let state;
  const handlers = {
    dice({ seed, from, count }) {
      const { dice, stream } = rollDice({ ...createDice(seed), position: from }, count);
      return { key: stream.key, commitment: commitmentOf(seed), dice, position: stream.position };
    },
    score: ({ rules, keeps }) => ({ points: keeps.map((dice) => scoreKeep(dice, rules)) }),
    create(request) {
      game = games[request.game];
      state = game.create(request.setup);
      return { view: game.view(state) };
    },
    apply({ action }) {
      const step = game.apply(state, action);
      state = step.state;
      return { events: step.events, view: game.view(state) };
    },
    load: ({ text }) => ({ view: loadMatch(text).view() }),
  };
  return (request) => {
    try {
      return handlers[request.do](request);
    } catch (error) {
      if (!isRuleError(error)) throw error;
      return { error: error.code };
    }
  };
}
