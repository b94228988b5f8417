import { dixMille, presets } from "../../src/index.js";
import { enter, forfeit, inherit, keep, roll, seats } from "../scenarios/steps.js";
import { after, testTampering } from "../support/tamper.js";

const rules = { target: 5000, inheritBust: true, lastDieBonus: 500, fourTwosWipe: true };
const play = (...actions) => after(dixMille, { players: seats(4), rules }, ...actions);
const fresh = play();
const thrown = play(roll("123466"));
const deciding = play(roll("123466"), keep("1"), roll("52346"), keep("5"));
const hot = play(roll("111112"), keep("11111"), roll("5"), keep("5"));
const busted = [roll("123466"), keep("1"), roll("23466")];
const offered = play(...busted);
const inherited = play(...busted, inherit("12346"));
const final = play(enter(0), enter(5000));
const over = play(forfeit("rui"), forfeit("eva"), forfeit("leo"));

testTampering(dixMille, [
  [fresh, { seat: 4 }, "seat "],
  [fresh, { "players.0.active": false }, "seat "],
  [fresh, { "players.1.id": "ana" }, "players[1].id "],
  [thrown, { "lastThrow.player": "mia" }, "lastThrow.player "],
  [
    fresh,
    {
      "rules.scoring": {
        ...fresh.rules.scoring,
        alike: [[], [], [], [], [], []],
        straight: 0,
        threePairs: 0,
        fourAndPair: 0,
      },
    },
    "rules.scoring ",
  ],
  [fresh, { "players.1.bustStreak": 1 }, "players[1].bustStreak "],
  [deciding, { "turn.toRoll": 5 }, "turn.toRoll "],
  [hot, { phase: "keep" }, "turn.toRoll "],
  [fresh, { "turn.points": 50 }, "turn "],
  [fresh, { "turn.toRoll": 5 }, "turn "],
  [fresh, { "turn.firstThrow": false }, "turn "],
  [over, { "turn.points": 50 }, "turn "],
  [fresh, { phase: "decide" }, "turn.firstThrow "],
  [thrown, { "turn.firstThrow": false }, "turn.firstThrow "],
  [thrown, { "turn.loneDice": 1 }, "turn.firstThrow "],
  [inherited, { "turn.kept": [{ dice: [1], points: 100 }] }, "turn.firstThrow "],
  [deciding, { phase: "retry" }, "phase "],
  [inherited, { "turn.points": 1e15 }, "turn.points "],
  [deciding, { "turn.points": 149 }, "turn.points "],
  [hot, { "turn.loneDice": 4 }, "turn.loneDice "],
  [deciding, { "turn.kept.0.dice": [3] }, "turn.kept "],
  [deciding, { "turn.kept.0.points": 99 }, "turn.kept "],
  [thrown, { "turn.dice": [1, 2, 3] }, "turn.dice "],
  [thrown, { "turn.dice": [2, 3, 3, 4, 6, 6] }, "turn.dice "],
  [thrown, { "turn.dice": [2, 2, 2, 2, 1, 1] }, "turn.dice "],
  [deciding, { "turn.dice": [1] }, "turn.dice "],
  [thrown, { offer: offered.offer }, "offer "],
  [offered, { "rules.inheritBust": false }, "offer "],
  [offered, { "offer.toRoll": 7 }, "offer "],
  [offered, { "offer.points": 1e15 }, "offer.points "],
  [fresh, { phase: "over" }, "result "],
  [fresh, { result: over.result }, "result "],
  [over, { "result.winners": ["rui"] }, "result.winners "],
  [over, { "result.winners": ["mia"] }, "result.winners "],
  [over, { "result.winners": [] }, "result.winners "],
  [over, { finalRound: 0 }, "finalRound "],
  [over, { phase: "roll", result: null }, "players must have two still in"],
  [fresh, { finalRound: 1 }, "finalRound must be null until"],
  [final, { finalRound: null }, "finalRound must have begun"],
  [final, { finalRound: 0 }, "finalRound must be the seat of a player who has reached"],
  [final, { finalRound: 9, "rules.finalRound": "everyone" }, "finalRound must be a seat"],
  [final, { seat: 0 }, "finalRound must be a round in which the actor"],
  [final, { seat: 1 }, "finalRound must be a round in which the actor"],
  [final, { "rules.finalRound": "none" }, "finalRound must be a round in which the actor"],
  [final, { "players.2": { ...final.players[1], id: "eva" } }, "players must be below the target"],
  [final, { "players.3": { ...final.players[1], id: "leo" } }, "players must be below the target"],
]);

