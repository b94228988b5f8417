// The checker's random play, from a name.
import { chooserOf, walkWith } from "../../docs/checker/walk.js";
import { createRandom } from "../../src/dice/random.js";

export { facesOn, withDice } from "../../docs/checker/walk.js";

export const chooser = (name) => chooserOf(createRandom(`${name}`));

export const walk = (game, first, name, options) => walkWith(chooser(name), game, first, options);
