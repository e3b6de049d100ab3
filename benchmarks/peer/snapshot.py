"""The bytes in which both versions of the peer save a position.

The mirror checks this layout: at every step it compares the peer's own bytes with those written
from Landnam's position.
"""

from itertools import accumulate

Fields = dict[str, bytes]
"""A field with several values for each seat has them seat by seat."""

SEATS = range(4)
NOBODY = 255
GOODS = ("brick", "lumber", "wool", "grain", "ore")
TERRAINS = ("hills", "forest", "pasture", "fields", "mountains", "desert")
HARBOURS = (*GOODS, "any")
CARDS = ("knight", "victory_point", "road_building", "year_of_plenty", "monopoly")
FIRST_ROUND, SECOND_ROUND, PLAYING, OVER = range(4)
"""The values of `phase`."""
DUTIES = {"discard": 1, "move_robber": 2, "pick_victim": 3, "free_road": 6}
"""The values of `duty`, by what Landnam asks. Otherwise it is 0."""

# fmt: off
SIZES = {
    "sites": 54, "links": 72, "robber": 1,
    "roll": 1, "turn": 2, "offers": 1, "phase": 1, "duty": 1, "starter": 1,
    "hands": 20, "cards": 20, "fresh_cards": 20, "scores": 4, "harbours_held": 4,
    "armies": 4, "routes": 4, "settlements_left": 4, "cities_left": 4, "roads_left": 4,
    "longest_road": 1, "largest_army": 1, "card_played": 1,
    "active": 1, "discarder": 1, "free_roads": 1,
    "hand_sizes": 4, "card_counts": 4, "points": 4, "owed": 4, "bank": 5, "deck": 5,
    "trade": 14, "dice_state": 20, "moves": 40, "reached": 32, "padding": 24,
    "terrains": 19, "numbers": 19, "harbours": 9,
}
# fmt: on
_SPANS = {
    name: slice(end - SIZES[name], end)
    for name, end in zip(SIZES, accumulate(SIZES.values()), strict=True)
}


def unpack(snapshot: str) -> Fields:
    data = bytes.fromhex(snapshot)
    return {name: data[span] for name, span in _SPANS.items()}


def pack(fields: Fields) -> str:
    return b"".join([fields[name] for name in SIZES]).hex()


def building(seat: int, is_city: bool) -> int:
    """A value of `sites`, where 0 is an empty one."""
    return 4 * seat + 1 + is_city


def is_opposing(site_value: int, seat: int) -> bool:
    return site_value != 0 and site_value // 4 != seat
