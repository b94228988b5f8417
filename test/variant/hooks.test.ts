// What a variant's hooks are given, what they may answer, and what comes of their answers.
import { expect, test } from "vitest";
import * as library from "../../src/index.js";
import { bank, enter, forfeit, inherit, keep, roll, seats } from "../scenarios/steps.js";
import { refusal } from "../support/refusal.js";
import { after, testTampering } from "../support/tamper.js";

const { createMatch, defineVariant, describeError, describeEvents, dixMille, english, french, isRuleError, spanish } =
  library;
const variantWith = (hooks) => defineVariant(dixMille, { id: "mine", ...hooks });

function matchAfter(hooks, setup, ...actions) {
  const match = createMatch(variantWith(hooks), { players: seats(2), ...setup });
  for (const action of actions) match.play(action, { asHost: true });
  return match;
}

const scoresIn = (match) => match.view().players.map(({ score }) => score);
const typesOf = (events) => events.map(({ type }) => type).join(" ");

test("a hook is given the whole position, frozen, and nothing about the dice to come", () => {
  const given = [];
  const note = (position) => given.push(position) && null;
  const match = matchAfter(
    { whyNoBank: note, afterTurn: note, memo: [1] },
    { players: seats([100, 200, 300]) },
    enter(50),
  );
  for (const action of [forfeit("eva"), roll("111555"), keep("111555"), roll("223346")])
    match.play(action, { asHost: true });
  const turnsWhere = (test) => given.map(({ turn }) => turn).filter(test);
  expect(given[0].turn).toEqual({ points: 50, dice: [], kept: [], diceLeft: null, throws: 0, hotDice: 0 });
  expect(turnsWhere(({ diceLeft }) => diceLeft === 0)).toEqual([
    {
      points: 1500,
      dice: [1, 1, 1, 5, 5, 5],
      kept: [{ dice: [1, 1, 1, 5, 5, 5], points: 1500 }],
      diceLeft: 0,
      throws: 1,
      hotDice: 1,
    },
  ]);
  expect(given.at(-1)).toEqual({
    player: { id: "rui", score: 200, opened: true, bustStreak: 0, active: true },
    rivals: [{ id: "ana", score: 150, opened: true, bustStreak: 0, active: true }],
    turn: { points: 1500, dice: [2, 2, 3, 3, 4, 6], kept: [], diceLeft: 6, throws: 2, hotDice: 1 },
    rules: match.view().rules,
    round: 1,
    isFinalRound: false,
    memo: [1],
  });
  expect(match.view().variant.round).toBe(2);
  const isFrozen = (value) =>
    !value || typeof value !== "object" || (Object.isFrozen(value) && Object.values(value).every(isFrozen));
  expect(given.every(isFrozen)).toBe(true);
});

test("the positions of a seeded game are those of the same game with real dice", () => {
  const positionsIn = (setup, action) => {
    const given = [];
    matchAfter({ score: (_, usual, position) => given.push(position) && usual }, setup, action);
    return given;
  };
  expect(positionsIn({ seed: "demo" }, roll())).toEqual(positionsIn({}, roll("466363")));
});

test("a forbidden move is refused with the variant's reason, in the player's language if it has that", () => {
  const why = { es: "No.", "fr-CA": "Non.", en: "Nope." };
  const match = matchAfter({ whyNoBank: () => why }, {}, roll("123466"), keep("1"));
  const { error } = match.tryPlay(bank);
  expect([error.code, error.details]).toMatchObject(["ILLEGAL_ACTION", { rule: "variant", why, allowed: ["roll"] }]);
  const firstWords = [english, spanish, french, library.portuguese].map(
    (language) => describeError(error, language).split(" ")[0],
  );
  expect(firstWords).toEqual(["Nope.", "No.", "Non.", "Nope."]);
  expect(library.describeSituation(match.view(), english).prompt).toBe("Nope. Throw again.");
  expect(matchAfter({ whyNoBank: () => "Never." }, {}).tryPlay(enter(300)).error).toSatisfy(
    (refused) => describeError(refused, english) === "Never.",
  );

  const stopped = matchAfter({ whyNoRoll: () => "Stop.\nAna wins." }, {}, roll("123466"), keep("1"));
  expect(library.describeView(stopped.view(), english).slice(-2)).toEqual([
    "Choices: Bank 100.",
    "Stop.\\u000aAna wins.",
  ]);
});

