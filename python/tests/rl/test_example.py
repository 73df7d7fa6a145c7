import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples" / "train_long_nardy.py"


@pytest.mark.slow
def test_a_short_training_run_ends_well_ahead_of_a_random_mover(tmp_path):
    command = [sys.executable, EXAMPLE, "--games", "6000", "--plot", tmp_path / "curve.png"]
    points = [float(line.split()[-1]) for line in subprocess.check_output(command, text=True).splitlines()]
    assert points[-1] > max(1, points[0])
    assert (tmp_path / "curve.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.slow
def test_a_net_of_ones_own_beats_the_novice_and_the_example_is_short():
    example = EXAMPLE.with_name("own_bot.py")
    lines = subprocess.check_output(
        [sys.executable, example, "--games", "12000", "--pairs", "10"], text=True
    ).splitlines()
    assert len(lines) == 8 and len(example.read_text("utf-8").splitlines()) < 80
    assert all(float(line.split("novice")[1].split()[0]) > 0 for line in (lines[0], lines[4]))


@pytest.mark.slow
def test_the_learned_doubles_beat_never_doubling():
    example = EXAMPLE.with_name("learn_to_double.py")
    line = subprocess.check_output([sys.executable, example], text=True).splitlines()[0]
    points, _, interval = line.split(":")[1].split()[:3]
    assert float(points) > float(interval) and len(example.read_text("utf-8").splitlines()) < 80
