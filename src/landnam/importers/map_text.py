"""Writing a map file that a person can go on editing."""

import json
import re
import textwrap
from typing import Final

from landnam.island.graph import Cell
from landnam.island.maps.grid import HOLE, row_name
from landnam.kernel.event import Json

_WIDTH: Final = 100
_LAST_ADDRESS: Final = 98


def map_text(top: Json, words: dict[Cell, str], tables: dict[str, Json]) -> str:
    """Keys that are None and tables that are empty are left out."""
    parts = [_pairs(top), f'grid = """\n{_grid(words)}\n"""']
    parts += [f"[{name}]\n{_pairs(table)}" for name, table in tables.items() if table]
    return "\n\n".join(parts) + "\n"


def _grid(words: dict[Cell, str]) -> str:
    half = max(map(len, words.values())) // 2 + 1
    left = min(cell.column for cell in words)
    lines = []
    for row in range(max(cell.row for cell in words) + 1):
        found = {cell.column: word for cell, word in words.items() if cell.row == row}
        first = min([*found, _LAST_ADDRESS + row % 2]) if found else row % 2
        columns = range(first, max(found, default=first) + 1, 2)
        places = "".join(found.get(column, HOLE).center(2 * half) for column in columns)
        address = f"{row_name(row)}{first}"
        lines.append(f"{address:<5}{' ' * half * (first - left)}{places}".rstrip())
    return "\n".join(lines)


def _pairs(table: Json) -> str:
    return "\n".join(_pair(key, value) for key, value in table.items() if value is not None)


def _pair(key: str, value: object) -> str:
    key = key if re.fullmatch(r"\w+", key) else json.dumps(key)
    if isinstance(value, dict):
        return f"{key} = {{ {', '.join(_pair(*pair) for pair in value.items())} }}"
    text = json.dumps(value, ensure_ascii=False)
    if isinstance(value, list) and len(f"{key} = {text}") > _WIDTH:
        items = textwrap.indent(textwrap.fill(f"{text[1:-1]},", _WIDTH - 2), "  ")
        return f"{key} = [\n{items}\n]"
    return f"{key} = {text}"
