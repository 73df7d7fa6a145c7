"""Calls that use threads stop at Ctrl-C, and work after a fork."""

import multiprocessing
import os
import signal
import threading

import nard
import numpy as np
import pytest
from nard.cli import arena, main
from support import posix_only, stopped_by_ctrl_c

HOUSE = "nardshir start=9:2,8:2,3:5,2:6"

pytestmark = pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")


def in_a_fork(work):
    """What `work` returns in a forked copy of this process."""
    context = multiprocessing.get_context("fork")
    reader, writer = context.Pipe(duplex=False)
    child = context.Process(target=lambda: writer.send(work()))
    child.start()
    writer.close()
    try:
        assert reader.poll(120), "the child hangs"
        return reader.recv()
    finally:
        child.kill()
        child.join()


def finish(trainer):
    while not trainer.is_finished:
        trainer.advance()
    return bytes(trainer.net())


@posix_only
def test_a_trainer_goes_on_after_a_fork():
    trainer = nard.Trainer(HOUSE, 150, threads=2)
    trainer.advance()
    assert in_a_fork(lambda: finish(trainer)) == finish(trainer)


@posix_only
def test_a_forked_trainer_neither_shares_nor_frees_its_parents_file(tmp_path):
    trainers = [nard.Trainer(HOUSE, 1)]
    trainers[0].save_checkpoint(tmp_path / "mine")
    before = sorted(os.listdir(tmp_path))

    def save_and_delete():
        try:
            trainers.pop().save_checkpoint(tmp_path / "mine")
        except nard.Error as error:
            return str(error)

    assert "another run" in in_a_fork(save_and_delete)
    assert sorted(os.listdir(tmp_path)) == before


@posix_only
def test_a_forked_trainer_gets_the_file_once_its_parent_lets_go(tmp_path):
    context, trainer = multiprocessing.get_context("fork"), nard.Trainer(HOUSE, 1)
    trainer.save_checkpoint(tmp_path / "shared")
    is_free = context.Event()
    child = context.Process(target=lambda: is_free.wait(120) and trainer.save_checkpoint(tmp_path / "shared"))
    child.start()
    finish(trainer)
    trainer.save_checkpoint(tmp_path / "shared")
    is_free.set()
    child.join()
    assert child.exitcode == 0


@posix_only
def test_an_environment_goes_on_after_a_fork():
    envs = [nard.VecEnv("backgammon", 64, seed=1, threads=3)]
    envs[0].reset()

    def play_and_delete():
        env = envs.pop()
        for _ in range(20):
            env.step(env.sample())
            env.play(np.zeros(64, dtype=int))
        return env.afterstates().features.tobytes()

    assert in_a_fork(play_and_delete) == play_and_delete()


def test_ctrl_c_stops_a_trainer_within_a_round():
    # A round of this game, looking ahead, takes far longer than the wait for the key.
    trainer = nard.Trainer("long-nardy", 128 * 2, threads=1)
    trainer.advance()
    before = bytes(trainer.net())
    with stopped_by_ctrl_c():
        trainer.advance()
    assert (trainer.games, bytes(trainer.net())) == (128, before)


def test_a_cancelled_bot_does_not_search_in_an_arena():
    cancel, other = nard.Cancel(), nard.Bot("advanced")
    cancel.cancel()
    bot, ring = nard.Bot("master", cancel=cancel), nard.Arena(HOUSE, remove_luck=True)
    assert (
        ring.play(bot, other, 2) == ring.play(bot.choose, other, 2) != ring.play(nard.Bot("master"), other, 2)
    )


def test_ctrl_c_cancels_the_searches_of_the_arena_command(monkeypatch):
    ranked, earlier = [], set(threading.enumerate())

    def press_ctrl_c_and_search(ring, first, second, pairs):
        signal.raise_signal(signal.SIGINT)
        # This ends only when the bot is cancelled.
        first.rollout(nard.Rules().start, 10**9)
        ranked.extend(bot.rank(nard.Rules().start, "33")[0].plies for bot in (first, second))

    monkeypatch.setattr(arena, "play_shard", press_ctrl_c_and_search)
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        assert main(["arena", "master", "master", "--games", "2", "--threads", "2"]) == 130
    finally:
        signal.signal(signal.SIGINT, previous)
    for thread in set(threading.enumerate()) - earlier:
        thread.join(60)
    assert ranked == [0, 0]
