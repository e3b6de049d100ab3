"""Reading and writing tables, within the caller's transaction."""

import json
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

import sqlalchemy as sa

from landnam.kernel.event import Json
from landnam.server.protocol.fields import Colour, NoticeKind, Pace
from landnam.server.storage import schema, timing
from landnam.server.storage.timing import Timing

_ADD_MOVE = schema.moves.insert()
LASTING_ORDERS = ("leave_discards", "leave_choices", "skip_building")
"""The standing orders that a seat keeps until it changes them, even for a rematch."""


class Seat(NamedTuple):
    name: str | None = None
    bot: str | None = None
    token_hash: str | None = None
    transfer_hash: str | None = None
    """The hash of the token that takes the seat to another device, once it is used."""
    salt: str | None = None
    """What the person adds to the dice. None until they arrive."""
    stand_in: bool = False
    resigned: bool = False
    transfer_until: int | None = None
    """When the transfer token expires, in seconds since 1970."""
    own_stand_in: bool = False
    """True if the player asked for the stand-in, which then stays when they come back."""
    refuse_from: list[int] | None = None
    """The seats whose offers the table declines for this one."""
    person: str | None = None
    """The hash of its person's secret, which holds the seat for as long as any token does."""
    member: int | None = None
    """At a club's table: the member for whom its result counts."""
    colour: Colour | None = None
    is_host: bool = False
    """Set in a waiting room, where the host need not sit first."""
    refuses_until: int = 0
    """The turn from which offers are welcome again."""
    passes_after: int | None = None
    """The turn whose special building phase it passes, or is passed over in."""
    leave_discards: bool = False
    leave_choices: bool = False
    skip_building: bool = False


class Move(NamedTuple):
    seat: int
    command: str
    text: str
    """Its lines of the record as a JSON list, which a long table parses one move at a time."""

    @classmethod
    def of(cls, seat: int, command: str, lines: list[Json]) -> "Move":
        return cls(seat, command, json.dumps(lines))

    @property
    def lines(self) -> list[Json]:
        lines: list[Json] = json.loads(self.text)
        return lines

    @property
    def is_take_back(self) -> bool:
        """An empty list of lines marks that the move before was taken back."""
        return self.text == "[]"


class ChatMessage(NamedTuple):
    seat: int
    command: str
    text: str
    """What was said, or in a notice the seat's name."""
    after: int
    """Its place in the log. `tables/chat.py` says which events this counts."""
    notice: NoticeKind | None = None
    """Set if it is the server that tells the table something about this seat."""
    by: int | None = None
    seconds: int | None = None
    """The timer or the time bank that was set."""
    token_hash: str | None = None
    """That of a player who was removed, who is told so when they next say hello."""
    name: str | None = None
    person: str | None = None
    """These two are kept for a line from before the start, when the seat may change hands."""


class TableConfig(NamedTuple):
    """All that is stored of a table, except its moves and its chat."""

    id: str
    seats: tuple[Seat, ...]
    opening: list[Json]
    """The record's first lines. Until the game starts, they are of a trial deal."""
    options: Json
    map: str | None = None
    pace: Pace = "normal"
    hints: bool = False
    timer: int | None = None
    dice_secret: Json | None = None
    """The server's part of the dice's key. It moves into the opening when the game starts."""
    paused: bool = False
    uploaded: bool = False
    rematch: str | None = None
    maker_hash: str | None = None
    """The hash of the key with which the table's maker can delete it."""
    past: bytes | None = None
    """The lines that follow the opening: see `past.py`."""
    past_bytes: int = 0
    club: str | None = None
    waiting_room: bool = False
    is_rematch: bool = False
    bank: int | None = None


class StoredTable(NamedTuple):
    config: TableConfig
    moves: list[Move]
    chat: list[ChatMessage]
    timing: Timing


def create(db: sa.Connection, config: TableConfig, rematch_of: str | None = None) -> None:
    row = config._asdict()
    seats = [
        {"table_id": config.id, "seat": number, **seat._asdict()}
        for number, seat in enumerate(row.pop("seats"))
    ]
    db.execute(schema.tables.insert(), {"created_at": datetime.now(UTC), **row})
    db.execute(schema.seats.insert(), seats)
    if rematch_of is not None:
        db.execute(_update_table(rematch_of).values(rematch=config.id))


def load(db: sa.Connection, table_id: str) -> StoredTable | None:
    tables = schema.tables
    row = db.execute(tables.select().where(tables.c.id == table_id)).first()
    if row is None:
        return None
    found: Json = dict(zip(tables.c.keys(), row, strict=True), seats=seats_of(db, table_id))
    moves = schema.moves.c
    played = moves.seat, moves.command, sa.cast(moves.lines, sa.Text)
    said = (schema.chat.c[name] for name in ChatMessage._fields)
    return StoredTable(
        TableConfig(*[found[name] for name in TableConfig._fields]),
        [Move(*values) for values in _rows(db, schema.moves, table_id, *played)],
        [ChatMessage(*values) for values in _rows(db, schema.chat, table_id, *said)],
        timing.of_table(db, table_id),
    )


def seats_of(db: sa.Connection, table_id: str) -> tuple[Seat, ...]:
    columns = (schema.seats.c[name] for name in Seat._fields)
    return tuple(Seat(*values) for values in _rows(db, schema.seats, table_id, *columns))


def maker_of(db: sa.Connection, table_id: str) -> sa.Row[Any, Any] | None:
    """A row with the table's `club` and `maker_hash`, which is null if version 0.1.0 made it."""
    tables = schema.tables.c
    query = sa.select(tables.club, tables.maker_hash).where(tables.id == table_id)
    return db.execute(query).first()


