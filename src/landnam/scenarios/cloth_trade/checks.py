"""Reading a map's villages, and checking where they stand."""

from landnam.island.goods import NUMBERS, SEA
from landnam.island.graph import Graph
from landnam.island.maps.map import Map
from landnam.island.maps.places import no_place
from landnam.island.maps.source import Source
from landnam.island.setup.setting import Complain, Control, Setting
from landnam.kernel.errors import brief
from landnam.kernel.fault import Fault


class VillageNumbers(Setting):
    """A table from each village's corner to its number."""

    def read(self, value: object, players: int, complain: Complain) -> object:
        where, found = ("rules", self.name), {}
        if isinstance(value, dict):
            for place, number in value.items():
                if type(number) is int and number in NUMBERS:
                    found[place.strip().upper()] = number
                else:
                    complain((*where, place), _not_villages(f"{place} = {number!r}"))
        elif value is not None:
            complain(where, _not_villages(value))
        return found

    def control(self) -> Control:
        return Control("numbered", NUMBERS, ("site",))


def _not_villages(given: object) -> Fault:
    template = (
        'villages gives each corner a number from 2 to 12 without 7, as in "C4.N" = 8, not {given}.'
    )
    return Fault("not_villages", template, given=brief(given))


def check_corners(villages: dict[str, int], graph: Graph, complain: Complain) -> None:
    taken: set[int] = set()
    for place in villages:
        where = ("rules", "villages", place)
        if place not in graph.site_index:
            complain(where, no_place(place, "site"))
        elif graph.site_index[place] in taken:
            template = "{at} has a village already."
            complain(where, Fault("second_village", template, [graph.own_name(place)], at=place))
        else:
            taken.add(graph.site_index[place])


def check_shores(villages: dict[str, int], plan: Map, source: Source) -> None:
    graph = plan.graph
    started = {site for colour in plan.starts for site, _ in colour}
    for place in villages:
        if place not in graph.site_index:
            continue
        site, where = graph.site_index[place], ("rules", "villages", place)
        lands, places = graph.site_hexes[site], [graph.own_name(place)]
        has_sea = len(lands) < 3 or {SEA} in [plan.terrains_at(land) for land in lands]
        if not (has_sea and any(plan.is_face_up_land(land) for land in lands)):
            template = "The village at {at} needs sea, and land that lies face up, beside it."
            source.fault(where, Fault("village_shore", template, places, at=place))
        elif not plan.home or site in started or any(land in plan.home for land in lands):
            template = "The village at {at} is where players may start. Keep it off `home`."
            source.fault(where, Fault("village_home", template, places, at=place))
