// The turns on paper that are not a number of points: the two kinds of bust, and the throws with an effect of their own.
import { type DixMilleAction, type DixMilleRules, dixMille, type SheetRow } from "tavern-dice";

/** Each is also the id of its button, and the key of its label. */
export const TURN_KINDS = ["bust", "firstBust", "wipe", "win", "out", "loseTurn"] as const;
export type TurnKind = (typeof TURN_KINDS)[number];

export function effectOf(outcome?: SheetRow["outcome"]): TurnKind | undefined {
  return outcome === "sixAlike" ? "win" : TURN_KINDS.find((kind) => kind !== "bust" && kind === outcome);
}

/** An action for each kind that these rules have. The effects are found by trying throws of dice alike on the library. */
export function turnsUnder(rules: DixMilleRules): Map<TurnKind, DixMilleAction> {
  const turns = new Map<TurnKind, DixMilleAction>([
    ["bust", { type: "enterTurn", points: 0 }],
    ["firstBust", { type: "enterTurn", points: 0, firstThrow: true }],
  ]);
  const start = dixMille.create({ players: ["a", "b"], rules });
  for (let alike = 1; alike <= rules.dice; alike++) {
    for (let face = 1; face <= 6; face++) {
      // The other dice take the other five faces in turn.
      const dice = Array.from({ length: rules.dice }, (_, i) => (i < alike ? face : 1 + ((face + (i % 5)) % 6)));
      const played = dixMille.tryApply(start, { type: "roll", dice });
      const kind = effectOf(played.ok ? played.events.find((event) => event.type === "turnEnded")?.outcome : undefined);
      if (kind && !turns.has(kind)) turns.set(kind, { type: "roll", dice });
    }
  }
  return turns;
}
