// What is written down beside the felt: the rules, the log, the score sheet and the review.
import {
  type Adviser,
  type DixMilleEvent,
  describeAction,
  describeEvent,
  describeRules,
  dixMille,
  eventsSince,
  loadMatch,
  type Mistake,
  reviewMatch,
  scoreSheet,
} from "tavern-dice";
import { byId, die, element, fill, write } from "./dom.js";
import type { Voice } from "./settings.js";
import type { Game } from "./storage.js";

export function drawRules(match: Game, { language, names }: Voice): void {
  const sections = describeRules(match.view(), language, names);
  write("goal", sections[0].lines[0]);
  fill(
    "rules",
    ...sections.map(({ title, lines }) =>
      element(
        "section",
        {},
        element("h2", {}, title),
        element("div", {}, ...lines.map((line) => element("p", {}, line))),
      ),
    ),
  );
}

/** Adds only what is new, so that a screen reader reads each line once. */
export function extendLog(match: Game, since: number, { language, names }: Voice): void {
  const log = byId("log");
  log.append(...eventsSince(match, since).map((event) => element("p", {}, describeEvent(event, language, names))));
  while (log.childElementCount > 200) log.firstElementChild?.remove();
  log.scrollTop = log.scrollHeight;
}

/** The throw that lost the player's last turn, and why, until they play again. */
export function drawLoss(match: Game, { words, language, names }: Voice): void {
  const { actor, phase, players } = match.view();
  const row = scoreSheet(match)
    .filter(({ player }) => player === players[0].id)
    .at(-1);
  const lost = row && !["bank", "win", "sixAlike"].includes(row.outcome) && (actor !== row.player || phase === "roll");
  const events = lost ? eventsSince(match, row.seq) : [];
  const [rolled, ...why] = events.slice(
    events.findIndex(({ type }) => type === "rolled"),
    events.findIndex(({ type }) => type === "turnEnded"),
  );
  if (rolled?.type !== "rolled") {
    fill("lost");
    return;
  }
  const tell = (event: DixMilleEvent) => describeEvent(event, language, names);
  const sentences = [...(row?.outcome === "bust" ? [words.nothing] : []), ...why.map(tell)];
  fill(
    "lost",
    element("div", {}, ...rolled.dice.map((face) => die(face, language.words?.wild ?? ""))),
    element("p", {}, sentences.join(" ")),
  );
}

export function drawSheet(match: Game, { words, names, number }: Voice): void {
  const line = (tag: "th" | "td", ...cells: string[]) =>
    element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  const rows = scoreSheet(match).map(({ round, player, points, penalty, score }) =>
    line(
      "td",
      `${round}`,
      names.player?.(player) ?? player,
      points || penalty ? number(points - penalty) : "—",
      number(score),
    ),
  );
  fill("sheet", line("th", "#", words.you, words.turn, words.total), ...rows.reverse());
}

export function drawReview(match: Game, adviser: Adviser, { words, language, names }: Voice): void {
  byId("review").hidden = !match.view().result;
  if (byId("review").hidden) return;
  const signed = (chance: number) =>
    (100 * chance).toLocaleString(language.locale, { maximumFractionDigits: 1, signDisplay: "exceptZero" });
  const record = match.toJSON();
  const explain = ({ seq, action, best, cost }: Mistake) => {
    const then = loadMatch({ ...record, actions: record.actions.slice(0, seq) }, dixMille).view();
    return `${describeAction(action, then, language)} (${signed(-cost)}); ${words.better}: ${describeAction(best, then, language)}`;
  };
  const reviews = reviewMatch(match, adviser);
  const totals = reviews.map(({ player, luck, mistakes }) => {
    const lost = mistakes.reduce((sum, { cost }) => sum - cost, 0);
    return `${names.player?.(player)}: ${words.luck} ${signed(luck)}, ${words.mistakes} ${signed(lost)}`;
  });
  const worst = reviews[0].mistakes
    .filter(({ cost }) => cost >= 0.001)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, 3);
  fill(
    "findings",
    ...[words.unit, ...totals].map((line) => element("p", {}, line)),
    element("ul", {}, ...worst.map((mistake) => element("li", {}, explain(mistake)))),
  );
}
