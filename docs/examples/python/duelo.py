"""Duelo, from the manual. A comment names the rule that a line follows."""

from copy import deepcopy

import dice
import shapes
from shapes import require

DEFAULTS = {"limit": None, "minimumBet": 50, "commissionPercent": 10, "itemTolerancePercent": 10}
POT, BANK = {"kind": "pot"}, {"kind": "bank"}


def percent_of(amount, percent):
    return amount * percent // 100


def worth(items):
    return sum(item["value"] for item in items)


class Player:
    def __init__(self, id, coins, items=()):
        self.id, self.coins, self.items = id, coins, list(items)
        self.brought, self.bet, self.paid, self.pledged = coins, 0, 0, []
        self.active, self.order_throw, self.brought_worth = True, None, worth(items)
        self.end = {"kind": "player", "id": id}


class Duelo:
    def __init__(self, given):
        setup = shapes.read(shapes.SETUP, given, "INVALID_SETUP")
        given_rules = setup.get("rules", {}).items()
        rules = {key: value for key, value in given_rules if value is not False and value not in ("pot", "purses")}
        self.rules = {**DEFAULTS, **rules}
        self.wins, self.loses = rules.get("winningSums", [7, 11]), rules.get("losingSums", [2, 3, 12])  # other-sums
        self.players = [Player(**player) for player in setup["players"]]
        ids = [player.id for player in self.players]
        items = [item for player in self.players for item in player.items]
        least, limit = self.rules["minimumBet"], self.rules["limit"]
        require(
            len(set(ids)) == 2
            and len({item["id"] for item in items}) == len(items) <= 16_000
            and setup.get("starter", ids[0]) in ids
            and min(player.coins for player in self.players) >= least
            and (limit is None or limit >= least)
            and not set(self.wins) & set(self.loses)
            and sum(player.coins for player in self.players) + worth(items) <= shapes.MOST,
            "INVALID_SETUP",
        )
        self.seed, self.position, self.seq = setup.get("seed"), 0, 0
        self.starter = self.players[ids.index(setup["starter"])] if "starter" in setup else None
        self.actor = self.starter or self.players[0]
        self.phase = "open" if self.starter else "order"
        self.stake = self.first_bet = self.opening_pot = 0
        self.raised = self.raising_closed = False
        self.last_throw = self.result = None
        self.events = []

    # What may be done

    @property
    def other(self):
        return self.players[1 - self.players.index(self.actor)]

    @property
    def owed(self):
        return self.other.bet - self.actor.bet if self.phase == "betting" else 0

    @property
    def short(self):
        return self.actor.coins < self.owed

    @property
    def at_hand(self):  # items-at-hand
        return self.actor.items[:16]

    def allowed(self):  # legal-type, in the order listed
        if self.phase != "betting":
            return {"order": ["roll"], "roll": ["roll"], "open": ["bet"], "over": []}[self.phase]
        raises = [] if self.raised or self.raising_closed else ["raise"]  # one-raise, final-bet
        folds = ["fold"] if self.raised or self.short else []  # may-fold
        return ["call" if self.owed else "check", *raises, *folds]

    def range(self):  # amounts, no-limit, limit, bet-cap
        if not {"bet", "raise"} & set(self.allowed()):
            return None
        limit = self.rules["limit"]
        purses = [self.actor] if limit is None or "betCap" in self.rules else self.players
        most = min(limit or shapes.MOST, *(player.bet + player.coins for player in purses))
        least = self.rules["minimumBet"] if self.phase == "open" else self.other.bet + 1
        return {"min": least, "max": most} if least <= most else None

    def fits(self, items):  # similar-value
        gap, percent = self.owed - self.actor.coins, self.rules["itemTolerancePercent"]
        too_much = worth(items) > self.owed + percent_of(self.owed, percent) and "itemsMayExceed" not in self.rules
        return worth(items) >= gap - percent_of(gap, percent) and not too_much

    def listed(self, kind):
        if kind in ("bet", "raise"):
            return [{"type": kind, "amount" if kind == "bet" else "to": self.range()["min"]}] if self.range() else []
        if kind != "call" or not self.short:
            return [{"type": kind}]
        held = self.at_hand
        sets = [[item for i, item in enumerate(held) if mask >> i & 1] for mask in range(1, 2 ** len(held))]
        cheapest = min(filter(self.fits, sets), key=worth, default=None)
        return [{"type": "call", "items": [item["id"] for item in cheapest]}] if cheapest else []

    def view(self):
        players, shown = self.players, ("id", "coins", "items", "bet", "active", "paid", "pledged")
        lead = self.other if self.owed else self.starter
        return {
            "format": 2,
            "game": "duelo",
            "seq": self.seq,
            "phase": self.phase,
            "actor": None if self.result else self.actor.id,
            "rules": self.rules,
            "commitment": None if self.seed is None else dice.commitment_of(self.seed),
            "players": [{key: getattr(p, key) for key in shown} for p in players],
            "pot": {"coins": sum(p.paid for p in players), "items": [item for p in players for item in p.pledged]},
            "owed": self.owed,
            "range": self.range(),
            "starter": self.starter and self.starter.id,
            "raisingClosed": self.raising_closed,
            "legalActions": [action for kind in self.allowed() for action in self.listed(kind)],
            "lastThrow": self.last_throw,
            "result": self.result,
            "orderThrows": [{"player": p.id, "dice": p.order_throw} for p in players if p.order_throw],
            "contenders": [p.id for p in players if self.phase == "order"],
            "rebought": [],
            "stake": self.stake,
            "lead": lead.id if lead and not self.result else None,
            "raised": self.raised and not self.result,
            "rebuyPrice": self.first_bet,
            **({"openingPot": self.opening_pot} if "commissionOn" in self.rules else {}),
        }

    # The bank

    def tell(self, kind, **fields):
        self.events.append({"type": kind, "seq": self.seq, **fields})

    def transfer(self, source, to, coins, items, reason):
        if coins or items:
            self.tell("transfer", **{"from": source}, to=to, coins=coins, items=items, reason=reason)

    def hold(self, coins, items, bet, reason):  # stakes-held
        player = self.actor
        player.coins, player.paid, player.bet = player.coins - coins, player.paid + coins, player.bet + bet
        player.items, player.pledged = [item for item in player.items if item not in items], player.pledged + items
        self.transfer(player.end, POT, coins, items, reason)

    def release(self, player, coins, items, reason):
        player.coins, player.items = player.coins + coins, player.items + items
        self.transfer(POT, player.end, coins, items, reason)

    def close(self, winners, reason, commission):
        for player in self.players:
            player.paid, player.pledged = 0, []
        net = [
            {"player": p.id, "coins": p.coins - p.brought, "itemValue": worth(p.items) - p.brought_worth}
            for p in self.players
        ]
        self.phase, self.result = "over", {"winners": winners, "reason": reason, "commission": commission, "net": net}
        self.tell("ended", **self.result)

    def win(self, winner, reason):
        (loser,) = [player for player in self.players if player is not winner]
        unmatched = max(winner.bet - loser.bet, 0)  # unmatched-bet
        winner.bet -= unmatched
        self.release(winner, unmatched, [], "unmatched")
        pot = winner.paid + loser.paid - unmatched
        exempt = (self.opening_pot or pot) if "commissionOn" in self.rules else 0  # later-bets
        commission = percent_of(pot - exempt, self.rules["commissionPercent"])  # commission
        self.transfer(POT, BANK, commission, [], "commission")
        self.release(winner, pot - commission, winner.pledged + loser.pledged, "payout")
        self.close([winner.id], reason, commission)

    # The actions

    def throw(self, entered):  # thrown-dice
        if self.seed is None:
            require(entered and len(entered) == 2 and all(die in range(1, 7) for die in entered), "INVALID_DICE")
            faces = entered
        else:
            require(entered is None, "INVALID_DICE")
            faces, self.position = dice.roll(dice.key_of(self.seed), self.position, 2)
        self.last_throw = {"player": self.actor.id, "dice": faces}
        self.tell("rolled", **self.last_throw)
        return faces

    def do_roll(self, action):
        faces = self.throw(action.get("dice"))
        if self.phase == "order":
            return self.throw_for_order(faces)
        total = sum(faces)
        verdict = "win" if total in self.wins else "lose" if total in self.loses else "pass"  # duelo-sums
        self.tell("judged", player=self.actor.id, sum=total, verdict=verdict)
        if verdict != "pass":
            return self.win(self.actor if verdict == "win" else self.other, "roll")
        if self.actor is not self.starter:  # lap, later-rounds
            self.phase = "betting"
            self.tell("bettingStarted")
        self.actor = self.other

    def throw_for_order(self, faces):  # order
        self.actor.order_throw = faces
        self.actor = self.other
        if self.actor is self.players[1]:
            return
        if sum(faces) == sum(self.actor.order_throw):
            return self.tell("orderTied", players=[player.id for player in self.players])
        self.phase, self.starter = "open", max(self.players, key=lambda player: sum(player.order_throw))
        self.actor = self.starter
        self.tell("starterChosen", player=self.actor.id)

    def do_bet(self, action):  # first-bet, betting-round
        kind, total, amounts = action["type"], action.get("amount", action.get("to")), self.range()
        require(amounts and amounts["min"] <= total <= amounts["max"], "INVALID_AMOUNT")
        self.tell("bet" if kind == "bet" else "raised", player=self.actor.id, amount=total)
        self.hold(total - self.actor.bet, [], total - self.actor.bet, kind)
        self.phase, self.stake, self.raised, self.actor = "betting", total, kind == "raise", self.other

    do_raise = do_bet

    def do_call(self, action):
        owed, ids, held = self.owed, action.get("items", []), {item["id"]: item for item in self.at_hand}
        require(ids or not self.short, "INSUFFICIENT_FUNDS")  # funds
        items = [held[id] for id in ids if id in held]
        sound = self.short and len(items) == len(set(ids)) == len(ids) and self.fits(items)  # items-when-short
        require(not ids or sound, "INVALID_ITEMS")
        self.tell("called", player=self.actor.id, amount=owed)
        self.hold(min(self.actor.coins, max(owed - worth(items), 0)), items, owed, "call")  # items-match
        self.raising_closed |= bool(items)
        self.start_lap()

    def do_check(self, _):
        self.tell("checked", player=self.actor.id)
        if self.actor is self.starter:
            self.actor = self.other
        else:
            self.start_lap()

    def start_lap(self):
        self.first_bet = self.first_bet or self.actor.bet
        self.opening_pot = self.opening_pot or sum(player.paid for player in self.players)
        self.phase, self.raised, self.actor = "roll", False, self.starter
        self.tell("throwingStarted")

    def do_fold(self, action):  # leaving, last-standing
        who = action.get("who", self.actor.id)
        leaver, winner = sorted(self.players, key=lambda player: player.id != who)
        leaver.active = False
        self.tell("folded" if action["type"] == "fold" else "forfeited", player=who)
        self.win(winner, "lastStanding")

    do_forfeit = do_fold

    def do_cancel(self, _):  # cancel
        for player in self.players:
            self.release(player, player.paid, player.pledged, "refund")
        self.close([], "cancelled", 0)


def apply(before, given):
    """The next game and the events. It works on a copy, so a refusal changes nothing."""
    action = shapes.read(shapes.action, given, "INVALID_ACTION")
    game = deepcopy(before)
    require(not game.result, "GAME_OVER")
    require(action.get("seq", game.seq) == game.seq, "STALE_ACTION")
    require(action.get("player", game.actor.id) == game.actor.id, "NOT_YOUR_TURN")
    require(action.get("who", game.actor.id) in [player.id for player in game.players], "NOT_YOUR_TURN")
    require(action["type"] in ("forfeit", "cancel", *game.allowed()), "ILLEGAL_ACTION")
    getattr(game, f"do_{action['type']}")(action)
    game.seq += 1
    events, game.events = game.events, []
    return game, events
