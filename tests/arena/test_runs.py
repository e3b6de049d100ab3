"""Runs that meet trouble: a user's faulty bot, Ctrl-C, and a lost node."""

import pickle
import signal
import time

import pytest

import landnam
from landnam.arena.plan import Plan
from tests.maps.samples import COVE


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        ("Cheat", "'city A1.N' is refused"),
        ("Silent", "'None' is refused"),
        ("Broken", "KeyError('oops')"),
        ("Stubborn", "within 0.3 seconds"),
        ("Quitter", "ended its process"),
    ],
)
def test_a_faulty_bot_is_named_and_the_run_goes_on(simulate, bot, words):
    flags = ("--games", "2", "--jobs", "1", "--move-seconds", "0.3")
    run = simulate("dice", "--bots", f"random,mine.py:{bot}", *flags)
    results = run.results()
    assert results["finished"] == 2
    assert [each["faults"] for each in results["bots"]] == [0, 2]
    (line,) = run.errors.splitlines()
    assert f"mine.py:{bot} failed in 2 of 2 games" in line
    assert words in line


def test_what_a_bot_prints_stays_out_of_the_results(simulate):
    assert simulate("dice", "--bots", "mine.py:Chatty", "--games", "1").results()["finished"] == 1


def test_the_sequential_test_stops_at_the_same_game_at_any_number_of_jobs(simulate):
    arguments = ("dice", "--bots", "random,easy", "--sequential")
    alone = simulate(*arguments, "--jobs", "1").results()
    assert alone["sequential"] == {"bots": ["random", "easy"], "better": "easy"}
    assert alone["games"] < 20
    assert alone == simulate(*arguments, "--jobs", "3").results()


def wait_for_records(folder, count):
    deadline = time.monotonic() + 90
    while len(list(folder.glob("game-*.jsonl"))) < count:
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_ctrl_c_keeps_the_games_that_have_ended(simulate, tmp_path):
    run = simulate("dice", "--bots", "mine.py:Slow", "--games", "9999", "--records", "out")
    wait_for_records(tmp_path / "out", 3)
    run.process.send_signal(signal.SIGINT)
    results = run.results(status=130)
    scores = [landnam.load(path).scores[0] for path in (tmp_path / "out").iterdir()]
    assert results["interrupted"]
    assert results["games"] == len(scores) >= 3
    assert results["bots"][0]["mean_score"] == round(sum(scores) / len(scores), 3)


def test_a_cluster_that_loses_a_node_gives_the_same_result(simulate, tmp_path, monkeypatch):
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # Keeps it on loopback.
    from ray.cluster_utils import Cluster

    arguments = ("cards", "--bots", f"{tmp_path / 'mine.py'}:Slow,random", "--games", "12")
    node = {"num_cpus": 1, "object_store_memory": 80 << 20}
    quick = {"health_check_period_ms": 500, "health_check_failure_threshold": 3}
    head = {**node, "include_dashboard": False, "_system_config": quick}
    cluster = Cluster(initialize_head=True, head_node_args=head)
    try:
        second = cluster.add_node(**node)
        run = simulate(*arguments, "--ray", cluster.address, "--records", "out")
        wait_for_records(tmp_path / "out", 3)
        cluster.remove_node(second, allow_graceful=False)
        assert len(list((tmp_path / "out").iterdir())) < 12
        results = run.results()
    finally:
        cluster.shutdown()
    assert results == simulate(*arguments).results()


def test_a_map_is_read_once_and_travels_with_the_plan(tmp_path):
    (cove := tmp_path / "cove.toml").write_text(COVE)
    plan = Plan("base", ("random",) * 2, {"map": str(cove)}, 1, 10)
    first = plan.deal(plan.key(0))
    cove.unlink()
    assert pickle.loads(pickle.dumps(plan)).deal(plan.key(0)).view(0) == first.view(0)
