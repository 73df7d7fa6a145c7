"""Writes `.xg` and `.xgp` files for the tests, from the format's published layout."""

import struct
import zlib

from nard import Side

SIGN = {Side.WHITE: 1, Side.BLACK: -1}


def entry(kind, fields):
    """A record of 2,560 bytes. A field is a number, or bytes."""
    record = bytearray(2560)
    for at, value in {8: bytes([kind]), **fields}.items():
        packed = value if isinstance(value, bytes) else struct.pack("<i", value)
        record[at : at + len(packed)] = packed
    return bytes(record)


def board(position, viewer=Side.WHITE):
    own, other = position.men(viewer), position.men(viewer.opponent)
    return struct.pack("26b", -other[25], *(own[at] - other[25 - at] for at in range(1, 25)), own[25])


def cube_code(cube):
    return (cube.value.bit_length() - 1) * SIGN[cube.owner] if cube.owner else 0


def header(rules, length, white="Ani", black="Boris", days=45424.5, **fields):
    variation = ["backgammon", "nackgammon", "hypergammon"].index(rules.preset)
    flags = bytes([1, rules.jacoby, rules.beavers, 0])
    names = {880: white.encode("utf-16le"), 1138: black.encode("utf-16le")}
    facts = {92: length or 99999, 96: variation, 100: flags, 128: struct.pack("<d", days), 552: 30}
    return entry(
        0, {**facts, 556: b"DMLI", 612: 10, **names, **{int(at[3:]): it for at, it in fields.items()}}
    )


def game_header(situation, number=1, automatic_doubles=0):
    score = situation.score
    facts = {12: score.white, 16: score.black, 20: bytes([score.crawford]), 21: board(situation.position)}
    return entry(1, {**facts, 48: number, 64: automatic_doubles})


def cube_entry(situation, doubled=0, answers=()):
    answers = dict(zip((20, 24, 28), [*answers, -1, -1, -1], strict=False))
    facts = {12: SIGN[situation.position.to_move], 16: doubled, 32: cube_code(situation.cube)}
    return entry(2, {**facts, **answers, 36: board(situation.position), 208: b"\x0277"})


def play_entry(situation, after, steps=(), is_illegal=False):
    mover, (first, second) = situation.position.to_move, situation.dice
    pairs = [number for step in steps for number in (step.origin - 1, step.target - 1)]
    boards = {9: board(situation.position), 35: board(after, mover), 64: SIGN[mover]}
    moves = {68: struct.pack("<8i", *[*pairs, -1, 7, 7, 7, 7, 7, 7, 7][:8]), 100: first, 104: second}
    # The play is also the only candidate of the analysis, which is where gammonview looks for it.
    moves |= {120: 1, 192: board(after, mover), 1024: struct.pack("8b", *[*pairs, *[-1] * 8][:8])}
    return entry(3, {**boards, **moves, 108: cube_code(situation.cube), 2308: b"\1", 2480: 2 * is_illegal})


def game_entries(played, number):
    game = played.replay(0).view()
    yield game_header(game.situation, number)
    actions = [it.action.name for it in played.history]
    for index, it in enumerate(played.history):
        before = game.situation
        if it.action.name == "double":
            answers = {"take": [1], "drop": [0], "beaver": [2, 1]}[actions[index + 1]]
            yield cube_entry(
                before, 1, [2, 2, 1] if actions[index + 1 : index + 3] == ["beaver"] * 2 else answers
            )
        elif it.action.name == "roll" and actions[index - 1] == "play":
            yield cube_entry(before, 0 if game.can_double else -2)
        elif it.action.name == "play":
            play = before.position.read_play(before.dice, it.action.notation)
            yield play_entry(before, play.result, play.steps)
        game.apply(it.side, it.action)
    if outcome := game.outcome:
        points = [game.score.points(side) + outcome.points * (side == outcome.winner) for side in Side]
        ending = 0 if outcome.ending == "dropped" else outcome.points // game.cube.value
        yield entry(
            4, {12: points[0], 16: points[1], 24: SIGN[outcome.winner], 28: outcome.points, 32: ending}
        )


def match_entries(match, **facts):
    games = [it for number, game in enumerate(match.games, 1) for it in game_entries(game, number)]
    score = match.score
    ending = [entry(5, {12: score.white, 16: score.black, 20: SIGN[match.winner]})] if match.winner else []
    return [header(match.rules, score.length, **facts), *games, *ending]


def archive(entries, *, has_index=True, is_compressed=True, comes_first=True):
    """The file, with a thumbnail and a second member."""
    members = [("temp.xg", b"".join(entries)), ("temp.xgi", entries[0] + entries[-1])]
    stored, index = b"", b""
    for name, plain in members if comes_first else reversed(members):
        packed = zlib.compress(plain) if is_compressed else plain
        sizes = struct.pack(
            "<3iI4B", len(plain), len(packed), len(stored), zlib.crc32(plain), not is_compressed, 0, 0, 0
        )
        index += (bytes([len(name)]) + name.encode()).ljust(512, b"\0") + sizes
        stored += packed
    index, thumbnail = zlib.compress(index), b"\xff\xd8 no picture \xff\xd9"
    trailer = struct.pack("<I5i12x", zlib.crc32(stored + index), len(members), 1, len(index), len(stored), 1)
    beginning = struct.pack("<4siiqi", b"RGMH", 1, 8232, 0, len(thumbnail)).ljust(8232, b"\0")
    return beginning + thumbnail + stored + (index + trailer if has_index else b"")


def random_match(match, rng, most_games=4):
    """Plays it out at random, with every action that an .xg file has a place for."""
    while match.winner is None and len(match.games) < most_games:
        game = match.next_game()
        while game.outcome is None:
            if game.can_beaver and rng.random() < 0.5:
                game.beaver()
            elif game.phase == "double-offered":
                rng.choice([game.take, game.take, game.drop])()
            elif game.can_double and not game.is_cube_dead and rng.random() < 0.03:
                game.offer_double()
            elif game.dice is None:
                game.roll()
            else:
                game.play(rng.choice(game.legal_plays()))
        match.record(game)
    return match
