import json
import runpy
import subprocess
import urllib.request
from pathlib import Path

import numpy as np
import pytest

from tests.browser.server import Server

EXAMPLES = Path(__file__).parent.parent / "examples"


def test_the_greedy_bot_beats_random_in_the_arena(command):
    bots = f"{EXAMPLES / 'greedy.py'}:Greedy,random"
    flags = ("--games", 4, "--seed", 1, "--set", "points_to_win=6", "--jobs", 1, "--json")
    greedy, _ = json.loads(command("simulate", "base", "--bots", bots, *flags)[1])["bots"]
    assert (greedy["wins"], greedy["faults"]) == (4, 0)


def test_ppo_is_measured_fairly():
    """Training needs PyTorch, which no test installs. A policy without it wins its share."""

    class Guess:
        random = np.random.default_rng(1)

        def predict(self, seen, action_masks):
            assert np.abs(seen).max() < 26
            return [self.random.choice(np.flatnonzero(mask)) for mask in action_masks], None

    assert 0 < runpy.run_path(EXAMPLES / "ppo.py")["win_rate"](Guess(), 12) < 0.6


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    server.start()
    yield server
    server.stop()


def test_two_clients_in_javascript_play_a_game_out(server):
    wanted = {"game": "base", "options": {"points_to_win": 4}, "name": None, "others": [None]}
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    ticket = json.load(direct.open(f"{server.url}/api/tables", json.dumps(wanted).encode()))
    link = f"{server.url}/t/{ticket['table']}"
    command = ["node", "--experimental-websocket", "--no-warnings", EXAMPLES / "client.mjs", link]
    clients = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(2)]
    try:
        assert sorted(client.communicate(timeout=120)[0] for client in clients) == [
            "Lost.\n",
            "Won.\n",
        ]
    finally:
        for client in clients:
            client.kill()
