import { refuseField } from "../../base/errors.js";
import type { Options } from "../../base/json.js";
import { MAX_PLAYERS } from "../../base/limits.js";
import { object, optional, partial, type Shape } from "../../base/shape.js";
import { firstState } from "../../engine/first-state.js";
import { NOBODY, seatOf } from "../../engine/seats.js";
import { idShape } from "../../engine/shapes.js";
import { defaultRules, ruleFields, type TavernRules } from "../rules.js";
import { openAccounts, setupFields, type TavernSetup } from "../setup.js";
import { type CircleState, copyPlayer } from "./state.js";
import { type CircleId, MINIMUM_BET, TABLES } from "./tables.js";

/** What Duelo (2 players) or El cabezón (3 or more) starts from. Everyone needs the minimum bet in coins. */
export interface CircleSetup extends TavernSetup {
  /** The rules that differ from the defaults. */
  readonly rules?: Options<TavernRules> | undefined;
  /** The id of the player who starts. It skips the throw for order. */
  readonly starter?: string | undefined;
}

export function setupShape(id: CircleId): Shape<CircleSetup> {
  const { fewestPlayers, mostPlayers = MAX_PLAYERS } = TABLES[id];
  return object<CircleSetup>({
    ...setupFields(fewestPlayers, mostPlayers),
    rules: optional(object(partial(ruleFields()))),
    starter: optional(idShape()),
  });
}

export function start<Id extends CircleId>(id: Id, setup: CircleSetup): CircleState<Id> {
  const rules = { ...defaultRules(MINIMUM_BET), ...setup.rules };
  const accounts = openAccounts(setup.players, rules, setup.players.length);
  const starter = setup.starter === undefined ? null : seatOf(accounts, setup.starter);
  if (starter === NOBODY) refuseField("INVALID_SETUP", "starter", "must be the id of one of the players");
  const contending = starter === null;
  return firstState(id, setup, starter ?? 0, {
    phase: contending ? "order" : "open",
    rules,
    players: accounts.map((account) => copyPlayer({ ...account, contending, orderThrow: null, rebought: false })),
    result: null,
    starter,
    lead: starter ?? 0,
    stake: 0,
    raised: false,
    raisingClosed: false,
    rebuyPrice: 0,
  });
}
