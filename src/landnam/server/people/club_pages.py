"""What a club shows its members. To anyone else it answers as if there were no such club."""

import re
from collections import Counter
from collections.abc import Iterable

import sqlalchemy as sa

from landnam.server.protocol import refusals
from landnam.server.protocol.clubs import Club, ClubStanding, Member, MemberRecord, Results
from landnam.server.protocol.refusals import Refusal
from landnam.server.settings import MAX_LISTED_TABLES
from landnam.server.storage import clubs, results, summaries
from landnam.server.storage.clubs import StoredClub, StoredMember
from landnam.server.tables import summary


def find(db: sa.Connection, club_id: str) -> StoredClub:
    club = clubs.load(db, club_id) if re.fullmatch(r"[0-9a-f]{1,32}", club_id) else None
    if club is None:
        raise Refusal(refusals.NO_CLUB)
    return club


def as_member(db: sa.Connection, club_id: str, person: str) -> tuple[StoredClub, StoredMember]:
    club = find(db, club_id)
    me = next((member for member in club.current if member.person == person), None)
    if me is None:
        raise Refusal(refusals.NO_CLUB)
    return club, me


def numbered(members: list[StoredMember], number: int) -> StoredMember:
    found = next((member for member in members if member.number == number), None)
    if found is None:
        raise Refusal(refusals.NO_MEMBER)
    return found


def page(db: sa.Connection, club_id: str, person: str, skip: int) -> Club:
    club, me = as_member(db, club_id, person)
    latest, standings = results.latest(db, club.id, skip), results.standings(db, club.id)
    current = {member.number for member in club.current}
    tables = summaries.of_club(db, club.id, MAX_LISTED_TABLES)
    return Club(
        **dict(latest),
        id=club.id,
        name=club.name,
        invite=club.invite,
        me=me.number,
        founder=club.current[0].number,
        members=_members(club, standings, _named_in(latest)),
        tables=[summary.as_seen_by(person, table) for table in tables],
        standings=[row for row in standings if row.member in current],
        games=results.count(db, club.id),
    )


def record(db: sa.Connection, club_id: str, person: str, number: int, skip: int) -> MemberRecord:
    club, _ = as_member(db, club_id, person)
    numbered(club.members, number)
    latest, rivals = results.latest(db, club.id, skip, number), results.rivals(db, club.id, number)
    named = [number, *_named_in(latest), *(rival.member for rival in rivals)]
    members = _members(club, results.standings(db, club.id), named)
    return MemberRecord(**dict(latest), members=members, rivals=rivals)


def _named_in(latest: Results) -> list[int | None]:
    return [placing.member for result in latest.results for placing in result.placings]


def _members(
    club: StoredClub, standings: list[ClubStanding], named: Iterable[int | None]
) -> list[Member]:
    games, wanted = Counter[int](), set(named)
    for row in standings:
        games[row.member] += row.games
    return [
        Member(number=x.number, name=x.name, is_current=bool(x.seniority), games=games[x.number])
        for x in club.members
        if x.seniority or x.number in wanted
    ]
