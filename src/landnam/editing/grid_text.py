"""Writing a map's grid, in the manner of the one that it replaces."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from landnam.editing.draft import Hex
from landnam.island.graph import Cell
from landnam.island.maps.grid import HOLE, ROW_START, row_name


class Grid(NamedTuple):
    text: str
    cells: tuple[Cell, ...]
    """In reading order, with their names in that text and their places in the draft."""


def repainted(old: str, before: list[Hex], after: list[Hex]) -> str:
    """For the same hexes in the same order. Only the words that have changed are touched."""
    pairs = zip(before, after, strict=True)

    def replace(found: re.Match[str]) -> str:
        word = found[0].strip()
        if word == HOLE or word.startswith("#") or ROW_START.fullmatch(word.lower()):
            return found[0]
        was, now = next(pairs)
        if was == now:
            return found[0]
        return f"{_word(now)} ".ljust(len(found[0])) if found[0].endswith(" ") else _word(now)

    return re.sub(r"#.*|[^\s#]+ *", replace, old)


def reshaped(old: str, hexes: list[Hex]) -> Grid:
    """Each comment of the old grid stays beside its row, or above it."""
    rows: dict[int, dict[int, str]] = {}
    for each in hexes:
        rows.setdefault(each.row, {})[each.column] = _word(each)
    above, beside = _comments(old)
    if not rows:
        kept = [*beside.values(), *(line for each in above.values() for line in each)]
        return Grid("".join(f"{line}\n" for line in kept), ())
    half = (max(len(word) for row in rows.values() for word in row.values()) + 3) // 2
    is_addressed = any(ROW_START.fullmatch(word) for word in re.sub("#.*", "", old.lower()).split())
    places = dict(_places(rows, is_addressed))
    left, lines, cells = min(min(row) for row in places.values()), [], []
    for row, numbers in places.items():
        letter, words = row_name(row - min(rows)), rows.get(row, {})
        first = min(numbers)
        start = f"{letter}{numbers[first]}".ljust(5) if is_addressed else ""
        line = "".join(words.get(column, HOLE).center(2 * half) for column in numbers).rstrip()
        lines += above.pop(row, [])
        lines.append(f"{start}{' ' * half * (first - left)}{line}  {beside.pop(row, '')}".rstrip())
        cells += [Cell(f"{letter}{numbers[column]}", column, row) for column in sorted(words)]
    lines += [*beside.values(), *(line for each in above.values() for line in each)]
    return Grid("\n".join(lines) + "\n", tuple(cells))


def _word(place: Hex) -> str:
    terrain = "~" if place.terrain == "sea" else place.terrain
    return f"{terrain}:{place.number}" if place.number else terrain


def _places(
    rows: dict[int, dict[int, str]], is_addressed: bool
) -> Iterator[tuple[int, dict[int, int]]]:
    """For each row, by column: the number in the address of each place, holes included."""
    columns = [column for row in rows.values() for column in row]
    left, top = min(columns), min(rows)

    def width(centre: int) -> int:
        return sum(max(abs(column - centre) for column in row) for row in rows.values())

    centre = min(range(left, max(columns) + 1), key=lambda x: (width(x), abs(x)))
    for row in range(top, max(rows) + 1):
        # An empty row still needs a place, or the rows below it would move up.
        taken = rows.get(row) or [centre + (min(rows[top]) + top + row + centre) % 2]
        if is_addressed:
            yield row, {x: x - min(0, left) for x in range(min(taken), max(taken) + 1, 2)}
        else:
            reach = max(abs(column - centre) for column in taken)
            yield row, {centre - reach + 2 * n: n + 1 for n in range(reach + 1)}


def _comments(grid: str) -> tuple[dict[int, list[str]], dict[int, str]]:
    """By row: those on lines of their own above it, and the one at its end."""
    above: dict[int, list[str]] = {}
    beside, row = {}, 0
    for line in grid.split("\n"):
        words, mark, comment = line.partition("#")
        if mark and words.strip():
            beside[row] = mark + comment
        elif mark:
            above.setdefault(row, []).append(line)
        row += bool(words.strip())
    return above, beside
