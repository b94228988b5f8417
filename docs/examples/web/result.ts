// The end of a game: what each player and the bank made, or the player's worst mistakes, and the next game.
import {
  describeEvents,
  describeMistake,
  describeSituation,
  type Mistake,
  reviewMatch,
  scoreSheet,
  viewAt,
} from "tavern-dice";
import { adviserFor } from "./adviser.js";
import { byId, element, fill, paragraphs, setButton, write } from "./dom.js";
import { openNewGame } from "./new-game.js";
import { type DixMilleMatch, isDixMille, modeOf, type Session, type Voice, YOU } from "./session.js";
import { nextGame } from "./setups.js";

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

/** Who gained and lost how much, and the payouts that held items, which say who took them. */
function takingsOf({ match, voice: { language, names } }: Session): Node[] {
  const withItems = match.events.filter(
    (event) => event.type === "transfer" && event.reason === "payout" && event.items.length,
  );
  return paragraphs([
    ...describeSituation(match.view(), language, names).facts,
    ...describeEvents(withItems, language, names),
  ]);
}

/** The focus is never moved here, so that a second press of the key that ended the game cannot replace its result. */
export function drawResult(session: Session): void {
  const { match, voice, start } = session;
  const mode = modeOf(match.view());
  byId("result").hidden = !match.view().result;
  if (byId("result").hidden) return;
  fill("findings", ...(mode === "dixMille" && isDixMille(match) ? reviewOf(match, voice) : takingsOf(session)));

  const { words, names } = voice;
  const { next, broke } = nextGame(match);
  const leaving = broke.map((id) => (id === YOU ? words.youAreBroke : words.leaves(names.player(id))));
  const isDeserted = !next && mode === "tavern" && !broke.includes(YOU);
  byId("findings").append(...paragraphs(isDeserted ? [...leaving, words.theyAreBroke] : leaving));
  if (!next) {
    write("again", words.newGame);
    setButton("again", true, () => openNewGame(session));
    return;
  }
  const playOn =
    next.game.id === "heroe" ? words.nextAs(next.view().actor === YOU ? words.hero : words.backer) : words.nextGame;
  write("again", mode === "tavern" ? playOn : words.again);
  setButton("again", true, () => {
    start(next);
    byId({ dixMille: "roll", tavern: "tavern-roll", paper: "points" }[mode]).focus();
  });
}
