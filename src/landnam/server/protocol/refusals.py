"""Why the server refuses a request."""

from pydantic import ValidationError

from landnam.kernel.errors import Reason
from landnam.kernel.event import Json
from landnam.kernel.fault import Fault
from landnam.server.settings import MAX_RINGS

NO_TABLE = Reason("no_table", "There is no such table.")
BAD_TOKEN = Reason("bad_token", "That token holds no seat at this table.")
REMOVED = Reason("removed", "The host has removed you from this table.")
TABLE_FULL = Reason("table_full", "Every seat at this table is taken.")
SEAT_TAKEN = Reason("seat_taken", "That seat is not open.")
NO_BOT = Reason("no_bot", "There is no such bot.")
SPECTATOR = Reason("spectator", "Spectators can only watch.")
NOT_HOST = Reason("not_host", "Only the host can do that.")
NOT_STARTED = Reason("not_started", "The game starts when every seat is taken.")
NOT_OVER = Reason("not_over", "The game is not over yet.")
STALE = Reason("stale", "The game has moved on since you chose that.")
PAUSED = Reason("paused", "The game is paused.")
STOPPED = Reason("stopped", "A fault has stopped this table. Its moves are safe.")
NOT_RUNNING = Reason("not_running", "No game is running at this table.")
STILL_SECRET = Reason("still_secret", "The record opens when the game is over.")
NO_SUCH_STEP = Reason("no_such_step", "The game cannot go on from there.")
TOO_LATE = Reason("too_late", "That can no longer be taken back.")
NO_PERSON = Reason("no_person", "No other person has that seat.")
STILL_HERE = Reason("still_here", "That player is still here.")
WRONG_SEATS = Reason("wrong_seats", "That game needs another number of players.")
DAMAGED = Reason("damaged", "This table's stored game cannot be read.")
NOT_STORED = Reason("not_stored", "The server cannot save that just now. Try again shortly.")
NO_HINTS = Reason("no_hints", "This table plays without hints.")
NOTHING_TO_DECIDE = Reason("nothing_to_decide", "You have nothing to decide now.")
SOLVING = Reason("solving", "The coach is still working the game out.")
HELLO_FIRST = Reason("hello_first", "A connection begins with one hello.")
FOREIGN_ORIGIN = Reason("foreign_origin", "This page's address is not the server's public URL.")
PASSWORD = Reason("password", "Making a table here takes the server's password.")
WRONG_PASSWORD = Reason("wrong_password", "That is not the server's password.")
GUEST = Reason("guest", "Only this server's host and the members of its clubs can make tables.")
TOO_FAST = Reason("too_fast", "That is too much at once. Wait a moment, and try again.")
SERVER_FULL = Reason("server_full", "The server has too many open tables. Try again later.")
CROWDED = Reason("crowded", "This table is open in too many windows.")
CHAT_FULL = Reason("chat_full", "This table's chat is full.")
TOO_LONG = Reason("too_long", "This table has had as many moves as it may.")
NOT_TOGETHER = Reason("not_together", "Your prompt does not offer those actions together.")
TOO_MANY_RINGS = Reason(
    "too_many_rings", f"A player's roads and ships may close at most {MAX_RINGS} rings."
)
LINK_USED = Reason("link_used", "That link has been used already, or has expired.")
NO_CLAIM = Reason("no_claim", "Nobody is asking for that seat any more.")
NOT_MAKER = Reason("not_maker", "That is not the key of whoever made this table.")
STORAGE_FULL = Reason(
    "storage_full",
    "The server has no room left for that. Its operator can delete tables or raise --max-storage.",
)
DAILY_LIMIT = Reason("daily_limit", "Your address has stored as much as it may for today.")
FOREIGN_HOST = Reason(
    "foreign_host",
    "This server does not answer to that name. Behind a proxy, start it with --public-url.",
)

_STATUS = {
    FOREIGN_ORIGIN.key: 403,
    FOREIGN_HOST.key: 403,
    PASSWORD.key: 403,
    GUEST.key: 403,
    NOT_MAKER.key: 403,
    LINK_USED.key: 410,
    DAILY_LIMIT.key: 429,
    STORAGE_FULL.key: 507,
    TOO_FAST.key: 429,
    SERVER_FULL.key: 503,
    NO_TABLE.key: 404,
    TABLE_FULL.key: 409,
    STILL_SECRET.key: 409,
    "too_large": 413,
    DAMAGED.key: 500,
    NOT_STORED.key: 503,
}


class Refusal(Exception):
    def __init__(
        self, reason: Reason, detail: Reason | None = None, *, fault: Fault | None = None
    ) -> None:
        """A `detail` says more than the reason, whose key programs already know."""
        super().__init__((detail or reason).text)
        self.reason = reason
        self.detail = detail
        self.fault = fault
        self.status = _STATUS.get(reason.key, 400)

    def to_json(self) -> Json:
        if self.fault is not None:
            return {**self.reason.to_json(), "fault": self.fault.to_json()}
        if self.detail is None:
            return self.reason.to_json()
        return {"key": self.reason.key, "text": self.detail.text, "detail": self.detail.key}


def too_large(limit: int) -> Reason:
    return Reason("too_large", f"That is too large: the limit is {limit} bytes.")


def malformed(error: ValidationError) -> Refusal:
    first = error.errors(include_input=False)[0]
    place = ".".join(str(part) for part in first["loc"])[:80] or "message"
    return Refusal(Reason("malformed", f"Malformed {place}: {first['msg'][:160]}."))
