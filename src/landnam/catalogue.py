"""Which games, player counts and options exist, and setting a game up from them."""

import operator
from collections.abc import Callable
from functools import lru_cache
from typing import Final, NamedTuple

from landnam.island.board import Board, read_board
from landnam.island.graph import Cell, graph_of
from landnam.island.rules.base import preset as base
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

    def to_json(self) -> Json:
        return {
            "name": self.name,
            "players": list(self.players),
            "house_rule_players": list(self.house_rule_players),
            "options": [
                {
                    "name": option.name,
                    "values": list(option.values),
                    "default": option.default,
                    "players": [n for n in self.players if n >= option.min_players],
                    "limits": [
                        {"value": value, "max_players": most} for value, most in option.max_players
                    ],
                    "house_rule": option.house_rule,
                }
                for option in self.options
            ],
        }


GAMES: Final = {
    entry.name: entry
    for entry in (Entry("base", range(2, 7), (2,), base.OPTIONS, base.deal_board, base.assemble),)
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
    rules = _rules(setup.game, setup.players, tuple(setup.options.items()), board.graph.cells)
    s = rules.lay_out(board)
    game = Game(s, History.beginning(setup, s), Luck(key), manual_chance)
    game._run_chance()
    return game


@lru_cache(maxsize=256)
def _rules(
    name: str, players: int, options: tuple[tuple[str, Value], ...], cells: tuple[Cell, ...]
) -> IslandRules:
    chosen: Json = dict(options)
    supply = 24 if players > 4 else 19
    rules = IslandRules(name, players, graph_of(cells), chosen["points_to_win"], supply)
    GAMES[name].assemble(rules, chosen)
    rules.seal()
    rules.recipe = (_rules, (name, players, options, cells))
    return rules
