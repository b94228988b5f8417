import assert from "node:assert/strict";

const nameOf = (end) => (end.kind === "player" ? `player ${end.id}` : end.kind);

/** Who holds which coins and items, by a tavern view. */
export function booksOf(view) {
  const entry = ({ coins, items }) => ({
    coins: BigInt(coins),
    items: new Map(items.map((item) => [item.id, item.value])),
  });
  return new Map([
    ...view.players.map((player) => [`player ${player.id}`, entry(player)]),
    ["pot", entry(view.pot)],
    ["bank", entry({ coins: view.result?.commission ?? 0, items: [] })],
  ]);
}

/** Books the transfers among these events, none of which may be empty or take more than is there. */
export function post(books, events) {
  for (const { from, to, coins, items } of events.filter((event) => event.type === "transfer")) {
    const [payer, payee] = [books.get(nameOf(from)), books.get(nameOf(to))];
    assert.ok(coins > 0 || (coins === 0 && items.length > 0), "an empty or negative transfer");
    payer.coins -= BigInt(coins);
    payee.coins += BigInt(coins);
    assert.ok(payer.coins >= 0n, "an overdraft");
    for (const { id, value } of items) {
      assert.ok(payer.items.delete(id), "an item that was not there");
      payee.items.set(id, value);
    }
  }
}
