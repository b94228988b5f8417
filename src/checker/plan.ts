// Decides what to put to a port, from what it declares and what the command line asks for.

import { isGameId } from "../catalog/games.js";
import { freshGame } from "./fresh.js";
import { type Abilities, hasRules } from "./needs.js";
import { type CheckOptions, PARTS, type Part } from "./options.js";
import { type Trial, trialOf } from "./trial.js";
import { KINDS, type VectorTrial, vectorTrials } from "./vectors.js";

/** Trials that are run and counted together. Each is made when its turn comes, since there may be very many. */
export interface Group {
  readonly part: Part;
  readonly title: string;
  readonly size: number;
  trialAt(index: number): Trial;
}

export interface Plan {
  readonly groups: readonly Group[];
  /** How many vectors of the chosen parts the port cannot be asked. */
  readonly leftOut: number;
}

function canBeAsked({ kind, game, needs, seeded }: VectorTrial, abilities: Abilities, { only }: CheckOptions): boolean {
  // A port may have the scoring before it has any game to declare.
  const hasGame = !game || abilities.games.includes(game) || (kind === "scoring" && !!only?.includes("scoring"));
  return (
    hasGame && hasRules(abilities, needs) && (abilities.seeds || !seeded) && (abilities.records || kind !== "records")
  );
}

export function planFor(abilities: Abilities, options: CheckOptions): Plan {
  const parts: readonly Part[] = options.only ?? PARTS;
  const chosen = vectorTrials(KINDS.filter((kind) => parts.includes(kind)));
  const asked = chosen.filter((trial) => canBeAsked(trial, abilities, options));
  const vectors = KINDS.map((kind): Group => {
    const trials = asked.filter((trial) => trial.kind === kind);
    return { part: kind, title: `Vectors of ${kind}`, size: trials.length, trialAt: (i) => trials[i] };
  });
  const fresh = abilities.games.filter(isGameId).map(
    (id): Group => ({
      part: "fresh",
      title: `Fresh games of ${id}`,
      size: parts.includes("fresh") ? options.games : 0,
      trialAt: (i) => trialOf(`fresh game ${i} of ${id}`, freshGame(id, `${options.seed}/${id}/${i}`, abilities)),
    }),
  );
  return { groups: [...vectors, ...fresh].filter(({ size }) => size > 0), leftOut: chosen.length - asked.length };
}

const REQUIREMENTS: Readonly<Record<Part, string>> = {
  dice: "seeded dice, which --no-seeds leaves out",
  scoring: "its vectors, which are missing from the package",
  setups: 'a game in the reply to "hello"',
  games: 'a game in the reply to "hello"',
  records: 'a game and "records": true in the reply to "hello"',
  fresh: 'a game in the reply to "hello", and --games above 0',
};

/** Why passing this plan would mean less than the user expects, if it would. */
export function whyEmpty({ groups }: Plan, abilities: Abilities, { only }: CheckOptions): string | undefined {
  if (!only && !abilities.games.length) {
    return "The port declares no games. To check a port that has none yet, use --only dice or --only scoring.";
  }
  const empty = only?.find((part) => !groups.some((group) => group.part === part));
  return empty && `There is nothing to check in the part "${empty}". It needs ${REQUIREMENTS[empty]}.`;
}
