"""A map as SVG, before it is dealt, with the addresses that its author needs."""

import math
from collections.abc import Iterator
from html import escape
from typing import Final

from landnam.island.board import ANY_GOOD, HARBOUR_NAMES
from landnam.island.goods import SEA, TERRAINS, is_fertile
from landnam.island.graph import CORNERS, SIDES, Cell
from landnam.island.maps.map import DEALT, Map, Pool
from landnam.island.setup.map_file import mark_signs
from landnam.kernel.action import NOBODY
from landnam.pictures import svg
from landnam.pictures.svg import CREAM, INK, RED, WATER, Point

SIGNATURE: Final = "<!-- Drawn by landnam map check, which may replace this file. -->"

_SIDE: Final = 56
_HALF_WIDTH: Final = _SIDE * math.sqrt(3) / 2
_MARGIN: Final = 100
_LINE: Final = 24
_HOME: Final = "#e0561b"
_POOL_FILLS: Final = ("#e6d9f2", "#f7d9df", "#d5ece2", "#e4e1d8")


def draw(plan: Map) -> str:
    """The map may be a faulty one."""
    corners = [_corner(plan, site) for site in range(len(plan.graph.site_points))]
    xs, ys = [p.real for p in corners], [p.imag for p in corners]
    notes = list(_notes(plan))
    width = max(max(xs) - min(xs) + 2 * _MARGIN, 280 + 7.6 * max(map(len, notes)))
    left, top = (min(xs) + max(xs) - width) / 2, min(ys) - _MARGIN - 20
    foot = max(ys) + _MARGIN
    height = foot - top + max(150, _LINE * len(notes) + 40)
    parts = [
        SIGNATURE,
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left:.0f} {top:.0f} {width:.0f} '
        f'{height:.0f}" font-family="sans-serif" text-anchor="middle" fill="{INK}">',
        f"<title>{escape(plan.name or 'Map')}</title>",
        f'<rect x="{left:.0f}" y="{top:.0f}" width="100%" height="100%" fill="{WATER}"/>',
        svg.text(complex(left + width / 2, top + 36), plan.name, 24, 'font-weight="bold"'),
        *(part for land in range(len(plan.terrain)) for part in _hex(plan, land)),
        *_home(plan),
        *_starts(plan),
        *_harbours(plan),
        *_marks(plan),
        *_figures(plan),
        *_compass(complex(left + 110, foot + 60)),
        *(
            svg.text(complex(left + 230, foot + 16 + _LINE * n), note, 14, 'text-anchor="start"')
            for n, note in enumerate(notes)
        ),
        "</svg>\n",
    ]
    return "\n".join(parts)


def _centre(cell: Cell) -> Point:
    return complex(cell.column * _HALF_WIDTH, cell.row * 1.5 * _SIDE)


def _corner(plan: Map, site: int) -> Point:
    right, down = plan.graph.site_points[site]
    return complex(right * _HALF_WIDTH, down * _SIDE / 2)


def _ends(plan: Map, link: int) -> list[Point]:
    return [_corner(plan, site) for site in plan.graph.link_sites[link]]


def _hex(plan: Map, land: int) -> Iterator[str]:
    cell, terrain, number = plan.graph.cells[land], plan.terrain[land], plan.numbers[land]
    at = _centre(cell)
    owner = next((n for n, pool in enumerate(plan.pools) if land in pool.lands), None)
    pool = None if owner is None else plan.pools[owner]
    if terrain == DEALT:
        fill = "#ffffff" if owner is None else _POOL_FILLS[owner % len(_POOL_FILLS)]
        label = pool.name if pool else "?"
    else:
        fill, label = svg.FILLS[TERRAINS[terrain]], "" if terrain == SEA else TERRAINS[terrain]
    yield svg.hexagon(at, _SIDE, fill)
    # At sea the name keeps to the middle, clear of the harbours.
    yield svg.text(at if terrain == SEA else at - 30j, cell.name, 14, 'font-weight="bold"')
    yield svg.text(at + 27j, label + "*" * bool(pool and pool.is_variable), 12)
    gets_one = any(land in each.numbered and each.deal == "face-up" for each in plan.pools)
    if number or (gets_one and (terrain == DEALT or is_fertile(terrain))):
        yield svg.disc(at - 1j, 17, CREAM, "none")
        colour = RED if number in (6, 8) else INK
        yield svg.text(at - 1j, str(number or "?"), 18, f'font-weight="bold" fill="{colour}"')


