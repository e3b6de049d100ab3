"""Which modules make a game: those that its map asks for, and the overlays of its options."""

from functools import partial

from landnam.island.board import Shape
from landnam.island.goods import FOG
from landnam.island.rules import best_friends, geographies, helpers
from landnam.island.rules.adventures.dragons import Dragons, Slayer
from landnam.island.rules.adventures.hoard import Hoard
from landnam.island.rules.adventures.holdup import Holdup
from landnam.island.rules.adventures.new_land import NewLand
from landnam.island.rules.adventures.overrun import Overrun
from landnam.island.rules.adventures.treasures import Treasures
from landnam.island.rules.base import preset
from landnam.island.rules.base.bank_trade import Harbours
from landnam.island.rules.base.development import DrawCard
from landnam.island.rules.base.exhaustion import Exhaustion
from landnam.island.rules.base.shores import Home, Shores
from landnam.island.rules.seafarers.fog import Fog
from landnam.island.rules.seafarers.island_bonus import IslandBonus
from landnam.island.rules.seafarers.pirate import Pirate
from landnam.island.rules.seafarers.ships import Sailing, Ship
from landnam.island.ruleset import IslandRules
from landnam.kernel.event import Json


def assemble(game: str, players: int, shape: Shape, settings: Json, options: Json) -> IslandRules:
    rules = IslandRules(game, players, shape, settings["bank"])
    rules.target = settings["points"]
    base = preset.assemble(rules, settings, options, has_robber=not settings["dragons"])
    if settings["towns"]:
        geographies.assemble(base, options.get("erie_canal", False))
    else:
        Harbours(rules)
    _add_seafaring(base, settings)
    _add_finds(base, settings)
    if settings["dragons"]:
        dragons = Dragons(base, settings["dragons"], settings["dragons_per_building"])
        Slayer(base.cards, dragons)
        Holdup(rules)
        Overrun(dragons, base.cards)
    if options["helpers"]:
        helpers.assemble(base, options["helpers"])
    if options["best_friends"]:
        best_friends.assemble(base, options["best_friends"])
    rules.target = options["points_to_win"] or rules.target
    if settings["ends_when_exhausted"] or rules.target > settings["points"]:
        Exhaustion(base.cards)
    rules.seal()
    return rules


def _add_seafaring(base: preset.Base, settings: Json) -> None:
    rules = base.rules
    if rules.has_sea or settings["ships"]:
        Shores(rules)
    if rules.shape.has_home or rules.marked("no_start"):
        Home(rules)
    if settings["ships"]:
        ship = Ship(rules, settings["ships"])
        Sailing(ship)
        if settings["pirate"] and base.robber is not None:
            Pirate(base.robber, ship)
    if settings["island_bonus"]:
        IslandBonus(base.settlement, settings["island_bonus"])


def _add_finds(base: preset.Base, settings: Json) -> None:
    """Treasures are added last, so that their steps come before those of the hexes (TI-6)."""
    rules = base.rules
    fog = Fog(rules) if FOG in rules.shape.terrains else None
    if rules.shape.has_unnumbered:
        NewLand(rules)
    if settings["treasures"] != "none":
        kind = Hoard if settings["treasures"] == "keep" else Treasures
        treasures = kind(rules, settings["treasure_mix"], partial(DrawCard, base.cards))
        if fog is not None and settings["treasure_for_barren_hexes"]:
            fog.console = treasures.from_reserve
