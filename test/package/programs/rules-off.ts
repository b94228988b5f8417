// This program is only compiled. `false` must turn an optional rule off wherever rules are an argument.
import * as t from "tavern-dice";

const rules = { ...t.presets.french, scoreFloor: false, instant: false } as const;
const players = [{ id: "ana", coins: 100 }];

t.dixMille.create({ players: ["ana"], rules: { ...t.presets.french, scoreFloor: false } });
t.createMatch(t.dixMille, { players: ["ana"], rules: { ...t.presets.french, scoreFloor: false } });
t.simulate(t.dixMille, { setup: { players: ["ana"], rules }, bots: [t.bots.random], games: 1, seed: 1 });
for (const score of [t.scoreKeep, t.bestScore, t.listKeeps]) score([1], rules);
for (const odds of [t.bustOdds, t.scoreOdds]) odds(1, rules);
t.solveTurn(rules);
t.solveGame(rules);
t.createAdviser(rules);
t.duelo.create({ players, rules: { betCap: false, commissionOn: false } });
t.createMatch(t.heroe, { players, rules: { commissionOn: false } });
t.dueloOdds({ rules: { commissionOn: false } });
t.cabezonOdds({ players: 3, rules: { betCap: false } });
t.heroeOdds({ rules: { commissionOn: false } });
export const named: t.SetupInput<typeof t.dixMille> = { players: ["ana"], rules };

// @ts-expect-error A rule that is always there cannot be turned off.
t.dixMille.create({ players: ["ana"], rules: { target: false } });
// @ts-expect-error Nor can one in the tavern.
t.duelo.create({ players, rules: { limit: false } });
// @ts-expect-error A misspelt rule is still caught.
t.dixMille.create({ players: ["ana"], rules: { scoreFlor: false } });

// A rule of another game is caught even where the rules are in a variable, which hides any other extra key.
const capped = { limit: 500, betCap: "limit" } as const;
const covered = { limit: 500, coverThirdOf: "stake" } as const;
const withStarter = { players, starter: "ana" };
// @ts-expect-error
t.heroe.create({ players, rules: capped });
// @ts-expect-error
t.heroeOdds({ rules: capped });
// @ts-expect-error
t.createMatch(t.duelo, { players, rules: covered });
// @ts-expect-error
t.heroe.create(withStarter);

// A game's own rules start another like it.
t.heroe.create({ players, rules: t.heroe.view(t.heroe.create({ players })).rules });
t.dixMille.create({ players: ["ana"], rules: t.resolveRules(rules) });
export const rulesOf = (setup: t.DixMilleSetup): t.RuleLayer | undefined => setup.rules;
export const start = <G extends t.AnyGame>(game: G, setup: t.SetupOf<G>) => t.createMatch(game, setup);
export const run = <G extends t.AnyGame>(game: G, options: t.SimulateOptions<G>) => t.simulate(game, options);
export const create = <G extends t.Game>(game: G, setup: t.SetupOf<G>) => game.create(setup);
