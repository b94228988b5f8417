// The end of a game: what each player and the bank made, or the player's worst mistakes, and the next game.
import { describeMistake, describeSituation, type Mistake, reviewMatch, scoreSheet, viewAt } from "tavern-dice";
import { adviserFor } from "./adviser.js";
import { byId, element, fill, paragraphs, write } from "./dom.js";
import { type DixMilleMatch, explaining, modeOf, type Session, type Voice, YOU } from "./session.js";
import { nextMatch } from "./setups.js";

/** A mistake that cost less chance to win than this is not worth telling. */
const LEAST_COST = 0.005;
const MOST_MISTAKES = 3;

/** A review takes a moment, and the page is redrawn for each letter of a name, so it is kept. */
const reviews = new WeakMap<DixMilleMatch, Mistake[]>();

function worstMistakes(match: DixMilleMatch): Mistake[] {
  const all = reviewMatch(match, adviserFor(match.view())).find(({ player }) => player === YOU)?.mistakes ?? [];
  return all
    .filter(({ cost }) => cost >= LEAST_COST)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MOST_MISTAKES);
}

function reviewOf(match: DixMilleMatch, { words, language, names }: Voice): Node[] {
  const mistakes = reviews.get(match) ?? worstMistakes(match);
  reviews.set(match, mistakes);
  const lines = mistakes.map((mistake) => {
    const round = scoreSheet(match).find(({ seq }) => seq >= mistake.seq)?.round ?? 1;
    return words.inRound(round, describeMistake(mistake, viewAt(match, mistake.seq), language, names));
  });
  return [element("h2", {}, words.review), ...paragraphs(lines.length ? lines : [words.noMistakes])];
}

/** The focus is never moved here, so that a second press of the key that ended the game cannot replace its result. */
export function drawResult({ match, voice, replace }: Session): void {
  const view = match.view();
  const mode = modeOf(view);
  byId("result").hidden = !view.result;
  if (!view.result) return;
  if (mode === "dixMille") fill("findings", ...reviewOf(match as unknown as DixMilleMatch, voice));
  else fill("findings", ...paragraphs(describeSituation(view, voice.language, voice.names).facts));
  write("again", mode === "tavern" ? voice.words.nextGame : voice.words.again);
  byId("again").onclick = () =>
    explaining("note", voice, () => {
      replace(nextMatch(match));
      byId({ dixMille: "roll", tavern: "tavern-roll", paper: "points" }[mode]).focus();
    });
}
