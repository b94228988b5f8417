import { cabezon, duelo, heroe } from "../../src/index.js";
import { bet, call, callWith, cancel, cover, fold, forfeit, purses, raise, rebuy, roll } from "../scenarios/steps.js";
import { after, testTampering } from "../support/tamper.js";

const item = (id) => ({ id, value: 1 });
/** The changes that make a player's books say that they bet so many of their 500 coins. */
const betting = (seat, amount) => ({
  [`players.${seat}.coins`]: 500 - amount,
  [`players.${seat}.paid`]: amount,
  [`players.${seat}.bet`]: amount,
});
const pass = roll("22");

{
  const players = purses(500, 500, [500, { ring: 400 }], 500);
  const play = (...actions) => after(cabezon, { players, starter: "ana" }, ...actions);
  const ordering = after(cabezon, { players }, roll("12"));
  const open = play();
  const answering = play(bet(100), call);
  const lapped = [bet(100), call, call, call];
  const lap = play(...lapped);
  const later = play(...lapped, pass, pass, pass, pass);
  const raised = play(...lapped, pass, pass, pass, pass, raise(150));
  const rebought = play(...lapped, roll("11"), rebuy);
  const won = play(...lapped, roll("55"));
  const cancelled = play(bet(100), cancel);
  const pledged = after(
    cabezon,
    { players: purses(500, [50, { ring: 50 }], 500), starter: "ana" },
    bet(100),
    callWith("ring"),
  );

  testTampering(cabezon, [
    [open, { "rules.limit": 49 }, "rules.limit "],
    [open, { "rules.itemsMayExceed": undefined }, "rules.itemsMayExceed "],
    [pledged, { "players.0.items": [item("ring")] }, "players[1].pledged[0].id "],
    [open, { "players.0.brought": Number.MAX_SAFE_INTEGER }, "players must hold"],
    [lap, { phase: "over" }, "result "],
    [lap, { "players.1.coins": 401 }, "players[1].coins "],
    [
      pledged,
      { "players.1.items": Array.from({ length: 16_000 }, (_, i) => item(`${i}`)) },
      "players must hold at most 16000",
    ],
    [lap, { "players.1.bet": 99 }, "players[1].bet must agree"],
    [pledged, { "players.1.bet": 50 }, "players[1].bet must agree"],
    [pledged, { rebuyPrice: 100, "players.1.rebought": true }, "players[1].bet must agree"],
    [won, { "result.winners": ["mia"] }, "result.winners must be players"],
    [won, { "players.0.active": false }, "result.winners must be players"],
    [won, { "result.winners": ["ana", "rui"] }, "result.winners must be one"],
    [won, { "result.reason": "cancelled" }, "result.reason "],
    [won, { "players.1.paid": 1 }, "players[1].paid "],
    [won, { "players.1.pledged": [item("pin")] }, "players[1].paid "],
    [won, { "players.1.coins": 501 }, "players[1].coins "],
    [cancelled, { "players.0.coins": 499 }, "players[0].coins "],
    [won, { "players.0.coins": 1000 }, "result.commission "],
    [won, { "result.itemValues": undefined }, "result.itemValues must have"],
    [won, { format: 1 }, "result.itemValues must be left out"],
    [won, { "result.itemValues": [0, -1, 0, 0] }, "result.itemValues must add up"],
    [won, { "result.itemValues": [1, -1, 0, 0] }, "result.itemValues[0] "],
    [won, { "result.itemValues": [0, -1, 1, 0] }, "result.itemValues[2] "],
    [won, { starter: 4 }, "starter must be a seat"],
    [won, { lead: 4 }, "lead must be a seat"],
    [
      open,
      { "players.1.active": false, "players.2.active": false, "players.3.active": false },
      "players must have two",
    ],
    [open, { starter: null }, "starter "],
    [open, { "players.1.contending": true }, "players[1].contending "],
    [ordering, { "players.2.active": false }, "players[2].contending "],
    [ordering, { "players.0.orderThrow": null }, "players[0].orderThrow "],
    [ordering, { "players.1.contending": false }, "seat "],
    [
      ordering,
      { "players.0.contending": false, "players.2.contending": false, "players.3.contending": false },
      "seat ",
    ],
    [open, { stake: 50 }, "stake must be 0 before"],
    [answering, { stake: 49 }, "stake must be at least the minimum bet"],
    [open, { rebuyPrice: 50 }, "rebuyPrice "],
    [lap, { rebuyPrice: 0 }, "rebuyPrice "],
    [lap, { rebuyPrice: 101 }, "rebuyPrice "],
    [lap, { raised: true }, "raised "],
    [lap, { lead: 1 }, "lead "],
    [answering, { lead: 2 }, "lead "],
    [open, { seat: 1 }, "seat "],
    [rebought, { phase: "rebuy" }, "phase "],
    [answering, { seat: 1 }, "players[1].bet must be below the stake"],
    [answering, { seat: 3 }, "players[2].bet must equal the stake"],
    [raised, betting(3, 150), "players[3].bet must be below the stake"],
    [later, betting(1, 99), "players[1].bet must equal the stake"],
    [lap, { "players.1.active": false, ...betting(1, 101) }, "players[1].bet must be at most the stake"],
    [open, { "players.1.coins": 49, "players.1.brought": 49 }, "players[1].brought "],
    [open, { "players.1.rebought": true }, "players[1].rebought "],
    [play(bet(100), forfeit("ana")), { stake: 101 }, "stake must be a bet"],
    [pledged, { "players.0.active": false, ...betting(0, 99) }, "stake must be a bet"],
    [pledged, { raisingClosed: false }, "raisingClosed "],
    [rebought, { "rules.limit": 199 }, "stake must be within"],
  ]);

  const duel = after(duelo, { players: purses(500, 500), starter: "ana" }, bet(50), call);
  testTampering(duelo, [
    [duel, { phase: "rebuy" }, "phase "],
    [duel, { "players.0.rebought": true }, "players[0].rebought "],
  ]);
}

