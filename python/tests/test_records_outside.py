"""Our identifiers and match files in Debian's gnubg."""

import random
import re
import subprocess

import nard
import pytest
import xg_files as xg
from nard import Side
from support import play_turns

pytestmark = pytest.mark.needs

PLAYER = {Side.BLACK: 0, Side.WHITE: 1}
# Raw boards have no identifiers, so these commands make the only boards in the output that do.
SHOW_IDS = "set output rawboard off\nshow board\nset output rawboard on\n"
SETTINGS = "set confirm new off\nset player 0 human\nset output rawboard on\nset automatic roll off\n"


def gnubg(commands, folder=None):
    done = subprocess.run(
        ["/usr/games/gnubg", "-t", "-q", "-r"],
        input=(SETTINGS + commands).encode(),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        cwd=folder,
        check=True,
    )
    return done.stdout.decode(errors="replace")


def gnubg_ids(setups):
    output = gnubg("".join(setup + SHOW_IDS for setup in setups))
    return [":".join(ids) for ids in re.findall(r"Position ID: (\S+)\s+Match ID +: (\S+)", output)]


def set_jacoby(rules):
    return f"set jacoby {'on' if rules.jacoby else 'off'}\n"


def act(game, rng):
    """Any action that a match file can hold."""
    if game.phase == nard.Phase.DOUBLE_OFFERED:
        rng.choice([game.take, game.take, game.drop, *[game.beaver] * game.can_beaver])()
    elif game.phase == nard.Phase.RESIGNATION_OFFERED:
        rng.choice([game.accept, game.decline])()
    elif rng.random() < 0.001:
        game.forfeit(rng.choice(list(Side)))
    # GNU Backgammon would play out the last roll of a side that resigns a won game.
    elif rng.random() < 0.003 and game.position.pips(game.to_act) > 24:
        game.resign()
    elif game.can_double and rng.random() < 0.03 and not game.is_cube_dead:
        game.offer_double()
    elif game.dice is None:
        game.roll()
    else:
        game.play(rng.choice(game.legal_plays()))


def matches(rng):
    while True:
        rules = rng.choice(["backgammon", "backgammon jacoby=on", "backgammon beavers=on"])
        yield nard.Match(rules, rng.choice([0, 0, 1, 3, 5, 7, 11, 25, 64]), seed=rng.getrandbits(32))


def games(match):
    while match.winner is None and len(match.games) < 8:
        yield (game := match.next_game())
        match.record(game)


@pytest.fixture(scope="module")
def situations():
    rng, found = random.Random(1), []
    for match in matches(rng):
        for game in games(match):
            while game.outcome is None:
                if game.phase in ("roll", "move", "double-offered") and rng.random() < 0.2:
                    found.append(game.situation)
                act(game, rng)
        if len(found) >= 10_000:
            return found[:10_000]


def set_up(situation):
    """Commands that build the situation from plain numbers."""
    position, score, cube = situation.position, situation.score, situation.cube
    own, enemy = position.men(position.to_move), position.men(position.to_move.opponent)
    board = [own[25], *(own[point] - enemy[25 - point] for point in range(1, 25)), enemy[25]]
    commands = [
        set_jacoby(situation.rules).strip(),
        f"new match {score.length}" if score.length else "new session",
        f"set score {score.black} {score.white}",
        f"set crawford {'on' if score.crawford else 'off'}",
        f"set turn {PLAYER[position.to_move]}",
        f"set board simple {' '.join(map(str, board))}",
        f"set cube value {cube.value}",
        f"set cube owner {PLAYER[cube.owner]}" if cube.owner else "set cube centre",
        "set dice {} {}".format(*situation.dice) if situation.dice else "double" * situation.doubled,
    ]
    return "".join(f"{command}\n" for command in commands if command)


