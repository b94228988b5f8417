// The tests that `npm run mutate` runs for each mutant: those that kill most come first.
// Leaving the slowest out can only lower the score.
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

const FIRST_TO_LAST = [
  "test/scenarios/scenarios.test.ts",
  "test/tavern/restore.test.ts",
  "test/dix-mille/restore.test.ts",
  "test/dix-mille/setup.test.ts",
  "test/tavern/setup.test.ts",
  "test/dice/parse.test.ts",
  "test/dix-mille/ceiling.test.ts",
  "test/tavern/arithmetic.test.ts",
  "test/catalog/newer-servers.test.ts",
  "test/dice/stream.test.ts",
  "test/text/describe.test.ts",
  "test/engine/fixtures.test.ts",
  "test/dix-mille/scoring.test.ts",
  "test/variant/hooks.test.ts",
  "test/match/match.test.ts",
  "test/text/showing.test.ts",
];

class AsListed extends BaseSequencer {
  async sort(files) {
    const place = ({ moduleId }) => FIRST_TO_LAST.findIndex((path) => moduleId.endsWith(path));
    return files.toSorted((a, b) => place(a) - place(b));
  }
}

export default defineConfig({
  test: {
    include: FIRST_TO_LAST,
    setupFiles: ["test/support/seed.ts"],
    sequence: { sequencer: AsListed },
    testTimeout: 120_000,
  },
});
