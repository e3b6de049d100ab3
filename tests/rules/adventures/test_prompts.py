"""What the adventures ask, show and tell."""

import pytest

from landnam.scenarios.desert_dragons.scenario import SCENARIO as DESERT_DRAGONS
from tests.rules.adventures import test_desert_dragons as dragons
from tests.rules.adventures import test_great_canal as canal
from tests.rules.adventures.test_into_the_unknown import afloat, find, keep, only_sea
from tests.rules.seafarers.positions import SHIP, at_sea, sail


def test_a_ship_that_would_reach_a_treasure_is_marked():
    t = afloat("C3.NE")
    sail(t, 0, "C4/NE")
    only_sea(t)
    t.deal(0, **SHIP)
    marked = {at for at, earns in t.earns(0, "ship").items() if "treasure" in earns}
    assert marked == t.ids("C5/NW")


def test_iu_6_a_treasure_that_may_be_kept_is_its_finders_secret():
    t = afloat("C3.NE")
    find(t, 0, "card")
    assert set(t.told("treasure_found")[0]) == {"seat", "at"}
    assert t.confided("treasure_found") == [{0: {"treasure": "card"}}]
    t.play(0, "keep treasure")
    assert (t.told("treasure_kept"), t.told("treasure_used")) == ([{"seat": 0, "count": 1}], [])


def test_dd_2_a_holdup_of_an_empty_hand_is_refused():
    t = dragons.attacked()
    t.deal(1, ore=1)
    t.roll(7)
    t.refuses(0, "rob 2", "nothing_to_take")
    assert t.choice(0, "rob")["widget"] == "player"


def test_dd_7_with_a_dragon_for_each_target_nobody_is_asked():
    t = dragons.attacked(C1=2, A2=1)
    t.roll(10)
    assert t.told("dragon_landed") == [{"source": "C1", "at": at} for at in ("B2", "D1")]
    assert t.asked == ("act", [0])


def test_dd_7_the_roller_chooses_again_while_dragons_are_short():
    t = dragons.attacked(C1=2, A2=1)
    t.lay("C2", number=10)
    t.roll(10)
    t.play(0, "dragon to C2")
    assert t.targets(0, "dragon") == {"B2", "D1"}


def test_can_7_a_knight_whose_activation_would_dig_is_marked():
    t = at_sea("great-canal")
    t.put_knight(1, "C3.NW", active=True)
    t.put_knight(0, "C3.SE", "A6.N")
    t.deal(0, grain=1)
    assert t.earns(0, "activate") == {t.at("C3.SE"): ["dig"]}
    t.play(0, "activate C3.SE")
    assert t.told("dug") == [{"at": "C3", "seats": [0, 1]}]
    t.put_knight(0, "C3.S", level=2)
    t.put_knight(1, "C3.N", level=2, active=True)
    t.remove_knight("C3.SE")
    t.deal(0, grain=1)
    assert t.earns(0, "activate") == {}


def test_the_last_dig_floods_the_basin_and_is_told():
    t = at_sea("great-canal")
    canal.dig(t, *canal.SITES[:7])
    t.put_knight(1, "B7.NW", active=True)
    t.put_knight(0, "B7.SE")
    t.deal(0, grain=1)
    t.play(0, "activate B7.SE")
    assert (t.told("canal_finished"), t.face("B2")) == ([{}], ("sea", None))
    assert t.view["canal"] | {"course": []} == {
        "course": [],
        "undug": [],
        "dug": 8,
        "digs": 8,
        "dry": [],
    }


def test_gc_6_gc_7_the_question_names_the_hex_and_the_conditions_that_are_waived():
    t = at_sea("greater-catan", 3)
    t.lay("A4", "forest")
    t.lay("B5", "hills")
    t.start_at(0, "B3.NE")
    t.leave_numbers()
    sail(t, 0, "B4/NW")
    assert t.question == ("move_number", {"at": "A4", "waived": 2})
    t.play(0, "number from F2")
    assert t.told("number_moved") == [
        {"seat": 0, "source": "F2", "at": "A4", "number": t.face("A4")[1]}
    ]
    assert "awaits_number" not in t.view["hexes"]["A4"]


def test_iu_7_the_hand_limit_is_raised_only_for_the_keeper():
    t = afloat("C3.NE")
    t.give_treasures(0, "card")
    assert [player["hand_limit"] for player in t.view["players"]] == [9, 7, 7, 7]


def test_iu_9_a_harbour_is_offered_at_the_start_of_a_turn_once_it_has_a_place():
    t = afloat()
    t.give_treasures(0, "card")
    keep(t, 0)
    t.play(0, "take harbour ore")
    only_sea(t)
    t.put(0, "settlement", "C3.NE")
    t.next_turn(0)
    assert t.question == ("place_harbour", {"good": "ore"})


def test_adv_9_a_treasure_of_one_resource_asks_for_one():
    t = afloat("C3.NE")
    find(t, 0, "resource")
    t.play(0, "use treasure")
    assert t.question == ("take", {"left": 1})


@pytest.mark.parametrize("reserve", [0, 1])
def test_a_barren_hex_pays_a_treasure_only_from_beyond_those_on_the_board(reserve):
    t = at_sea("treasure-islands")
    with t.editing() as s:
        rule = t.rule_named("Treasures")
        s.rows[rule.pile][:] = [len(s.rows[rule.chests]) + reserve, 0, 0, 0, 0]
        rule.from_reserve(s, 0)
        s.settle()
    assert list(t.game.chance_outcomes()) == ["open resource"] * reserve


def test_a_picture_shows_how_many_dragons_are_on_each_hex():
    view = dragons.attacked(C1=2, A2=1).view
    assert DESERT_DRAGONS.hex_letters(view) == {"C1": "D2", "A2": "D1"}
