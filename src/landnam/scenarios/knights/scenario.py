"""Cities & Knights."""

from dataclasses import replace
from functools import partial
from typing import ClassVar, Final

from landnam.island.maps.map import Map
from landnam.island.setup import faults
from landnam.island.setup.assembly import Assembly
from landnam.island.setup.games import BASE
from landnam.island.setup.map_file import beside
from landnam.island.setup.scenario import Fixed, Scenario
from landnam.island.setup.setting import Complain, flag
from landnam.island.setup.settings import TOO_FEW_POINTS
from landnam.kernel.errors import InvalidOptions
from landnam.kernel.event import Json
from landnam.kernel.options import FLAG, Option
from landnam.scenarios.knights import assembly
from landnam.scenarios.knights.progress import PickDeck

_EXCLUDED: Final = ("helpers", "best_friends")
_EXCLUDED_RULES: Final = ("dragons", "towns")
_VARIANTS: Final = ("easy_start", "knight_errant", "nasty")

WITHOUT_KNIGHTS: Final = (
    Fixed("knights", False, "its rules do not combine with Cities & Knights"),
)
WITH_KNIGHTS: Final = (
    Fixed("knights", True, "it is always played with Cities & Knights"),
    *(Fixed(name, False, "no rules combine it with Cities & Knights") for name in _EXCLUDED),
)


class ScenarioWithoutKnights(Scenario):
    """One that a map's settings turn on, and that then refuses the option `knights` (SCN-6)."""

    switches: ClassVar[tuple[str, ...]] = ()
    """The names of the settings, any of which makes it play."""

    def in_use(self, settings: Json) -> list[str]:
        return [name for name in self.switches if settings[name]]

    def fixed_by_map(self, plan: Map, settings: Json) -> dict[str, bool]:
        return {"knights": False} if self.in_use(settings) else {}

    def plays(self, game: Assembly) -> bool:
        return bool(self.in_use(game.settings))

    def prepare(self, game: Assembly) -> None:
        if game.options.get("knights"):
            raise InvalidOptions(faults.excludes("Cities & Knights", self.in_use(game.settings)[0]))


class CitiesAndKnights(Scenario):
    settings = (flag("knights"),)
    options = (
        Option("knights", FLAG, False, min_players=3, scenario=True, excludes=_EXCLUDED),
        *(Option(name, FLAG, False, needs="knights") for name in _VARIANTS),
    )

    def check_settings(self, settings: Json, complain: Complain) -> None:
        for name in _EXCLUDED_RULES:
            if settings["knights"] and settings[name]:
                complain(("rules", "knights"), faults.excludes("knights", name))
        # One of the starting buildings is a city.
        if settings["knights"] and settings["points"] == settings["founding_rounds"] + 1:
            complain(("rules", "points"), TOO_FEW_POINTS)

    def fixed_by_map(self, plan: Map, settings: Json) -> dict[str, bool]:
        if settings["knights"]:
            return {"knights": True, **dict.fromkeys(_EXCLUDED, False)}
        return {"knights": False} if any(settings[name] for name in _EXCLUDED_RULES) else {}

    def shipped_map(self, path: str, options: Json) -> str:
        is_first_game = (
            path == BASE.maps[4] and options["knights"] and options["board"] == "beginner"
        )
        return beside(__file__, "knights-island") if is_first_game else path

    def adapt_map(self, plan: Map, settings: Json, options: Json) -> Map:
        """CK-4: the founding rounds are always played."""
        return replace(plan, starts=[]) if options.get("knights") or settings["knights"] else plan

    def plays(self, game: Assembly) -> bool:
        return bool(game.settings["knights"] or game.options.get("knights"))

    def prepare(self, game: Assembly) -> None:
        for name in (*_EXCLUDED_RULES, *_EXCLUDED):
            if game.settings.get(name) or game.options.get(name):
                raise InvalidOptions(faults.excludes("Cities & Knights", name))
        game.bank |= assembly.bank(game.players)
        game.has_development_cards = False

    def add_to_basics(self, game: Assembly) -> None:
        modules = game.share(assembly.assemble(game.basics, game.options))
        game.draw_card = partial(PickDeck, progress=modules.progress)

    def add_rules(self, game: Assembly) -> None:
        if not game.settings["knights"]:
            game.rules.target += 2 if game.settings["ships"] else 3  # CK-88, CK-96


SCENARIO: Final = CitiesAndKnights()
