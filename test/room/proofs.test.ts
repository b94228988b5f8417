// A host that tries to rig a game, and a player who checks it.
import { createHash } from "node:crypto";
import { describe, expect, test, vi } from "vitest";
import { commitmentOf, createMatch, defaultAction, dixMille, duelo, heroe, verifyProof } from "../../src/index.js";
import { purses } from "../scenarios/steps.js";
import { read } from "../support/files.js";
import { contributeAll, finish, roomWith, useSeededSecrets } from "../support/rooms.js";
import { pathsIn, replaced } from "../support/spoil.js";

useSeededSecrets();

/** A finished game, with all that ana kept of it. */
function honest(options = { contributions: true }, game = duelo) {
  const room = roomWith(game, purses(500, 500), options);
  const events = [...room.start(), ...contributeAll(room), ...finish(room)];
  const contribution = options.contributions ? { player: "ana", text: "ana" } : undefined;
  return { room, terms: events[0].terms, proof: room.proof(), options: { contribution, seen: events } };
}

/** The proof of a whole game that the host played by itself, with a seed that follows properly from these texts. */
function forged({ proof, terms }, { secret = proof.secret, texts = proof.texts, setup = terms.setup, game = duelo }) {
  const seed = texts.reduce((last, text) => commitmentOf(last + text), secret);
  const match = createMatch(game, { ...setup, seed });
  while (!match.view().result) match.play(defaultAction(match.view()));
  return { secret, texts, record: match.toJSON() };
}

const reasonFor = (...args) => verifyProof(...args).error?.details.reason;

test.each([{}, { contributions: true }])("an honest game with %j verifies, in each form of its proof", (options) => {
  const { room, terms, proof, options: kept } = honest(options);
  const text = JSON.stringify(proof);
  for (const given of [proof, text, Buffer.from(`\uFEFF${text}`, "utf16le")]) {
    const outcome = verifyProof(given, JSON.parse(JSON.stringify(terms)), { ...kept, game: duelo });
    expect([outcome.unseen, outcome.match.view()]).toEqual([[], room.view().game]);
  }
});

test("the proof is of the last game that ended, while the next is played", () => {
  const { room, proof } = honest();
  room.start();
  expect(room.proof()).toEqual(proof);
  contributeAll(room);
  expect(room.proof()).toEqual(proof);
  finish(room);
  expect(room.proof().secret).not.toBe(proof.secret);
});

