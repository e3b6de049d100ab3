"""All the tables of one server: making them, and bringing stored ones to life."""

import asyncio
import logging
import re
import secrets
from collections.abc import Iterator

from landnam.kernel import luck
from landnam.kernel.errors import InvalidRecord
from landnam.kernel.event import Json
from landnam.kernel.game import Game
from landnam.kernel.proof import commitment
from landnam.server import dealing, refusals, review, seating, uploads
from landnam.server.protocol import Branch, Company, NewTable, Ticket
from landnam.server.refusals import Refusal
from landnam.server.steward import Steward
from landnam.server.store import Store, Terms
from landnam.server.table import Table, durably
from landnam.server.workers import Workers

log = logging.getLogger("landnam")


class Hall:
    def __init__(self, store: Store, seeds: Iterator[int] | None) -> None:
        self.workers = Workers()
        self._store = store
        self._seeds = seeds
        self._tables: dict[str, Table] = {}
        self._stewards: set[asyncio.Task[None]] = set()

    async def create(self, wanted: NewTable) -> Ticket:
        game = await _trial(wanted.game, len(wanted.others) + 1, wanted.options, wanted.map)
        return await self._open(wanted, game, wanted.options, wanted.map, resumed=False)

    async def branch(self, table: Table, wanted: Branch) -> Ticket:
        game = await asyncio.to_thread(review.Review(review.finished(table)).at, wanted.step)
        if not game.waiting_for:
            raise Refusal(refusals.NO_SUCH_STEP)
        if len(wanted.others) + 1 != game.players:
            raise Refusal(refusals.WRONG_SEATS)
        game._luck = luck.Luck(luck.new_key(None), game._luck.drawn)
        return await self._open(wanted, game, table.terms.options, table.terms.map, resumed=True)

    async def upload(self, data: bytes) -> Ticket:
        terms = await asyncio.to_thread(uploads.table_of, data, _new_id())
        await durably(self._store.create, terms)
        return Ticket(table=terms.id, seat=None, token=None, commitment=None)

    async def rematch(self, table: Table) -> None:
        async with table.lock:
            if table.status != "over":
                raise Refusal(refusals.NOT_OVER)
            if table.terms.rematch is None:
                old = table.terms
                game = await _trial(old.opening[0]["game"], len(old.seats), old.options, old.map)
                terms = old._replace(
                    id=_new_id(),
                    seats=seating.seated_again(old.seats),
                    opening=dealing.opening_of(game),
                    pledge=self._pledge(resumed=False),
                )
                await durably(self._store.create, terms, table.id)
                table.terms = old._replace(rematch=terms.id)
                table.changed()

    async def table(self, table_id: str) -> Table:
        if table_id not in self._tables:
            loaded = await durably(self._load, table_id)
            # Someone else may have asked for it meanwhile.
            if self._tables.setdefault(table_id, loaded) is loaded:
                task = asyncio.create_task(Steward(loaded, self.workers).run())
                self._stewards.add(task)
                task.add_done_callback(self._stewards.discard)
        return self._tables[table_id]

    async def close(self) -> None:
        for task in self._stewards:
            task.cancel()
        await asyncio.gather(*self._stewards, return_exceptions=True)
        self.workers.close()
        self._store.close()

    async def _open(
        self, company: Company, game: Game, options: Json, map_text: str | None, resumed: bool
    ) -> Ticket:
        seats, token = seating.seated(company)
        pledge = self._pledge(resumed)
        terms = Terms(
            *(_new_id(), seats, dealing.opening_of(game), options, map_text),
            *(company.pace, company.hints, company.timer, pledge),
        )
        await durably(self._store.create, terms)
        seat = None if token is None else company.seat
        return Ticket(
            table=terms.id, seat=seat, token=token, commitment=commitment(pledge["secret"])
        )

    def _pledge(self, resumed: bool) -> Json:
        return dealing.new_pledge(None if self._seeds is None else next(self._seeds), resumed)

    def _load(self, table_id: str) -> Table:
        try:
            stored = self._store.load(table_id) if re.fullmatch(r"\w{1,32}", table_id) else None
            if stored is None:
                raise Refusal(refusals.NO_TABLE)
            return Table(stored, self._store)
        except (InvalidRecord, ValueError, LookupError, TypeError) as error:
            log.error("Table %s cannot be read: %s", table_id, error)
            raise Refusal(refusals.DAMAGED) from error


def _new_id() -> str:
    return secrets.token_hex(8)


async def _trial(name: str, players: int, options: Json, map_text: str | None) -> Game:
    key = luck.new_key(None)
    return await asyncio.to_thread(dealing.deal, name, players, options, map_text, key)
