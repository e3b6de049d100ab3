"""Looking up the addresses that a map file gives, such as B2, B2.NE and B2/E."""

from typing import Final

from landnam.island.graph import Graph
from landnam.island.maps.lines import Where
from landnam.island.maps.source import Source
from landnam.kernel.errors import brief
from landnam.kernel.fault import Fault

_SORTS: Final = {
    "hex": "a hex of the grid, such as B2",
    "site": "a hex's corner, such as B2.NE",
    "link": "a hex's side, such as B2/E",
    "water": "a hex of the grid, or the water beyond its edge, such as B1~W",
}


def no_place(given: object, sort: str) -> Fault:
    """For an address that is no `hex`, `site`, `link` or `water` of the board."""
    return Fault("no_place", "{given} is not " + _SORTS[sort] + ".", given=brief(given), sort=sort)


class Places:
    """An address that is not on the board is noted in the source, and gives None."""

    def __init__(self, source: Source, graph: Graph) -> None:
        self.source = source
        self.graph = graph

    def hex(self, where: Where, name: object) -> int | None:
        return self._find(where, name, self.graph.hex_index, "hex")

    def site(self, where: Where, name: object) -> int | None:
        return self._find(where, name, self.graph.site_index, "site")

    def link(self, where: Where, name: object) -> int | None:
        return self._find(where, name, self.graph.link_index, "link")

    def water(self, where: Where, name: object) -> int | None:
        return self._find(where, name, self.graph.hex_index | self.graph.frame_index, "water")

    def hexes(self, where: Where) -> list[int]:
        """Those that the file lists at these keys, each once."""
        found = [self.hex(where, name) for name in self.source.listed(where)]
        return list(dict.fromkeys(land for land in found if land is not None))

    def _find(self, where: Where, name: object, index: dict[str, int], sort: str) -> int | None:
        found = index.get(name.strip().upper()) if isinstance(name, str) else None
        if found is None:
            shown = name.upper() if isinstance(name, str) else name
            self.source.fault((*where, str(name)), no_place(shown, sort))
        return found
