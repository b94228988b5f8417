import type { Draft } from "../base/json.js";
import type { BaseResult, BaseState, Seated, Step } from "../engine/game.js";
import type { TavernEvent } from "./events.js";
import type { TavernRules } from "./rules.js";

/** Something of value that is not coins. */
export interface Item {
  /** Unique at the table. */
  id: string;
  /** In coins, from 1. The host sets it. */
  value: number;
}

/**
 * `"order"`: throwing for who starts. `"open"`: the first bet. `"cover"`: matching the hero's stake.
 * `"betting"`: a round of bets. `"roll"`: a throw. `"rebuy"`: pay or leave, after a losing throw.
 */
export type TavernPhase = "order" | "open" | "cover" | "betting" | "roll" | "rebuy" | "over";

/** A player at a tavern table, as everyone sees them. */
export interface TavernPlayer extends Seated {
  /** In hand; once the game is over, with the payout. */
  coins: number;
  /** In hand; once the game is over, with the payout. */
  items: Item[];
  /** Their total bet over all rounds, a re-buy aside. */
  bet: number;
}

/** A player, with the bank's books on them. The pot is the sum of these. */
export interface Account extends TavernPlayer {
  /** The coins that they sat down with. */
  brought: number;
  /** Their coins in the pot. */
  paid: number;
  /** Their items in the pot. */
  pledged: Item[];
}

/** How a tavern game ended. */
export interface TavernOutcome extends BaseResult {
  /** `"roll"`: a throw decided it. `"lastStanding"`: the other side left or was put out. */
  reason: "roll" | "lastStanding" | "cancelled";
  /** The coins that the bank took. */
  commission: number;
}

/** What the states of the tavern games share. */
export interface TavernState extends BaseState {
  readonly phase: TavernPhase;
  /** With the defaults filled in. */
  readonly rules: Readonly<TavernRules>;
  readonly players: readonly Readonly<Account>[];
  /** How the game ended. */
  readonly result: Readonly<TavernOutcome> | null;
}

/** The next state while it is being made. Its own fields and its list of players may change; the players are shared. */
export type TavernDraft<State extends TavernState> = Draft<State> & { players: State["players"][number][] };

/** An action under way: the draft of the next state, and the events so far. */
export interface Play<State extends TavernState = TavernState> extends Step<TavernDraft<State>, TavernEvent> {
  /** Only the game knows all of a player's fields. */
  copyPlayer(player: State["players"][number]): Draft<State["players"][number]>;
}

/** Gives the draft its own copy of a player, to change. */
export function editPlayer<State extends TavernState>(
  play: Play<State>,
  seat: number,
): Draft<State["players"][number]> {
  const player = play.copyPlayer(play.state.players[seat]);
  play.state.players[seat] = player;
  return player;
}

export function copyItems(items: readonly Item[]): Item[] {
  return items.map(({ id, value }) => ({ id, value }));
}
