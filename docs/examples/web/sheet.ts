// The score sheet of Dix Mille, with the latest turn first.
import { describeEvent, type SheetRow, scoreSheet } from "tavern-dice";
import { element, fill } from "./dom.js";
import type { DixMilleMatch, Session } from "./session.js";
import { effectOf } from "./turns.js";

const line = (tag: "th" | "td", ...cells: (Node | string)[]) =>
  element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));

/** With `correct`, each turn's points are a button that calls it. */
export function drawSheet(
  { match, voice }: Session<DixMilleMatch>,
  correct?: (row: SheetRow, index: number) => void,
): void {
  const { words, language, names, number } = voice;
  const turns = scoreSheet(match).flatMap((row, index) => {
    const { round, player, outcome, points, penalty, score, seq } = row;
    if (outcome === "forfeit") return [];
    const [name, gain, effect] = [names.player(player), number(points - penalty), effectOf(outcome)];
    const ariaLabel = `${gain}. ${words.correct(name, round)}`;
    const turn = correct
      ? element("button", { className: "quiet", ariaLabel, onclick: () => correct(row, index) }, `${gain} ✎`)
      : gain;
    return { seq, node: line("td", `${round}`, effect ? `${name} (${words[effect]})` : name, turn, number(score)) };
  });
  // A late-comer's starting score has a line too, so that their turns add up to their total.
  const others = match.events
    .filter(({ type }) => type === "joined" || type === "forfeited")
    .map((event) => ({
      seq: event.seq,
      node: element("tr", {}, element("td", { colSpan: 4 }, describeEvent(event, language, names))),
    }));
  const lines = [...turns, ...others].sort((a, b) => b.seq - a.seq).map(({ node }) => node);
  fill("sheet", line("th", words.round, words.player, words.turn, words.total), ...lines);
}
