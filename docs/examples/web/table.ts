// Dix Mille against the computer: npm run web. The match lives in localStorage, so a reload goes on with it.
import {
  createMatch,
  type DixMilleAction,
  type DixMilleView,
  describeEvent,
  dixMille,
  english,
  isRuleError,
  loadMatch,
  type Match,
  randomSeed,
  scoreKeep,
  scoreSheet,
  solveTurn,
} from "tavern-dice";

const SAVED = "dix-mille";
const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const solution = solveTurn();
const chosen = new Set<number>();
let match = resume() ?? newMatch("Ana");
let thinking: ReturnType<typeof setTimeout> | undefined;

function newMatch(name: string): Match<typeof dixMille> {
  return createMatch(dixMille, { players: [name, name === "Computer" ? "Robot" : "Computer"], seed: randomSeed() });
}

function resume(): Match<typeof dixMille> | undefined {
  try {
    return loadMatch(localStorage.getItem(SAVED), dixMille);
  } catch (error) {
    if (isRuleError(error)) return undefined;
    throw error;
  }
}

/** Strings become text nodes, so an id is never read as markup. */
function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  props: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
) {
  const node = Object.assign(document.createElement(tag), props);
  node.append(...children);
  return node;
}

function fill(id: string, ...children: (Node | string)[]): void {
  document.getElementById(id)?.replaceChildren(...children);
}

function die(face: number, props: Partial<HTMLButtonElement> = { disabled: true }): HTMLElement {
  const cells = Array.from({ length: 9 }, (_, i) =>
    element("span", { className: PIPS[face - 1].includes(i) ? "pip" : "" }),
  );
  return element("button", { className: "die", ariaLabel: `${face}`, ...props }, ...cells);
}

function play(action: DixMilleAction): void {
  chosen.clear();
  match.play(action);
  draw();
}

function toggle(index: number): void {
  if (!chosen.delete(index)) chosen.add(index);
  draw();
  document.querySelectorAll<HTMLElement>("#throw .die")[index].focus();
}

/** The turn's best action, but never a bank that would lose the game on the spot. */
function bestAction(view: DixMilleView): { action: DixMilleAction; value: number } {
  const [you, computer] = view.players;
  const loses = view.finalRound && computer.score + view.turn.points <= you.score;
  return solution.advise(view).filter(({ action }) => !loses || action.type !== "bank")[0];
}

function buttons(view: DixMilleView): HTMLElement[] {
  const dice = view.turn.dice.filter((_, i) => chosen.has(i));
  const points = scoreKeep(dice, view.rules);
  const button = (label: string, action: DixMilleAction, possible = true) => {
    const disabled = !possible || !view.legalActions.some(({ type }) => type === action.type);
    return element("button", { disabled, onclick: () => play(action) }, label);
  };
  const showHint = () => {
    const { action, value } = bestAction(view);
    fill("hint", `Best: ${Object.values(action).flat().join(" ")}, for ${value.toFixed(0)} points on average.`);
  };
  return [
    button(`Roll ${view.turn.toRoll}`, { type: "roll" }),
    button(points ? `Keep for ${points}` : "Keep", { type: "keep", dice }, points !== null),
    button(`Bank ${view.turn.points}`, { type: "bank" }),
    element("button", { onclick: showHint }, "Hint"),
  ];
}

function draw(): void {
  localStorage.setItem(SAVED, JSON.stringify(match));
  const view = match.view();
  const yours = view.actor === view.players[0].id;
  const thrown = view.turn.dice.map((face, i) =>
    die(face, { disabled: !yours, ariaPressed: `${chosen.has(i)}`, onclick: () => toggle(i) }),
  );
  const rows = scoreSheet(match).map(({ round, player, outcome, points, score }) =>
    element(
      "tr",
      {},
      ...[round, player, outcome === "bank" ? points : outcome, score].map((cell) => element("td", {}, `${cell}`)),
    ),
  );
  fill(
    "players",
    ...view.players.map(({ id, score }) => element("li", { ariaCurrent: `${id === view.actor}` }, `${id}: ${score}`)),
  );
  fill(
    "status",
    view.result ? `${view.result.winners[0]} wins!` : `${view.actor} to play, with ${view.turn.points} points at risk.`,
  );
  fill("throw", ...thrown);
  fill(
    "kept",
    ...view.turn.kept.flatMap(({ dice, points }) => [
      ...dice.map((face) => die(face)),
      element("span", {}, `+${points}`),
    ]),
  );
  fill("actions", ...(yours ? buttons(view) : []));
  fill("hint");
  fill("log", ...match.events.slice(-5).map((event) => element("li", {}, describeEvent(event, english))));
  fill("sheet", ...rows.reverse());
  clearTimeout(thinking);
  if (!yours && !view.result) thinking = setTimeout(() => play(bestAction(view).action), 900);
}

const form = document.forms[0];
form.onsubmit = (event) => {
  event.preventDefault();
  match = newMatch(`${new FormData(form).get("name")}`);
  chosen.clear();
  draw();
};
draw();
