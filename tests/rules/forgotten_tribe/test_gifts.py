"""Taking the tribe's gifts."""

import pickle

import landnam
from tests.conformance.play import census
from tests.rules.forgotten_tribe.positions import (
    approach,
    fetch,
    gifts,
    held,
    holding_two,
    table,
    with_harbours,
)
from tests.rules.seafarers.positions import odds, sail, settle
from tests.table import Table


def collected(t, side, gift, good=None, seat=0):
    return {"kind": "gift_collected", "seat": seat, "at": t.at(side), "gift": gift, "good": good}


def points(t, seat=0):
    return t.standing(seat)["sources"]["gifts"]


def test_a_ship_on_the_very_side_takes_a_public_point():
    """SCN-26, SCN-27"""
    t = table()
    t.put(0, "ship", "A5/NE")
    sail(t, 0, "A5/NW")
    assert (points(t), len(gifts(t.view, "point"))) == (0, 8)
    t.deal(0, lumber=1, wool=1)
    assert t.earns(0, "ship") == {t.at("A4/NE"): ["gift_point"]}
    events = sail(t, 0, "A4/NE")
    assert events[-1] == collected(t, "A4/NE", "point")
    assert [player["points"] for player in t.view["players"]] == [1, 0, 0, 0]
    assert (points(t), t.at("A4/NE") in gifts(t.view, "point")) == (1, False)
    assert (len(gifts(t.view, "point")), t.asked) == (7, ("act", [0]))


def test_a_moved_ship_takes_a_gift_which_is_kept_and_not_replaced():
    """SCN-26"""
    t = table()
    t.put(0, "settlement", "C2.N")
    t.put(0, "ship", "A2/NW", "C2/NW")
    t.play(0, "move ship C2/NW")
    assert t.earns(0, "place_ship") == {t.at("A1/NE"): ["gift_point"]}
    assert collected(t, "A1/NE", "point") in t.play(0, "move to A1/NE")
    t.next_turn(0)
    t.roll()
    t.play(0, "move ship A1/NE", "move to C2/NW")
    assert [event["kind"] for event in sail(t, 0, "A1/NE")] == ["paid", "built"]
    assert points(t) == 1


def test_a_road_takes_nothing():
    """SCN-26"""
    t = table()
    t.put(0, "road", "A1/E")
    t.deal(0, lumber=1, brick=1)
    assert t.earns(0, "road") == {}
    t.play(0, "road A1/NE")
    assert (points(t), len(gifts(t.view, "point"))) == (0, 8)


def test_a_point_can_win():
    """SCN-27"""
    t = table(points_to_win=3)
    t.put(0, "city", "C2.N")
    fetch(t, 0, "A4/NE")
    assert t.game.winners == [0]


def test_the_cards_leave_the_deck_before_play_and_nobody_sees_them():
    """SCN-25"""
    t = Table(4, "forgotten-tribe", start="founding")
    supply = census(t.game)
    assert odds(t, 25) == {
        "knight": 14,
        "victory_point": 5,
        "road_building": 2,
        "year_of_plenty": 2,
        "monopoly": 2,
    }
    for card in ("monopoly", "monopoly", "knight", "victory_point"):
        assert t.chance(f"set aside {card}") == []
    assert (t.asked, census(t.game)) == (("found_settlement", [0]), supply)
    one, other = table(aside=["knight"] * 4), table(aside=["victory_point"] * 4)
    for seat in (0, 1, None):
        assert one.game.view(seat) == other.game.view(seat)
        assert one.game.events(seat) == other.game.events(seat)
    for seat in range(4):
        seen = [pickle.dumps(landnam.observe(each.game, seat)) for each in (one, other)]
        assert seen[0] == seen[1]


def test_a_card_that_is_a_gift_cannot_be_bought():
    """SCN-25"""
    t = table(aside=["monopoly", "monopoly", "knight", "victory_point"])
    t.deal(0, wool=1, grain=1, ore=1)
    t.play(0, "buy development_card")
    assert odds(t, 21) == {
        "knight": 13,
        "victory_point": 4,
        "road_building": 2,
        "year_of_plenty": 2,
    }


