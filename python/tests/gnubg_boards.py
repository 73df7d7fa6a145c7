"""Seeded backgammon turns, and their boards as gnubg-nn takes them."""

import random

import nard

# How each kind of game scores a play. The play with the highest score is made.
TASTES = {
    "random": lambda play, side: 0,
    "contact": lambda play, side: (
        sum(count >= 2 for count in play.result.men(side)[1:]) + sum(play.result.men(side)[19:25])
    ),
    "bar": lambda play, side: (
        4 * sum(step.hits for step in play.steps) + sum(count >= 2 for count in play.result.men(side)[1:7])
    ),
    "bear-off": lambda play, side: (
        -sum(count * (point - 6) for point, count in enumerate(play.result.men(side)) if point > 6)
    ),
}


def board(position, mover):
    return [list(position.men(mover.opponent)[1:]), list(position.men(mover)[1:])]


def turns(count, tastes, seed):
    """Yields positions with their dice, from games in which each side keeps to one of the tastes."""
    chance, position = random.Random(seed), None
    for _ in range(count):
        if position is None or position.outcome:
            position = nard.Rules("backgammon").start
            taste = {side: TASTES[chance.choice(tastes)] for side in nard.Side}
        dice, side = (chance.randint(1, 6), chance.randint(1, 6)), position.to_move
        yield position, dice
        scores = {play: taste[side](play, side) + 2 * chance.random() for play in position.legal_plays(dice)}
        position = max(scores, key=scores.get).result
