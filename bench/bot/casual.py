"""How often a scripted casual player beats the weak levels. It leaves the head, takes points and runs home.

python bench/bot/casual.py [PAIRS]
"""

import sys

import nard

Counts = tuple[int, ...]


def liking(own: Counts, enemy: Counts, is_block_game: bool) -> float:
    """It counts no shots and sees no blocks, its own or the other side's."""
    running_home = 3 * own[0] - 0.1 * sum(count * (point - 6) for point, count in enumerate(own) if point > 6)
    if is_block_game:
        return running_home - 3 * own[24] + sum(count > 0 for count in own[7:24])
    points, blots = (sum(count >= 2 for count in own[1:25]), sum(count == 1 for count in own[1:25]))
    return running_home + 2 * enemy[25] + points - 0.5 * blots - 0.5 * sum(own[19:])


def choose(position: nard.Position, dice: tuple[int, int]) -> nard.Play:
    side, is_block_game = position.to_move, position.rules.contact == "block"

    def value(play: nard.Play) -> float:
        return liking(tuple(play.result.men(side)), tuple(play.result.men(side.opponent)), is_block_game)

    return max(position.legal_plays(dice), key=value)


if __name__ == "__main__":
    pairs = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    for rules in ("long-nardy", "backgammon"):
        for level in ("novice", "casual", "beginner"):
            tally = nard.Arena(rules, seed=1).play(choose, nard.Bot(level), pairs)
            print(
                f"{rules}: it wins {tally.wins / tally.games:.1%} of {tally.games} games against {level}",
                flush=True,
            )
