from random import Random

import pytest

from landnam.arena.evidence import interval
from landnam.arena.plan import Outcome, Plan
from landnam.arena.summary import Summary

PLAN = Plan("base", ("a", "b", "b", "b"), {}, 1, 1000)


def outcome(number, winner, turns=60):
    wins = [float(seat == winner) for seat in range(4)]
    return Outcome(number, True, turns, wins, [5] * 4, [1] * 4, [0.0] * 4, [0.0] * 4, {})


def verdict(seed, edge, games):
    """Seat 0 has an advantage, whoever sits there."""
    summary, random = Summary(PLAN, sequential=True), Random(seed)
    for number in range(games):
        odds = [
            (1.5 if seat == 0 else 1) * (edge if seat == number % 4 else 1) for seat in range(4)
        ]
        summary.add(outcome(number, random.choices(range(4), odds)[0]))
        if summary.better():
            break
    return summary.better()


def test_the_interval_is_wilsons():
    assert interval(40, 100) == pytest.approx((0.3094, 0.4980), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_equal_bots_are_seldom_told_apart_however_often_one_looks():
    assert sum(verdict(seed, 1, 400) is not None for seed in range(200)) <= 10


@pytest.mark.parametrize(("edge", "better"), [(2, "a"), (0.5, "b")])
def test_a_real_difference_is_found(edge, better):
    assert {verdict(seed, edge, 2000) for seed in range(20)} == {better}


def test_wins_are_counted_by_bot_and_by_seat():
    summary = Summary(PLAN)
    for number, turns in enumerate((50, 61, 70, 90)):
        summary.add(outcome(number, 0, turns))
    results = summary.to_json()
    assert [bot["wins"] for bot in results["bots"]] == [1, 1, 1, 1]
    assert [seat["wins"] for seat in results["seats"]] == [4, 0, 0, 0]
    assert results["turn_quartiles"] == [50, 55.5, 65.5, 80, 90]
