// Spreads a simulation over threads: node docs/examples/threads.js [games] [threads]
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { bots, dixMille, mergeSimulations, simulate } from "tavern-dice";

if (isMainThread) {
  const games = Number(process.argv[2] ?? 20_000);
  const threads = Number(process.argv[3] ?? availableParallelism());
  const edge = (thread) => Math.floor((games * thread) / threads);
  const runs = Array.from({ length: threads }, async (_, i) => {
    const worker = new Worker(new URL(import.meta.url), {
      workerData: { from: edge(i), games: edge(i + 1) - edge(i) },
    });
    const [run] = await once(worker, "message");
    return run;
  });
  console.log(JSON.stringify(mergeSimulations(await Promise.all(runs)), null, 2));
} else {
  const setup = { players: ["careful", "daring"] };
  parentPort?.postMessage(
    simulate(dixMille, { setup, bots: [bots.bankAt(300), bots.bankAt(600)], seed: "threads", ...workerData }),
  );
}