describe("a proof is refused", () => {
  const swapped = ({ players, ...setup }) => ({ ...setup, players: players.toReversed() });
  const richer = (setup) => replaced(setup, ["players", 1, "coins"], () => 501);

  test.each([
    ["with another secret", () => ({ secret: commitmentOf("other") }), "other-seed"],
    ["with a text added", () => ({ texts: ["ana", "rui", "mine"] }), "other-text"],
    ["with a text left out", () => ({ texts: ["ana"] }), "other-text"],
    ["with the player's text changed", () => ({ texts: ["mine", "rui"] }), "other-text"],
    ["with the texts in another order", () => ({ texts: ["rui", "ana"] }), "other-text"],
    ["with the seats in another order", (setup) => ({ setup: swapped(setup) }), "other-terms"],
    ["with other purses", (setup) => ({ setup: richer(setup) }), "other-terms"],
    ["with a starter", (setup) => ({ setup: { ...setup, starter: "rui" } }), "other-terms"],
    ["with other rules", (setup) => ({ setup: { ...setup, rules: { commissionPercent: 50 } } }), "other-terms"],
    ["of another game", () => ({ game: heroe }), "other-terms"],
  ])("%s, even if the rest is made to fit", (_, change, reason) => {
    const game = honest();
    const { contribution } = game.options;
    expect(verifyProof(forged(game, {}), game.terms, { contribution }).ok).toBe(true);
    expect(reasonFor(forged(game, change(game.terms.setup)), game.terms, { contribution })).toBe(reason);
  });

  test("for its true cause, even if the change also spoils the replay", () => {
    const { proof, terms, options } = honest();
    const changed = (path, value) =>
      reasonFor(
        replaced(proof, ["record", "setup", ...path], () => value),
        terms,
        options,
      );
    expect([changed(["rules", "commissionPercent"], 50), changed(["seed"], "x")]).toEqual([
      "other-terms",
      "other-seed",
    ]);
  });

  test("with a text in a game that had none", () => {
    const game = honest({});
    expect(reasonFor(forged(game, { texts: ["mine"] }), game.terms)).toBe("other-text");
    expect(reasonFor(game.proof, game.terms, { contribution: { player: "ana", text: "ana" } })).toBe("other-text");
  });

  test("by the other player, if their text was changed", () => {
    const game = honest();
    const proof = forged(game, { texts: ["ana", "mine"] });
    const reasons = ["ana", "rui", "eva"].map((player) =>
      reasonFor(proof, game.terms, { contribution: { player, text: player } }),
    );
    expect(reasons).toEqual([undefined, "other-text", "other-text"]);
  });

  test("only by comparison, if each player is shown their own text beside a false one", () => {
    const game = honest();
    const commitmentFor = (player, texts) =>
      verifyProof(forged(game, { texts }), game.terms, { contribution: { player, text: player } }).match.view()
        .commitment;
    expect(commitmentFor("ana", ["ana", "rui"])).toBe(commitmentFor("rui", ["ana", "rui"]));
    expect(commitmentFor("ana", ["ana", "mine"])).not.toBe(commitmentFor("rui", ["mine", "rui"]));
  });

  test("without the player's own text", () => {
    const { proof, terms } = honest();
    expect(reasonFor(proof, terms)).toBe("no-contribution");
  });

  test("in format 1, whose rules differ", () => {
    const { proof, terms, options } = honest({}, heroe);
    const old = replaced(proof, ["record", "format"], () => 1);
    expect(reasonFor(old, terms, { ...options, seen: [] })).toBe("other-terms");
  });

  test("if the player saw something else, even with no seq", () => {
    const { proof, terms, options } = honest();
    const thrown = options.seen.find(({ type }) => type === "rolled");
    const { seq: _, ...unnumbered } = thrown;
    for (const event of [{ ...thrown, player: "eva" }, unnumbered])
      expect(reasonFor(proof, terms, { ...options, seen: [event] })).toBe("not-seen");
  });

  test.each([
    [duelo, purses(500, 500), { type: "cancel" }],
    [duelo, purses(500, 500), { type: "forfeit", who: "ana" }],
    [dixMille, ["ana", "rui", "eva"], { type: "forfeit", who: "eva" }],
  ])("if the host stepped in: %#", (game, players, action) => {
    const room = roomWith(game, players, { rules: game === dixMille ? { target: 50 } : {} });
    const [{ terms }] = room.start();
    room.playAsHost(action);
    finish(room);
    expect(reasonFor(room.proof(), terms)).toBe("host-stepped-in");
  });

  test("with the events of an earlier game too, and the error says so", () => {
    const { room, options } = honest({});
    const second = [...room.start(), ...finish(room)];
    const verify = (seen) => verifyProof(room.proof(), second[0].terms, { seen });
    expect(verify([...options.seen, ...second]).error.message).toMatch(/^options.seen has more than one game/);
    expect(verify(second).ok).toBe(true);
  });

  test("with real dice", () => {
    const { proof, terms } = honest({ realDice: true });
    expect([proof, reasonFor(proof, terms)]).toEqual([null, "no-seed"]);
  });

  test("with any field of the proof or the terms spoiled, and never by throwing", () => {
    const { proof, terms, options } = honest();
    const spoil = (value) =>
      pathsIn(value).flatMap((path) =>
        [null, "x", 7, [], {}].flatMap((junk) => {
          const bad = replaced(value, path, () => junk);
          return JSON.stringify(bad) === JSON.stringify(value) ? [] : [bad];
        }),
      );
    const outcomes = [
      ...spoil(proof).map((bad) => verifyProof(bad, terms, options)),
      ...spoil(terms).map((bad) => verifyProof(proof, bad, options)),
      verifyProof(proof, terms, { contributions: options.contribution }),
    ];
    expect(new Set(outcomes.map(({ error }) => error?.code))).toEqual(new Set(["INVALID_RECORD"]));
  });
});

describe("the specification's vectors", () => {
  const page = read("docs/specification.md");
  const [, secret, commitment] = page.match(/the secret\s`(\w{64})`,\swhose\scommitment\sis\s`(\w{64})`/);
  const vectors = [...page.matchAll(/^\| `(\[.*\])` \| `(\w{64})` \| ([\d, ]+) \|$/gm)];
  const twice = (text) => createHash("sha256").update(createHash("sha256").update(text).digest()).digest("hex");

  test("follow from its words alone", () => {
    expect([vectors.length, twice(secret)]).toEqual([5, commitment]);
    for (const [, texts, seed] of vectors)
      expect(JSON.parse(texts).reduce((last, text) => twice(last + text), secret)).toBe(seed);
  });

  test.each(vectors.map(([, texts, seed, dice]) => [JSON.parse(texts), seed, dice]))(
    "hold in a room: %j",
    (texts, seed, dice) => {
      vi.spyOn(crypto, "getRandomValues").mockReturnValue(Buffer.from(secret, "hex"));
      const players = texts.length ? texts.map((_, i) => `${i}`) : ["0"];
      const room = roomWith(dixMille, players, { rules: { target: 50 }, contributions: texts.length > 0 });
      expect(room.start()[0].terms.commitment).toBe(commitment);
      // The order in which the texts arrive makes no difference.
      for (const id of room.view().missing.toReversed())
        room.receive(id, { type: "contribute", text: texts[id], version: room.view().version });
      expect([finish(room)[0].dice.join(", "), room.proof().record.setup.seed]).toEqual([dice, seed]);
    },
  );
});
