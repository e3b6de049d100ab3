"""Runs a program for as long as this script's input stays open: keeper.py PROGRAM ARGUMENTS.

The server holds the other end of that pipe. The system closes it however the server ends, even
if it is killed, and that works alike on Linux, macOS and Windows.
"""

import ctypes
import os
import signal
import subprocess
import sys
import threading

_PR_SET_PDEATHSIG = 1


def keep(command: list[str]) -> int:
    # A signal meant for every Python process must not leave the program behind.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    follow = _end_with_parent if sys.platform == "linux" else None
    try:
        program = subprocess.Popen(command, stdin=subprocess.DEVNULL, preexec_fn=follow)
    except OSError as error:
        print(f"{command[0]} cannot be run: {error.strerror}")
        return 1

    def end_with_input() -> None:
        os.read(0, 1)
        program.kill()

    try:
        threading.Thread(target=end_with_input, daemon=True).start()
        return program.wait()
    finally:
        program.kill()


def _end_with_parent() -> None:
    """Linux can end the program even if this script is killed too."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


if __name__ == "__main__":
    sys.exit(keep(sys.argv[1:]))
