const ROUNDS = 41;
const ROUND_MS = 50;
const WARM_UPS = 10;

function rate(job) {
  const start = performance.now();
  let units = 0;
  while (performance.now() - start < ROUND_MS) units += job();
  return (1000 * units) / (performance.now() - start);
}

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/**
 * Each job returns how many units it did. They run turn about, after a warm-up, and the result is each one's rate. A
 * shared machine's speed drifts, so the first job's median is scaled by the median ratio within a round.
 */
export function race(...jobs) {
  for (let i = 0; i < WARM_UPS; i++) jobs.forEach(rate);
  const rounds = Array.from({ length: ROUNDS }, () => jobs.map(rate));
  const first = median(rounds.map((round) => round[0]));
  return jobs.map((_, i) => first * median(rounds.map((round) => round[i] / round[0])));
}

export function seconds(job) {
  const start = performance.now();
  job();
  return (performance.now() - start) / 1000;
}

export const peakMiB = () => process.resourceUsage().maxRSS / 1024;

export const figure = (number) => number.toLocaleString("en", { maximumSignificantDigits: 3 });

/** One line of the table. A target is `{ atLeast }` or `{ atMost }`. */
export function report(what, measured, value, { atLeast = 0, atMost = Infinity } = {}, unit = "×") {
  const bound = atLeast ? `≥ ${atLeast.toLocaleString("en")}` : `≤ ${atMost.toLocaleString("en")}`;
  const target = atLeast || atMost < Infinity ? bound + unit : "none";
  const shown = unit === " B" ? value.toLocaleString("en") : figure(value);
  console.log(
    `| ${what} | ${measured} | ${shown}${unit} | ${target}${value >= atLeast && value <= atMost ? "" : " **missed**"} |`,
  );
}
