import { expect, onTestFinished, test, vi } from "vitest";
import { faultIn } from "../../src/checker/trial.js";
import { vectorTrials } from "../../src/checker/vectors.js";
import { FAITHFUL, SLIPS } from "./slips.js";

const trials = vectorTrials().filter(({ name }) => !name.startsWith("scoring"));

/** The names of the vectors that the library fails, once some of its functions are replaced. */
async function failedWith(slip) {
  vi.resetModules();
  for (const [path, wrongExports] of Object.entries(slip)) {
    vi.doMock(`../../src/${path}.ts`, async (importReal) => {
      const real = await importReal();
      const wrong = wrongExports(real);
      expect(Object.keys(real)).toEqual(expect.arrayContaining(Object.keys(wrong)));
      return { ...real, ...wrong };
    });
    onTestFinished(() => vi.doUnmock(`../../src/${path}.ts`));
  }
  const port = (await import("../../src/checker/protocol.js")).referencePort();
  const fails = (trial) => trial.steps.some((step) => faultIn(step, port(step.request)));
  return trials.filter(fails).map(({ name }) => name);
}

test("the vectors accept replacements that have no slip", async () => {
  expect(await failedWith(FAITHFUL)).toEqual([]);
});

test.each(Object.entries(SLIPS))("the vectors catch %s", async (_, slip) => {
  const failed = await failedWith(slip);
  expect(failed.length).toBeGreaterThan(0);
  // A replacement that broke everything would be caught too, and would prove nothing.
  expect(failed.length).toBeLessThan(trials.length / 4);
});