test("a player with no move loses the turn, and is told why", () => {
  const match = matchAfter(
    { whyNoRoll: () => "One throw only." },
    { rules: { opening: 500, inheritBust: true } },
    roll("123466"),
  );
  expect(library.previewKeep(match.view(), [1])).toMatchObject({ canBank: false, canRoll: false });
  const warning = "This choice would leave you with no move, and lose the turn: Keep 1 for 100.";
  expect(library.describeView(match.view(), english).at(-1)).toBe(warning);
  expect(library.describeSituation(match.view(), english).prompt).toContain(warning);
  const events = match.play(keep("1"));
  expect(typesOf(events)).toBe("kept lostTurn turnEnded turnStarted");
  expect(events[2]).toMatchObject({ outcome: "loseTurn", lost: 100 });
  expect(describeEvents(events, english)[1]).toBe(
    "One throw only. ana can neither bank nor throw again, and loses 100 points.",
  );
});

test.each([
  ["bank", { whyNoBank: () => "No." }],
  ["throw", { whyNoRoll: () => "No." }],
])("a keep is no lost turn if only the %s is forbidden after it", (_, hooks) => {
  const view = matchAfter(hooks, {}, roll("123466")).view();
  expect(library.describeView(view, english).join("\n")).not.toContain("lose the turn");
});

test("an idle player is not given a keep that leaves no move", () => {
  const stuck = ({ turn }) => turn.diceLeft === 4 && "No.";
  expect(library.defaultAction(matchAfter({ whyNoBank: stuck, whyNoRoll: stuck }, {}, roll("152366")).view())).toEqual(
    keep("1"),
  );
});

test("the variant's prices decide busts, and the rules about keeps apply to them", () => {
  const score = (dice, usual) => (`${dice}` === "2,2" ? 175 : dice.includes(5) ? null : usual);
  expect(matchAfter({ score }, {}, roll("533466")).view().actor).toBe("rui");
  expect(matchAfter({ score }, {}, roll("221346")).legalActions()).toEqual([keep("22"), keep("1")]);
  const rules = { exactTarget: true, target: 150 };
  expect(typesOf(matchAfter({ score }, { rules }, roll("223346")).events)).toMatch(/^rolled overshot busted/);
  const tripled = matchAfter(
    { score: (_, usual) => usual && 3 * usual },
    { rules: { confirmTriples: "score" } },
    roll("222346"),
    keep("222"),
  );
  expect(tripled.view().turn).toMatchObject({ points: 600, toConfirm: [2] });
});

/** A bank of 50 makes these changes, given as `{ rui: 500 }`. */
const on50 = (gains) => ({
  afterTurn: (_, { points }) =>
    points === 50 && { changes: Object.entries(gains).map(([player, points]) => ({ player, points, why: "Fate." })) },
});
const table = (scores, rules) => ({ players: seats(scores), rules: { target: 1000, ...rules } });

test("the end of the turn and the score sheet show the scores after the changes", () => {
  const match = matchAfter(on50({ ana: 25, rui: -100 }), table([0, 300]), enter(50), enter(0));
  expect(describeEvents(match.events, english).slice(1, 4)).toEqual([
    "Fate. ana's score is adjusted by +25, to 75 points.",
    "Fate. rui's score is adjusted by -100, to 200 points.",
    "ana has 75 points.",
  ]);
  expect(library.scoreSheet(match)).toMatchObject([
    { player: "ana", points: 50, adjusted: 25, score: 75, others: [{ player: "rui", points: -100, score: 200 }] },
    { player: "rui", points: 0, adjusted: -100, score: 200 },
  ]);
});

