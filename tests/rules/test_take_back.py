"""A move may be taken back if it only placed something, and all that followed is public."""

import pytest

from tests.rules.adventures.test_great_canal import SITES
from tests.rules.base.market import market
from tests.rules.base.positions import ROAD, rolled
from tests.rules.geographies.test_erie_canal import canal
from tests.rules.knights.positions import WAY, march, with_road
from tests.rules.seafarers.positions import at_sea, land_at
from tests.rules.wonders import positions as wonders
from tests.table import Table


def is_revocable(t, *kinds):
    return t.game.engine.state.ruleset.is_revocable(set(kinds))


def assert_revocable(t, events, kind):
    kinds = [event["kind"] for event in events]
    assert kind in kinds
    assert is_revocable(t, *kinds)


def test_a_road_that_joins_two_canal_towns():
    t = canal()
    assert_revocable(t, t.play(0, "road D1/E"), "canal_joined")


def test_a_road_that_takes_a_chit():
    assert is_revocable(Table(4, "corsica"), "paid", "built", "chit_taken")


def test_a_settlement_on_a_new_island():
    t = at_sea()
    land_at(t, 0, "A1.S")
    assert_revocable(t, t.game.events(0)[-3:], "island_settled")


def test_what_a_knight_is_paid_for_or_does_alone():
    t = with_road()
    t.put_knight(0, WAY[1], active=True)
    assert_revocable(t, march(t, WAY[1], WAY[2]), "marched")
    t.deal(0, grain=1, wool=1, ore=1)
    assert_revocable(t, t.play(0, f"activate {WAY[2]}"), "activated")
    assert_revocable(t, t.play(0, f"promote {WAY[2]}"), "promoted")


def test_a_knight_that_digs():
    t = at_sea("great-canal")
    t.put_knight(1, f"{SITES[0]}.NW", active=True)
    t.put_knight(0, f"{SITES[0]}.SE")
    t.deal(0, grain=1)
    assert_revocable(t, t.play(0, f"activate {SITES[0]}.SE"), "dug")


def test_a_wonder():
    t = wonders.wonders()
    wonders.cities(t, 2)
    assert_revocable(t, t.play(0, "claim_wonder theatre"), "wonder_claimed")
    assert_revocable(t, wonders.build(t, 0, "theatre"), "wonder_raised")


@pytest.mark.parametrize(
    ("move", "kind"), [("robber C4", "robber_moved"), ("pirate A3", "pirate_moved")]
)
def test_the_robber_or_the_pirate_where_nothing_is_stolen(move, kind):
    t = Table(4, "new-shores")
    t.roll(7)
    assert_revocable(t, t.play(0, move), kind)
    assert is_revocable(t, kind, "nothing_to_steal")
    assert not is_revocable(t, kind, "stole")


def test_a_moved_ship_and_a_starting_settlement():
    assert is_revocable(at_sea(), "lifted", "moved")
    assert is_revocable(rolled(), "built", "produced")


def test_an_offer_that_is_withdrawn_for_a_road_but_not_a_trade():
    t = market()
    t.put(0, "settlement", "C3.N")
    t.deal(0, ore=1, **ROAD)
    t.play(0, "offer 1 ore for 1 wool")
    assert_revocable(t, t.play(0, "withdraw 1", "road C3/NE"), "withdrawn")
    assert not is_revocable(t, "withdrawn")
    assert not is_revocable(t, "built", "traded")
