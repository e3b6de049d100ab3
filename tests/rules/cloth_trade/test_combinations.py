import pytest

import landnam
from tests.rules.cloth_trade.positions import cloth, give_cloth, join, of_kind, table


def test_scn_6_it_is_not_played_with_knights():
    with pytest.raises(landnam.InvalidOptions, match="do not combine with Cities & Knights"):
        landnam.new_game("cloth-trade", 4, knights=True)


@pytest.mark.parametrize("players", [4, 6])
@pytest.mark.parametrize(("edition", "name"), [("all-tiles", "digur"), ("cards", "lin")])
def test_no_helper_sends_the_robber_to_an_islet(players, edition, name):
    """HELP-36"""
    t = table(players, helpers=edition)
    assert name not in [helper.kind for helper in t.rule_named("Roster").helpers]


def test_cloth_is_not_the_income_that_a_helper_makes_up_for():
    """HELP-22"""
    t = table(helpers="all-tiles")
    join(t, 1, 11)
    t.give_helper(1, "hilda")
    t.roll(11)
    assert (cloth(t)[1], t.asked) == (2, ("compensation", [1]))


def test_cloth_makes_a_leader_but_a_helper_takes_only_cards():
    """HELP-26"""
    t = table(helpers="all-tiles")
    t.give_helper(0, "ryan")
    give_cloth(t, 0, 2)
    t.roll(2)
    assert "use ryan" not in t.legal(0)
    t.deal(1, ore=1)
    assert "use ryan" in t.legal(0)


def test_best_friends_meet_at_a_village_and_the_pirate_earns_no_token():
    """BF-34"""
    t = table(best_friends="classic")
    assert t.view["target"] == 15
    t.put(0, "settlement", "A3.S")
    t.put(1, "settlement", "B2.SE")
    t.put(1, "ship", "B3/SW", "B3/SE")
    t.roll(2)
    t.deal(0, lumber=1, wool=1)
    assert sorted(t.earns(0, "ship")[t.at("B3/E")]) == ["cloth", "token"]
    assert len(of_kind(t.play(0, "ship B3/E"), "networks_joined", "partnered")) == 2
    while t.game.chance_outcomes():
        t.game.supply_chance()
    t.next_turn(0)
    tokens = t.tokens(0)
    t.roll(7)
    t.play(0, "pirate E1")
    assert (t.asked, t.tokens(0)) == (("act", [0]), tokens)


def test_the_harbourmaster_raises_the_target():
    assert table(harbourmaster=True).view["target"] == 15
