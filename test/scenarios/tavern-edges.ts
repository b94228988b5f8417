// The exact boundaries of the tavern: each rounding and each limit is tried on it and one coin past it.
import {
  bet,
  call,
  callWith,
  check,
  circleTable as circle,
  cover,
  fold,
  raise,
  rebuy,
  refused,
  roll,
  scenario,
  sees,
  heroeTable as table,
} from "./steps.js";

const [duelo, cabezon, heroe] = ["duelo", "cabezon", "heroe"].map(scenario);
const pass = roll("13");
const range = (min, max) => sees({ range: { min, max } });

/** The commission on a pot of three equal bets. */
const commission = (each, commissionPercent, taken) =>
  cabezon(
    `${commissionPercent}% of ${3 * each} is ${taken}`,
    "commission",
    circle([500, 500, 500], { minimumBet: 1, commissionPercent }),
    [bet(each), call, call, roll("55"), sees({ result: { commission: taken } })],
  );

/** A short player with 50 coins owes so much, and holds items just outside and just inside the bounds. */
const tolerance = (owed, itemTolerancePercent, least, most) =>
  duelo(
    `At ${itemTolerancePercent}%, items of ${least} to ${most} pay ${owed}`,
    "similar-value",
    circle([500, [50, { under: least - 1, least, most, over: most + 1 }]], { itemTolerancePercent }),
    [
      bet(owed),
      sees({ legalActions: [callWith("least"), fold] }),
      refused(callWith("under"), "INVALID_ITEMS"),
      refused(callWith("over"), "INVALID_ITEMS"),
      callWith("most"),
    ],
  );

export const dueloEdges = [
  tolerance(150, 10, 90, 165),
  tolerance(149, 10, 90, 163),
  tolerance(159, 10, 99, 174),
  tolerance(151, 0, 101, 151),
  tolerance(150, 29, 71, 193),
  tolerance(100, 57, 22, 157),
  duelo(
    "At 100%, an item of 1 pays, with all the coins",
    "similar-value",
    circle([500, [50, { pin: 1, over: 401 }]], { itemTolerancePercent: 100 }),
    [
      bet(200),
      refused(callWith("over"), "INVALID_ITEMS"),
      callWith("pin"),
      sees({ coins: [300, 0], bets: [200, 200] }),
    ],
  ),
  duelo(
    "A player with just the coins owed is not short",
    "funds may-fold items-when-short",
    circle([500, [100, { ring: 100 }]]),
    [
      bet(100),
      sees({ legal: "call" }),
      refused(fold, "ILLEGAL_ACTION"),
      refused(callWith("ring"), "INVALID_ITEMS"),
      call,
    ],
  ),
  duelo(
    "A player with one coin fewer is short, and an item of one less than is owed takes one coin",
    "funds may-fold items-when-short",
    circle([500, [100, { ring: 100 }]]),
    [
      bet(101),
      sees({ legal: "call fold" }),
      refused(call, "INSUFFICIENT_FUNDS"),
      callWith("ring"),
      sees({ coins: [399, 99] }),
    ],
  ),
  duelo("The least bet, the least raise, and the last coin", "amounts no-limit", circle([52, 51]), [
    refused(bet(49), "INVALID_AMOUNT"),
    refused(bet(53), "INVALID_AMOUNT"),
    bet(50),
    range(51, 51),
    refused(raise(50), "INVALID_AMOUNT"),
    refused(raise(52), "INVALID_AMOUNT"),
    raise(51),
    call,
    pass,
    pass,
    range(52, 52),
  ]),
  duelo("A bet of just the limit leaves no raise", "limit", circle([500, 500], { limit: 100 }), [
    refused(bet(101), "INVALID_AMOUNT"),
    bet(99),
    range(100, 100),
    raise(100),
    call,
    pass,
    pass,
    sees({ legal: "check", range: null }),
    refused(raise(101), "INVALID_AMOUNT"),
  ]),
  duelo(
    "One coin goes back unmatched before the commission is rounded",
    "unmatched-bet commission",
    circle([500, 500]),
    [bet(54), call, pass, pass, raise(55), fold, sees({ coins: [544, 446], result: { commission: 10 } })],
  ),
  duelo(
    "The commission on later bets is rounded once, on their sum",
    "later-bets",
    circle([500, 500], { commissionOn: "laterBets" }),
    [bet(54), call, pass, pass, raise(58), call, roll("34"), sees({ coins: [558, 442], result: { commission: 0 } })],
  ),
  duelo(
    "The lower bound is rounded in the same way when items may exceed",
    "items-may-exceed similar-value",
    circle([500, [50, { under: 49, least: 50 }]], { itemsMayExceed: true }),
    [bet(105), refused(callWith("under"), "INVALID_ITEMS"), callWith("least")],
  ),
];

