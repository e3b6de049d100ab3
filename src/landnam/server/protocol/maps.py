"""Maps that are kept, edited and tested."""

from typing import Annotated, Literal, Self

from pydantic import Field, JsonValue, StringConstraints, model_validator

from landnam.editing.points import values_in
from landnam.island.board import MAX_HEXES
from landnam.island.maps.grid import HOLE, ROW_START
from landnam.island.maps.source import MAX_BYTES
from landnam.server.models.game import Message
from landnam.server.protocol.fields import ClubId, NewToken, OptionValue
from landnam.server.protocol.lobby import FaultInfo, MapReport

MAX_TEST_GAMES = 1000

# PostgreSQL's text cannot hold a NUL.
MapText = Annotated[str, StringConstraints(max_length=MAX_BYTES, pattern=r"^[^\x00]*$")]
GridWord = Annotated[str, StringConstraints(max_length=40, pattern=r"^[^\s#]*$")]


class MapHex(Message):
    column: int = Field(ge=-300, le=300)
    """It goes up by two along a row."""
    row: int = Field(ge=-150, le=150)
    terrain: GridWord = Field(min_length=1)
    """Or a pool's name."""
    number: GridWord
    """As in the grid: a token, a pool's name, `-`, or nothing."""


class MapDraft(Message):
    """A map as the editor holds it."""

    hexes: list[MapHex] = Field(max_length=2 * MAX_HEXES)
    data: dict[str, JsonValue]
    """All of the file but its grid. In place of each address it has a point, `@X,Y`."""

    @model_validator(mode="after")
    def _is_writable(self) -> Self:
        places = {(each.column, each.row) for each in self.hexes}
        if len(places) < len(self.hexes) or len({(x + y) % 2 for x, y in places}) > 1:
            raise ValueError("the hexes overlap")
        if any(x.terrain == HOLE or ROW_START.fullmatch(x.terrain) for x in self.hexes):
            raise ValueError("a hex has no terrain")
        if any(value is None for value in values_in(self.data)):
            raise ValueError("TOML has no null")
        return self


class OpenedMap(Message):
    text: str
    """The file, decoded."""
    draft: MapDraft | None
    """Null if the file cannot be opened."""
    faults: list[FaultInfo]
    """Why not."""


class MapEdit(Message):
    original: MapText
    """The file that was opened, whose comments and order are kept."""
    draft: MapDraft


class WrittenMap(Message):
    text: str
    report: MapReport
    points: dict[str, str]
    """By the address of each hex, and of each place that a fault names."""


class MapTrial(MapEdit):
    players: int = Field(ge=2, le=6)


class NewPlaytest(MapTrial):
    games: int = Field(ge=1, le=MAX_TEST_GAMES)


class PlaytestFinding(Message):
    key: str
    text: str
    """In English."""
    tone: Literal["problem", "note", "unsure", "fine"]
    values: dict[str, str | int]
    places: list[str]
    """As points."""


class SeatWins(Message):
    wins: float
    win_rate: float
    win_interval: list[float]


class Playtest(Message):
    games: int
    """So far."""
    finished: int
    seats: list[SeatWins]
    findings: list[PlaytestFinding]
    heat: dict[str, float]
    """By point: what building early at a corner adds to the chance of winning."""


class SettingInfo(Message):
    """One of a map's rules."""

    name: str
    scenario: str | None
    control: Literal[
        "flag",
        "count",
        "choice",
        "counts",
        "points",
        "names",
        "places",
        "groups",
        "numbered",
        "records",
    ]
    values: list[OptionValue]
    """What it may be, or the kinds that it counts, or the keys of each of its records."""
    places: list[Literal["hex", "site", "link"]]
    """The sort of place that it takes, or that each key of its records does."""
    defaults: dict[str, JsonValue]
    """By number of players."""


class MarkInfo(Message):
    kind: str
    letter: str
    colour: str
    rules: dict[str, OptionValue]
    """The rules that it needs, which the editor turns on with the first one."""


class BoardInfo(Message):
    name: str
    game: str
    players: list[int]


class EditorParts(Message):
    settings: list[SettingInfo]
    marks: list[MarkInfo]
    boards: list[BoardInfo]


class MapFile(Message):
    name: str
    story: str
    text: str


class SaveMap(Message):
    text: MapText
    stamp: NewToken
    """The client makes up a new one after each save that is confirmed."""
    replaces: NewToken | None
    """The stamp that the client last knew. If the map has a third, it is not overwritten."""


class KeptMap(Message):
    text: str
    stamp: str | None
    """Null unless the map is the asker's."""
    club: str | None
    """The club that lists it, if the map is the asker's."""


class ShareMap(Message):
    club: ClubId | None


class ListedMap(Message):
    id: str
    name: str
    players: list[int]
    picture: dict[str, list[list[int]]]
    """By terrain: the column and the row of each hex in one deal."""
    is_mine: bool
    club: str | None


class MapList(Message):
    """A person's maps and those of their clubs, the last changed first."""

    maps: list[ListedMap]
