"""The events of Best Friends."""

from typing import Literal, NotRequired

from landnam.kernel.event_types import CardsOffered, Event, OpenMove, Secret


class TokenDrawn(Event):
    """A seat drew a favour token."""

    kind: Literal["token_drawn"]
    seat: int
    deed: str
    """What earned it: `robber`, `gift`, `road` or `exchange`."""
    token: NotRequired[Secret[str]]


class TokenReturned(Event):
    """A seat put a token back after an exchange."""

    kind: Literal["token_returned"]
    seat: int
    token: NotRequired[Secret[str]]


class GiftOffered(CardsOffered):
    """A seat offered a gift."""

    kind: Literal["gift_offered"]
    other: int


class GiftDeclined(Event):
    """A seat declined the gift of `other`."""

    kind: Literal["gift_declined"]
    seat: int
    other: int
    wish: str | None
    """The resource that it asked for instead."""


class Gave(OpenMove):
    """A gift was accepted."""

    kind: Literal["gave"]


class NetworksJoined(Event):
    """A seat's road first touched another's network."""

    kind: Literal["networks_joined"]
    seat: int
    other: int


class Redeemed(Event):
    """A seat took a guild's favour."""

    kind: Literal["redeemed"]
    seat: int
    guild: str