test.each([
  ["none", []],
  ["laterSeats", ["eva"]],
  ["everyone", ["eva", "ana"]],
  ["lastLicks", ["eva", "rui"]],
])("a gift that takes a rival to the target starts the final round %s from the giver's turn", (finalRound, toPlay) => {
  const match = matchAfter(on50({ ana: 1000 }), table([0, 0, 0], { finalRound }), enter(0), enter(50));
  const started = match.events.find(({ type }) => type === "finalRoundStarted");
  expect([started?.player, started?.toPlay ?? []]).toEqual([toPlay.length ? "ana" : undefined, toPlay]);
  for (const player of toPlay) match.play({ ...enter(0), player });
  expect(match.view().result).toEqual({ winners: ["ana"], reason: "target" });
});

test("under last licks, the giver in a game of two still gets a turn to take the lead", () => {
  const match = matchAfter(
    on50({ rui: 1000 }),
    table([0, 0], { finalRound: "lastLicks" }),
    enter(50),
    enter(2000),
    enter(0),
  );
  expect(match.view().result.winners).toEqual(["ana"]);
});

test("a change can keep a bank from starting the final round, cancel that round, or overturn it", () => {
  expect(matchAfter(on50({ ana: -50 }), table([950, 0], { finalRound: "none" }), enter(50)).view().result).toBe(null);
  const cancelled = matchAfter(on50({ ana: -500 }), table([0, 0]), enter(1000), enter(50));
  expect(typesOf(cancelled.events)).toMatch(/turnEnded finalRoundCancelled turnStarted$/);
  const overturned = matchAfter(on50({ ana: -500 }), table([0, 950, 0]), enter(1200), enter(50), enter(0));
  expect([scoresIn(overturned), overturned.view().result.winners]).toEqual([[700, 1000, 0], ["rui"]]);
});

test("a change stops at the limits of a score, and none is made if one would pass an exact target", () => {
  const most = Number.MAX_SAFE_INTEGER;
  expect(scoresIn(matchAfter(on50({ ana: most, rui: -most }), table([0, 0]), enter(50)))).toEqual([4e15, -1e15]);
  const afterPaying = (points) =>
    scoresIn(matchAfter(on50({ ana: -points, rui: points }), table([0, 900], { exactTarget: true }), enter(50)));
  expect([afterPaying(100), afterPaying(150)]).toEqual([
    [-50, 1000],
    [50, 900],
  ]);
});

test("a change may open a player, or close one, with no points", () => {
  const opening = (opened) => ({ afterTurn: () => ({ changes: [{ player: "rui", opened, why: "Fate." }] }) });
  const openedAfter = (opened, score) =>
    matchAfter(opening(opened), { players: seats([0, score]), rules: { opening: 500 } }, enter(0)).view().players[1]
      .opened;
  expect([openedAfter(true, 0), openedAfter(false, 100), openedAfter(undefined, 100)]).toEqual([true, false, true]);
  expect(typesOf(matchAfter(opening(undefined), {}).play(enter(0)))).not.toContain("adjusted");
});

test.each([
  ["a forfeit", {}, forfeit("ana")],
  ["six alike", { sixAlikeWins: true }, roll("333333")],
  ["an instant win", { instant: [{ count: 6, effect: "win" }] }, roll("333333")],
  ["a player put out", { instant: [{ count: 6, effect: "out" }] }, roll("333333")],
])("no hook is asked about %s", (_, rules, action) => {
  const asked = [];
  const hooks = { score: () => asked.push("score"), afterTurn: () => asked.push("afterTurn") && null };
  expect(typesOf(matchAfter(hooks, { players: seats(3), rules }).play(action, { asHost: true }))).toContain(
    "turnEnded",
  );
  expect(asked).toEqual([]);
});

