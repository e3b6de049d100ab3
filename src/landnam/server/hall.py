"""Making a server's tables."""

import asyncio
import logging
import secrets
from collections.abc import Iterable, Iterator

from landnam.kernel import backstage, luck
from landnam.kernel.event import Json
from landnam.kernel.game import Game
from landnam.kernel.proof import commitment
from landnam.server import dealing, refusals, review, seating, store, uploads
from landnam.server.floor import Floor
from landnam.server.protocol import Branch, Company, NewTable, Ticket
from landnam.server.refusals import Refusal
from landnam.server.scribe import Scribe
from landnam.server.settings import Settings
from landnam.server.store import Terms
from landnam.server.table import Table
from landnam.server.workers import Workers

log = logging.getLogger("landnam")


class Hall:
    def __init__(self, settings: Settings, seeds: Iterator[int] | None) -> None:
        self._scribe = Scribe(settings.database)
        self._seeds = seeds
        self.workers = Workers(settings.guests)
        self.floor = Floor(self._scribe, self.workers, settings.max_tables)

    async def create(self, wanted: NewTable) -> Ticket:
        game = await _trial(wanted.game, len(wanted.others) + 1, wanted.options, wanted.map)
        return await self._open(wanted, game, wanted.options, wanted.map, resumed=False)

    async def branch(self, table: Table, wanted: Branch) -> Ticket:
        game = await asyncio.to_thread(review.Review(review.finished(table)).at, wanted.step)
        if not game.waiting_for:
            raise Refusal(refusals.NO_SUCH_STEP)
        if len(wanted.others) + 1 != game.players:
            raise Refusal(refusals.WRONG_SEATS)
        game = dealing.with_new_dice(game, luck.new_key(None))
        return await self._open(wanted, game, table.terms.options, table.terms.map, resumed=True)

    async def upload(self, data: bytes) -> Ticket:
        terms = await asyncio.to_thread(uploads.table_of, data, _new_id())
        await self._store(terms)
        return Ticket(table=terms.id, seat=None, token=None, commitment=None)

    async def rematch(self, table: Table) -> None:
        async with table.changing():
            if table.status != "over":
                raise Refusal(refusals.NOT_OVER)
            if table.terms.rematch is None:
                old = table.terms
                game = await _trial(old.opening[0]["game"], len(old.seats), old.options, old.map)
                terms = old._replace(
                    id=_new_id(),
                    seats=seating.seated_again(old.seats),
                    opening=backstage.opening(game),
                    pledge=self._pledge(resumed=False),
                )
                await table.write(lambda db: store.create(db, terms, table.id))
                table.terms = old._replace(rematch=terms.id)
                table.changed()

    def check_bots(self, kinds: Iterable[str | None]) -> None:
        if not set(kinds) <= {None, *self.workers.bots}:
            raise Refusal(refusals.NO_BOT)

    async def close(self) -> None:
        await self.floor.close()
        await self._scribe.close()
        self.workers.close()

    async def _open(
        self, company: Company, game: Game, options: Json, map_text: str | None, resumed: bool
    ) -> Ticket:
        self.check_bots(company.others)
        seats, token = seating.seated(company)
        pledge = self._pledge(resumed)
        terms = Terms(
            *(_new_id(), seats, backstage.opening(game), options, map_text),
            *(company.pace, company.hints, company.timer, pledge),
        )
        await self._store(terms)
        seat = None if token is None else company.seat
        return Ticket(
            table=terms.id, seat=seat, token=token, commitment=commitment(pledge["secret"])
        )

    def _pledge(self, resumed: bool) -> Json:
        return dealing.new_pledge(None if self._seeds is None else next(self._seeds), resumed)

    async def _store(self, terms: Terms) -> None:
        self.floor.make_room()
        await self._scribe.write(lambda db: store.create(db, terms))
        log.info("A table was made", extra={"table": terms.id, "game": terms.opening[0]["game"]})


def _new_id() -> str:
    return secrets.token_hex(8)


async def _trial(name: str, players: int, options: Json, map_text: str | None) -> Game:
    key = luck.new_key(None)
    return await asyncio.to_thread(dealing.deal, name, players, options, map_text, key)
