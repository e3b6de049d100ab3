"""How long a person waits for a review and for a playtest, on a server of the plain install.

Run it from the project's root, as `python -m benchmarks.waits`, on an idle machine. Each wait
includes the start of the server's process for it.
"""

import tempfile
import time
from pathlib import Path

import httpx2

import landnam
from landnam.playtest.finding import ENOUGH
from tests.browser.server import Server

GAMES = 3
POLL_SECONDS = 0.2
MINUTE = 60


def review(http: httpx2.Client, folder: Path, seed: int) -> None:
    game, bot = landnam.new_game(seed=seed), landnam.bot("normal")
    while not game.is_over:
        game.play(game.waiting_for[0], bot.choose(landnam.observe(game, game.waiting_for[0])))
    game.save(folder / "game.jsonl")
    table = http.post("/api/records", content=(folder / "game.jsonl").read_bytes()).json()["table"]
    began, graph, found = time.monotonic(), 0.0, {"progress": 0}
    while found["progress"] < 1:
        time.sleep(POLL_SECONDS)
        found = http.get(f"/api/tables/{table}/analysis").json()
        graph = graph or (time.monotonic() - began if found["win_chances"] else 0.0)
    print(f"| Review of {game.turn} turns | {graph:.1f} | {time.monotonic() - began:.1f} |")


def playtest(http: httpx2.Client) -> None:
    text = http.get("/api/editor/boards/island").json()["text"]
    draft = http.post("/api/editor/drafts", content=text).json()["draft"]
    wanted = {"original": text, "draft": draft, "players": 4, "games": 100}
    began, seconds = time.monotonic(), {}
    while time.monotonic() - began < MINUTE and 100 not in seconds:
        games = http.post("/api/editor/tests", json=wanted).json()["games"]
        seconds[games] = time.monotonic() - began
    enough = min((at for games, at in seconds.items() if games >= ENOUGH), default=float("inf"))
    print(f"| Playtest of {ENOUGH} games | {min(seconds.values()):.1f} | {enough:.1f} |")
    print(f"It had played {max(seconds)} games after {max(seconds.values()):.0f} seconds.")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        server.start()
        try:
            with httpx2.Client(base_url=server.url, timeout=MINUTE) as http:
                print("| What | Seconds to the first of it | Seconds to the whole |")
                for seed in range(1, GAMES + 1):
                    review(http, Path(folder), seed)
                playtest(http)
        finally:
            server.stop()


if __name__ == "__main__":
    main()
