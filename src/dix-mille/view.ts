// From a state of Dix Mille to its view, and back.

import { demand } from "../base/errors.js";
import type { AllBut, Draft } from "../base/json.js";
import { type Schema, tolerant, validate } from "../base/schema.js";
import { actorOf, commitmentIn, headBehind, lastThrowIn, seatNamed } from "../engine/table.js";
import { trusted } from "../engine/trusted.js";
import { stillToPlay } from "./ending.js";
import { keepsNow, legalActions } from "./legal.js";
import { copyRules } from "./rules.js";
import { dixMilleViewSchema } from "./schema.js";
import { handOf } from "./scoring/hand.js";
import { copyOffer, copyPlayer } from "./state.js";
import type { DixMilleState, DixMilleView, Offer, Turn, TurnState } from "./types.js";

function viewOfTurn({ points, dice, toRoll, kept, firstThrow, which, toConfirm }: Turn): Turn {
  const turn: AllBut<Turn, "which" | "toConfirm"> = {
    points,
    dice: dice.slice(),
    toRoll,
    kept: kept.map((keep) => ({ dice: keep.dice.slice(), points: keep.points })),
    firstThrow,
  };
  if (which) turn.which = which.slice();
  if (toConfirm) turn.toConfirm = toConfirm.slice();
  return turn;
}

export function viewOf(state: DixMilleState): DixMilleView {
  const { rules, players, turn, offer, finalRound, result } = state;
  const shown: AllBut<DixMilleView, "round" | "variant"> = {
    format: state.format,
    game: state.game,
    seq: state.seq,
    phase: state.phase,
    actor: actorOf(state),
    rules: copyRules(rules),
    commitment: commitmentIn(state),
    players: players.map(copyPlayer),
    turn: viewOfTurn(turn),
    loneDice: turn.loneDice,
    offer: offer && copyOffer(offer),
    finalRound:
      finalRound === null
        ? null
        : { startedBy: players[finalRound].id, toPlay: stillToPlay(state, finalRound).map((seat) => players[seat].id) },
    legalActions: legalActions(state),
    lastThrow: lastThrowIn(state),
    result: result && { winners: result.winners.slice(), reason: result.reason },
  };
  if (state.round) shown.round = state.round;
  return shown;
}

let viewSchema: Schema<DixMilleView> | undefined;

/** A checked copy of a view of Dix Mille, with the fields that this release knows. */
export function readDixMilleView(view: unknown): DixMilleView {
  viewSchema ??= tolerant(dixMilleViewSchema());
  return validate(viewSchema, view, "INVALID_STATE", "view");
}

function turnBehind({ turn, loneDice, phase }: DixMilleView): TurnState {
  // A view from release 0.1.0 has no `firstThrow`. Wherever a bust can come next, the keeps and the phase imply it.
  const { points, dice, toRoll, kept, firstThrow = phase !== "decide" && !kept.length, which, toConfirm } = turn;
  const behind: AllBut<TurnState, "which" | "toConfirm"> = { points, dice, toRoll, kept, firstThrow, loneDice };
  if (which) behind.which = which;
  if (toConfirm) behind.toConfirm = toConfirm;
  return behind;
}

/**
 * Refuses a position that the game could not be asked about. This is much less than `restore` checks, because a bot or a
 * preview asks at every move, and a newer server may play by rules that this release does not know.
 */
function checkUsable(state: DixMilleState): void {
  const { rules, players, seat, phase, turn, offer, round } = state;
  const fits = ({ toRoll, which }: Offer): boolean =>
    toRoll <= rules.dice && (!which || (which.length === toRoll && which.every((number) => number < rules.dice)));
  demand(players[seat].active || phase === "over", "view.actor", "must be a player who is still in");
  demand(fits(turn) && (!offer || fits(offer)), "view.turn", "must fit the table's dice");
  demand(
    [rules, ...players].every(({ diceSet }) => !diceSet || diceSet.length === rules.dice),
    "view",
    "must have whole dice sets",
  );
  demand(!round === !rules.rounds, "view.round", "must be there exactly when the rule rounds is on");
  demand(phase !== "keep" || keepsNow(state, handOf(turn.dice)).length, "view.turn.dice", "must hold a keep");
}

/** The state of a view that has been read, without its stream. It lets previews, texts and advice ask the game itself. */
export function stateBehind(view: DixMilleView): DixMilleState {
  const { phase, rules, players, offer, result, finalRound } = view;
  const state: AllBut<Draft<DixMilleState>, "round" | "variant"> = Object.assign(headBehind(view), {
    phase,
    rules,
    players,
    offer,
    result,
    turn: turnBehind(view),
    finalRound: finalRound && seatNamed(view, finalRound.startedBy, "finalRound.startedBy"),
  });
  if (view.round) state.round = view.round;
  if (view.variant) state.variant = view.variant;
  checkUsable(state);
  return trusted(state);
}
