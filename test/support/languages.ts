import * as library from "../../src/index.js";

/** Every language that the library exports, English first. A new one is tested as soon as it is exported. */
export const languages = [...new Set([library.english, ...Object.values(library).filter((value) => value.locale)])];
