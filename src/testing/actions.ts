// Random actions for a view: legal ones, those that are never listed, and the mistakes that real clients make.

import { takesAmount, withAmount } from "../catalog/amounts.js";
import type { AnyTypes } from "../catalog/games.js";
import { facesOf } from "../dice/special.js";
import type { DixMilleAction, DixMilleView, KeepAction } from "../dix-mille/types.js";
import { diceSetOf, plainDice } from "../dix-mille/variations.js";
import type { Seated } from "../engine/types.js";
import type { Range, TavernAction } from "../tavern/types.js";
import { type Chooser, times } from "./chooser.js";

export type View = AnyTypes["view"];
export type Action = AnyTypes["action"];

/** The faces that each die of a throw can show. It is empty if the action throws nothing, or the table has a seed. */
export function facesToEnter(action: Action, view: View): number[][] {
  if (view.commitment || (action.type !== "roll" && action.type !== "inherit")) return [];
  if (view.game !== "dixMille") return times(2, () => [1, 2, 3, 4, 5, 6]);
  const { toRoll, which } = action.type === "inherit" && view.offer ? view.offer : view.turn;
  const actor = view.players.find(({ id }) => id === view.actor);
  const dice = which ? which.map((number) => diceSetOf(view.rules, actor)[number]) : plainDice(view.rules);
  return dice.slice(0, toRoll).map((die) => facesOf(die).map(([face]) => face));
}

/** A listed action as it can be applied. At a table with no seed, a throw gets random dice. */
export function withDice(action: Action, view: View, choose: Chooser): Action {
  const dice = facesToEnter(action, view).map((faces) => choose.of(faces));
  return dice.length ? ({ ...action, dice } as Action) : action;
}

/** The action with what `change` makes of its amount, if it is a bet, a cover or a raise. */
export function withAmountChanged(action: Action, change: (amount: number) => number): Action {
  return takesAmount(action) ? withAmount(action, change("to" in action ? action.to : action.amount)) : action;
}

// Listed actions

/** Throws that decide no tavern game. */
const PASSES = [
  [1, 3],
  [4, 1],
  [3, 3],
  [2, 6],
  [5, 4],
];

function drawAmount({ min, max }: Range, choose: Chooser, patient: boolean): number {
  const most = patient && choose.chance(0.8) ? Math.min(min + Math.ceil(min / 5), max) : max;
  return choose.of([min, most, min + choose.below(most - min + 1), min + choose.below((most - min) / 4)]);
}

/** A keep that names its dice. Of those that show one face it takes the highest numbers, where the default is the lowest. */
function withWhich(keep: KeepAction, thrown: readonly number[], which: readonly number[]): KeepAction {
  const left: (number | null)[] = [...thrown];
  const take = (face: number): number => {
    const index = left.lastIndexOf(face);
    left[index] = null;
    return which[index];
  };
  return { ...keep, which: keep.dice.map(take) };
}

/** One of the view's legal actions, with any amount and any dice. `patient` players make a tavern game last longer. */
export function drawListed(view: View, choose: Chooser, patient: boolean): Action {
  const listed: Action[] = view.legalActions;
  const keen = listed.filter(({ type }) => type !== "fold" || choose.chance(patient ? 0.1 : 0.3));
  const action = withDice(choose.of(keen.length ? keen : listed), view, choose);
  if (view.game === "dixMille") {
    const { dice, which } = view.turn;
    return action.type === "keep" && which && choose.chance(0.3) ? withWhich(action, dice, which) : action;
  }
  if (patient && "dice" in action && choose.chance(0.7)) {
    // Two 1s lead to a re-buy in El cabezón.
    return { type: "roll", dice: [...choose.of(view.game === "cabezon" ? [...PASSES, [1, 1]] : PASSES)] };
  }
  return withAmountChanged(action, () => drawAmount(view.range as Range, choose, patient));
}

// Actions that are never listed. These are only proposals, since the game decides whether they are allowed now.

function dixMilleUnlisted(view: DixMilleView, who: string, choose: Chooser): DixMilleAction[] {
  const scoreOf = (player: string | null): number => view.players.find(({ id }) => id === player)?.score ?? 0;
  const toTarget = view.rules.target - scoreOf(view.actor);
  const turn = (): DixMilleAction => ({
    type: "enterTurn",
    points: choose.of([0, 0, 50, 300, 1500, toTarget]),
    ...(choose.chance(0.4) && { firstThrow: choose.chance(0.8) }),
  });
  // When the player who reached the target leaves, the final round is called off.
  if (view.finalRound) return [{ type: "forfeit", who }, { type: "forfeit", who: view.finalRound.startedBy }, turn()];
  const opened = choose.chance(0.25) ? { opened: choose.chance(0.5) } : {};
  return [
    choose.of([
      { type: "forfeit", who },
      { type: "join", who: `late ${view.seq}`, score: choose.of([0, -100, 450]), ...opened },
    ]),
    { type: "adjust", who, points: choose.of([-250, 50, 0 - scoreOf(who)]), ...opened },
    ...times(4, turn),
  ];
}

/** One of the host's actions, or a whole turn of Dix Mille that is entered as a number. */
export function proposeUnlisted(view: View, choose: Chooser): Action {
  const who = choose.of(view.players.filter((player) => player.active)).id;
  if (view.game === "dixMille") return choose.of(dixMilleUnlisted(view, who, choose));
  return choose.of<TavernAction>([{ type: "forfeit", who }, { type: "forfeit", who }, { type: "cancel" }]);
}

// Mistakes

function dixMilleMistakes(view: DixMilleView, choose: Chooser): unknown[] {
  return [
    { type: "bank" },
    { type: "enterTurn", points: choose.of([1, view.rules.opening - 1, view.rules.minimumBank - 1]) },
    { type: "keep", dice: view.turn.dice.filter(() => choose.chance(0.4)) },
    { type: choose.of(["join", "adjust"]), who: choose.of(view.players).id, points: 1e6 },
  ];
}

function tavernMistakes({ owed, range, players }: Exclude<View, DixMilleView>, choose: Chooser): unknown[] {
  const amount = choose.of([0, 1, owed, (range?.min ?? 1) - 1, (range?.max ?? 0) + 1]);
  const items = players.flatMap((player) => player.items).filter(() => choose.chance(0.2));
  return [
    { type: choose.of(["bet", "cover"]), amount },
    { type: "raise", to: amount },
    { type: "call" },
    { type: "call", items: items.map((item) => item.id) },
  ];
}

/** Something that a client might send, and that the game will probably refuse. */
export function drawMistake(view: View, choose: Chooser): unknown {
  const listed: Action = view.result ? { type: "roll" } : choose.of<Action>(view.legalActions);
  const field = choose.of(["amount", "to", "dice", "items", "seq", "player"]);
  return choose.of([
    { type: choose.of(["bank", "check", "fold", "rebuy", "inherit", "call"]) },
    { type: choose.of(["roll", "keep"]), dice: times(choose.below(4), () => choose.below(8)) },
    { ...listed, [field]: choose.of([null, true, "1", 1.5, -1, [null]]) },
    { ...listed, player: choose.of<Seated>(view.players).id, seq: choose.of([view.seq, view.seq + 1]) },
    ...(view.game === "dixMille" ? dixMilleMistakes(view, choose) : tavernMistakes(view, choose)),
  ]);
}
