"""One version of the peer, in a process of its own."""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any


class PeerError(Exception):
    """The peer did not run, or differs from Landnam in a way that is not known."""


def add_peer_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--peer-python", default=sys.executable, help="3.12 or later")
    parser.add_argument(
        "--peer-dir",
        type=Path,
        required=True,
        help="holds fastcatan-1.0.2 and fastcatan-2.0.0, each made by pip install --target",
    )


class Peer:
    """Its worker ends when this process does, since its input closes."""

    def __init__(self, python: str, folder: Path, version: str) -> None:
        home = folder / f"fastcatan-{version}"
        if not home.is_dir():
            raise PeerError(f"Run: {python} -m pip install --target {home} fastcatan=={version}")
        threads = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
        self._name = f"fastcatan {version} under {python}"
        try:
            self._worker = subprocess.Popen(
                [python, "-P", str(Path(__file__).with_name("worker.py"))],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**os.environ, **threads, "PYTHONPATH": str(home)},
                text=True,
            )
        except OSError as error:
            raise PeerError(f"{self._name} did not start: {error.strerror}.") from None
        if (found := self.ask("version")) != version:
            raise PeerError(f"{home} holds fastcatan {found}.")

    def ask(self, method: str, *arguments: object) -> Any:
        """Call a method of the `Worker`."""
        assert self._worker.stdout is not None
        try:
            print(json.dumps([method, *arguments]), file=self._worker.stdin, flush=True)
            return json.loads(self._worker.stdout.readline())
        except (BrokenPipeError, json.JSONDecodeError):
            raise PeerError(f"{self._name} stopped.") from None
