"""Prints the milliseconds that a native master takes to decide in each saved game that it is given."""

import json
import sys
import time

import nard

games, bot = [nard.Game.load(save) for save in json.load(sys.stdin)], nard.Bot("master")
bot.decide(games[0])
began = time.perf_counter()
for game in games:
    bot.decide(game)
print(1000 * (time.perf_counter() - began) / len(games))
