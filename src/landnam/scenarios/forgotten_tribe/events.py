"""The events of The Forgotten Tribe."""

from typing import Literal

from landnam.kernel.event_types import Event


class GiftCollected(Event):
    """A seat's ship took the gift on its side. A card's `card_drawn` follows."""

    kind: Literal["gift_collected"]
    seat: int
    at: str
    gift: Literal["point", "card", "harbour"]
    good: str | None
    """Of a harbour: a resource, or `any`."""
