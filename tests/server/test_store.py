import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from landnam.server import schema
from landnam.server.store import Store


def test_the_migrations_make_the_schema_that_the_store_expects(tmp_path):
    url = f"sqlite:///{tmp_path}/games.db"
    Store(url).close()
    with sa.create_engine(url).connect() as db:
        assert compare_metadata(MigrationContext.configure(db), schema.metadata) == []
