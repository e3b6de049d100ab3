"""Deadlines, time banks, the server's heartbeat, and every standing order of a seat."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, ForeignKey, Integer, String, false

revision = "8"
down_revision = "7"


def upgrade() -> None:
    op.add_column("tables", Column("bank", Integer))
    op.add_column("seats", Column("refuses_until", Integer, nullable=False, server_default="0"))
    op.add_column("seats", Column("passes_after", Integer))
    for order in ("leave_discards", "leave_choices", "skip_building"):
        op.add_column("seats", Column(order, Boolean, nullable=False, server_default=false()))
    op.create_table(
        "timings",
        Column(
            "table_id", String(32), ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        Column("clocks", JSON, nullable=False),
        Column("wake_at", BigInteger, index=True),
    )
    op.create_table(
        "heartbeat",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("at", Double, nullable=False),
        Column("lost", Double, nullable=False),
    )
