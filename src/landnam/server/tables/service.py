"""Making a server's tables, letting people in, and deleting tables for their makers."""

import asyncio
import json
import logging
import secrets
from collections.abc import Awaitable, Callable, Iterable, Iterator

from landnam.kernel import luck
from landnam.kernel.errors import Reason
from landnam.kernel.event import Json
from landnam.kernel.proof import commitment
from landnam.server.limits import background, clients
from landnam.server.protocol import refusals
from landnam.server.protocol.refusals import Refusal
from landnam.server.protocol.table import Branch, NewTable, SeatPlan, Ticket
from landnam.server.settings import MAX_UPLOADS
from landnam.server.storage import clubs, past, store
from landnam.server.storage.quota import StorageQuota
from landnam.server.storage.store import Seat, TableConfig
from landnam.server.storage.writer import DatabaseWriter
from landnam.server.tables import dealing, loading, players, review, saved, seating, uploads
from landnam.server.tables.registry import TableRegistry
from landnam.server.tables.seating import Visitor
from landnam.server.tables.table import Table

log = logging.getLogger("landnam")


class TableService:
    def __init__(
        self,
        writer: DatabaseWriter,
        quota: StorageQuota,
        registry: TableRegistry,
        bots: list[str],
        seeds: Iterator[int] | None,
    ) -> None:
        self._writer, self._quota, self._registry = writer, quota, registry
        self._bots, self._seeds = bots, seeds
        self._uploading = asyncio.Semaphore(MAX_UPLOADS)

    async def create(self, wanted: NewTable, maker: Visitor) -> Ticket:
        opening = await _trial(wanted.game, len(wanted.others) + 1, wanted.options, wanted.map)
        config = TableConfig(_new_id(), (), opening, wanted.options, wanted.map)
        return await self._open(wanted, maker, config, resumed=None)

    async def branch(self, table: Table, wanted: Branch, maker: Visitor) -> Ticket:
        source = review.finished(table)
        if len(wanted.others) + 1 != source.players:
            raise Refusal(refusals.WRONG_SEATS)
        game = await background.run(review.at(source, wanted.step))
        if not game.waiting_for:
            raise Refusal(refusals.NO_SUCH_STEP)
        moves = len(game.engine.history.moves)
        packed, size = await background.run(past.packed(source.engine.history, moves))
        trial = dealing.with_new_dice(game.copy(manual_chance=False), luck.new_key(None))
        config = TableConfig(
            _new_id(), (), [trial.engine.header()], table.config.options, table.config.map
        )
        config = config._replace(past=packed, past_bytes=size)
        return await self._open(wanted, maker, config, game.engine.luck.drawn)

    async def upload(
        self,
        receive: Callable[[], Awaitable[bytes]],
        as_record: Callable[[bytes], Awaitable[bytes]],
    ) -> Ticket:
        """A file is received only when its turn has come, so that few are in memory at once."""
        async with clients.current().uploading, self._uploading:
            data = await receive()
            await self._quota.check_upload(len(data))
            config = await background.run(uploads.table_of(await as_record(data), _new_id()))
            await self._quota.admit_upload(_size_of(config))
        key = await self._store(config)
        return Ticket(table=config.id, seat=None, token=None, commitment=None, maker_key=key)

    async def rematch(self, table: Table) -> None:
        async with table.saved.lock():
            if table.status != "over":
                raise Refusal(refusals.NOT_OVER)
            if table.config.rematch is None:
                old = table.config
                config = old._replace(
                    id=_new_id(),
                    seats=await self._as_members(old.club, seating.seated_again(old.seats)),
                    opening=await _trial(
                        old.opening[0]["game"], len(old.seats), old.options, old.map
                    ),
                    dice_secret=self._dice_secret(resumed=False),
                    past=None,
                    past_bytes=0,
                    is_rematch=True,
                )
                await self._quota.admit_table(_size_of(config))
                await table.saved.add_rematch(config)

    async def delete(self, table_id: str, maker_key: str, person: str | None) -> None:
        """Even a damaged table can be deleted."""
        loading.check_id(table_id)
        found, _ = await self._writer.read(lambda db: store.maker_of(db, table_id))
        if found is None:
            raise Refusal(refusals.NO_TABLE)
        await self.admit(found.club, person)
        if not seating.matches(seating.hashed(maker_key), found.maker_hash):
            raise Refusal(refusals.NOT_MAKER)
        if found.club is not None:
            try:
                players.check_no_rating_at_stake(await self._registry.table(table_id))
            except Refusal as refusal:
                if refusal.reason != refusals.DAMAGED:
                    raise
        await self._writer.write(lambda db: store.delete(db, table_id))
        await self._registry.reread([table_id])
        log.info("A table was deleted", extra={"table": table_id})

    async def admit(
        self, club: str | None, person: str | None, otherwise: Reason = refusals.NO_TABLE
    ) -> Visitor:
        """To anyone but the members of its club, a club's table is not there."""
        if club is None:
            return Visitor(person)
        member, _ = await self._writer.read(lambda db: clubs.number_of(db, club, person or ""))
        if member is None:
            raise Refusal(otherwise)
        return Visitor(person, member)

    def check_bots(self, kinds: Iterable[str | None]) -> None:
        if not set(kinds) <= {None, *self._bots}:
            raise Refusal(refusals.NO_BOT)

    async def _as_members(self, club: str | None, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        """Since the last game began, a seat may have changed hands, or its person left the club."""
        if club is None:
            return seats
        found, _ = await self._writer.read(lambda db: clubs.load(db, club))
        numbers = {x.person: x.number for x in found.current} if found else {}
        return tuple(
            seating.OPEN
            if seat.person and seat.person not in numbers
            else seat._replace(member=numbers.get(seat.person))
            for seat in seats
        )

    async def _open(
        self, plan: SeatPlan, maker: Visitor, config: TableConfig, resumed: int | None
    ) -> Ticket:
        self.check_bots(plan.others)
        seats, token = seating.seated(plan, maker)
        dice_secret = self._dice_secret(resumed is not None)
        config = config._replace(
            seats=seats,
            pace=plan.pace,
            hints=plan.hints,
            timer=plan.timer,
            bank=plan.bank,
            dice_secret=dice_secret,
            club=plan.club,
            waiting_room=plan.waiting_room,
        )
        await self._quota.admit_table(_size_of(config))
        return Ticket(
            table=config.id,
            seat=None if token is None else plan.seat,
            token=token,
            commitment=commitment(dice_secret["secret"]),
            resumed=resumed,
            maker_key=await self._store(config),
        )

    def _dice_secret(self, resumed: bool) -> Json:
        return dealing.new_dice_secret(None if self._seeds is None else next(self._seeds), resumed)

    async def _store(self, config: TableConfig) -> str:
        """Returns the maker's key."""
        self._registry.make_room()
        key, key_hash = seating.new_token()
        await self._writer.write(lambda db: saved.create(db, config._replace(maker_hash=key_hash)))
        log.info("A table was made", extra={"table": config.id, "game": config.opening[0]["game"]})
        return key


def _new_id() -> str:
    return secrets.token_hex(8)


def _size_of(config: TableConfig) -> int:
    # A map is stored as it was given, and again in the proof of the dice.
    return len(json.dumps([config.opening, config.map, config.map])) + config.past_bytes


async def _trial(name: str, players: int, options: Json, map_text: str | None) -> list[Json]:
    """The opening of a game that nobody will play, which shows that the options can be played."""
    return await background.call(
        lambda: dealing.trial(name, players, options, map_text).engine.opening()
    )
