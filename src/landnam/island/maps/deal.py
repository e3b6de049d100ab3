"""The ways to deal a board from a map."""

from typing import Final

from landnam.island.board import Board, Start
from landnam.island.goods import DESERT
from landnam.island.graph import Graph
from landnam.island.maps.balance import balance, touching_reds
from landnam.island.maps.map import Map
from landnam.kernel.action import NOBODY
from landnam.kernel.luck import Luck

BOARDS: Final = ("spiral", "beginner", "random", "balanced")
HARBOURS: Final = ("shuffled", "frame", "printed")

# Counter-clockwise, beginning with south-west, as steps in columns and rows.
_HEADINGS: Final = ((-1, 1), (1, 1), (2, 0), (1, -1), (-1, -1), (-2, 0))


def deal(plan: Map, board: str, harbours: str | None, players: int, luck: Luck) -> Board:
    graph = plan.graph
    starts: list[Start] = []
    if board == "beginner":
        terrain, numbers = plan.terrain.copy(), plan.numbers.copy()
        starts = _starts(plan, players, luck)
    else:
        terrain = luck.shuffled(plan.terrain)
        if board == "spiral":
            numbers = lay_tokens(plan.spiral, spiral_order(graph, luck.below(6)), terrain)
        else:
            numbers = _random_numbers(plan, terrain, luck)
        if board == "balanced":
            balance(graph, terrain, numbers, luck)
    deserts = [land for land, kind in enumerate(terrain) if kind == DESERT]
    harbours = harbours or ("printed" if board == "beginner" else "shuffled")
    robber = deserts[luck.below(len(deserts))]
    dealt = _harbours(plan, harbours, luck)
    return Board(graph, terrain, numbers, dealt, robber, starts, plan.marks)


def as_printed(plan: Map) -> Board:
    """A board on which nothing is dealt."""
    assert plan.robber is not None
    return Board(plan.graph, plan.terrain, plan.numbers, plan.harbours, plan.robber, [], plan.marks)


def spiral_order(graph: Graph, corner: int) -> list[int]:
    """Counter-clockwise and inward from one of the six corners (ALM-6, ALM-57)."""
    left = {(cell.column, cell.row): index for index, cell in enumerate(graph.cells)}
    heading = corner
    # A corner has no hex behind it, nor on either side of behind on the seaward hand.
    place = next(
        (column, row)
        for column, row in left
        if not any(
            (column + right, row + down) in left
            for right, down in (_HEADINGS[(corner + turn) % 6] for turn in (3, 4, 5))
        )
    )
    order = [left.pop(place)]
    while left:
        right, down = _HEADINGS[heading % 6]
        ahead = (place[0] + right, place[1] + down)
        if ahead in left:
            place = ahead
            order.append(left.pop(place))
        else:
            heading += 1
    return order


def lay_tokens(tokens: list[int], order: list[int], terrain: list[int]) -> list[int]:
    numbers = [0] * len(terrain)
    fertile = [land for land in order if terrain[land] != DESERT]
    for land, token in zip(fertile, tokens, strict=True):
        numbers[land] = token
    return numbers


def _random_numbers(plan: Map, terrain: list[int], luck: Luck) -> list[int]:
    """ALM-7: at random, then swapped until no red tokens touch."""
    numbers = lay_tokens(luck.shuffled(plan.spiral), list(range(len(terrain))), terrain)
    fertile = [land for land, number in enumerate(numbers) if number]
    while reds := touching_reds(plan.graph, numbers):
        red, other = reds[luck.below(len(reds))], fertile[luck.below(len(fertile))]
        numbers[red], numbers[other] = numbers[other], numbers[red]
    return numbers


def _harbours(plan: Map, how: str, luck: Luck) -> dict[int, int]:
    if how == "printed":
        return plan.harbours.copy()
    if how == "shuffled":
        return dict(zip(plan.harbours, luck.shuffled(list(plan.harbours.values())), strict=True))
    coast = _coast(plan.graph, next(iter(plan.harbours)))
    length = len(coast) // plan.frame_pieces
    pieces = [coast[start : start + length] for start in range(0, len(coast), length)]
    moved = [link for piece in luck.shuffled(pieces) for link in piece]
    return {
        link: plan.harbours[printed]
        for link, printed in zip(coast, moved, strict=True)
        if printed in plan.harbours
    }


def _coast(graph: Graph, first: int) -> list[int]:
    """The coastal links, clockwise. A link of one hex alone runs clockwise round that hex."""
    leaving = {
        graph.link_sites[link][0]: link
        for link, hexes in enumerate(graph.link_hexes)
        if len(hexes) == 1
    }
    coast = [first]
    while len(coast) < len(leaving):
        coast.append(leaving[graph.link_sites[coast[-1]][1]])
    return coast


def _starts(plan: Map, players: int, luck: Luck) -> list[Start]:
    colours = plan.starts.copy()
    starts = []
    while plan.spare_settlements_stay and len(colours) > players:
        spare = colours.pop(luck.below(len(colours)))
        starts += [Start(NOBODY, site, link, False) for site, link in spare]
    for seat, colour in enumerate(colours[:players]):
        starts += [Start(seat, site, link, n == 0) for n, (site, link) in enumerate(colour)]
    return starts
