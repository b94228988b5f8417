import { inspect } from "node:util";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { isDeepFrozen } from "../../src/base/json.js";
import {
  bots,
  createMatch,
  dixMille,
  duelo,
  eventsSince,
  games,
  isRuleError,
  loadMatch,
  scoreSheet,
} from "../../src/index.js";
import { bank, enter, forfeit, keep, purses, roll } from "../scenarios/steps.js";
import { plays, stepsOf } from "../support/plays.js";
import { refusal } from "../support/refusal.js";

const seeded = () => createMatch(dixMille, { players: ["ana", "rui"], seed: "friday" });

test.each(Object.values(games))("a match of $id is the game itself, and its record opens as the same match", (game) => {
  fc.assert(
    fc.property(plays(game, { mistakes: 0.2, maxActions: 40 }), (play) => {
      const match = createMatch(game, play.setup);
      const events = [];
      for (const { action, outcome } of stepsOf(game, play)) {
        const { state = match.state, ...shown } = outcome;
        expect([match.tryPlay(action, { asHost: true }), match.state]).toEqual([shown, state]);
        events.push(...(outcome.events ?? []));
      }
      const loaded = loadMatch(JSON.stringify(match));
      expect([loaded.game, loaded.state, loaded.events, loaded.toJSON()]).toEqual([
        game,
        match.state,
        events,
        match.toJSON(),
      ]);
      expect([match.events, match.legalActions()]).toEqual([events, game.legalActions(match.state)]);
    }),
    { numRuns: 25 },
  );
});

test("any mix of play, undo and redo over a long history agrees with a plain list of steps", () => {
  const moves = fc.array(
    fc.tuple(fc.constantFrom("play", "undo", "redo"), fc.integer({ min: 1, max: 200 }), fc.boolean()),
    { minLength: 4 },
  );
  fc.assert(
    fc.property(moves, (moves) => {
      const match = createMatch(dixMille, { players: ["ana", "rui"], rules: { target: 1e9 } });
      const steps = [{ state: match.state, events: [] }];
      let at = 0;
      for (const [n, [move, times, look]] of moves.entries()) {
        for (let i = 0; i < times; i++) {
          if (move === "play") steps.splice(++at, Infinity, { events: match.play(enter(n + i)), state: match.state });
          else if (move === "undo") at -= match.undo();
          else at += match.redo();
        }
        expect([match.state, match.toJSON().actions.length]).toEqual([steps[at].state, at]);
        if (look) expect(match.events).toEqual(steps.slice(0, at + 1).flatMap((step) => step.events));
      }
    }),
    { numRuns: 20 },
  );
});

test("undo stops at a seeded throw unless told otherwise, and redo throws the same dice", () => {
  const { play, undo, redo, view } = seeded();
  expect([undo(), redo()]).toEqual([false, false]);
  play(roll());
  const thrown = view();
  play(keep("1"));
  expect([undo(), undo(), view()]).toEqual([true, false, thrown]);
  expect([undo({ pastThrows: true }), view().seq]).toEqual([true, 0]);
  expect([redo(), view()]).toEqual([true, thrown]);
  play(keep("5"));
  expect(redo()).toBe(false);
  expect(refusal(() => undo({ pastThrow: true })).path).toBe("options.pastThrow");
});

test("what tryPlay returns gives away no die to come", () => {
  expect(JSON.parse(JSON.stringify(seeded().tryPlay(roll())))).toEqual({
    ok: true,
    events: [{ type: "rolled", seq: 0, player: "ana", dice: [3, 1, 5, 6, 4, 6] }],
  });
});

test("a throw of physical dice can be taken back", () => {
  const match = createMatch(dixMille, { players: ["ana"] });
  match.play(roll("123456"));
  expect(match.undo()).toBe(true);
});

test("listeners hear of each change and of nothing else, and the view is one object in between", () => {
  const match = seeded();
  const listener = vi.fn(() => match.view().seq);
  const stop = match.subscribe(listener);
  const [view, events] = [match.view(), match.events];
  match.tryPlay(bank);
  match.undo();
  expect(match.view()).toBe(view);
  expect(match.events).toBe(events);
  match.play(roll());
  match.tryPlay(keep("1"));
  match.undo();
  match.redo();
  stop();
  match.play(bank);
  expect(listener.mock.results.map((result) => result.value)).toEqual([1, 2, 1, 2]);
});

test("a listener that throws or unsubscribes another does not spoil the rest", () => {
  const match = seeded();
  const [dropped, last] = [vi.fn(), vi.fn()];
  match.subscribe(() => {
    drop();
    throw new RangeError("the listener's own");
  });
  const drop = match.subscribe(dropped);
  match.subscribe(last);
  expect(() => match.play(roll())).toThrow(RangeError);
  expect([dropped.mock.calls.length, last.mock.calls.length, match.state.seq]).toEqual([0, 1, 1]);
});

