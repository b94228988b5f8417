import type { Nouns } from "../../formats.js";

export const NOUNS: Nouns = { point: ["point", "points"], coin: ["coin", "coins"], die: ["die", "dice"] };
