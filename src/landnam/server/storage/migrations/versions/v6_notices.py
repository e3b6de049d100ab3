"""More kinds of notice, stand-ins that players asked for, and the seats that a player refuses."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Integer, String, column, false, select, table

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.add_column("chat", Column("seconds", Integer))
    op.add_column("chat", Column("token_hash", String(64)))
    op.add_column("seats", Column("own_stand_in", Boolean, nullable=False, server_default=false()))
    op.add_column("seats", Column("refuse_from", JSON(none_as_null=True)))
    # A notice now keeps its seat's name as its text.
    chat = table("chat", *map(column, ("table_id", "seat", "notice", "text")))
    seats = table("seats", *map(column, ("table_id", "seat", "name")))
    its_seat = (seats.c.table_id == chat.c.table_id, seats.c.seat == chat.c.seat)
    name = select(seats.c.name).where(*its_seat, seats.c.name.is_not(None))
    notices = chat.update().where(chat.c.notice.is_not(None), name.exists())
    op.execute(notices.values(text=name.scalar_subquery()))
