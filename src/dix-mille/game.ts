// Dix Mille put together: its first state, and the game that users import.

import { refuseField } from "../base/errors.js";
import type { Die } from "../dice/special.js";
import { defineGame, type Rulebook } from "../engine/define.js";
import type { Format } from "../engine/saved.js";
import { checkUnique } from "../engine/seats.js";
import { firstState } from "../engine/table.js";
import type { Game } from "../engine/types.js";
import { checkInvariants } from "./invariants.js";
import { legalActions, whyIllegal } from "./legal.js";
import { tableRulesFor } from "./playable.js";
import { withoutPreset } from "./presets.js";
import { dixMilleActionSchema, SEATS, setupSchema, stateSchema } from "./schema.js";
import { type DixMilleDraft, draftOf, hasDiceSet, newPlayer, newTurn } from "./state.js";
import { playAction } from "./turn.js";
import type {
  DixMilleEntrant,
  DixMillePlayer,
  DixMilleSetup,
  DixMilleState,
  DixMilleTypes,
  DixMilleView,
} from "./types.js";
import { viewOf } from "./view.js";

function seatPlayer(format: Format, entrant: string | DixMilleEntrant): DixMillePlayer {
  if (typeof entrant === "string") return newPlayer(format, { id: entrant });
  const player = newPlayer(format, entrant);
  if (entrant.diceSet) player.diceSet = entrant.diceSet as Die[];
  return player;
}

function start(setup: DixMilleSetup, format: Format): DixMilleState {
  const players = setup.players.map((entrant) => seatPlayer(format, entrant));
  const rules = tableRulesFor([setup.rules ?? {}], format, players);
  const { target } = rules;
  const ahead = players.findIndex(({ score }) => score >= target);
  if (ahead >= 0)
    refuseField("INVALID_SETUP", `players[${ahead}].score`, `must be below the target, ${target}`, {
      max: target - 1,
      reason: "head-start",
      player: players[ahead].id,
    });
  checkUnique(players, "INVALID_SETUP", "players");
  return firstState("dixMille", setup, format, 0, {
    phase: "roll",
    rules,
    players,
    offer: null,
    result: null,
    turn: newTurn(rules, hasDiceSet(rules, players)),
    finalRound: null,
    ...(rules.rounds && { round: 1 }),
  });
}

export const RULEBOOK: Rulebook<DixMilleTypes, DixMilleDraft> = {
  id: "dixMille",
  seats: SEATS,
  setupSchema: /* @__PURE__ */ setupSchema(),
  actionSchema: /* @__PURE__ */ dixMilleActionSchema(),
  stateSchema: /* @__PURE__ */ stateSchema(),
  start,
  spellOut: (setup) => (setup.rules ? { ...setup, rules: withoutPreset(setup.rules) } : setup),
  whyIllegal,
  draft: draftOf,
  play: playAction,
  legalActions,
  view: viewOf,
  checkInvariants,
};

/**
 * Dix Mille, also known as Farkle or 10,000: a game for 1 to 1,000 players who throw dice for points.
 *
 * On their turn, a player throws six dice (`roll`) and sets aside at least one that scores (`keep`). A 1 scores 100, a
 * 5 scores 50, and combinations such as three of the same face score more. The player may then throw the remaining
 * dice, or add the turn's points to their score (`bank`). A throw with nothing to keep is a *bust*, which loses the
 * turn's points.
 *
 * Once a player reaches 10,000, the players in later seats have one more turn, and the highest score wins. The setup's
 * `rules` can change most of this: see {@link DixMilleRules} and {@link presets}.
 *
 * Pass this object to {@link createMatch}, or call its {@link Game} methods yourself. A game starts from a
 * {@link DixMilleSetup}. Each move is a {@link DixMilleAction}, each thing that happens is a {@link DixMilleEvent}, and
 * players see a {@link DixMilleView}. A bad setup or action is rejected with a {@link RuleError}.
 *
 * @example
 * ```ts
 * import { createMatch, dixMille } from "tavern-dice";
 *
 * // There is no seed, so each `roll` must say what the dice show.
 * const match = createMatch(dixMille, { players: ["ana", "rui"] });
 * match.play({ type: "roll", dice: [1, 5, 2, 3, 3, 6] });
 * match.play({ type: "keep", dice: [1, 5] });
 * match.play({ type: "bank" });
 * match.view().players[0]?.score; // => 150
 * match.view().actor; // => "rui"
 * ```
 * @category The four games
 */
export const dixMille: Game<DixMilleTypes> = /* @__PURE__ */ defineGame(RULEBOOK);
