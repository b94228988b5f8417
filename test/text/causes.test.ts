import fc from "fast-check";
import { expect, test } from "vitest";
import {
  cabezon,
  commitmentOf,
  createMatch,
  describeError,
  dixMille,
  duelo,
  english,
  games,
  presets,
  previewKeep,
  verifyRecord,
} from "../../src/index.js";
import { arbitrarySetup } from "../../src/testing/index.js";
import { badSetups } from "../scenarios/setups.js";
import { bet, call, purses, roll, seats } from "../scenarios/steps.js";
import { languages } from "../support/languages.js";
import { cuts } from "../support/naive-scorer.js";
import { chooser, plays, stepsOf } from "../support/plays.js";
import { spoiled } from "../support/spoil.js";
import { after } from "../support/tamper.js";

function errorOf(job) {
  try {
    job();
  } catch (error) {
    return JSON.parse(JSON.stringify(error));
  }
}

/** The English sentence, once each other language is seen to have one of its own. */
function worded(error) {
  const sentences = languages.map((language) => describeError(error, language));
  expect([...new Set(sentences)], "Two languages have the same sentence").toEqual(sentences);
  return sentences[0];
}

const ring = { id: "ring", value: 10 };
const two = purses(100, 100);

test.each([
  [cabezon, { players: two }, "This game needs at least 3 players, and seats at most 1,000."],
  [dixMille, { players: [] }, "This game needs at least 1 player, and seats at most 1,000."],
  [duelo, { players: purses(100) }, "This game is for exactly 2 players."],
  [duelo, { players: purses(100, 20) }, "rui needs at least 50 coins to make the minimum bet."],
  [dixMille, { players: ["Ana", "Ana"] }, "Two players are called Ana. Each needs a different name."],
  [dixMille, { players: ["Ana", ""] }, "Every player needs a name, and it must not be too long."],
  [
    duelo,
    { players: two.map((player) => ({ ...player, items: [ring] })) },
    "Two items are called ring. Each needs a different name.",
  ],
  [duelo, { players: two, starter: "zoe" }, "Whoever starts must be one of the players."],
  [dixMille, { players: seats(1), rules: { dice: 11 } }, "“Number of dice” must be a whole number from 3 to 10."],
  [
    dixMille,
    { players: seats(1), rules: { scoring: { straight: -1 } } },
    "“Straight” must be a whole number of at least 0, and not too large.",
  ],
  [
    dixMille,
    { players: seats(1), rules: { scoreFloor: 5 } },
    "“Lowest score” must be a whole number of at most 0, and not too low.",
  ],
  [dixMille, { players: seats(1), rules: { finalRound: "some" } }, "“Final round” has a value that cannot be used."],
  [
    dixMille,
    { players: seats(1), rules: { preset: "french", dice: 5 } },
    "That number of dice does not suit this preset, which is for 6 dice.",
  ],
  [
    dixMille,
    { players: seats(1), rules: { ...presets.wimpout, dice: 6 } },
    "That number of dice does not suit this preset, which is for 5 dice.",
  ],
  [
    dixMille,
    { players: seats(1), rules: { preset: "farkle", dice: 5, instant: [{ count: 6, effect: "win" }] } },
    "“Throws with an effect” has a value that cannot be used.",
  ],
  [dixMille, { players: seats(1), rules: { openning: 500 } }, "This game has no rule called “openning”."],
  [
    dixMille,
    { players: seats(1), rules: { exactTarget: true, target: 1010 } },
    "The target must be a multiple of 50, or nobody could hit it exactly.",
  ],
  [
    dixMille,
    { players: [{ id: "Ana", score: 10_000 }] },
    "Ana must start below the target, with at most 9,999 points.",
  ],
  [
    dixMille,
    { players: seats(1), rules: { threeBustPenalty: 500 } },
    "Choose which busts count toward the penalty: all of them, or only those on a turn's first throw.",
  ],
  [dixMille, { players: seats(1), rules: { preset: "Farkle" } }, "This game has no ready-made rules of that name."],
  [duelo, { players: two, rules: { limit: 10 } }, "The limit cannot be below the minimum bet of 50 coins."],
])("a bad setup is told by its cause, %#", (game, setup, sentence) => {
  expect(worded(errorOf(() => game.create(setup)))).toBe(sentence);
});

test.each(Object.values(games))(
  "no spoiled setup of $id gets a broken sentence, or one with the engine's own limits",
  (game) => {
    const choose = chooser("setups");
    const errors = fc
      .sample(arbitrarySetup(game), 12)
      .flatMap((setup) => [...spoiled(setup, choose)].flatMap(({ bad }) => errorOf(() => game.create(bad)) ?? []));
    expect(errors.length).toBeGreaterThan(100);
    // A huge `min` is the setup's own minimum bet, which is rightly quoted.
    for (const error of errors.filter(({ details }) => !(details.min > 1e6))) {
      const sentence = describeError(error, choose.of(languages));
      expect(sentence).not.toMatch(/undefined|[{}]|“”|«\s*»|\b1\D000\D000\D000(?!\D\d)|9\D007\D199/);
    }
  },
);

