// House rules, each written as a variant. Copy one and change it.
import { defineVariant, dixMille, scoreKeep, type Variant } from "tavern-dice";

export const roundTotals = defineVariant(dixMille, {
  id: "round-totals",
  description: "You may not bank a total that ends in 50.",
  whyNoBank: ({ player, turn }) => Math.abs(player.score + turn.points) % 100 === 50 && "Your total may not end in 50.",
});

export const barrel = defineVariant(dixMille, {
  id: "barrel",
  description: "You may not bank a total from 300 to 399, which is called the barrel.",
  whyNoBank({ player, turn }) {
    const total = player.score + turn.points;
    return total >= 300 && total <= 399 && "You cannot stop inside the barrel, from 300 to 399.";
  },
});

// `diceLeft` is null for a turn that was entered as a number. The players at that table keep the rule themselves.
export const twoDiceLeft = defineVariant(dixMille, {
  id: "two-dice-left",
  description: "You may bank only with two dice or fewer left.",
  whyNoBank: ({ turn }) => (turn.diceLeft ?? 0) > 2 && "You may bank only with two dice or fewer left.",
});

export const noHotDice = defineVariant(dixMille, {
  id: "no-hot-dice",
  description: {
    en: "When all the dice have scored, you may not throw them again.",
    es: "Cuando todos los dados han puntuado, no puedes volver a tirarlos.",
  },
  whyNoRoll: ({ turn }) =>
    turn.diceLeft === 0 && { en: "There are no dice left to throw.", es: "No quedan dados que tirar." },
});

// The memo holds each player's last bank, until it is cancelled.
export const knockBack = defineVariant<Record<string, number>>(dixMille, {
  id: "knock-back",
  description: "If your bank lands exactly on a rival's total, their last bank is cancelled.",
  memo: {},
  afterTurn({ player, rivals, memo }, { outcome, points }) {
    if (outcome !== "bank") return null;
    const hit = rivals.filter(({ score }) => score === player.score);
    const why = "Landing on a rival's total cancels their last bank.";
    return {
      changes: hit.map(({ id }) => ({ player: id, points: -(memo[id] ?? 0), why })),
      memo: { ...memo, ...Object.fromEntries(hit.map(({ id }) => [id, 0])), [player.id]: points },
    };
  },
});

// Play this without the rule `exactTarget`, under which nobody could bank too much.
export const overshoot = defineVariant(dixMille, {
  id: "overshoot",
  description:
    "The target must be hit exactly. A bank that passes it goes to the lowest rival, unless they would pass it too.",
  afterTurn({ player, rivals, rules }, { points }) {
    if (player.score <= rules.target) return null;
    const [lowest] = [...rivals].sort((a, b) => a.score - b.score);
    const changes = [{ player: player.id, points: -points, why: "That bank passes the target." }];
    if (lowest && lowest.score + points <= rules.target)
      changes.push({ player: lowest.id, points, why: "Its points go to the lowest player." });
    return { changes };
  },
});

export const openAgain = defineVariant(dixMille, {
  id: "open-again",
  description: "If your score falls to zero or below, you must make the opening bank again.",
  afterTurn: ({ player }, { outcome, penalty }) =>
    (penalty > 0 || outcome === "wipe") &&
    player.score <= 0 && {
      changes: [{ player: player.id, opened: false, why: "A player who falls to zero must open again." }],
    },
});

/** One player's three 1s are worth three times as much, as with a badge in a video game. */
export function luckyOnes(owner: string): Variant {
  return defineVariant(dixMille, {
    id: `lucky-ones/${owner}`,
    description: "One player's three 1s are worth triple.",
    score(dice, usual, { player, rules }) {
      const hasThreeOnes = dice.filter((face) => face === 1).length >= 3;
      const triple = rules.scoring.alike[0]?.[2] ?? 0;
      return usual !== null && player.id === owner && hasThreeOnes ? usual + 2 * triple : usual;
    },
  });
}

// A new combination can be kept beside other dice that score, so the hook prices the rest of them too.
export const sixesForTheLast = defineVariant(dixMille, {
  id: "sixes-for-the-last",
  description: "While you are in last place, one pair of 6s in a keep scores 150.",
  score(dice, usual, { player, rivals, rules }) {
    const isLast = rivals.every(({ score }) => score > player.score);
    // The faces are in ascending order, so any 6s are at the end.
    if (!isLast || dice.at(-2) !== 6) return usual;
    const rest = dice.length > 2 ? scoreKeep(dice.slice(0, -2), rules) : 0;
    return rest === null ? usual : Math.max(150 + rest, usual ?? 0);
  },
});
