"""Reading a stored table back, by playing its moves again."""

import contextlib
import itertools
import json
import logging
import re
from collections.abc import Iterator
from typing import NamedTuple

from landnam import catalogue
from landnam.kernel.game import Game
from landnam.server import metrics
from landnam.server.limits import background
from landnam.server.limits.background import Job
from landnam.server.protocol import refusals
from landnam.server.protocol.refusals import Refusal
from landnam.server.storage import past, store
from landnam.server.storage.store import ChatMessage, Move, StoredTable, TableConfig
from landnam.server.storage.timing import Timing
from landnam.server.storage.writer import DatabaseWriter
from landnam.server.tables import seating
from landnam.server.tables.move_log import MoveLog

log = logging.getLogger("landnam")


class LoadedTable(NamedTuple):
    config: TableConfig
    chat: list[ChatMessage]
    move_log: MoveLog
    game: Game
    timing: Timing
    epoch: int


def check_id(table_id: str) -> None:
    if not re.fullmatch(r"[0-9a-f]{1,32}", table_id):
        raise Refusal(refusals.NO_TABLE)


async def load(writer: DatabaseWriter, table_id: str) -> LoadedTable:
    with _faults_as_damage(table_id):
        stored, epoch = await writer.read(lambda db: store.load(db, table_id))
        if stored is None:
            raise Refusal(refusals.NO_TABLE)
        return await background.run(_replayed(stored, epoch))


@contextlib.contextmanager
def _faults_as_damage(table_id: str) -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except Exception as error:
        log.error("A table cannot be read", extra={"table": table_id, "cause": repr(error)})
        metrics.FAULTS.inc()
        raise Refusal(refusals.DAMAGED) from error


def _replayed(stored: StoredTable, epoch: int) -> Job[LoadedTable]:
    config, replay, numbers = stored.config, catalogue.new_replay(), itertools.count(1)
    move_log = MoveLog(len(json.dumps(config.opening)) + config.past_bytes)
    for line in itertools.chain(config.opening, past.lines_of(config.past)):
        game = replay.follow(next(numbers), line)
        yield
    undone = _taken_back(stored.moves)
    for index, move in enumerate(stored.moves):
        move_log.note(move, game)
        for line in () if index in undone else move.lines:
            replay.follow(next(numbers), line)
        yield
    game = replay.finish(needs_result=False)
    if game.players != len(config.seats):
        raise ValueError("Its seats are not those of its game.")
    proof = game.engine.luck.proof
    if proof is not None and not config.uploaded:
        # A game that began under version 0.1.0 did not note its bots, but its seats tell them.
        proof.setdefault("bots", seating.first_bots(config.seats))
    return LoadedTable(config, stored.chat, move_log, game, stored.timing, epoch)


def _taken_back(moves: list[Move]) -> set[int]:
    standing: list[int] = []
    undone = set()
    for index, move in enumerate(moves):
        if move.is_take_back:
            undone.add(standing.pop())
        else:
            standing.append(index)
    return undone
