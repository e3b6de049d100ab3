"""What a playtest shows of the board: where games are won, and what is free or never reached."""

import math
from collections import Counter
from collections.abc import Iterator

from landnam.island.graph import Graph
from landnam.kernel.event import Json
from landnam.playtest.finding import ENOUGH, finding, percent
from landnam.playtest.games import Lying, Played

LEAST_HEXES = 3
"""Of a part of an island that is worth telling of. Some corner of a coast is always left over."""
DOUBT = 10
"""A site counts as if it had also been held in so many ordinary games."""
DECISIVE = 3.3
"""In standard deviations. On one board in twenty, luck takes one of a hundred sites so far out."""
MOST_DECISIVE = 3


class Sites:
    """How often whoever built on a site in the first half of a game went on to win it."""

    def __init__(self, graph: Graph, games: list[Played]) -> None:
        self._names, self._held, self._won = graph.site_names, Counter[int](), Counter[int]()
        for game in [game for game in games if any(game.wins)]:
            self._held.update(site for site, _ in game.early)
            self._won.update(site for site, owner in game.early if game.wins[owner])
        self._usual = self._won.total() / max(1, self._held.total())

    def _excess(self, site: int) -> float:
        return self._won[site] - self._usual * self._held[site]

    def heat(self) -> dict[str, float]:
        """By site: what it adds to its owner's chance of winning, where it adds anything."""
        gains = {x: round(self._excess(x) / (held + DOUBT), 3) for x, held in self._held.items()}
        return {self._names[site]: gain for site, gain in sorted(gains.items()) if gain > 0}

    def findings(self) -> Iterator[Json]:
        spread = math.sqrt(self._usual * (1 - self._usual))
        far = {x: self._excess(x) / math.sqrt(held) for x, held in self._held.items()}
        sites = [x for x in far if self._held[x] >= DOUBT and far[x] > DECISIVE * spread]
        sites = sorted(sites, key=lambda site: -far[site])[:MOST_DECISIVE]
        if sites:
            rate = percent(sum(self._won[x] for x in sites) / sum(self._held[x] for x in sites))
            text = (
                "Whoever builds early at {at} wins {rate}% of the time, against {usual}% anywhere."
            )
            names, usual = [self._names[site] for site in sites], percent(self._usual)
            yield finding("deciding_places", "note", text, names, rate=rate, usual=usual)
        elif max(self._held.values(), default=0) >= 3 * DOUBT:
            yield finding("no_deciding_place", "fine", "No single corner decides the game.")
        else:
            text = "There are too few games to tell which corners decide the game."
            yield finding("too_few_for_places", "unsure", text)


def of_reach(graph: Graph, games: list[Played]) -> Iterator[Json]:
    if len(games) < ENOUGH:
        text = "There are too few games to tell what is scarce, and what nobody reaches."
        yield finding("too_few_for_reach", "unsure", text)
        return
    dry = set.intersection(*(game.dry for game in games))
    left = dry.difference(*(game.reached for game in games))
    islands, count = graph.islands(dry), len(games)
    for hexes in graph.islands(left):
        names = [graph.hex_names[land] for land in hexes]
        if hexes in islands:
            text = "The island at {at} seems out of reach. Nobody got there in {count} games."
            yield finding("unreached_island", "problem", text, names, count=count)
        elif len(hexes) >= LEAST_HEXES:
            text = "Nobody reached the land at {at} in {count} games."
            yield finding("unreached_land", "note", text, names, count=count)
    for kind, places in _by_kind(set.intersection(*(game.unreached for game in games))):
        text = "Nobody reached the {kind} at {at} in {count} games."
        yield finding("unreached_things", "note", text, places, kind=kind, count=count)


def of_start(games: list[Played]) -> Iterator[Json]:
    for kind, places in _by_kind(set().union(*(game.free for game in games))):
        text = "The {kind} at {at} is free: a starting settlement or its road can take it."
        yield finding("free_at_start", "problem", text, places, kind=kind)


def _by_kind(things: set[Lying]) -> Iterator[tuple[str, list[str]]]:
    for kind in sorted({kind for kind, _ in things}):
        yield kind.replace("_", " "), sorted(at for each, at in things if each == kind)
