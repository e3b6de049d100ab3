"""What Cities & Knights asks, shows and tells."""

import pytest

from tests.rules.base.positions import NORTH
from tests.rules.knights.positions import WAY, attack, rolled, table, use, with_road


def test_ck_53_ck_54_a_card_put_back_is_its_owners_secret():
    t = rolled()
    t.give_progress(0, spy=3, smith=2)
    t.play(0, "end", "put back smith")
    assert t.told("progress_put_back") == [{"seat": 0, "deck": "science"}]
    assert t.confided("progress_put_back") == [{0: {"card": "smith"}}]


def test_ck_75_a_barter_is_told_without_its_resource():
    t = rolled()
    t.deal(0, ore=1)
    t.deal(1, coin=1)
    t.deal(2, wool=1)
    use(t, "commercial_harbor")
    assert t.choice(0, "barter")["picks"][0] == {
        "action": "barter ore with 1",
        "target": "1",
        "give": {"ore": 1},
    }
    t.refuses(0, "barter wool with 1", "not_held")
    t.refuses(0, "barter ore with 3", "empty_hands")
    t.play(0, "barter ore with 2")
    assert (t.told("barter_offered"), t.confided("barter_offered")) == (
        [{"seat": 0, "other": 2}],
        [{}],
    )
    assert t.choice(2, "have_none")["widget"] == "button"
    t.play(2, "have none")
    assert t.told("had_no_commodity") == [{"seat": 2, "other": 0}]
    t.play(0, "barter ore with 1")
    assert t.question == ("give_commodity", {"other": 0})
    t.play(1, "give coin")
    assert t.told("bartered") == [{"giver": n, "taker": 1 - n, "count": 1} for n in (0, 1)]
    assert t.closed(0, "barter") == "no_resource"
    t.deal(0, wool=1)
    assert t.closed(0, "barter") == "empty_hands"


def test_ck_111_several_knights_may_be_held_back_and_fight_the_next_time():
    t = table(nasty=True)
    t.put_knight(0, WAY[1], WAY[2], active=True)
    t.put_knight(0, WAY[3], level=2, active=True)
    attack(t)
    t.refuses(0, f"hold back {WAY[4]}", "not_fighting")
    t.play(0, f"hold back {WAY[1]}", f"hold back {WAY[3]}", "done")
    assert t.told("held_back") == [{"seat": 0, "at": t.at(WAY[n])} for n in (1, 3)]
    assert t.told("barbarians_attacked")[0]["contributions"] == [1, 0, 0, 0]
    assert t.view["barbarians"]["contributions"] == [3, 0, 0, 0]


def test_ck_22_the_city_for_a_metropolis_is_asked_for_by_track():
    t = rolled()
    t.put(0, "city", *NORTH[:2])
    t.improve(0, trade=3)
    t.deal(0, cloth=4)
    t.play(0, "improve trade")
    assert t.question == ("place_metropolis", {"track": "trade"})
    t.refuses(0, f"metropolis {NORTH[2]}", "no_free_city")


@pytest.mark.parametrize("verb", ["activate", "promote", "move knight", "chase"])
def test_an_opponents_knight_takes_no_orders(verb):
    t = with_road()
    t.put_knight(1, WAY[2], active=True)
    t.refuses(0, f"{verb} {WAY[2]}", "not_your_knight")


def test_ck_31_ck_33_a_march_or_a_retreat_beyond_the_roads_is_refused():
    t = with_road(3)
    t.line(1, WAY[3:7])
    t.put_knight(0, WAY[1], level=2, active=True)
    t.put_knight(1, WAY[3])
    t.play(0, f"move knight {WAY[1]}")
    t.refuses(0, f"march to {WAY[5]}", "out_of_reach")
    t.play(0, f"march to {WAY[3]}")
    t.refuses(1, f"march to {WAY[1]}", "out_of_reach")
    t.play(1, f"march to {WAY[5]}")
    assert t.told("retreated") == [{"seat": 1, "source": t.at(WAY[3]), "at": t.at(WAY[5])}]


