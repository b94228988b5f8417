/**
 * tavern-dice is a rules engine for four dice games: Dix Mille (also known as Farkle or 10,000) and the tavern betting
 * games Duelo, El cabezón and El héroe. Your app, the *host*, creates a game from a *setup* and plays *actions* in it.
 * The library validates each action and returns *events* that say what happened. The game's *view* holds everything
 * that players may see.
 *
 * If you are new here, start with {@link createMatch}, which starts a game and keeps its history. Then read the page of
 * your game, such as {@link dixMille}. The page of every function has an example in TypeScript that you can run. In the
 * examples, `// =>` shows the value of the expression before it.
 *
 * This reference is for looking things up. The tutorial is `docs/guide.md`, and `docs/glossary.md` explains words such
 * as *keep*, *bust* and *pot*. Both files are in the repository and in the installed package.
 *
 * @categoryDescription The four games
 * Each game is an object with the same methods, which {@link Game} describes. Pass one to {@link createMatch}, or call
 * its methods yourself if you want to store the state.
 *
 * @categoryDescription Matches and saved games
 * A match holds one game and its history, so that you can undo actions, save the game and load it again.
 *
 * @categoryDescription Rooms
 * A room hosts one game after another for remote players, whom it does not trust. Start with {@link createRoom}.
 *
 * @categoryDescription Dix Mille scoring and rules
 * Score dice, rank the players and choose house rules. The scoring dice that a player sets aside from a throw are
 * called a *keep*.
 *
 * @categoryDescription Variants
 * Write house rules for Dix Mille that no key of `rules` gives. Start with {@link defineVariant}.
 *
 * @categoryDescription Showing a game
 * Turn events, views and errors into text for players, in one of four languages. The results are plain text, so escape
 * them before you put them into HTML or Markdown.
 *
 * @categoryDescription Typed commands
 * Parse the text that a player enters in a chat, a terminal or a form.
 *
 * @categoryDescription Bots and advice
 * Add computer players, give hints and review a game. These work under any rules.
 *
 * @categoryDescription Solvers
 * Compute the best strategy for Dix Mille. The solvers are exact, but they can be slow and do not support all rules.
 *
 * @categoryDescription Odds
 * Compute exact probabilities for a throw in Dix Mille, or for a whole tavern game.
 *
 * @categoryDescription Simulation
 * Play many games between bots, to compare strategies or rules.
 *
 * @categoryDescription Hosting
 * The parts of hosting that do not need a room: choose a game by its id, act for an idle player, and let players verify the dice.
 *
 * @categoryDescription Dice
 * Make seeds, and throw seeded dice outside a game. The same seed always gives the same dice.
 *
 * @categoryDescription Errors
 * The library rejects bad input with a {@link RuleError}, whose `code` tells you what was wrong.
 *
 * @categoryDescription Property tests
 * Generate random games to test your own code with fast-check. Import these names from `"tavern-dice/testing"`, and
 * install `fast-check` yourself.
 *
 * @categoryDescription Types of any game
 * These types describe what the four games have in common. Use them to write code that works with more than one game.
 *
 * @categoryDescription Types of Dix Mille
 * These types describe the data of {@link dixMille}. Start with {@link DixMilleSetup}, {@link DixMilleView} and
 * {@link DixMilleAction}.
 *
 * @categoryDescription Types of the tavern games
 * These types describe the data of {@link duelo}, {@link cabezon} and {@link heroe}. Names that begin with `Circle`
 * belong to Duelo and El cabezón, in which the players take turns around a circle.
 *
 * @categoryDescription Types of languages
 * You need these types only to add a language or to change the texts of one. Start with {@link Language}.
 *
 * @packageDocumentation
 */

// TypeDoc gets both entry points through this one file, so that its landing page lists the groups and not two modules.
export * from "../../../src/index.js";
export * from "../../../src/testing/index.js";