test("a position counts an inherited throw, only hot dice as such, and knows the final round", () => {
  const given = [];
  const hooks = { afterTurn: (position) => given.push(position) && null };
  const rules = { inheritBust: true, target: 1000 };
  matchAfter(
    hooks,
    { players: seats(3), rules },
    enter(1000),
    roll("123466"),
    keep("1"),
    roll("23466"),
    inherit("12346"),
    keep("1"),
    bank,
  );
  expect(given.map(({ turn, isFinalRound }) => [turn.throws, turn.hotDice, isFinalRound])).toEqual([
    [0, 0, false],
    [2, 0, true],
    [1, 0, true],
  ]);
});

test("a forbidden bank is refused under the type of the action, and an entered bust is no bank", () => {
  const hooks = { whyNoBank: () => "No." };
  const refusedType = (...actions) => refusal(() => matchAfter(hooks, {}, ...actions)).action;
  expect([refusedType(enter(100)), refusedType(roll("123466"), keep("1"), bank)]).toEqual(["enterTurn", "bank"]);
  expect(matchAfter({ whyNoBank: () => expect.unreachable() }, {}, enter(0)).view().actor).toBe("rui");
});

test("a state can be restored with the variant's prices, a changed final round, a second try or a result", () => {
  const cheap = matchAfter({ score: (dice) => dice.length }, {}, roll("123466"), keep("12"));
  const robbing = {
    afterTurn: ({ player }) => player.id === "rui" && { changes: [{ player: "ana", points: -1, why: "Fate." }] },
  };
  const final = matchAfter(robbing, { players: seats(3), rules: { target: 1000 } }, enter(1000), enter(2000));
  const retry = matchAfter({}, { rules: { lastDieBonus: 500 } }, roll("111552"), keep("11155"), roll("2"));
  const over = matchAfter({ memo: [true] }, {}, forfeit("rui"));
  for (const { game, state } of [cheap, final, retry, over]) expect(game.restore(JSON.stringify(state))).toEqual(state);
});

test("what a hook throws is the cause of the TypeError", () => {
  const cause = new Error("Mine.");
  const afterTurn = () => {
    throw cause;
  };
  expect(() => matchAfter({ afterTurn }, {}, enter(0))).toThrow(expect.objectContaining({ cause }));
});

test("a reason may be in 50 languages, each under a language tag", () => {
  const inTags = (tags) => () => variantWith({ description: Object.fromEntries(tags.map((tag) => [tag, "Text."])) });
  const regions = (count) => Array.from({ length: count }, (_, i) => `es-${100 + i}`);
  expect(inTags(regions(50))).not.toThrow();
  for (const tags of [regions(51), ["en", "English"], ["pt-B"], ["pt-BR!"], ["1en"]])
    expect(refusal(inTags(tags)).message).toContain("under tags such as en");
});

test("a memo can be kept by any id", () => {
  const afterTurn = ({ player, memo }) => ({ memo: { ...memo, [player.id]: (memo[player.id] ?? 0) + 1 } });
  const match = matchAfter(
    { memo: {}, afterTurn },
    { players: ["__proto__", "constructor"] },
    ...Array(3).fill(enter(0)),
  );
  expect(JSON.stringify(match.view().variant.memo)).toBe('{"__proto__":2,"constructor":1}');
  expect(JSON.stringify(match.game.restore(JSON.stringify(match.state)))).toBe(JSON.stringify(match.state));
});

const cycle = [];
cycle.push(cycle, cycle);
const answering = (answer) => ({ afterTurn: () => answer });
const changing = (change) => answering({ changes: [{ player: "ana", why: "Fate.", ...change }] });

