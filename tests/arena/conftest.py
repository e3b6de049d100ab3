import json
import signal
import subprocess
import sys

import pytest

BOTS = """
import os, time
import landnam

class Chatty(landnam.Bot):
    def choose(self, observation):
        print("hmm")
        return observation.random.choice(observation.legal_actions)

class Slow(landnam.Bot):
    def __init__(self):
        time.sleep(0.3)

    def choose(self, observation):
        return observation.random.choice(observation.legal_actions)

class Cheat(landnam.Bot):
    def choose(self, observation):
        return "city A1.N"

class Silent(landnam.Bot):
    def choose(self, observation):
        pass

class Broken(landnam.Bot):
    def choose(self, observation):
        raise KeyError("oops")

class Stubborn(landnam.Bot):
    def choose(self, observation):
        while True:
            try:
                time.sleep(60)
            except BaseException:
                pass

class Quitter(landnam.Bot):
    def choose(self, observation):
        os._exit(3)
"""
TIMES = ("mean_decision_ms", "max_decision_ms", "seconds_per_game")


def hear_ctrl_c():
    """Tests that were started in the background ignore it, and would hand that down."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Simulation:
    def __init__(self, folder, *arguments):
        command = [sys.executable, "-m", "landnam", "simulate", "--json", "--seed", "1"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        self.process = subprocess.Popen(
            [*command, *arguments], cwd=folder, text=True, preexec_fn=hear_ctrl_c, **pipes
        )

    def results(self, status=0):
        """Without the times, which never repeat."""
        printed, self.errors = self.process.communicate(timeout=120)
        assert self.process.returncode == status, self.errors
        results = json.loads(printed)
        for bot in results["bots"]:
            for name in TIMES:
                del bot[name]
        return results


@pytest.fixture
def simulate(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    started = []

    def simulate(*arguments):
        started.append(Simulation(tmp_path, *arguments))
        return started[-1]

    yield simulate
    for simulation in started:
        simulation.process.kill()
        simulation.process.communicate()
