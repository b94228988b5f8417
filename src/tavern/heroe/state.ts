import type { Account, Play, TavernDraft, TavernState } from "../state.js";
import { HERO, type HeroeRules } from "./rules.js";

/** A player of El héroe, as the host keeps them. */
export interface HeroePlayer extends Account {
  /** What they covered in the first round; 0 for the hero. */
  cover: number;
  /** Their part of the latest stake; 0 for the hero. */
  share: number;
}

/** A game of El héroe, as the host keeps it. */
export interface HeroeState extends TavernState {
  readonly game: "heroe";
  readonly rules: Readonly<HeroeRules>;
  readonly players: readonly Readonly<HeroePlayer>[];
  /** The hero's latest stake. */
  readonly stake: number;
  /** The part of it that has yet to be matched. */
  readonly unmatched: number;
  /** The coins that the hero paid for a later stake, until the backers have answered it. */
  readonly refundable: number;
  /** The checks in a row while the stake is being covered. */
  readonly checks: number;
}

export type HeroePlay = Play<HeroeState>;

/** The seats of the players still in against the hero. */
export function backerSeats({ players }: HeroeState): number[] {
  const seats: number[] = [];
  for (let seat = HERO + 1; seat < players.length; seat++) if (players[seat].active) seats.push(seat);
  return seats;
}

/** Whether the first stake has been covered. */
export function isCovered({ phase }: HeroeState): boolean {
  return phase !== "open" && phase !== "cover";
}

export function copyPlayer(player: HeroePlayer): HeroePlayer {
  const { id, coins, items, bet, active, brought, paid, pledged, cover, share } = player;
  return { id, coins, items, bet, active, brought, paid, pledged, cover, share };
}

/** Field by field, since objects of one fixed shape are several times faster to make and read than spread ones. */
export function draftOf(state: HeroeState): TavernDraft<HeroeState> {
  return {
    format: state.format,
    game: state.game,
    seq: state.seq,
    seat: state.seat,
    stream: state.stream,
    lastThrow: state.lastThrow,
    phase: state.phase,
    rules: state.rules,
    players: state.players.slice(),
    result: state.result,
    stake: state.stake,
    unmatched: state.unmatched,
    refundable: state.refundable,
    checks: state.checks,
  };
}
