// Who sits down to a new game, and to the game after one that is over.
import { type AnyGame, carryOver, createMatch, dixMille, isRuleError, randomSeed, type SetupOf } from "tavern-dice";
import { type AnyMatch, modeOf, YOU } from "./session.js";

const matchOf = (game: AnyGame, setup: object): AnyMatch => createMatch(game, setup as SetupOf<AnyGame>);

/** In the tavern each player brings these coins, a ring and a cup. */
export function againstComputers(game: AnyGame, opponents: number, coins: number, rules: object = {}): AnyMatch {
  const ids = [YOU, ...Array.from({ length: opponents }, (_, i) => `computer ${i + 1}`)];
  const itemsOf = (id: string) => [
    { id: `ring of ${id}`, value: 50 },
    { id: `cup of ${id}`, value: 150 },
  ];
  const players = game.id === "dixMille" ? ids : ids.map((id) => ({ id, coins, items: itemsOf(id) }));
  return matchOf(game, { players, rules, seed: randomSeed() });
}

/** With no seed, the match takes its turns from people who throw real dice. */
export const onPaper = (players: string[], rules: object) => matchOf(dixMille, { players, rules });

export const firstMatch = () => againstComputers(dixMille, 1, 0);

/** The numbers of opponents, up to five, that the library accepts for this game. */
export function opponentCounts(game: AnyGame): number[] {
  return [1, 2, 3, 4, 5].filter((count) => {
    try {
      return againstComputers(game, count, 1000);
    } catch (error) {
      if (isRuleError(error)) return false;
      throw error;
    }
  });
}

/** The first player moves to the last seat, so that another one starts, or is the hero. */
const rotated = <Player>([first, ...others]: Player[]) => [...others, first];

/** The same players under the same rules, or why there can be no such game. In the tavern they keep their coins and items. */
export function nextMatch(match: AnyMatch): AnyMatch | "youAreBroke" | "theyAreBroke" {
  const view = match.view();
  const { rules } = view;
  if (view.game === "dixMille") {
    const players = rotated(view.players.map(({ id }) => id));
    return modeOf(view) === "paper"
      ? onPaper(players, rules)
      : matchOf(dixMille, { players, rules, seed: randomSeed() });
  }
  // Whoever could not open the betting leaves the table.
  const players = rotated(carryOver(view).players).filter(({ coins }) => coins >= view.rules.minimumBet);
  if (!players.some(({ id }) => id === YOU)) return "youAreBroke";
  if (!opponentCounts(match.game).includes(players.length - 1)) return "theyAreBroke";
  return matchOf(match.game, { players, rules, seed: randomSeed() });
}
