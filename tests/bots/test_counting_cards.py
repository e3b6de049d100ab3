"""What `expert` imagines of the hands, once there are more ways than it can keep in mind."""

from random import Random

import landnam
from landnam.bots.island.search.worlds import Worlds
from tests.rules.base.positions import NORTH
from tests.rules.knights.positions import rolled, use


def test_a_hand_that_is_shown_is_imagined_as_it_is_however_unlikely_it_was():
    t = rolled()
    t.put(1, "settlement", NORTH[0])
    dealt = dict.fromkeys(t.game.engine.state.rules.goods, 5)
    t.deal(1, coin=5)
    t.deal(2, **dealt | {"coin": 0})
    use(t, "master_merchant", "target 1")
    observation = landnam.observe(t.game, 0)
    observation.events = (
        {"kind": "took", "giver": None, "taker": 2, "cards": dealt},
        {"kind": "stole", "giver": 2, "taker": 1, "count": 5},
        *observation.events,
    )
    s = t.game.engine.state
    worlds = Worlds(s).imagine(observation, 4, Random(0))
    assert [world.hands[1] for world in worlds] == [s.hands[1]] * 4
