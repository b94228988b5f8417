// A variant that does everything a variant can, at random but repeatably, so that property tests meet every case.
import { createRandom, defineVariant, dixMille } from "../../src/index.js";

/** Random numbers that depend only on a hook's arguments. */
const chanceFor = ({ player, turn, round }, ...more) =>
  createRandom(`${[player.score, turn.points, turn.dice, turn.diceLeft, turn.throws, round, more]}`);

export const unruly = defineVariant(dixMille, {
  id: "unruly",
  description: { en: "Anything can happen.", fr: "Tout peut arriver." },
  memo: {},
  whyNoBank: (position) => chanceFor(position, "bank")() < 0.2 && { en: "No bank.", es: "No te plantes." },
  whyNoRoll: (position) => chanceFor(position, "roll")() < 0.2 && "No roll.",
  score(dice, usual, position) {
    const random = chanceFor(position, dice)();
    if (random < 0.1) return null;
    return random < 0.15 ? 25 * dice.length : usual;
  },
  afterTurn(position, { outcome }) {
    const { player, rivals, rules, memo } = position;
    const random = chanceFor(position, outcome);
    const changes = [player, ...rivals]
      .filter(() => random() < 0.2)
      .map(({ id, score }) => {
        const toTarget = rules.target - score;
        const choices = [-score, -300, 50, toTarget, toTarget + 500, player.score - score, 0];
        const points = choices[Math.floor(random() * choices.length)];
        return { player: id, points, ...(random() < 0.3 && { opened: random() < 0.5 }), why: "Fate." };
      });
    return { changes, memo: { ...memo, [player.id]: (memo[player.id] ?? 0) + 1 } };
  },
});
