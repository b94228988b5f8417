import * as library from "../../src/index.js";

const exported = Object.values(library).filter((value) => value.locale);

/** Every language that the library exports: English, and then by locale. A new one is tested as soon as it is exported. */
export const languages = [...new Set([library.english, ...exported.sort((a, b) => a.locale.localeCompare(b.locale))])];
