"""What the learned valuation of Dice Plus sees of each seat, between two turns.

A feature says whether a measure, such as the seat's points, is at least some number.
"""

from functools import lru_cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from landnam.bots.dice.odds import Ending
from landnam.dice.faces import DICE_IN_BOX, FACES, GOLD
from landnam.dice.sheet import Sheet
from landnam.dice.state import AWARD_POINTS, AWARDS, Sheets
from landnam.kernel.action import NOBODY

Measures = NDArray[np.int8]

_OF_LAND: Final = {
    "site points": range(1, 10),
    "line": range(2, 12),
    "marked road": range(1, 2),
    "roads off the line": range(1, 4),
    "open settlement sites": range(1, 4),
    "roads to a new settlement site": range(2, 4),
    "roads to two new settlement sites": range(4, 6),
    "open city sites": range(1, 4),
    "roads to a new city site": range(2, 7),
    "roads to two new city sites": range(3, 9),
}
_OF_ARMY: Final = {
    "knights": range(1, 10),
    "jokers": range(1, 5),
    "wild jokers": range(1, 3),
    "knights to a new wild joker": range(2, 4),
    **{f"{good} joker": range(1, 2) for good in FACES[:GOLD]},
    **{f"{good} knight": range(1, 2) for good in FACES[:GOLD]},
}
_OF_TABLE: Final = {
    "points": range(1, 10),
    "points of the best rival": range(2, 10),
    "line of the best rival": range(4, 12),
    "knights of the best rival": range(2, 10),
    "lead in points": range(-3, 5),
    "lead in line": range(-4, 5),
    "lead in knights": range(-3, 5),
    "lead in points over the second rival": range(0, 3),
    "lead in line over the second rival": range(-2, 4),
    "lead in knights over the second rival": range(-2, 4),
    **{award: range(1, 2) for award in AWARDS},
    "turns to wait": range(1, 4),
    "dice short": range(1, 3),
    "players": range(2, 5),
}
_STEPS: Final = _OF_LAND | _OF_ARMY | _OF_TABLE
_AT: Final = {name: number for number, name in enumerate(_STEPS)}
_COLUMNS: Final = np.array([_AT[name] for name, steps in _STEPS.items() for _ in steps])
_LEAST: Final = np.array([step for steps in _STEPS.values() for step in steps], np.int8)
_RACED: Final = [_AT[name] for name in ("points", "line", "knights")]
_OWN: Final = len(_OF_LAND) + len(_OF_ARMY)
_NEVER: Final = 99

NAMES: Final = [f"{name} >= {step}" for name, steps in _STEPS.items() for step in steps]
POINTS: Final = _AT["points"]


def features(measures: Measures) -> NDArray[np.float32]:
    return (measures.take(_COLUMNS, axis=-1) >= _LEAST).astype(np.float32)


def measure(s: Sheets, ends: list[Ending]) -> Measures:
    """By the ending of the active seat's turn, by seat and by measure."""
    players = s.ruleset.players
    m = np.zeros((len(ends), players, len(_STEPS)), np.int8)
    before = _of_sheets(s.sheet, list(zip(s.built, s.used, strict=True)))
    m[:, :, :_OWN] = before
    m[:, s.active, :_OWN] = _of_sheets(s.sheet, ends)
    m[:, :, POINTS] = m[:, :, _AT["site points"]]
    own = m[:, s.active]
    sizes = {
        "longest_road": ("line", own[:, _AT["marked road"]] > 0),
        "largest_army": ("knights", own[:, _AT["knights"]] >= s.sheet.army),
    }
    for award, holder in zip(AWARDS, s.holders, strict=True):
        size, takes = sizes[award]
        holds = m[:, :, _AT[award]]
        if holder != NOBODY:
            takes = takes & (own[:, _AT[size]] > before[holder, _AT[size]])
            holds[:, holder] = ~takes
        holds[:, s.active] |= takes
        m[:, :, POINTS] += AWARD_POINTS * holds
    _compare(m)
    opening = s.sheet.opening_dice[s.turn :]
    for wait in range(players):
        seat = (s.active + 1 + wait) % players
        m[:, seat, _AT["turns to wait"]] = wait
        if wait < len(opening):
            m[:, seat, _AT["dice short"]] = DICE_IN_BOX - opening[wait]
    m[:, :, _AT["players"]] = players
    return m


def _compare(m: Measures) -> None:
    """Sets each seat's points, line and knights against those of its two best rivals."""
    raced = m[:, :, _RACED]
    ranked = np.sort(raced, axis=1)
    first, second = ranked[:, -1:], ranked[:, -2:-1]
    third = ranked[:, -3:-2] if m.shape[1] > 2 else np.zeros_like(first)
    best, next_best = (
        np.where(raced == first, second, first),
        np.where(raced >= second, third, second),
    )
    at = _AT["points of the best rival"]
    m[:, :, at : at + 3 * len(_RACED)] = np.concatenate([best, raced - best, raced - next_best], 2)


def _of_sheets(sheet: Sheet, sheets: list[Ending]) -> Measures:
    knights = sheet.knights
    rows = [_of_land(sheet, a & ~knights) + _of_army(sheet, a & knights, b) for a, b in sheets]
    return np.frombuffer(b"".join(rows), np.int8).reshape(len(rows), _OWN)


@lru_cache(maxsize=1 << 14)
def _of_land(sheet: Sheet, built: int) -> bytes:
    line = sheet.road_length(built)
    roads = sum(bool(built & road.bit) for road in sheet.of_kind["road"])
    points = sheet.points(built, "settlement") + sheet.points(built, "city")
    found = [points, line, bool(built & sheet.marked_road), roads - (line - 1)]
    for kind in ("settlement", "city"):
        ways = [site.way & ~built for site in sheet.of_kind[kind] if not built & site.bit]
        new = sorted([way for way in ways if way], key=int.bit_count)
        found.append(len(ways) - len(new))
        found.append(new[0].bit_count() if new else _NEVER)
        found.append((new[0] | new[1]).bit_count() if len(new) > 1 else _NEVER)
    return bytes(found)


@lru_cache(maxsize=1 << 14)
def _of_army(sheet: Sheet, built: int, used: int) -> bytes:
    ready = sheet.ready_jokers(built, used)
    plain = sorted([j for j in sheet.jokers if len(j.makes) == 1], key=lambda j: j.makes)
    wild = [j for j in sheet.jokers if len(j.makes) > 1]
    lacking = [(j.knights & ~built).bit_count() for j in wild if j.knights & ~built]
    found = [sheet.army_size(built), len(ready), sum(j in ready for j in wild)]
    found.append(min(lacking, default=_NEVER))
    return bytes(found + [j in ready for j in plain] + [bool(j.knights & built) for j in plain])
