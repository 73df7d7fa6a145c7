"""Skill, cubeful hints, rollouts, and an evaluator of one's own."""

import json
import os
import pickle
import subprocess
import sys

import nard
import nard.cli
import nard.rl.selfplay
import numpy as np
import pytest

START = nard.Rules("backgammon").start
OPENING = nard.Situation(START, dice="31")
BEAR_OFF = "XGID=-A--A-B-------------a-aba-:1:1:1:00:0:0:0:0:10"


def test_skill_and_resigning_survive_a_pickle():
    bot = pickle.loads(pickle.dumps(nard.Bot(skill=0.3, seed=2, resigns=True)))
    assert (bot.skill, bot.level, bot.resigns, repr(bot)) == (0.3, "casual", True, "Bot(skill=0.3, seed=2)")
    assert [nard.Bot(level).skill for level in nard.Level] == sorted(nard.Bot(it).skill for it in nard.Level)
    with pytest.raises(nard.MalformedError, match="from 0 to 1"):
        nard.Bot(skill=float("nan"))


def test_a_ranked_play_of_five_fields_is_still_whole():
    new = nard.Bot().rank_at(OPENING)[1]
    old = nard.Ranked.__new__(nard.Ranked)
    old.__setstate__([new.play, new.equity, new.win, new.chances, new.plies])
    assert (old, old.cubeful, old.loss) == (new, new.equity, 0)
    assert pickle.loads(pickle.dumps(new)).cubeful == new.cubeful != new.equity


def test_many_positions_are_evaluated_as_each_is():
    positions = [play.result for play in START.legal_plays((6, 5))]
    for bot in nard.Bot("advanced"), nard.Bot("expert"):
        many = bot.evaluate(positions)
        assert many.equity.tolist() == [bot.evaluate(position).equity for position in positions]
        assert many[0].lose_gammon == bot.evaluate(positions[0]).lose_gammon
    assert len(bot.evaluate([])) == 0


def test_hint_searches_chosen_plays_to_one_depth(run):
    asked = ("hint", "start", "31", "--rules", "backgammon", "--json")
    chosen = json.loads(run(*asked, "--play", "6/2", "--play", "8/5 6/5", "--plies", 1))
    assert [(it["play"], it["plies"]) for it in chosen] == [("8/5 6/5", 1), ("6/2", 1)]
    assert chosen[1]["loss"] == pytest.approx(chosen[0]["cubeful"] - chosen[1]["cubeful"])
    assert {it["plies"] for it in json.loads(run(*asked, "--plies", 2, "--top", 3))} == {2}


def test_hint_says_too_good(run):
    assert run("hint", "2:2,1:2/13:10,12:5/w", "--rules", "backgammon").startswith(
        "Too good to double, drop."
    )


def test_a_rollout_of_the_cube_gives_the_exact_values(run):
    shown = run("rollout", BEAR_OFF)
    assert all(text in shown for text in ("+0.577 ± 0.000", "+0.697 ± 0.000", "Double, take.", "is clear"))


def test_a_rollout_depends_only_on_its_seed(run):
    def figures(*options):
        return json.loads(
            run("rollout", "start", "21", "--rules", "backgammon", "--trials", 3, "--json", *options)
        )

    first = figures("--threads", 1)
    assert (first["trials"], len(first["choices"]), first["is_clear"]) == (3, 3, False)
    assert first == figures("--threads", 3) != figures("--seed", 1)


def test_a_rollout_reports_progress_and_passes_on_its_exception():
    bot, seen = nard.Bot("advanced"), []
    result = bot.compare(nard.Situation(BEAR_OFF), trials=200, stop_when_clear=False, progress=seen.append)
    assert [it.trials for it in seen] == [72, 144, 200]
    assert seen[-1] == result
    with pytest.raises(ZeroDivisionError):
        bot.compare(nard.Situation(BEAR_OFF), progress=lambda _: 1 / 0)
    with pytest.raises(nard.Error, match="twice"):
        bot.compare(OPENING, ["8/5 6/5", "6/5 8/5"])


class Copycat:
    """The built-in net as an evaluator, which notes the size of each batch."""

    def __init__(self, rules, columns=None):
        self.rules, self.columns, self.sizes = rules, columns, []

    def __call__(self, observations):
        self.sizes.append(len(observations))
        chances = nard.Bot("advanced").evaluate(observations, self.rules)
        return chances.equity if self.columns is None else np.stack([chances[it] for it in self.columns], 1)


@pytest.mark.parametrize("rules", ["backgammon", "long-nardy", "nard"])
def test_an_evaluator_gets_the_search_in_batches(rules):
    position, copycat = nard.Rules(rules).start, Copycat(rules)
    unit = 16 if rules == "nard" else 1
    for level, plies in (("advanced", 0), ("expert", 1)):
        own = nard.Bot(level, evaluator=copycat).rank(position, (4, 2))[0]
        built_in = nard.Bot(level).rank(position, (4, 2))[0]
        assert (own.play, own.plies) == (built_in.play, plies)
        assert own.equity == pytest.approx(built_in.equity, abs=0.01 * unit if plies else 1e-4)
    assert min(copycat.sizes) > 1


def test_an_evaluator_may_give_chances():
    columns = ["win", "win_gammon", "win_backgammon", "lose", "lose_gammon", "lose_backgammon"]
    own = nard.Bot("advanced", evaluator=Copycat("backgammon", columns)).rank_at(OPENING)[0]
    assert own.cubeful == pytest.approx(nard.Bot("advanced").rank_at(OPENING)[0].cubeful, abs=1e-5)


