"""How the bots go after cloth."""

import pytest

from landnam.bots.roster import find_bot
from landnam.kernel.observation import observe
from tests.rules.cloth_trade.positions import cloth, give_cloth, join, leave_cloth, table, village

pytestmark = pytest.mark.parametrize("level", ["normal", "expert"])


def play_out(t, level):
    """Seat 0's moves, until it would end its turn or offer a trade."""
    t.forget()
    bot = find_bot(level)()
    while t.game.waiting_for == [0] or t.game.chance_outcomes():
        if t.game.chance_outcomes():
            t.game.supply_chance()
        elif (move := str(bot.choose(observe(t.game, 0)))) == "end":
            return
        else:
            t.play(0, move)


def one_ship_from_a_village():
    t = table(player_trades=False)
    t.put(0, "settlement", "B2.S")
    t.roll(2)
    t.deal(0, lumber=1, wool=1)
    return t


def test_it_sails_to_a_village(level):
    t = one_ship_from_a_village()
    play_out(t, level)
    assert village(t, 10) == (4, [0])


@pytest.mark.parametrize(("rivals_cloth", "left"), [(0, 0), (8, 1)])
def test_it_empties_the_last_village_only_when_it_leads(level, rivals_cloth, left):
    t = one_ship_from_a_village()
    give_cloth(t, 2, rivals_cloth)
    leave_cloth(t, 0, 3, 4, 5, 6)
    leave_cloth(t, 1, 10)
    play_out(t, level)
    assert village(t, 10)[0] == left


def test_it_takes_cloth_from_the_leader_with_the_pirate(level):
    t = table(player_trades=False)
    for seat, number in enumerate((11, 4, 9)):
        join(t, seat, number)
        t.deal(seat, ore=1)
    give_cloth(t, 1, 1, 10)
    t.roll(7)
    play_out(t, level)
    assert cloth(t) == [2, 1, 9, 0]
