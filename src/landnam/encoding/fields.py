"""The parts of a view, each with its places in a vector of signed bytes."""

from collections.abc import Callable, Iterable
from typing import Any, Final

LIMIT: Final = 127


class Legend:
    """What each place of the vector means. Seats are counted from the observer, who is +0."""

    def __init__(self, players: int) -> None:
        self.players = players
        self.seats = [f"+{step}" for step in range(players)]
        self.names: list[str] = []
        self.is_flag: list[bool] = []

    def add(self, prefix: str, names: Iterable[object], is_flag: bool = False) -> int:
        """Returns the first of the new places."""
        first = len(self.names)
        self.names += [f"{prefix} {name}".strip() for name in names]
        self.is_flag += [is_flag] * (len(self.names) - first)
        return first


def put(out: bytearray, at: int, value: int) -> None:
    if value:
        out[at] = (LIMIT if value > LIMIT else -LIMIT if value < -LIMIT else value) & 255


class Field:
    def write(self, out: bytearray, value: Any, me: int) -> None:
        raise NotImplementedError


class Number(Field):
    def __init__(self, legend: Legend, name: str) -> None:
        self._at = legend.add(name, [""])

    def write(self, out: bytearray, value: Any, me: int) -> None:
        put(out, self._at, int(value))


class Flag(Field):
    def __init__(self, legend: Legend, name: str) -> None:
        self._at = legend.add(name, [""], True)

    def write(self, out: bytearray, value: Any, me: int) -> None:
        out[self._at] = 1 if value else 0


class Counts(Field):
    """From counts by name, from a list of names, or from one name."""

    def __init__(self, legend: Legend, name: str, kinds: Iterable[str], once: bool = False) -> None:
        listed = list(kinds)
        self._at = {kind: at for at, kind in enumerate(listed, legend.add(name, listed, once))}

    def write(self, out: bytearray, value: Any, me: int) -> None:
        if isinstance(value, dict):
            for kind, at in self._at.items():
                put(out, at, value.get(kind, 0))
        else:
            for kind in value if isinstance(value, list) else [value]:
                if kind in self._at:
                    out[self._at[kind]] += 1


class Seats(Field):
    """From a seat, or several."""

    def __init__(self, legend: Legend, name: str) -> None:
        self._at = legend.add(name, legend.seats, True)
        self._players = legend.players

    def write(self, out: bytearray, value: Any, me: int) -> None:
        for seat in [value] if isinstance(value, int) else value:
            out[self._at + (seat - me) % self._players] = 1


class BySeat(Field):
    def __init__(self, legend: Legend, name: str, make: Callable[[str], Field]) -> None:
        self._fields = [make(f"{seat} {name}".strip()) for seat in legend.seats]

    def write(self, out: bytearray, value: Any, me: int) -> None:
        for step, field in enumerate(self._fields):
            own = value[(me + step) % len(self._fields)]
            if own is not None:
                field.write(out, own, me)


class Record(Field):
    def __init__(self, fields: dict[str, Field]) -> None:
        self.fields = fields

    def write(self, out: bytearray, value: Any, me: int) -> None:
        for key, own in value.items():
            field = self.fields.get(key)
            if field is not None and own is not None:
                field.write(out, own, me)


class Keyed(Field):
    """From a record, or a list of them, of which one entry says where each belongs."""

    def __init__(self, key: str, fields: dict[str, Field]) -> None:
        self._key = key
        self._fields = fields

    def write(self, out: bytearray, value: Any, me: int) -> None:
        for record in value if isinstance(value, list) else [value]:
            field = self._fields.get(record[self._key])
            if field is not None:
                field.write(out, record, me)


def numbers(legend: Legend, prefix: str, *names: str) -> dict[str, Field]:
    return {name: Number(legend, f"{prefix} {name}") for name in names}
