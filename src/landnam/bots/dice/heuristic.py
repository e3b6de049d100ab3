"""What `normal` takes a sheet to be worth: its points, its jokers and the sites within reach."""

from functools import cache, lru_cache
from typing import Final

from landnam.bots.dice.planner import Worth
from landnam.dice.faces import COSTS
from landnam.dice.sheet import Sheet
from landnam.dice.state import AWARD_POINTS, AWARDS, Sheets

TURNS: Final = {"road": 0.7, "settlement": 1.4, "city": 2.0}
"""About how long each takes to roll."""
PROMISE: Final = 0.7
"""The share of its points that a site counts for if it could be built at once."""
JOKER: Final = 2.0
RACE_TURNS: Final = 14
RACE_JOKER: Final = 0.25
RACE_PIECE: Final = 0.2
"""Of a knight, or a road in the longest line, towards an award."""
WIN: Final = 100.0


def heuristic_worth(s: Sheets) -> Worth:
    sheet, seat = s.sheet, s.active
    left = sheet.turns - len(s.tracks[seat]) if sheet.turns else RACE_TURNS
    joker = RACE_JOKER if sheet.target else JOKER * min(1.0, left / 3)
    held = AWARD_POINTS * s.holders.count(seat)

    @cache
    def part(built: int) -> tuple[int, int]:
        """The points and the pieces of the knights alone, or of the roads and sites alone."""
        points = sum([sheet.points(built, kind) for kind in COSTS])
        if not sheet.army:
            return points, 0
        for award in range(len(AWARDS)):
            points += AWARD_POINTS * (s.holders[award] != seat and s.earns(seat, built, award))
        return points, sheet.army_size(built) + sheet.road_length(built) - 1

    @cache
    def standing(built: int) -> float:
        land = built & ~sheet.knights
        (army_points, knights), (land_points, roads) = part(built ^ land), part(land)
        points = held + army_points + land_points
        pieces = knights + roads + bool(sheet.army)
        won = WIN if sheet.target and points >= sheet.target else 0.0
        return points + won + RACE_PIECE * pieces + _promise(sheet, land, left)

    def worth(built: int, used: int) -> float:
        return standing(built) + joker * _jokers(sheet, built & sheet.knights, used)

    return worth


@lru_cache(maxsize=8192)
def _jokers(sheet: Sheet, knights: int, used: int) -> float:
    return sum([1 + (len(j.makes) > 1) / 2 for j in sheet.ready_jokers(knights, used)], 0.0)


@lru_cache(maxsize=8192)
def _promise(sheet: Sheet, built: int, turns_left: int) -> float:
    total = 0.0
    for kind in ("settlement", "city"):
        paved, turns = built, 0.0
        for site in sheet.of_kind[kind]:
            if not built & site.bit:
                turns += TURNS["road"] * (site.way & ~paved).bit_count() + TURNS[kind]
                paved |= site.way
                total += site.points * PROMISE * max(0.0, 1 - turns / (1.3 * turns_left + 0.1))
    return total
