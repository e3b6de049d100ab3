"""Which helpers an edition has, and putting their rules together."""

from typing import Final

from landnam.island.base.preset import Base
from landnam.scenarios.helpers import builders, dealers, readers, watchers
from landnam.scenarios.helpers.helper import Helper
from landnam.scenarios.helpers.roster import Roster

EDITIONS: Final = ("cards", "tiles", "all-tiles")

# HELP-2, in the order of their numbers: the effect, its tile and its classic card.
_HELPERS: Final[tuple[tuple[type[Helper], str | None, str | None], ...]] = (
    (dealers.ForcedTrade, "asla", "nassir"),
    (builders.RoadSubstitute, "yngvi", "william"),
    (watchers.Compensation, "hilda", "marianne"),
    (builders.MoveRoad, "hogni", "louis"),
    (watchers.SafeFromSeven, "thorolf", "sean"),
    (readers.CardChoice, "diara", "candamir"),
    (dealers.TakeFromLeader, "ryan", "hilde"),
    (builders.KnightToBuilding, "gregor", "vincent"),
    (dealers.TradeRun, "stina", None),
    (dealers.TradeAllTurn, None, "jean"),
    (watchers.RobberToDesert, "digur", "lin"),
    (watchers.RobbersResource, "kaja", None),
    (readers.CardSwap, "carla", None),
)


def assemble(base: Base, edition: str, has_desert: bool) -> None:
    """`has_desert` says whether there is one that the robber may enter."""
    # HELP-36
    fits = {
        watchers.RobberToDesert: base.robber is not None and has_desert,
        watchers.RobbersResource: base.robber is not None,
        builders.KnightToBuilding: base.army is not None,
    }
    roster = Roster(base, edition)
    for effect, tile, card in _HELPERS:
        name = card if edition == "cards" else tile
        if name and fits.get(effect, True):
            effect(roster, name)
