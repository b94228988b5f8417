// The prospects in El héroe. They turn on the purses: the side that cannot pay for another round loses.

import { sumOf } from "../../base/math.js";
import { HERO_SUMS } from "../../tavern/heroe/rules.js";
import type { HeroeView } from "../../tavern/heroe/types.js";
import type { TavernPlayer } from "../../tavern/types.js";
import { chancesOf, meansOf, type Prospects, prizeOf } from "./worth.js";

/** The game just before a throw, with the same stake for each round to come. */
interface Round {
  readonly stake: number;
  /** The coins that will have been added to the pot, and what the actor will have bet in all. */
  readonly added: number;
  readonly spent: number;
  /** What is left to the hero, and the largest stakes in all that some backer can still pay their share of. */
  readonly heroMeans: number;
  readonly backersMeans: number;
  /** The actor's part of the backers' side; 0 for the hero. */
  readonly share: number;
  readonly myMeans: number;
  /** What the actor's items in this call are worth above what is owed. */
  readonly excess: number;
}

/** A game that lasts longer than this is too rare to count. */
const MOST_ROUNDS = 80;

/** The actor's expected gain, if the hero goes on or drives the backers out, and the actor folds when that is better. */
function gainFrom(view: HeroeView, start: Round): number {
  const { win, lose, pass } = chancesOf(HERO_SUMS);
  const { stake, share } = start;
  function from(round: number): number {
    const spent = start.spent + round * stake * (share || 1);
    const prize = prizeOf(view, start.added + 2 * round * stake, view.pot.coins + start.added);
    const lost = -spent - start.excess;
    const [heroWins, backersWin] = share ? [lost, share * prize - spent] : [prize - spent, lost];
    const [hero, backers] = [start.heroMeans - round * stake, start.backersMeans - round * stake];
    let passed = heroWins;
    if (hero < stake) passed = backersWin;
    else if (backers >= stake && (view.raisingClosed || hero <= backers) && round < MOST_ROUNDS) {
      const canPay = !share || start.myMeans >= (round + 1) * stake * share;
      passed = canPay ? Math.max(from(round + 1), lost) : lost;
    }
    return win * heroWins + lose * backersWin + pass * passed;
  }
  return from(0);
}

export function heroeProspects(view: HeroeView, actor: TavernPlayer): Prospects {
  const [hero, ...rest] = view.players;
  const others = rest.filter((player) => player.active);
  const covers = new Map(view.backers.map(({ player, cover }) => [player, cover]));
  const coverOf = (player: TavernPlayer): number => covers.get(player.id) ?? 0;
  const covered = sumOf(others, coverOf);
  const together = sumOf(others, meansOf);
  const backersMeans =
    covered && view.phase !== "cover"
      ? Math.max(...others.map((one) => (meansOf(one) * covered) / (coverOf(one) || covered)))
      : together;
  const base = {
    stake: view.stake,
    added: 0,
    spent: actor.bet,
    heroMeans: meansOf(hero),
    backersMeans,
    share: 0,
    myMeans: meansOf(actor),
    excess: 0,
  };

  function asHero(stake: number, excess: number): number {
    if (stake > backersMeans) return view.phase === "open" ? 0 : prizeOf(view, 0, 0) - hero.bet;
    const paid = {
      added: 2 * stake,
      spent: hero.bet + stake,
      heroMeans: base.heroMeans - stake - excess,
      backersMeans: backersMeans - stake,
    };
    return gainFrom(view, { ...base, stake, excess, ...paid });
  }

  /** The actor pays so much toward the stake, and the others the rest. */
  function asBacker(amount: number, excess: number): number {
    const share = view.phase === "cover" ? (coverOf(actor) + amount) / view.stake : coverOf(actor) / covered;
    const paid = {
      added: view.unmatched,
      spent: actor.bet + amount,
      myMeans: base.myMeans - amount - excess,
      backersMeans: backersMeans - view.unmatched - excess,
    };
    return share ? gainFrom(view, { ...base, share, excess, ...paid }) : 0;
  }

  const purses = [meansOf(hero), backersMeans];
  return {
    of(type, amount, excess = 0) {
      if (type === "fold") return 0 - actor.bet;
      if (type === "roll") return gainFrom(view, base);
      const paid = type === "call" ? view.owed : amount;
      return actor === hero ? asHero(paid, excess) : asBacker(paid, excess);
    },
    // What lasts for just so many rounds, and what just outlasts the other side.
    amounts: purses.flatMap((means) =>
      [1, 2, 3, 4, 5, 6, 8, 10, 14].flatMap((rounds) => [0, 1].map((more) => Math.floor(means / rounds) + more)),
    ),
  };
}
