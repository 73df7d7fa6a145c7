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
