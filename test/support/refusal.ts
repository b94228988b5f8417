import { isRuleError } from "../../src/index.js";

/** The RuleError that a job throws, as JSON with its details spread out. Anything else fails the test. */
export function refusal(job) {
  try {
    job();
  } catch (error) {
    if (!isRuleError(error)) throw error;
    return { code: error.code, message: error.message, ...error.details };
  }
  throw new Error("Nothing was refused.");
}
