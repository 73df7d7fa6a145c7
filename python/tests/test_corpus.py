"""The corpus of scripted games, which every binding must follow to the letter."""

import nard
import pytest
from support import ROOT, rows

SCRIPTS = sorted((ROOT / "corpus").glob("*.tsv"))


def listed(items):
    return ", ".join(map(str, items)) or "none"


def step_text(step):
    effects = [effect for effect in ("hits", "pins", "frees") if getattr(step, effect)]
    return " ".join([f"{step.origin} {step.die} {step.target}", *effects])


class Runner:
    game = series = None

    def run(self, command, first, second):
        try:
            output = self.change(command, first, second)
        except nard.Error as error:
            return f"refused {error.reason}"
        return "ok" if output is None else str(output)

    def change(self, command, first, second):
        game = self.game
        match command:
            case "new":
                self.game = nard.Game(first, seed=int(second))
                return self.game.rules
            case "setup":
                self.game = nard.Game(first, position=second, seed=1)
                return self.game.position
            case "opening":
                game.throw_opening(None if first == "-" else (int(first), int(second)))
            case "roll":
                game.roll(None if first == "-" else (int(first), int(second)))
                return "{}{}".format(*game.dice)
            case "play":
                game.play(first)
            case "step":
                return step_text(game.step(int(first), int(second)))
            case "move":
                return listed(map(step_text, game.move_man(int(first), int(second)).steps))
            case "undo" | "take" | "drop" | "beaver" | "accept" | "decline":
                getattr(game, command)()
            case "end":
                game.end_turn()
            case "take-back":
                game.take_back()
            case "double":
                game.offer_double()
            case "resign":
                game.resign(int(first))
            case "forfeit":
                game.forfeit(first)
            case "apply":
                return len(game.apply(nard.Side(first), nard.Action(second)))
            case "reload":
                self.game = nard.Game.load(game.save())
            case "view":
                self.game = game.view()
            case "branch":
                self.game = game.branch(seed=int(first))
            case "follows":
                game.verify_follows(nard.Game(first, seed=int(second)))
            case "entropy":
                game.add_entropy(first, second.encode())
            case "verify":
                game.verify_dice(first)
            case "match":
                self.series = nard.Match(first, int(second), seed=1)
            case "next":
                self.game = self.series.next_game()
            case "record":
                self.series.record(game)
            case "branch-match":
                self.series = self.series.branch(seed=int(first))
                self.game = self.series.next_game()
            case "reload-match" | "resume-match":
                self.series = nard.Match.load(self.series.save(game if command == "reload-match" else None))
                self.game = self.series.next_game()
            case _:
                return self.query(command, first)
        return None

    def query(self, command, first):
        game = self.game
        match command:
            case "plays":
                return listed(sorted(map(str, game.legal_plays())))
            case "steps":
                return listed(map(step_text, game.legal_steps()))
            case "routes":
                return listed(route.target for route in game.routes(int(first)))
            case "state":
                cube = f"{game.cube.value} {game.cube.owner or 'none'}"
                return f"{game.phase} {game.to_act or 'none'} {game.board} {cube}"
            case "outcome":
                return f"{game.outcome.winner or 'draw'} {game.outcome.points}" if game.outcome else "none"
            case "pips":
                return " ".join(str(game.board.pips(side)) for side in nard.Side)
            case "history":
                return listed(game.history)
            case "since":
                return f"{game.history_length} {listed(game.history_since(int(first)))}"
            case "dead-cube":
                return int(game.is_cube_dead)
            case "rotation":
                return listed([self.series.rotation, self.series.rules, nard.Record(self.series).rotation])
            case "hash":
                return f"{game.state_hash():016x}"
            case "score":
                score = self.series.score
                return f"{score.length} {score.white} {score.black} {score.crawford:d}"
        pytest.fail(f"unknown command {command}")


def test_there_is_a_corpus():
    assert len(SCRIPTS) >= 7


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.stem)
def test_script(script):
    runner = Runner()
    for number, (*line, expected) in enumerate(rows(script), 1):
        assert runner.run(*line) == expected, f"command {number}: {line}"
