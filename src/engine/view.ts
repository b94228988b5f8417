import { commitmentOfKey } from "../dice/blocks.js";
import type { BaseState, Throw } from "./game.js";

export function actorOf(state: BaseState): string | null {
  return state.phase === "over" ? null : state.players[state.seat].id;
}

export function commitmentIn({ stream }: BaseState): string | null {
  return stream && commitmentOfKey(stream.key);
}

export function lastThrowIn({ lastThrow }: BaseState): Throw | null {
  return lastThrow && { player: lastThrow.player, dice: lastThrow.dice.slice() };
}
