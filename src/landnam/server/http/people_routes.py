"""The routes of a person and of clubs."""

from typing import Annotated

from fastapi import FastAPI, Query, Request

from landnam.server.http import bodies, guard
from landnam.server.http.access import COSTLY, Person
from landnam.server.http.backend import Backend
from landnam.server.protocol.clubs import (
    Club,
    Invitation,
    Invite,
    MemberRecord,
    MemberReturn,
    NewClub,
    NewMember,
    Rename,
)
from landnam.server.protocol.people import Me, Merger, MySeats

_MEMBER = "/api/clubs/{club_id}/members/{number:int}"


Skip = Annotated[int, Query(ge=0, lt=1 << 31)]


def add(app: FastAPI, backend: Backend) -> None:
    persons, clubs = backend.persons, backend.clubs

    @app.get("/api/me")
    async def list_mine(person: Person, skip: Skip = 0) -> Me:
        return await persons.overview(person, skip)

    @app.post("/api/me/seats", status_code=204, dependencies=COSTLY)
    async def adopt_seats(person: Person, request: Request) -> None:
        await persons.adopt(person, await bodies.parse(request, MySeats))

    @app.post("/api/me/mergers", status_code=204, dependencies=COSTLY)
    async def merge(person: Person, request: Request) -> None:
        await persons.merge(person, await bodies.parse(request, Merger))

    @app.delete("/api/me", status_code=204, dependencies=COSTLY)
    async def delete_me(person: Person) -> None:
        await persons.delete(person)

    @app.post("/api/clubs", status_code=201, dependencies=COSTLY)
    async def found_club(person: Person, request: Request) -> Club:
        guard.check_trusted(request, backend.settings)
        return await clubs.found(person, await bodies.parse(request, NewClub))

    @app.get("/api/clubs/{club_id}")
    async def show_club(club_id: str, person: Person, skip: Skip = 0) -> Club:
        return await clubs.page(club_id, person, skip)

    @app.post("/api/clubs/{club_id}/invitation")
    async def show_invitation(club_id: str, request: Request) -> Invitation:
        return await clubs.invitation(club_id, (await bodies.parse(request, Invite)).invite)

    @app.post("/api/clubs/{club_id}/invites", dependencies=COSTLY)
    async def renew_link(club_id: str, person: Person) -> Club:
        return await clubs.renew_link(club_id, person)

    @app.post("/api/clubs/{club_id}/members", status_code=201, dependencies=COSTLY)
    async def join_club(club_id: str, person: Person, request: Request) -> Club:
        return await clubs.join(club_id, person, await bodies.parse(request, NewMember))

    @app.get(_MEMBER, dependencies=COSTLY)
    async def show_record(
        club_id: str, number: int, person: Person, skip: Skip = 0
    ) -> MemberRecord:
        return await clubs.record(club_id, person, number, skip)

    @app.patch(_MEMBER, dependencies=COSTLY)
    async def rename(club_id: str, number: int, person: Person, request: Request) -> Club:
        return await clubs.rename(
            club_id, person, number, (await bodies.parse(request, Rename)).name
        )

    @app.delete(_MEMBER, status_code=204, dependencies=COSTLY)
    async def remove_member(club_id: str, number: int, person: Person) -> None:
        await clubs.remove(club_id, person, number)

    @app.post(f"{_MEMBER}/returns", dependencies=COSTLY)
    async def welcome_back(club_id: str, number: int, person: Person, request: Request) -> Club:
        wanted = await bodies.parse(request, MemberReturn)
        return await clubs.welcome_back(club_id, person, number, wanted.newcomer)
