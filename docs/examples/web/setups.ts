// Who sits down to a new game, and to the game after one that is over.
import { type AnyGame, carryOver, createMatch, dixMille, randomSeed, type SetupOf } from "tavern-dice";
import { type AnyMatch, type DixMilleMatch, modeOf, YOU } from "./session.js";

const matchOf = (game: AnyGame, setup: object): AnyMatch => createMatch(game, setup as SetupOf<AnyGame>);

/** The first player moves to the last seat, so that another one starts, or is the hero. */
const rotated = <Player>([first, ...others]: Player[]) => [...others, first];

/** In the tavern each player brings these coins, a ring and a cup. The user has the first seat, unless `isLast`. */
export function againstComputers(
  game: AnyGame,
  { opponents = 1, coins = 0, rules = {}, isLast = false } = {},
): AnyMatch {
  const ids = [YOU, ...Array.from({ length: opponents }, (_, i) => `computer ${i + 1}`)];
  const itemsOf = (id: string) => [
    { id: `ring of ${id}`, value: 50 },
    { id: `cup of ${id}`, value: 150 },
  ];
  const players = (isLast ? rotated(ids) : ids).map((id) =>
    game.id === "dixMille" ? id : { id, coins, items: itemsOf(id) },
  );
  return matchOf(game, { players, rules, seed: randomSeed() });
}

/** With no seed, the match takes its turns from people who throw real dice. */
export const onPaper = (players: string[], rules: object) => matchOf(dixMille, { players, rules });

/** The ids of the players who have not left the table. */
export function stillSeated(match: AnyMatch | DixMilleMatch): string[] {
  const hasLeft = (id: string) => match.events.some((event) => event.type === "forfeited" && event.player === id);
  return match
    .view()
    .players.map(({ id }) => id)
    .filter((id) => !hasLeft(id));
}

/** The same players under the same rules, if there can be such a game, and those who are too poor for it. */
export function nextGame(match: AnyMatch): { next?: AnyMatch; broke: string[] } {
  const view = match.view();
  const { rules } = view;
  if (view.game === "dixMille") {
    const players = stillSeated(match);
    const seed = modeOf(view) === "dixMille" && { seed: randomSeed() };
    return {
      next: players.length ? matchOf(dixMille, { players: rotated(players), rules, ...seed }) : undefined,
      broke: [],
    };
  }
  // They keep their coins and items. Whoever could not open the betting leaves the table.
  const seated = rotated(carryOver(view).players);
  const broke = seated.filter(({ coins }) => coins < view.rules.minimumBet).map(({ id }) => id);
  const players = seated.filter(({ id }) => !broke.includes(id));
  if (broke.includes(YOU) || players.length < match.game.seats.min) return { broke };
  return { next: matchOf(match.game, { players, rules, seed: randomSeed() }), broke };
}
