"""What a server offers, and what it makes of an uploaded map."""

from typing import Literal

from pydantic import Field, JsonValue

from landnam.server.models.game import Message, Reason
from landnam.server.protocol.fields import (
    OptionValue,
)


class ValueLimit(Message):
    value: OptionValue
    max_players: int


class OptionInfo(Message):
    name: str
    values: list[OptionValue]
    """Every allowed value."""
    default: OptionValue | None
    """Null where it is off, or depends on the rest of the set-up."""
    can_be_off: bool
    """True for an overlay, which is off unless one of its values is given."""
    players: list[int]
    """The player counts at which it may be set."""
    limits: list[ValueLimit]
    needs: str | None
    """The option that must be on for this one."""
    excludes: list[str]
    """Options that must be off if this one is on."""
    scenario: bool
    """True if it adds rules of its own."""
    house_rule: bool


class GameInfo(Message):
    name: str
    family: Literal["island", "dice", "cards"]
    group: str | None
    """The games of a group are listed together, in their rulebook's order."""
    solved: bool
    """True if perfect play is known, so that a hint values every choice."""
    players: list[int]
    takes_map: bool
    """True if an uploaded map may stand in for its board."""
    house_rule_players: list[int]
    """Those counts that the printed rules do not offer."""
    reconstructed: bool
    """True if the board or some cards are ours, because the printed ones were not available."""
    unprinted: list[list[str]]
    """Sets of options that work together here, though no rulebook combines them so."""
    options: list[OptionInfo]


class FaultInfo(Message):
    """What is wrong with a map, a record or a table's options."""

    key: str
    text: str
    """In English, with its line."""
    values: dict[str, str | int]
    """For wording it in another language."""
    line: int | None
    places: list[str]
    """The hexes, sites and links that cause it."""


class RouteRefusal(Reason):
    """The body of a route's refusal."""

    fault: FaultInfo | None = None


class MapReport(Message):
    """What the server makes of an uploaded map file. It can be played if there are no faults."""

    faults: list[str]
    details: list[FaultInfo] = Field(default_factory=list)
    """The same faults, in the same order."""
    text: str
    """The file, decoded. A new table takes it as its map."""
    name: str
    players: list[int]
    rules: dict[str, JsonValue]
    """Its settings for its largest number of players."""
    fixed: dict[str, dict[str, bool]] = Field(default_factory=dict)
    """By number of players: the options that can only be on, or only be off."""
    barred: dict[str, list[str]] = Field(default_factory=dict)
    """By option: the values that it cannot be dealt with."""


class Catalogue(Message):
    games: list[GameInfo]
    bots: list[str]
    address: str | None
    """Where others on the network reach this server, if they can."""
    public_url: str | None
    """If it is set, every link uses it."""
    needs_password: bool
    """Whether making a table takes the Landnam-Password header, percent-encoded."""
    tunnel: Literal["open", "closed"] | None = None
    """If it is set, `public_url` is a tunnel's, and will be another at the server's next start."""
    may_create: bool
    """False if the asker can only join tables. A club's members may make them, with no password."""
    may_found: bool
    """Whether the asker may found a club, which takes the password if the server has one."""
