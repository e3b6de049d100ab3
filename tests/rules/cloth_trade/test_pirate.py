import pytest

from tests.rules.cloth_trade.positions import cloth, give_cloth, join, leave_cloth, of_kind, table


def after_a_seven(held=(0, 0), cards=(0, 0)):
    """Seat 0 is a partner. Seats 1 and 2 have ships beside C6, and this much cloth and ore."""
    t = table()
    join(t, 0, 11)
    t.put(0, "ship", "C6/E")
    t.put(1, "ship", "C6/NW")
    t.put(2, "ship", "C6/NE")
    give_cloth(t, 1, *held, 4)
    for seat, count in enumerate(cards, 1):
        t.deal(seat, ore=count)
    t.roll(7)
    return t


@pytest.mark.parametrize("by_knight", [False, True])
def test_scn_39_whoever_is_no_partner_must_move_the_robber(by_knight):
    t = table()
    join(t, 1, 11)
    t.put(0, "ship", "C6/NW")
    give_cloth(t, 3)
    t.give_cards(0, knight=1)
    if by_knight:
        t.play(0, "play knight")
    else:
        t.roll(7)
    assert t.asked == ("move_robber", [0])
    t.refuses(0, "pirate B3", "no_partner")
    assert t.targets(0, "pirate") == set()


def test_scn_39_a_partner_even_of_an_empty_village_may_move_either():
    t = table()
    leave_cloth(t, 0, 11)
    join(t, 0, 11)
    t.roll(7)
    assert t.asked == ("move_robber_or_pirate", [0])
    assert {"robber A1", "pirate C6"} <= t.legal(0)


def test_scn_39_the_mover_chooses_among_what_the_victims_have():
    t = after_a_seven(held=(2, 0), cards=(1, 1))
    t.play(0, "pirate C6")
    assert t.asked == ("pick_loot", [0])
    assert t.legal(0) == {"rob 1", "rob cloth 1", "rob 2"}
    offered = t.choice(0, "rob")
    assert offered["widget"] == "player"
    assert [pick["target"] for pick in offered["picks"]] == ["1", "1", "2"]
    for text in "rob cloth 2", "rob cloth 3", "rob 3", "rob cloth 0":
        t.refuses(0, text, "no_loot")
    t.refuses(0, "end", "not_now")


def test_scn_39_stolen_cloth_moves_its_points_too():
    t = after_a_seven(held=(2, 0), cards=(1, 0))
    t.play(0, "pirate C6")
    assert t.play(0, "rob cloth 1") == [{"kind": "cloth_stolen", "seat": 0, "other": 1}]
    assert cloth(t) == [2, 1, 0, 4]
    assert [t.standing(seat)["sources"]["cloth"] for seat in (0, 1)] == [1, 0]
    assert (t.hand(1), t.asked) == ({"ore": 1}, ("act", [0]))


def test_scn_39_a_stolen_card_is_seen_only_by_the_two():
    t = after_a_seven(held=(2, 0), cards=(1, 0))
    t.play(0, "pirate C6", "rob 1")
    t.game.supply_chance()
    assert (t.hand(0), t.hand(1), cloth(t)) == ({"ore": 1}, {}, [1, 2, 0, 4])
    seen = [of_kind(t.game.events(seat), "stole")[0].get("cards") for seat in range(3)]
    assert seen == [{"ore": 1}, {"ore": 1}, None]


def test_scn_39_the_only_thing_to_take_is_taken_without_asking():
    t = after_a_seven(held=(0, 1))
    t.play(0, "pirate C6")
    assert (cloth(t), t.asked) == ([2, 0, 0, 4], ("act", [0]))


def test_scn_39_a_victim_with_nothing_loses_nothing():
    t = after_a_seven()
    assert of_kind(t.play(0, "pirate C6", "rob 1"), "nothing_to_steal")
    assert cloth(t) == [1, 0, 0, 4]


def test_scn_39_stolen_cloth_can_win_the_game():
    t = after_a_seven(held=(1, 0))
    give_cloth(t, 25)
    t.play(0, "pirate C6")
    assert t.game.winners == [0]