def test_an_evaluator_plays_in_the_arena_and_self_play_and_analyses():
    copycat = Copycat("hypergammon")
    bot = nard.Bot("advanced", evaluator=copycat)
    assert nard.Arena("hypergammon").play(bot, nard.Bot("random"), 10).points_per_game > 0
    calls = len(copycat.sizes)
    [shard] = nard.rl.selfplay.generate("hypergammon", 2, bot=bot)
    assert set(shard["game"]) == {0, 1}
    assert len(copycat.sizes) > calls
    game = nard.Game("hypergammon", seed=1)
    while game.outcome is None:
        bot.act(game)
    analysis = nard.analyse(nard.Record(game), bot)
    assert max(decision.loss for decision in analysis.games[0].decisions) == 0


def fail(_):
    raise KeyError("my model")


@pytest.mark.parametrize(
    ("evaluator", "error", "cause"),
    [
        (fail, KeyError, "my model"),
        (lambda rows: np.zeros(len(rows) + 1), nard.MalformedError, "shape"),
        (lambda rows: np.zeros((len(rows), 2)), nard.MalformedError, "shape"),
        (lambda rows: 0.5, nard.MalformedError, "shape"),
        (lambda rows: None, nard.MalformedError, "NoneType"),
        (lambda rows: ["good"] * len(rows), nard.MalformedError, "numbers"),
        (lambda rows: np.full(len(rows), np.nan), nard.MalformedError, "NaN for row 0"),
        (lambda rows: np.full((len(rows), 6), 2), nard.MalformedError, "from 0 to 1"),
    ],
)
def test_a_bad_evaluator_gives_a_clear_error_and_changes_nothing(evaluator, error, cause):
    bot, game = nard.Bot("master", evaluator=evaluator), nard.Game("backgammon", seed=1)
    game.roll()
    saved = game.save()
    for ask in (
        lambda: bot.act(game),
        lambda: bot.compare(OPENING, ["24/20"]),
        lambda: nard.Arena("backgammon").play(bot, bot, 1),
        lambda: nard.analyse(nard.Record(game), bot),
    ):
        with pytest.raises(error, match=cause):
            ask()
    assert game.save() == saved


def test_training_goes_on_from_a_net(run, tmp_path):
    out = tmp_path / "more.net"
    run("train", "hypergammon", "--from", "built-in", "--games", 2, "--phases", "--out", out)
    assert nard.Net.load(out).games == nard.Net.built_in("hypergammon").games + 2


def test_a_deep_training_goes_on_from_the_strongest_net(run, tmp_path):
    out = tmp_path / "deep.net"
    run("train", "backgammon", "--from", "built-in", "--games", 1, "--deep", "--out", out)
    net = pickle.loads(pickle.dumps(nard.Net.load(out)))
    assert (net.is_deep, net.games) == (True, nard.Net.strongest("backgammon").games + 1)


def test_a_deep_training_needs_a_start_and_keeps_its_shape():
    with pytest.raises(nard.Error, match="needs a trained net"):
        nard.Trainer("nard", 1, deep=True)
    with pytest.raises(nard.Error, match="cannot be widened"):
        nard.Trainer("nard", 1, start=nard.Net.built_in("nard"), deep=True, wide=True)


def test_a_rollout_resumes_from_a_pickled_result():
    bot, settings = nard.Bot("advanced", seed=4), {"truncate": 3, "cubeless": True}
    begun = pickle.loads(pickle.dumps(bot.compare(OPENING, trials=5, **settings)))
    assert bot.compare(OPENING, trials=9, resume=begun.saved, **settings) == bot.compare(
        OPENING, trials=9, **settings
    )
    with pytest.raises(nard.MalformedError, match="differs"):
        bot.compare(OPENING, resume=begun.saved)
    old = nard.Comparison.__new__(nard.Comparison)
    old.__setstate__([begun.choices, begun.trials, begun.is_clear])
    assert (old, old.saved) == (begun, "")


def test_the_command_goes_on_from_a_kept_rollout_and_replaces_no_other_file(run, tmp_path):
    asked = ("rollout", "start", "21", "--rules", "backgammon", "--truncate", "2", "--cubeless", "--json")
    run(*asked, "--trials", 3, "--keep", tmp_path / "kept")
    assert run(*asked, "--trials", 1, "--keep", tmp_path / "kept") == run(*asked, "--trials", 3)
    (notes := tmp_path / "notes").write_text("my notes")
    assert nard.cli.main([*asked, "--keep", str(notes)]) != 0
    assert notes.read_text() == "my notes"


def test_a_grandmaster_keeps_its_level_and_budget_in_a_pickle():
    bot = pickle.loads(pickle.dumps(nard.Bot("grandmaster")))
    assert (bot.level, bot.budget) == ("grandmaster", nard.Bot("grandmaster").budget)
    assert bot.budget > nard.Bot("master").budget


FORK = """
import os, signal, threading, time, nard
race = nard.Position("6:3,5:3/6:3,4:3/w", "backgammon")
thinker = threading.Thread(target=nard.Bot("advanced").evaluate, args=[race])
thinker.start()
time.sleep(0.005)
if (child := os.fork()) == 0:
    signal.alarm(60)
    nard.Bot("advanced").evaluate(race)
    os._exit(0)
raise SystemExit(os.waitpid(child, 0)[1] != 0)
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork on Windows")
def test_a_child_that_is_forked_while_a_bear_off_table_is_being_made_does_not_hang():
    subprocess.run([sys.executable, "-W", "ignore", "-c", FORK], check=True)
