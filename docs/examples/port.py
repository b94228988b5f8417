"""The dice stream and Dix Mille scoring, ported from the manual and checked against the conformance kit.

Run it with: python3 docs/examples/port.py [the folder of vectors]
"""

import hashlib
import json
import sys
from collections import Counter
from itertools import combinations, combinations_with_replacement
from pathlib import Path


def sha256(data):
    return hashlib.sha256(data).digest()


def key_of(seed):  # dice-key
    return sha256(str(seed).encode("utf-8"))


def commitment_of(seed):  # dice-commitment
    return sha256(key_of(seed)).hex()


def roll(key, position, count):  # dice-blocks, dice-faces
    dice = []
    while len(dice) < count:
        index, offset = divmod(position, 32)
        byte = sha256(key + index.to_bytes(8, "big"))[offset]
        position += 1
        if byte < 252:
            dice.append(byte % 6 + 1)
    return dice, position


RUNS = {(1, 2, 3, 4, 5, 6): "straight", (1, 2, 3, 4, 5): "lowStraight", (2, 3, 4, 5, 6): "highStraight"}
SETS = {(2, 3): "fullHouse", (2, 2, 2): "threePairs", (2, 4): "fourAndPair", (3, 3): "twoTriples"}


def combination_points(dice, table):  # combinations; the dice are ascending
    counts = Counter(dice)
    if len(counts) == 1:
        row = table["alike"][dice[0] - 1]
        return row[len(dice) - 1] if len(dice) <= len(row) else 0
    return table.get(RUNS.get(dice) or SETS.get(tuple(sorted(counts.values()))), 0)


def combinations_in(dice, table):
    parts = {part for size in range(1, len(dice) + 1) for part in combinations(dice, size)}
    return [(part, points) for part in parts if (points := combination_points(part, table))]


def best_division(dice, table):  # best-division
    totals = [] if dice else [0]
    for part, points in combinations_in(dice, table):
        rest = best_division(tuple(sorted((Counter(dice) - Counter(part)).elements())), table)
        if rest is not None:
            totals.append(points + rest)
    return max(totals, default=None)


def score_keep(dice, all_dice, table):
    if len(dice) == all_dice and not combinations_in(dice, table):  # nothing
        return table["nothing"] or None
    return best_division(dice, table)


def checks(folder):
    for vector in json.loads((folder / "dice.json").read_text("utf-8")):
        seed, position = vector["seed"], vector["from"]
        yield vector["name"], (key_of(seed).hex(), commitment_of(seed)), (vector["key"], vector["commitment"])
        for throw in vector["throws"]:
            dice, position = roll(key_of(seed), position, len(throw["dice"]))
            yield vector["name"], (dice, position), (throw["dice"], throw["position"])
    for vector in json.loads((folder / "scoring.json").read_text("utf-8")):
        for size in range(1, vector["dice"] + 1):
            for dice in combinations_with_replacement(range(1, 7), size):
                name = "".join(map(str, dice))
                points = score_keep(dice, vector["dice"], vector["scoring"])
                yield f"{vector['preset']} {name}", points, vector["keeps"].get(name)


if __name__ == "__main__":
    results = list(checks(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent.parent / "conformance"))
    failures = [f"{name}: got {actual}, expected {expected}" for name, actual, expected in results if actual != expected]
    print(*failures, f"{len(results) - len(failures)} passed, {len(failures)} failed", sep="\n")
    sys.exit(1 if failures else 0)
