"""Reading a map's fortresses, and checking that each line can reach one and the fleet can sail."""

from collections import Counter
from typing import Any, Final

from landnam.island.goods import SEA
from landnam.island.graph import Graph
from landnam.island.maps.places import no_place
from landnam.island.setup.setting import Complain, Control, Setting
from landnam.kernel.errors import brief
from landnam.kernel.event import Json
from landnam.kernel.fault import Fault
from landnam.scenarios.pirate_islands.courses import courses_of
from landnam.scenarios.pirate_islands.outposts import KEYS, Outposts, outposts_of, unknown_places

NO_STARTS: Final = Fault("fortresses_starts", "A map with fortresses has no starts.")


class Colours(Setting):
    """A table of addresses for each colour. The seats take them in order, and the rest go."""

    def read(self, value: object, players: int, complain: Complain) -> object:
        listed: list[Any] = [] if value is None else value if isinstance(value, list) else [value]
        where = ("rules", self.name)
        for colour in listed:
            if not _is_colour(colour):
                template = (
                    "Each of the fortresses is a table with the addresses of a settlement, "
                    "ship, beachhead and fortress, not {given}."
                )
                complain(where, Fault("not_fortress", template, given=brief(colour)))
                return []
        if 0 < len(listed) < players:
            template = "There are too few fortresses for {players} players."
            complain(where, Fault("few_fortresses", template, players=players))
            return []
        return [{key: colour[key].strip().upper() for key in KEYS} for colour in listed[:players]]

    def control(self) -> Control:
        return Control("records", KEYS, ("site", "link", "site", "site"))


def _is_colour(value: object) -> bool:
    if not isinstance(value, dict) or set(value) != set(KEYS):
        return False
    return all(isinstance(address, str) for address in value.values())


def check_addresses(settings: Json, graph: Graph, complain: Complain) -> None:
    for address, sort in unknown_places(graph, settings["fortresses"]):
        complain(("rules", "fortresses", address), no_place(address, sort))


def check_board(
    settings: Json, graph: Graph, terrain: tuple[int, ...], home: list[int], complain: Complain
) -> None:
    _check_fleet(settings, graph, terrain, complain)
    if unknown_places(graph, settings["fortresses"]):
        return
    colours = outposts_of(graph, settings["fortresses"])
    faults = _misplaced(graph, terrain, home, colours)
    for fault in faults or _astray(graph, terrain, colours, settings["ships"]):
        complain(("rules", "fortresses"), fault)


def _misplaced(
    graph: Graph, terrain: tuple[int, ...], home: list[int], colours: tuple[Outposts, ...]
) -> list[Fault]:
    if not home:
        return [Fault("fortresses_home", "Fortresses need a home, and land outside it.")]
    at_home = {site for land in home for site in graph.hex_sites[land]}
    taken = Counter([site for colour in colours for site in colour.sites()])
    found = []
    for colour in colours:
        for site in colour.sites():
            near = [site, *[other for _, other in graph.site_ways[site]]]
            at = graph.site_names[site]
            if sum([taken[x] for x in near]) > 1:
                template = "{at} is on or next to another settlement, beachhead or fortress."
                found.append(Fault("outpost_crowded", template, [at], at=at))
            elif site == colour.settlement:
                if site not in at_home or site not in graph.link_sites[colour.ship]:
                    template = "The settlement at {at} must be at home, with its ship beside it."
                    found.append(Fault("line_start", template, [at], at=at))
            elif at_home & set(near) or all(terrain[x] == SEA for x in graph.site_hexes[site]):
                template = "{at} must be on land, and neither on nor next to the home island."
                found.append(Fault("outpost_ashore", template, [at], at=at))
    return found


def _astray(
    graph: Graph, terrain: tuple[int, ...], colours: tuple[Outposts, ...], ships: int
) -> list[Fault]:
    courses, found = courses_of(graph, terrain, colours), []
    for colour, course in zip(colours, courses, strict=True):
        at = graph.site_names[colour.fortress]
        if not course:
            template = "No way by water leads from the ship, past the beachhead, to {at}."
            found.append(Fault("no_course", template, [at], at=at))
        elif len(course) > ships:
            template = "The line to {at} takes {count} ships, and a player has only {most}."
            found.append(Fault("long_course", template, [at], at=at, count=len(course), most=ships))
    uses = Counter([link for course in courses for links in course for link in links])
    if shared := [graph.link_names[link] for link in sorted(uses) if uses[link] > 1]:
        template = "The shortest courses of two colours share the side {at}."
        found.append(Fault("courses_meet", template, shared, at=shared[0]))
    return found


def _check_fleet(
    settings: Json, graph: Graph, terrain: tuple[int, ...], complain: Complain
) -> None:
    names, index = settings["fleet"], graph.hex_index
    if not index.keys() >= set(names):
        return
    for number, at in enumerate(names):
        land, before = index[at], index[names[number - 1]]
        if terrain[land] != SEA or before not in graph.hex_neighbours[land]:
            template = "The fleet sails a ring of sea hexes, each beside the last. {at} breaks it."
            complain(("rules", "fleet", at), Fault("fleet_ring", template, [at], at=at))
