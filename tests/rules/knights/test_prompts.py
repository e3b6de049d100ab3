"""What Cities & Knights asks, shows and tells."""

import pytest

import landnam
from tests.rules.base.positions import NORTH, SOUTH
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
    assert t.confided("presented") == [{seat: {"cards": {"ore": 1}} for seat in (0, 1)}] * 2


def test_ck_72_only_the_spy_sees_the_cards_and_only_the_two_know_which_went():
    t = rolled()
    t.give_progress(2, smith=2, bishop=1)
    use(t, "spy", "target 2", "steal smith")
    assert t.confided("spied") == [{0: {"progress": {"bishop": 1, "smith": 2}}}]
    assert t.told("progress_stolen") == [{"seat": 0, "other": 2, "deck": "science"}]
    assert t.confided("progress_stolen") == [{seat: {"card": "smith"} for seat in (0, 2)}]


def test_ck_72_while_the_spy_picks_the_hand_is_as_it_was_seen_and_afterwards_it_is_not():
    t = rolled()
    t.give_progress(2, smith=2, bishop=1)
    use(t, "spy", "target 2")

    def imagined():
        games = [landnam.observe(t.game, 0).imagine(seed=seed) for seed in range(6)]
        return {str(game.view(2)["me"]["cards"]) for game in games}

    assert imagined() == {str(t.game.view(2)["me"]["cards"])}
    t.play(0, "done")
    assert len(imagined()) > 1


def test_ck_53_cards_are_put_back_until_four_are_left():
    t = rolled()
    t.give_progress(0, spy=3, merchant=3)
    t.play(0, "end", "put back spy")
    assert t.asked == ("put_back", [0])


def test_ck_78_the_fleets_cargo_may_be_what_a_general_harbour_takes_and_is_told():
    t = rolled()
    general = next(harbour["link"] for harbour in t.view["harbours"] if not harbour["good"])
    (ends,) = (link["sites"] for link in t.layout["links"] if link["id"] == general)
    t.put(0, "settlement", ends[0])
    assert t.game.view(0)["me"]["rates"]["coin"] == 3
    use(t, "merchant_fleet", "name coin")
    assert t.told("fleet_loaded") == [{"seat": 0, "good": "coin"}]


def test_ck_79_a_monopoly_names_its_good_even_if_it_finds_none():
    t = rolled()
    t.deal(1, wool=1)
    use(t, "resource_monopoly", "name ore")
    assert t.told("monopoly_named") == [{"seat": 0, "good": "ore"}]


def test_ck_57_the_crane_takes_off_only_one_card_and_says_what_is_missing():
    t = rolled()
    t.put(0, "city", NORTH[0])
    t.improve(0, trade=2)
    t.deal(0, cloth=1)
    use(t, "crane")
    t.refuses(0, "improve trade", "cannot_pay")


def test_ck_59_two_different_tokens_are_enough_for_the_inventor():
    t = rolled()
    for land, face in t.view["hexes"].items():
        if face["number"]:
            t.lay(land, number={"A1": 3, "A2": 4}.get(land, 6))
    use(t, "inventor")
    assert t.targets(0, "swap") == {"A1", "A2"}


def test_ck_69_a_road_that_the_diplomat_puts_back_is_told_as_moved():
    t = with_road(2)
    first, last = t.links(WAY[:3])
    use(t, "diplomat", f"remove {last}")
    other = min(t.targets(0, "road"))
    assert t.play(0, f"road {other}") == [
        {"kind": "moved", "seat": 0, "piece": "road", "at": other}
    ]
    assert t.pieces(0, "road") == {first, other}


def test_ck_33_a_knight_with_nowhere_to_go_is_removed_and_no_longer_cuts_a_road():
    t = with_road(6)
    t.put_knight(1, WAY[3])
    assert t.standing(0)["counters"]["route"] == 3
    use(t, "intrigue", f"oust {WAY[3]}")
    assert t.told("knight_removed") == [{"seat": 1, "at": t.at(WAY[3])}]
    assert t.standing(0)["counters"]["route"] == 6


def test_ck_47_a_city_on_its_side_is_shown_as_toppled():
    t = table()
    t.put(0, "city", SOUTH[0])
    t.put(0, "settlement", *NORTH)
    attack(t)
    assert [piece["at"] for piece in t.view["pieces"] if piece.get("toppled")] == [t.at(SOUTH[0])]


def test_ck_20_the_aqueduct_gives_one_card():
    t = table()
    t.improve(0, science=3)
    t.throw(6, 6, "trade")
    assert t.question == ("aqueduct", {"left": 1})


def test_knights_are_listed_in_the_order_of_their_sites():
    t = with_road()
    t.put_knight(0, WAY[3], WAY[1])
    t.deal(0, grain=1)
    sites = [site["id"] for site in t.layout["sites"]]
    listed = [pick["target"] for pick in t.choice(0, "activate")["picks"]]
    assert listed == sorted(t.ids(WAY[1], WAY[3]), key=sites.index)


def test_ck_109_seeded_dice_show_no_7_in_an_easy_start():
    t = table(easy_start=True)
    t.play(0, "roll")
    s = t.game.engine.state
    assert {s.top.draw(s, number).text for number in range(72)} == set(t.game.chance_outcomes())


def test_ck_56_the_alchemists_throw_leaves_the_deck_of_dice_whole():
    t = table(dice="deck")
    use(t, "alchemist", "set dice 1 1")
    assert t.view["piles"]["dice"] == 36


def test_ck_76_the_master_merchant_counts_down():
    t = rolled()
    t.put(1, "settlement", NORTH[0])
    t.deal(1, ore=3)
    use(t, "master_merchant", "target 1")
    for left in (2, 1):
        assert t.question == ("take_from_hand", {"other": 1, "left": left})
        t.play(0, "take ore")


def test_ck_30_a_knight_is_shown_as_ready_from_the_turn_after_its_activation():
    t = with_road()
    t.put_knight(0, WAY[1])
    t.deal(0, grain=1)

    def shown():
        (knight,) = (piece for piece in t.view["pieces"] if piece["kind"] == "knight")
        return knight["active"], knight["ready"], knight["defends"]

    assert (shown(), t.closed(0, "move_knight")) == ((False, False, True), "none_ready")
    t.play(0, f"activate {WAY[1]}")
    assert (shown(), t.closed(0, "activate")) == ((True, False, True), "all_active")
    t.next_turn(0)
    t.roll()
    assert (shown(), t.closed(0, "chase")) == ((True, True, True), "robber_rests")
    assert t.view["barbarians"]["voyage"] == 7


def test_progress_cards_are_never_too_new_to_play():
    t = rolled()
    t.give_progress(0, spy=2)
    assert t.game.view(0)["me"]["cards"] == [{"kind": "spy", "count": 2, "fresh": 0}]
