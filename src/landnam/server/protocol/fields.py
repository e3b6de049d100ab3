"""The values that several messages share."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

MAX_NAME = 24
MAX_CHAT = 500
MAX_ACTIONS = 100
MAX_MESSAGE_BYTES = 16_384
LONGEST_LIVE_TIMER = 3600
"""A table with a longer timer is slow."""

# PostgreSQL's text cannot hold a NUL.
Text = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[^\x00]+$")]
Name = Annotated[Text, StringConstraints(max_length=MAX_NAME)]
Word = Annotated[str, StringConstraints(min_length=1, max_length=64)]
OptionValue = bool | int | str
Pace = Literal["slow", "normal", "fast"]
Status = Literal["gathering", "playing", "paused", "stopped", "over", "uploaded"]
NoticeKind = Literal[
    "moved",
    "regained",
    "timed_out",
    "stand_in",
    "stand_in_ended",
    "resigned",
    "removed",
    "paused",
    "resumed",
    "timer_set",
    "took_back",
    "bank_set",
    "left_discards",
    "left_choice",
]
NewToken = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{32,64}$")]
Timer = Annotated[int, Field(ge=5, le=14 * 24 * 3600)]
Bank = Annotated[int, Field(ge=5, le=LONGEST_LIVE_TIMER)]
Others = Annotated[list[Word | None], Field(max_length=16)]
Colour = Literal["blue", "orange", "white", "red", "green", "purple"]
"""In the order in which they go to the seats that choose none."""
Options = Annotated[dict[Word, bool | int | Word], Field(max_length=32)]
ClubId = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{1,32}$")]
