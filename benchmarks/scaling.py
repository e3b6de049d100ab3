"""`landnam simulate` with more games, and with more jobs. Run it on an idle machine."""

import os
import subprocess
import sys
import time

RANDOM = ("base", "--bots", "random,random,random,random", "--seed", "1", "--json")


def run(games: int, jobs: int) -> tuple[float, int]:
    """Its seconds, and the peak memory of its largest process in kilobytes."""
    flags = ("--games", str(games), "--jobs", str(jobs))
    began = time.monotonic()
    process = subprocess.Popen(
        [sys.executable, "-m", "landnam", "simulate", *RANDOM, *flags], stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("The run failed.")
    return time.monotonic() - began, usage.ru_maxrss


def main() -> None:
    runs = {size: run(*size) for size in ((1_000, 1), (10_000, 1), (20_000, 1), (20_000, 2))}
    for (games, jobs), (seconds, peak) in runs.items():
        print(f"{games:>6,} games, {jobs} jobs: {seconds:5.1f} s, {peak / 1024:.1f} MB")
    print(f"Two jobs are {runs[20_000, 1][0] / runs[20_000, 2][0]:.2f} times as fast as one.")


if __name__ == "__main__":
    main()
