"""A club, as its members see it. Times are seconds since 1970."""

from typing import Annotated

from pydantic import StringConstraints

from landnam.server.models.game import Message
from landnam.server.protocol.fields import Name, Text, Word
from landnam.server.protocol.people import TableSummary

MAX_CLUB_NAME = 40


class NewClub(Message):
    name: Annotated[Text, StringConstraints(max_length=MAX_CLUB_NAME)]
    founder: Name


class Invite(Message):
    invite: Word
    """The secret part of the club's link."""


class Invitation(Message):
    """All that the link shows before its holder joins."""

    name: str
    members: int


class NewMember(Invite):
    name: Name


class Rename(Message):
    name: Name


class MemberReturn(Message):
    """The founder says that a member who lost their secret has joined again, as a newcomer."""

    newcomer: int
    """A member with no results. They take the earlier member's place, name and record."""


class Member(Message):
    number: int
    name: str
    """Empty for someone who has deleted themselves."""
    is_current: bool
    """False for someone who has left. They are listed only where a result or a rival names them."""
    games: int
    """How many rated games they have played."""


class ClubStanding(Message):
    """A member's rated games of one kind."""

    game: str
    member: int
    rating: int
    is_provisional: bool
    games: int
    wins: int
    points: int
    """The sum over those games."""


class Placing(Message):
    name: str
    """The member's name, or else the seat's."""
    member: int | None
    """Null for a bot or a guest."""
    is_bot: bool
    score: int
    place: int
    """From 1. Winners are first, then the others by score, then those who resigned."""
    won: bool
    resigned: bool
    change: int | None
    """Of the member's rating. Null if the game did not count for this seat."""


class Result(Message):
    table: str
    has_replay: bool
    """False once the table has been deleted."""
    game: str
    ended_at: int
    turns: int
    rated: bool
    placings: list[Placing]
    """By seat."""


class Results(Message):
    results: list[Result]
    """One page of them, the latest first. The query `skip` leaves out so many."""
    has_more: bool


class Club(Results):
    id: str
    name: str
    invite: str
    """The club's link is /c/ID#invite=INVITE."""
    me: int
    founder: int
    """The member of longest standing, who may remove others and renew the link."""
    members: list[Member]
    tables: list[TableSummary]
    """Those that are not over, the last to move first."""
    standings: list[ClubStanding]
    """Of current members, by game with the most played first, and then by rating."""
    games: int
    """How many results it has."""


class Rivalry(Message):
    """In how many rated games the member finished ahead of another, and behind."""

    member: int
    ahead: int
    behind: int


class MemberRecord(Results):
    members: list[Member]
    rivals: list[Rivalry]
