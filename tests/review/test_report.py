"""The review of a whole game."""

import json
import random

import pytest

import landnam
from landnam.catalogue import GAMES
from landnam.importers.games import reading
from landnam.kernel.action import NOBODY, Action
from landnam.review.fortunes import Fortunes, fortunes
from landnam.review.report import report, review
from landnam.review.verdicts import Mistake, Verdict, verdicts
from landnam.server.protocol.analysis import Analysis
from tests.importers.samples import FOLDER, needs_samples
from tests.review.games import played_out, spoilt
from tests.table import Table


def decisions(game):
    history = game.engine.history
    moves = zip(history.movers, history.moves, strict=True)
    return [(seat, action.text) for seat, action in moves if seat != NOBODY]


def assert_sound(game):
    found = review(game)
    Analysis.model_validate_json(json.dumps({"progress": 1, **found}))
    chances, made = found["win_chances"], decisions(game)
    assert len(chances) == len(made) + 1
    assert all(sum(by_seat) == pytest.approx(1, abs=1e-3) for by_seat in chances)
    for mistake in found["mistakes"]:
        assert made[mistake["move"]] == (mistake["seat"], mistake["played"])
        assert mistake["better"] != mistake["played"]
        assert 0 < mistake["cost"] <= 1
        assert mistake["reasons"]
    for seat, summary in enumerate(found["seats"]):
        change = chances[-1][seat] - chances[0][seat]
        assert sum(summary["changes"].values()) == pytest.approx(change, abs=2e-3)
    return found


def test_a_poor_start_is_its_seats_costliest_mistake_and_shows_in_the_graph():
    game = spoilt()
    found = assert_sound(game)
    own = [mistake for mistake in found["mistakes"] if mistake["seat"] == 0]
    assert max(own, key=lambda mistake: mistake["cost"])["move"] == 0
    assert found["win_chances"][2][0] < found["win_chances"][0][0] - 0.1
    assert found["win_chances"][-1] == [seat in game.winners for seat in range(3)]


@pytest.mark.parametrize("name", GAMES)
def test_the_first_rounds_of_any_game_can_be_reviewed(name):
    players = min(count for count in GAMES[name].players if count > 1)
    game, chooser = landnam.new_game(name, players, seed=1), random.Random(0)
    while game.turn <= 3 * players:
        seat = game.waiting_for[0]
        game.play(seat, chooser.choice(game.legal_actions(seat)))
    assert assert_sound(game)["mistakes"]


def test_a_solo_game_is_judged_by_its_score():
    weak, strong = [played_out(landnam.new_game("dice", 1, seed=1), x) for x in ("easy", "expert")]
    assert review(strong)["mistakes"] == []
    assert assert_sound(weak)["mistakes"]


def test_a_review_in_parts_is_the_same_as_in_one():
    game = spoilt()
    whole = list(verdicts(game))
    assert list(verdicts(game, len(whole) // 2)) == whole[len(whole) // 2 :]


def test_a_roll_counts_for_the_dice_and_a_theft_for_the_robber():
    table = Table(start="dealt")
    table.roll(8)
    told = fortunes(table.game).causes
    assert [cause for cause, by_seat in told.items() if any(by_seat)] == ["dice"]
    table.play(0, "end")
    table.roll(7)
    table.play(1, "robber C1")
    while table.game.chance_outcomes() or "end" not in table.legal(1):
        table.chance(None) if table.game.chance_outcomes() else table.play(1, min(table.legal(1)))
    later = fortunes(table.game).causes
    assert later["dice"] == told["dice"]
    assert [any(later[cause]) for cause in ("sevens", "robber", "trades")] == [True, True, False]


def test_a_purchase_that_is_put_off_for_three_turns_is_one_mistake_and_much_later_another():
    end, city = Action("end", "end"), Action("city A1.N", "city")
    judged = [
        Verdict(move, turn, 0, end, 1.0, Mistake(city, None, [], cost))
        for move, (turn, cost) in enumerate([(1, 0.04), (3, 0.06), (5, 0.05), (21, 0.02)])
    ]
    found = report(Fortunes([[0.5, 0.5]] * 5, {}, {}), judged)
    assert [mistake["move"] for mistake in found["mistakes"]] == [1, 3]
    assert found["seats"][0]["changes"]["decisions"] == -0.08


def test_a_poor_move_of_the_robber_counts_as_a_decision_and_not_twice():
    poor, good = Action("robber A1", "robber"), Action("robber A2", "robber")
    told = Fortunes([[0.5, 0.5], [0.4, 0.6]], {"robber": [-0.1, 0.1]}, {0: "robber"})
    found = report(told, [Verdict(0, 1, 0, poor, 1.0, Mistake(good, None, [], 0.15))])
    assert found["seats"][0]["changes"] == {"robber": 0.05, "decisions": -0.15, "rest": 0}


@needs_samples
def test_a_real_game_is_reviewed():
    assert assert_sound(reading.read(FOLDER / "colonist" / "game-02.json.gz"))["mistakes"]
