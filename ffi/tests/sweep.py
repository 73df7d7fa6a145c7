"""Gives every export of the library named on the command line one bad argument at a time.

The calls are made from the header, so a new export is covered without a change here.
"""

import ctypes as c
import random
import re
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
HEADER = re.sub(r"///.*", "", (ROOT / "include/nard.h").read_text())
CODES = {name: int(value) for name, value in re.findall(r"#define NARD_(\w+) (-?\d+)", HEADER)}
EXPORTS = {
    name: [re.fullmatch(r"\s*(.*?) ?(\w+)", argument).groups() for argument in arguments.split(",")[:-1]]
    for name, arguments in re.findall(r"nard_status (\w+)\((.*?)\);", HEADER.replace("struct ", ""), re.S)
}
library = c.CDLL(sys.argv[1])


class Dice(c.Structure):
    _fields_ = [("first", c.c_int32), ("second", c.c_int32)]


class Error(c.Structure):
    _fields_ = [("status", c.c_int32), ("reason", c.c_int32), ("message", c.c_char * 504)]


def call(name, *arguments):
    error = Error()
    status = getattr(library, name)(*arguments, c.byref(error))
    assert status == error.status != CODES["PANIC"], (name, arguments, error.message)
    assert bool(status) == bool(error.message) == bool(error.reason), name
    return error


def made(name, *arguments, result=c.c_void_p):
    out = result()
    error = call(name, *arguments, c.byref(out))
    assert not error.status, (name, error.message)
    return out


def save_of(game):
    buffer = c.create_string_buffer(1 << 16)
    assert not call("nard_game_save", game, buffer, c.c_size_t(len(buffer)), None).status
    return buffer.value


def words(*values):
    return (c.c_uint32 * 16)(*values)


def good_arguments(name):
    """Arguments that make sense, though the call may not suit the phase."""
    rules = made("nard_rules_new", b"backgammon")
    position = made("nard_rules_start", rules, result=c.c_uint32 * 16)
    game = made("nard_game_from_position", rules, position, None)
    call("nard_game_roll_with", game, Dice(3, 1))
    net = (ROOT / "bot/nets/backgammon.net").read_bytes()
    bot_options = words(32, CODES["LEVEL_ADVANCED"])
    session = made("nard_session_new", b"{}", c.c_size_t(2))
    by_type = {
        "nard_session *": session,
        "nard_json *": made("nard_session_view", session),
        "nard_rules *": rules,
        "nard_position *": position,
        "nard_game *": game,
        "nard_turn *": made("nard_turn_new", position, Dice(3, 1)),
        "nard_match *": made("nard_match_new", rules, 3, None),
        "nard_host *": made("nard_host_new", b"tavli", 3, None, None),
        "nard_client *": made("nard_client_new", None),
        "nard_clock *": words(1000),
        "nard_record *": made("nard_record_from_game", game),
        "nard_situation *": made("nard_game_situation", game),
        "nard_words *": made("nard_words_new", b"ru"),
        "nard_error *": c.pointer(call("nard_game_step", game, 2, 3, None)),
        "nard_fact *": words(),
        "nard_cancel *": made("nard_cancel_new"),
        "nard_net *": made("nard_net_from_bytes", net, c.c_size_t(len(net))),
        "nard_bot *": made("nard_bot_new", bot_options, None),
        "nard_play *": made(
            "nard_position_read_play", position, Dice(3, 1), b"8/5 6/5", result=c.c_uint32 * 24
        ),
        "nard_step *": (c.c_uint8 * 4)(8, 3, 5, 0),
        "nard_men *": made("nard_position_men", position, 0, result=c.c_uint32 * 8),
        "nard_score *": words(3),
        "nard_digest *": words(),
        "nard_situation_info *": words(3, 1, 1),
        "nard_bot_options *": bot_options,
        "nard_dice_source *": words(48),
        "nard_svg_options *": words(32),
        "char *": b"utf-8",
        "uint8_t *": b"bytes",
    }
    numbers = {
        "capacity": CODES["MAX_PLAYS"],
        "length": 5,
        "origin": 8,
        "target": 5,
        "index": 0,
        "count": 0,
        "side": 0,
    }

    def good(kind, argument):
        if kind.startswith("const ") or kind in HANDLES:
            return by_type[kind.removeprefix("const ")]
        if kind.endswith("*"):
            return OUTPUT
        return Dice(3, 1) if kind == "nard_dice" else NUMBERS[kind](numbers.get(argument, 1))

    return [good(*argument) for argument in EXPORTS[name]], game


