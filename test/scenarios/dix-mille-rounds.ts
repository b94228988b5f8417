import { bank, enter, forfeit, join, keep, refused, roll, scenario, seats, sees } from "./steps.js";

const game = scenario("dixMille");
const table = (players, rules) => ({ players: seats(players), rules: { target: 1000, ...rules } });
const won = (winners, reason) =>
  sees({ result: { winners: winners.split(" "), reason }, finalRound: null, offer: null });

export const roundScenarios = [
  game("The highest score wins when the rounds run out", "rounds", table(2, { rounds: 2 }), [
    sees({ round: 1 }),
    enter(300),
    sees({ round: 1, actor: "rui" }),
    enter(0),
    sees({ round: 2, actor: "ana" }),
    enter(0),
    enter(350),
    sees({ round: 2, events: "banked turnEnded ended" }),
    won("rui", "rounds"),
    refused(enter(50), "GAME_OVER"),
  ]),
  game("A tie after the last round goes to the earliest seat", "rounds", table([-50, 0, 100], { rounds: 1 }), [
    enter(0),
    enter(200),
    enter(100),
    won("rui", "rounds"),
  ]),
  game("Each turn of a solo game is a round", "rounds", table(1, { rounds: 2 }), [
    enter(0),
    sees({ round: 2, result: null }),
    enter(0),
    won("ana", "rounds"),
  ]),
  game("The last bank is offered to nobody", "rounds inherit-bank", table(2, { rounds: 1, inheritBank: true }), [
    enter(0),
    roll("123466"),
    keep("1"),
    bank,
    sees({ events: "banked turnEnded ended" }),
    won("rui", "rounds"),
  ]),
  game("Rounds are counted among those still in, and only they can win", "rounds forfeit", table(4, { rounds: 2 }), [
    enter(900),
    forfeit("ana"),
    enter(100),
    enter(200),
    enter(0),
    sees({ round: 2, actor: "rui" }),
    enter(0),
    enter(0),
    forfeit("leo"),
    won("eva", "rounds"),
  ]),
  game("A late-comer plays in the last round", "rounds join", table(2, { rounds: 1 }), [
    enter(100),
    join("eva"),
    enter(0),
    sees({ round: 1, actor: "eva" }),
    enter(150),
    won("eva", "rounds"),
  ]),
  game("The target ends the game before the rounds do", "rounds target", table(2, { rounds: 5 }), [
    enter(1000),
    enter(0),
    sees({ round: 1 }),
    won("ana", "target"),
  ]),
  game("Reaching the target in the very last turn is a win by the target", "rounds target", table(2, { rounds: 1 }), [
    enter(0),
    enter(1000),
    won("rui", "target"),
  ]),
  game(
    "A final round is played out past the last round",
    "rounds final-round",
    table(2, { rounds: 1, finalRound: "everyone" }),
    [enter(0), enter(1000), sees({ round: 2, actor: "ana" }), enter(1050), sees({ round: 2 }), won("ana", "target")],
  ),
  game("So are last licks", "rounds last-licks", table(2, { rounds: 1, finalRound: "lastLicks" }), [
    enter(1000),
    enter(1050),
    enter(100),
    enter(100),
    sees({ round: 3, actor: "ana" }),
    enter(0),
    won("rui", "target"),
  ]),
  game(
    "A final round that is called off past the last round ends with the turn under way",
    "rounds forfeit-final-round",
    table(3, { rounds: 1, finalRound: "everyone" }),
    [
      enter(0),
      enter(500),
      enter(1000),
      forfeit("eva"),
      sees({ round: 2, actor: "ana", finalRound: null, result: null }),
      enter(400),
      won("rui", "rounds"),
    ],
  ),
  game("A tie at the target is shared", "shared-wins", table(3, { sharedWins: true, finalRound: "everyone" }), [
    enter(0),
    enter(0),
    enter(1000),
    enter(1000),
    enter(950),
    won("ana eva", "target"),
  ]),
  game("A higher score still wins alone", "shared-wins", table(2, { sharedWins: true }), [
    enter(1000),
    enter(1050),
    won("rui", "target"),
  ]),
  game(
    "A tie after the last round is shared among those still in",
    "shared-wins rounds",
    table(4, { rounds: 1, sharedWins: true }),
    [enter(200), enter(200), forfeit("ana"), enter(150), enter(200), won("rui leo", "rounds")],
  ),
  game("A win by a throw is not shared", "shared-wins six-alike", table(2, { sharedWins: true, sixAlikeWins: true }), [
    roll("333333"),
    won("ana", "sixAlike"),
  ]),
  game(
    "Under last licks, a player who only ties is out",
    "shared-wins last-licks",
    table(2, { sharedWins: true, finalRound: "lastLicks" }),
    [enter(1000), enter(1000), won("ana", "target")],
  ),
];
