"""The events of the base game."""

from typing import Literal, NotRequired

from landnam.kernel.event_types import Cards, CardsOffered, Event, OpenMove, Secret


class RolledForStart(Event):
    """A seat rolled to see who starts."""

    kind: Literal["rolled_for_start"]
    seat: int
    dice: list[int]


class Starts(Event):
    """A seat won the roll for the start."""

    kind: Literal["starts"]
    seat: int


class PairedPartBegan(Event):
    """The second player of a pair began their part of the turn."""

    kind: Literal["paired_part_began"]
    seat: int


class Rolled(Event):
    """The two dice were rolled."""

    kind: Literal["rolled"]
    seat: int
    dice: list[int]
    total: int


class DiceReshuffled(Event):
    """The deck that stands in for the dice was shuffled again."""

    kind: Literal["dice_reshuffled"]


class Produced(OpenMove):
    """A roll, or a starting settlement, paid a seat."""

    kind: Literal["produced"]
    hexes: list[str]
    """Where the cards came from."""


class BankShort(Event):
    """The bank could not pay all that a roll owed of one good."""

    kind: Literal["bank_short"]
    good: str


class Blocked(Event):
    """A hex did not produce."""

    kind: Literal["blocked"]
    at: str
    cause: str
    """What kept it from producing, such as `robber`."""


class RobberMoved(Event):
    """A seat moved the robber."""

    kind: Literal["robber_moved"]
    seat: int
    at: str


class CardDrawn(Event):
    """A seat got a development card."""

    kind: Literal["card_drawn"]
    seat: int
    card: NotRequired[Secret[str]]


class CardPlayed(Event):
    """A seat played a development card."""

    kind: Literal["card_played"]
    seat: int
    card: str


class MonopolyNamed(Event):
    """A seat named the good of a Monopoly."""

    kind: Literal["monopoly_named"]
    seat: int
    good: str


class Surrendered(OpenMove):
    """A seat handed its cards to a Monopoly."""

    kind: Literal["surrendered"]


class TradedWithBank(OpenMove):
    """A seat traded with the bank."""

    kind: Literal["traded_with_bank"]
    back: Cards
    """What went the other way."""


class Offered(CardsOffered):
    """A seat offered a trade."""

    kind: Literal["offered"]
    offer: int
    want: Cards
    counters: int | None
    """The offer that this one answers."""
    give_any: NotRequired[int]
    """If it invites counters: how many more cards it gives, of the other side's choice."""
    want_any: NotRequired[int]
    """If it invites counters: how many more cards it wants, of any kind."""
    to: NotRequired[int]
    """If it is made to one seat: that seat."""


class Accepted(CardsOffered):
    """A seat accepted an offer, which its maker may now confirm."""

    kind: Literal["accepted"]
    offer: int


class Declined(Event):
    """A seat declined an offer."""

    kind: Literal["declined"]
    seat: int
    offer: int


class Withdrawn(Event):
    """A seat took its offer back."""

    kind: Literal["withdrawn"]
    seat: int
    offer: int


class Traded(OpenMove):
    """Two seats traded."""

    kind: Literal["traded"]
    back: Cards
    """What went the other way."""


class Exhausted(Event):
    """Nothing has been left to build or buy for five rounds, so the game ends."""

    kind: Literal["exhausted"]


class HarbourPlaced(Event):
    """A seat put a harbour on a coast."""

    kind: Literal["harbour_placed"]
    seat: int
    at: str
    good: str
    """A resource, or `any`."""
    rate: NotRequired[int]
    """Only for a harbour that takes any good."""
