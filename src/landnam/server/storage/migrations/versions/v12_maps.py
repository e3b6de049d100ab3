"""The maps that people keep."""

from alembic import op
from sqlalchemy import JSON, Column, Double, ForeignKey, String, Text

revision = "12"
down_revision = "11"


def upgrade() -> None:
    op.create_table(
        "maps",
        Column("id", String(64), primary_key=True),
        Column("person", String(64), nullable=False, index=True),
        Column("club", String(32), ForeignKey("clubs.id", ondelete="SET NULL"), index=True),
        Column("text", Text, nullable=False),
        Column("stamp", String(64), nullable=False),
        Column("shown", JSON, nullable=False),
        Column("changed_at", Double, nullable=False),
    )
