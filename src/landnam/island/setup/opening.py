"""Laying an island game out, from a map or from a record's header."""

import json
from functools import lru_cache

from landnam import registry
from landnam.island.board import LARGE_HEXES, Board, Shape
from landnam.island.header import read_board
from landnam.island.maps.deal import deal
from landnam.island.maps.map import Map
from landnam.island.ruleset import IslandRules
from landnam.island.setup import map_file, settings
from landnam.island.setup.assembly import assemble
from landnam.kernel import luck
from landnam.kernel.errors import InvalidOptions, InvalidRecord
from landnam.kernel.event import Json
from landnam.kernel.family import Family, Older
from landnam.kernel.history import Setup
from landnam.kernel.options import Value
from landnam.kernel.state import State

Options = tuple[tuple[str, Value], ...]


class Islands(Family):
    def deal(self, setup: Setup, file: str, key: bytes, older: Older) -> tuple[Json, State]:
        for scenario in registry.scenarios().values():
            file = scenario.shipped_map(file, setup.options)
        rules = _shipped_rules(file, setup.players)
        return self.deal_map(setup, map_file.shipped(file), key, older, rules)

    def deal_map(
        self, setup: Setup, plan: Map, key: bytes, older: Older, rules: Json | None = None
    ) -> tuple[Json, State]:
        players, options = setup.players, setup.options
        if players not in plan.players:
            counts = " or ".join(map(str, plan.players))
            raise InvalidOptions(f"This map is for {counts} players, not {players}.")
        rules = rules or settings.settle(plan.rules, players)
        for scenario in registry.scenarios().values():
            plan = scenario.adapt_map(plan, rules, options)
        how = options.get("board", "spiral"), options.get("harbours")
        shortage = map_file.room_on(plan, rules, players).shortage if plan.judges_deals else None
        chance = luck.Luck(luck.derive(key, "board"))
        board = deal(plan, rules, how[0], how[1], players, chance, shortage)
        return board.to_json(), _lay_out(setup, board, older)

    def reopen(self, setup: Setup, file: str, older: Older) -> State:
        return _lay_out(setup, _board_of(setup), older)

    def is_dealt_board(self, setup: Setup, dealt: Json) -> bool:
        return _is_within(setup.board, dealt) and _board_of(setup).to_json() == dealt


def _board_of(setup: Setup) -> Board:
    board = read_board(setup.board, setup.players)
    # A setting that is newer than the record gets its default, which leaves it off.
    rules = settings.settle(board.rules, setup.players)
    if not _is_within(board.rules, rules):
        raise InvalidRecord("The board does not give its rules as a record writes them.")
    settings.check_places(rules, board.graph, board.marks)
    return board._replace(rules=rules)


def _is_within(written: object, full: object) -> bool:
    """Whether `full` has all that a header has. Later versions may add keys at any depth."""
    if isinstance(written, dict) and isinstance(full, dict):
        return all(key in full and _is_within(value, full[key]) for key, value in written.items())
    if isinstance(written, list) and isinstance(full, list):
        return len(written) == len(full) and all(map(_is_within, written, full))
    return written == full


def _lay_out(setup: Setup, board: Board, older: Older) -> State:
    options = tuple(setup.options.items())
    return _rules(setup.game, setup.players, options, board.shape, older).lay_out(board)


@lru_cache(maxsize=64)
def _shipped_rules(file: str, players: int) -> Json:
    return settings.settle(map_file.shipped(file).rules, players)


def _rules(name: str, players: int, options: Options, shape: Shape, older: Older) -> IslandRules:
    cached = _large_rules if len(shape.cells) > LARGE_HEXES else _usual_rules
    return cached(name, players, options, shape, older)


def _new_rules(
    name: str, players: int, options: Options, shape: Shape, older: Older
) -> IslandRules:
    rules = assemble(name, players, shape, json.loads(shape.rules), dict(options))
    for restore in older:
        restore(rules)
    rules.seal()
    rules.recipe = (_rules, (name, players, options, shape, older))
    return rules


_usual_rules = lru_cache(maxsize=256)(_new_rules)
_large_rules = lru_cache(maxsize=4)(_new_rules)
