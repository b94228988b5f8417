// A client of this release reads what a later server sends.
import { expect, test } from "vitest";
import {
  bots,
  createMatch,
  describeEvent,
  dixMille,
  duelo,
  english,
  mergeSimulations,
  simulate,
  solveTurn,
  spanish,
  verifyRecord,
} from "../../src/index.js";
import { purses } from "../scenarios/steps.js";

/** A copy with one more field in every object. */
const extended = (value) =>
  JSON.parse(JSON.stringify(value), (_, entry) => (entry?.constructor === Object ? { ...entry, later: [1] } : entry));

test("unknown fields are passed over", () => {
  const match = createMatch(duelo, { players: purses(100, 100), seed: 1 });
  const first = match.view();
  while (match.view().actor) match.play(match.legalActions()[0]);
  const tell = (events) => events.map((event) => describeEvent(event, spanish));
  expect(tell(extended(match.events))).toEqual(tell(match.events));
  expect(verifyRecord(match.toJSON(), first.commitment, extended(match.events), extended([first])).unseen).toEqual([]);

  const setup = { players: ["ana"], rules: { target: 500 } };
  const run = simulate(dixMille, { setup, bots: [bots.random], games: 2, seed: 1 });
  expect(mergeSimulations(extended([run]))).toEqual(run);

  const view = dixMille.view(dixMille.create(setup));
  const { advise } = solveTurn();
  expect(advise(extended({ ...view, legalActions: [{ type: "dance" }, ...view.legalActions] }))).toEqual(advise(view));
});

test.each([
  [{ type: "doubledDown", player: "Ana" }, "Ana: doubled down."],
  [{ type: "constructor" }, "The game: constructor."],
  [{ type: "ended", winners: ["Ana"], reason: "mercy" }, "Ana wins the game."],
  [{ type: "ended", winners: [], reason: "mercy" }, "The game ends with no winner."],
])("%j gets a plain sentence", (event, sentence) => {
  expect(describeEvent({ seq: 0, ...event }, english)).toBe(sentence);
});