const wimpout = (...actions) =>
  after(dixMille, { players: seats(2), rules: { ...presets.wimpout, inheritBust: true } }, ...actions);
const flash = wimpout(roll("44432"), keep("444"));
const exact = after(dixMille, { players: seats([9800]), rules: { exactTarget: true } }, roll("123466"), keep("1"));

testTampering(dixMille, [
  [flash, { "turn.which": undefined }, "turn.which "],
  [flash, { "turn.which": [4, 3] }, "turn.which "],
  [flash, { "turn.which": [3, 3] }, "turn.which "],
  [fresh, { "players.1.score": 4e15 + 1 }, "players[1].score must be at most"],
  [flash, { "turn.which": [3, 5] }, "turn.which "],
  [flash, { "turn.which": [3] }, "turn.which "],
  [fresh, { "turn.which": [0, 1, 2, 3, 4, 5] }, "turn.which "],
  [wimpout(roll("12346"), keep("1"), roll("2346")), { "offer.which": [1] }, "offer.which "],
  [wimpout(roll("12346")), { "turn.dice": [0, 2, 3, 4, 6] }, "turn.dice "],
  [wimpout(roll("44432"), keep("444"), roll("12")), { "turn.dice": [1, 4] }, "turn.dice "],
  [thrown, { "lastThrow.dice": [0] }, "lastThrow.dice "],
  [flash, { "rules.wilds": undefined }, "rules.wilds "],
  [flash, { "rules.diceSet.0.weights": [0, 0, 0, 0, 0, 0] }, "rules.diceSet[0].weights "],
  [flash, { "turn.toConfirm": [] }, "turn.toConfirm "],
  [flash, { "turn.toConfirm": undefined }, "turn.toConfirm "],
  [wimpout(), { "turn.toConfirm": [4] }, "turn.toConfirm "],
  [exact, { "turn.points": 250 }, "turn.points "],
  [exact, { "players.0.score": 10_050 }, "players[0].score "],
]);

const inRounds = (more, ...actions) =>
  after(dixMille, { players: seats(3), rules: { rounds: 2, ...more } }, ...actions);
const tiedRound = [enter(100), enter(0), enter(100)];
const secondRound = inRounds({}, ...tiedRound);
const ranOut = inRounds({}, ...tiedRound, ...tiedRound);
const shared = inRounds({ sharedWins: true }, ...tiedRound, ...tiedRound);
const sharedAtTarget = inRounds({ sharedWins: true, target: 100 }, ...tiedRound);

testTampering(dixMille, [
  [fresh, { round: 1 }, "round must be left out"],
  [secondRound, { round: undefined }, "round must be a number"],
  [secondRound, { round: 3 }, "round must be at most 2"],
  [secondRound, { round: 3, "rules.finalRound": "everyone" }, "round must be at most 2"],
  [secondRound, { seq: 0 }, "round must not count more"],
  [ranOut, { round: 1 }, "result.reason "],
  [over, { "result.reason": "rounds" }, "result.reason "],
  [ranOut, { "players.0.score": 10_000 }, "players must be below the target"],
  [ranOut, { "result.winners": ["eva"] }, "result.winners must be those who won on score"],
  [ranOut, { "result.winners": ["ana", "eva"] }, "result.winners must be those who won on score"],
  [shared, { "result.winners": ["ana"] }, "result.winners must be those who won on score"],
  [shared, { "result.winners": ["eva", "ana"] }, "result.winners must be those who won on score"],
  [sharedAtTarget, { "result.winners": ["ana", "rui"] }, "result.winners must be those who won on score"],
  [sharedAtTarget, { "rules.sharedWins": undefined }, "result.winners must be one player"],
  [sharedAtTarget, { "result.reason": "sixAlike" }, "result.winners must be one player"],
]);
