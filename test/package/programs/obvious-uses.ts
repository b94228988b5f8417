// Uses that a newcomer would expect to compile. This program is only compiled.
import * as t from "tavern-dice";

const players = ["ana", "rui"].map((id) => ({ id, coins: 500 }));
const farkle = t.createMatch(t.dixMille, { players: ["ana"] });
const duel = t.createMatch(t.duelo, { players });

// A `Match` with no type argument is a match of any game.
function show(match: t.Match): string[] {
  const view = match.view();
  const labels = view.legalActions.map((action) => t.describeAction(action, view, t.english));
  match.play(t.defaultAction(view));
  match.play(t.bots.level("easy")(view));
  return [...t.describeView(view, t.english), ...t.describeEvents(match.events, t.english), ...labels];
}
for (const match of [farkle, duel, t.loadMatch(farkle.toJSON())]) show(match);
export const records: t.MatchRecord[] = [farkle.toJSON(), duel.toJSON()];

// Only a bot that draws random numbers needs them.
duel.play(t.bots.steady(duel.view()));
duel.play(t.bots.cautious(duel.view()));
farkle.play(t.bots.bankAt(300)(farkle.view()));
farkle.play(t.createAdviser().bot(farkle.view()));
// @ts-expect-error
t.bots.bold(duel.view());
t.simulate(t.duelo, { setup: { players }, bots: [t.bots.steady, t.bots.bold], games: 1, seed: 1 });

// A module that emits declarations can export these, whether or not their types have public names.
export const { play, view } = farkle;
export const computer = t.bots.level("hard");
export const mexican = { ...t.spanish, locale: "es-MX", sentences: { ...t.spanish.sentences, hotDice: () => "¡Olé!" } };
export const partsOf = ({ turn, players, result }: t.DixMilleView) => [turn, players[0], result] as const;
export const keeps = farkle.events.filter((event) => event.type === "kept");
export const detailsOf = (error: t.RuleError) => error.details;
export const results = [
  farkle.tryPlay({}),
  duel.state,
  duel.view(),
  duel.events,
  t.dueloOdds().wins,
  t.scoreOdds(1).scores,
] as const;

// A variant fits wherever a type has no game as its argument.
const variant = t.defineVariant(t.dixMille, { id: "mine" });
export const anyMatch: t.Match = t.createMatch(variant, { players: ["ana"] });
export const anyRoom: t.Room = t.createRoom(variant);
export const seen: t.RoomEvent[] = t.createRoom(variant).seat("ana");
export const menu: t.AnyGame<string>[] = [t.dixMille, variant];

// A game that is verified with a variant has that variant's types.
const room = t.createRoom(variant);
for (const verified of [
  t.verifyProof(room.proof(), room.view().terms, { game: variant }),
  t.verifyRecord("", "", [], [], variant),
]) {
  if (verified.ok) t.scoreSheet(verified.match);
}
