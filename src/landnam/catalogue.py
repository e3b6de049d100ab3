"""Which games, player counts and options exist, and setting a game up from them."""

import operator
import os
from typing import Final, NamedTuple

from landnam import legacy
from landnam.cards.ruleset import CARDS
from landnam.dice.ruleset import DICE
from landnam.island.maps.map import Map
from landnam.island.setup import games, map_file
from landnam.island.setup.opening import Islands
from landnam.island.setup.scenario import Fixed, Group, IslandGame
from landnam.kernel.engine import Engine
from landnam.kernel.errors import InvalidOptions, brief
from landnam.kernel.event import Json
from landnam.kernel.family import Family
from landnam.kernel.game import Game
from landnam.kernel.history import History, Setup
from landnam.kernel.luck import Luck
from landnam.kernel.options import Option, settle, suggest
from landnam.kernel.replay import Replay, check_number
from landnam.kernel.state import State

ISLAND: Final = Islands("island")
_BOXED: Final = Group("dice_and_cards", 9)


class Entry(NamedTuple):
    name: str
    files: dict[int, str]
    """The file of its board, sheet or cards, for each number of players."""
    options: tuple[Option, ...]
    house_rule_players: tuple[int, ...] = ()
    takes_map: bool = False
    """Whether a user's file may stand in for those."""
    reconstructed: bool = False
    """Whether the board or some cards are ours, because the printed ones were not available."""
    unprinted: tuple[tuple[str, ...], ...] = ()
    """Sets of options that work together here, though no rulebook combines them so."""
    fixed: tuple[Fixed, ...] = ()
    family: Family = ISLAND
    solved: bool = False
    """Whether perfect play is known, so that a table can have a coach."""
    group: Group | None = None
    number: int = 0
    """Its place in the group."""

    @property
    def players(self) -> range:
        return range(min(self.files), max(self.files) + 1)

    def to_json(self) -> Json:
        return {
            "name": self.name,
            "family": self.family.name,
            "group": None if self.group is None else self.group.name,
            "solved": self.solved,
            "takes_map": self.takes_map,
            "players": list(self.players),
            "house_rule_players": list(self.house_rule_players),
            "reconstructed": self.reconstructed,
            "unprinted": [list(names) for names in self.unprinted],
            "options": [
                {
                    "name": option.name,
                    "values": list(option.values),
                    "default": option.default,
                    "can_be_off": option.default is None and option.unset == "off",
                    "players": [n for n in self.players if n >= option.min_players],
                    "limits": [
                        {"value": value, "max_players": most} for value, most in option.max_players
                    ],
                    "needs": option.needs,
                    "excludes": list(option.excludes),
                    "scenario": option.scenario,
                    "house_rule": option.house_rule,
                }
                for option in self.options
            ],
        }


def _entry(game: IslandGame) -> Entry:
    return Entry(
        game.name,
        game.maps,
        games.options_of(game),
        game.house_rule_players,
        game.takes_map,
        game.reconstructed,
        games.unprinted_of(game),
        game.fixed,
        group=game.group,
        number=game.number,
    )


GAMES: Final = {
    entry.name: entry
    for entry in (
        *map(_entry, games.every_game()),
        Entry(
            "dice",
            dict.fromkeys(range(1, 5), "island-one"),
            (),
            family=DICE,
            solved=True,
            group=_BOXED,
        ),
        Entry(
            "dice-plus",
            dict.fromkeys(range(2, 5), "island-two"),
            (),
            reconstructed=True,
            family=DICE,
            group=_BOXED,
        ),
        Entry(
            "cards",
            dict.fromkeys(range(2, 7), "box"),
            (),
            reconstructed=True,
            family=CARDS,
            group=_BOXED,
        ),
    )
}


def by_group() -> list[Entry]:
    """The games as people are shown them: the base game, and then each group in its own order."""
    return sorted(GAMES.values(), key=_place)


def _place(entry: Entry) -> tuple[int, int]:
    return (0 if entry.group is None else entry.group.rank, entry.number)


def split_map(options: Json) -> tuple[Json, Map | None]:
    """Take out `map`, and read its file. Only for options that come from this machine's user."""
    rest = dict(options)
    path = rest.pop("map", None)
    if path is not None and not isinstance(path, str | os.PathLike):
        raise InvalidOptions(f"map must be the path of a map file, not {brief(path)}.")
    return rest, None if path is None else map_file.load(path)


def deal_game(
    name: str,
    players: int,
    options: Json,
    key: bytes,
    manual_chance: bool,
    plan: Map | None = None,
    revision: int | None = None,
) -> Game:
    """A new game plays by the newest revision of the rules."""
    entry, players, options = _checked(name, players, options)
    setup = Setup(name, players, options, {}, (), revision or legacy.RULES_REVISION)
    older = legacy.rules_of(setup.revision)
    if plan is None:
        board, s = entry.family.deal(setup, entry.files[players], key, older)
    elif entry.takes_map:
        board, s = ISLAND.deal_map(setup, plan, key, older)
    else:
        raise InvalidOptions(f"{name} takes no map. Play a map file with the game base.")
    return _start(setup._replace(board=board), s, key, manual_chance)


def open_game(setup: Setup, key: bytes, manual_chance: bool) -> Game:
    """Lay out the game that a record's header describes."""
    check_number("rules", setup.revision, legacy.RULES_REVISION)
    entry, players, options = _checked(setup.game, setup.players, setup.options)
    setup = setup._replace(options=options)
    file, older = entry.files[players], legacy.rules_of(setup.revision)
    if legacy.is_released_box(setup.game, setup.board):
        _, s = entry.family.deal(setup, file, key, older)
    else:
        s = entry.family.reopen(setup, file, older)
    return _start(setup, s, key, manual_chance)


def new_replay() -> Replay:
    return Replay(open_game, legacy.FIRST_EVENTS)


def _checked(name: str, players: int, options: Json) -> tuple[Entry, int, Json]:
    entry = GAMES.get(name) if isinstance(name, str) else None
    if entry is None:
        raise InvalidOptions(f"There is no game {brief(name)}. {suggest(name, list(GAMES))}")
    if not hasattr(players, "__index__") or operator.index(players) not in entry.players:
        raise InvalidOptions(
            f"{name} is for {entry.players[0]} to {entry.players[-1]} players, "
            f"not {brief(players)}."
        )
    players = operator.index(players)
    options = dict(options)
    for option, is_on, why in entry.fixed:
        value = options.pop(option, None)
        if value is not None and value is not is_on:
            raise InvalidOptions(f"{name} cannot have {option}={brief(value)}: {why}.")
    return entry, players, settle(name, entry.options, options, players)


def _start(setup: Setup, s: State, key: bytes, manual_chance: bool) -> Game:
    engine = Engine(s, History.beginning(setup, s), Luck(key), manual_chance)
    engine.run_chance()
    return Game(engine)
