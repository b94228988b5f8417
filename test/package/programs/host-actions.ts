// What the types allow of the host's actions. This program is only compiled.
import {
  type ActionOf,
  type AnyGame,
  createMatch,
  type DixMilleAction,
  dixMille,
  duelo,
  type Match,
} from "tavern-dice";

const match = createMatch(dixMille, { players: ["ana", "rui"] });
const state = duelo.create({ players: ["ana", "rui"].map((id) => ({ id, coins: 100 })) });

match.play({ type: "forfeit", who: "rui" }, { asHost: true });
match.play({ type: "roll" }, { asHost: true });
duelo.apply(state, { type: "cancel" }, { asHost: true });
// @ts-expect-error Only the host may adjust a score.
match.play({ type: "adjust", who: "rui", points: 50 });
// @ts-expect-error Only the host may cancel.
duelo.apply(state, { type: "cancel" });
// @ts-expect-error The option must be on.
duelo.apply(state, { type: "cancel" }, { asHost: false });
// @ts-expect-error A misspelt field is still caught.
match.play({ type: "roll", die: [1] });
// @ts-expect-error Dix Mille has no such action.
match.play({ type: "fold" });

// An action whose type is known only at run time is checked then.
export function playAll(actions: DixMilleAction[]): void {
  actions.forEach(match.play);
  actions.forEach(match.tryPlay);
  for (const action of actions) match.play(action);
}

export function playAny<G extends AnyGame>(any: Match<G>, action: ActionOf<G>): void {
  any.play(action);
  any.play(action, { asHost: true });
  any.game.apply(any.state, action);
}
