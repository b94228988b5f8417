import fc from "fast-check";

// The same cases on every run. To explore, set SEED, and RUNS to multiply the number of cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 10_000), numRuns: 100 * Number(process.env.RUNS ?? 1) });
