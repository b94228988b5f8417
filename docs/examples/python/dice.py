"""The dice stream, from the specification."""

import hashlib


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
