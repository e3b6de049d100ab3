"""Founding a club, joining and leaving it, and what its founder may do.

Each change checks its sender's right within the transaction that makes it.
"""

import logging
import secrets
from collections.abc import Callable
from typing import TypeVar

import sqlalchemy as sa

from landnam.server import settings
from landnam.server.people import club_pages
from landnam.server.people.club_pages import as_member, numbered
from landnam.server.people.persons import Persons
from landnam.server.protocol import refusals
from landnam.server.protocol.clubs import Club, Invitation, MemberRecord, NewClub, NewMember
from landnam.server.protocol.refusals import Refusal
from landnam.server.storage import clubs
from landnam.server.storage.clubs import StoredClub, StoredMember
from landnam.server.storage.quota import StorageQuota
from landnam.server.storage.writer import DatabaseWriter
from landnam.server.tables.registry import TableRegistry

T = TypeVar("T")
log = logging.getLogger("landnam")


class Clubs:
    def __init__(
        self, writer: DatabaseWriter, quota: StorageQuota, registry: TableRegistry, persons: Persons
    ) -> None:
        self._writer, self._quota, self._registry, self._persons = writer, quota, registry, persons

    async def page(self, club_id: str, person: str, skip: int = 0) -> Club:
        return await self._read(lambda db: club_pages.page(db, club_id, person, skip))

    async def record(self, club_id: str, person: str, number: int, skip: int) -> MemberRecord:
        return await self._read(lambda db: club_pages.record(db, club_id, person, number, skip))

    async def invitation(self, club_id: str, invite: str) -> Invitation:
        club = await self._read(lambda db: _invited(db, club_id, invite))
        return Invitation(name=club.name, members=len(club.current))

    async def found(self, person: str, wanted: NewClub) -> Club:
        founder = StoredMember(0, person, wanted.founder, seniority=1)
        club = StoredClub(secrets.token_hex(8), wanted.name, _new_invite(), [founder])

        def work(db: sa.Connection) -> None:
            _check_has_room(db, person)
            clubs.create(db, club)

        await self._quota.admit_table(0)
        await self._writer.transact(work)
        log.info("A club was founded", extra={"club": club.id})
        return await self.page(club.id, person)

    async def join(self, club_id: str, person: str, wanted: NewMember) -> Club:
        """Someone who left and is invited again gets their record back."""

        def work(db: sa.Connection) -> None:
            club = _invited(db, club_id, wanted.invite)
            if any(member.person == person for member in club.current):
                return
            before = next((member for member in club.members if member.person == person), None)
            is_crowded = not before and len(club.members) >= settings.MAX_FORMER_MEMBERS
            if is_crowded or len(club.current) >= settings.MAX_MEMBERS:
                raise Refusal(refusals.CLUB_FULL)
            _check_has_room(db, person)
            _check_name(club, wanted.name, person)
            seniority = (club.current[-1].seniority or 0) + 1
            if before:
                clubs.update_member(
                    db, club.id, before.number, name=wanted.name, seniority=seniority
                )
            else:
                number = club.members[-1].number + 1
                clubs.add_member(db, club.id, StoredMember(number, person, wanted.name, seniority))

        await self._quota.admit_row()
        await self._change(club_id, work)
        return await self.page(club_id, person)

    async def rename(self, club_id: str, person: str, number: int, name: str) -> Club:
        def work(db: sa.Connection) -> None:
            club, me = as_member(db, club_id, person)
            if number != me.number:
                raise Refusal(refusals.NOT_YOURS)
            _check_name(club, name, person)
            clubs.update_member(db, club.id, number, name=name)

        await self._change(club_id, work)
        return await self.page(club_id, person)

    async def renew_link(self, club_id: str, person: str) -> Club:
        await self._change(
            club_id,
            lambda db: clubs.set_invite(db, _as_founder(db, club_id, person).id, _new_invite()),
        )
        return await self.page(club_id, person)

    async def remove(self, club_id: str, person: str, number: int) -> None:
        """A removal renews the link, or the removed member could join again as someone new."""

        def target(db: sa.Connection) -> StoredMember:
            club, me = as_member(db, club_id, person)
            if number != me.number:
                _as_founder(db, club_id, person)
            return numbered(club.current, number)

        def work(db: sa.Connection) -> list[str]:
            if target(db).person != person:
                clubs.set_invite(db, club_id, _new_invite())
            clubs.update_member(db, club_id, number, seniority=None)
            return clubs.delete_if_empty(db, club_id)

        await self._persons.withdraw((await self._read(target)).person or "", club_id)
        await self._tell(club_id, await self._change(club_id, work))

    async def welcome_back(self, club_id: str, person: str, number: int, newcomer: int) -> Club:
        """Seats do not pass on with the record, or a founder could take over a rival's hand."""

        def work(db: sa.Connection) -> list[str]:
            club = _as_founder(db, club_id, person)
            old, new = numbered(club.members, number), numbered(club.current, newcomer)
            if old.person is None or person in (old.person, new.person) or old == new:
                raise Refusal(refusals.NO_MEMBER)
            if clubs.has_results(db, club.id, newcomer):
                raise Refusal(refusals.NOT_NEWCOMER)
            changes = {"person": new.person, "seniority": old.seniority or new.seniority}
            if old.seniority is None:
                # Another member may have taken their name since they left.
                changes["name"] = new.name
            clubs.update_member(db, club.id, number, **changes)
            return clubs.replace_member(db, club.id, newcomer, number)

        await self._tell(club_id, await self._change(club_id, work))
        return await self.page(club_id, person)

    async def _read(self, work: Callable[[sa.Connection], T]) -> T:
        found, _ = await self._writer.read(work)
        return found

    async def _change(self, club_id: str, work: Callable[[sa.Connection], T]) -> T:
        def in_turn(db: sa.Connection) -> T:
            clubs.lock(db, club_pages.find(db, club_id).id)
            return work(db)

        return await self._writer.transact(in_turn)

    async def _tell(self, club_id: str, table_ids: list[str]) -> None:
        self._registry.note_club_changed(club_id)
        await self._registry.reread(table_ids)


def _new_invite() -> str:
    return secrets.token_urlsafe(12)


def _invited(db: sa.Connection, club_id: str, invite: str) -> StoredClub:
    club = club_pages.find(db, club_id)
    if not secrets.compare_digest(invite.encode(), club.invite.encode()):
        raise Refusal(refusals.NO_CLUB)
    return club


def _as_founder(db: sa.Connection, club_id: str, person: str) -> StoredClub:
    club, me = as_member(db, club_id, person)
    if me != club.current[0]:
        raise Refusal(refusals.NOT_FOUNDER)
    return club


def _check_has_room(db: sa.Connection, person: str) -> None:
    if len(clubs.of_person(db, person)) >= settings.MAX_CLUBS_PER_PERSON:
        raise Refusal(refusals.TOO_MANY_CLUBS)


def _check_name(club: StoredClub, name: str, person: str) -> None:
    if name.casefold() in {x.name.casefold() for x in club.current if x.person != person}:
        raise Refusal(refusals.NAME_TAKEN)
