"""An island or a dice sheet with its pieces. A hex's side is 100 units."""

from collections.abc import Iterator
from typing import Any, Final

from landnam import registry
from landnam.pictures.svg import CREAM, FILLS, INK, RED, SEATS, Point, disc, hexagon, shape, text

Json = dict[str, Any]

_BOLD: Final = 'font-weight="bold"'
_OUTLINES: Final = {
    "settlement": [-17 + 16j, -17 - 6j, -22j, 17 - 6j, 17 + 16j],
    "city": [-27 + 20j, -27 - 16j, -13 - 31j, 1 - 16j, 1 - 5j, 27 - 5j, 27 + 20j],
    "wall": [-33 + 28j, -33 + 18j, 33 + 18j, 33 + 28j],
    "metropolis": [10 - 5j, 10 - 34j, 18 - 46j, 26 - 34j, 26 - 5j],
}


def point(place: Json) -> Point:
    return complex(place["x"], place["y"])


def island(layout: Json, view: Json) -> Iterator[str]:
    places = {x["id"]: point(x) for part in ("hexes", "sites", "frame") for x in layout[part]}
    links = {link["id"]: link for link in layout["links"]}
    scenarios = [registry.scenarios()[name] for name in layout["scenarios"]]
    on_hexes = {at: x for each in scenarios for at, x in each.hex_letters(view).items()}
    letters = {kind: x for each in scenarios for kind, x in each.piece_letters.items()}
    for name, land in view["hexes"].items():
        yield hexagon(places[name], 100, FILLS[land["terrain"]])
        yield text(places[name] - 55j, name, 20, 'opacity="0.6"')
        if number := land["number"]:
            colour = RED if number in (6, 8) else INK
            yield disc(places[name], 30, CREAM, "none")
            yield text(places[name], str(number), 32, f'{_BOLD} fill="{colour}"')
        if name in on_hexes:
            yield from _marker(places[name] + 50j, on_hexes[name], RED)
    for harbour in view["harbours"]:
        link = links[harbour["link"]]
        shore = min(link["hexes"], key=lambda land: view["hexes"][land]["terrain"] == "sea")
        yield from _harbour(harbour, [places[end] for end in link["sites"]], places[shore])
    for piece in view["pieces"]:
        colour = INK if piece["seat"] is None else SEATS[piece["seat"]]
        if piece["at"] in links:
            ends = [places[end] for end in links[piece["at"]]["sites"]]
            if piece["seat"] is None and piece["kind"] in letters:
                yield disc(sum(ends) / 2, 31, CREAM)
                yield text(sum(ends) / 2, letters[piece["kind"]].format_map(piece), 18, _BOLD)
            else:
                yield from _line(ends, colour, piece["kind"] == "ship")
        elif piece["kind"] in _OUTLINES:
            yield _building(places[piece["at"]], piece["kind"], colour)
        else:
            beside = -52 if piece["at"] in view["hexes"] else 0
            letter = letters.get(piece["kind"], piece["kind"][0].upper()).format_map(piece)
            sign = letter + str(piece.get("level") or "")
            yield from _marker(
                places[piece["at"]] + beside, sign + "!" * piece.get("active", 0), colour
            )


def sheet(layout: Json, view: Json) -> Iterator[str]:
    """Of the viewer, or else of the player on turn."""
    seat = view["active"] if view["seat"] is None else view["seat"]
    built = view["players"][seat]["built"]

    def colour(place: str) -> str:
        return SEATS[seat] if place in built else "#cfc8b8"

    for land in layout["hexes"]:
        yield hexagon(point(land), 100, FILLS[land["terrain"]], 0.5)
        for index, knight in enumerate(land["knights"]):
            beside = 56 * index - 28 * (len(land["knights"]) - 1)
            yield from _marker(point(land) + beside, knight, colour(knight))
    yield from _line([point(end) for end in layout["start"]], SEATS[seat], False)
    for road in layout["roads"]:
        yield from _line([point(end) for end in road["ends"]], colour(road["id"]), False)
    for site in layout["sites"]:
        yield _building(point(site), site["kind"], colour(site["id"]))
        yield text(point(site) + 5j, str(site["points"]), 18, _BOLD)


def _harbour(harbour: Json, ends: list[Point], shore: Point) -> Iterator[str]:
    middle = sum(ends) / 2
    at = middle + 0.5 * (middle - shore)
    yield shape([ends[0], at, ends[1]], "#a86c38", 3)
    yield disc(at, 31, CREAM, "#a86c38")
    yield text(at, harbour["good"] or "3:1", 18)


def _line(ends: list[Point], colour: str, floats: bool) -> Iterator[str]:
    middle, along = sum(ends) / 2, (ends[1] - ends[0]) / 100
    ship = [-30, -14 - 11j, 14 - 11j, 30, 14 + 11j, -14 + 11j]
    outline = ship if floats else [-32 - 7j, 32 - 7j, 32 + 7j, -32 + 7j]
    yield shape([middle + along * corner for corner in outline], INK, 2, colour)


def _building(at: Point, kind: str, colour: str) -> str:
    return shape([at + corner for corner in _OUTLINES[kind]], INK, 3, colour)


def _marker(at: Point, sign: str, colour: str) -> Iterator[str]:
    yield disc(at, 22, colour)
    yield text(at, sign, 20, f'{_BOLD} fill="{CREAM if colour in (INK, RED) else INK}"')
