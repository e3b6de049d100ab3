"""A player puts a harbour on a coast, where it shares no corner with another."""

from typing import Final

from landnam.island.base.events import HarbourPlaced
from landnam.island.base.shores import has_land, has_water
from landnam.island.board import ANY_GOOD, HARBOUR_NAMES
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.island.step import Pick
from landnam.kernel.action import Action
from landnam.kernel.errors import NOT_NOW, Reason
from landnam.kernel.event import Json

NO_PLACE: Final = Reason(
    "no_harbour_place", "A harbour goes on the coast at your own building, clear of other harbours."
)


def harbour_name(good: int) -> str:
    return HARBOUR_NAMES[good - ANY_GOOD]


def harbour_actions(rules: IslandRules) -> list[Action]:
    """By link. A rule that has harbours placed asks for these in its constructor."""
    return rules.actions_on("harbour", rules.graph.link_names)


def open_coast(s: Island, links: list[int]) -> list[int]:
    """Those of the links that could take a harbour."""
    graph = s.rules.graph
    taken = {site for link, _ in s.placed_harbours() for site in graph.link_sites[link]}
    return [
        link
        for link in links
        if taken.isdisjoint(graph.link_sites[link])
        and has_water(s, link)
        and has_land(s, graph.link_hexes[link])
    ]


def own_coast(s: Island, seat: int) -> list[int]:
    """The links at a seat's buildings that could take a harbour."""
    ways = s.rules.graph.site_ways
    sites = [site for site in s.reach[seat] if s.site_owner[site] == seat]
    return open_coast(s, sorted([link for site in sites for link, _ in ways[site]]))


class PlaceHarbour(Pick):
    """At one of the seat's own buildings, unless a subclass gives other `places`."""

    asks = "place_harbour"
    widget = "board"

    def __init__(self, seat: int, puts: list[Action]) -> None:
        super().__init__(seat)
        self.puts = puts

    def good(self, s: Island) -> int:
        """Of the harbour, or ANY_GOOD."""
        raise NotImplementedError

    def let_go(self, s: Island) -> None:
        """The harbour leaves wherever it was kept."""
        raise NotImplementedError

    def places(self, s: Island) -> list[int]:
        return own_coast(s, self.seat)

    def picks(self, s: Island) -> list[Action]:
        return [self.puts[link] for link in self.places(s)]

    def play(self, s: Island, seat: int, action: Action) -> None:
        good, at = self.good(s), s.rules.graph.link_names[action.a]
        self.let_go(s)
        told = HarbourPlaced(kind="harbour_placed", seat=seat, at=at, good=harbour_name(good))
        if good == ANY_GOOD:
            told["rate"] = 3
        s.tell(told)
        s.add_harbour(action.a, good)

    def ask(self, s: Island) -> tuple[str, Json]:
        return self.asks, {"good": harbour_name(self.good(s))}

    def obstacle(self, s: Island, action: Action) -> Reason:
        return NO_PLACE if action.kind == "harbour" else NOT_NOW
