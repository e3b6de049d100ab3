"""Which games, player counts and options exist, and setting a game up from them."""

import operator
from collections.abc import Callable
from functools import lru_cache
from typing import Final, NamedTuple

from landnam.island.board import Board, Mark, read_board
from landnam.island.graph import Cell, graph_of
from landnam.island.rules import big_box
from landnam.island.rules.base.preset import deal_board
from landnam.island.ruleset import IslandRules
from landnam.kernel import luck
from landnam.kernel.errors import InvalidOptions, brief
from landnam.kernel.event import Json
from landnam.kernel.game import Game
from landnam.kernel.history import History, Setup
from landnam.kernel.luck import Luck
from landnam.kernel.options import Option, Value, settle, suggest


class Entry(NamedTuple):
    name: str
    players: range
    house_rule_players: tuple[int, ...]
    options: tuple[Option, ...]
    deal: Callable[[int, Json, Luck], Board]
    assemble: Callable[[IslandRules, Json], None]
    reconstructed: bool = False
    """Whether the board is ours, because the printed one was not available."""
    unprinted: tuple[tuple[str, ...], ...] = ()
    """Sets of options that work together here, though no rulebook combines them so."""

    def to_json(self) -> Json:
        return {
            "name": self.name,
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
                    "scenario": option.scenario,
                    "house_rule": option.house_rule,
                }
                for option in self.options
            ],
        }


def _geography(name: str, options: tuple[Option, ...]) -> Entry:
    deal, assemble = big_box.printed_board(name), big_box.assemble_geography
    unprinted = (("helpers",), ("best_friends",))
    return Entry(name, range(3, 7), (), options, deal, assemble, True, unprinted)


GAMES: Final = {
    entry.name: entry
    for entry in (
        Entry(
            "base",
            range(2, 7),
            (2,),
            big_box.ISLAND_OPTIONS,
            deal_board,
            big_box.assemble_island,
            unprinted=(("helpers", "best_friends"),),
        ),
        _geography("corsica", big_box.GEOGRAPHY_OPTIONS),
        _geography("new-york", big_box.NEW_YORK_OPTIONS),
    )
}


def deal_game(name: str, players: int, options: Json, key: bytes, manual_chance: bool) -> Game:
    entry, players, options = _checked(name, players, options)
    board = entry.deal(players, options, Luck(luck.derive(key, "board")))
    return _start(Setup(name, players, options, board.to_json()), board, key, manual_chance)


def open_game(setup: Setup, key: bytes, manual_chance: bool) -> Game:
    """Lay out the game that a record's header describes."""
    _, players, options = _checked(setup.game, setup.players, setup.options)
    board = read_board(setup.board, players)
    return _start(setup._replace(options=options), board, key, manual_chance)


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
    return entry, players, settle(name, entry.options, options, players)


def _start(setup: Setup, board: Board, key: bytes, manual_chance: bool) -> Game:
    options = tuple(setup.options.items())
    rules = _rules(setup.game, setup.players, options, board.graph.cells, board.marks)
    s = rules.lay_out(board)
    game = Game(s, History.beginning(setup, s), Luck(key), manual_chance)
    game._run_chance()
    return game


@lru_cache(maxsize=256)
def _rules(
    name: str,
    players: int,
    options: tuple[tuple[str, Value], ...],
    cells: tuple[Cell, ...],
    marks: tuple[Mark, ...],
) -> IslandRules:
    rules = IslandRules(name, players, graph_of(cells), marks)
    GAMES[name].assemble(rules, dict(options))
    rules.seal()
    rules.recipe = (_rules, (name, players, options, cells, marks))
    return rules