def test_a_card_is_seen_by_its_taker_alone_and_waits_a_turn():
    """SCN-27"""
    t = table()
    supply = census(t.game)
    approach(t, 0, "A1/W")
    t.deal(0, lumber=1, wool=1)
    assert t.earns(0, "ship") == {t.at("A1/W"): ["gift_card"]}
    assert sail(t, 0, "A1/W")[-1] == collected(t, "A1/W", "card")
    assert odds(t, 4) == {"knight": 2, "monopoly": 1, "victory_point": 1}
    t.chance("draw monopoly")
    assert t.game.events(0)[-1] == {"kind": "card_drawn", "seat": 0, "card": "monopoly"}
    assert t.game.events(1)[-1] == t.game.events(None)[-1] == {"kind": "card_drawn", "seat": 0}
    assert (t.cards(0), t.view["piles"]["development"]) == ({"monopoly": 1}, 21)
    assert (len(gifts(t.view, "card")), census(t.game)) == (3, supply)
    t.refuses(0, "play monopoly", "just_bought")
    t.next_turn(0)
    assert "play monopoly" in t.legal(0)
    t.roll()
    t.put(0, "ship", "G1/NW")
    sail(t, 0, "G1/W")
    assert odds(t, 3) == {"knight": 2, "victory_point": 1}


def test_a_victory_card_wins_at_once_though_the_deck_is_empty():
    """SCN-27"""
    t = table(points_to_win=3)
    t.put(0, "city", "C2.N")
    t.give_cards(1, knight=12, road_building=2, year_of_plenty=2, monopoly=1, victory_point=2)
    t.give_cards(2, victory_point=2)
    assert t.view["piles"]["development"] == 0
    fetch(t, 0, "A1/W")
    t.chance("draw victory_point")
    assert t.game.winners == [0]


def test_a_harbour_goes_at_once_to_an_own_coast_and_works():
    """SCN-28, SCN-29"""
    t = with_harbours(table(), A4_NW="ore")
    t.put(0, "settlement", "C2.N", "D3.S")
    t.put(0, "city", "C4.N")
    t.put(0, "road", "C2/NE")
    t.put(1, "ship", "C4/NE")
    t.put(1, "settlement", "C6.N")
    approach(t, 0, "A4/NW")
    t.deal(0, lumber=1, wool=1)
    assert t.earns(0, "ship")[t.at("A4/NW")] == ["gift_harbour"]
    others = {at: x for at, x in gifts(t.view, "harbour").items() if at != t.at("A4/NW")}
    assert sail(t, 0, "A4/NW")[-1] == collected(t, "A4/NW", "harbour", "ore")
    assert (t.view["ask"], t.game.waiting_for) == (
        {"key": "place_harbour", "params": {"good": "ore"}},
        [0],
    )
    assert t.legal(0) == {f"harbour {x}" for x in t.ids("C2/NE", "C2/NW", "C4/NE", "C4/NW")}
    assert t.choice(0, "place_harbour")["widget"] == "board"
    for side in ("C6/NE", "B1/E", "D3/SE"):
        t.refuses(0, f"harbour {side}", "no_harbour_place")
    t.refuses(0, "end", "not_now")
    at = t.at("C4/NE")
    assert t.play(0, "harbour C4/NE") == [
        {"kind": "harbour_placed", "seat": 0, "at": at, "good": "ore"}
    ]
    assert t.view["harbours"] == [{"link": at, "rate": 2, "good": "ore", "by": "building"}]
    assert (held(t, 0), gifts(t.view, "harbour"), t.asked) == ({}, others, ("act", [0]))
    assert t.game.view(0)["me"]["rates"] == {
        "lumber": 4,
        "brick": 4,
        "wool": 4,
        "grain": 4,
        "ore": 2,
    }


def test_a_harbour_shares_no_corner_with_another():
    """SCN-28"""
    t = with_harbours(table(), A4_NW="any", G4_SE="wool")
    t.put(0, "settlement", "C2.N", "C3.N")
    fetch(t, 0, "A4/NW")
    [placed] = t.play(0, "harbour C2/NE")
    assert (placed["good"], placed["rate"]) == ("any", 3)
    assert set(t.game.view(0)["me"]["rates"].values()) == {3}
    fetch(t, 0, "G4/SE")
    assert t.targets(0, "harbour") == t.ids("C3/NE")


