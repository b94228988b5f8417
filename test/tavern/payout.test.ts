// The payout against what the traditional rule means, and not against the steps in the manual: when the backers win, each
// gets a share of the pot's value that is as near their share of the bets as whole items allow.
import fc from "fast-check";
import { expect, test } from "vitest";
import { createMatch, heroe } from "../../src/index.js";
import { bet, cover, fold, roll } from "../scenarios/steps.js";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const worth = (items) => sum(items.map(({ value }) => value));

const purse = (least) =>
  fc.record({
    coins: fc.integer({ min: least, max: 500 }),
    values: fc.array(fc.oneof(fc.integer({ min: 20, max: 400 }), fc.integer({ min: 400, max: 1500 })), {
      minLength: 1,
      maxLength: 5,
    }),
  });

const tables = fc.record({
  purses: fc.tuple(purse(300), purse(100), purse(100), purse(0)),
  passes: fc.integer({ min: 0, max: 3 }),
  rules: fc.record({ commissionPercent: fc.constantFrom(0, 10, 30), itemsMayExceed: fc.boolean() }),
});

/** Three backers cover 300. All pay for as long as they can, and the backers win. Returns what the events say of each winner. */
function winnersOf({ purses, passes, rules }) {
  const players = purses.map(({ coins, values }, seat) => ({
    id: `p${seat}`,
    coins,
    items: values.map((value, i) => ({ id: `${seat}-${i}`, value })),
  }));
  const match = createMatch(heroe, { players, rules });
  const payOrFold = () => match.play(match.legalActions().find(({ type }) => type === "call") ?? fold);
  [bet(300), cover(100), cover(100)].forEach(match.play);
  fc.pre(match.legalActions().some(({ type }) => type === "call"));
  payOrFold();
  for (let left = passes; !match.view().result; left--) {
    match.play(roll(left ? "22" : "11"));
    while (match.view().phase === "betting") payOrFold();
  }
  const { result, players: seated } = match.view();
  fc.pre(result.winners.length > 1);

  const transfers = match.events.filter(({ type }) => type === "transfer");
  const winners = result.winners.map((id) => {
    const { bet } = seated.find((player) => player.id === id);
    const paid = transfers.filter(({ from }) => from.id === id);
    const { coins = 0, items = [] } = transfers.find(({ to }) => to.id === id) ?? {};
    const won = items.filter((item) => !item.id.startsWith(id[1]));
    // A backer's own items come back, and are worth the part of the bet that they paid.
    const ownItems = bet - sum(paid.map((transfer) => transfer.coins));
    return { bet, coins, won, ownItems, value: coins + worth(won) + ownItems };
  });
  const [value, bets] = [sum(winners.map((one) => one.value)), sum(winners.map((one) => one.bet))];
  return winners.map((winner) => ({ ...winner, excess: winner.value - (value * winner.bet) / bets }));
}

test("a backer gets more than their share only by an item that cannot be divided, and then gets no coin", () => {
  const seen = { exact: 0, uneven: 0 };
  fc.assert(
    fc.property(tables, (table) => {
      const winners = winnersOf(table);
      const ahead = winners.filter(({ excess }) => excess >= 1);
      for (const { coins, won, excess, value, ownItems } of ahead) {
        expect(coins).toBe(0);
        // Without even the cheapest item that they won, they would have less than their share.
        if (won.length) expect(excess).toBeLessThan(Math.min(...won.map((item) => item.value)) + 1);
        else expect(value).toBe(ownItems);
      }
      if (!ahead.length) for (const { excess } of winners) expect(Math.abs(excess)).toBeLessThan(2);
      if (winners.some(({ won, ownItems }) => won.length || ownItems)) seen[ahead.length ? "uneven" : "exact"]++;
    }),
    { numRuns: 1000 },
  );
  expect(Math.min(seen.exact, seen.uneven)).toBeGreaterThan(20);
});
