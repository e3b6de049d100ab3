"""What the helpers ask, show and tell."""

import pytest

from tests.rules.base.positions import CARD
from tests.rules.helpers.positions import found, holding, ready
from tests.table import Table


def test_the_helpers_that_are_displayed_and_taken_are_told():
    t = found(Table(3, helpers="tiles", start="founding"))
    assert [x["helper"] for x in t.told("helper_displayed")] == t.view["helpers"]["display"]
    assert t.told("helper_taken") == [
        {"seat": seat, "helper": t.helper(seat)[0]} for seat in (2, 1, 0)
    ]


def test_help_20_each_step_of_the_forced_trade():
    t = ready("asla")
    t.deal(2, ore=1)
    t.play(0, "use asla", "name ore")
    assert t.question == ("demand", {"good": "ore"})
    t.play(0, "ask 1", "ask 2")
    assert t.told("had_none") == [{"seat": 0, "other": 1, "good": "ore"}]
    assert t.question == ("give_back", {"other": 2})
    t.play(0, "give ore")
    assert t.confided("gave_back") == [{seat: {"cards": {"ore": 1}} for seat in (0, 2)}]


@pytest.mark.parametrize(("name", "total"), [("hilda", 2), ("thorolf", 7), ("kaja", 2)])
def test_a_helper_that_gives_a_card_asks_for_one(name, total):
    t = holding(name)
    t.roll(total)
    t.play(0, f"use {name}")
    assert t.question == ("take", {"left": 1})


def test_help_26_one_card_is_taken_from_the_leaders_hand():
    t = ready("ryan")
    t.put(1, "settlement", "A1.N")
    t.deal(1, ore=2)
    t.play(0, "use ryan", "visit 1")
    assert t.question == ("take_from_hand", {"other": 1, "left": 1})
    assert t.confided("hand_seen") == [{0: {"hand": {"ore": 2}}}]


def test_help_28_help_29_two_cards_of_a_kind_are_needed_and_go_to_the_bank():
    t = ready("jean")
    t.deal(0, ore=1, wool=1)
    t.refuses(0, "use jean", "no_pair")
    t.deal(0, ore=2)
    t.play(0, "use jean", "bank 2 ore for wool")
    assert t.hand(0) == {"wool": 1}


def test_help_25_the_cards_seen_are_counted_and_the_price_must_be_in_hand():
    t = ready("diara")
    t.deal(0, **CARD)
    t.play(0, "use diara")
    t.refuses(0, "pay 1 wool 2 grain", "cannot_pay")
    t.play(0, "pay 1 wool 1 grain 1 ore")
    for card in ("knight", "monopoly", "knight"):
        t.chance(f"draw {card}")
    assert {x["target"]: x["limit"] for x in t.choice(0, "keep_card")["picks"]} == {
        "knight": 2,
        "monopoly": 1,
    }
    assert t.confided("card_seen")[1] == {0: {"card": "monopoly"}}


def test_help_30_among_deserts_other_land_is_refused_as_no_desert():
    t = ready("digur", players=5)
    t.put_robber("A1")
    t.play(0, "use digur")
    t.refuses(0, "banish to A2", "not_a_desert")
    t = ready("digur", game="through-the-desert")
    t.put_robber(next(x for x, land in t.view["hexes"].items() if land["number"]))
    t.play(0, "use digur")
    sea = next(x for x, land in t.view["hexes"].items() if land["terrain"] == "sea")
    t.refuses(0, f"banish to {sea}", "not_a_desert")


def test_help_32_swapped_cards_come_back_in_the_order_in_which_they_went_under():
    t = ready("carla")
    with t.editing() as s:
        cards = t.rule_named("Development")
        s.rows[cards.deck][:] = [0] * len(cards.names)
        s.rows[cards.bottom][:] = map(cards.names.index, ("monopoly", "knight", "road_building"))
    for card in ("monopoly", "knight", "road_building"):
        t.deal(0, **CARD)
        t.play(0, "buy development_card")
        assert t.game.chance_outcomes() == {f"draw {card}": 1}
        t.chance(f"draw {card}")
