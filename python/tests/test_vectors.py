"""The right answers of an independent implementation, through the binding."""

import zlib

import nard
from support import ROOT, rows


def vectors(name):
    table = rows(ROOT / "core/tests/vectors" / f"{name}.tsv")[1:]
    assert table
    return table


def test_plays():
    for rules, text, dice, first_steps, count, crc in vectors("plays"):
        position = nard.Position(text, rules)
        results = sorted(str(play.result) for play in position.legal_plays(dice))
        assert (len(results), zlib.crc32(" ".join(results).encode())) == (int(count), int(crc, 16)), text
        steps = {f"{step.origin}-{step.die}" for step in position.legal_steps(dice)}
        assert (steps or {"-"}) == set(first_steps.split()), text


def test_perft():
    for rules, text, depth, count in vectors("perft"):
        if int(count) < 10_000_000:
            assert nard.Position(text, rules).perft(int(depth)) == int(count)
