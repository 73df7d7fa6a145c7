"""Learns when to double in Hypergammon from self-play alone, and plays that against never doubling."""

import argparse

from own_bot import Array, Net  # It sets NumPy's threads, so it comes first.

# isort: split
import nard
import numpy as np

RULES = "hypergammon max-cube=8"
CUBE = 252  # The entry that says how often the cube has been doubled.


def scores(net: Net, choices: nard.Afterstates) -> Array:
    """The points to expect from each choice. The net counts in units of the cube, for the other side."""
    values = net(choices.features) * 2.0 ** choices.features[:, CUBE]
    return np.where(choices.terminated, choices.reward, -values)


def train(games: int) -> Net:
    net, env = Net(inputs=nard.rl.CUBE_OBSERVATION_SIZE), nard.VecEnv(RULES, 128, seed=0, cube=True)
    random, batch, played = np.random.default_rng(0), env.reset(), 0
    # What each game's last choice led to, the side that sees it, and whether that game has gone on since.
    last, viewer, goes_on = batch.observation, batch.player, np.zeros(env.num_envs, bool)
    while played < games:
        choices = env.afterstates()
        values = scores(net, choices)
        best, starts = choices.argmax(values), choices.offsets[:-1]
        # That state was worth what the best choice is worth now.
        targets = values[starts + best] * np.where(batch.player == viewer, 1, -1) / 2.0 ** last[:, CUBE]
        if goes_on.any():
            net.learn(last[goes_on], targets[goes_on], 1e-3 * (1.05 - played / games))
        # Now and then, try the other action with the cube, to learn what that is worth too.
        is_cube = batch.mask[:, nard.rl.NO_DOUBLE] | batch.mask[:, nard.rl.TAKE]
        chosen = np.where(is_cube & (random.random(env.num_envs) < 0.05), 1 - best, best)
        last, viewer = choices.features[starts + chosen], 1 - batch.player
        batch = env.play(chosen)
        goes_on, played = ~batch.terminated, played + int(batch.terminated.sum())
    return net


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40_000, help="how many games to learn from")
    parser.add_argument("--pairs", type=int, default=300, help="pairs of games in the arena")
    args = parser.parse_args()
    net = train(args.games)

    def doubles(situation: nard.Situation) -> bool:
        waiting, doubling = scores(net, nard.rl.afterstates(situation))
        return bool(doubling > waiting)

    # The same bot moves the men and answers doubles for both, so they differ only in when they double.
    bot = nard.Bot("advanced")
    learned, never = nard.Player(bot, double=doubles), nard.Player(bot, double=lambda situation: False)
    arena = nard.Arena(RULES, cube=True, remove_luck=True)
    print(f"the learned doubles against none: {arena.play(learned, never, args.pairs)}")
    print(f"the bot's doubles against none:   {arena.play(bot, never, args.pairs)}")


if __name__ == "__main__":
    main()
