"""The secrets that a merger has replaced."""

from alembic import op
from sqlalchemy import Column, String

revision = "10"
down_revision = "9"


def upgrade() -> None:
    op.create_table("retired", Column("person", String(64), primary_key=True))