test("an error about one of a setup's rules names it, so that a form can mark its field", () => {
  const errors = badSetups.map(([[id, setup]]) => errorOf(() => games[id].create(setup)).details);
  const aboutRules = errors.filter(({ path }) => path.startsWith("rules."));
  expect(aboutRules.length).toBeGreaterThan(20);
  for (const { path, rule } of aboutRules) expect(`rules.${rule}`).toBe(path.split("[")[0]);
  const unsaid = { players: seats(1), rules: { threeBustPenalty: 500 } };
  expect(errorOf(() => dixMille.create(unsaid)).details.rule).toBe("bustsCounted");
});

test("a record that does not verify is told why", () => {
  const match = createMatch(duelo, { players: two, seed: "fair" });
  const [unfinished, firstView] = [match.toJSON(), match.view()];
  while (!match.view().result) match.play(match.view().legalActions[0]);
  const record = match.toJSON();
  const promised = commitmentOf("fair");
  const failures = [
    verifyRecord(record, commitmentOf("other")),
    verifyRecord({ ...unfinished, setup: { players: two } }, promised),
    verifyRecord(unfinished, promised),
    verifyRecord(record, promised, [{ type: "bet", seq: 2, player: "ana", amount: 99 }]),
    verifyRecord(record, promised, [], [{ ...firstView, rules: { ...firstView.rules, commissionPercent: 0 } }]),
    verifyRecord({ ...record, actions: [record.actions[0], call] }, promised),
    verifyRecord({ ...record, setup: { players: purses(1, 1) } }, promised),
    verifyRecord("{", promised),
  ];
  expect(failures.map(({ error }) => worded(error))).toEqual([
    "That game was not played with the dice that were promised before it began.",
    "The dice of that game were entered by hand, so they cannot be checked.",
    "That game is not over, so it cannot be checked yet.",
    "Something that you saw happen is not in that saved game.",
    "The table that you were shown differs from the one in that saved game.",
    "Move 2 of that saved game is against the rules.",
    "That saved game starts with players or rules that are not allowed.",
    "That saved game is damaged, or is not of this game.",
  ]);
});

test("a short player who calls is told which item would pay, if one would", () => {
  const callWithHand = (items) =>
    duelo.tryApply(after(duelo, { players: purses(500, [50, items]), starter: "ana" }, bet(250)), call).error;
  const names = { item: (id) => `the ${id}` };
  expect(describeError(callWithHand({ pin: 5, ring: 200, dagger: 215 }), english, names)).toBe(
    "That costs 250 coins, which is more than you have. You can call with the ring, and your coins will go toward anything that is still owed.",
  );
  expect(worded(callWithHand({ pin: 5 }))).toBe("That costs 250 coins, which is more than you have.");
});

test.each([
  [{}, [3], [3, 3], "Every die that you keep must score. Leave out 3. Or add 3 and 3."],
  [{}, [3, 2], undefined, "Every die that you keep must score. Leave out 2. Then add 3 and 3."],
  [{}, [1, 6], undefined, "Every die that you keep must score. Leave out 6."],
  [{}, [], [1], "Pick at least one die that scores. You could add 1."],
  [{}, [3, 4], undefined, "Pick only from this throw. Not on the table: 4."],
  [{ mustKeepAll: true }, [1], [3, 3, 3], "No scoring die may be left. Keep 3, 3, and 3 too."],
])("under %j, a pick of %j from 3-2-3-1-3-6 lacks %j", (rules, dice, add, sentence) => {
  const { error } = previewKeep(dixMille.view(after(dixMille, { players: seats(1), rules }, roll("323136"))), dice);
  expect(error.details.add).toEqual(add);
  expect(worded(error)).toBe(sentence);
});

test("a pick that is nearly a triple is not told to leave it out", () => {
  const { error } = previewKeep(dixMille.view(after(dixMille, { players: seats(1) }, roll("434164"))), [4, 4, 3]);
  expect(worded(error)).toBe("Every die that you keep must score. Leave out 3. Then add 4.");
});

test("`add` is the fewest dice that make a pick allowed, and is absent just when none do, and then the remedy works", () => {
  const seen = new Set();
  const property = fc.property(plays(dixMille, { maxActions: 6 }), (play) => {
    for (const { state, view } of stepsOf(dixMille, play)) {
      if (view.phase !== "keep") continue;
      const keep = (dice) => dixMille.tryApply(state, { type: "keep", dice });
      for (const [pick, rest] of cuts(view.turn.dice).filter((_, i) => i % 5 === 0)) {
        const { error } = keep(pick);
        if (!error) continue;
        const completions = cuts(rest).flatMap(([more]) => (keep([...pick, ...more]).ok ? [more.toSorted()] : []));
        const fewest = completions.filter((more) => completions.every((other) => other.length >= more.length));
        if (fewest.length) expect(fewest).toContainEqual(error.details.add);
        else expect(error.details).not.toHaveProperty("add");
        seen.add(fewest.length ? "some" : "none");
        if (fewest.length || error.details.reason !== "no-score") continue;
        const { dice, thenAdd = [] } = error.details;
        const left = dice.reduce((faces, face) => faces.toSpliced(faces.indexOf(face), 1), pick);
        expect(keep([...left, ...thenAdd]).ok).toBe(true);
      }
    }
  });
  fc.assert(property, { numRuns: 25 });
  expect(seen).toEqual(new Set(["some", "none"]));
});
