"""What whoever runs a server decides, and the limits that hold on every one."""

from dataclasses import dataclass, field
from urllib.parse import urlsplit

from landnam.kernel.errors import LandnamError, brief

MAX_TABLES = 2000
REQUESTS_PER_MINUTE = 1200
STORAGE_MB = 2000
COSTLY = 20
"""A request that deals a board or reads a file counts as this many requests."""
COMMANDS_PER_SECOND = 30
COMMAND_BURST = 200
CHAT_PER_SECOND = 1
CHAT_BURST = 10
MAX_CHAT_MESSAGES = 2000
MAX_NOTICES = 500
"""Of one kind, about one seat."""
MAX_MOVES = 50_000
MAX_RECORD_BYTES = 16 << 20
"""An upload may be this large. So may a table's record, so that it can be uploaded again."""
MAX_RINGS = 12
"""One player's roads and ships may close this many. Fifteen of each can close seven."""
MAX_TAKE_BACKS = 20
EVENTS_PER_UPDATE = 10_000
MAX_BOT_WORKERS = 4
MAX_UPLOADS = 4
"""This many may be read at the same time."""
MAX_ANALYSES = 50
"""This many reviews may be in the making at the same time."""
ANALYSES_PER_ADDRESS = 5
MAX_REVIEWED_MOVES = 20_000
"""With the outcomes of chance. A long game has about 3,000."""
MAX_CONNECTIONS_PER_SEAT = 8
MAX_SPECTATORS = 100
IDLE_SECONDS = 300
LOBBY_DAYS = 7
LINK_MINUTES = 30
CLAIM_MINUTES = 30
OBJECTION_SECONDS = 30
MAX_CLAIMS = 32
MAX_SUBSCRIPTIONS = 10
"""A person gets notices in this many browsers. A further one takes the place of the oldest."""
MAX_MEMBERS = 200
MAX_FORMER_MEMBERS = 2000
MAX_CLUBS_PER_PERSON = 50
MAX_MAPS = 100
"""A person may keep this many, and is shown this many of their clubs'."""
MAX_LISTED_TABLES = 100
"""A person's or a club's list has this many of its unfinished tables."""
LISTED_AT_A_TIME = 20
"""Finished games come in pages of this many."""
MEMORY_PER_TABLE = 512 << 10
"""The tables' memory is limited to this, times the greatest number of tables."""

# These limits are for each address.
CONNECTIONS_PER_ADDRESS = 200
COMMANDS_PER_ADDRESS = 100
"""An address may send this many in a second."""
MEMORY_PER_ADDRESS = 256 << 20
WRITTEN_PER_DAY = 64 << 20
UPLOADED_PER_DAY = 64 << 20
CLAIMS_PER_ADDRESS = 8


@dataclass
class Tunnel:
    """The way in that `--share` has opened. Its address lasts only for this run."""

    url: str
    entrance: tuple[str, int]
    """The listener to which it leads, and which nothing else uses."""
    is_open: bool = True


@dataclass(frozen=True)
class Settings:
    database: str = field(repr=False)
    password: str | None = field(default=None, repr=False)
    public_url: str | None = None
    max_tables: int = MAX_TABLES
    requests_per_minute: int = REQUESTS_PER_MINUTE
    custom_bots: dict[str, str] = field(default_factory=dict)
    """The operator's own bots: each `file.py:Class` by the name that the lobby knows."""
    storage_mb: int = STORAGE_MB
    host: str = "localhost"
    """What it listens on, which may be a name that it then answers to."""
    tunnel: Tunnel | None = None


def public_origin(url: str) -> str:
    """The address as a browser names it in an Origin header."""
    try:
        parts = urlsplit(url.strip())
        usual = {"http": 80, "https": 443}[parts.scheme]
        host = (parts.hostname or "").encode("idna").decode()
        port = "" if parts.port in (None, usual) else f":{parts.port}"
    except (ValueError, KeyError):
        host = ""
    if not host or parts.path.strip("/") or parts.query or parts.fragment or parts.username:
        raise LandnamError(
            f"The public URL must be like https://example.org, with no path, not {brief(url)}."
        )
    return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{port}"
