import { adviseTavern, bots, cabezon, createRandom, duelo, heroe, simulate } from "../../dist/index.js";
import { exploitability, tableOf } from "../support/best-response.js";
import { figure, median, report, seconds } from "./timing.js";

const TARGETS = [
  { game: duelo, seats: [2], tables: 40, gain: 1, firstSeconds: 0.3 },
  { game: heroe, seats: [2, 3, 4], tables: 40, gain: 2, firstSeconds: 0.3 },
  { game: cabezon, seats: [3], tables: 20, gain: 5, firstSeconds: 1 },
];

/** Tables with purses from 100 to 30,000. Some have items, a limit, or other rules than the defaults. */
function randomTables({ game, seats, tables }) {
  const random = createRandom(`benchmark ${game.id}`);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const sometimes = (chance, rules) => random() < chance && rules;
  return Array.from({ length: tables }, () => {
    const scale = pick([300, 600, 1000, 4000, 20_000]);
    const amount = (least, most) => Math.ceil(scale * (least + (most - least) * random()));
    const areEqual = random() < 0.25;
    const purses = Array.from({ length: pick(seats) }, () => [
      areEqual ? scale : amount(0.35, 1.5),
      ...Array.from({ length: pick([0, 0, 0, 0, 1, 2]) }, () => amount(0.1, 1)),
    ]);
    return tableOf(game, purses, {
      ...sometimes(0.45, { limit: amount(0.35, 1), ...sometimes(game === heroe ? 0 : 0.4, { betCap: "limit" }) }),
      ...sometimes(0.2, { commissionPercent: pick([0, 5, 20]) }),
      ...sometimes(0.15, { commissionOn: "laterBets" }),
      ...sometimes(0.15, { itemTolerancePercent: pick([0, 25, 50]) }),
      ...sometimes(0.15, { itemsMayExceed: game === duelo }),
      ...sometimes(game === heroe ? 0.2 : 0, { coverThirdOf: "remainder" }),
    });
  });
}

export function bestResponses() {
  for (const target of TARGETS) {
    const { game, gain } = target;
    const gains = randomTables(target).map((start) => exploitability(game, start, bots.level("hard")));
    const over = gains.filter((found) => found > gain).length;
    const measured = `median ${median(gains).toFixed(2)}%, and ${over} over the target`;
    const what = `Largest gain of a best response to the hard bot in \`${game.id}\`, over ${gains.length} setups`;
    report(what, measured, Math.max(...gains), { atMost: gain }, "%");
  }
}

/** The hard bot's later decisions are timed against the bold one, whose amounts it has not foreseen. */
export function tavernDecisions() {
  for (const target of TARGETS) {
    const { game, firstSeconds } = target;
    const [first, later] = [[], []];
    function timed(view) {
      const began = performance.now();
      const [{ action }] = adviseTavern(view);
      if (action.type !== "roll") later.push(performance.now() - began);
      return action;
    }
    for (const start of randomTables(target)) {
      first.push(seconds(() => adviseTavern(game.view(start))));
      const players = start.players.map(({ id, coins, items }) => ({ id, coins, items }));
      const setup = { players, rules: start.rules, ...(game !== heroe && { starter: "p0" }) };
      const seated = players.map((_, seat) => (seat ? timed : bots.bold));
      simulate(game, { setup, bots: seated, games: 10, seed: 1 });
    }
    const what = `Slowest first decision of \`adviseTavern\` in \`${game.id}\``;
    report(what, `median ${figure(median(first))} s`, Math.max(...first), { atMost: firstSeconds }, " s");
    later.sort((a, b) => a - b);
    const measured = `median ${figure(median(later))}, slowest ${figure(later.at(-1))} ms`;
    report(
      `95th percentile of its later decisions in \`${game.id}\``,
      measured,
      later[Math.floor(0.95 * later.length)],
      { atMost: 5 },
      " ms",
    );
  }
}

export function manyItems() {
  const random = createRandom("many items");
  const times = Array.from({ length: 9 }, (_, table) => {
    const purses = Array.from({ length: 4 }, () => Array.from({ length: 6 }, () => 100 + Math.floor(900 * random())));
    return seconds(() => adviseTavern(cabezon.view(tableOf(cabezon, purses, { itemsMayExceed: table % 2 === 0 }))));
  });
  const what = "First decision in `cabezon` for four players with five items each";
  report(
    what,
    `the median of nine, of which the slowest took ${figure(Math.max(...times))} s`,
    median(times),
    { atMost: 1 },
    " s",
  );
}
