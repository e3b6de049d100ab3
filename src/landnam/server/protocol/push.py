"""A browser's subscription to notices, and what a notice holds."""

from typing import Annotated, Literal

from pydantic import StringConstraints

from landnam.server.models.game import Message

MAX_ENDPOINT = 2048

Language = Literal["en", "pl", "cs", "sk"]
Endpoint = Annotated[str, StringConstraints(max_length=MAX_ENDPOINT, pattern=r"^[!-~]+$")]


class PushKey(Message):
    key: str
    """The server's public VAPID key, in base64url."""


class Subscribe(Message):
    endpoint: Endpoint
    p256dh: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{87}=?$")]
    auth: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")]
    language: Language = "en"


class Unsubscribe(Message):
    endpoint: Endpoint


class PushNotice(Message):
    title: str
    body: str
    language: Language
    url: str
    """The table's address."""
