"""Bots in the race for a wonder."""

import pytest

import landnam
from landnam.bots.roster import find_bot
from tests.bots.test_normal import choice, play_turn
from tests.rules.wonders.positions import cities, give_wonder, shown, wonders


@pytest.mark.parametrize(
    ("terrain", "name"), [("pasture", "theatre"), ("hills", "wall"), ("forest", "bridge")]
)
def test_it_claims_the_wonder_that_its_income_pays_for(terrain, name):
    t = wonders()
    cities(t, 2)
    t.put(0, "settlement", "C6.N", "F2.SE")
    for land in ("C2", "C3", "C4", "D2", "D3"):
        t.lay(land, terrain, 5)
    t.forget()
    assert choice(t.game, 0) == f"claim_wonder {name}"


def test_it_takes_a_poor_site_for_the_wonder_that_it_opens():
    t = wonders(player_trades=False)
    for land in ("C3", "C4", "D3"):
        t.lay(land, "hills", 5)
    t.line(0, ("C5.NW", "C5.N", "C6.NW", "C6.N"))
    t.deal(0, lumber=1, brick=1, wool=1, grain=1)
    t.forget()
    assert t.at("C5.NW") in t.targets(0, "settlement")
    assert play_turn(t, 0)[:2] == [f"settlement {t.at('C6.N')}", "claim_wonder wall"]


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_it_trades_with_the_bank_for_a_level(level):
    t = wonders(player_trades=False)
    give_wonder(t, 0, "wall", 1)
    t.deal(0, brick=2, lumber=1, grain=1, wool=4)
    t.forget()
    for _ in range(2):
        t.game.play(0, find_bot(level)().choose(landnam.observe(t.game, 0)))
    assert shown(t, "wall") == (0, 2)


@pytest.mark.parametrize(("level", "answer"), [(0, "accept"), (3, "decline")])
def test_it_does_not_trade_with_a_rival_who_lacks_one_level(level, answer):
    t = wonders()
    give_wonder(t, 0, "wall", level)
    t.deal(0, ore=3)
    t.deal(1, wool=1, grain=2)
    t.forget()
    t.play(0, "offer 3 ore for 1 wool")
    assert choice(t.game, 1).startswith(answer)
