// One run of the checker, from greeting the port to the verdict.

import { Examiner, type Failure } from "./examiner.js";
import type { CheckOptions } from "./options.js";
import { type Group, planFor, whyEmpty } from "./plan.js";
import { PortFailure } from "./port.js";
import {
  describeFailure,
  describePass,
  describePlan,
  describeResult,
  describeSummary,
  type GroupResult,
} from "./report.js";
import { shrink } from "./shrink.js";

/** Each breakdown costs a restart, and perhaps a whole timeout. After this many in a row, the rest of a group is not run. */
const MOST_BREAKDOWNS_IN_A_ROW = 3;

function showProgress({ title, size }: Group, done: number): void {
  if (process.stderr.isTTY) process.stderr.write(`${title}: ${done} of ${size}\r`);
  else if (done && done % 1000 === 0) console.error(`${title}: ${done} of ${size}`);
}

/** Only a group's first failure is shrunk and printed in full, since the later ones often have the same cause. */
async function runGroup(group: Group, examiner: Examiner, keepGoing: boolean): Promise<GroupResult> {
  const failures: Failure[] = [];
  let passed = 0;
  let breakdowns = 0;
  for (let i = 0; i < group.size && breakdowns < MOST_BREAKDOWNS_IN_A_ROW; i++) {
    showProgress(group, i);
    const failure = await examiner.examine(group.trialAt(i));
    breakdowns = failure?.cause instanceof PortFailure ? breakdowns + 1 : 0;
    if (!failure) {
      passed++;
      continue;
    }
    if (!failures.length) console.log(describeFailure(failure, await shrink(failure, examiner)));
    failures.push(failure);
    if (!keepGoing) break;
  }
  return { group, passed, failures };
}

async function runAll(examiner: Examiner, options: CheckOptions): Promise<boolean> {
  const abilities = { ...(await examiner.greet()), seeds: options.seeds };
  const plan = planFor(abilities, options);
  const emptiness = whyEmpty(plan, abilities, options);
  console.log(emptiness ?? describePlan(abilities, plan, options.seed));
  if (emptiness) return false;

  const results: GroupResult[] = [];
  for (const group of plan.groups) {
    const result = await runGroup(group, examiner, options.keepGoing);
    console.log(describeResult(result));
    if (result.failures.length && !options.keepGoing) return false;
    results.push(result);
  }
  const passed = results.every(({ failures }) => !failures.length);
  console.log(passed ? describePass(abilities, options) : describeSummary(results));
  return passed;
}

/** Checks a port, prints what it finds, and returns whether the port passed. */
export async function checkPort(options: CheckOptions): Promise<boolean> {
  const examiner = new Examiner(options.command, options.timeout);
  // The port is in a process group of its own, so an interrupt does not reach it.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.once(signal, () => {
      examiner.stop();
      process.kill(process.pid, signal);
    });
  }
  try {
    return await runAll(examiner, options);
  } catch (error) {
    if (!(error instanceof PortFailure)) throw error;
    console.log(error.message);
    return false;
  } finally {
    examiner.stop();
  }
}
