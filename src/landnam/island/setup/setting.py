"""The sorts of setting that a map's [rules] can have."""

from collections.abc import Callable
from typing import Any, Final, NamedTuple

from landnam.island.maps.lines import Where
from landnam.kernel.errors import InvalidOptions, brief
from landnam.kernel.fault import Fault
from landnam.kernel.options import FLAG, Option, Value, suggestion

Complain = Callable[[Where, Fault], None]

MOST: Final = 100


def refuse(where: Where, fault: Fault) -> None:
    """The way to complain where there is no file whose lines could be blamed."""
    raise InvalidOptions(fault)


class Control(NamedTuple):
    """How the page's editor shows a setting. `SettingInfo` in the protocol lists the kinds."""

    kind: str
    values: tuple[Value, ...] = ()
    """What it may be, or the kinds that it counts, or the keys of each of its records."""
    places: tuple[str, ...] = ()
    """The sort of place that it takes, or that each key does: `hex`, `site` or `link`."""


class Setting:
    """A map that leaves one out gets its default. So does a record from before it existed."""

    def __init__(self, name: str) -> None:
        self.name = name

    def read(self, value: object, players: int, complain: Complain) -> object:
        """The value in full, from what a map gives or None. After a complaint, the default."""
        raise NotImplementedError

    def control(self) -> Control:
        raise NotImplementedError


class OneOf(Setting):
    """A map may give one value, or one for each number of players."""

    def __init__(self, name: str, values: tuple[Value, ...], default: Value) -> None:
        super().__init__(name)
        self._option = Option(name, values, default)

    def read(self, value: object, players: int, complain: Complain) -> object:
        option, where = self._option, ("rules", self.name)
        if isinstance(value, dict):
            if not set(value) <= set("23456"):
                template = "The keys of {name} are numbers of players, from 2 to 6."
                complain(where, Fault("count_keys", template, name=self.name))
            elif str(players) not in value:
                template = "{name} gives no figure for {players} players."
                complain(where, Fault("count_missing", template, name=self.name, players=players))
            value = value.get(str(players))
        value = value.lower() if isinstance(value, str) else value
        if value is None:
            return option.default
        if type(value) is type(option.default) and value in option.values:
            return value
        words = [str(each).lower() for each in option.values]
        allowed = f"{words[0]} - {words[-1]}" if type(option.default) is int else ", ".join(words)
        template = "{name} must be " + option.describe() + ", not {given}."
        fault = Fault("bad_value", template, name=self.name, allowed=allowed, given=brief(value))
        complain(where, fault)
        return option.default

    def control(self) -> Control:
        kind = {bool: "flag", int: "count", str: "choice"}[type(self._option.values[0])]
        return Control(kind, tuple(self._option.values))


def flag(name: str, default: bool = False) -> OneOf:
    return OneOf(name, FLAG, default)


def count(name: str, least: int, most: int, default: int) -> OneOf:
    return OneOf(name, tuple(range(least, most + 1)), default)


class Counts(Setting):
    """It counts several kinds of thing. A kind that a map leaves out counts none."""

    def __init__(self, name: str, kinds: tuple[str, ...], default: tuple[int, ...]) -> None:
        super().__init__(name)
        self._default = dict(zip(kinds, default, strict=True))

    def read(self, value: object, players: int, complain: Complain) -> object:
        kinds = list(self._default)
        if isinstance(value, dict) and all(map(_is_count, value.values())):
            for kind in value:
                if kind not in kinds:
                    template, hint = "There is no {given}. {hint}", suggestion(kind, kinds)
                    fault = Fault("unknown_word", template, given=brief(kind), **hint)
                    complain(("rules", self.name, kind), fault)
            return {kind: value.get(kind, 0) for kind in kinds}
        if value is not None:
            template = "{name} is a table of counts up to {most}, not {given}."
            fault = Fault("not_counts", template, name=self.name, most=MOST, given=brief(value))
            complain(("rules", self.name), fault)
        return self._default.copy()

    def control(self) -> Control:
        return Control("counts", tuple(self._default))


class Points(Setting):
    """A list of points, of which a map may give just the one. It is empty if all are zero."""

    def read(self, value: object, players: int, complain: Complain) -> object:
        points: list[Any] = [] if value is None else value if isinstance(value, list) else [value]
        if all(map(_is_count, points)):
            return points if any(points) else []
        template = "{name} is points, or a list of them, not {given}."
        fault = Fault("not_points", template, name=self.name, given=brief(value))
        complain(("rules", self.name), fault)
        return []

    def control(self) -> Control:
        return Control("points")


class Hexes(Setting):
    """A list of hexes, which must be on the board."""

    def read(self, value: object, players: int, complain: Complain) -> object:
        if isinstance(value, list) and all(isinstance(land, str) for land in value):
            return list(dict.fromkeys(land.strip().upper() for land in value))
        if value is not None:
            template = "{name} is a list of hexes, not {given}."
            fault = Fault("not_hexes", template, name=self.name, given=brief(value))
            complain(("rules", self.name), fault)
        return []

    def control(self) -> Control:
        return Control("places", places=("hex",))


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value <= MOST
