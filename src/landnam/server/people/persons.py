"""A person's tables, and what they may do with all of them at once."""

import contextlib

import sqlalchemy as sa

from landnam.server.protocol import refusals
from landnam.server.protocol.people import Me, Merger, MySeats
from landnam.server.protocol.refusals import Refusal
from landnam.server.settings import LISTED_AT_A_TIME, MAX_LISTED_TABLES
from landnam.server.storage import clubs, people, summaries
from landnam.server.storage.quota import StorageQuota
from landnam.server.storage.writer import DatabaseWriter
from landnam.server.tables import players, seating, summary
from landnam.server.tables.registry import TableRegistry


class Persons:
    def __init__(
        self, writer: DatabaseWriter, quota: StorageQuota, registry: TableRegistry
    ) -> None:
        self._writer, self._quota, self._registry = writer, quota, registry

    async def overview(self, person: str, skip: int) -> Me:
        await self._summarise_old_tables(person)
        found, _ = await self._writer.read(lambda db: _overview(db, person, skip))
        return found

    async def is_in_a_club(self, person: str | None) -> bool:
        if person is None:
            return False
        found, _ = await self._writer.read(lambda db: clubs.of_person(db, person))
        return bool(found)

    async def is_retired(self, person: str) -> bool:
        found, _ = await self._writer.read(lambda db: people.is_retired(db, person))
        return found

    async def adopt(self, person: str, held: MySeats) -> None:
        tokens = [(seat.table, seating.hashed(seat.token)) for seat in held.seats]
        changed = await self._writer.transact(lambda db: people.adopt(db, person, tokens))
        await self._registry.reread(changed)

    async def merge(self, person: str, wanted: Merger) -> None:
        former, kept = seating.hashed(wanted.former), [seating.hashed(x) for x in wanted.tokens]
        if former != person:
            await self._quota.admit_row()
            theirs, _ = await self._writer.read(lambda db: clubs.of_person(db, former))
            changed = await self._writer.transact(lambda db: people.merge(db, former, person, kept))
            await self._tell(changed, [club.id for club in theirs])

    async def delete(self, person: str) -> None:
        """Their name goes last, so after a failure they can simply ask again."""
        theirs, _ = await self._writer.read(lambda db: clubs.of_person(db, person))
        alone = await self._writer.transact(lambda db: people.delete_solitary_tables(db, person))
        await self._registry.reread(alone)
        await self.withdraw(person)
        changed = await self._writer.transact(lambda db: people.forget(db, person))
        await self._tell(changed, [club.id for club in theirs])

    async def withdraw(self, person: str, club: str | None = None) -> None:
        """The person leaves the games that are not over, in one club or anywhere."""
        unfinished, _ = await self._writer.read(lambda db: people.unfinished(db, person, club))
        for table_id in unfinished:
            try:
                await players.withdraw(await self._registry.table(table_id), person)
            except Refusal as refusal:
                if refusal.reason not in (refusals.NO_TABLE, refusals.DAMAGED):
                    raise

    async def _tell(self, table_ids: set[str], club_ids: list[str]) -> None:
        for club in club_ids:
            self._registry.note_club_changed(club)
        await self._registry.reread(table_ids)

    async def _summarise_old_tables(self, person: str) -> None:
        """A migration cannot play games, so their summaries are made when they are first listed."""
        lacking, _ = await self._writer.read(
            lambda db: summaries.lacking(db, person, MAX_LISTED_TABLES)
        )
        for table_id in lacking:
            with contextlib.suppress(Refusal):
                table = await self._registry.table(table_id)
                async with table.saved.lock():
                    await table.saved.add_summary()


def _overview(db: sa.Connection, person: str, skip: int) -> Me:
    theirs = clubs.of_person(db, person)
    ids = [club.id for club in theirs]
    tables = summaries.of_person(db, person, ids, False, 0, MAX_LISTED_TABLES)
    finished = summaries.of_person(db, person, ids, True, skip, LISTED_AT_A_TIME + 1)
    return Me(
        clubs=theirs,
        tables=[summary.as_seen_by(person, table) for table in tables],
        finished=[summary.as_seen_by(person, table) for table in finished[:LISTED_AT_A_TIME]],
        has_more=len(finished) > LISTED_AT_A_TIME,
    )