def sizes_of(db: sa.Connection, table_id: str) -> tuple[int, int]:
    """The bytes of a table's opening, and those of its moves and chat, without reading them."""

    def total(size: sa.ColumnElement[int], key: sa.ColumnElement[str]) -> int:
        return db.scalar(sa.select(sa.func.sum(size)).where(key == table_id)) or 0

    def length(column: sa.ColumnElement[Any]) -> sa.ColumnElement[int]:
        return sa.func.length(sa.cast(column, sa.Text))

    tables, moves, chat = schema.tables.c, schema.moves.c, schema.chat.c
    played = total(tables.past_bytes, tables.id) + total(length(moves.lines), moves.table_id)
    said = total(length(chat.text), chat.table_id)
    return total(length(tables.opening), tables.id), played + said


def size(db: sa.Connection) -> int:
    """The bytes of the whole database that are in use."""
    if db.dialect.name == "sqlite":
        used = "(page_count - freelist_count) * page_size"
        pragmas = "pragma_page_count, pragma_freelist_count, pragma_page_size"
        return int(db.scalar(sa.text(f"SELECT {used} FROM {pragmas}")))
    names = schema.metadata.tables
    return sum(db.scalar(sa.text(f"SELECT pg_total_relation_size('{x}')")) for x in names)


def update(db: sa.Connection, before: TableConfig, after: TableConfig) -> None:
    if changed := _changes(before._replace(seats=after.seats), after):
        db.execute(_update_table(after.id).values(**changed))
    for number, seats in enumerate(zip(before.seats, after.seats, strict=True)):
        reseat(db, after.id, number, *seats)


def reseat(db: sa.Connection, table_id: str, number: int, before: Seat, after: Seat) -> None:
    """Writes only what differs, so as to keep a link that `landnam seat` has made meanwhile."""
    seats, changed = schema.seats, _changes(before, after)
    if "token_hash" in changed:
        # Neither such a link nor a person's hold on the seat may outlast its token.
        changed |= {x: getattr(after, x) for x in ("transfer_hash", "transfer_until", "person")}
    if changed:
        row = seats.update().where(seats.c.table_id == table_id, seats.c.seat == number)
        db.execute(row.values(**changed))


def reorder(db: sa.Connection, table_id: str, order: list[int | None]) -> None:
    """Each place gets the seat that `order` names, or a new one. Their chat lines follow them."""
    seats, chat = schema.seats, schema.chat
    moved = {old: new for new, old in enumerate(order) if old is not None}
    ours = seats.c.table_id == table_id
    db.execute(seats.delete().where(ours, seats.c.seat.not_in(moved)))
    # The seats wait below zero, so that no two have one number at any time.
    db.execute(seats.update().where(ours).values(seat=-1 - sa.case(moved, value=seats.c.seat)))
    db.execute(seats.update().where(ours).values(seat=-1 - seats.c.seat))
    if added := [new for new, old in enumerate(order) if old is None]:
        db.execute(seats.insert(), [{"table_id": table_id, "seat": new} for new in added])
    renumbered = {
        "seat": sa.case(moved, value=chat.c.seat, else_=0),
        "by": sa.case(moved, value=chat.c.by),
    }
    db.execute(chat.update().where(chat.c.table_id == table_id).values(renumbered))


def add_move(db: sa.Connection, table_id: str, number: int, move: Move) -> None:
    place = {"table_id": table_id, "number": number, "made_at": datetime.now(UTC)}
    db.execute(_ADD_MOVE, place | {"seat": move.seat, "command": move.command, "lines": move.lines})


def add_chat_message(db: sa.Connection, table_id: str, number: int, said: ChatMessage) -> None:
    db.execute(schema.chat.insert(), {"table_id": table_id, "number": number, **said._asdict()})


def delete(db: sa.Connection, table_id: str) -> bool:
    tables = schema.tables
    db.execute(tables.update().where(tables.c.rematch == table_id).values(rematch=None))
    return db.execute(tables.delete().where(tables.c.id == table_id)).rowcount > 0


def lobbies(db: sa.Connection, older_than: timedelta) -> list[str]:
    """The tables that never started."""
    tables = schema.tables.c
    is_old = tables.created_at < datetime.now(UTC) - older_than
    return list(db.scalars(sa.select(tables.id).where(is_old, tables.dice_secret.is_not(None))))


def last_in_play(db: sa.Connection, within: timedelta) -> list[str]:
    """The tables that moved shortly before the newest move of all, the latest first."""
    moves = schema.moves.c
    newest = db.scalar(sa.select(sa.func.max(moves.made_at)))
    if newest is None:
        return []
    query = sa.select(moves.table_id).where(moves.made_at > newest - within)
    return list(dict.fromkeys(db.scalars(query.order_by(moves.made_at.desc()))))


def newest(db: sa.Connection, count: int) -> list[tuple[str, datetime]]:
    """The tables that were made last, without uploads."""
    tables = schema.tables.c
    query = sa.select(tables.id, tables.created_at).where(~tables.uploaded)
    return [
        (x, made) for x, made in db.execute(query.order_by(tables.created_at.desc()).limit(count))
    ]


def _rows(db: sa.Connection, part: sa.Table, table_id: str, *columns: Any) -> list[Any]:
    query = sa.select(*columns).where(part.c.table_id == table_id)
    return list(db.execute(query.order_by(*part.primary_key)))


def _changes(before: TableConfig | Seat, after: TableConfig | Seat) -> Json:
    return {name: x for name, x in after._asdict().items() if x != getattr(before, name)}


def _update_table(table_id: str) -> sa.Update:
    return schema.tables.update().where(schema.tables.c.id == table_id)
