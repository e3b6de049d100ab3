"""From a draft back to a file."""

import re
import tomllib
from typing import NamedTuple

from tomlkit.exceptions import TOMLKitError

from landnam.editing import grid_text, toml_text
from landnam.editing.draft import Draft, check_size, draft_of, graph_in, hexes_in
from landnam.editing.points import points_of, readdressed, values_in
from landnam.island.graph import Graph, graph_of
from landnam.island.maps.grid import read_words
from landnam.island.maps.keys import TABLES, TOP_KEYS
from landnam.island.maps.source import InvalidMap, Source
from landnam.kernel.event import Json
from landnam.kernel.fault import Fault

_UNWRITABLE = Fault(
    "unwritable", "The editor cannot write this change. Undo it, and edit the text."
)


class Written(NamedTuple):
    text: str
    points: dict[str, str]
    """By each address that the text may use: its point in the draft."""


def write(original: str, draft: Draft) -> Written:
    """The file that was opened, changed only where the draft differs from it."""
    check_size(draft.data)
    unchanged, source = draft_of(original), Source(original)
    words, grid = read_words(source), source.get(("grid",), "")
    old, before = graph_in(words), hexes_in(words)
    after = sorted(draft.hexes, key=lambda each: (each.row, each.column))
    if unchanged == Draft(after, draft.data):
        return Written(original, points_of(old))
    if [each[:2] for each in before] == [each[:2] for each in after]:
        grid, new = grid_text.repainted(grid, before, after), old
    else:
        grid, cells = grid_text.reshaped(grid, after)
        new = graph_of(cells)
    old_points, addresses = points_of(old), _addresses(source.data, old, new)

    def moved(word: str) -> str:
        point = old_points.get(word.strip().upper())
        return word if point is None else addresses.get(point, point)

    data = readdressed(draft.data, lambda word: addresses.get(word, word)) | {"grid": grid}
    try:
        text = toml_text.respelt("\n".join(source.lines), moved)
        text = toml_text.updated(text, _in_order(data), _has_heading)
    except (TOMLKitError, tomllib.TOMLDecodeError):
        raise InvalidMap(_UNWRITABLE) from None
    return Written(text.replace("\n", "\r\n") if "\r\n" in original else text, points_of(new))


def _addresses(data: Json, old: Graph, new: Graph) -> dict[str, str]:
    """By point. A corner or a side is named by the hex that the file names it by, if that stays."""
    points, old_points = points_of(new), points_of(old)
    found = {point: new.own_name(name) for name, point in points.items()}
    keys = [key for table in values_in(data) if isinstance(table, dict) for key in table]
    for word in [str(each).strip().upper() for each in (*values_in(data), *keys)]:
        if word in old_points and (parts := re.fullmatch(r"(\w+)(\W\w+)", word)):
            name = found.get(old_points[parts[1]], "") + parts[2]
            if points.get(name) == old_points[word]:
                found[points[name]] = name
    return found


def _in_order(data: Json) -> Json:
    order = [*TOP_KEYS, *TABLES]
    return dict(sorted(data.items(), key=lambda x: order.index(x[0]) if x[0] in order else 0))


def _has_heading(where: tuple[str, ...]) -> bool:
    return len(where) == 1 or (len(where) == 2 and where[0] == "pools")
