"""What the tribe's gifts are worth to a bot, so that it sails for them."""

from typing import Final

from landnam.bots.island.value import weights as w
from landnam.bots.island.value.worth import Merit, Worth, find_rules
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.scenarios.forgotten_tribe.gifts import Gifts
from landnam.scenarios.forgotten_tribe.harbours import HarbourGifts

GIFTS: Final = {"gift_point": 2.0, "gift_card": 1.2, "gift_harbour": 1.2}
HELD_HARBOUR: Final = 0.15


class GiftsWorth(Worth):
    def __init__(self, gifts: Gifts) -> None:
        self._links = gifts.links
        self._each = GIFTS[gifts.piece]

    def add_prizes(self, s: Island, seat: int, prizes: dict[int, float]) -> None:
        """A prize lies at a site. A ship takes a gift on the way from one end to the other."""
        reach, ways = s.reach[seat], s.rules.graph.site_ways
        for link in s.rows[self._links]:
            ends = s.rules.graph.link_sites[link]
            ahead = [site for site in ends if site not in reach]
            # A ship to the nearer end takes nothing yet, so a bot must not save for that alone.
            ahead = [x for x in ahead if all(y not in reach for _, y in ways[x])] or ahead
            worth = self._each if len(ahead) == 1 else self._each * w.BY_SEA.per_step
            for site in ahead or list(ends):
                prizes[site] = max(prizes.get(site, 0.0), worth)

    def unclaimed_prizes(self, s: Island) -> float:
        return self._each * len(s.rows[self._links])


class HeldHarboursWorth(Worth):
    def __init__(self, gifts: HarbourGifts) -> None:
        self._held = gifts.held

    def holdings(self, s: Island, seat: int, is_own: bool) -> float:
        return HELD_HARBOUR * sum(s.rows[self._held[seat]])

    def features(self) -> dict[str, float]:
        return {"harbours in hand": HELD_HARBOUR}

    def merits(self) -> list[Merit]:
        text = "It leaves you a harbour to place."
        return [Merit("held_harbour", text, [*self.features()])]

    def describe(self, s: Island, found: list[list[int]]) -> None:
        for seat, own in enumerate(found):
            own.append(min(sum(s.rows[self._held[seat]]), 4))


def worths(rules: IslandRules) -> list[Worth]:
    return [
        *[GiftsWorth(rule) for rule in find_rules(rules, Gifts)],
        *[HeldHarboursWorth(rule) for rule in find_rules(rules, HarbourGifts)],
    ]
