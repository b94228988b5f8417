// What the manual says of the tavern games, in the form that `explore` needs.
import assert from "node:assert/strict";
import { cuts } from "../support/naive-scorer.js";

const FACES = [1, 2, 3, 4, 5, 6];
const THROWS = FACES.flatMap((low) => FACES.slice(low - 1).map((high) => [low, high]));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const worthOf = (items = []) => sum(items.map(({ value }) => value));
const itemsIn = (holders) => holders.flatMap(({ items = [] }) => items.map(({ id, value }) => `${id} ${value}`)).sort();

/** Rules `items-when-short`, `similar-value` and `items-may-exceed`. Only the cheapest set is listed, so the others are judged here. */
function itemsPay(items, { owed, rules }, { coins, items: held }) {
  const worth = worthOf(items);
  const slack = (amount) => Math.floor((amount * rules.itemTolerancePercent) / 100);
  const gap = owed - coins;
  const isEnough = gap > 0 && worth >= gap - slack(gap);
  const areHeld = items.every((item) => held.some(({ id }) => id === item.id));
  return areHeld && isEnough && (rules.itemsMayExceed === true || worth <= owed + slack(owed));
}

export function tavernModel(setup) {
  const allCoins = sum(setup.players.map(({ coins }) => coins));
  const itemSets = cuts(setup.players.flatMap(({ items = [] }) => items))
    .map(([set]) => set)
    .slice(1);
  // Every amount up to one more than anybody could have staked.
  const amounts = Array.from({ length: Math.max(...setup.players.map(({ coins }) => coins)) + 2 }, (_, i) => i);

  function* candidates(view) {
    const listed = (type) => view.legalActions.find((action) => action.type === type);
    const byPlayer = (action, isAllowed) => ({ action, isAllowed, isListed: true });
    const inRange = (amount) => amount >= view.range.min && amount <= view.range.max;
    const actor = view.players.find(({ id }) => id === view.actor);

    for (const dice of listed("roll") ? THROWS : [[3, 4]]) yield byPlayer({ type: "roll", dice }, !!listed("roll"));
    for (const type of ["check", "rebuy", "fold"]) yield byPlayer({ type }, !!listed(type));
    for (const [type, key] of [
      ["bet", "amount"],
      ["cover", "amount"],
      ["raise", "to"],
    ]) {
      if (view.range) assert.ok(view.range.max < amounts.at(-1), "the range passes every purse");
      for (const amount of amounts) yield byPlayer({ type, [key]: amount }, !!listed(type) && inRange(amount));
    }
    const call = listed("call");
    yield byPlayer({ type: "call" }, !!call && !call.items);
    if (call?.items) yield byPlayer(call, true);
    for (const items of itemSets) {
      yield byPlayer({ type: "call", items: items.map(({ id }) => id) }, !!call && itemsPay(items, view, actor));
    }

    yield { action: { type: "cancel" }, isAllowed: !view.result };
    for (const { id, active } of view.players) {
      yield { action: { type: "forfeit", who: id }, isAllowed: active && !view.result };
    }
  }

  function checkState({ players, pot, result }) {
    const coins = [...players.map((player) => player.coins), pot.coins, result?.commission ?? 0];
    assert.ok(
      coins.every((amount) => Number.isInteger(amount) && amount >= 0),
      "an amount is below 0 or not whole",
    );
    assert.equal(sum(coins), allCoins, "coins are not conserved");
    assert.deepEqual(itemsIn([...players, pot]), itemsIn(setup.players), "items are not conserved");
    if (!result) return;
    assert.deepEqual(pot, { coins: 0, items: [] }, "the pot is not empty at the end");
    const gains = players.map(({ id, coins, items }, seat) => ({
      player: id,
      coins: coins - setup.players[seat].coins,
      itemValue: worthOf(items) - worthOf(setup.players[seat].items),
    }));
    assert.deepEqual(result.net, gains, "the result does not say what each player gained");
  }

  function checkStep(before, { state, events }) {
    const moved = (end, id) => sum(events.filter((event) => event[end]?.id === id).map(({ coins }) => coins));
    const booked = before.players.map(({ id, coins }) => coins + moved("to", id) - moved("from", id));
    assert.deepEqual(
      state.players.map(({ coins }) => coins),
      booked,
      "the transfers do not match the purses",
    );
  }

  // Purses only shrink until the end, so there are finitely many states and no bound is needed.
  return { candidates, checkState, checkStep, isWithinBounds: () => true, mayBeStuck: () => false };
}