HANDLES = {f"{name} *" for name in re.findall(r"void (\w+)_free", HEADER)}
OUTPUT = c.create_string_buffer(1 << 20)
NUMBERS = {
    "int32_t": c.c_int32,
    "uint32_t": c.c_uint32,
    "uint64_t": c.c_uint64,
    "size_t": c.c_size_t,
    "double": c.c_double,
}
MAY_BE_NULL = {"needed", "cancel", "source", "in_progress", "facts", "encoding"}
MAY_BE_NULL_IN = {
    "nard_bot_new": "net",
    "nard_bot_respond": "bot",
    "nard_client_new": "key",
    "nard_host_hand_over": "bot",
    "nard_host_new": "clock",
    "nard_host_set_name": "name",
    "nard_situation_new": "rules",
    "nard_situation_parse": "rules",
    "nard_situation_svg": "options",
}


def may_be_null(name, kind, argument):
    """By the header's conventions and comments."""
    changes_a_handle = EXPORTS[name][0][0] in HANDLES and argument != "buffer"
    is_report = changes_a_handle and not kind.startswith("const ") and kind not in HANDLES
    is_optional = argument in MAY_BE_NULL and not name.startswith("nard_cancel_")
    return is_report or is_optional or MAY_BE_NULL_IN.get(name) == argument


def bad_values(name, kind, argument):
    if kind.endswith("*") and not may_be_null(name, kind, argument):
        yield None
    if kind == "const char *":
        yield b"\xff\xfe\xfd\xfc\xfb"
    # A flag takes any number, and all but 0 mean yes.
    if kind == "int32_t" and argument != "resigns":
        yield from map(c.c_int32, [-2 if argument in ("viewer", "seat") else -1, 257, 2**31 - 1, -(2**31)])
    if kind == "nard_dice":
        yield from (Dice(1, die) for die in [0, 7, -1, 257])
    if kind == "uint32_t" or (kind == "size_t" and argument != "capacity"):
        yield NUMBERS[kind](-1)
    if re.fullmatch(r"const nard_(position|play|step|men|\w+_(options|source|info)) \*", kind):
        yield from ((c.c_uint8 * 256)(*[byte] * 256) for byte in [0x7F, 0xFF])


def sweep_arguments():
    count = 0
    for name, parameters in EXPORTS.items():
        for index, (kind, argument) in enumerate(parameters):
            if kind.endswith("*") and may_be_null(name, kind, argument):
                arguments, _ = good_arguments(name)
                arguments[index] = None
                assert b"NULL" not in call(name, *arguments).message, (name, argument)
            for bad in bad_values(name, kind, argument):
                arguments, game = good_arguments(name)
                before, arguments[index] = save_of(game), bad
                assert call(name, *arguments).status, (name, argument, bad)
                assert save_of(game) == before, (name, argument, bad)
                count += 1
    return count


def sweep_damage():
    """Values that are nearly right pass the first checks, and must still cause no panic."""
    chance, accepted = random.Random(1), 0
    for name, parameters in EXPORTS.items():
        for index, (kind, _) in enumerate(parameters):
            if re.fullmatch(r"const nard_(position|play|step|men|score|situation_info) \*", kind):
                arguments, _ = good_arguments(name)
                whole = bytes(arguments[index])
                for _ in range(300):
                    damaged = bytearray(whole)
                    a, b = chance.randrange(len(whole)), chance.randrange(len(whole))
                    damaged[a], damaged[b] = damaged[b], damaged[a]
                    damaged[a] ^= chance.choice([0, 0, 1 << chance.randrange(8)])
                    arguments[index] = c.create_string_buffer(bytes(damaged))
                    accepted += not call(name, *arguments).status and damaged != whole
    return accepted


for handle in HANDLES:
    getattr(library, handle.removesuffix(" *") + "_free")(None)
refused, survived = sweep_arguments(), sweep_damage()
assert refused > 2 * len(EXPORTS) > 200 and survived > 100
print(f"sweep: {refused} bad arguments to {len(EXPORTS)} exports refused")
