"""The reviews of finished games."""

from alembic import op
from sqlalchemy import Column, ForeignKey, LargeBinary, String

revision = "11"
down_revision = "10"


def upgrade() -> None:
    op.create_table(
        "analyses",
        Column(
            "table_id", String(32), ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        Column("packed", LargeBinary, nullable=False),
    )
