"""What the review calls a mistake, and why."""

import pytest

import landnam
from landnam.kernel.hidden import redeal
from landnam.kernel.luck import Luck, new_key
from landnam.review.verdicts import judge_of, verdict_on
from tests.bots.test_normal import in_turn
from tests.review.games import played_out, poorest_site
from tests.rules.base.test_development import ride
from tests.table import Table


def verdict(game, seat, text):
    observation = landnam.observe(game, seat)
    (played,) = [action for action in observation.legal_actions if action.text == str(text)]
    return verdict_on(judge_of(observation.knowledge.blank), observation, played)


def mistake(game, seat, text):
    found = verdict(game, seat, text)[1]
    return found, [why.key for why in found.reasons]


def test_a_start_at_the_poorest_site_is_a_mistake_for_its_income():
    game = landnam.new_game(seed=1)
    found, reasons = mistake(game, 0, poorest_site(game))
    assert found.better.kind == "settlement"
    assert found.cost > 0.05
    assert "income" in reasons


def test_sitting_on_nine_cards_that_pay_for_a_city_is_a_mistake():
    table = in_turn({0: {"ore": 5, "grain": 4}})
    found, reasons = mistake(table.game, 0, "end")
    assert found.better.kind == "city"
    assert reasons[0] in ("points", "income")
    assert (found.reasons[1].key, found.reasons[1].count) == ("risk", 9)


def test_a_trade_with_the_bank_is_named_with_the_city_that_it_pays_for():
    table = in_turn({0: {"ore": 2, "grain": 2, "brick": 4}}, points_to_win=3)
    found, reasons = mistake(table.game, 0, "end")
    assert (found.better.text, found.follow_up.kind) == ("bank 4 brick for ore", "city")
    assert reasons == ["wins"]


def test_blocking_ones_own_richest_hex_is_a_mistake():
    table = Table(start="dealt")
    table.roll(7)
    s = table.game.engine.state
    (own, *_) = sorted(
        (
            action
            for action in table.game.legal_actions(0)
            if {s.site_owner[x] for x in s.rules.graph.hex_sites[action.a]} == {0, -1}
        ),
        key=lambda action: abs(7 - s.numbers[action.a]),
    )
    assert "unblocked" in mistake(table.game, 0, own)[1]


def test_keeping_the_knight_that_takes_the_largest_army_is_not_said_to_serve_that_race():
    table = Table()
    table.give_cards(0, knight=3)
    ride(table, 0, 2)
    table.next_turn(0)
    observation = landnam.observe(table.game, 0)
    judge = judge_of(observation.knowledge.blank)
    judge.look(observation)
    outcomes = {action.text: judge.study(action) for action in observation.legal_actions}
    reasons = judge.reasons(outcomes["roll"], outcomes["play knight"], False)
    assert "largest_army" not in [why.key for why in reasons]


def about_to_win():
    """Seat 0 lacks one ore for the city that wins, and asks for it. All can see its hand."""
    table = in_turn({}, points_to_win=3)
    table.deal(0, ore=2, grain=2, wool=1)
    table.deal(1, ore=1)
    table.play(0, "offer 1 wool for 1 ore to 1")
    return table


def test_giving_the_leader_the_winning_card_is_a_mistake():
    found, reasons = mistake(about_to_win().game, 1, "accept 1")
    assert (found.better.text, reasons) == ("decline 1", ["denies_win"])


def test_a_refusal_is_not_judged():
    assert verdict(about_to_win().game, 1, "decline 1") is None


def test_the_order_of_two_purchases_in_a_turn_is_no_mistake():
    table = in_turn({0: {"ore": 6, "grain": 4}})
    for site in table.pieces(0, "settlement"):
        assert verdict(table.game, 0, f"city {site}")[1] is None


@pytest.mark.parametrize(
    ("name", "options"),
    [("base", {}), ("base", {"knights": True}), ("fog-islands", {}), ("cards", {})],
    ids=str,
)
def test_nothing_that_a_player_could_not_see_changes_a_verdict(name, options):
    """Neither the others' cards, nor the dice to come."""
    game = played_out(landnam.new_game(name, seed=2, **options), until_turn=24)
    bot, compared, marked = landnam.bot("normal"), 0, 0
    while compared < 3 or not marked:
        seat = game.waiting_for[0]
        seen, other = landnam.observe(game, seat), game.copy(seed=compared)
        s = other.engine.state
        known = dict(zip(s.ruleset.hand_rows, seen.knowledge.known, strict=False))
        redeal(s, seat, Luck(new_key(1)), known)
        if s.rows != game.engine.state.rows and len(seen.legal_actions) > 2:
            compared += 1
            for action in (*seen.legal_actions[:2], seen.legal_actions[-1]):
                found = verdict(game, seat, action)
                assert verdict(other, seat, action) == found
                marked += bool(found and found[1])
        game.play(seat, bot.choose(seen))
