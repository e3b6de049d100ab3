"""A person's maps. Whoever has the id of one may read it, and only its owner may change it."""

import time

import sqlalchemy as sa

from landnam.editing.outline import outline
from landnam.island.maps.source import MAX_BYTES
from landnam.server.limits import background
from landnam.server.protocol import refusals
from landnam.server.protocol.maps import KeptMap, MapList, SaveMap
from landnam.server.protocol.refusals import Refusal
from landnam.server.settings import MAX_MAPS
from landnam.server.storage import clubs, maps
from landnam.server.storage.quota import StorageQuota
from landnam.server.storage.writer import DatabaseWriter

STORED_PER_BYTE = 6
"""A hex may take two bytes of the text, and ten more in the picture for lists."""


class KeptMaps:
    def __init__(self, writer: DatabaseWriter, quota: StorageQuota) -> None:
        self._writer, self._quota = writer, quota

    async def listed(self, person: str) -> MapList:
        def find(db: sa.Connection) -> MapList:
            theirs = [club.id for club in clubs.of_person(db, person)]
            return MapList(maps=maps.listed(db, person, theirs, MAX_MAPS))

        found, _ = await self._writer.read(find)
        return found

    async def get(self, map_id: str, person: str | None) -> KeptMap:
        found, _ = await self._writer.read(lambda db: maps.load(db, map_id))
        if found is None:
            raise Refusal(refusals.NO_MAP)
        if found.person != person:
            return KeptMap(text=found.text, stamp=None, club=None)
        return KeptMap(text=found.text, stamp=found.stamp, club=found.club)

    async def save(self, map_id: str, person: str, wanted: SaveMap) -> None:
        """A faulty map is kept too, or a design in the making would be lost."""
        size = len(wanted.text.encode())
        if size > MAX_BYTES:
            raise Refusal(refusals.too_large(MAX_BYTES))
        before, _ = await self._writer.read(lambda db: maps.load(db, map_id))
        # The editor saves after every few strokes, so only what a map has grown by is charged.
        growth = size - (len(before.text.encode()) if before else 0)
        if before is None or growth > 0:
            await self._quota.admit_table(STORED_PER_BYTE * growth)
        else:
            await self._quota.admit_row()
        shown = await background.call(lambda: outline(wanted.text))
        values = {"text": wanted.text, "stamp": wanted.stamp, "shown": shown}

        def store(db: sa.Connection) -> None:
            stored = maps.load(db, map_id)
            if stored is None:
                if maps.count(db, person) >= MAX_MAPS:
                    raise Refusal(refusals.TOO_MANY_MAPS)
                maps.add(db, map_id, person=person, changed_at=time.time(), **values)
            elif _own(stored, person).stamp not in (wanted.stamp, wanted.replaces):
                raise Refusal(refusals.MAP_CHANGED)
            else:
                maps.update(db, map_id, changed_at=time.time(), **values)

        await self._writer.transact(store)

    async def share(self, map_id: str, person: str, club: str | None) -> None:
        def store(db: sa.Connection) -> None:
            _own(maps.load(db, map_id), person)
            if club is not None and clubs.number_of(db, club, person) is None:
                raise Refusal(refusals.NO_CLUB)
            maps.update(db, map_id, club=club)

        await self._writer.transact(store)

    async def delete(self, map_id: str, person: str) -> None:
        def remove(db: sa.Connection) -> None:
            _own(maps.load(db, map_id), person)
            maps.delete(db, map_id)

        await self._writer.transact(remove)


def _own(stored: maps.StoredMap | None, person: str) -> maps.StoredMap:
    if stored is None:
        raise Refusal(refusals.NO_MAP)
    if stored.person != person:
        raise Refusal(refusals.NOT_YOUR_MAP)
    return stored
