"""Running Cloudflare's `cloudflared` for a quick tunnel, and reading what it says."""

import os
import re
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from landnam.kernel.errors import LandnamError
from landnam.server.settings import Tunnel, public_origin

OPENING_SECONDS = 90.0
"""Where a network blocks UDP, it takes several tries before `cloudflared` turns to TCP."""

_KEEPER = Path(__file__).with_name("keeper.py")
_OPTIONS = (
    # The rules in a user's own config file would send visitors to other programs instead.
    "--config=",
    # An update would start a new process, with a new address.
    "--no-autoupdate",
    # Left to itself, a quick tunnel tries only UDP.
    "--protocol=auto",
)
_INSTALLING = {
    "win32": "Install it with `winget install --id Cloudflare.cloudflared`, "
    "and try again in a new terminal.",
    "darwin": "Install it with `brew install cloudflared`, and try again.",
    "linux": "Install its package from https://pkg.cloudflare.com, and try again.",
}
_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"

# Other lines name addresses too, but only the tunnel's own stands alone in a box.
_ADDRESS = re.compile(r"\|\s+(https?://[\w.-]+(?::\d+)?)\s+\|")
_CONNECTED = "Registered tunnel connection"
_DISCONNECTED = "Retrying connection in"
_LOG_LINE = re.compile(r"\S+ (DBG|INF|WRN|ERR|FTL) (.*)")


@contextmanager
def quick_tunnel(entrance: tuple[str, int]) -> Iterator[Tunnel]:
    """Opens a tunnel to a listener on this machine, and closes it afterwards."""
    command = [_find(), "tunnel", *_OPTIONS, "--url=http://{}:{}".format(*entrance)]
    print("Opening a tunnel through Cloudflare...", flush=True)
    with _kept_running(command) as output:
        report = Report(output, entrance)
        try:
            yield report.wait_until_open()
        finally:
            report.is_wanted = False


def _find() -> str:
    if program := shutil.which("cloudflared"):
        return program
    how = _INSTALLING.get(sys.platform, "")
    raise LandnamError(
        "--share needs Cloudflare's free program cloudflared, which is not on the PATH. "
        f"{how} It can also be downloaded from {_DOWNLOADS}"
    )


@contextmanager
def _kept_running(command: list[str]) -> Iterator[Iterable[str]]:
    """Yields the program's output."""
    # Its TUNNEL_ variables would act as a config file does, and ours may hold passwords.
    env = {k: v for k, v in os.environ.items() if not k.startswith(("TUNNEL_", "LANDNAM_"))}
    keeper = subprocess.Popen(
        [sys.executable, "-I", _KEEPER, *command],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=env,
        encoding="utf-8",
        errors="replace",
        # These keep Ctrl-C from it, so that the tunnel stays open while the server says goodbye.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )
    assert keeper.stdin
    assert keeper.stdout
    try:
        yield keeper.stdout
    finally:
        keeper.stdin.close()
        keeper.wait()


class Report:
    """Follows the program's output in a thread, and tells the host what becomes of the tunnel."""

    def __init__(self, output: Iterable[str], entrance: tuple[str, int]) -> None:
        self.is_wanted = True
        self._entrance = entrance
        self._address = ""
        self._complaint = ""
        self._tunnel: Tunnel | None = None
        self._reader = threading.Thread(target=self._read, args=(output,), daemon=True)
        self._reader.start()

    def wait_until_open(self) -> Tunnel:
        deadline = time.monotonic() + OPENING_SECONDS
        while self._tunnel is None and self._reader.is_alive() and time.monotonic() < deadline:
            # On Windows, Ctrl-C interrupts a sleep but not a wait for a lock.
            time.sleep(0.05)
        if self._tunnel is not None:
            return self._tunnel
        if self._reader.is_alive():
            lacking = "could not connect" if self._address else "gave no address"
            failure = f"{lacking} within {OPENING_SECONDS:g} seconds"
        else:
            failure = "ended before the tunnel was open"
        raise LandnamError(
            f"cloudflared {failure}.{self._complaint} Check that this machine is online and that "
            "cloudflared is up to date, or start without --share."
        )

    def _read(self, output: Iterable[str]) -> None:
        for line in filter(None, map(str.strip, output)):
            logged = _LOG_LINE.match(line)
            level, text = logged.groups() if logged else ("ERR", line)
            if level in ("ERR", "FTL"):
                self._complaint = f" It said: {text[:300].rstrip('.')}."
            if not self._address and (found := _ADDRESS.search(line)):
                self._address = found[1]
            elif self._address and _CONNECTED in line:
                self._note_connection()
            elif _DISCONNECTED in line and self._tunnel and self._tunnel.is_open:
                self._cut_off("The tunnel has lost its connection, and is trying again.")
        self._cut_off("The tunnel has closed.")

    def _note_connection(self) -> None:
        self._complaint = ""
        if self._tunnel is None:
            self._tunnel = Tunnel(public_origin(self._address), self._entrance)
        elif not self._tunnel.is_open:
            self._tunnel.is_open = True
            self._tell("The tunnel is back, at the same address.")

    def _cut_off(self, news: str) -> None:
        if self._tunnel is not None:
            self._tunnel.is_open = False
            self._tell(
                f"{news}{self._complaint} Friends far away cannot reach this server now. "
                "For a new link, stop it with Ctrl-C and start it again. Games are kept."
            )

    def _tell(self, news: str) -> None:
        if self.is_wanted:
            print(news, flush=True)
