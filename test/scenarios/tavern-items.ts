import { bet, call, callWith, fold, purses, raise, refused, roll, scenario, sees } from "./steps.js";

const rules = { itemsMayExceed: true };
const table = (...players) => ({ players: purses(...players), rules, starter: "ana" });

/** So many pins, each worth this much. */
const pins = (count, value) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`pin${i + 1}`, value]));

export const dueloItemScenarios = [
  scenario("duelo")(
    "A call can name the 16th item, but not the 17th",
    "items-at-hand",
    { players: purses(500, [50, { ...pins(15, 1), ring: 160, cup: 150 }]), starter: "ana" },
    [
      bet(200),
      sees({ legalActions: [callWith("ring"), fold] }),
      refused(callWith("cup"), "INVALID_ITEMS", { rule: "items-at-hand", item: "cup" }),
      refused(callWith("pin1", "cup"), "INVALID_ITEMS", { rule: "items-at-hand", item: "cup" }),
      callWith("ring"),
    ],
  ),
  scenario("duelo")(
    "An item may be worth far more than is owed, and no change is given",
    "items-may-exceed",
    table(500, [50, { crown: 5000, ring: 300, pin: 134 }]),
    [
      bet(200),
      sees({ legalActions: [callWith("ring"), fold] }),
      refused(callWith("pin"), "INVALID_ITEMS", { rule: "similar-value", min: 135, max: undefined }),
      callWith("crown", "ring"),
      sees({ coins: [300, 50], bets: [200, 200], items: ["", "pin"], raisingClosed: true }),
      roll("34"),
      sees({ result: { winners: ["ana"], commission: 20 }, coins: [480, 50], items: ["crown ring", "pin"] }),
    ],
  ),
  scenario("duelo")("Items are still only for a short player", "items-may-exceed", table(500, [200, { ring: 300 }]), [
    bet(200),
    refused(callWith("ring"), "INVALID_ITEMS", { rule: "items-when-short" }),
    call,
  ]),
];

export const cabezonItemScenarios = [
  scenario("cabezon")(
    "By default, an item may be worth far more than is owed",
    "items-may-exceed",
    { players: purses(500, [50, { ring: 300 }], 500), starter: "ana" },
    [bet(100), sees({ rules: { itemsMayExceed: true }, legalActions: [callWith("ring"), fold] }), callWith("ring")],
  ),
  scenario("cabezon")(
    "With the rule off, the item is too dear, and the view shows the key",
    "similar-value",
    { ...table(500, [50, { ring: 300 }], 500), rules: { itemsMayExceed: false } },
    [
      bet(100),
      sees({ rules: { itemsMayExceed: false }, legalActions: [fold] }),
      refused(callWith("ring"), "INVALID_ITEMS", { rule: "similar-value", max: 110 }),
    ],
  ),
  scenario("cabezon")(
    "A winner takes back an item that was worth more than the call",
    "items-may-exceed",
    table(500, [50, { ring: 300 }], 500),
    [
      bet(200),
      callWith("ring"),
      call,
      roll("22"),
      roll("55"),
      sees({ result: { winners: ["rui"], commission: 40 }, coins: [300, 410, 300], items: ["", "ring", ""] }),
    ],
  ),
];

export const heroeItemScenarios = [
  scenario("heroe")(
    "Later items come to hand as earlier ones are paid, and a player may pay with more than 16 in all",
    "items-at-hand",
    { players: purses([160, { ...pins(16, 10), crown: 500 }], 500), rules: { itemTolerancePercent: 0 } },
    [
      bet(160),
      call,
      roll("22"),
      refused(callWith("crown"), "INVALID_ITEMS", { rule: "items-at-hand" }),
      callWith(...Object.keys(pins(16, 10))),
      call,
      roll("22"),
      sees({ legalActions: [callWith("crown"), fold] }),
      callWith("crown"),
      call,
      roll("11"),
      sees({ result: { winners: ["rui"] }, items: ["", [...Object.keys(pins(16, 10)), "crown"].join(" ")] }),
    ],
  ),
  scenario("heroe")(
    "By default, a hero who owes 100 may call with a ring worth 300",
    "items-may-exceed",
    { players: purses([100, { ring: 300 }], 500) },
    [
      bet(100),
      call,
      roll("22"),
      sees({ rules: { itemsMayExceed: true }, legalActions: [callWith("ring"), fold] }),
      callWith("ring"),
    ],
  ),
  scenario("heroe")(
    "With the rule off, that hero must fold, and the view shows the key",
    "similar-value",
    { players: purses([100, { ring: 300 }], 500), rules: { itemsMayExceed: false } },
    [bet(100), call, roll("22"), sees({ rules: { itemsMayExceed: false }, legalActions: [fold] })],
  ),
  scenario("heroe")(
    "A backer may meet a raise with an item that is worth more",
    "items-may-exceed",
    { players: purses(500, [150, { ring: 300 }]), rules },
    [
      bet(100),
      call,
      roll("22"),
      raise(200),
      sees({ legalActions: [callWith("ring"), fold] }),
      callWith("ring"),
      roll("34"),
      sees({ result: { winners: ["ana"], commission: 40 }, coins: [560, 50], items: ["ring", ""] }),
    ],
  ),
];
