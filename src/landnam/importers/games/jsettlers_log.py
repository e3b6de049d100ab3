"""The lines of a JSettlers server's log, and its way of naming places."""

import re
from typing import Final, NamedTuple

from landnam.importers.games.reenactment import Point

_MESSAGE: Final = re.compile(r"\s*(?:[0-9][0-9:+-]*:)?SOC([A-Za-z]+):(.*)")
_MOVE: Final = re.compile(r"\|text=(\S*$|.* (rolled|built|traded|stole|discarded|received|gets)\b)")
_ROWS: Final = ((0x17, 4), (0x15, 5), (0x13, 6), (0x11, 7), (0x31, 6), (0x51, 5), (0x71, 4))
CELLS: Final = [first + 0x22 * step for first, length in _ROWS for step in range(length)]
_CORNERS: Final = (0x01, 0x12, 0x21, 0x10, -0x01, -0x10)


class Message(NamedTuple):
    line: int
    kind: str
    body: str
    fields: dict[str, str]


def _fields_in(body: str) -> dict[str, str]:
    """A text may hold anything, even what looks like more fields."""
    head, has_text, text = body.partition("|text=")
    head = head.replace("|resources=", "|")
    found = {name: value for name, _, value in (x.partition("=") for x in head.split("|"))}
    return found | ({"text": text} if has_text else {})


def messages_in(lines: list[str]) -> list[Message]:
    matches = ((number, _MESSAGE.match(line.rstrip())) for number, line in enumerate(lines, 1))
    return [Message(number, x[1], x[2], _fields_in(x[2])) for number, x in matches if x]


def is_cut(lines: list[str], messages: list[Message]) -> bool:
    """Whether the file stops within a line. An editor may have dropped the last line's end."""
    last = messages[-1]
    if not lines[-1].strip():
        return False
    if last.line != len(lines):
        return "|text=" not in lines[-1]
    fields = last.fields
    if last.kind == "GameStats":
        return not re.search(r"(\|(true|false)){4}$", last.body)
    if last.kind == "GameTextMsg" and "text" in fields:
        is_open = not re.search(r"[.!?]$| resource from \S+$", last.body)
        return fields.get("nickname") == "Server" and is_open and bool(_MOVE.search(last.body))
    alike = [x.fields for x in messages[:-1] if x.kind == last.kind]
    if alike and list(fields) not in map(list, alike):
        return True
    name, value = [*fields.items()][-1]
    known = ("true", "false", messages[0].fields.get("game", ""))
    is_short = len(value) < 2 if name == "coord" else any(x[:-1].startswith(value) for x in known)
    return is_short and value not in known


def centre(cell: int) -> Point:
    first, second = divmod(cell, 16)
    return (first + second) // 2 - 7, 3 * (first - second) // 2


def corner(node: int) -> Point:
    is_top = node >> 4 & 1
    right, down = centre(node - (0x01 if is_top else 0x10))
    return right, down + (-2 if is_top else 2)


def ends(edge: int) -> tuple[Point, Point]:
    is_upright = not edge & 0x11
    first, second = (edge + 0x01, edge + 0x10) if is_upright else (edge, edge + 0x11)
    return corner(first), corner(second)


def shore(cell: int, facing: int) -> tuple[Point, Point]:
    return corner(cell + _CORNERS[facing - 1]), corner(cell + _CORNERS[facing % 6])
