"""Reading and checking a map's regions, each of which pays as one island (SIX-12, SCN-19)."""

from collections import Counter

from landnam.island.graph import Graph
from landnam.island.maps.places import no_place
from landnam.island.setup.setting import Complain, Control, Setting
from landnam.kernel.errors import brief
from landnam.kernel.fault import Fault


class Regions(Setting):
    def read(self, value: object, players: int, complain: Complain) -> object:
        if isinstance(value, list) and all(map(_is_region, value)):
            return [list(dict.fromkeys([land.strip().upper() for land in x])) for x in value]
        if value is not None:
            template = "{name} is a list of regions, each a list of hexes, not {given}."
            fault = Fault("not_regions", template, name=self.name, given=brief(value))
            complain(("rules", self.name), fault)
        return []

    def control(self) -> Control:
        return Control("groups", places=("hex",))


def _is_region(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(x, str) for x in value)


def check_regions(regions: list[list[str]], graph: Graph, complain: Complain) -> None:
    for land, count in Counter([land for region in regions for land in region]).items():
        where = ("rules", "regions", land)
        if land not in graph.hex_index:
            complain(where, no_place(land, "hex"))
        elif count > 1:
            complain(where, Fault("two_regions", "{at} is in two regions.", [land], at=land))
