"""A sensible player without a net: it weighs what a club player is taught to look at."""

import nard

Counts = tuple[int, ...]


def longest_run(points: list[bool]) -> int:
    return max(map(len, "".join(" x"[held] for held in points).split()), default=0)


def pips(men: Counts) -> int:
    return sum(point * count for point, count in enumerate(men))


def rear(men: Counts) -> int:
    return max(point for point, count in enumerate(men) if count)


def finishing(own: Counts) -> float:
    """Bring the men home, and bear them off."""
    return 4 * own[0] - 0.5 * sum(count * (point - 4) for point, count in enumerate(own) if point > 6)


def hitting(own: Counts, enemy: Counts) -> float:
    """Hit, make points and primes, leave few blots within reach, and bring the back men out."""
    if rear(own) + rear(enemy) < 25:
        return finishing(own)
    value = 0.5 * (pips(enemy) - pips(own)) + 3 * enemy[25] + 2 * own[0] - 0.5 * sum(own[19:])
    for point in range(1, 25):
        if own[point] >= 2:
            value += 5 if 4 <= point <= 7 else 2.5 if point <= 9 or 18 <= point <= 21 else 1
            value -= 0.4 * max(own[point] - 4, 0)
        elif own[point] == 1:
            distances = [other - (25 - point) for other in range(26 - point, 26) if enemy[other]]
            shots = min(sum(13 if distance <= 6 else 3 for distance in distances if distance <= 12), 28)
            value -= shots / 36 * (3 + 0.6 * (25 - point))
    return value + 0.4 * longest_run([count >= 2 for count in own[1:13]]) ** 2


def pinning(own: Counts, enemy: Counts, pinned: list[int], captives: list[int]) -> float:
    """Pin men far from their home, leave no single men in reach, and hold points with exactly two."""
    if rear(own) + rear(enemy) < 25:
        return finishing(own)
    value = 2.0 * (sum(captives) - sum(pinned)) + 2 * own[0] + 0.05 * finishing(own)
    for point in range(1, 25):
        if own[point] == 2:
            value += 2
        elif own[point] == 1 and point not in pinned and 25 - point not in captives:
            reach = [die for die in range(1, 13) if 25 - point + die <= 24 and enemy[25 - point + die]]
            value -= min(sum(13 if die <= 6 else 3 for die in reach), 28) / 36 * 2 * point
    return value


def blocking(own: Counts, enemy: Counts) -> float:
    """Empty the head, take points in the enemy's way, join them up, and keep out of home until late."""
    if rear(own) <= 12 and rear(enemy) <= 12:
        return finishing(own)
    in_the_way = [own[(point + 11) % 24 + 1] > 0 for point in range(1, rear(enemy))]
    value = 2 * sum(in_the_way) + 0.5 * longest_run(in_the_way) ** 2 - 4 * own[24] + 2 * own[0]
    value += sum(count > 0 for count in own[6:12]) + sum(count > 0 for count in own[18:24])
    return value - 0.02 * sum(count * point**2 for point, count in enumerate(own))


def choose(position: nard.Position, dice: tuple[int, int]) -> nard.Play:
    side, contact = position.to_move, position.rules.contact

    def value(play: nard.Play) -> float:
        result = play.result
        own, enemy = tuple(result.men(side)), tuple(result.men(side.opponent))
        if contact == "block":
            return blocking(own, enemy)
        if contact == "pin":
            return pinning(own, enemy, list(result.pinned(side)), list(result.pinned(side.opponent)))
        return hitting(own, enemy)

    return max(position.legal_plays(dice), key=value)