def _home(plan: Map) -> Iterator[str]:
    home = set(plan.home)
    for link, sides in enumerate(plan.graph.link_hexes):
        if len(home.intersection(sides)) == 1:
            yield svg.shape(_ends(plan, link), _HOME, 4)


def _starts(plan: Map) -> Iterator[str]:
    for colour, pieces in zip(svg.SEATS, plan.starts, strict=False):
        for site, link in pieces:
            yield svg.shape(_ends(plan, link), INK, 8)
            yield svg.shape(_ends(plan, link), colour, 6)
            yield svg.disc(_corner(plan, site), 9, colour)


def _harbours(plan: Map) -> Iterator[str]:
    graph = plan.graph
    for link, good in plan.harbours.items():
        ends = _ends(plan, link)
        middle = sum(ends) / 2
        shore = min(graph.link_hexes[link], key=lambda land: plan.terrain[land] == SEA)
        at = middle + 0.38 * (middle - _centre(graph.cells[shore]))
        if good == DEALT:
            label = next((pool.name for pool in plan.pools if link in pool.links), "?")
        else:
            label = "3:1" if good == ANY_GOOD else HARBOUR_NAMES[good - ANY_GOOD]
        yield svg.shape([ends[0], at, ends[1]], "#a86c38", 2, "#a86c38")
        half = 3.2 * len(label) + 3
        box = [at + complex(x * half, y * 6) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        yield svg.shape(box, CREAM, 5, CREAM)
        yield svg.text(at, label, 11)


def _marks(plan: Map) -> Iterator[str]:
    for kind, site, name in plan.marks:
        at, (sign, colour) = _corner(plan, site), mark_signs()[kind]
        yield svg.disc(at, 9, colour, CREAM)
        yield svg.text(at, sign, 12, f'font-weight="bold" fill="{CREAM}"')
        if name:
            halo = f'stroke="{CREAM}" stroke-width="3" paint-order="stroke"'
            yield svg.text(at + 15j, name, 10, halo)


def _figures(plan: Map) -> Iterator[str]:
    graph = plan.graph
    cells = {cell.name: cell for cell in (*graph.cells, *graph.frame)}
    robber = None if plan.robber is None or plan.robber == NOBODY else graph.hex_names[plan.robber]
    for sign, name in (("R", robber), ("P", plan.pirate)):
        if name is not None:
            at = _centre(cells[name]) - (32 if sign == "R" else 0)
            yield svg.disc(at, 12, INK, CREAM)
            yield svg.text(at, sign, 14, f'font-weight="bold" fill="{CREAM}"')


def _compass(at: Point) -> Iterator[str]:
    yield svg.hexagon(at, 46, "#ffffff")
    for n, (corner, side) in enumerate(zip(CORNERS, SIDES, strict=True)):
        yield svg.text(at + 59 * svg.towards(n), f".{corner}", 12, 'font-weight="bold"')
        yield svg.text(at + 28 * svg.towards(n + 0.5), f"/{side}", 10)


def _notes(plan: Map) -> Iterator[str]:
    name = plan.graph.hex_names[0]
    yield f"{name}.NE is a corner of the hex {name}, and {name}/E is a side."
    if plan.home:
        yield "Players start on the land that is outlined in orange."
    if plan.robber is None:
        yield "A robber starts on a desert, if any."
    else:
        yield "The robber starts off the board." if plan.robber == NOBODY else "R: the robber."
    if plan.pirate is not None:
        yield f"P: the pirate, at {plan.pirate}."
    if kinds := dict.fromkeys(mark.kind for mark in plan.marks):
        yield "Marks: " + ", ".join(f"{mark_signs()[kind].letter} {kind}" for kind in kinds) + "."
    yield from map(_pool_note, plan.pools)


def _pool_note(pool: Pool) -> str:
    if pool.is_variable:
        return f"Pool {pool.name} shuffles {len(pool.lands)} of the hexes marked *."
    counts = f"{len(pool.hexes)} hexes, {len(pool.tokens)} tokens, {len(pool.harbours)} harbours"
    return f"Pool {pool.name}, {pool.deal}: {counts}."
