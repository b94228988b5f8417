// How the backers share a pot that holds items.
import { bet, call, callWith, cover, roll, scenario, sees, heroeTable as table } from "./steps.js";

const game = (name, setup, steps) => scenario("heroe")(name, "backers-paid", setup, steps);
const [pass, backersWin] = [roll("22"), roll("11")];

/** Rui covers this much of 100, and Eva the rest. After a pass the hero stakes these items, and the backers win. */
const twoRounds = (covered, ...items) => [
  bet(100),
  cover(covered),
  call,
  pass,
  callWith(...items),
  call,
  call,
  backersWin,
];

export const payoutScenarios = [
  game("An item that paid for a bet counts once", table([[300, { sword: 300 }], 200, [0, { ring: 200, cup: 200 }]]), [
    bet(300),
    cover(100),
    callWith("ring"),
    pass,
    callWith("sword"),
    call,
    callWith("cup"),
    backersWin,
    sees({ result: { commission: 50 }, coins: [0, 83, 367], items: ["", "sword", "ring cup"] }),
  ]),
  game("The backer who takes the hero's item gets fewer coins", table([[100, { sword: 100 }], 200, 200]), [
    ...twoRounds(40, "sword"),
    sees({ result: { commission: 30 }, coins: [0, 268, 202], items: ["", "", "sword"] }),
  ]),
  game(
    "An item goes to the largest claim, not to the largest bet",
    table([[100, { sword: 100 }], 80, [0, { ring: 60, gem: 60 }]]),
    [
      bet(100),
      cover(40),
      callWith("ring"),
      pass,
      callWith("sword"),
      call,
      callWith("gem"),
      backersWin,
      // The worth is 162 + 120 + 100, so the claims are 153 and 229 - 120.
      sees({ bets: [200, 80, 120], coins: [0, 53, 109], items: ["", "sword", "ring gem"] }),
    ],
  ),
  game("Of equal claims, the earlier seat takes the item", table([[100, { sword: 100 }], 100, 100]), [
    ...twoRounds(50, "sword"),
    sees({ coins: [0, 85, 185], items: ["", "sword", ""] }),
  ]),
  game("Items of equal value go out in the pot's order", table([[100, { cup: 50, pin: 50 }], 100, 100]), [
    ...twoRounds(50, "pin", "cup"),
    sees({ coins: [0, 135, 135], items: ["", "pin", "cup"] }),
  ]),
  game(
    "The most valuable item goes out first, and a winner holds the items in the pot's order",
    table([[100, { cup: 20, axe: 30, pin: 50 }], 80, 120]),
    [...twoRounds(40, "cup", "axe", "pin"), sees({ coins: [0, 128, 142], items: ["", "cup", "axe pin"] })],
  ),
  game("An item that is worth more than a claim leaves that claim at 0", table([[100, { crown: 1000 }], 100, 100]), [
    ...twoRounds(50, "crown"),
    sees({ coins: [0, 0, 270], items: ["", "crown", ""] }),
  ]),
  game("The claims are all 0", table([[100, { cup: 50, pin: 50 }], 100, 100], { commissionPercent: 100 }), [
    ...twoRounds(50, "cup", "pin"),
    sees({ result: { commission: 300 }, coins: [0, 0, 0], items: ["", "cup", "pin"] }),
  ]),
  game("A negative claim counts as 0", table([300, 200, [0, { ring: 100 }]], { commissionPercent: 70 }), [
    bet(300),
    cover(200),
    callWith("ring"),
    backersWin,
    // The worth is 150 + 100, so Eva's part of 83 is less than her credit.
    sees({ coins: [0, 150, 0], items: ["", "", "ring"] }),
  ]),
  game(
    "A worth above 2⁵³ is exact",
    table([6_000_000_000_000_003, 2_000_000_000_000_007, [0, { pebble: 1 }]], { itemTolerancePercent: 100 }),
    [
      bet(6_000_000_000_000_003),
      cover(2_000_000_000_000_007),
      callWith("pebble"),
      backersWin,
      sees({ coins: [0, 3_733_333_333_333_346, 3_466_666_666_666_663] }),
    ],
  ),
];