export const cabezonEdges = [
  commission(3, 10, 0),
  commission(33, 1, 0),
  commission(34, 1, 1),
  commission(100, 1, 3),
  commission(1, 99, 2),
  commission(33, 100, 99),
  commission(33, 0, 0),
  cabezon(
    "A re-buy may reach the limit, and the last coin",
    "rebuy-limit funds",
    circle([200, 500, 500], { limit: 200 }),
    [
      bet(100),
      call,
      call,
      roll("11"),
      sees({ legal: "rebuy fold" }),
      rebuy,
      pass,
      pass,
      pass,
      sees({ legal: "check fold" }),
    ],
  ),
  cabezon("A re-buy may not pass the limit by one coin", "rebuy-limit", circle([500, 500, 500], { limit: 199 }), [
    bet(100),
    call,
    call,
    roll("11"),
    sees({ legal: "fold", owed: 100 }),
    refused(rebuy, "ILLEGAL_ACTION"),
  ]),
  cabezon("A re-buy is one coin too dear", "funds", circle([199, 500, 500]), [
    bet(100),
    call,
    call,
    roll("11"),
    sees({ legal: "fold" }),
    refused(rebuy, "INSUFFICIENT_FUNDS"),
  ]),
  cabezon("After a re-buy there is room for a raise of one coin", "limit", circle([500, 500, 500], { limit: 201 }), [
    bet(100),
    call,
    call,
    pass,
    roll("11"),
    rebuy,
    pass,
    pass,
    range(101, 101),
    check,
    range(101, 101),
    refused(raise(102), "INVALID_AMOUNT"),
    raise(101),
  ]),
  cabezon(
    "Under betCap too, a re-buy may reach the limit and no further",
    "rebuy-limit bet-cap",
    circle([300, 300, 300], { limit: 100, betCap: "limit" }),
    [
      bet(50),
      call,
      call,
      pass,
      pass,
      roll("11"),
      sees({ legal: "rebuy fold" }),
      fold,
      raise(51),
      call,
      roll("11"),
      sees({ legal: "fold" }),
    ],
  ),
];

/** The least cover of a stake, and then of what that leaves. */
const third = (stake, coverThirdOf, first, second) =>
  heroe(
    `The least covers of ${stake}, by the ${coverThirdOf}, are ${first} and ${second}`,
    "cover-third",
    table([500, 500, 500, 500], { minimumBet: 1, coverThirdOf }),
    [
      bet(stake),
      refused(cover(first - 1), "INVALID_AMOUNT"),
      refused(cover(stake + 1), "INVALID_AMOUNT"),
      cover(first),
      refused(cover(second - 1), "INVALID_AMOUNT"),
      cover(second),
    ],
  );

/** A hero whose next call would bring their bet to `first` + 2 × `raised`. Items worth next to nothing pay the rest. */
function nearLargestBet(name, first, raised, last) {
  const setup = table(
    [
      [first + raised, { a: 1 }],
      [first, { b: 1 }],
    ],
    { itemTolerancePercent: 100 },
  );
  return heroe(name, "exact-bets", setup, [bet(first), call, pass, raise(raised), callWith("b"), pass, ...last]);
}

export const heroeEdges = [
  third(99, "stake", 33, 33),
  third(100, "stake", 34, 34),
  third(101, "stake", 34, 34),
  third(2, "stake", 1, 1),
  third(99, "remainder", 33, 22),
  third(101, "remainder", 34, 23),
  third(103, "remainder", 35, 23),
  heroe("The last coin of a stake may be covered alone", "cover-third shares", table([500, 500, 500]), [
    bet(100),
    cover(99),
    range(1, 1),
    cover(1),
    pass,
    range(101, 400),
    refused(raise(100), "INVALID_AMOUNT"),
    raise(150),
    sees({
      backers: [
        { player: "rui", cover: 99, share: 149 },
        { player: "eva", cover: 1, share: 1 },
      ],
    }),
  ]),
  heroe("One coin more tips the odd coin to the later seat", "split shares", table([500, 500, 500]), [
    bet(100),
    cover(99),
    cover(1),
    pass,
    raise(151),
    sees({
      backers: [
        { player: "rui", cover: 99, share: 149 },
        { player: "eva", cover: 1, share: 2 },
      ],
    }),
  ]),
  heroe(
    "Two odd coins among three equal backers go to the first two",
    "split backers-paid",
    table([500, 500, 500, 500]),
    [
      bet(102),
      cover(34),
      cover(34),
      cover(34),
      pass,
      raise(104),
      call,
      call,
      call,
      roll("11"),
      sees({ bets: [206, 69, 69, 68], coins: [294, 555, 555, 555], result: { commission: 41 } }),
    ],
  ),
  heroe("A stake may be just the limit, in every round", "hero-stake", table([500, 500], { limit: 101 }), [
    refused(bet(99), "INVALID_AMOUNT"),
    refused(bet(102), "INVALID_AMOUNT"),
    bet(101),
    call,
    pass,
    call,
    call,
    sees({ bets: [202, 202] }),
  ]),
  heroe(
    "A backer with just a third can cover, and one with a coin less cannot",
    "cover-third all-check",
    table([100, 33, 34]),
    [
      bet(100),
      sees({ legal: "check", range: null }),
      refused(cover(33), "INVALID_AMOUNT"),
      check,
      range(34, 34),
      cover(34),
      check,
      sees({ result: null }),
      check,
      sees({ coins: [100, 33, 34], result: { reason: "cancelled" } }),
    ],
  ),
  nearLargestBet("The hero's bet may come to just 2⁵³ − 1", 101, 2 ** 52 - 51, [
    callWith("a"),
    sees({ bets: [Number.MAX_SAFE_INTEGER, 2 ** 52 + 50] }),
  ]),
  nearLargestBet("The hero's bet may not come to 2⁵³", 100, 2 ** 52 - 50, [
    sees({ legal: "fold" }),
    refused(callWith("a"), "ILLEGAL_ACTION"),
  ]),
  heroe(
    "Of equal remainders in a payout the earlier seat takes the coin, even with the smaller bet",
    "split backers-paid",
    table([100, 100, 100], { commissionPercent: 5 }),
    [bet(100), cover(35), call, roll("11"), sees({ coins: [0, 132, 158] })],
  ),
];