{
  const play = (...actions) => after(heroe, { players: purses(500, 500, 500, 500) }, ...actions);
  const open = play();
  const covering = play(bet(100), cover(40));
  const covered = [bet(100), cover(40), call];
  const throwing = play(...covered);
  const deciding = play(...covered, pass);
  const answering = play(...covered, pass, call);
  const lost = play(...covered, roll("11"));

  testTampering(heroe, [
    [open, { "players.0.cover": 1 }, "players[0].cover "],
    [open, { "players.0.share": 1 }, "players[0].cover "],
    [play(bet(101)), { "rules.limit": 100 }, "stake must be within"],
    [lost, { "result.winners": ["ana", "rui", "eva"] }, "result.winners must be of one side"],
    [covering, { "players.0.active": false }, "players must have the hero"],
    [throwing, { "players.1.active": false, "players.2.active": false }, "players must have the hero"],
    [open, { seat: 1 }, "seat "],
    [open, { "rules.minimumBet": 501 }, "players[0].brought "],
    [open, { stake: 100 }, "stake "],
    [covering, { stake: 99 }, "stake "],
    [covering, { stake: 101 }, "players[0].bet "],
    [covering, { "players.1.share": 41 }, "players[1].bet "],
    [covering, { "players.1.active": false }, "players[1].bet "],
    [
      covering,
      { "players.1.paid": 0, "players.1.coins": 500, "players.1.pledged": [item("pin")] },
      "players[1].bet must be the stake",
    ],
    [covering, { unmatched: 61 }, "unmatched "],
    [covering, { unmatched: 0, ...betting(1, 100), "players.1.cover": 100, "players.1.share": 100 }, "unmatched "],
    [covering, { refundable: 1 }, "refundable "],
    [covering, { checks: 3 }, "checks "],
    [open, { checks: 1 }, "checks "],
    [throwing, { seat: 1 }, "seat "],
    [throwing, { "players.3.active": true }, "players[3].cover "],
    [throwing, { "players.1.share": 39 }, "players[1].cover "],
    [throwing, betting(1, 39), "players[1].cover "],
    [throwing, { stake: 101 }, "stake "],
    [deciding, { unmatched: 1 }, "unmatched "],
    [answering, { unmatched: 99 }, "unmatched "],
    [answering, { unmatched: 101 }, "unmatched "],
    [deciding, { refundable: 1 }, "refundable "],
    [answering, { refundable: 101 }, "refundable "],
    [answering, betting(0, 199), "players[0].bet "],
    [play(...covered, pass, call, fold), { checks: 1 }, "checks "],
  ]);
}

{
  const play = (...actions) =>
    after(duelo, { players: purses(500, 500), starter: "ana", rules: { commissionOn: "laterBets" } }, ...actions);
  testTampering(duelo, [
    [play(), { openingPot: undefined }, "openingPot "],
    [play(), { "rules.commissionOn": undefined }, "openingPot "],
    [play(bet(50)), { openingPot: 50 }, "openingPot "],
    [play(bet(50), call), { openingPot: 0 }, "openingPot "],
    [play(bet(50), call), { openingPot: 101 }, "openingPot "],
  ]);
}

{
  const setup = { players: purses(500, [50, { ring: 300 }]), starter: "ana", rules: { itemsMayExceed: true } };
  const pledged = after(duelo, setup, bet(200), callWith("ring"));
  testTampering(duelo, [
    [pledged, { "rules.itemsMayExceed": "yes" }, "rules.itemsMayExceed "],
    [pledged, { "players.1.coins": 150 }, "players[1].coins "],
  ]);
}
