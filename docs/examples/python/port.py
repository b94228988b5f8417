"""The glue between this port and the checker: node dist/check.cjs -- python3 docs/examples/python/port.py"""

import json
import sys

import dice
import duelo
from shapes import Refused

game = None


def answer(request):
    global game
    if request["do"] == "hello":
        return {"games": ["duelo"], "rules": ["commissionOn", "betCap", "itemsMayExceed", "winningSums", "losingSums"]}
    if request["do"] == "dice":
        key = dice.key_of(request["seed"])
        faces, position = dice.roll(key, request["from"], request["count"])
        return {"key": key.hex(), "commitment": dice.commitment_of(request["seed"]), "dice": faces, "position": position}
    if request["do"] == "create":
        game = duelo.Duelo(request["setup"])
        return {"view": game.view()}
    game, events = duelo.apply(game, request["action"])
    return {"events": events, "view": game.view()}


for line in sys.stdin:
    try:
        reply = answer(json.loads(line))
    except Refused as refusal:
        reply = {"error": refusal.code}
    print(json.dumps(reply), flush=True)
