"""Backgammon steps a second with observations and masks: beside the peers, and with each of our options.

Each part runs in a process of its own. Rivals take turns, and the best round of each counts.
"""

import argparse
import math
import multiprocessing
import os
import random
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import nard
import numpy as np

GAMES = 1024
ROUNDS = 5

# Plays one round, and returns its steps a second.
Rival = Callable[[], float]


def best_rates(rivals: dict[str, Rival], rounds: int = ROUNDS, unit: str = "steps") -> list[float]:
    results = [[rival() for rival in rivals.values()] for _ in range(rounds)]
    best = [max(rates) for rates in zip(*results, strict=True)]
    for name, rate in zip(rivals, best, strict=True):
        print(f"  {name:<36}{rate:>12,.0f} {unit}/s")
    return best


def random_play(choose: Callable[[], Any], step: Callable[[Any], Any], calls: int) -> Rival:
    """Counts the CPU time of `step` alone, since choosing actions is the policy's work."""

    def play() -> float:
        spent = 0.0
        for _ in range(calls):
            actions = choose()
            began = time.process_time()
            step(actions)
            spent += time.process_time() - began
        return calls * GAMES / spent

    return play


def nard_rival(count_sampling: bool = False, calls: int = 600, **options: Any) -> Rival:
    env = nard.VecEnv("backgammon", GAMES, seed=0, **options)
    batch = env.reset()

    def step(actions: Any) -> None:
        nonlocal batch
        batch = env.step(env.sample() if actions is None else actions)

    return random_play((lambda: None) if count_sampling else env.sample, step, calls)


def pgx_rival() -> Rival:
    import jax
    import pgx
    from pgx.experimental import act_randomly

    env, key = pgx.make("backgammon"), jax.random.PRNGKey(0)
    # Left without its auto_reset wrapper, which would only slow it: few games end in so short a run.
    advance = jax.jit(jax.vmap(env.step))
    state = jax.jit(jax.vmap(env.init))(jax.random.split(key, GAMES))

    def draw(key: Any, mask: Any) -> Any:
        key, for_actions, for_dice = jax.random.split(key, 3)
        return key, act_randomly(for_actions, mask), jax.random.split(for_dice, GAMES)

    compiled_draw = jax.jit(draw)

    def choose() -> Any:
        nonlocal key
        key, *arguments = jax.block_until_ready(compiled_draw(key, state.legal_action_mask))
        return arguments

    def step(arguments: Any) -> None:
        nonlocal state
        state = jax.block_until_ready(advance(state, *arguments))

    return random_play(choose, step, 15)


def open_spiel_rival() -> Rival:
    from open_spiel.python import rl_agent, rl_environment, vector_env

    env = vector_env.SyncVectorEnv([rl_environment.Environment("backgammon") for _ in range(GAMES)])
    latest, chooser = env.reset(), random.Random(0)

    def choose() -> Any:
        legal = (game.observations["legal_actions"][game.current_player()] for game in latest)
        return [rl_agent.StepOutput(chooser.choice(actions), None) for actions in legal]

    def step(outputs: Any) -> None:
        nonlocal latest
        latest = env.step(outputs, reset_if_done=True)[0]

    return random_play(choose, step, 2)


def replay(games: int, threads: int, calls: int, clock: Callable[[], float]) -> Rival:
    """Times a loop of nothing but steps, over random actions that were drawn before."""
    env = nard.VecEnv("backgammon", games, seed=0, threads=threads)
    script = []
    for _ in range(calls):
        script.append(env.sample())
        env.step(script[-1])

    def play() -> float:
        batch, began = env.reset(seed=0), clock()
        for actions in script:
            batch = env.step(actions)
        return calls * len(batch.reward) / (clock() - began)

    return play


def peers() -> None:
    """1,024 games on one core"""
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    rivals = {"nard": nard_rival(), "nard, with the time of sample()": nard_rival(count_sampling=True)}
    ours, _, pgx, open_spiel = best_rates(rivals | {"pgx": pgx_rival(), "OpenSpiel": open_spiel_rival()})
    print(
        f"  nard makes {ours / pgx:.0f}× the steps of pgx, and {ours / open_spiel:,.0f}× those of OpenSpiel"
    )
    print("  A step is one die in nard and pgx, and up to two in OpenSpiel, which is not batched.")


