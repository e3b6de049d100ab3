"""What the places at which knights dig, and the fields that are still dry, are worth to a bot."""

from typing import Final

from landnam.bots.island.value.worth import Merit, Worth, find_rules
from landnam.island.goods import SEA, pips
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.kernel.action import NOBODY
from landnam.kernel.counts import has
from landnam.scenarios.great_canal.canal import FIELDS, Canal
from landnam.scenarios.knights.worth import Quest

# These count for each undug hex of the canal, by the knights that a player has there.
DIG_PAIR: Final = 1.2
DIG_SHARED: Final = 0.5
DIG_ALONE: Final = 0.25
DIG_READY: Final = 0.15
DIG_ROOM: Final = 0.3
"""What a place for a knight at such a hex is worth."""
DRY_FIELD: Final = 0.35
"""The share of its income that a field counts for until the canal is finished."""


class Digging(Quest):
    def __init__(self, canal: Canal) -> None:
        self._canal = canal

    def quest_facts(self, s: Island, seat: int) -> tuple[int, ...]:
        return tuple(s.reach[seat])

    def quest_worth(self, s: Island, seat: int, is_own: bool) -> float:
        knights, total = self._canal.knights, 0.0
        for land in s.rows[self._canal.undug]:
            corners = s.rules.graph.hex_sites[land]
            owners = [knights.owner(s, site) for site in corners]
            mine, others = owners.count(seat), 6 - owners.count(seat) - owners.count(NOBODY)
            if mine:
                total += DIG_PAIR if mine > 1 else DIG_SHARED if others else DIG_ALONE
                total += DIG_READY * (seat in self._canal.diggers(s, land))
            if is_own:
                room = sum([x in s.reach[seat] and knights.is_vacant(s, x) for x in corners])
                total -= DIG_ROOM * max(0, 2 - mine - room)
        return total

    def adjust_pips(
        self, pips: list[float], terrain: tuple[int, ...], facts: tuple[int, ...]
    ) -> None:
        if terrain[self._canal.basin] != SEA:
            for land, kind in enumerate(terrain):
                if kind == FIELDS:
                    pips[land] *= DRY_FIELD

    def building_sites(self, sites: frozenset[int], home: frozenset[int]) -> frozenset[int]:
        return sites & home

    def add_prizes(self, s: Island, seat: int, prizes: dict[int, float]) -> None:
        for land in s.rows[self._canal.undug]:
            corners = [x for x in s.rules.graph.hex_sites[land] if x not in s.reach[seat]]
            if len(corners) > 4:
                prizes.update(dict.fromkeys(corners, DIG_ROOM))

    def lure_facts(self, s: Island) -> list[int]:
        return s.rows[self._canal.undug]

    def features(self) -> dict[str, float]:
        found = {"digging pairs": DIG_PAIR, "digging shared": DIG_SHARED}
        found |= {"digging alone": DIG_ALONE, "digging actively": DIG_READY}
        return found | {"room to dig": DIG_ROOM / 2, "undug": 0.0, "dug": 0.3, "dry income": 0.0}

    def merits(self) -> list[Merit]:
        text = "It puts your knights where they can dig the canal."
        return [Merit("digging", text, [*self.features()])]

    def describe(self, s: Island, found: list[list[int]]) -> None:
        canal, knights, graph = self._canal, self._canal.knights, s.rules.graph
        undug, owners = s.rows[canal.undug], s.rows[knights.owners]
        digging = [[0] * 5 for _ in found]
        for land in undug:
            corners = graph.hex_sites[land]
            present = [owners[site] for site in corners if owners[site] != NOBODY]
            vacant = [site for site in corners if knights.is_vacant(s, site)]
            for seat, own in enumerate(digging):
                mine = present.count(seat) if present else 0
                if mine:
                    own[0 if mine > 1 else 1 if len(present) > 1 else 2] += 1
                    own[3] += int(seat in canal.diggers(s, land))
                room = 0
                for site in vacant:
                    room += int(has(s.reach[seat], site))
                own[4] += min(room, max(0, 2 - mine))
        dry = [0] * len(found)
        for land, kind in enumerate(s.terrain if s.terrain[canal.basin] != SEA else []):
            for site in graph.hex_sites[land] if kind == FIELDS else []:
                if s.site_owner[site] != NOBODY:
                    dry[s.site_owner[site]] += pips(s.numbers[land])
        for seat, own in enumerate(found):
            own += [min(count, 30) for count in digging[seat]]
            own += [min(len(undug), 30), min(s.rows[canal.source][seat], 30), min(dry[seat], 60)]


def worths(rules: IslandRules) -> list[Worth]:
    return [Digging(rule) for rule in find_rules(rules, Canal)]
