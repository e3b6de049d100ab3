import json
import subprocess
import sys

import pytest

import landnam
from tests.review.games import spoilt

BOTS = """
import landnam

class First(landnam.Bot):
    def choose(self, observation):
        return observation.legal_actions[0]
"""


@pytest.fixture
def run(tmp_path):
    (tmp_path / "my bots.py").write_text(BOTS)
    (tmp_path / "typo.py").write_text("def (")

    def run(*arguments):
        command = [sys.executable, "-m", "landnam", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)

    return run


def simulate(run, *arguments):
    done = run("simulate", "base", "--json", *arguments)
    assert (done.returncode, done.stderr) == (0, "")
    summary = json.loads(done.stdout)
    for bot in summary["bots"]:
        assert bot.pop("max_decision_ms") >= bot.pop("mean_decision_ms") >= 0
        assert bot.pop("seconds_per_game") >= 0
    return summary


def test_the_version_says_which_build_runs(run):
    assert run("--version").stdout == f"landnam {landnam.__version__} (pure Python)\n"


def test_games_lists_the_catalogue(run):
    assert "base: 2-6 players" in run("games").stdout
    assert json.loads(run("games", "--json").stdout)[0]["name"] == "base"


def test_a_seed_gives_the_same_result_at_any_number_of_jobs(run):
    arguments = ("--bots", "normal,random,my bots.py:First", "--games", "3", "--seed", "5")
    alone = simulate(run, *arguments, "--jobs", "1", "--set", "points_to_win=5")
    assert alone == simulate(run, *arguments, "--jobs", "2", "--set", "points_to_win=5")
    assert [bot["name"] for bot in alone["bots"]] == ["normal", "random", "my bots.py:First"]
    assert sum(bot["wins"] for bot in alone["bots"]) == alone["finished"] == alone["games"] == 3


def test_seats_rotate_and_the_records_verify(run, tmp_path):
    arguments = ("--bots", "normal,random", "--games", "2", "--seed", "1", "--records", "out")
    summary = simulate(run, *arguments, "--set", "friendly_robber=true")
    records = sorted((tmp_path / "out").iterdir())
    assert [landnam.load(path).winners for path in records] == [[0], [1]]
    assert summary["bots"][0]["wins"] == 2
    assert summary["decisions"] == sum(path.read_text().count('"action"') for path in records)
    assert run("verify", *map(str, records)).stdout.count(": ok") == 2
    assert "already holds records" in run("simulate", "base", *arguments).stderr


def test_a_game_past_the_turn_limit_is_unfinished(run):
    summary = simulate(run, "--bots", "random,random", "--games", "2", "--max-turns", "5")
    assert (summary["finished"], summary["median_turns"]) == (0, 5)


def test_verify_names_the_bad_record_and_checks_the_rest(run, tmp_path):
    landnam.new_game(seed=1).save(tmp_path / "good.jsonl")
    (tmp_path / "bad.jsonl").write_text("{}")
    done = run("verify", "bad.jsonl", "good.jsonl")
    verdict = "The dice are not proven: the record has no commitment."
    assert (done.returncode, done.stdout) == (
        1,
        f"good.jsonl: ok, 0 turns, unfinished. {verdict}\n",
    )
    assert done.stderr.startswith("bad.jsonl: Line 1")


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("simulate|bas|--bots|random,random", "Did you mean 'base'"),
        ("simulate|base", "--bots"),
        ("simulate|base|--bots|random", "2 to 6 players"),
        ("simulate|base|--bots|random,clever", "no bot 'clever'"),
        ("simulate|base|--bots|random,gone.py:Bot", "no file gone.py"),
        ("simulate|base|--bots|random,typo.py:Bot", "SyntaxError"),
        ("simulate|base|--bots|random,my bots.py:Last", "called 'Last'"),
        ("simulate|base|--bots|random,random|--sequential", "two different bots"),
        ("simulate|base|--bots|random,random|--games|0", "--games"),
        ("simulate|base|--bots|random,random|--set|board", "OPTION=VALUE"),
        ("simulate|base|--bots|random,random|--set|points_to_win=2.5", "whole number"),
        ("simulate|base|--bots|random,random|--records|typo.py", "Cannot make typo.py"),
        ("verify|gone.jsonl", "No such file"),
        ("serve|--port|0|--database|nonsense", "database cannot be opened"),
        ("--port|0|--database|sqlite:///typo.py", "not a database"),
        ("play", "No such command"),
    ],
)
def test_a_mistake_gets_one_line_and_a_failing_exit(run, command, words):
    done = run(*command.split("|"))
    assert done.returncode != 0
    (line,) = done.stderr.splitlines()
    assert words in line


def test_a_review_names_a_poor_start_in_words_and_in_json(run, tmp_path):
    spoilt().save(tmp_path / "game.jsonl")
    first = json.loads(run("review", "game.jsonl", "--json").stdout)["mistakes"][0]
    assert (first["move"], first["seat"]) == (0, 0)
    words = (
        f"Move 0, turn 0: {first['played']} cost {first['cost']:.1%}. Better: {first['better']}."
    )
    assert words in run("review", "game.jsonl").stdout


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "The file is empty."),
        ('{"eventHistory": [', "cut off"),
        ("# Notes", "no Landnam record"),
    ],
)
def test_a_review_of_a_damaged_file_names_the_cause(run, tmp_path, content, cause):
    (tmp_path / "game.json").write_text(content)
    done = run("review", "game.json")
    assert (done.returncode, done.stdout, cause in done.stderr) == (1, "", True)