def test_a_harbour_without_a_place_is_held_in_public_until_a_settlement_allows_it():
    """SCN-28, SCN-29"""
    t = with_harbours(table(), A4_NW="ore")
    fetch(t, 0, "A4/NW")
    assert ([held(t, seat) for seat in (0, 1)], t.asked) == ([{"ore": 1}, {}], ("act", [0]))
    assert (t.game.view(0)["me"]["rates"]["ore"], t.view["harbours"]) == (4, [])
    t.put(0, "road", "D3/SE", "C2/NE")
    settle(t, 0, "D3.S")
    t.next_turn(0)
    t.roll()
    settle(t, 0, "C2.N")
    assert t.targets(0, "harbour") == t.ids("C2/NE", "C2/NW")
    t.play(0, "harbour C2/NW")
    assert (held(t, 0), t.game.view(0)["me"]["rates"]["ore"]) == ({}, 2)


def test_the_holder_of_several_harbours_chooses_which_goes_down():
    """SCN-29"""
    t = holding_two("C2.N", "C4.N")
    assert (held(t, 0), t.asked) == ({"any": 1, "ore": 1}, ("act", [0]))
    settle(t, 0, "C2.N")
    assert (t.asked, t.legal(0)) == (("pick_harbour", [0]), {"unload any", "unload ore"})
    assert t.choice(0, "pick_harbour")["widget"] == "options"
    t.refuses(0, "unload wool", "harbour_not_held")
    t.refuses(0, "end", "not_now")
    t.play(0, "unload ore", "harbour C2/NE")
    assert (held(t, 0), t.asked) == ({"any": 1}, ("act", [0]))
    settle(t, 0, "C4.N")
    assert t.view["ask"] == {"key": "place_harbour", "params": {"good": "any"}}


def test_held_harbours_go_down_one_after_another_when_a_coast_appears():
    """SCN-29: on a user's map, fog can lift beside a building."""
    t = holding_two()
    t.put(0, "settlement", "C2.N", "C4.N")
    t.next_turn(0)
    t.play(0, "unload any", "harbour C2/NE", "harbour C4/NE")
    assert [x["good"] for x in t.view["harbours"]] == [None, "ore"]
    assert t.asked == ("roll", [0])


def test_road_building_settles_each_gift_before_its_second_ship():
    """SCN-26, SCN-29"""
    t = table()
    t.put(0, "settlement", "C2.N")
    approach(t, 0, "A4/NW")
    t.give_cards(0, road_building=1)
    t.play(0, "play road_building", "ship A4/NW")
    assert t.asked == ("place_harbour", [0])
    t.play(0, "harbour C2/NE", "ship A4/NE")
    assert (points(t), t.asked) == (1, ("act", [0]))


def test_the_second_of_a_pair_and_a_special_builder_take_gifts_too():
    """SIX-2"""
    for extra_turn in ("paired", "special-build"):
        t = table(6, extra_turn=extra_turn)
        t.deal(1, lumber=1, wool=1)
        t.play(0, "end")
        [seat] = t.game.waiting_for
        t.put(seat, "settlement", "C2.N")
        assert collected(t, "A4/NW", "harbour", "any", seat) in fetch(t, seat, "A4/NW")
        t.play(seat, "harbour C2/NE")
        sail(t, seat, "A4/NE")
        assert (seat != 0, points(t, seat), t.game.waiting_for) == (True, 1, [seat])


def test_a_fetched_harbour_counts_for_the_harbourmaster():
    t = table(harbourmaster=True)
    t.put(0, "city", "C2.N")
    fetch(t, 0, "A4/NW")
    assert t.standing(0)["counters"]["harbour_points"] == 0
    t.play(0, "harbour C2/NE")
    assert (t.standing(0)["counters"]["harbour_points"], t.view["target"]) == (2, 14)