def test_gnubg_gives_the_same_ids(situations):
    for situation, theirs in zip(situations, gnubg_ids(map(set_up, situations)), strict=True):
        assert situation.gnubg_id() == theirs, situation
        read = nard.Situation(theirs)
        for field in ("position", "cube", "score", "doubled"):
            assert getattr(read, field) == getattr(situation, field)
        assert sorted(read.dice or ()) == sorted(situation.dice or ())


def with_white_to_move(situation):
    """As gnubg shows an XGID: it changes the players' seats, and takes back a double."""
    position, score, owner = situation.position, situation.score, situation.cube.owner
    sides = [position.to_move, position.to_move.opponent]
    return nard.Situation(
        nard.Position.from_men(*map(position.men, sides), Side.WHITE, "backgammon"),
        situation.rules,
        dice=situation.dice,
        cube=situation.cube.value,
        cube_owner=owner and list(Side)[sides.index(owner)],
        length=score.length,
        points=[score.points(side) for side in sides],
        crawford=score.crawford,
    )


def test_gnubg_reads_our_xgids_as_we_do(situations):
    xgids = [situation.xgid() for situation in situations]
    shown = gnubg_ids(f"set xgid {xgid}\n" for xgid in xgids)
    for situation, xgid, theirs in zip(situations, xgids, shown, strict=True):
        assert with_white_to_move(situation).gnubg_id() == theirs, xgid
        assert with_white_to_move(nard.Situation(xgid)).gnubg_id() == theirs, xgid


def test_gnubg_imports_our_files_to_the_same_score_and_we_read_its_own(tmp_path):
    rng, written, commands = random.Random(2), [], ""
    names = [("Ani", "Boris"), ("Аня Петрова", "<script>"), ("a: 7\n Game 2", "; \x1b[2J" + "x" * 200)]
    for index, match in zip(range(60), matches(rng), strict=False):
        for game in games(match):
            if index % 10 == 9:
                game.forfeit(Side.BLACK)
            while game.outcome is None:
                act(game, rng)
        white, black = names[index % 3]
        text = nard.Record(match, white=white, black=black).to_mat()
        (tmp_path / f"{index}.mat").write_text(text, encoding="utf-8")
        commands += (
            set_jacoby(match.rules)
            + f"import mat {index}.mat\nshow score\nexport match mat back{index}.mat\n"
        )
        written.append(match)
    output = gnubg(commands, tmp_path)
    assert "Unrecognised" not in output and "nvalid" not in output
    scores = re.findall(r"The score \(after .*\) is: .* (\d+), .* (\d+) \((?:match|money)", output)
    for index, (match, score) in enumerate(zip(written, scores, strict=True)):
        assert score == (str(match.score.white), str(match.score.black)), index
        if index % 3 == 0:
            # It passes our tags on but not every cell that they count, so read its export without them.
            back = nard.Record.read(re.sub(r"; \[Action .*", "", (tmp_path / f"back{index}.mat").read_text()))
            assert (back.score, back.problems) == (match.score, []), index


def imported(match, folder, settings):
    """The number of games and the score that gnubg finds in our file, and its own export of that."""
    (folder / "ours.mat").write_text(nard.Record(match).to_mat())
    output = gnubg(settings + "import mat ours.mat\nshow score\nexport match mat theirs.mat\n", folder)
    assert "Unrecognised" not in output and "nvalid" not in output
    count, *score = map(
        int, re.search(r"The score \(after (\d+) .* White (\d+), Black (\d+)", output).groups()
    )
    return (count, *score), re.sub(r"; \[(Action|Rules) .*", "", (folder / "theirs.mat").read_text())


@pytest.mark.parametrize("length", [0, 7])
@pytest.mark.parametrize(
    "rules",
    ["nackgammon", "backgammon start=24:2,23:2,13:4,8:3,6:4", "hypergammon", "hypergammon start=24:1,23:1"],
)
def test_gnubg_imports_its_variations_and_we_read_its_own(rules, length, tmp_path):
    match, rng = nard.Match(rules, length, seed=3), random.Random(3)
    for game in games(match):
        while game.outcome is None:
            act(game, rng)
    found, export = imported(match, tmp_path, set_jacoby(match.rules))
    assert found == (len(match.games), match.score.white, match.score.black)
    back = nard.Record.read(export)
    assert (back.score, back.problems) == (match.score, [])


