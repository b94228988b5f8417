import { expect, test } from "vitest";
import { games } from "../../src/index.js";
import { useSeededSecrets } from "../support/rooms.js";
import { unruly } from "../support/unruly.js";
import { Evening } from "./evening.js";

useSeededSecrets();

const EVENINGS = 12 * Number(process.env.RUNS ?? 1);
const EVENTS = ["seated", "unseated", "leaving", "started", "contributed", "startCancelled", "timedOut", "undone"];
const OUTCOMES = ["ended", "verified", "unverified", "reset", "no reset", "STALE_ACTION", "NOT_YOUR_TURN"];

test.each([...Object.values(games), unruly])(
  "random evenings of $id lose nothing, leak nothing and take no bad move",
  (game) => {
    const met = new Set();
    for (let count = 0; count < EVENINGS; count++) {
      const name = `${process.env.SEED ?? ""} ${game.id} ${count}`;
      const evening = new Evening(game, name);
      try {
        evening.run(300);
      } catch (error) {
        throw new Error(`The evening "${name}" went wrong at version ${evening.room.view().version}.`, {
          cause: error,
        });
      }
      for (const kind of evening.met) met.add(kind);
    }
    expect([...met]).toEqual(expect.arrayContaining([...EVENTS, ...OUTCOMES]));
  },
);
