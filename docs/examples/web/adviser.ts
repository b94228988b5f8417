// The adviser that hints and reviews share. It works much out on first use, so it is kept while the rules stay the same.
import { type Adviser, createAdviser, type DixMilleView } from "tavern-dice";

let adviser: Adviser | undefined;

export function adviserFor({ rules }: DixMilleView): Adviser {
  if (!adviser || JSON.stringify(adviser.rules) !== JSON.stringify(rules)) adviser = createAdviser(rules);
  return adviser;
}
