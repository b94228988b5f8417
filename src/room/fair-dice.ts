// How a room's secret and its players' texts become a seed, and how a player checks that they did.

import { attempt, type Refused, refuseField } from "../base/errors.js";
import { sameJson } from "../base/json.js";
import { MAX_CONTRIBUTION_LENGTH, MAX_PLAYERS } from "../base/limits.js";
import {
  anything,
  because,
  isObject,
  kind,
  list,
  object,
  optional,
  type Schema,
  tolerant,
  validate,
} from "../base/schema.js";
import type { AnyGame } from "../catalog/games.js";
import { isNotice, type Terms, termsSchema } from "../catalog/notices.js";
import { commitmentOf, hashSchema, wellFormed } from "../dice/stream.js";
import { isHostAction } from "../engine/actions.js";
import { openSaved } from "../engine/saved.js";
import type { Game } from "../engine/types.js";
import type { MatchRecord } from "../match/match.js";
import { type Verified, verifyAs } from "../match/verify.js";
import { idOf } from "./seats.js";

/**
 * What a player needs to check the dice of a finished game, as {@link Room.proof} returns it. It is plain JSON.
 *
 * @category Rooms
 */
export interface Proof<G extends Game = AnyGame<string>> {
  /** The game's secret. The proof belongs to the {@link Terms} whose `commitment` is `commitmentOf(secret)`. */
  secret: string;
  /** The players' contributions, in the order of the terms' players. It is empty if the terms asked for none. */
  texts: string[];
  /** The record of the game, with its seed. {@link loadMatch} opens it. */
  record: MatchRecord<G>;
}

/**
 * What a player knows of a game, for {@link verifyProof}.
 *
 * @category Rooms
 */
export type ProofOptions<G extends Game = Game> = {
  /**
   * The player's own id, and the text that they contributed. It is required if the terms have `contributions`, so only the
   * players of such a game can verify it, and not its spectators.
   */
  readonly contribution?: Readonly<Record<"player" | "text", string>> | undefined;
  /** The events that the player received during that game, in order. Gaps and the room's own events are allowed. */
  readonly seen?: readonly Readonly<Record<"type", string>>[] | undefined;
  /** The {@link Variant} that was played, if it was one. The default is the one of the four games that the terms name. */
  readonly game?: G | undefined;
};

/** A text cannot be empty, since the seed would then be the commitment, which everyone knows. */
export function textSchema(): Schema<string> {
  return because("bad-text", wellFormed(MAX_CONTRIBUTION_LENGTH));
}

/** The seed of a game in a room, as the specification derives it. */
export function seedFrom(secret: string, texts: readonly string[]): string {
  return texts.reduce((seed, text) => commitmentOf(seed + text), secret);
}

function refuse(path: string, problem: string, reason: string): never {
  return refuseField("INVALID_RECORD", path, problem, { reason });
}

function readProof(given: unknown): Omit<Proof, "record"> & Record<"record", unknown> {
  const fields = { secret: hashSchema(), texts: list(textSchema(), 0, MAX_PLAYERS), record: anything() };
  return validate(tolerant(object(fields as never)), openSaved(given, "INVALID_RECORD"), "INVALID_RECORD", "proof");
}

type Seen = NonNullable<ProofOptions["seen"]>;

function readOptions(given: unknown): ProofOptions {
  const contribution = object({ player: kind("string"), text: kind("string") } as never);
  const fields = { contribution: optional(contribution), seen: optional(list(anything())), game: optional(anything()) };
  return validate(object<ProofOptions>(fields as never), given, "INVALID_RECORD", "options");
}

/** This comes before the replay, which would otherwise fail at some action and hide the cause. */
function checkHead(record: unknown, terms: Terms, seed: string): void {
  const { format, game, setup } = isObject(record) ? record : refuse("proof.record", "must be a record", "other-terms");
  const { seed: used, ...unseeded } = isObject(setup) ? setup : { seed };
  // Format 1 has other rules, and no room ever played it.
  if (format === 1 || game !== terms.game || !sameJson(unseeded, terms.setup))
    refuse("proof.record", "does not have the players and the rules of the terms", "other-terms");
  if (used !== seed) refuse("proof.record.setup.seed", "does not follow from the secret and the texts", "other-seed");
}

