"""Why the server refuses a request."""

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError

from landnam.kernel.errors import Reason
from landnam.kernel.event import Json
from landnam.kernel.fault import Fault
from landnam.server.settings import MAX_MAPS, MAX_RINGS

NO_TABLE = Reason("no_table", "There is no such table.")
BAD_TOKEN = Reason("bad_token", "That token holds no seat at this table.")
REMOVED = Reason("removed", "The host has removed you from this table.")
TABLE_FULL = Reason("table_full", "Every seat at this table is taken.")
SEAT_TAKEN = Reason("seat_taken", "That seat is not open.")
NO_BOT = Reason("no_bot", "There is no such bot.")
SPECTATOR = Reason("spectator", "Spectators can only watch.")
NOT_HOST = Reason("not_host", "Only the host can do that.")
NOT_STARTED = Reason("not_started", "The game has not started yet.")
NOT_OVER = Reason("not_over", "The game is not over yet.")
STALE = Reason("stale", "The game has moved on since you chose that.")
PAUSED = Reason("paused", "The game is paused.")
STOPPED = Reason("stopped", "A fault has stopped this table. Its moves are safe.")
NOT_RUNNING = Reason("not_running", "No game is running at this table.")
STILL_SECRET = Reason("still_secret", "The record opens when the game is over.")
NO_SUCH_STEP = Reason("no_such_step", "The game cannot go on from there.")
TOO_LONG_TO_REVIEW = Reason("too_long_to_review", "This game has too many moves to be reviewed.")
REVIEW_FAILED = Reason(
    "review_failed", "The server could not finish the review. Reload to try again."
)
TOO_LATE = Reason("too_late", "That can no longer be taken back.")
NO_PERSON = Reason("no_person", "No other person has that seat.")
STILL_HERE = Reason("still_here", "That player is still here.")
HAS_TIME = Reason(
    "has_time", "At a slow table, a bot may stand in only for someone who has run out of time."
)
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
STARTED = Reason("started", "The game has started.")
NO_WAITING_ROOM = Reason("no_waiting_room", "This table was made without a waiting room.")
NOT_READY = Reason("not_ready", "Every seat must be taken, and everyone must have arrived.")
COLOUR_TAKEN = Reason("colour_taken", "Someone else has that colour.")
RULES_FIXED = Reason("rules_fixed", "A game that is played on keeps its rules.")
TOO_FEW_SEATS = Reason("too_few_seats", "More people are here than that game has seats.")
BAD_ORDER = Reason("bad_order", "The new order must name every seat once.")
NOBODY = Reason("nobody", "That takes a person's secret, in the Landnam-Person header.")
RETIRED = Reason("retired", "That personal link has been replaced by a newer one.")
NO_CLUB = Reason("no_club", "There is no such club, or its link has been renewed.")
NO_MEMBER = Reason("no_member", "The club has no such member.")
NOT_FOUNDER = Reason("not_founder", "Only the club's founder can do that.")
NOT_YOURS = Reason("not_yours", "Only that member can change their name.")
NAME_TAKEN = Reason("name_taken", "Someone in the club has that name already.")
CLUB_FULL = Reason("club_full", "This club has as many members as it may.")
TOO_MANY_CLUBS = Reason("too_many_clubs", "You are in as many clubs as you may be.")
NOT_NEWCOMER = Reason("not_newcomer", "Only a member with no results can take another's place.")
RATED = Reason(
    "rated",
    "This game is rated, so nobody can delete it, remove a player or cut an absent player's time.",
)
NO_MAP = Reason("no_map", "There is no such map.")
NOT_YOUR_MAP = Reason("not_your_map", "Only its owner can change that map.")
MAP_CHANGED = Reason("map_changed", "That map has been changed in another window.")
TOO_MANY_MAPS = Reason("too_many_maps", f"You can keep {MAX_MAPS} maps. Delete one first.")
UNKNOWN_PUSH_SERVICE = Reason(
    "unknown_push_service", "This server does not know this browser's notification service."
)

_STATUS = {
    NOBODY.key: 403,
    NOT_FOUNDER.key: 403,
    NOT_YOURS.key: 403,
    NOT_YOUR_MAP.key: 403,
    NO_MAP.key: 404,
    MAP_CHANGED.key: 409,
    NO_CLUB.key: 404,
    NO_MEMBER.key: 404,
    NAME_TAKEN.key: 409,
    RATED.key: 409,
    FOREIGN_ORIGIN.key: 403,
    FOREIGN_HOST.key: 403,
    PASSWORD.key: 403,
    GUEST.key: 403,
    NOT_MAKER.key: 403,
    LINK_USED.key: 410,
    RETIRED.key: 410,
    DAILY_LIMIT.key: 429,
    STORAGE_FULL.key: 507,
    TOO_FAST.key: 429,
    SERVER_FULL.key: 503,
    NO_TABLE.key: 404,
    TABLE_FULL.key: 409,
    STILL_SECRET.key: 409,
    "too_large": 413,
    DAMAGED.key: 500,
    REVIEW_FAILED.key: 500,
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


def malformed(error: ValidationError | RequestValidationError) -> Refusal:
    first = error.errors()[0]
    place = ".".join(str(part) for part in first["loc"])[:80] or "message"
    return Refusal(Reason("malformed", f"Malformed {place}: {first['msg'][:160]}."))