def test_gnubg_takes_the_jacoby_rule_from_its_settings_and_not_from_the_file(tmp_path):
    sessions = (nard.Match("backgammon", seed=seed) for seed in range(100))
    match = next(match for match in sessions if play_turns(match.next_game()).outcome.points == 2)
    match.record(match.next_game())
    (_, *with_jacoby), _ = imported(match, tmp_path, "")
    (_, *without), _ = imported(match, tmp_path, "set jacoby off\n")
    assert (sum(with_jacoby), without) == (1, [match.score.white, match.score.black])


def test_gnubg_finds_one_double_where_a_take_ends_its_line(tmp_path):
    rows = "1) 31: 8/5 6/5    Doubles => 2\n2)  Takes\n      Wins 2 points"
    match = nard.Record.read(f"0 point match\nGame 1\nAni : 0   Boris : 0\n{rows}").to_match()
    found, export = imported(match, tmp_path, "")
    assert (found, export.count("Doubles"), export.count("Beavers")) == ((1, 2, 0), 1, 0)


def boards(record):
    """The board after each play, and the result, of every game."""
    for recorded in record.games:
        for played in recorded.parts:
            game = played.replay(0)
            for entry in played.history:
                game.apply(entry.side, entry.action)
                if entry.action.name == "play":
                    yield str(game.position), game.cube
        yield recorded.outcome.winner, recorded.outcome.points


def test_we_read_the_sgf_that_gnubg_makes_of_our_files_analysed_or_not(tmp_path):
    rng, records, commands = random.Random(4), [], "set analysis chequerplay evaluation plies 0\n"
    commands += "set analysis cubedecision evaluation plies 0\n"
    for index in range(40):
        rules = rng.choice(["backgammon", "backgammon jacoby=on beavers=raccoons", "nackgammon"])
        match = xg.random_match(nard.Match(rules, rng.choice([0, 3, 7]), seed=index), rng)
        records.append(nard.Record(match, white="Аня]", black="Bo\\ris"))
        (tmp_path / f"{index}.mat").write_text(records[-1].to_mat(), encoding="utf-8")
        commands += f"{set_jacoby(match.rules)}import mat {index}.mat\n"
        commands += "analyse match\n" * (index < 3) + f"save match {index}.sgf\n"
    gnubg(commands, tmp_path)
    for index, record in enumerate(records):
        read = nard.read_mat(tmp_path / f"{index}.sgf")
        assert (list(boards(read)), read.problems) == (list(boards(record)), []), index
        assert [read.player(side) for side in Side] == ["Аня]", "Bo\\ris"]


def test_gammonview_reads_our_tests_xg_files_and_writes_ogids_as_we_read_them():
    from gvformat import convert_xg

    rng, count = random.Random(5), 0
    for seed in range(20):
        match = xg.random_match(nard.Match("backgammon", rng.choice([0, 3, 7]), seed=seed), rng)
        content = xg.archive(xg.match_entries(match))
        for recorded, theirs in zip(
            nard.Record.read(content).games, convert_xg(content)["games"], strict=True
        ):
            game, ours = recorded.game.replay(0), []
            for entry in recorded.game.history:
                if entry.action.name in ("play", "double", "take", "drop"):
                    ours.append(game.situation)
                game.apply(entry.side, entry.action)
            for situation, ply in zip(ours, theirs["plies"], strict=False):
                read = nard.Situation(ply["ogid_before"])
                for field in ("position", "cube", "score", "doubled"):
                    assert getattr(read, field) == getattr(situation, field), ply["ogid_before"]
                assert sorted(read.dice or ()) == sorted(situation.dice or ())
                count += 1
    assert count > 2000