test.each([
  [{ whyNoBank() {} }, 'whyNoBank of the variant "mine" returned undefined'],
  [{ whyNoBank: () => true }, "answer must be text"],
  [{ whyNoBank: () => "" }, "answer must be text"],
  [{ whyNoRoll: () => ({ english: "No." }) }, "under tags such as en"],
  [{ whyNoRoll: async () => null }, "cannot be async"],
  [{ score() {} }, "return the usual points"],
  [{ score: () => 12.5 }, "answer must be a whole number"],
  [{ score: () => -50 }, "answer must be a whole number"],
  [{ score: (dice) => dice.pop() }, "threw an error"],
  [{ score: () => library.scoreKeep([9]) }, "threw an error: dice[0]"],
  [{ afterTurn: ({ player }) => Object.assign(player, { score: 1 }) }, "threw an error"],
  [answering({ change: [] }), "answer.change is not one of the keys changes, memo"],
  [changing({ player: "eva" }), "answer.changes[0].player must be"],
  [changing({ points: 0.5 }), "answer.changes[0].points must be a whole number"],
  [changing({ score: 5 }), "answer.changes[0].score is not one of the keys"],
  [changing({ why: undefined }), "answer.changes[0].why must be text"],
  ...[new Map(), [new Date(0)], { a: Number.NaN }, [undefined], () => 1, 1n, new (class {})()].map((memo) => [
    answering({ memo }),
    "answer.memo must be plain JSON",
  ]),
  [answering({ memo: cycle }), "answer.memo must be nested at most 20 deep"],
  [answering({ memo: "x".repeat(200_000) }), "answer.memo must take at most 200000 characters"],
])("a faulty hook is a TypeError that changes nothing, and not a refusal: %#", (hooks, message) => {
  const match = matchAfter(hooks, {});
  let before;
  const playTurn = () => {
    for (const action of [roll("123466"), keep("1"), bank]) {
      before = JSON.stringify([match, match.state]);
      match.tryPlay(action);
    }
  };
  expect(playTurn).toThrow(message);
  expect(JSON.stringify([match, match.state])).toBe(before);
  expect(() =>
    library.loadMatch({ ...match.toJSON(), actions: [roll("123466"), keep("1"), bank] }, match.game),
  ).toThrow(expect.toSatisfy((error) => error instanceof TypeError && !isRuleError(error)));
  // The host can still end the game.
  expect(typesOf(match.play(forfeit("ana"), { asHost: true }))).toMatch(/ended$/);
});

test.each([
  [dixMille, { id: "mine", afterturn: () => null }, "definition.afterturn"],
  [dixMille, { id: "mine", score: 3 }, "definition.score"],
  [dixMille, { id: "mine", memo: new Set() }, "definition.memo"],
  [dixMille, { id: "mine", description: {} }, "definition.description"],
  [dixMille, { id: "duelo" }, "definition.id"],
  [dixMille, {}, "definition.id"],
  [dixMille, Object.create({ score: () => 1 }, { id: { value: "mine", enumerable: true } }), "definition"],
  [library.duelo, { id: "mine" }, "game"],
  [variantWith({}), { id: "other" }, "game"],
])("bad definition %# is refused", (game, definition, path) => {
  expect(refusal(() => defineVariant(game, definition))).toMatchObject({ code: "INVALID_SETUP", path });
});

const barred = variantWith({ whyNoRoll: () => "No." });
const [fresh, thrown, kept] = [[], [roll("123466")], [roll("123466"), keep("1")]].map((actions) =>
  after(barred, { players: seats(2) }, ...actions),
);

testTampering(barred, [
  [fresh, { "variant.noRoll": "No." }, "variant can forbid"],
  [fresh, { "variant.throws": 1 }, "variant.throws must"],
  [fresh, { "variant.keeps": thrown.variant.keeps }, "variant.keeps must"],
  [fresh, { format: 1 }, "format must"],
  [thrown, { "variant.keeps": [] }, "turn.dice must"],
  [kept, { "variant.noBank": "No." }, "variant must leave"],
]);