/** A client's whole log would not match the record, which would make an honest host look like a cheat. */
function eventsOfGame(seen: Seen): Seen {
  const events = seen.filter((event) => !isNotice(event));
  if (events.slice(0, -1).some((event) => isObject(event) && event.type === "ended"))
    refuseField("INVALID_RECORD", "options.seen", "has more than one game: begin a new list at each started event");
  return events;
}

/** There must be one text for each player, and the verifier's own must be in their place. */
function checkTexts(texts: readonly string[], terms: Terms, own: ProofOptions["contribution"]): void {
  const ids = terms.contributions ? terms.setup.players.map(idOf) : [];
  if (texts.length !== ids.length) refuse("proof.texts", `must have ${ids.length} texts`, "other-text");
  if (terms.contributions && !own)
    refuse("options.contribution", "must be given, since the terms have contributions", "no-contribution");
  if (own && texts[ids.indexOf(own.player)] !== own.text)
    refuse("proof.texts", "must have the player's contribution in their place", "other-text");
}

/**
 * Lets a player check a game that a room has finished. It verifies that the dice came from the secret that the terms
 * committed to and from each player's contribution, that the game was played under exactly those terms, and that the
 * host did not end it or change it with one of its own actions.
 *
 * Without contributions, this shows only that the dice were fixed at the start: the host could have picked a secret that
 * suits it. With them, the host cannot choose the dice if every player verifies the same proof, none is on its side, and
 * no start is called off. To know that their proofs are the same, the players compare `match.view().commitment` somewhere
 * that the host does not control. In either case the host knows the dice in advance, and can move for a player.
 *
 * @param proof - What {@link Room.proof} returned, as text, as bytes or already parsed.
 * @param terms - The terms that the player kept from the `started` event, before they contributed. Terms that come
 *   with the proof, or from a later view, prove nothing.
 * @param options - The player's own contribution, and the events that they saw.
 * @returns The verified match, or `{ ok: false, error }` with an `INVALID_RECORD` error that says what is wrong. The
 *   error is returned and not thrown.
 * @example
 * ```ts
 * import { createRoom, dixMille, randomSeed, verifyProof } from "tavern-dice";
 *
 * const room = createRoom(dixMille, { rules: { target: 500 }, contributions: true });
 * room.seat("ana");
 * room.start();
 *
 * // The player keeps the terms, and then sends a new random text.
 * const { terms, version } = room.view();
 * const text = randomSeed();
 * room.receive("ana", { type: "contribute", text, version });
 * while (room.view().stage === "playing") room.timeOut(room.view().version);
 *
 * verifyProof(room.proof(), terms, { contribution: { player: "ana", text } }).ok; // => true
 * verifyProof(room.proof(), terms, { contribution: { player: "ana", text: "other" } }).ok; // => false
 * ```
 * @category Rooms
 */
export function verifyProof<G extends Game, Given extends Game = AnyGame>(
  proof: unknown,
  terms: Terms<G> | null,
  options: ProofOptions<Given> = {},
): Verified<Given> | Refused {
  return attempt(() => {
    const kept = validate(tolerant(termsSchema()), terms, "INVALID_RECORD", "terms");
    const { contribution, seen = [], game } = readOptions(options);
    if (kept.commitment === null) refuse("terms.commitment", "is null, since the game had real dice", "no-seed");
    const { secret, texts, record } = readProof(proof);
    if (commitmentOf(secret) !== kept.commitment)
      refuse("proof.secret", "is not the secret that was committed to", "other-seed");

    const seed = seedFrom(secret, texts);
    checkHead(record, kept, seed);
    const verified = verifyAs(game as Given | undefined, record, commitmentOf(seed), eventsOfGame(seen), []);
    checkTexts(texts, kept, contribution);
    const index = verified.match.toJSON().actions.findIndex(isHostAction);
    if (index >= 0)
      refuse(`proof.record.actions[${index}]`, "is the host's, so the dice did not decide the game", "host-stepped-in");
    return verified;
  });
}
