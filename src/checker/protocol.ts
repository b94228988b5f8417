// The requests that the checker sends to a port, and the replies that the library itself gives. See docs/porting.md.

import { attempt } from "../base/errors.js";
import { type AnyGame, type GameId, games } from "../catalog/games.js";
import { commitmentOf, createDice, rollDice, type Seed } from "../dice/stream.js";
import type { RuleLayer } from "../dix-mille/rules.js";
import { scoreKeep } from "../dix-mille/score.js";
import { AS_HOST } from "../engine/actions.js";
import { loadMatch } from "../match/record.js";
import type { State } from "../testing/play.js";

/** Every request but `hello`, whose reply depends on the port. */
export type Request =
  | { readonly do: "dice"; readonly seed: Seed; readonly from: number; readonly count: number }
  | { readonly do: "score"; readonly rules: RuleLayer; readonly keeps: readonly number[][] }
  | { readonly do: "create"; readonly game: GameId; readonly setup: unknown }
  | { readonly do: "apply"; readonly action: unknown }
  | { readonly do: "load"; readonly text: string };

export type Reply = Readonly<Record<string, unknown>>;

/** The library as a port: a function from each request to its reply. It remembers the current game. */
export function referencePort(): (request: Request) => Reply {
  let game: AnyGame;
  let state: State;

  function answer(request: Request): Reply {
    switch (request.do) {
      case "dice": {
        const { dice, stream } = rollDice({ ...createDice(request.seed), position: request.from }, request.count);
        return { key: stream.key, commitment: commitmentOf(request.seed), dice, position: stream.position };
      }
      case "score":
        return { points: request.keeps.map((dice) => scoreKeep(dice, request.rules)) };
      case "create":
        game = games[request.game];
        state = game.create(request.setup);
        return { view: game.view(state) };
      case "apply": {
        const outcome = game.tryApply(state, request.action, AS_HOST);
        if (!outcome.ok) return { error: outcome.error.code };
        state = outcome.state;
        return { events: outcome.events, view: game.view(state) };
      }
      case "load":
        return { view: loadMatch(request.text).view() };
    }
  }

  return (request) => {
    const outcome = attempt(() => ({ reply: answer(request) }));
    return "error" in outcome ? { error: outcome.error.code } : outcome.reply;
  };
}
