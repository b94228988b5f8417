import { defineConfig } from "vitest/config";

const SLOW = "test/**/*.slow.test.ts";

export default defineConfig({
  test: {
    setupFiles: ["test/support/seed.ts"],
    maxWorkers: "100%",
    testTimeout: 240_000,
    hookTimeout: 240_000,
    // `npm test` runs the first, and `npm run test:slow` the second.
    projects: [
      { extends: true, test: { name: "quick", include: ["test/**/*.test.ts"], exclude: [SLOW] } },
      { extends: true, test: { name: "slow", include: [SLOW] } },
    ],
  },
});
