"""Seat links that expire, notices in the chat, the maker's key, and long pasts kept compressed."""

import time

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, LargeBinary, String, column, table

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column("tables", Column("maker_hash", String(64)))
    op.add_column("tables", Column("past", LargeBinary))
    op.add_column("tables", Column("past_bytes", Integer, nullable=False, server_default="0"))
    op.add_column("chat", Column("notice", String(16)))
    op.add_column("chat", Column("by", Integer))
    op.add_column("seats", Column("heir_until", BigInteger))
    # A link that was made but not yet used gets a day.
    seats = table("seats", column("heir_hash"), column("heir_until"))
    unused = seats.update().where(seats.c.heir_hash.is_not(None))
    op.execute(unused.values(heir_until=int(time.time()) + 24 * 60 * 60))