test("later changes to the setup, an action, the events or a record do not reach the match", () => {
  const setup = { players: ["ana"] };
  const action = roll("123456");
  const match = createMatch(dixMille, setup);
  match.play(action)[0].dice.fill(2);
  setup.players.push("rui");
  action.dice.fill(3);
  match.toJSON().actions[0].dice.fill(4);
  expect(() => match.events[0].dice.fill(5)).toThrow(TypeError);
  expect(match.toJSON()).toEqual({
    format: 2,
    game: "dixMille",
    setup: { players: ["ana"] },
    actions: [roll("123456")],
  });
  expect(match.events[0].dice).toEqual([1, 2, 3, 4, 5, 6]);
});

test("the score sheet has every finished turn, busts included", () => {
  const match = createMatch(dixMille, {
    players: ["ana", "rui", "eva"],
    rules: { threeBustPenalty: 500, bustsCounted: "any" },
  });
  const actions = [
    enter(400),
    roll("123466"),
    keep("1"),
    roll("23466"),
    forfeit("eva"),
    enter(0),
    enter(0),
    enter(200),
    enter(0),
    roll("123466"),
  ];
  for (const action of actions) match.play(action, { asHost: true });
  expect(scoreSheet(match).map(Object.values)).toEqual([
    [1, "ana", "bank", 400, 0, 0, 400, 0],
    [1, "rui", "bust", 0, 100, 0, 0, 3],
    [1, "eva", "forfeit", 0, 0, 0, 0, 4],
    [2, "ana", "bust", 0, 0, 0, 400, 5],
    [2, "rui", "bust", 0, 0, 0, 0, 6],
    [3, "ana", "bank", 200, 0, 0, 600, 7],
    [3, "rui", "bust", 0, 0, 500, -500, 8],
  ]);
  for (const wrong of [createMatch(duelo, { players: purses(50, 50) }), {}, undefined]) {
    expect(refusal(() => scoreSheet(wrong))).toEqual({
      code: "INVALID_STATE",
      path: "match",
      message: "match must be a match of dixMille.",
    });
  }
});

test("bots can play a whole table of 100 from a listener", () => {
  const match = createMatch(dixMille, { players: Array.from({ length: 100 }, (_, i) => `p${i}`), seed: 1 });
  const heard = vi.fn();
  match.subscribe(() => match.view().result ?? match.play(bots.bankAt(350)(match.view())));
  match.subscribe(heard);
  match.play(roll());
  expect([match.view().phase, heard.mock.calls.length]).toEqual(["over", match.state.seq]);
});

test("a listener's own refused action does not look like a refusal", () => {
  const match = seeded();
  match.subscribe(() => match.play(bank));
  let thrown;
  try {
    match.tryPlay(roll());
  } catch (error) {
    thrown = error;
  }
  expect([isRuleError(thrown), thrown.cause.code, match.state.seq]).toEqual([false, "ILLEGAL_ACTION", 1]);
});

test("undo can be a button's handler", () => {
  const match = createMatch(dixMille, { players: ["ana"] });
  for (const click of [new Event("click"), { type: "click", target: {} }, { nativeEvent: {} }]) {
    match.play(enter(50));
    expect(match.undo(click)).toBe(true);
  }
});

test("in a long match, the events and the sheet that were read stay as they were, and what is new can be read alone", () => {
  const match = createMatch(dixMille, { players: ["ana", "rui"], rules: { target: 1e9 } });
  for (let i = 1; i <= 3000; i++) {
    expect(match.play(enter(i))).toEqual(eventsSince(match, i - 1));
    if (i > 2900) expect([match.events.at(-1).seq, scoreSheet(match).at(-1).points]).toEqual([i - 1, i]);
  }
  const [events, sheet] = [match.events, scoreSheet(match)];
  const copy = loadMatch(match.toJSON());
  scoreSheet(match).reverse()[0].points = -1;
  expect(scoreSheet(match)).toEqual(scoreSheet(copy));
  match.undo();
  match.play(enter(7));
  expect([match.events.at(-2).points, scoreSheet(match).at(-1).points]).toEqual([7, 7]);
  expect(JSON.stringify([events, sheet])).toBe(JSON.stringify([copy.events, scoreSheet(copy)]));
  expect(() => events.push(0)).toThrow(TypeError);
  for (const list of [events, sheet]) {
    expect(structuredClone(list)).toEqual(list);
    expect(inspect(list)).toContain("player: 'ana'");
  }
});

test("eventsSince does not read the whole list, and also takes a wrapped match", () => {
  const match = seeded();
  match.play(roll());
  const kept = match.play(keep("1"));
  expect(eventsSince(new Proxy(match, {}), 1)).toEqual(kept);
  const wholeList = vi.spyOn(match, "events", "get");
  expect(eventsSince(match, 1)).toEqual(kept);
  expect(wholeList).not.toHaveBeenCalled();
});

test("nobody can change the view or the state that a match shares, but a view from the game is the caller's own", () => {
  const match = seeded();
  match.play(roll());
  expect([isDeepFrozen(match.view()), isDeepFrozen(match.state)]).toEqual([true, true]);
  expect(() => match.view().players.reverse()).toThrow(TypeError);
  expect(() => match.state.players.reverse()).toThrow(TypeError);
  expect(dixMille.view(match.state).players.reverse()[0].id).toBe("rui");
  match.play(match.view().legalActions[0]);
  expect([isDeepFrozen(match.state), match.view().players[0].id]).toEqual([true, "ana"]);
});
