"""The script that learns the bots' weights."""

import subprocess
import sys
from pathlib import Path


def train(folder, generations, jobs):
    flags = ["--generations", generations, "--games", 24, "--jobs", jobs, "--folder", folder]
    flags += ["--output", folder / "weights.json"]
    subprocess.run(
        [sys.executable, "-m", "scripts.training", "cards", *map(str, flags)],
        cwd=Path(__file__).parents[1],
        check=True,
    )
    return (folder / "weights.json").read_bytes()


def test_a_run_that_stops_and_goes_on_learns_what_an_unbroken_one_does(tmp_path):
    early = train(tmp_path / "stopped", 2, jobs=1)
    assert train(tmp_path / "stopped", 3, jobs=1) == train(tmp_path / "whole", 3, jobs=2) != early
