"""What a table keeps of its stored moves, and reading it all back."""

import asyncio
import logging
import re
from collections import Counter
from typing import NamedTuple

from landnam import catalogue
from landnam.kernel import backstage
from landnam.kernel.event import Json
from landnam.kernel.game import Game
from landnam.kernel.replay import replay
from landnam.kernel.ruleset import Ruleset
from landnam.server import metrics, refusals, store
from landnam.server.refusals import Refusal
from landnam.server.scribe import Scribe
from landnam.server.store import Move, Remark, StoredTable, Terms

log = logging.getLogger("landnam")


class Ledger:
    def __init__(self, rules: Ruleset, chat: list[Remark]) -> None:
        self._rules = rules
        self.size = 0
        self.take_backs = 0
        self.moves_by: Counter[int] = Counter()
        self.commands = {(said.seat, said.command) for said in chat}
        self.revocable: list[Move] = []
        """The last moves, all by one seat, that may be taken back."""

    def note(self, move: Move) -> None:
        self.size += 1
        self.moves_by[move.seat] += 1
        self.commands.add((move.seat, move.command))
        if not move.lines:
            self.take_backs += 1
            del self.revocable[-1:]
        elif self._is_revocable(move.lines):
            self.revocable = [*(x for x in self.revocable if x.seat == move.seat), move]
        else:
            self.revocable = []

    def _is_revocable(self, lines: list[Json]) -> bool:
        kinds = {event["kind"] for line in lines for event in line["events"]}
        return not any("chance" in line for line in lines) and self._rules.is_revocable(kinds)


class Reopened(NamedTuple):
    terms: Terms
    chat: list[Remark]
    ledger: Ledger
    game: Game
    epoch: int


async def reopen(scribe: Scribe, table_id: str) -> Reopened:
    if not re.fullmatch(r"[0-9a-f]{1,32}", table_id):
        raise Refusal(refusals.NO_TABLE)
    try:
        stored, epoch = await scribe.read(lambda db: store.load(db, table_id))
        if stored is None:
            raise Refusal(refusals.NO_TABLE)
        return await asyncio.to_thread(_replayed, stored, epoch)
    except Refusal:
        raise
    except Exception as error:
        log.error("A table cannot be read", extra={"table": table_id, "cause": repr(error)})
        metrics.FAULTS.inc()
        raise Refusal(refusals.DAMAGED) from error


def _replayed(stored: StoredTable, epoch: int) -> Reopened:
    standing = []
    for move in stored.moves:
        if move.lines:
            standing.append(move)
        else:
            standing.pop()
    lines = [*stored.terms.opening, *(line for move in standing for line in move.lines)]
    game = replay(enumerate(lines, 1), catalogue.open_game, ends=False)
    if game.players != len(stored.terms.seats):
        raise ValueError("Its seats are not those of its game.")
    ledger = Ledger(backstage.state(game).ruleset, stored.chat)
    for move in stored.moves:
        ledger.note(move)
    return Reopened(stored.terms, stored.chat, ledger, game, epoch)
