"""Running a server, and looking after its database. Other commands start faster without it."""

from contextlib import closing
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from landnam.kernel.errors import LandnamError, brief
from landnam.server.settings import (
    COSTLY,
    MAX_TABLES,
    REQUESTS_PER_MINUTE,
    STORAGE_MB,
    Settings,
    public_origin,
)


class LogLevel(StrEnum):
    INFO = "info"
    WARNING = "warning"
    ERROR = "error"


def _setting(name: str, text: str | None = None, **more: Any) -> Any:
    return typer.Option(envvar=f"LANDNAM_{name}", help=text, **more)


DatabaseUrl = Annotated[
    str | None,
    _setting("DATABASE", "Such as sqlite:///games.db.", show_default="in your data folder"),
]
PublicUrl = Annotated[str | None, _setting("PUBLIC_URL", "The server's address behind a proxy.")]


def serve(
    host: Annotated[str, _setting("HOST", "0.0.0.0 lets your network in.")] = "127.0.0.1",
    port: Annotated[
        int | None, _setting("PORT", min=0, max=65535, show_default="the first free one from 8765")
    ] = None,
    database: DatabaseUrl = None,
    browser: Annotated[bool, _setting("BROWSER", "Open the page.")] = True,
    password: Annotated[str | None, _setting("PASSWORD", "Needed to make a table.")] = None,
    public_url: PublicUrl = None,
    share: Annotated[
        bool, _setting("SHARE", "Let friends join from anywhere, through cloudflared.")
    ] = False,
    max_tables: Annotated[int, _setting("MAX_TABLES", "Open at once.", min=1)] = MAX_TABLES,
    max_storage: Annotated[
        int, _setting("MAX_STORAGE", "The database's size in megabytes.", min=1)
    ] = STORAGE_MB,
    requests_per_minute: Annotated[
        int, _setting("REQUESTS_PER_MINUTE", "From one address.", min=COSTLY)
    ] = REQUESTS_PER_MINUTE,
    bot: Annotated[
        list[str] | None, _setting("BOT", "Offer your own in the lobby.", metavar="FILE.py:CLASS")
    ] = None,
    log_level: Annotated[LogLevel, _setting("LOG_LEVEL")] = LogLevel.WARNING,
) -> None:
    """Play in a browser, with friends and bots."""
    from landnam.server import launch, process
    from landnam.server.bots import workers
    from landnam.server.storage.database import default_url

    if share and public_url:
        raise LandnamError("--share and --public-url each give the server its address. Use one.")
    origin = public_origin(public_url) if public_url else None
    custom_bots = workers.by_class_name(bot or [])
    url = database or default_url()
    process.prepare(log_level)
    settings = Settings(
        url, password, origin, max_tables, requests_per_minute, custom_bots, max_storage, host
    )
    launch.launch(host, port, settings, browser, share)


def backup(target: Path, database: DatabaseUrl = None) -> None:
    """Copy an SQLite database to a new file, even while its server runs."""
    from landnam.server.storage.database import NAME_IT, Database, default_url

    with closing(Database(database or default_url())) as opened:
        # Running `landnam` once makes an empty default database, whichever one a service uses.
        if not database and not opened.count_tables():
            raise LandnamError(f"{opened.name} has no tables, so nothing was copied. {NAME_IT}")
        count = opened.back_up(target)
    print(f"Backed up {count} table{'s' * (count != 1)} from {opened.name} to {target}.")


def delete(tables: list[str], database: DatabaseUrl = None) -> None:
    """Delete tables or whole clubs for good, by the ids in their links."""
    import sqlalchemy as sa

    from landnam.server.storage import clubs, store
    from landnam.server.storage.database import Database, default_url, explained

    with closing(Database(database or default_url())) as opened:
        opened.must_exist()
        with explained("Nothing was deleted"), opened.engine.begin() as db:
            opened.check_age(db)
            has_clubs = sa.inspect(db).has_table("clubs")
            for table in dict.fromkeys(tables):
                is_club = has_clubs and clubs.delete(db, table) is not None
                if not (is_club or store.delete(db, table)):
                    raise LandnamError(
                        f"There is no table {brief(table)}, so nothing was deleted "
                        f"from {opened.name}."
                    )
    print(f"Deleted {', '.join(tables)} from {opened.name}.")
