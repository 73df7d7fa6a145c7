"""Hosts matches as White against the C# client, which its arguments start, over that client's pipes."""

import random
import subprocess
import sys
from collections import Counter

import nard

WHITE, BLACK = nard.Side.WHITE, nard.Side.BLACK


class Host:
    def __init__(self, client):
        self.client = client
        self.choices = random.Random(1)
        self.refusals = Counter()
        self.actions = 0

    def ask(self, request, text=""):
        print(request, text.replace("\n", " "), file=self.client.stdin, flush=True)
        return self.client.stdout.readline().rstrip("\n")

    def own_action(self, game):
        if game.phase == nard.Phase.MOVE:
            return self.choices.choice(game.legal_plays())
        if game.phase == nard.Phase.DOUBLE_OFFERED:
            return "take"
        if game.phase == nard.Phase.RESIGNATION_OFFERED:
            return "accept"
        return "double" if game.can_double and self.choices.random() < 0.02 else "roll"

    def exchange(self, game):
        """Takes one action. The pipe decides whose it is, whatever the client may say."""
        known, before = len(game.history), game.state_hash()
        action = self.ask("act")
        cheat = "wrong-side" if game.to_act == WHITE else "own-dice" if action == "roll 66" else None
        if action == "wait":
            game.apply(WHITE, self.own_action(game))
        elif cheat is None:
            game.apply(BLACK, action)
        else:
            try:
                game.apply(BLACK, action)
            except nard.Error as refusal:
                assert str(refusal.reason) == cheat, refusal
            assert game.state_hash() == before, f"{action} was let through"
            self.refusals[cheat] += 1
        entries = ";".join(map(str, game.history[known:]))
        assert self.ask("follow", entries) == f"{game.state_hash():016x}", entries
        self.actions += bool(entries)

    def play_match(self, rules, length):
        match = nard.Match(rules, length, seed=9)
        assert self.ask("match", match.view().save()) == rules
        while match.winner is None:
            game = match.next_game()
            assert self.ask("game", game.view().save()) == game.commitment
            assert self.ask("peek") == "refused no-secret"
            game.add_entropy(WHITE, b"heads")
            game.add_entropy(BLACK, self.ask("entropy", "heads").encode())
            while game.outcome is None:
                self.exchange(game)
            match.record(game)
            assert self.ask("reveal", "00" * 32) == "refused dice-mismatch"
            assert self.ask("reveal", game.secret) == f"{match.score.white} {match.score.black}"


def main():
    with subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as client:
        host = Host(client)
        for rules, length in [("long-nardy-sport", 5), ("backgammon", 7), ("nard", 20)]:
            host.play_match(rules, length)
    assert client.returncode == 0
    assert set(host.refusals) == {"wrong-side", "own-dice"}, host.refusals
    print(f"equal hashes after each of {host.actions} actions; refused {dict(host.refusals)}")


if __name__ == "__main__":
    main()
