import { enter, forfeit, keep, roll, scenario, seats, sees } from "./steps.js";

const game = scenario("dixMille");
const table = (count, rules) => ({ players: seats(count), rules: { target: 1000, ...rules } });
const won = (id, reason = "target") => sees({ result: { winners: [id], reason }, finalRound: null, offer: null });
const lateBust = [roll("123466"), keep("1"), roll("23466")];

export const endingScenarios = [
  game(
    "The later seats have a last turn, and a higher score starts no other round",
    "target final-round highest-wins",
    table(4),
    [
      enter(950),
      sees({ finalRound: null }),
      enter(1000),
      sees({
        actor: "eva",
        finalRound: { startedBy: "rui", toPlay: ["leo"] },
        events: "banked turnEnded finalRoundStarted turnStarted",
      }),
      enter(1050),
      sees({ finalRound: { startedBy: "rui", toPlay: [] }, events: "banked turnEnded turnStarted" }),
      enter(1050),
      won("eva"),
    ],
  ),
  game("The last seat ends the game by reaching the target", "final-round", table(2), [
    enter(0),
    enter(1000),
    sees({ events: "banked turnEnded ended" }),
    won("rui"),
  ]),
  game(
    "Everyone has a last turn, and a tie goes to who reached the target",
    "final-round highest-wins",
    table(3, { finalRound: "everyone" }),
    [
      enter(0),
      enter(1000),
      sees({ finalRound: { startedBy: "rui", toPlay: ["ana"] } }),
      enter(1000),
      enter(1000),
      won("rui"),
    ],
  ),
  game(
    "A tie between two others is counted from who reached the target",
    "highest-wins",
    table(3, { finalRound: "everyone" }),
    [enter(0), enter(1000), enter(1200), enter(1200), won("eva")],
  ),
  game("No final round", "final-round", table(3, { finalRound: "none" }), [enter(1000), won("ana")]),
  game("The game's last bust is offered to nobody", "final-round inherit-bust", table(2, { inheritBust: true }), [
    enter(1000),
    ...lateBust,
    won("ana"),
  ]),
  game(
    "A forfeit loses the turn, and an offer to that player lapses",
    "forfeit last-one-left",
    table(5, { inheritBust: true }),
    [
      roll("123466"),
      keep("1"),
      forfeit("ana"),
      sees({ actor: "rui", offer: null, scores: [0, 0, 0, 0, 0], events: "forfeited turnEnded turnStarted" }),
      ...lateBust,
      forfeit("leo"),
      sees({ actor: "eva", offer: { points: 100, toRoll: 5 }, events: "forfeited" }),
      forfeit("eva"),
      sees({ actor: "mia", offer: null, active: [false, true, false, false, true] }),
      ...lateBust,
      forfeit("mia"),
      won("rui", "forfeit"),
    ],
  ),
  game("The last one left wins even in the final round", "last-one-left", table(2), [
    enter(1000),
    forfeit("ana"),
    won("rui", "forfeit"),
  ]),
  game("A solo game that is forfeited has no winner", "last-one-left", table(1), [
    forfeit("ana"),
    sees({ result: { winners: [], reason: "forfeit" } }),
  ]),
  game("Ordinary play resumes when nobody left has reached the target", "forfeit-final-round", table(3), [
    enter(1000),
    forfeit("ana"),
    sees({ finalRound: null, actor: "rui", events: "forfeited finalRoundCancelled" }),
    enter(0),
    enter(0),
    sees({ actor: "rui", result: null }),
  ]),
  game(
    "The final round goes on when someone left has reached the target",
    "forfeit-final-round highest-wins",
    table(5),
    [
      enter(2000),
      enter(1000),
      forfeit("ana"),
      sees({ finalRound: { startedBy: "ana", toPlay: ["leo", "mia"] } }),
      enter(1000),
      forfeit("mia"),
      sees({ finalRound: { startedBy: "ana", toPlay: [] } }),
      forfeit("leo"),
      won("rui"),
    ],
  ),
];
