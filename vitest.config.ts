import { defineConfig } from "vitest/config";

const SLOW = "test/**/*.slow.test.ts";

export default defineConfig({
  test: {
    setupFiles: ["test/support/seed.ts"],
    maxWorkers: "100%",
    testTimeout: 240_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 30_000 } },
    // `npm test` runs the first, and `npm run test:slow` the second.
    projects: [
      // The quick tests replace no modules, so their files can share the ones that are loaded.
      { extends: true, test: { name: "quick", include: ["test/**/*.test.ts"], exclude: [SLOW], isolate: false } },
      { extends: true, test: { name: "slow", include: [SLOW] } },
    ],
  },
});
