"""What a scenario declares. docs/extending.md follows one from its rule to its art."""

from typing import TYPE_CHECKING, ClassVar, NamedTuple

from landnam.island.board import Mark
from landnam.island.graph import Graph
from landnam.island.maps.map import Map
from landnam.island.maps.source import Source
from landnam.island.setup.setting import Complain, Setting
from landnam.kernel.event import Json
from landnam.kernel.options import Option

if TYPE_CHECKING:
    from landnam.island.setup.assembly import Assembly


class Fixed(NamedTuple):
    """An option of other games that is always on, or always off, in this one."""

    option: str
    is_on: bool
    why: str


class Group(NamedTuple):
    """Games that the lobby shows together."""

    name: str
    rank: int
    """The groups stand in this order."""


class IslandGame(NamedTuple):
    """A game of the catalogue. The scenarios' options and the table's rules are added to it."""

    name: str
    maps: dict[int, str]
    """The path of its map file, for each number of players."""
    options: tuple[Option, ...] = ()
    fixed: tuple[Fixed, ...] = ()
    has_robber: bool = True
    has_harbours: bool = True
    """Whether its buildings can stand at harbours."""
    reconstructed: bool = False
    """Whether its board is ours, because the printed one was not available."""
    house_rule_players: tuple[int, ...] = ()
    takes_map: bool = False
    """Whether a user's map file may stand in for its own."""
    group: Group | None = None
    """Without one it stands beside the base game."""
    number: int = 0
    """Its place in the group, which follows the rulebook."""


class Sign(NamedTuple):
    """How a still picture shows a kind of mark or piece."""

    letter: str
    colour: str


class Scenario:
    """Each folder of `landnam/scenarios` has one of these as `SCENARIO` in its `scenario.py`."""

    settings: ClassVar[tuple[Setting, ...]] = ()
    """What a map may set under [rules]. Their defaults must leave the scenario off."""
    notable: ClassVar[tuple[str, ...]] = ()
    """Those that a map's summary names when they are on."""
    marks: ClassVar[dict[str, Sign]] = {}
    """The kinds of site that a map may mark."""
    mark_rules: ClassVar[dict[str, Json]] = {}
    """By kind of mark: the settings that it needs, which the editor turns on with it."""
    piece_letters: ClassVar[dict[str, str]] = {}
    """For a still picture, by kind of piece, where the kind's own first letter will not do."""
    options: ClassVar[tuple[Option, ...]] = ()
    """They are offered with every island game that the scenario suits."""
    games: ClassVar[tuple[IslandGame, ...]] = ()

    # The catalogue

    def suits(self, game: IslandGame) -> bool:
        return True

    def unprinted(self, game: IslandGame) -> list[tuple[str, ...]]:
        """Sets of options that work together in a game, though no rulebook combines them so."""
        return []

    # Checking a map. These are asked of every map, whether or not it uses the scenario.

    def check_settings(self, settings: Json, complain: Complain) -> None:
        """That the settings fit each other."""

    def check_places(
        self, settings: Json, graph: Graph, marks: tuple[Mark, ...], complain: Complain
    ) -> None:
        """That they fit the board's shape. A record's board is checked by this too."""

    def check_map(self, plan: Map, settings: Json, source: Source) -> None:
        """That they fit whatever may be dealt."""

    def fixed_by_map(self, plan: Map, settings: Json) -> dict[str, bool]:
        """The options that can only be on, or only be off, with this map."""
        return {}

    def starting_sites(self, plan: Map, settings: Json) -> set[int] | None:
        """The only sites at which players may start, if the scenario has a say in that."""
        return None

    def harbours_to_place(self, settings: Json) -> int:
        """For how many harbours the coast must have room, beyond those of the map."""
        return 0

    def allows_inland_harbours(self, settings: Json) -> bool:
        return False

    # Dealing

    def shipped_map(self, path: str, options: Json) -> str:
        """The map file to deal in place of a game's own."""
        return path

    def adapt_map(self, plan: Map, settings: Json, options: Json) -> Map:
        return plan

    # Assembling the rules. Each stage is run for all the scenarios that play, before the next.

    def plays(self, game: "Assembly") -> bool:
        """It may look at the game's settings, its options and the shape of its board.

        A scenario that brings only maps has no rules to add, and never plays.
        """
        return False

    def prepare(self, game: "Assembly") -> None:
        """Before any rule exists: add goods, or leave out a part of the base game."""

    def add_to_basics(self, game: "Assembly") -> None:
        """Rules that take the place of the development cards."""

    def add_to_board(self, game: "Assembly") -> None:
        """Pieces, and rules about where they may go."""

    def add_rules(self, game: "Assembly") -> None:
        """Everything else, and any change to the target."""

    # Still pictures

    def hex_letters(self, view: Json) -> dict[str, str]:
        """What to show on some hexes of a position."""
        return {}