def cube_rival(**options: Any) -> Rival:
    """Random play in which one chance to double in twenty is used, so that games last as real ones do."""
    env = nard.VecEnv("backgammon", GAMES, seed=0, cube=True, **options)
    batch, chooser = env.reset(), np.random.default_rng(0)

    def choose() -> Any:
        actions = env.sample()
        return np.where(
            (actions == nard.rl.DOUBLE) & (chooser.random(GAMES) > 0.1), nard.rl.NO_DOUBLE, actions
        )

    def step(actions: Any) -> None:
        nonlocal batch
        batch = env.step(actions)

    return random_play(choose, step, 600)


def cube() -> None:
    """With the cube, beside the steps without it"""
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    rivals = {
        "without the cube": nard_rival(),
        "for money": cube_rival(),
        "matches to 5": cube_rival(length=5),
    }
    plain, money, match = best_rates(rivals)
    print(f"  money play makes {money / plain:.2f}× the steps, and match play {match / plain:.2f}×")


def vector_rival(opponent: str | None, calls: int) -> Rival:
    import gymnasium

    envs: Any = gymnasium.make_vec(
        "nard.rl.gymnasium:nard/Nard-v1", GAMES, rules="backgammon", opponent=opponent
    )
    envs.reset(seed=0)
    return random_play(envs._env.sample, envs.step, calls)


def vector() -> None:
    """Gymnasium's make_vec, beside VecEnv with the same opponent"""
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    for opponent, calls in [(None, 600), ("random", 100), ("intermediate", 20)]:
        bare, wrapped = best_rates(
            {
                f"VecEnv against {opponent}": nard_rival(calls=calls, opponent=opponent),
                "make_vec": vector_rival(opponent, calls),
            }
        )
        print(f"  make_vec makes {wrapped / bare:.2f}× the steps")


def expansion_rival(count: int) -> Rival:
    """Expands observations from every stage of random games, and counts the afterstates."""
    env, batches = nard.VecEnv("backgammon", count, seed=0), []
    for step in range(240):
        env.step(env.sample())
        if step % 8 == 0:
            batches.append(nard.rl.encode(env.positions()))

    def play() -> float:
        began = time.process_time()
        rows = sum(len(nard.rl.expand(batch, "backgammon").reward) for batch in batches)
        return rows / (time.process_time() - began)

    return play


def expansion() -> None:
    """Afterstates of all 21 rolls on one core, beside the steps of 1,024 games"""
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    rivals = {f"expand, {count} positions a call": expansion_rival(count) for count in (16, 256)}
    small, large, steps = best_rates(rivals | {"VecEnv.step": nard_rival()}, unit="rows")
    print(f"  expanding makes {small / steps:.2f}× and {large / steps:.2f}× the rows of VecEnv")


def threads() -> None:
    """Two threads, by the wall clock: this needs two idle cores"""
    for games in (GAMES, 10 * GAMES):
        rivals = {f"{games:,} games, threads={n}": replay(games, n, 600, time.perf_counter) for n in (1, 2)}
        one, two = best_rates(rivals, 2 * ROUNDS if games == GAMES else ROUNDS)
        print(f"  two threads make {two / one:.2f}× the steps of one")


def scale() -> None:
    """Ten times the batch"""
    sizes = (GAMES, 10 * GAMES)
    small, large = best_rates(
        {f"{games:,} games": replay(games, 1, 400, time.process_time) for games in sizes}
    )
    print(f"  a step costs {small / large:.2f}× as much")


def memory() -> None:
    """Resident memory of 100,000 games in a loop of steps, with the arrays returned"""

    def resident_after(games: int) -> int:
        env = nard.VecEnv("backgammon", games, seed=0)
        batch = env.reset()
        for _ in range(20):
            batch = env.step(env.sample())
        assert len(batch.reward) == games
        return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")

    before = resident_after(1)
    print(f"  {math.ceil((resident_after(100_000) - before) / 100_000):,} bytes a game")


def main() -> None:
    parts = {part.__name__: part for part in (peers, cube, vector, expansion, threads, scale, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args().only
    for part in [parts[only]] if only else parts.values():
        print(part.__doc__, flush=True)
        process = multiprocessing.get_context("spawn").Process(target=part)
        process.start()
        process.join()
        if process.exitcode:
            raise SystemExit(1)


if __name__ == "__main__":
    main()
