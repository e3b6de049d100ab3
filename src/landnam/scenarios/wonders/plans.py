"""What each wonder requires of its builder, and what one of its levels costs (SCN-63, SIX-45)."""

from typing import Final

from landnam.island.goods import Price, price

LEVELS: Final = 4
SITES: Final = ("wall_site", "bridge_site", "lighthouse_site")
"""Each is a kind of mark, and also a need: buildings on such marks."""


class Plan:
    def __init__(self, name: str, cost: Price, needs: dict[str, int]) -> None:
        self.name = name
        self.cost = cost
        self.needs = needs
        """The least that a claim takes of each thing that `Requirements.count` counts."""


_PLANS: Final = (
    Plan("theatre", price(wool=3, brick=1, lumber=1), {"cities": 2}),
    Plan("bridge", price(lumber=3, wool=1, grain=1), {"bridge_site": 1}),
    Plan("wall", price(brick=3, lumber=1, grain=1), {"wall_site": 1}),
    Plan("monument", price(grain=3, ore=2), {"harbour_cities": 1, "route": 5}),
    Plan("castle", price(ore=3, brick=1, grain=1), {"cities": 1, "points": 6}),
    Plan("lighthouse", price(lumber=3, wool=1, grain=1), {"lighthouse_site": 1}),
    Plan("library", price(wool=3, lumber=1, brick=1), {"cities": 2}),
)
PLANS: Final = {plan.name: plan for plan in _PLANS}
