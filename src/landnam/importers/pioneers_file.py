"""What a Pioneers map (a .game file) says, in its own terms."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Final, NamedTuple, NoReturn

from landnam.island.board import MAX_HEXES
from landnam.island.goods import NUMBERS
from landnam.island.maps.grid import MAX_SPAN
from landnam.island.maps.source import InvalidMap
from landnam.kernel.errors import brief

_TERRAINS: Final = {
    **{"t": "forest", "p": "pasture", "f": "fields", "h": "hills", "m": "mountains"},
    **{"d": "desert", "g": "gold", "s": "sea"},
}
_GOODS: Final = {"b": "brick", "g": "grain", "o": "ore", "w": "wool", "l": "lumber", "?": "any"}
_CELL: Final = re.compile(
    r"(?:(?P<land>[tpfhmdg])|s(?P<pirate>r)?(?:(?P<good>[bgowl?])(?P<side>[0-5]))?)"
    r"(?P<order>[0-9]{1,6})?(?P<fixed>\+)?"
)


class Hex(NamedTuple):
    x: int
    y: int
    line: int
    terrain: str
    order: int | None
    """Its place in the queue for numbers."""
    is_fixed: bool
    has_pirate: bool
    harbour: tuple[str, int] | None
    """Its good and its direction."""


class Setting(NamedTuple):
    line: int
    value: str


@dataclass
class PioneersFile:
    settings: dict[str, Setting] = field(default_factory=dict)
    hexes: dict[tuple[int, int], Hex] = field(default_factory=dict)
    no_setup: list[Setting] = field(default_factory=list)

    def integers(self, keyword: str) -> list[int]:
        return integers(self.settings.get(keyword, Setting(0, "")), keyword)

    def count(self, keyword: str) -> int:
        found = self.integers(keyword)
        if keyword in self.settings and (len(found) != 1 or found[0] < 0):
            line, value = self.settings[keyword]
            refuse(line, f"{keyword} takes a count, not {brief(value)}.")
        return found[0] if found else 0

    def in_order(self) -> list[Hex]:
        queue = [cell for cell in self.hexes.values() if cell.order is not None]
        return sorted(queue, key=lambda cell: cell.order or 0)

    def numbers(self) -> dict[Hex, int]:
        """Even a sea hex uses a chit up, if it has a place in the queue."""
        chits = self.integers("chits")
        if not chits:
            raise InvalidMap("The file has no chits, so its hexes have no numbers.")
        if wrong := [chit for chit in chits if chit not in NUMBERS]:
            refuse(self.settings["chits"].line, f"Chits are 2 to 12 without 7, not {wrong[0]}.")
        queue = [cell for cell in self.in_order() if cell.terrain != "desert"]
        return {cell: chits[n % len(chits)] for n, cell in enumerate(queue)}


def refuse(line: int, message: str) -> NoReturn:
    raise InvalidMap(f"Line {line}: {message}")


def integers(setting: Setting, keyword: str) -> list[int]:
    words = setting.value.replace(",", " ").split()
    if not all(re.fullmatch(r"[+-]?[0-9]{1,6}", word) for word in words):
        refuse(setting.line, f"{keyword} takes whole numbers, not {brief(setting.value)}.")
    return [int(word) for word in words]


def read(text: str) -> PioneersFile:
    found = PioneersFile()
    repeats: list[tuple[int, str]] = []
    stripped = (line.strip() for line in re.split(r"\r\n|\r|\n", text.removeprefix("\ufeff")))
    lines = iter([(n, line) for n, line in enumerate(stripped, 1) if line and line[0] != "#"])
    for number, line in lines:
        first = line.split()[0]
        keyword, setting = first.lower(), Setting(number, line.removeprefix(first).strip())
        if keyword == "nosetup":
            found.no_setup.append(setting)
        elif keyword != "desc":
            if keyword == "map" and keyword in found.settings:
                refuse(number, "The file has a second grid.")
            if found.settings.setdefault(keyword, setting).value != setting.value:
                repeats.append((number, f"{brief(keyword)} is given twice."))
        if keyword == "map":
            for y, (row_number, row) in enumerate(lines):
                if row == ".":
                    break
                _read_row(found, row_number, y, row)
            else:
                refuse(number, "The grid has no end: a line with only a full stop.")
    if not found.hexes:
        raise InvalidMap("This is not a Pioneers map: it has no grid after a line `map`.")
    for before, cell in pairwise(found.in_order()):
        if before.order == cell.order:
            repeats.append((cell.line, f"The order number {cell.order} is used twice."))
    if repeats:
        refuse(*repeats[0])
    return found


def _read_row(found: PioneersFile, line: int, y: int, row: str) -> None:
    for x, word in enumerate(row.lower().replace(",", " ").split()):
        if word == "-":
            continue
        cell = _CELL.fullmatch(word)
        if cell is None:
            refuse(line, f"{brief(word)} is not a hex, such as t4, s, sb2 or -.")
        terrain = _TERRAINS[cell["land"] or "s"]
        if cell["order"] is None and terrain not in ("sea", "desert"):
            refuse(line, f"{brief(word)} needs an order number, as in {word[0]}4.")
        order = None if cell["order"] is None else int(cell["order"])
        harbour = (_GOODS[cell["good"]], int(cell["side"])) if cell["good"] else None
        flags = bool(cell["fixed"]), bool(cell["pirate"])
        found.hexes[x, y] = Hex(x, y, line, terrain, order, *flags, harbour)
        if max(x, y) >= MAX_SPAN or len(found.hexes) > MAX_HEXES:
            refuse(line, f"A map has at most {MAX_HEXES} hexes, in {MAX_SPAN} rows and columns.")
