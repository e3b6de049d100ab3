"""Whether the land has room to start on. Where it is dealt among sea, only a deal can tell."""

from typing import Final

from landnam.island.goods import SEA, is_fertile, is_land
from landnam.island.maps.checks import named
from landnam.island.maps.deal import deal_terrain, pools_in_play
from landnam.island.maps.map import Map
from landnam.island.maps.source import Source
from landnam.kernel.event import Json
from landnam.kernel.fault import Fault
from landnam.kernel.luck import Luck

TRIALS: Final = 100
GOOD_TRIALS: Final = 5
"""So many trial deals must have room, or a table could wait long for one that has."""
_SIDES_PER_HARBOUR: Final = 3
"""A harbour rules out its own side, and the next side of the coast on either hand."""


class Room:
    """What a number of players need before the first turn, however the earlier pieces go."""

    def __init__(
        self, plan: Map, rules: Json, players: int, sites: set[int], harbours: int
    ) -> None:
        self.plan = plan
        self.sites = sites
        """The sites at which the rules let players start."""
        self.players = players
        self.settlements: int = players * rules["founding_rounds"]
        self.islands: int = rules["least_islands"]
        self.harbours = harbours
        self.area = plan.home or list(range(len(plan.terrain)))
        waiting = {n for pool in plan.pools if pool.deal == "unnumbered" for n in pool.lands}
        dealt = {n for pool in plan.pools for n in pool.numbered} - waiting
        self._with_tokens = dealt | {n for n, number in enumerate(plan.numbers) if number}

    def sure_shortages(self) -> list[Fault]:
        """What the founding lacks, counting only the hexes that are land in every deal."""
        plan = self.plan
        lands = [n for n in self.area if plan.is_face_up_land(n)]
        fertile = [n for n in lands if any(is_fertile(x) for x in plan.terrains_at(n))]
        return self._for_founding(lands, fertile)

    def shortage(self, terrain: list[int]) -> Fault | None:
        """What one deal of the hexes lacks."""
        lands = [n for n in self.area if is_land(terrain[n])]
        faults = self._for_founding(lands, [n for n in lands if is_fertile(terrain[n])])
        return faults[0] if faults else self._for_harbours(terrain) or self._for_voyages(terrain)

    def _for_founding(self, lands: list[int], fertile: list[int]) -> list[Fault]:
        graph, faults = self.plan.graph, []
        places = {site for land in lands for site in graph.hex_sites[land] if site in self.sites}
        crowds = sorted([1 + sum([x in places for _, x in graph.site_ways[n]]) for n in places])
        left, sure = len(places), 0
        while left > 0:
            left -= crowds.pop()
            sure += 1
        if sure < self.settlements:
            fault = Fault(
                "little_room",
                "There are too few starting places: {players} players place {settlements} "
                "settlements, and the land is sure to have room for only {room}.",
                named(self.plan, lands),
                players=self.players,
                settlements=self.settlements,
                room=sure,
            )
            faults.append(fault)
        if self._with_tokens.isdisjoint(fertile):
            template = "No hex that players may start beside produces anything."
            faults.append(Fault("barren_home", template, named(self.plan, lands)))
        return faults

    def _for_harbours(self, terrain: list[int]) -> Fault | None:
        coast = 0
        for hexes in self.plan.graph.link_hexes:
            kinds = [terrain[land] for land in hexes] + [SEA] * (len(hexes) == 1)
            coast += SEA in kinds and is_land(min(kinds))
        sure = max(0, -(-coast // _SIDES_PER_HARBOUR) - len(self.plan.harbours))
        if sure >= self.harbours:
            return None
        return Fault(
            "little_coast",
            "There is too little coast: the players place {harbours} harbours, "
            "and it is sure to have room for only {room}.",
            harbours=self.harbours,
            room=sure,
        )

    def _for_voyages(self, terrain: list[int]) -> Fault | None:
        found = len(self.plan.graph.islands(n for n, kind in enumerate(terrain) if kind != SEA))
        if found >= self.islands:
            return None
        template = "least_islands is {least}, but the land makes only {found}."
        return Fault("few_islands", template, least=self.islands, found=found)


def check_room(plan: Map, source: Source, rooms: list[Room]) -> bool:
    """`rooms` has one for each number of players. Returns whether each deal must be judged."""
    where, most = ("home",) if plan.home else ("grid",), rooms[-1]
    faults = most.sure_shortages()
    may_be_land = [n for n in most.area if not plan.is_face_down(n)] if faults else []
    is_dealt = any(SEA in kinds and len(kinds) > 1 for kinds in map(plan.terrains_at, may_be_land))
    judges = is_dealt or (not faults and any(x.harbours or x.islands > 1 for x in rooms))
    if judges:
        source.stop_if_faulty()  # A pool that does not add up cannot be dealt.
        ways = (False, True) if any(pool.is_variable for pool in plan.pools) else (False,)
        tried = (_try_deals(room, as_drawn) for room in reversed(rooms) for as_drawn in ways)
        faults = next(filter(None, tried), [])
    for fault in faults:
        source.fault(where, fault)
    return judges


def _try_deals(room: Room, as_drawn: bool) -> list[Fault]:
    """The luck is fixed, so that a map passes or fails for good."""
    plan, luck, good = room.plan, Luck(b"trial"), 0
    pools, last = pools_in_play(plan, as_drawn), []
    for _ in range(TRIALS):
        fault = room.shortage(deal_terrain(plan, pools, luck))
        if fault is not None:
            last = [fault]
        elif (good := good + 1) == GOOD_TRIALS:
            return []
    if not any(SEA in pool.hexes for pool in pools if pool.deal != "face-down"):
        return last
    template = (
        "Too few deals of this map have room to start: {good} of {trials}. "
        "Add land, or seat fewer players."
    )
    return [Fault("seldom_room", template, good=good, trials=TRIALS), *last]
