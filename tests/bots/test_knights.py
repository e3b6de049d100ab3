"""`normal` in Cities & Knights and its two adventures."""

import pytest

from tests.bots.test_normal import choice, play_turn
from tests.table import Table


def town(**hand):
    """Seat 0 has rolled. It has a city and a settlement, and two rivals have a city each."""
    table = Table(3, knights=True, player_trades=False)
    table.put(0, "city", "C2.N")
    table.put(0, "settlement", "D3.S")
    table.line(0, ["C2.N", "C2.NE", "C2.SE"])
    table.put(1, "city", "A2.N")
    table.put(2, "city", "E1.SW")
    return rolled(table, hand)


def rolled(table, hand):
    table.roll()
    table.deal(0, **hand)
    table.forget()
    return table


def test_it_builds_and_activates_a_knight_before_the_barbarians_land():
    table = town(wool=1, ore=1, grain=1)
    table.put_barbarians(distance=1)
    play_turn(table, 0)
    assert table.view["barbarians"]["contributions"][0] == 1
    assert 0 not in table.view["barbarians"]["losers"]


def test_it_trades_with_the_bank_for_the_grain_that_saves_its_city():
    table = town(brick=4)
    table.put_knight(0, "C2.SE")
    table.put_barbarians(distance=1)
    assert play_turn(table, 0)[:2] == ["bank 4 brick for grain", table.text("activate C2.SE")]


def test_it_takes_a_metropolis_from_a_rival():
    table = town(paper=5)
    table.improve(0, science=4)
    table.improve(1, science=4)
    table.put_metropolis(1, "science", "A2.N")
    play_turn(table, 0)
    assert table.standing(0)["sources"]["metropolises"] == 2


@pytest.mark.parametrize(
    ("card", "hand"),
    [("merchant", {}), ("engineer", {}), ("medicine", {"ore": 2, "grain": 1}), ("crane", {})],
)
def test_it_plays_a_progress_card_that_pays_at_once(card, hand):
    table = town(**hand)
    table.give_progress(0, **{card: 1})
    assert choice(table.game, 0) == f"play {card}"


def test_it_activates_the_second_knight_at_a_site_of_the_canal():
    table = Table(3, "great-canal", player_trades=False)
    table.put_knight(0, "D3.N", active=True)
    table.put_knight(0, "D3.S", "A2.N", level=2)
    assert play_turn(rolled(table, {"grain": 1}), 0)[0] == table.text("activate D3.S")
    assert table.standing(0)["sources"]["canal"] == 2


def test_its_knight_in_the_enchanted_land_fights_the_dragon_that_it_stands_on():
    table = Table(3, "enchanted-land", player_trades=False)
    table.put_knight(0, "E3.S", level=2, active=True)
    assert choice(rolled(table, {}).game, 0) == table.text("fight E3.S")
