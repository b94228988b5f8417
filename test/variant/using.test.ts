// A variant in matches, rooms, solvers and simulations, and how it is kept apart from the game that it varies.
import { expect, test } from "vitest";
import * as library from "../../src/index.js";
import { enter, keep, roll, seats } from "../scenarios/steps.js";
import { refusal } from "../support/refusal.js";
import { contributeAll, finish, roomWith, useSeededSecrets } from "../support/rooms.js";
import { after, viewAfter } from "../support/tamper.js";

const { bots, createMatch, createRoom, defaultAction, defineVariant, dixMille, english, loadMatch, loadRoom } = library;
const doubled = defineVariant(dixMille, { id: "doubled", score: (_, usual) => usual && 2 * usual });
const other = defineVariant(dixMille, { id: "other" });
const setup = { players: seats(2), rules: { target: 2000 } };

useSeededSecrets();

function finished() {
  const match = createMatch(doubled, { ...setup, seed: "demo" });
  while (!match.view().result) match.play(defaultAction(match.view()));
  return match;
}

test("a variant's record opens and verifies with that variant, and with nothing else", () => {
  const match = finished();
  const [record, { commitment }] = [JSON.stringify(match), match.view()];
  expect(match.toJSON().game).toBe("doubled");
  expect(loadMatch(record, doubled).view()).toEqual(match.view());
  expect(loadMatch(library.publicRecord(match), doubled).events).toEqual(match.events);
  expect(library.verifyRecord(record, commitment, match.events, [library.viewAt(match, 1)], doubled).unseen).toEqual(
    [],
  );
  for (const game of [undefined, dixMille, other]) {
    expect(refusal(() => loadMatch(record, game))).toMatchObject({ code: "INVALID_RECORD", path: "game" });
    expect(library.verifyRecord(record, commitment, [], [], game).error.message).toMatch(/pass that variant too/);
  }
  expect(refusal(() => loadMatch(JSON.stringify(createMatch(dixMille, setup)), doubled)).path).toBe("game");
  expect(refusal(() => loadMatch({ ...match.toJSON(), format: 1 }, doubled)).code).toBe("INVALID_RECORD");
});

test("a state belongs to the game or the variant that made it", () => {
  const all = [dixMille, doubled, other];
  for (const maker of all) {
    const state = maker.create(setup);
    for (const game of all.filter((game) => game !== maker)) {
      for (const use of [game.view, game.legalActions, game.apply, game.restore]) {
        for (const given of [state, { ...state }])
          expect(refusal(() => use(given, enter(0))).code).toBe("INVALID_STATE");
      }
    }
  }
});

test("a game with code of its own cannot write records under a borrowed id", () => {
  const apply = (...args) => dixMille.apply(...args);
  const { id, create, view, tryApply } = dixMille;
  for (const game of [
    { ...dixMille, apply },
    { ...dixMille, create: (given) => create(given) },
    { ...doubled, apply },
    { ...doubled, id },
    { id, create, apply, view, tryApply },
  ]) {
    expect(refusal(() => createMatch(game, setup))).toMatchObject({ code: "INVALID_SETUP", path: "game.id" });
    expect(refusal(() => createRoom(game)).path).toBe("game.id");
  }
  expect(createMatch({ ...dixMille }, setup).toJSON().game).toBe("dixMille");
  expect(refusal(() => loadMatch(createMatch({ ...dixMille, id: "mine", apply }, setup).toJSON())).path).toBe("game");
});

test("a room plays a variant, and is loaded and verified with it", () => {
  const first = roomWith(doubled, seats(2), { rules: setup.rules, contributions: true });
  const [{ terms }] = first.start();
  contributeAll(first);
  expect(refusal(() => loadRoom(first.save()))).toMatchObject({ code: "INVALID_STATE", path: "room" });
  const room = loadRoom(first.save(), doubled);
  const options = { contribution: { player: "ana", text: "ana" }, seen: finish(room) };
  expect([room.view().gameId, terms.game]).toEqual(["doubled", "doubled"]);
  expect(library.verifyProof(room.proof(), terms, { ...options, game: doubled }).ok).toBe(true);
  expect(library.verifyProof(room.proof(), terms, options).ok).toBe(false);
});

test("a faulty hook throws from a room's receive, and leaves the room as it was", () => {
  const room = roomWith(defineVariant(dixMille, { id: "faulty", score() {} }), seats(2));
  room.start();
  const saved = room.save();
  expect(() => room.receive("ana", { type: "roll", version: room.view().version })).toThrow(TypeError);
  expect(room.save()).toBe(saved);
});

test("a variant's turns can be corrected", () => {
  const bonus = defineVariant(dixMille, {
    id: "bonus",
    afterTurn: ({ player }, { points }) =>
      points >= 500 && { changes: [{ player: player.id, points: 1, why: "Well done." }] },
  });
  const match = createMatch(bonus, setup);
  for (const points of [300, 0]) match.play(enter(points));
  expect(library.amendTurns(match, 0, 1, [enter(500)]).match.view().players[0].score).toBe(501);
});

test("simulations of a variant merge only with their own kind", () => {
  const run = (game, from) =>
    library.simulate(game, { setup, bots: [300, 600].map(bots.bankAt), games: 20, seed: 1, from });
  expect(run(doubled).length.mean).toBeLessThan(run(dixMille).length.mean);
  expect(library.mergeSimulations([run(doubled), run(doubled, 20)]).games).toBe(40);
  for (const game of [dixMille, other])
    expect(() => library.mergeSimulations([run(doubled), run(game, 20)])).toThrow(library.RuleError);
});

test("the exact solvers and the review refuse a variant, and the adviser says that it only estimates", () => {
  const rules = { target: 500 };
  const view = viewAfter(doubled, { players: seats(2), rules }, roll("123466"));
  const adviser = library.createAdviser(rules);
  const uses = [
    ...[library.solveTurn(rules), library.solveGame(rules)].flatMap(({ advise, bot }) => [
      () => advise(view),
      () => bot(view),
    ]),
    () => adviser.chanceOf(view, "ana"),
    () => library.reviewMatch(finished()),
  ];
  for (const use of uses) expect(refusal(use)).toMatchObject({ code: "UNSUPPORTED_RULES", path: "view.variant" });
  const [best] = adviser.advise(view);
  expect(best).toMatchObject({ action: keep("1"), ignoresVariant: true });
  expect(library.describeAdvice(best, view, english)).toMatch(
    /“Keep 1 for 200”.*leaves out some of this table's own rules/,
  );
});

test("the rules text and the settings form cover a variant", () => {
  const lastSection = (game) => library.describeRules(game.view(after(game, setup)), library.french).at(-1).lines;
  expect(lastSection(doubled)[0]).toContain("doubled");
  expect(lastSection(defineVariant(dixMille, { id: "told", description: { en: "No.", fr: "Non." } }))[0]).toBe("Non.");
  expect(library.ruleFields(doubled, english)).toEqual(library.ruleFields(dixMille, english));
});
