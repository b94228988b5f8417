"""What a setup and an action of Duelo must look like. Each reader returns a clean copy, or raises Misfit."""

MOST = 2**53 - 1


class Refused(Exception):
    def __init__(self, code):
        self.code = code


class Misfit(Exception):
    pass


def require(holds, code=None):
    if not holds:
        raise Refused(code) if code else Misfit()


def number(value):
    require(type(value) in (int, float))  # True is no number, though Python takes it for 1.
    return int(value) if value == int(value) else value  # JSON's 5.0 is the whole number 5.


def whole(least=0, most=MOST):
    return checked(number, lambda value: type(value) is int and least <= value <= most)


def checked(read, test):
    def reader(given):
        value = read(given)
        require(test(value))
        return value

    return reader


def text(least=0, most=MOST):
    return checked(lambda value: value, lambda value: type(value) is str and least <= len(value) <= most)


def flag(value):
    require(type(value) is bool)
    return value


def one_of(*words):
    return checked(text(), lambda value: value in words)


def listed(read, least=0, most=MOST):
    fits = checked(lambda value: value, lambda value: type(value) is list and least <= len(value) <= most)
    return lambda value: [read(entry) for entry in fits(value)]


def record(required, **optional):
    def reader(value):
        require(type(value) is dict and required.keys() <= value.keys() <= {*required, *optional})
        return {key: {**required, **optional}[key](entry) for key, entry in value.items()}

    return reader


def seed(value):
    well_formed = checked(text(1, 1000), lambda value: not any("\ud800" <= c <= "\udfff" for c in value))
    return well_formed(value) if type(value) is str else whole(-MOST)(value)


def sums(least):
    return checked(listed(whole(2, 12), least), lambda value: len(set(value)) == len(value))


ID = text(1, 200)
RULES = record(
    {},
    limit=lambda value: None if value is None else whole(1)(value),
    minimumBet=whole(1),
    commissionPercent=whole(0, 100),
    itemTolerancePercent=whole(0, 100),
    commissionOn=lambda value: "pot" if value is False else one_of("pot", "laterBets")(value),
    betCap=lambda value: "purses" if value is False else one_of("purses", "limit")(value),
    itemsMayExceed=flag,
    winningSums=lambda value: False if value is False else sums(1)(value),
    losingSums=sums(0),
)
PLAYER = record({"id": ID, "coins": whole()}, items=listed(record({"id": ID, "value": whole(1)})))
SETUP = record({"players": listed(PLAYER, 2, 2)}, seed=seed, rules=RULES, starter=ID)


def players_action(required=None, **optional):
    return record({"type": text(), **(required or {})}, seq=whole(), player=text(), **optional)


ACTIONS = {
    "roll": players_action(dice=listed(number)),
    "bet": players_action({"amount": whole()}),
    "check": players_action(),
    "call": players_action(items=listed(text())),
    "raise": players_action({"to": whole()}),
    "fold": players_action(),
    "forfeit": record({"type": text(), "who": text()}, seq=whole()),
    "cancel": record({"type": text()}, seq=whole()),
}


def action(value):  # action-shape, host-actions
    require(type(value) is dict)
    return ACTIONS[one_of(*ACTIONS)(value.get("type"))](value)


def read(reader, value, code):
    try:
        return reader(value)
    except Misfit:
        raise Refused(code) from None
