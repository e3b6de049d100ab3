"""A club's finished games, and the standings that follow from them."""

import time
from collections import defaultdict
from typing import NamedTuple

import sqlalchemy as sa

from landnam.server.protocol.clubs import ClubStanding, Placing, Result, Results, Rivalry
from landnam.server.settings import LISTED_AT_A_TIME
from landnam.server.storage import clubs, ratings, schema, store
from landnam.server.storage.ratings import Skill

_results, _placings, _standings = schema.results.c, schema.placings.c, schema.standings.c


class Ending(NamedTuple):
    club: str
    table_id: str
    game: str
    turns: int
    scores: list[int]
    winners: list[int]
    may_be_rated: bool


def add(db: sa.Connection, ending: Ending) -> None:
    """It belongs in the transaction of the last move. A table's second result would be rejected."""
    clubs.lock(db, ending.club)
    seats = store.seats_of(db, ending.table_id)
    won = [n in ending.winners and not seat.resigned for n, seat in enumerate(seats)]
    # Those who resigned share the last place, since their points are a bot's work.
    merits = [
        () if x.resigned else (won[n], won[n] or ending.scores[n]) for n, x in enumerate(seats)
    ]
    places = [1 + sum(other > merit for other in merits) for merit in merits]
    # A member who came back under a new secret may have sat down twice.
    seat_of = {x.member: n for n, x in reversed([*enumerate(seats)]) if x.member is not None}
    is_rated = ending.may_be_rated and len(seat_of) > 1
    changes = _rate(db, ending, seat_of, places, won) if is_rated else {}
    key = {"club": ending.club, "number": count(db, ending.club) + 1}
    about = {"table_id": ending.table_id, "game": ending.game, "turns": ending.turns}
    db.execute(
        schema.results.insert(), {**key, **about, "ended_at": int(time.time()), "rated": is_rated}
    )
    placings = [
        {
            **key,
            "seat": n,
            "member": seat.member,
            "name": seat.name if seat.member is None else None,
            "score": ending.scores[n],
            "place": places[n],
            "is_bot": bool(seat.bot) and not seat.resigned,
            "won": won[n],
            "resigned": seat.resigned,
            "change": changes.get(n),
        }
        for n, seat in enumerate(seats)
    ]
    db.execute(schema.placings.insert(), placings)


def _rate(
    db: sa.Connection, ending: Ending, seat_of: dict[int, int], places: list[int], won: list[bool]
) -> dict[int, int]:
    """Updates the members' standings, and returns the change of rating at each of their seats."""
    ours = _standings.club == ending.club, _standings.game == ending.game
    theirs = (*ours, _standings.member.in_(seat_of))
    before = {row.member: row for row in db.execute(schema.standings.select().where(*theirs))}
    skills = [Skill(x.mu, x.sigma) if (x := before.get(member)) else Skill() for member in seat_of]
    after = ratings.after_game(skills, [places[seat] for seat in seat_of.values()])
    rows, changes = [], {}
    for (member, seat), old, new in zip(seat_of.items(), skills, after, strict=True):
        gained = {"games": 1, "wins": int(won[seat]), "points": ending.scores[seat]}
        totals = {name: x + getattr(before.get(member), name, 0) for name, x in gained.items()}
        key = {"club": ending.club, "game": ending.game, "member": member}
        rows.append(key | new._asdict() | totals)
        changes[seat] = new.rating - old.rating
    db.execute(schema.standings.delete().where(*theirs))
    db.execute(schema.standings.insert(), rows)
    return changes


def count(db: sa.Connection, club: str) -> int:
    return db.scalar(sa.select(sa.func.max(_results.number)).where(_results.club == club)) or 0


def latest(db: sa.Connection, club: str, skip: int, member: int | None = None) -> Results:
    """A page of the club's results, or of one member's."""
    source = _results if member is None else _placings
    chosen = sa.select(source.number).where(source.club == club)
    if member is not None:
        chosen = chosen.where(_placings.member == member).distinct()
    page = chosen.order_by(source.number.desc()).offset(skip).limit(LISTED_AT_A_TIME + 1)
    found = list(db.scalars(page))
    numbers = found[:LISTED_AT_A_TIME]
    placings = _placings_in(db, club, numbers)
    has_replay = sa.exists().where(schema.tables.c.id == _results.table_id).label("has_replay")
    query = sa.select(schema.results, has_replay).order_by(_results.number.desc())
    results = [
        Result(
            table=row.table_id,
            has_replay=bool(row.has_replay),
            game=row.game,
            ended_at=row.ended_at,
            turns=row.turns,
            rated=row.rated,
            placings=placings[row.number],
        )
        for row in db.execute(query.where(_results.club == club, _results.number.in_(numbers)))
    ]
    return Results(results=results, has_more=len(found) > len(numbers))


def _placings_in(db: sa.Connection, club: str, numbers: list[int]) -> dict[int, list[Placing]]:
    members = schema.members.c
    is_theirs = (members.club == _placings.club) & (members.number == _placings.member)
    name = sa.func.coalesce(members.name, _placings.name, "").label("name")
    others = (_placings[field] for field in Placing.model_fields if field != "name")
    query = sa.select(_placings.number, name, *others).outerjoin(schema.members, is_theirs)
    query = query.where(_placings.club == club, _placings.number.in_(numbers))
    placings = defaultdict[int, list[Placing]](list)
    for row in db.execute(query.order_by(_placings.seat)).mappings():
        placings[row["number"]].append(Placing(**{x: row[x] for x in Placing.model_fields}))
    return placings


def standings(db: sa.Connection, club: str) -> list[ClubStanding]:
    """Of everyone who has a rating: the most played game first, and in each the best first."""
    rows = db.execute(schema.standings.select().where(_standings.club == club)).all()
    played = defaultdict[str, int](int)
    for row in rows:
        played[row.game] += row.games
    return [
        ClubStanding(
            game=row.game,
            member=row.member,
            rating=Skill(row.mu, row.sigma).rating,
            is_provisional=row.games < ratings.PROVISIONAL_GAMES,
            games=row.games,
            wins=row.wins,
            points=row.points,
        )
        for row in sorted(rows, key=lambda x: (-played[x.game], x.game, -x.mu, x.member))
    ]


def rivals(db: sa.Connection, club: str, member: int) -> list[Rivalry]:
    """Those whom the member has met most often come first."""
    own, other = schema.placings.alias(), schema.placings.alias()
    same_game = (other.c.club == own.c.club) & (other.c.number == own.c.number)
    ahead = sa.func.count().filter(own.c.place < other.c.place)
    behind = sa.func.count().filter(own.c.place > other.c.place)
    query = (
        sa.select(other.c.member, ahead, behind)
        .select_from(own.join(other, same_game))
        .where(own.c.club == club, own.c.member == member, other.c.seat != own.c.seat)
        .where(own.c.change.is_not(None), other.c.change.is_not(None))
        .group_by(other.c.member)
        .order_by(sa.func.count().desc(), other.c.member)
    )
    return [Rivalry(member=n, ahead=won, behind=lost) for n, won, lost in db.execute(query)]
