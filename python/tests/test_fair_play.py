"""The host and the client of docs/dice.md against cheats, and copies that must not see the coming dice."""

import copy
import itertools
import re
from hashlib import sha256

import nard
import pytest
from nard import Side
from support import ROOT, play_turns

PAGE = {}
for block in re.findall(r"```python\n(.*?)```", (ROOT / "docs/dice.md").read_text("utf-8"), re.S)[:2]:
    exec(block, PAGE)
Host, Client = PAGE["Host"], PAGE["Client"]
RULES = "backgammon"


def seated(host):
    return Client(Side.BLACK, host.view(), nard.Game(RULES))


def mixed(entropy=b"the host's own"):
    """A host that plays White itself, and Black's client, after step 3."""
    host = Host(nard.Game(RULES))
    client = seated(host)
    host.take_pledge(Side.WHITE, sha256(entropy).hexdigest())
    host.take_pledge(Side.BLACK, client.pledge)
    host.take_entropy(Side.BLACK, client.take_pledge(host.pledges[Side.WHITE]))
    host.take_entropy(Side.WHITE, entropy)
    client.take_entropy(entropy)
    return host, client


def play(host, client, actions):
    for _ in range(actions):
        game = host.game
        text = f"play {game.legal_plays()[0]}" if game.dice else "roll"
        client.follow(*host.relay(game.to_act, client.ask(text) if game.to_act == client.side else text))


def opens_with_61(game, white, black):
    game.add_entropy(Side.WHITE, white)
    game.add_entropy(Side.BLACK, black)
    return copy.copy(game).throw_opening() == (6, 1)


def test_an_honest_host_passes():
    host, client = mixed()
    play(host, client, 40)
    client.take_secret(host.game.secret)


def test_a_secret_picked_after_the_entropy_is_caught():
    host, client = mixed()
    tries = (nard.Game(RULES, seed=seed) for seed in itertools.count())
    host.game = next(game for game in tries if opens_with_61(game, *map(host.game.entropy, Side)))
    play(host, client, 10)
    with pytest.raises(nard.IllegalError, match="not the secret that the commitment was made to"):
        client.take_secret(host.game.secret)
    with pytest.raises(nard.IllegalError, match="another commitment"):
        nard.Game.load(host.view()).verify_follows(client.game)


def test_entropy_picked_after_the_clients_is_caught():
    host = Host(nard.Game(RULES))
    client = seated(host)
    black = client.take_pledge(sha256(b"a decoy").hexdigest())
    tries = (b"%d" % number for number in itertools.count())
    white = next(white for white in tries if opens_with_61(copy.copy(host.game), white, black))
    with pytest.raises(ValueError, match="pledges once"):
        client.take_pledge(sha256(white).hexdigest())
    with pytest.raises(ValueError, match="not the pledged entropy"):
        client.take_entropy(white)


def test_a_host_that_throws_without_the_entropy_is_caught():
    host = Host(nard.Game(RULES))
    client = seated(host)
    host.game.roll()
    with pytest.raises(ValueError, match="entropy comes first"):
        client.follow(map(str, host.game.history), host.game.state_hash())


def test_a_host_that_names_its_dice_is_caught():
    host, client = mixed()
    due = copy.copy(host.game).throw_opening()
    host.game.throw_opening((6, 1) if due != (6, 1) else (3, 1))
    client.follow(map(str, host.game.history), host.game.state_hash())
    with pytest.raises(nard.IllegalError, match="throw 0"):
        client.take_secret(host.game.secret)


@pytest.mark.parametrize("action", ["roll", "double", "resign 1", "forfeit"])
def test_a_host_that_acts_for_the_client_is_caught(action):
    host, client = mixed()
    while not (host.game.to_act == client.side and host.game.can_double):
        play(host, client, 1)
    with pytest.raises(ValueError, match="did not ask"):
        client.follow(*host.relay(client.side, action))


@pytest.mark.parametrize(
    "game",
    [
        nard.Game(RULES, supplied_dice=True),
        nard.Game("backgammon cube=off"),
        nard.Game(RULES, position="1:1/6:15/w"),
        play_turns(nard.Game(RULES), 1),
    ],
)
def test_a_first_view_of_another_game_is_refused(game):
    with pytest.raises(ValueError, match=r"no dice|not the agreed game"):
        seated(Host(game))


def test_the_host_waits_for_both_sides():
    host = Host(nard.Game(RULES))
    host.take_pledge(Side.WHITE, sha256(b"heads").hexdigest())
    with pytest.raises(ValueError, match="both pledges"):
        host.take_entropy(Side.WHITE, b"heads")
    host.take_pledge(Side.BLACK, sha256(b"tails").hexdigest())
    host.take_entropy(Side.WHITE, b"heads")
    with pytest.raises(ValueError, match="entropy comes first"):
        host.relay(Side.WHITE, "roll")
    assert host.game.history == []


def test_a_copy_rolls_the_coming_dice_and_a_branch_does_not():
    match = nard.Match(RULES, seed=1)
    game = play_turns(match.next_game(), 2)
    copied, *branches = copy.copy(game), game.branch(), game.branch(), match.branch().next_game()
    assert {branch.state_hash() for branch in branches} == {game.state_hash()}
    assert play_turns(copied, 20).history == play_turns(game, 20).history
    assert len({play_turns(branch, 20).state_hash() for branch in branches} | {game.state_hash()}) == 4


def test_so_does_an_environment():
    env = nard.VecEnv(RULES, 32, seed=1)
    envs = [env, copy.copy(env), env.branch(), env.branch(), env.branch(seed=2), env.branch(seed=2)]
    assert all(other.positions() == env.positions() for other in envs)
    seen = [other.play([0] * 32).observation.tobytes() for other in envs]
    assert seen[0] == seen[1] and seen[4] == seen[5] and len(set(seen)) == 4
