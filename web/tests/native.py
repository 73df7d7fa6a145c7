"""Prints what the native library's bots do, for `bot.test.js` to compare with."""

import json

import nard


def story(rules, level):
    game, bot = nard.Game(rules, seed=11), nard.Bot(level, 5)
    equities = []
    while game.outcome is None and game.history_length < 40:
        if game.dice:
            equities.append(bot.hint(game)[0].equity)
        bot.act(game)
    return {"rules": rules, "level": level, "save": game.save(), "equities": equities}


levels = [str(level) for level in nard.Level]
stories = [story(str(preset), "advanced") for preset in nard.PRESETS]
stories += [story(rules, level) for rules in ("long-nardy", "backgammon") for level in levels[:-1]]
print(json.dumps({"levels": levels, "stories": stories}))
