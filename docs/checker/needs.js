// What a port must have, beyond the first release's rules, to play a game. A port declares these names.

/** Keys of `rules`. */
const RULES = [
  "exactTarget",
  "mustKeepAll",
  "confirmTriples",
  "instant",
  "inheritBank",
  "firstThrowPenalty",
  "scoreFloor",
  "diceSet",
  "wilds",
  "rounds",
  "sharedWins",
  "commissionOn",
  "betCap",
  "itemsMayExceed",
];

export const OPTIONAL = [...RULES, "lastLicks", "join", "adjust", "firstThrow"];

/** The optional rules that a setup and its actions use, refused actions included. */
export function needsOf(setup, actions = []) {
  const used = new Set(RULES.filter((key) => setup?.rules?.[key] !== undefined));
  const sets = [setup?.rules, ...(Array.isArray(setup?.players) ? setup.players : [])].flatMap(
    (owner) => owner?.diceSet || [],
  );
  if (sets.length) used.add("diceSet");
  if (sets.some((die) => die.wild !== undefined)) used.add("wilds");
  if (setup?.rules?.finalRound === "lastLicks") used.add("lastLicks");
  for (const action of actions) {
    if (action?.type === "join" || action?.type === "adjust") used.add(action.type);
    if (action?.firstThrow !== undefined) used.add("firstThrow");
    if (action?.which !== undefined) used.add("diceSet");
  }
  return OPTIONAL.filter((name) => used.has(name));
}
