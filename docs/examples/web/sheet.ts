// The score sheet of Dix Mille, with the latest turn first.
import { type SheetRow, scoreSheet } from "tavern-dice";
import { element, fill } from "./dom.js";
import type { DixMilleMatch, Session } from "./session.js";

/** With `correct`, each turn's points are a button that calls it. */
export function drawSheet(
  { match, voice }: Session<DixMilleMatch>,
  correct?: (row: SheetRow, index: number) => void,
): void {
  const { words, names, number } = voice;
  const line = (tag: "th" | "td", ...cells: (Node | string)[]) =>
    element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  const lines = scoreSheet(match).map((row, index) => {
    const { round, player, points, penalty, score } = row;
    const gain = number(points - penalty);
    const ariaLabel = `${gain}. ${words.correct(names.player(player), round)}`;
    const turn = correct
      ? element("button", { className: "quiet", ariaLabel, onclick: () => correct(row, index) }, `${gain} ✎`)
      : gain;
    return line("td", `${round}`, names.player(player), turn, number(score));
  });
  fill("sheet", line("th", words.round, words.player, words.turn, words.total), ...lines.reverse());
}
