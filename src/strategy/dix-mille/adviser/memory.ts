// What advisers have worked out, kept within a budget of memory whatever rules and dice their games have.

import { BoundedCache } from "../../../base/cache.js";
import type { Pace } from "./pace.js";
import type { RaceValuer } from "./valuer.js";

const MB = 2 ** 20;
/** This holds the paces of over a hundred ordinary tables, or of about 17 with seven special dice. */
const FOR_PACES = 120 * MB;
/** Most advice is for the same turn as the last at its table. */
const FOR_VALUERS = 15 * MB;

export class AdviserMemory {
  readonly #paces = new BoundedCache<string, Pace>(FOR_PACES, (pace) => pace.bytes);
  readonly #valuers = new BoundedCache<string, RaceValuer>(FOR_VALUERS, (valuer) => valuer.bytes);

  pace(key: string, create: () => Pace): Pace {
    return this.#paces.get(key, () => {
      // This pace may push others out, and a valuer would keep those alive. Valuers are quick to make again.
      this.#valuers.clear();
      return create();
    });
  }

  valuer(key: string, create: () => RaceValuer): RaceValuer {
    return this.#valuers.get(key, create);
  }
}
