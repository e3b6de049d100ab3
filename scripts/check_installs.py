"""Installs Landnam into empty environments outside the checkout, and there serves and simulates.

Each argument is what `pip install` is given: a wheel, a source archive or a git+file address.
"""

import json
import re
import subprocess
import sys
import tempfile
import urllib.request
import venv
from pathlib import Path

CONSTRAINTS = Path(__file__).resolve().parents[1] / "constraints.txt"
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def expect(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"This does not hold: {what}.")


def check(source: str, folder: Path) -> None:
    venv.create(folder)
    programs = folder / "bin"
    pip = [sys.executable, "-m", "pip", "--python", str(programs / "python"), "install", "--quiet"]
    subprocess.run([*pip, "--no-compile", "-c", CONSTRAINTS, source], check=True)
    # With only this PATH there is no Node.
    environment = {"PATH": str(programs), "HOME": str(folder)}

    def start(*arguments: str) -> "subprocess.Popen[str]":
        command, pipe = [str(programs / "landnam"), *arguments], subprocess.PIPE
        return subprocess.Popen(
            command, cwd=folder, env=environment, stdout=pipe, stderr=pipe, text=True
        )

    for game in ("enchanted-land", "base", "cards", "dice-plus"):
        flags = ("--bots", "expert,normal,easy", "--games", "1", "--max-turns", "12", "--json")
        results = json.loads(start("simulate", game, *flags).communicate()[0])
        expect(not any(bot["faults"] for bot in results["bots"]), f"the bots play {game}")
    for extra, words in {
        "parquet": ("simulate", "dice", "--bots", "random", "--parquet", "a"),
        "ray": ("simulate", "dice", "--bots", "random", "--ray", "local"),
        "postgres": ("backup", "a", "--database", "postgresql:///games"),
    }.items():
        expect(f"pip install '.[{extra}]'" in start(*words).communicate()[1], f"{extra} is named")
    with start("--port", "0", "--no-browser") as server:
        try:
            assert server.stdout is not None
            check_page(server.stdout.readline().split()[-1])
        finally:
            server.terminate()
    print(f"{start('--version').communicate()[0].strip()} works from {Path(source).name}")


def check_page(address: str) -> None:
    page = _DIRECT.open(address, timeout=60).read().decode()
    parts = re.findall(r'"(/assets/[^"]+)"', page)
    expect(parts and all(_DIRECT.open(address + part).read() for part in parts), "the page loads")
    wanted = {"game": "base", "options": {}, "name": "A", "others": ["normal"] * 3}
    ticket = json.load(_DIRECT.open(f"{address}/api/tables", json.dumps(wanted).encode()))
    expect(ticket["token"], "a table is made")


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        with tempfile.TemporaryDirectory() as scratch:
            check(argument, Path(scratch))