def test_ck_57_the_crane_shows_the_lower_price():
    t = rolled()
    t.put(0, "city", NORTH[0])
    t.improve(0, trade=2)
    t.deal(0, cloth=2)
    use(t, "crane")
    gives = {pick["target"]: pick["give"] for pick in t.choice(0, "improve_cheaply")["picks"]}
    assert gives == {"trade": {"cloth": 2}, "politics": {}, "science": {}}


def test_ck_56_the_alchemist_shows_what_each_throw_pays():
    t = table()
    t.put(0, "city", "A1.N")
    t.put(1, "settlement", "A1.S")
    t.lay("A1", "hills", 10)
    use(t, "alchemist")
    pays = {pick["target"]: pick["get"] for pick in t.choice(0, "set_dice")["picks"]}
    assert (pays["4 6"], pays["1 1"], len(pays)) == ({"brick": 2}, {}, 36)


def test_ck_59_the_inventor_names_the_first_hex_while_the_second_is_picked():
    t = rolled()
    t.lay("A1", number=3)
    t.lay("A2", number=4)
    use(t, "inventor")
    assert t.question == ("swap_number", {"at": None})
    t.play(0, "swap number A1")
    assert t.question == ("swap_number", {"at": "A1"})


def test_ck_61_medicine_is_refused_where_there_is_no_settlement():
    t = with_road()
    t.deal(0, ore=2, grain=1)
    use(t, "medicine")
    t.refuses(0, f"city {WAY[2]}", "not_a_settlement")


def test_ck_65_the_smith_counts_down():
    t = with_road()
    t.put_knight(0, WAY[1], WAY[2])
    use(t, "smith")
    assert (t.question, "done" in t.legal(0)) == (("free_promotion", {"left": 2}), False)
    t.play(0, f"promote {WAY[1]}")
    assert (t.question, "done" in t.legal(0)) == (("free_promotion", {"left": 1}), True)


@pytest.mark.parametrize("active", [False, True])
def test_ck_68_the_deserters_replacement_is_described(active):
    t = with_road()
    t.put_knight(1, WAY[7], WAY[8], level=2, active=active)
    use(t, "deserter")
    assert t.question == ("target", {"card": "deserter"})
    t.play(0, "target 1")
    t.refuses(1, f"desert {WAY[6]}", "not_your_knight")
    t.play(1, f"desert {WAY[7]}")
    assert t.question == ("free_knight", {"level": 2, "active": active})


def test_ck_70_an_intrigue_is_refused_away_from_ones_roads():
    t = with_road()
    t.put_knight(1, WAY[4], WAY[8])
    use(t, "intrigue")
    t.refuses(0, f"oust {WAY[8]}", "no_intrigue")


def test_ck_74_the_wedding_counts_down_and_each_gift_is_a_secret_of_the_two():
    t = rolled()
    t.put(1, "settlement", NORTH[0])
    t.deal(1, ore=3)
    use(t, "wedding")
    for left in (2, 1):
        assert t.question == ("wedding", {"other": 0, "left": left})
        t.play(1, "give ore")
    assert t.confided("presented") == [dict.fromkeys((0, 1), {"cards": {"ore": 1}})] * 2


def test_ck_72_only_the_spy_sees_the_cards_and_only_the_two_know_which_went():
    t = rolled()
    t.give_progress(2, smith=2, bishop=1)
    use(t, "spy", "target 2", "steal smith")
    assert t.confided("spied") == [{0: {"progress": {"bishop": 1, "smith": 2}}}]
    assert t.told("progress_stolen") == [{"seat": 0, "other": 2, "deck": "science"}]
    assert t.confided("progress_stolen") == [dict.fromkeys((0, 2), {"card": "smith"})]
