"""What must hold between the parts of a map, so that every deal of it can be played."""

from collections import Counter
from collections.abc import Iterable

from landnam.island.goods import SEA, is_fertile
from landnam.island.graph import graph_of
from landnam.island.maps.lines import Where
from landnam.island.maps.map import Map, Pool
from landnam.island.maps.outline import coast, divided, spiral_order
from landnam.island.maps.source import Source
from landnam.kernel.action import NOBODY
from landnam.kernel.fault import Fault, plural


def check_parts(plan: Map, source: Source) -> None:
    for pool in plan.pools:
        _check_pool(plan, pool, source)
    for number, pool in enumerate(plan.pools):
        for earlier in plan.pools[:number]:
            if shared := named(plan, set(pool.lands) & set(earlier.lands)):
                template = "Pool {pool} has some of these hexes."
                fault = Fault("pools_overlap", template, shared, pool=earlier.name)
                source.fault(("pools", pool.name), fault)
            if "face-up" not in (pool.deal, earlier.deal):
                template = "Only one pool of a map can be face down or unnumbered."
                fault = Fault("second_hidden_pool", template, named(plan, pool.lands))
                source.fault(("pools", pool.name, "deal"), fault)
    _check_figures(plan, source)
    _check_starts(plan, source)
    if plan.frame_pieces and not _has_frame(plan):
        template = (
            "frame_pieces needs one island without sea hexes, whose coast it divides exactly."
        )
        source.fault(("frame_pieces",), Fault("no_frame", template))


def named(plan: Map, lands: Iterable[int]) -> list[str]:
    return [plan.graph.hex_names[land] for land in sorted(lands)]


def _check_pool(plan: Map, pool: Pool, source: Source) -> None:
    where, lands = ("pools", pool.name), named(plan, {*pool.lands, *pool.numbered})

    def compare(key: str, has: int, needs: int, wanted: str, places: list[str]) -> None:
        if has != needs:
            at = (*where, key) if key in source.table(where) else where
            counts = f"{has} {plural(has, key)} for {needs} {wanted}"
            template = "Pool {pool} has " + counts + "."
            fault = Fault(
                "pool_count", template, places, pool=pool.name, of=key, has=has, needs=needs
            )
            source.fault(at, fault)

    barren = sum(not is_fertile(kind) for kind in pool.hexes)
    # Face-down hexes may be more than their places, as when some stay in the box.
    spare = max(0, len(pool.hexes) - len(pool.lands)) if pool.deal == "face-down" else 0
    room, berths = len(pool.lands) + spare, [plan.graph.link_names[link] for link in pool.links]
    in_grid = f"{plural(room, 'places')} in the grid"
    compare("hexes", len(pool.hexes), room, in_grid, named(plan, pool.lands))
    listed = f"{plural(len(berths), 'places')} under [harbours]"
    compare("harbours", len(pool.harbours), len(berths), listed, berths)
    if pool.deal != "face-up" and pool.numbered != pool.lands:
        template = "Pool {pool} is {deal}, so the grid gives it no numbers."
        odd = named(plan, set(pool.lands) ^ set(pool.numbered))
        source.fault(where, Fault("hidden_numbers", template, odd, pool=pool.name, deal=pool.deal))
    elif barren and not set(pool.lands) <= set(pool.numbered):
        template = "Pool {pool} has desert or sea, which could land under a fixed number."
        fixed = named(plan, set(pool.lands) - set(pool.numbered))
        source.fault((*where, "hexes"), Fault("barren_number", template, fixed, pool=pool.name))
    elif pool.deal != "unnumbered" and len(pool.hexes) == room:
        fertile = len(pool.numbered) + spare - barren
        producing = plural(fertile, "producing hexes")
        compare("tokens", len(pool.tokens), fertile, producing, named(plan, pool.numbered))
    if pool.robber and (pool.robber not in pool.tokens or pool.deal != "face-up"):
        template = "Pool {pool} deals no {token} face up, on which the robber could start."
        fault = Fault("robber_token", template, pool=pool.name, token=pool.robber)
        source.fault((*where, "robber"), fault)
    if pool.lay == "spiral":
        island = graph_of(tuple(plan.graph.cells[land] for land in pool.lands))
        if pool.lands != pool.numbered or not all(spiral_order(island, n) for n in range(6)):
            template = "Tokens go in a spiral only on a six-sided island that the pool deals whole."
            source.fault((*where, "lay"), Fault("no_spiral", template, lands))


def _check_figures(plan: Map, source: Source) -> None:
    graph = plan.graph
    robber = None if plan.robber == NOBODY else plan.robber
    if robber is not None and not (plan.is_face_up_land(robber) or 0 <= plan.terrain[robber] < SEA):
        template = "The robber must start on land that lies face up."
        source.fault(("robber",), Fault("robber_start", template, named(plan, [robber])))
    if plan.pirate in graph.hex_index and plan.terrains_at(graph.hex_index[plan.pirate]) != {SEA}:
        fault = Fault("pirate_start", "The pirate must start at sea.", [str(plan.pirate)])
        source.fault(("pirate",), fault)


def _check_starts(plan: Map, source: Source) -> None:
    graph, pieces = plan.graph, [piece for colour in plan.starts for piece in colour]
    if plan.starts and len(plan.starts) < plan.players[-1]:
        template = "starts has too few colours for {players} players."
        source.fault(("starts",), Fault("few_colours", template, players=plan.players[-1]))
    sites, links = Counter(site for site, _ in pieces), Counter(link for _, link in pieces)
    for site, link in pieces:
        crowd = sum(sites[x] for x in (site, *(x for _, x in graph.site_ways[site])))
        on_land = any(plan.is_face_up_land(land) for land in graph.link_hexes[link])
        if crowd + links[link] > 2 or site not in graph.link_sites[link] or not on_land:
            name = graph.site_names[site]
            template = "The start at {at} needs land, room and a road of its own beside it."
            fault = Fault("bad_start", template, [name, graph.link_names[link]], at=name)
            source.fault(("starts", name), fault)


def _has_frame(plan: Map) -> bool:
    edge = [link for link, hexes in enumerate(plan.graph.link_hexes) if len(hexes) == 1]
    if SEA in plan.terrain or not plan.harbours or not set(plan.harbours) <= set(edge):
        return False
    is_one_coast = set(coast(plan.graph, edge[0])) == set(edge)
    return is_one_coast and bool(divided(edge, plan.frame_pieces))


def check_harbours(plan: Map, source: Source, inland_too: bool) -> None:
    for key in source.table(("harbours",)):
        name = key.strip().upper()
        link = plan.graph.link_index[name]
        sides, places = plan.graph.link_hexes[link], [plan.graph.link_names[link]]
        where: Where = ("harbours", key)
        if not any(plan.is_face_up_land(land) for land in sides):
            if any(plan.terrains_at(land) != {SEA} for land in sides):
                template = "The harbour at {at} faces a hex that is face down or may be sea."
                source.fault(where, Fault("harbour_unsure", template, places, at=name))
            else:
                template = "The harbour at {at} faces no land."
                source.fault(where, Fault("harbour_at_sea", template, places, at=name))
        elif len(sides) == 2 and not inland_too and {SEA} not in map(plan.terrains_at, sides):
            template = "The harbour at {at} has no sea beside it."
            source.fault(where, Fault("harbour_inland", template, places, at=name))
