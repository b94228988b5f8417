import type { Account, Play, TavernDraft, TavernState } from "../state.js";
import type { CircleId } from "./tables.js";

/** A player of Duelo or El cabezón, as the host keeps them. */
export interface CirclePlayer extends Account {
  /** Whether they can still win the throw for order. */
  contending: boolean;
  /** Their latest throw for order. */
  orderThrow: number[] | null;
  /** Whether they have used their re-buy. */
  rebought: boolean;
}

/** A game of Duelo or El cabezón, as the host keeps it. */
export interface CircleState<Id extends CircleId = CircleId> extends TavernState {
  readonly game: Id;
  readonly players: readonly Readonly<CirclePlayer>[];
  /** The seat from which laps and betting rounds start, even once its player has left. */
  readonly starter: number | null;
  /** The seat that the round stops short of: the last to bet or raise, else the starter. */
  readonly lead: number;
  /** The bet that every player still in must match. */
  readonly stake: number;
  /** Whether this betting round has had a raise. */
  readonly raised: boolean;
  /** Whether a call with items has made the final bet. */
  readonly raisingClosed: boolean;
  /** The bet that closed the first betting round; 0 until then. */
  readonly rebuyPrice: number;
}

export type CirclePlay = Play<CircleState>;

/** What a player has put in for their re-buy. */
export function rebuyPaid(state: CircleState, player: CirclePlayer): number {
  return player.rebought ? state.rebuyPrice : 0;
}

export function copyPlayer(player: CirclePlayer): CirclePlayer {
  const { id, coins, items, bet, active, brought, paid, pledged, contending, orderThrow, rebought } = player;
  return { id, coins, items, bet, active, brought, paid, pledged, contending, orderThrow, rebought };
}

/** Field by field, since objects of one fixed shape are several times faster to make and read than spread ones. */
export function draftOf<Id extends CircleId>(state: CircleState<Id>): TavernDraft<CircleState<Id>> {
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
    starter: state.starter,
    lead: state.lead,
    stake: state.stake,
    raised: state.raised,
    raisingClosed: state.raisingClosed,
    rebuyPrice: state.rebuyPrice,
  };
}
