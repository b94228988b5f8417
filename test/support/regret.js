/**
 * What an adviser gives up against a solution, in chance to win: the value lost at each of its choices, summed over a game
 * against perfect play, and averaged over both seats.
 */
export function regret({ dixMille }, adviser, solution, games) {
  let lost = 0;
  for (let seed = 0; seed < games; seed++) {
    let state = dixMille.create({ players: ["ana", "rui"], rules: solution.rules, seed });
    while (!state.result) {
      const view = dixMille.view(state);
      let [action] = view.legalActions;
      if (view.legalActions.length > 1) {
        const exact = solution.advise(view);
        action = state.seat === seed % 2 ? adviser.bot(view) : exact[0].action;
        lost += exact[0].value - exact.find((advice) => JSON.stringify(advice.action) === JSON.stringify(action)).value;
      }
      state = dixMille.apply(state, action).state;
    }
  }
  return lost / games;
}
