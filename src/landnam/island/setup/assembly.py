"""Putting a game's rules together: the base game's, and those of each scenario that plays."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from landnam import registry
from landnam.island.base import preset
from landnam.island.base.bank_trade import Harbours
from landnam.island.base.development import DrawCard
from landnam.island.base.exhaustion import Exhaustion
from landnam.island.base.shores import Home, StayHome
from landnam.island.board import Shape
from landnam.island.goods import RESOURCES
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.kernel.errors import InvalidOptions
from landnam.kernel.event import Json
from landnam.kernel.fault import Fault
from landnam.kernel.step import Step

T = TypeVar("T")


class Assembly:
    """A game whose rules are being put together, as each scenario is handed it."""

    # These are there from the stage `add_to_basics` on.
    rules: IslandRules
    basics: preset.Basics
    draw_card: Callable[[int], Step[Island]]
    """Makes the step in which a seat draws a free card."""

    def __init__(self, players: int, shape: Shape, settings: Json, options: Json) -> None:
        self.players = players
        self.shape = shape
        self.settings = settings
        self.options = options
        self.bank = dict.fromkeys(RESOURCES, int(settings["bank"]))
        self.has_robber = True
        self.has_development_cards = True
        self.has_harbours = True
        """Whether a building at a harbour gets its rate."""
        self.can_be_exhausted = True
        """False if something is left to build when the pieces and the cards have run out."""
        self._shared: list[object] = []

    def share(self, part: T) -> T:
        """Let the scenarios that come later `find` this."""
        self._shared.append(part)
        return part

    def find(self, kind: type[T]) -> T | None:
        return next((part for part in self._shared if isinstance(part, kind)), None)

    def need(self, kind: type[T]) -> T:
        """For what the scenario's own checks have made sure of."""
        part = self.find(kind)
        assert part is not None, kind
        return part

    def home(self) -> Home:
        """The rule that knows the starting land. It is added when it is first needed."""
        return self.find(Home) or self.share(Home(self.rules))


def assemble(name: str, players: int, shape: Shape, settings: Json, options: Json) -> IslandRules:
    game = Assembly(players, shape, settings, options)
    playing = {key: each for key, each in registry.scenarios().items() if each.plays(game)}
    for scenario in playing.values():
        scenario.prepare(game)
    _add_base_game(game, IslandRules(name, players, shape, game.bank))
    rules = game.rules
    rules.scenarios = tuple(playing)
    for scenario in playing.values():
        scenario.add_to_basics(game)
    preset.add_trade(rules, settings, options)
    if game.has_harbours:
        Harbours(rules)
    for scenario in playing.values():
        scenario.add_to_board(game)
    if shape.has_home or rules.marked("no_start"):
        game.home()
    if shape.has_home and settings["stay_home"]:
        StayHome(game.home())
    for scenario in playing.values():
        scenario.add_rules(game)
    _add_ending(game)
    return rules


def _add_base_game(game: Assembly, rules: IslandRules) -> None:
    rules.target = game.settings["points"]
    game.rules = rules
    game.basics = preset.assemble(rules, game.settings, game.options, game.has_robber)
    if game.has_development_cards:
        game.basics = base = game.share(preset.add_cards(game.basics, game.settings["deck"]))
        game.draw_card = partial(DrawCard, base.cards)


def _add_ending(game: Assembly) -> None:
    rules, settings, base = game.rules, game.settings, game.find(preset.Base)
    rules.target = game.options["points_to_win"] or rules.target
    rules.is_target_chosen = bool(game.options["points_to_win"])
    ends_so = settings["ends_when_exhausted"] or rules.target > settings["points"]
    if base and ends_so and game.can_be_exhausted:
        Exhaustion(base.cards)
    start = sum(building.points for building in game.basics.founding.buildings)
    if rules.target <= start:
        template = "Everyone starts with {points} points, so the target must be higher."
        raise InvalidOptions(Fault("low_target", template, points=start))
