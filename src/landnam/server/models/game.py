"""What every message is made of, and a seat's choices."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from landnam.kernel.event_types import Cards


class Message(BaseModel):
    # The server never validates its own largest messages, so it need not build them at start-up.
    model_config = ConfigDict(
        extra="forbid", strict=True, use_attribute_docstrings=True, defer_build=True
    )


class Reason(Message):
    """Why something is refused or closed: a message key, and its text in English."""

    key: str
    text: str
    detail: str | None = None
    """A narrower key, if there is one: `removed` for `bad_token`, or `wrong_password`."""


class Pick(Message):
    action: str
    """The text to send."""
    target: str | None = None
    """The place, good or seat that it names."""
    limit: int | None = None
    """In a card pick: how often it may be picked. In an exchange of cards: how many."""
    give: Cards | None = None
    get: Cards | None = None
    offer: int | None = None
    earns: list[str] | None = None
    """On the board: a word for each reward that it would bring, such as `discovery`."""
    then: "list[Pick] | None" = None
    """The picks of the decision that follows. The page may send one of them with this one."""


class Choice(Message):
    key: str
    widget: Literal[
        "button",
        "board",
        "cards",
        "player",
        "options",
        "bank",
        "offer",
        "answer",
        "deal",
        "gift",
        "dice",
    ]
    cost: Cards | None
    closed: Reason | None
    count: int
    """How many picks to send together. The widget `bank` takes any number."""
    picks: list[Pick]


class Prompt(Message):
    id: str
    choices: list[Choice]
