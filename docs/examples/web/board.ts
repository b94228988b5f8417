// What every game shows: the players, what is at stake, the log and the rules. All the game's words are the library's.
import { type AnyTypes, describeEvents, describeGame, describeRules, describeSituation, standings } from "tavern-dice";
import { byId, element, fill, paragraphs, showOnly, write } from "./dom.js";
import { modeOf, type Session, type Voice, YOU } from "./session.js";

type View = AnyTypes["view"];

/** The log keeps between one and two times this many lines. */
const LOG_STEP = 200;

/** Each player's id, the heading of their card, their score or coins, and any lines below that. */
function cardsOf(view: View, { words, names, number }: Voice) {
  if (view.game !== "dixMille") {
    return view.players.map(({ id, coins, bet, items }) => ({
      id,
      heading: view.game === "heroe" && id === view.starter ? words.asHero(names.player(id)) : names.player(id),
      figure: coins,
      lines: [
        words.bet(number(bet)),
        items.map((item) => `${names.item(item.id)}\u00A0(${number(item.value)})`).join(", "),
      ],
    }));
  }
  if (modeOf(view) === "paper") {
    return standings(view).map(({ player, place, score }) => ({
      id: player,
      heading: view.seq ? `${place}. ${player}` : player,
      figure: score,
      lines: [],
    }));
  }
  return view.players.map(({ id, score }) => ({ id, heading: names.player(id), figure: score, lines: [] }));
}

function drawPlayers(view: View, voice: Voice): void {
  const isOut = (id: string) => view.players.some((player) => player.id === id && !player.active);
  const cards = cardsOf(view, voice).map(({ id, heading, figure, lines }) =>
    element(
      "li",
      { ariaCurrent: `${id === view.actor}`, className: isOut(id) ? "out" : "" },
      element("span", { className: "name" }, heading),
      element("span", { className: "score" }, voice.number(figure)),
      ...lines.map((line) => element("small", {}, line)),
    ),
  );
  fill("players", ...cards);
}

/** What the log shows, so that only new lines are added, and a screen reader reads each once. */
let logged = { lines: [] as string[], from: 0 };

function drawLog({ match, voice }: Session): void {
  const log = byId("log");
  // Old lines are dropped a whole step at a time, since dropping any means writing the log afresh.
  const from = Math.max(Math.floor(match.events.length / LOG_STEP) - 1, 0) * LOG_STEP;
  // On paper a throw only stands for its effect, and its dice are not those that fell.
  const events = match.events.slice(from).filter(({ type }) => type !== "rolled" || modeOf(match.view()) !== "paper");
  const lines = describeEvents(events, voice.language, voice.names);
  const isContinued = from === logged.from && logged.lines.every((line, i) => line === lines[i]);
  if (!isContinued) fill("log");
  log.append(...paragraphs(lines.slice(log.childElementCount)));
  log.ariaLabel = voice.words.log;
  log.scrollTop = log.scrollHeight;
  logged = { lines, from };
}

export function drawBoard(session: Session): void {
  const { language, names } = session.voice;
  const view = session.match.view();
  const { headline, facts, prompt } = describeSituation(view, language, names);
  showOnly("main", modeOf(view));
  byId("felt").classList.toggle("tavern", modeOf(view) === "tavern");
  document.title = describeGame(view.game, language).title;
  write("title", document.title);
  drawPlayers(view, session.voice);
  write("banner", view.result ? headline : facts.join(" "));
  byId("banner").classList.toggle("loud", !!view.result || ("finalRound" in view && !!view.finalRound));
  write("prompt", view.result || view.actor === YOU ? prompt : headline);
  drawLog(session);
  const sections = describeRules(view, language, names);
  fill("rules", ...sections.flatMap(({ title, lines }) => [element("h2", {}, title), ...paragraphs(lines)]));
}
